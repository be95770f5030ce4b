package folder

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

const (
	lockWaitMs = 15_000
	// A search or a turn would rather go on than wait long for a write that can be done later.
	optionalLockWaitMs = 1000
	attempts           = 3
)

// errChangedMeanwhile means that an editor or a cloud drive, which take no lock, saved a data file during a write.
var errChangedMeanwhile = fault.New(disk.WriteFailed, lang.T(
	"Nothing was saved: another program keeps changing the file. Try again when it has finished.",
	"没有保存：另一个程序在不停地改动数据文件。请等它结束后再试。"))

// Manner is what kind of write is made.
type Manner int

// The manners.
const (
	Ordinary Manner = iota
	// Optional waits only briefly for the lock, and does not write a missing data file again.
	Optional
	// Risky is preceded by a backup.
	Risky
)

type claim struct {
	path   string
	manner Manner
	// at is by the file system's clock, which no caller sets.
	at codec.Time
}

// Refresh takes in the files as they are now, and saves what a merge makes of them. It never fails: what cannot be
// saved yet is served from memory.
func (f *Folder) Refresh(c *call.Context) {
	owed := f.owed()
	differ := f.look(c, false)
	if s, _ := f.unmerged(c); !differ && s == nil && (owed || !f.owed()) {
		return
	}
	if err := f.Write(c, Optional, func() error { return nil }); err != nil {
		f.Report(err)
		f.look(c, true)
		f.mergeCopies(c)
	}
}

// owed reports whether a file lacks something of its table. What could not be saved waits for the next change or write.
func (f *Folder) owed() bool {
	return slices.ContainsFunc(f.files, func(file *file) bool { return file.lastBehind || file.behind && file.away == nil })
}

func (f *Folder) look(c *call.Context, mayMerge bool) (differ bool) {
	paths := []string{f.Dir}
	for _, file := range f.files {
		paths = append(paths, file.path, file.lastPath)
	}
	if f.held.path != "" {
		paths = append(paths, f.held.path)
	}
	looks := c.Disk.Hasty().Stat(paths...)
	f.held.at = looks[len(looks)-1].ChangedAt
	for i, file := range f.files {
		data, last := looks[1+2*i], looks[2+2*i]
		if f.held.path != "" && file.seen.matches(data) && file.hasOtherHead(c) {
			file.looked = false
		}
		differ = f.takeIn(c, file, data, last, mayMerge) || differ
	}
	f.scan(c, looks[0])
	return differ
}

// Write takes the lock, takes in the files, does some work, and saves what that changed or else takes it back.
func (f *Folder) Write(c *call.Context, manner Manner, work func() error) error {
	wait := lockWaitMs
	if manner == Optional {
		wait = optionalLockWaitMs
	}
	path, err := c.Disk.Lock(disk.Join(f.StateDir, "lock"), wait)
	if err != nil {
		return err
	}
	// The writer names temporary files: the same after a crash, and not the same on another computer.
	_, name := disk.Split(path)
	host := strings.Split(name+"--", "-")[2]
	f.held, c.Writer = claim{path: path, manner: manner}, fmt.Sprintf("%08x", xxhash.Sum64String(host+f.StateDir)>>32)
	defer func() {
		f.rollBack()
		f.held, c.Writer = claim{}, ""
		c.Disk.Unlock(path)
	}()
	for attempt := 1; ; attempt++ {
		if err = f.attempt(c, work); !errors.Is(err, errChangedMeanwhile) || attempt == attempts {
			return err
		}
		f.rollBack()
	}
}

func (f *Folder) attempt(c *call.Context, work func() error) error {
	f.look(c, true)
	f.mergeCopies(c)
	if f.owed() {
		if err := f.save(c, Optional); errors.Is(err, errChangedMeanwhile) {
			return err
		} else if err != nil {
			f.rollBack()
			f.Report(err)
		}
	}
	if len(f.siblings.merged) > 0 && !f.owed() {
		_ = c.Disk.Append(f.mergedList(), []byte(strings.Join(f.siblings.merged, ""))) // They would only be merged again.
		f.siblings.merged = nil
	}
	if err := work(); err != nil {
		return err
	}
	return f.Save(c)
}

func (f *Folder) rollBack() {
	for _, file := range f.files {
		file.Rollback()
	}
}

// Save saves what the work under way has changed so far.
func (f *Folder) Save(c *call.Context) error {
	changed := slices.ContainsFunc(f.files, (*file).Dirty)
	if changed && f.held.manner == Risky {
		if _, err := f.Backups("").make(c); err != nil {
			return disk.WriteFailure(f.BackupDir, err)
		}
	} else if f.held.manner != Risky {
		f.backUpDaily(c, changed)
	}
	if !changed {
		return nil
	}
	return f.save(c, f.held.manner)
}

// pending is a file's next content, staged beside its last state and, if that is to be written, its data file.
type pending struct {
	*file
	// changed is true if an operation has changed the table.
	changed bool
	last    disk.Staged
	data    *disk.Staged
}

// save stages every file before it puts any in place, so that a full disk changes none.
func (f *Folder) save(c *call.Context, manner Manner) (err error) {
	f.Report(f.BeforeSave(c))
	var staged []pending
	for _, file := range f.files {
		if file.Damage() != nil || !file.Dirty() && !file.lastBehind && (!file.behind || file.away != nil && manner == Optional) {
			continue
		}
		next, failure := f.stage(c, file, manner)
		staged, err = append(staged, next), cmp.Or(err, failure)
	}
	placed := false
	for _, next := range staged {
		if err == nil {
			err = f.place(c, next, placed)
			placed = placed || next.changed
			continue
		}
		if next.last.Discard(); next.data != nil {
			next.data.Discard()
		}
	}
	return disk.WriteFailure(f.Dir, err)
}

func (f *Folder) stage(c *call.Context, file *file, manner Manner) (next pending, err error) {
	next.file, next.changed = file, file.Dirty()
	encoded := file.Dirty() || file.behind || file.adopted == nil
	content := file.adopted
	if encoded {
		if content, err = file.Encode(c); err != nil {
			return next, err
		}
	}
	if !encoded || disk.Is(file.away, disk.Late) || file.away != nil && manner == Optional {
		next.last = c.Disk.Stage(content, c.Writer, file.lastPath)[0]
		return next, disk.WriteFailure(f.StateDir, next.last.Err)
	}
	if file.firstFormat && file.away == nil {
		if _, err := f.Backups("").asTheyAre().make(c); err != nil {
			return next, disk.WriteFailure(f.BackupDir, err)
		}
	}
	both := c.Disk.Stage(content, c.Writer, file.lastPath, file.path)
	next.last, next.data = both[0], &both[1]
	_, unwritable := errors.AsType[*disk.Failure](next.data.Err)
	if unwritable && (!next.changed && manner == Optional && file.lastBehind || file.lastSeen != "" && !c.Disk.Exists(f.Dir)) {
		// A merge that the folder refuses, or a write while its drive is away, waits in the last state.
		next.data.Discard()
		next.data = nil
		return next, disk.WriteFailure(f.StateDir, next.last.Err)
	}
	return next, next.data.Err
}

// place commits a write once either file has it. With another file of the same write in place, there is no way back.
func (f *Folder) place(c *call.Context, next pending, committed bool) error {
	file, inData := next.file, false
	if next.data != nil {
		err := next.data.Place(func() error { return f.check(c, file) })
		if inData = err == nil; !inData && !committed {
			next.last.Discard()
			return err
		}
	}
	err := next.last.Place(func() error {
		if inData {
			return nil
		}
		return f.check(c, nil)
	})
	if err != nil && !inData {
		return err
	}
	file.behind = !inData && (file.behind || file.Dirty())
	file.Commit()
	if file.adopted, file.lastBehind = nil, err != nil; inData {
		file.seen, file.away = identity(next.data.Identity), nil
	}
	if err != nil {
		f.Report(fault.New(disk.WriteFailed, lang.T("Saved, but could not update %s: %v.", "已保存，但无法更新 %s：%v。"), file.lastPath, err))
		return nil
	}
	if file.lastSeen = identity(next.last.Identity); file.formerLast != "" {
		_ = c.Disk.Remove(file.formerLast) // If it stays, it is listed among the other stores.
		file.formerLast = ""
	}
	return nil
}

// check fails if the lock was taken over, as it is when the computer sleeps in mid-write, or a data file has changed.
func (f *Folder) check(c *call.Context, file *file) error {
	paths := []string{f.held.path}
	if file != nil {
		paths = append(paths, file.path)
	}
	looks := c.Disk.Stat(paths...)
	if disk.Is(looks[0].Err(), disk.Missing) {
		return fault.New(disk.Locked, lang.T(
			"Another process took over the lock, so nothing was saved. Try again.", "锁已被另一个进程接管，因此没有保存。请重试。"))
	}
	if file != nil && !file.seen.matches(looks[1]) {
		return errChangedMeanwhile
	}
	return nil
}
