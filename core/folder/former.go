package folder

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// formerPlaces gives where this computer kept the store's state while it was in other folders. Dir may be unknown.
func (s *scrubber) formerPlaces() (places []Places) {
	stores, own := disk.Split(s.StateDir)
	for _, key := range s.c.Disk.List(stores) {
		if former := placesByKey("", s.LocalDir, key); key != own && s.holdsThisStore(former.lastFolder()) {
			dir, _ := s.c.Disk.Read(former.dirNote())
			former.Dir = string(dir)
			places = append(places, former)
		}
	}
	return places
}

// ageFormerPlaces removes their old backups, and the rest once the data files have left, as no write there ever will.
func (f *Folder) ageFormerPlaces(c *call.Context) {
	s, oldest := scrubber{Folder: f, c: c}, c.Now-KeptDays*codec.Day
	if c.Now > f.held.at+clockLead {
		oldest = f.held.at - KeptDays*codec.Day
	}
	for _, former := range s.formerPlaces() {
		backups, inUse := New(former, f.Zone).Backups(""), false
		for _, folder := range backups.List(c) {
			if folder < backups.folderAt(oldest) {
				s.remove(folder)
			} else {
				inUse = true
			}
		}
		for _, file := range f.files {
			inUse = inUse || c.Disk.Stat(disk.Join(former.lastFolder(), file.name))[0].ChangedAt >= oldest
		}
		if !inUse && s.hasLeft(former.Dir) {
			s.clearState(former.StateDir)
			s.remove(former.lastFolder())
		}
	}
}

// scrubFormerPlaces erases there too. If a copy may still be in use there, wiping this one only names that.
func (s *scrubber) scrubFormerPlaces() {
	for _, former := range s.formerPlaces() {
		moved := s.hasLeft(former.Dir)
		if s.all && !moved {
			s.miss(former.StateDir+", "+former.BackupDir, lang.T(
				"they are from when this store was in another folder, so they are yours to delete", "它们是这个记忆库在别的文件夹时留下的，请自行删除"))
			continue
		}
		s.scrubBackups(former.BackupDir)
		s.scrubFolder(former.lastFolder())
		if s.remove(former.VectorsFolder()); moved {
			s.clearState(former.StateDir)
		}
	}
}

// hasLeft reports whether the data files are gone from an earlier folder. It names those that are still to be erased.
func (s *scrubber) hasLeft(dir string) bool {
	if dir == "" {
		return false
	}
	// A drive that is away leaves no parent, or an empty one.
	parent, _ := disk.Split(dir)
	left := len(s.c.Disk.Hasty().List(parent)) > 0
	for _, file := range s.files {
		path := disk.Join(dir, file.name)
		content, err := s.c.Disk.Hasty().Read(path)
		if left = left && disk.Is(err, disk.Missing); err == nil && (s.all || s.mentions(content)) {
			s.miss(path, lang.T(`it is a copy in the store's earlier folder: erase there too, with "--dir"`, `它是记忆库原先所在文件夹里的副本，请用 "--dir" 在那里也删除一次`))
		}
	}
	return left
}

func (s *scrubber) holdsThisStore(folder string) bool {
	return slices.ContainsFunc(s.c.Disk.List(folder), func(name string) bool {
		head, _ := s.c.Disk.ReadAt(disk.Join(folder, name), 0, headBytes)
		return slices.ContainsFunc(s.files, func(file *file) bool { return file.Includes(store.ReadHead(head).StoreID) })
	})
}
