package disk

import (
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Windows refuses a rename while a virus scanner or a cloud drive has the file open.
const firstRenameDelayMs, renameRetries = 10, 8

// Staged is a file's next content, safely on disk beside it.
type Staged struct {
	// Err says why it is not.
	Err error
	// Identity is that of the file once it is in place.
	Identity          string
	files             Files
	temporary, target string
}

// Replace gives a file new content, so that a crash at any moment leaves either the old or the new. Nobody else may
// replace that file with the same tag at the same time.
func (f Files) Replace(path string, content []byte, tag string) error {
	return f.Stage(content, tag, path)[0].Place(nil)
}

// Stage writes one content beside each of several files, side by side. Each must then be placed or discarded.
func (f Files) Stage(content []byte, tag string, paths ...string) []Staged {
	var looks, creations []Call
	for _, path := range paths {
		folder, _ := Split(path)
		looks = append(looks, Call{Do: Resolve, Path: path}, Call{Do: Resolve, Path: folder})
	}
	resolved, staged := f.Do(looks...), make([]Staged, len(paths))
	for i, path := range paths {
		target, err := path, resolved[2*i].Err()
		if _, own := Split(path); err == nil && resolved[2*i].Path != Join(resolved[2*i+1].Path, own) {
			// A rename onto a link would replace the link.
			if target = resolved[2*i].Path; !f.Exists(target) {
				err = linkAway(path, target)
			}
		}
		folder, name := Split(target)
		if staged[i] = (Staged{Err: err, files: f, target: target, temporary: Join(folder, "."+name+"."+tag+".tmp")}); err == nil {
			creations = append(creations, Call{Do: Create, Path: staged[i].temporary, Content: content})
		}
	}
	created := f.Do(creations...)
	for i := range staged {
		if staged[i].Err == nil {
			staged[i].Err, staged[i].Identity, created = created[0].Err(), created[0].Identity, created[1:]
		}
	}
	return staged
}

// linkAway refuses a write through a link that leads nowhere. What it made there would hide the drive that is away.
func linkAway(link, target string) error {
	return fault.New(WriteFailed, lang.T(
		"Could not write to %s: it is a link to %s, which is not there. Nothing was saved or changed. Connect that drive, or remove the link.",
		"无法写入 %s：它链接到 %s，而那里现在不存在。没有保存或改动任何内容。请连接该磁盘，或删除这个链接。"), link, target)
}

// Place puts the content in the file's place, or else discards it. Check is as for Rename.
func (s Staged) Place(check func() error) error {
	if s.Err == nil {
		s.Err = s.files.Rename(s.temporary, s.target, check)
	}
	if s.Err != nil {
		s.Discard()
	}
	return s.Err
}

// Create makes a new file, and returns once it is on the disk.
func (f Files) Create(path string, content []byte) error {
	return f.one(Call{Do: Create, Path: path, Content: content}).Err()
}

// Rename tries again while the system is busy. Check, if given, runs before each try and stops it by failing.
func (f Files) Rename(from, to string, check func() error) error {
	for attempt := 0; ; attempt++ {
		if check != nil {
			if err := check(); err != nil {
				return err
			}
		}
		if err := f.one(Call{Do: Rename, Path: from, To: to}).Err(); !Is(err, Busy) || attempt == renameRetries {
			return err
		}
		f.one(Call{Do: Pause, WaitMs: firstRenameDelayMs << attempt})
	}
}

// Discard removes the content.
func (s Staged) Discard() {
	if s.target != "" {
		_ = s.files.Remove(s.temporary) // The next write with this tag removes what stays.
	}
}
