package engine

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
)

type openInput struct {
	Dir      string `json:"dir"`
	LocalDir string `json:"localDir"`
}

type refreshed struct {
	// Watch lists what must change before another refresh has anything to do. With no list, it may have already.
	Watch []folder.Watched `json:"watch,omitempty"`
	// LocalDir is on a disk that a host may look at without fear of a hang.
	LocalDir string `json:"localDir"`
	// InForce is given if the saved settings have changed.
	InForce *InForce `json:"inForce,omitzero"`
}

type backupInput struct {
	// To is a folder of the user's, for backups that are kept apart from the store's own.
	To       string `json:"to,omitempty"`
	KeptDays int    `json:"keptDays,omitzero"`
	DryRun   bool   `json:"dryRun,omitzero"`
}

type backupList struct {
	Backups []string `json:"backups"`
}

// These work on the store's folder.
var folderOperations = group{
	"open": op[openInput, Places]{
		description: "Make the store's folders, and keep the data files there from now on.",
		needs:       onDisk[openInput],
		run:         (*Engine).open,
	},
	"refresh": onFolder("Take in the files as they are now.", onDisk[none], (*Engine).refresh),
	"backup": onFolder("Copy the data files into a dated folder, and remove old ones.", risky[backupInput],
		func(e *Engine, c *call.Context, in backupInput) (folder.Backup, error) {
			backups := e.folder.Backups(in.To)
			if in.KeptDays > 0 {
				backups.KeptDays = in.KeptDays
			}
			return backups.Make(c, in.DryRun)
		}),
	"ageBackups": op[none, none]{
		description: "Remove old backups, as any write does. A host that runs for days calls it daily.",
		needs:       func(none) Needs { return Needs{Lock: MemoryFile, LockOptional: true} },
		run:         func(*Engine, *call.Context, none) (none, error) { return none{}, nil },
	},
	"backups": onFolder("List the backups, newest first.", onDisk[backupInput], func(e *Engine, c *call.Context, in backupInput) (backupList, error) {
		folders := e.folder.Backups(in.To).List(c)
		slices.Reverse(folders)
		return backupList{folders}, nil
	}),
	"restore": onFolder("Put back a missing or unreadable file, or go back to a backup. It is a new write, so it syncs.", risky[folder.RestoreInput],
		func(e *Engine, c *call.Context, in folder.RestoreInput) (folder.Restoration, error) {
			return e.folder.Restore(c, in, export.Is)
		}),
	"erase": onFolder("Erase records, or everything, from every copy on this computer.", locking[EraseInput](MemoryFile), (*Engine).erase),
}

// risky takes the lock, and leaves the day's backup and pruning to another write.
func risky[In any](In) Needs { return Needs{Lock: MemoryFile, Backup: true} }

// onFolder makes an operation on the files themselves. Only a person may write with one, and may do so off the record.
func onFolder[In, Out any](description string, needs func(In) Needs, run func(*Engine, *call.Context, In) (Out, error)) operation {
	return op[In, Out]{description: description, needs: needs, offRecord: true, run: func(e *Engine, c *call.Context, in In) (out Out, err error) {
		if c.Actor != call.Person && needs(in).Lock != "" {
			return out, fault.New(fault.Refused, lang.T(
				"Only the user can do that, on the Memory page or the command line.", "这只能由用户本人在记忆页面或命令行里操作。"))
		}
		if e.folder == nil || c.Disk.Disk == nil {
			return out, fault.New(fault.InvalidInput, lang.T("No store is open.", "还没有打开记忆库。"))
		}
		return run(e, c, in)
	}}
}

// indexedBytesPerSlice is how much text is indexed in a few milliseconds.
const indexedBytesPerSlice = 48 << 10

// keepIndexReady spares a turn that comes during a long write the indexing of all that was written.
func (e *Engine) keepIndexReady() {
	if e.followed != nil {
		e.bank.Index.CatchUp(indexedBytesPerSlice)
	}
}

func (e *Engine) refresh(c *call.Context, _ none) (out refreshed, _ error) {
	e.folder.Refresh(c)
	e.afterRemoval(c)
	out.InForce, out.LocalDir, e.refreshes = e.refreshSettings(c), e.places.LocalDir, 1
	// The faults of this reading are worded after it, when the language of what is stored is known.
	c.Language = e.language()
	// A host that follows the settings runs for long, and its first search must not have the whole index to build.
	for e.followed != nil && (e.bank.Index.CatchUp(indexedBytesPerSlice) > 0 || !e.bank.Index.ReadDates(c.Zone, 4*indexedBytesPerSlice)) {
		c.Disk.Pause()
	}
	if out.Watch = e.folder.Watch(); out.Watch != nil && e.followed != nil {
		out.Watch = append(out.Watch, e.followed.seen)
	}
	return out, nil
}

func (e *Engine) open(c *call.Context, in openInput) (Places, error) {
	if c.Disk.Disk == nil || e.folder != nil {
		return Places{}, fault.New(fault.InvalidInput, lang.T("A store is opened once, with a disk.", "记忆库只能打开一次，且需要磁盘。"))
	}
	places := folder.PlacesOf(c.Disk, in.Dir, in.LocalDir)
	if err := places.Prepare(c.Disk); err != nil {
		return places, err
	}
	e.places, e.folder = places, folder.New(places, e.zones.host.location)
	e.folder.BeforeSave = e.hideDeleted
	e.folder.Add(string(MemoryFile), e.bank)
	e.folder.Add(string(AgendaFile), e.book)
	return places, nil
}
