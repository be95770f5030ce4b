package folder

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// identity is that of a file when it was read: empty if nothing was there, and unknown if it must be read again.
type identity string

const (
	unknown identity = "?"
	// headBytes is enough for the start of a header, however it is indented.
	headBytes = 1024
)

func identityOf(look disk.Reply) identity {
	if look.Failure != nil && look.Failure.Cause != disk.Missing {
		return unknown
	}
	return identity(look.Identity)
}

func (i identity) matches(look disk.Reply) bool { return i != unknown && i == identityOf(look) }

// file is a data file with its last state: this computer's copy of all that it has written or seen there.
// The table holds the merge of the two.
type file struct {
	Table
	name, path, lastPath string
	seen, lastSeen       identity
	looked               bool
	// away says why the data file is not there to be read, if so.
	away error
	// behind and lastBehind say that the data file and the last state lack something of the table.
	behind, lastBehind bool
	// adopted is the data file's content, while the table holds just that and the last state does not.
	adopted []byte
	// firstFormat is true while the data file is in format version 1, and formerLast is the last state as that named it.
	firstFormat bool
	formerLast  string
}

func (f *file) absence() error {
	if disk.Is(f.away, disk.Late) {
		return fault.New(StoreMissing, lang.T(
			"%s does not answer. Mindkeep goes on from this computer's copy, and merges the two when it does.",
			"%s 没有响应。Mindkeep 正在使用本机的副本，等它恢复后会合并两者。"), f.path)
	}
	return fault.New(StoreMissing, lang.T(
		`%s is missing. Mindkeep goes on from this computer's copy, writes the file again with the next change, and merges it if it returns. To wipe the store, use "mindkeep erase --all".`,
		`%s 不见了。Mindkeep 正在使用本机的副本，下次改动时会重新写出该文件；如果它回来了，两者会被合并。要清空记忆库，请用 "mindkeep erase --all"。`), f.path)
}

// takeIn brings a table up to date with its two files. Without mayMerge it stops, and says so, where they differ:
// another process may be between writing the one and the other.
func (f *Folder) takeIn(c *call.Context, file *file, data, last disk.Reply, mayMerge bool) (differ bool) {
	if file.looked && file.seen.matches(data) && file.lastSeen.matches(last) {
		return false
	}
	kept, err := f.takeLast(c, file, data, last)
	if file.looked, file.seen = true, unknown; err != nil {
		file.SetDamage(store.Unreadable(file.lastPath, err))
		return false
	}
	content, err := c.Disk.Hasty().ReadSeen(file.path, data)
	wasAway := file.away != nil
	switch file.away = nil; {
	case disk.Is(err, disk.Missing), disk.Is(err, disk.Late) && !file.Blank():
		if file.away, file.behind, err = err, !file.Blank(), nil; !wasAway && file.Len() > 0 {
			f.Report(file.absence())
		}
	case err != nil:
	case kept != nil && bytes.Equal(content, kept):
		file.behind, file.firstFormat = false, store.ReadHead(content[:min(len(content), headBytes)]).Write == ""
		if file.lastBehind {
			file.adopted = content
		}
	case !mayMerge && !file.Blank():
		return true
	default:
		err = f.takeData(c, file, content)
	}
	file.SetDamage(store.Unreadable(file.path, err))
	// A failure of the system may pass with no change to the file.
	if _, passing := errors.AsType[*disk.Failure](err); !passing && !disk.Is(file.away, disk.Late) {
		file.seen = identityOf(data)
	}
	return false
}

func (f *Folder) takeData(c *call.Context, file *file, content []byte) error {
	upgraded := file.Head().Write != ""
	merged, err := file.Merge(c, content, store.DataFile, f.backUpBeforeShrinking(c))
	if err != nil {
		return err
	}
	file.behind, file.firstFormat, file.lastBehind, file.adopted = merged.Ahead, merged.FirstFormat && !upgraded, true, nil
	if !merged.Ahead {
		file.adopted = content
	}
	return nil
}

// takeLast merges the last state if it has changed, and gives its content if the table then holds just that.
func (f *Folder) takeLast(c *call.Context, file *file, data, look disk.Reply) ([]byte, error) {
	if disk.Is(look.Err(), disk.Late) {
		look = c.Disk.Stat(file.lastPath)[0]
	}
	if file.looked && file.lastSeen.matches(look) && !file.Blank() {
		return nil, nil
	}
	file.lastSeen = unknown
	content, err := c.Disk.ReadSeen(file.lastPath, look)
	if disk.Is(err, disk.Missing) && file.Blank() {
		if file.formerLast = f.formerLastInUse(c, file, data); file.formerLast != "" {
			content, err = c.Disk.Read(file.formerLast)
		}
	}
	if disk.Is(err, disk.Missing) {
		file.lastSeen, file.lastBehind = "", !file.Blank()
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	merged, err := file.Merge(c, content, store.LastState, func() {})
	if errors.Is(err, store.ErrNewer) {
		return nil, err
	}
	file.lastSeen, file.adopted = identityOf(look), nil
	file.lastBehind = merged.Ahead || err != nil || file.formerLast != ""
	if err != nil {
		// An unreadable last state is reported, and written anew from the data file.
		f.Report(unmergeable(file.lastPath, err))
		content = nil
	} else if merged.Ahead {
		content = nil
	}
	return content, nil
}

// formerLastInUse picks the last state that format version 1 would have merged. For that, removing the data file wiped
// the store, so the state of another or of none stays aside, where it is offered for import.
func (f *Folder) formerLastInUse(c *call.Context, file *file, data disk.Reply) string {
	former := f.formerLasts(c, file)
	if len(former) == 0 || disk.Is(data.Err(), disk.Missing) && c.Disk.Hasty().Exists(f.Dir) {
		return ""
	}
	head, _ := c.Disk.Hasty().ReadAt(file.path, 0, headBytes)
	id := store.ReadHead(head).StoreID
	if id == "" {
		return former[len(former)-1]
	}
	if own := disk.Join(f.lastFolder(), id+"."+file.name); slices.Contains(former, own) {
		return own
	}
	return ""
}

// formerLasts lists the last states that format version 1 kept, one for each store id, the latest last.
func (f *Folder) formerLasts(c *call.Context, file *file) (paths []string) {
	for _, name := range c.Disk.List(f.lastFolder()) {
		if strings.HasSuffix(name, "."+file.name) {
			paths = append(paths, disk.Join(f.lastFolder(), name))
		}
	}
	changedAt := map[string]int64{}
	for i, look := range c.Disk.Stat(paths...) {
		changedAt[paths[i]] = int64(look.ChangedAt)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(changedAt[a], changedAt[b]) })
	return paths
}

// hasOtherHead catches a write that kept the size, inode and time, as two quick ones on a coarse clock can.
func (f *file) hasOtherHead(c *call.Context) bool {
	if f.seen == unknown || f.seen == "" || f.behind || f.Damage() != nil {
		return false
	}
	head, _ := c.Disk.Hasty().ReadAt(f.path, 0, headBytes)
	return store.ReadHead(head).Write != f.Head().Write
}

func unmergeable(path string, cause error) error {
	return fault.New(CopyUnreadable, lang.T("Could not merge %s: %s.", "无法合并 %s：%s。"), path, store.Explain(cause))
}
