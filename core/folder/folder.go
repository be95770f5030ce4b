// Package folder keeps the tables in step with a store's files: what to read and merge, when to lock, and what to write
// and back up. docs/storage.md has the rules.
package folder

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// The codes of what goes wrong with no operation failing.
const (
	StoreMissing   fault.Code = "store_missing"
	CopyUnreadable fault.Code = "copy_unreadable"
)

const storeKeyBytes = 8

// Table is a store.Table of any record.
type Table interface {
	Merge(c *call.Context, data []byte, source store.Source, beforeShrinking func()) (store.Merged, error)
	Restore(c *call.Context, data []byte, dryRun bool) (store.Restored, error)
	Without(c *call.Context, data []byte, ids map[string]bool) (rest []byte, found []string, err error)
	Encode(c *call.Context) ([]byte, error)
	Damage() error
	SetDamage(cause error)
	Dirty() bool
	Commit()
	Rollback()
	Blank() bool
	Len() int
	Revision() int
	Head() store.Head
	Includes(storeID string) bool
	TakeRemoved() []string
}

// Places says where a store's files are.
type Places struct {
	// Dir has the data files, and may be in a cloud drive. LocalDir has what belongs to this computer.
	Dir      string `json:"dir"`
	LocalDir string `json:"localDir"`
	// StateDir and BackupDir are the parts of LocalDir that belong to this store.
	StateDir  string `json:"stateDir"`
	BackupDir string `json:"backupDir"`
}

// PlacesOf goes by the real path of dir, so that two names for one folder share one lock.
func PlacesOf(files disk.Files, dir, localDir string) Places {
	sum := sha256.Sum256([]byte(files.Hasty().Resolve(dir)))
	return placesByKey(dir, localDir, hex.EncodeToString(sum[:storeKeyBytes]))
}

func placesByKey(dir, localDir, key string) Places {
	return Places{dir, localDir, disk.Join(localDir, "stores", key), disk.Join(localDir, "backups", key)}
}

// Prepare makes the folders. One that has been a store is left alone, as its drive may only be away.
func (p Places) Prepare(files disk.Files) error {
	if err := CheckFolder(files, "localDir", p.LocalDir); err != nil {
		return err
	}
	looks := files.Stat(p.dirNote(), p.lastFolder())
	if looks[0].Failure != nil {
		_ = files.Create(p.dirNote(), []byte(p.Dir)) // Without it, erasing only names what is left here after a move.
	}
	if looks[1].Failure == nil {
		return nil
	}
	return CheckFolder(files, "dir", p.Dir)
}

// CheckFolder makes the folder that a setting names, or refuses the setting.
func CheckFolder(files disk.Files, setting, path string) error {
	if err := files.MakeFolder(path); err != nil {
		return fault.New(fault.InvalidSetting, lang.T(
			`Bad setting %s = "%s": it cannot be a folder (%v).`, `设置有误，%s = "%s"：它不能用作文件夹（%v）。`), setting, path, err).In(setting)
	}
	return nil
}

func (p Places) lastFolder() string { return disk.Join(p.StateDir, "last") }

// dirNote is a file that says which folder the state belongs to.
func (p Places) dirNote() string { return disk.Join(p.StateDir, "dir") }

// VectorsFolder has the vector caches.
func (p Places) VectorsFolder() string { return disk.Join(p.StateDir, "vectors") }

// Folder is one store on the disk. Its methods that take the lock, or refresh, must not overlap.
type Folder struct {
	Places
	// Zone is the one that backups are named in.
	Zone *time.Location
	// BeforeSave runs under the lock, and may add to what is saved.
	BeforeSave func(c *call.Context) error
	files      []*file
	siblings   siblings
	// held is the claim on the lock, while there is one.
	held                       claim
	backedUpDay, formerAgedDay string
	faults                     []error
}

// New reads nothing yet.
func New(places Places, zone *time.Location) *Folder {
	return &Folder{Places: places, Zone: zone, BeforeSave: func(*call.Context) error { return nil }}
}

// Add makes a table the content of the data file with a name.
func (f *Folder) Add(name string, table Table) {
	f.files = append(f.files, &file{Table: table, name: name, path: disk.Join(f.Dir, name), lastPath: disk.Join(f.lastFolder(), name)})
}

// TakeFaults gives the failures that stopped no operation, since it was last called.
func (f *Folder) TakeFaults() (faults []error) {
	faults, f.faults = f.faults, nil
	return faults
}

// Report keeps a failure, if there is one, for TakeFaults.
func (f *Folder) Report(err error) {
	if err != nil {
		f.faults = append(f.faults, err)
	}
}

// Absences names each data file that is away, and so is served from this computer's last state.
func (f *Folder) Absences() (absences []error) {
	for _, file := range f.files {
		if file.away != nil && file.Len() > 0 {
			absences = append(absences, file.absence())
		}
	}
	return absences
}

// NeedsUpgrade reports whether a later Mindkeep wrote one of the files.
func (f *Folder) NeedsUpgrade() bool {
	return slices.ContainsFunc(f.files, func(file *file) bool { return errors.Is(file.Damage(), store.ErrNewer) })
}

// Watched is a path, with its identity or none if nothing is there.
type Watched struct {
	Path     string `json:"path"`
	Identity string `json:"identity"`
}

// Watch lists what must change before Refresh has anything to do. With no list, it may have already.
func (f *Folder) Watch() (watched []Watched) {
	if !f.siblings.settled {
		return nil
	}
	for _, file := range f.files {
		if file.seen == unknown || file.lastSeen == unknown {
			return nil
		}
		if watched = append(watched, Watched{file.path, string(file.seen)}); file.away != nil && !file.Blank() {
			watched = append(watched, Watched{file.lastPath, string(file.lastSeen)})
		}
	}
	for _, s := range f.siblings.found {
		if s.mayBeCopy {
			watched = append(watched, Watched{s.path, string(s.seen)})
		}
	}
	return append(watched, Watched{f.Dir, string(f.siblings.listed)})
}
