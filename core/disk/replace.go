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
	return f.Stage(content, tag, path)[0].Place(func() error { return nil })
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
		// A rename onto a link would replace the link.
		target := resolved[2*i].Path
		folder, name := Split(target)
		staged[i] = Staged{Err: resolved[2*i].Err(), files: f, target: target, temporary: Join(folder, "."+name+"."+tag+".tmp")}
		if _, own := Split(path); staged[i].Err == nil && target != Join(resolved[2*i+1].Path, own) && !f.Exists(target) {
			staged[i].Err = LinkAway(path, target)
		}
		if staged[i].Err == nil {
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

// LinkAway refuses a write through a link that leads nowhere. What it made there would hide the drive that is away.
func LinkAway(link, target string) error {
	return fault.New(WriteFailed, lang.T(
		"Could not write to %s: it is a link to %s, which is not there. Nothing was saved or changed. Connect that drive, or remove the link.",
		"无法写入 %s：它链接到 %s，而那里现在不存在。没有保存或改动任何内容。请连接该磁盘，或删除这个链接。"), link, target)
}

// Place puts the content in the file's place, or else discards it. Check runs before each try, and stops it by failing.
func (s Staged) Place(check func() error) (err error) {
	for attempt := 0; s.Err == nil; attempt++ {
		if s.Err = check(); s.Err != nil {
			break
		}
		if err = s.files.one(Call{Do: Rename, Path: s.temporary, To: s.target}).Err(); err == nil {
			return nil
		}
		if !Is(err, Busy) || attempt == renameRetries {
			s.Err = err
			break
		}
		s.files.one(Call{Do: Pause, WaitMs: firstRenameDelayMs << attempt})
	}
	s.Discard()
	return s.Err
}

// Discard removes the content.
func (s Staged) Discard() {
	if s.target != "" {
		_ = s.files.Remove(s.temporary) // The next write with this tag removes what stays.
	}
}
