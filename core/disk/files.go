package disk

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// The codes of failures that come of the disk.
const (
	Locked      fault.Code = "locked"
	WriteFailed fault.Code = "write_failed"
)

const (
	// A look or a read that takes longer is taken to hang, as that of a cloud drive's placeholder may.
	patienceMs = 1000
	bytesPerMs = 5000
)

// Files is a Disk with the calls that go together. The zero value has none, and can only Pause.
type Files struct {
	Disk
	hasty bool
}

// Hasty gives Files whose looks and reads fail with Late if they hang. It is for a folder that may be in a cloud drive.
func (f Files) Hasty() Files { return Files{f.Disk, true} }

func (f Files) patience(size int) int {
	if !f.hasty {
		return 0
	}
	return patienceMs + size/bytesPerMs
}

func (f Files) one(call Call) Reply { return f.Do(call)[0] }

// Pause ends a slice of work. The host may call core meanwhile, so all that others read must be in order.
func (f Files) Pause() {
	if f.Disk != nil {
		f.one(Call{Do: Pause})
	}
}

// Stat looks at several paths at once.
func (f Files) Stat(paths ...string) []Reply {
	calls := make([]Call, len(paths))
	for i, path := range paths {
		calls[i] = Call{Do: Stat, Path: path, WaitMs: f.patience(0)}
	}
	return f.Do(calls...)
}

// Exists reports whether a path is known to lead somewhere.
func (f Files) Exists(path string) bool { return f.Stat(path)[0].Failure == nil }

// Resolve gives the absolute path that links lead to.
func (f Files) Resolve(path string) string {
	return cmp.Or(f.one(Call{Do: Resolve, Path: path, WaitMs: f.patience(0)}).Path, path)
}

// List gives a folder's names in order, or none if it cannot be read.
func (f Files) List(folder string) []string {
	return slices.Sorted(slices.Values(f.one(Call{Do: List, Path: folder, WaitMs: f.patience(0)}).Names))
}

// ReadAt gives a part of a file, which is shorter at the file's end.
func (f Files) ReadAt(path string, at, size int) ([]byte, error) {
	reply := f.one(Call{Do: Read, Path: path, At: at, Size: size, WaitMs: f.patience(size)})
	return reply.Content, reply.Err()
}

// Read gives a whole file.
func (f Files) Read(path string) ([]byte, error) { return f.ReadSeen(path, f.Stat(path)[0]) }

// ReadSeen is Read for a file that was just looked at.
func (f Files) ReadSeen(path string, seen Reply) ([]byte, error) {
	if err := cmp.Or(seen.Err(), codec.CheckSize(seen.Size)); err != nil {
		return nil, err
	}
	if seen.Kind != IsFile {
		return nil, fault.New(fault.InvalidInput, lang.T("it is not a file", "它不是文件"))
	}
	// One byte more shows that another file has taken its place.
	content, err := f.ReadAt(path, 0, seen.Size+1)
	if len(content) > seen.Size {
		if again := f.Stat(path)[0]; again.Identity != seen.Identity {
			return f.ReadSeen(path, again)
		}
	}
	return content, err
}

// Append adds to a file that several processes add to, in one write.
func (f Files) Append(path string, content []byte) error {
	return f.one(Call{Do: Append, Path: path, Content: content}).Err()
}

// Remove removes files, and folders with all in them. One that is missing is no failure.
func (f Files) Remove(paths ...string) (err error) {
	for _, path := range paths {
		err = cmp.Or(err, f.one(Call{Do: Remove, Path: path}).Err())
	}
	return err
}

// MakeFolder makes a folder, unless it is there.
func (f Files) MakeFolder(path string) error { return f.one(Call{Do: Folder, Path: path}).Err() }

// IsRunning reports whether this computer has a process with an id.
func (f Files) IsRunning(process int) bool {
	return f.one(Call{Do: Running, At: process}).Failure == nil
}

// Lock waits for the lock in a folder, and gives the path of its claim, for Unlock.
func (f Files) Lock(folder string, waitMs int) (claim string, err error) {
	reply := f.one(Call{Do: Lock, Path: folder, WaitMs: waitMs})
	if Is(reply.Err(), Late) {
		return "", fault.New(Locked, lang.T(
			"Another process is writing (%s), so nothing was saved. Try again.",
			"另一个进程正在写入（%s），因此没有保存。请重试。"), reply.Failure.Reason)
	}
	return reply.Path, WriteFailure(folder, reply.Err())
}

// Unlock cannot fail: a claim that stays behind expires by itself.
func (f Files) Unlock(claim string) { f.one(Call{Do: Unlock, Path: claim}) }

// WriteFailure words a system's error. Refusals are worded already.
func WriteFailure(folder string, err error) error {
	if err == nil || fault.Of(err).Code != fault.Internal {
		return err
	}
	return fault.New(WriteFailed, lang.T(
		"Could not write to %s (%v). Nothing was saved or changed. Check that the folder is writable and its disk is not full.",
		"无法写入 %s（%v）。没有保存或改动任何内容。请确认该文件夹可写、磁盘未满。"), folder, err)
}

// separatorOf tells a Windows path by how it starts. Core's paths are all absolute.
func separatorOf(path string) string {
	if strings.HasPrefix(path, `\\`) || strings.HasPrefix(path[min(1, len(path)):], `:\`) {
		return `\`
	}
	return "/"
}

// Join adds names to a path, with the separator of the system that the path is from.
func Join(folder string, names ...string) string {
	separator := separatorOf(folder)
	return strings.TrimSuffix(folder, separator) + separator + strings.Join(names, separator)
}

// Split gives a path's folder and its last name.
func Split(path string) (folder, name string) {
	at := strings.LastIndex(path, separatorOf(path))
	if at <= 0 || path[at-1] == ':' {
		return path[:at+1], path[at+1:]
	}
	return path[:at], path[at+1:]
}
