package folder

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

const formatPrefix = "mindkeep-"

// Scrubbed tells what erasing did, or would do, to the copies of the data files.
type Scrubbed struct {
	// Copies are the files that held something to erase.
	Copies []string
	// Found has the ids that were in any of them.
	Found map[string]bool
	// Unreached says of each file that may still hold something why.
	Unreached []lang.Text
}

type scrubber struct {
	*Folder
	c *call.Context
	// ids are those to erase. With all, the copies go whole.
	ids         map[string]bool
	all, dryRun bool
	Scrubbed
}

// Scrub takes records out of every copy on this computer: backups, former last states, conflict copies and what a
// crash has left. It needs the lock, and the tables saved.
func (f *Folder) Scrub(c *call.Context, ids map[string]bool, all, dryRun bool) Scrubbed {
	s := scrubber{Folder: f, c: c, ids: ids, all: all, dryRun: dryRun, Scrubbed: Scrubbed{Found: map[string]bool{}}}
	s.scrubBackups(f.BackupDir)
	s.scrubFormerPlaces()
	for _, name := range c.Disk.List(f.lastFolder()) {
		if !f.isDataName(name) {
			s.scrub(disk.Join(f.lastFolder(), name), true)
		}
	}
	for _, name := range c.Disk.Hasty().List(f.Dir) {
		s.scrubSibling(name)
	}
	for _, file := range f.files {
		if disk.Is(file.away, disk.Late) || file.away != nil && !c.Disk.Exists(f.Dir) {
			s.miss(file.path, lang.T("it is away, and is cleaned when it returns", "它暂时不在，回来后会被清理"))
		} else if file.lastBehind && !dryRun {
			s.remove(file.lastPath)
		}
	}
	if all && !dryRun {
		f.backedUpDay = ""
		s.clearState(f.StateDir)
	}
	return s.Scrubbed
}

func (s *scrubber) scrubBackups(backupDir string) {
	for _, backup := range s.c.Disk.List(backupDir) {
		folder := disk.Join(backupDir, backup)
		s.scrubFolder(folder)
		if !s.dryRun && s.c.Disk.Stat(folder)[0].Kind == disk.IsFolder && len(s.c.Disk.List(folder)) == 0 {
			s.remove(folder)
		}
	}
}

func (s *scrubber) scrubFolder(folder string) {
	for _, name := range s.c.Disk.List(folder) {
		s.scrub(disk.Join(folder, name), true)
	}
}

func (f *Folder) isDataName(name string) bool {
	return slices.ContainsFunc(f.files, func(file *file) bool { return file.name == name })
}

func (s *scrubber) scrubSibling(name string) {
	path := disk.Join(s.Dir, name)
	if slices.ContainsFunc(s.files, func(file *file) bool {
		return strings.HasPrefix(name, "."+file.name+".") && strings.HasSuffix(name, ".tmp")
	}) {
		s.scrub(path, true)
		return
	}
	found := &sibling{}
	if at := slices.IndexFunc(s.siblings.found, func(found *sibling) bool { return found.name == name }); at >= 0 {
		found = s.siblings.found[at]
	}
	switch {
	case s.isDataName(name):
	case slices.ContainsFunc(s.files, found.belongsTo):
		s.scrub(path, false)
	case found.hung:
		s.miss(path, lang.T("it does not answer", "它没有响应"))
	case strings.HasPrefix(found.head.Format, formatPrefix):
		if content, err := s.c.Disk.Read(path); err != nil || s.all || s.mentions(content) {
			s.miss(path, lang.T("it is an export or another store, so it is yours to delete", "它是导出的文件或另一个记忆库，请自行删除"))
		}
	case slices.ContainsFunc(s.files, func(file *file) bool { return strings.Contains(name, file.stem()) }):
		// An editor's swap file, or a copy whose header is not at its start.
		if content, _ := s.c.Disk.Hasty().Read(path); s.mentions(content) || s.all && bytes.Contains(content, []byte(formatPrefix)) {
			s.miss(path, lang.T("another program made it, so it is yours to delete", "它是其他程序生成的，请自行删除"))
		}
	}
}

func (s *scrubber) mentions(content []byte) bool {
	for rest := store.ASCIIOf(content); ; {
		_, after, found := bytes.Cut(rest, []byte(`"id"`))
		if !found {
			return false
		}
		fields := bytes.SplitN(after, []byte(`"`), 3)
		if rest = after; len(fields) == 3 && s.ids[string(fields[1])] {
			return true
		}
	}
}

// scrub rewrites a copy without the records. One of our own that cannot be read as a data file goes whole.
func (s *scrubber) scrub(path string, own bool) {
	if s.all {
		s.Scrubbed.Copies = append(s.Scrubbed.Copies, path)
		s.remove(path)
		return
	}
	content, err := s.c.Disk.Hasty().Read(path)
	if err != nil {
		s.miss(path, store.Explain(err))
		return
	}
	for _, file := range s.files {
		rest, found, failure := file.Without(s.c, content, s.ids)
		if err = cmp.Or(err, failure); failure != nil {
			continue
		}
		for _, id := range found {
			s.Found[id] = true
		}
		if len(found) > 0 {
			if s.Scrubbed.Copies = append(s.Scrubbed.Copies, path); !s.dryRun {
				s.note(path, s.c.Disk.Replace(path, rest, s.c.Writer))
			}
		}
		return
	}
	if s.mentions(content) && own {
		s.Scrubbed.Copies = append(s.Scrubbed.Copies, path)
		s.remove(path)
	} else if s.mentions(content) {
		s.miss(path, lang.T("it is damaged, so it is yours to delete", "它已损坏，请自行删除"))
	}
}

// clearState removes all else that this computer has derived from the store, but its locks and the heartbeat's switch.
func (s *scrubber) clearState(stateDir string) {
	for _, name := range s.c.Disk.List(stateDir) {
		if path := disk.Join(stateDir, name); name != "last" && !strings.HasSuffix(name, "lock") && s.c.Disk.Stat(path)[0].Kind == disk.IsFolder {
			s.remove(path)
		}
	}
}

func (s *scrubber) remove(path string) {
	if !s.dryRun {
		s.note(path, s.c.Disk.Remove(path))
	}
}

func (s *scrubber) note(path string, err error) {
	if err != nil {
		s.miss(path, store.Explain(err))
	}
}

func (s *scrubber) miss(path string, why lang.Text) {
	s.Unreached = append(s.Unreached, lang.T("%s: %s.", "%s：%s。").With(path, why))
}
