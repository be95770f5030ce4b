package folder

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

const (
	// KeptDays is how long the store's own backups are kept.
	KeptDays = 7

	backupLayout = "2006-01-02T15-04-05"
	// markerFile tells our backups from other programs' in a folder that the user chose. It names the data folder.
	markerFile = ".mindkeep-backup"
	// unfinishedBackup is where one is put together, so that a folder with a date is always whole.
	unfinishedBackup = ".mindkeep-unfinished"
	// nameLead is how far a backup's date may be ahead of the clock, as after a journey west. A caller's clock that is
	// more than clockLead ahead of the file system's is taken to be wrong.
	nameLead, clockLead = codec.Day, 90 * codec.Day
)

// Backups is a folder of dated copies of the data files, made by writes and never by a timer.
type Backups struct {
	KeptDays int
	of       *Folder
	path     string
	// raw asks for the data files as they are. Else sound ones are copied from their last states, which hold nothing
	// that has been deleted, and are there while a data file is away.
	raw bool
}

// Backups gives those in a folder that the user chose, or else the store's own.
func (f *Folder) Backups(in string) Backups {
	return Backups{KeptDays: KeptDays, of: f, path: cmp.Or(in, f.BackupDir)}
}

func (b Backups) asTheyAre() Backups {
	b.raw = true
	return b
}

// shared is true for a folder that may hold other things too.
func (b Backups) shared() bool { return b.path != b.of.BackupDir }

func (b Backups) folderAt(at codec.Time) string {
	return disk.Join(b.path, at.In(b.of.Zone).Format(backupLayout))
}

// List gives the backups' folders, oldest first.
func (b Backups) List(c *call.Context) (folders []string) {
	for _, name := range c.Disk.List(b.path) {
		if _, err := time.Parse(backupLayout, name); err != nil {
			continue
		}
		folder := disk.Join(b.path, name)
		if b.shared() {
			if marker, _ := c.Disk.Read(disk.Join(folder, markerFile)); string(marker) != b.of.Dir {
				continue
			}
		}
		folders = append(folders, folder)
	}
	return folders
}

// Latest gives the newest backup's folder, if there is one. One that is empty, or dated by a wrong clock, is none.
func (b Backups) Latest(c *call.Context) string {
	for _, folder := range slices.Backward(b.List(c)) {
		if folder <= b.folderAt(c.Now+nameLead) && b.holdsFiles(c, folder) {
			return folder
		}
	}
	return ""
}

func (b Backups) holdsFiles(c *call.Context, folder string) bool {
	return slices.ContainsFunc(b.of.files, func(file *file) bool { return c.Disk.Exists(disk.Join(folder, file.name)) })
}

// Backup is what making a backup does, or would.
type Backup struct {
	Folder string   `json:"folder"`
	Files  []string `json:"files"`
	Pruned []string `json:"pruned"`
	from   []string
}

func (b Backups) plan(c *call.Context) (plan Backup) {
	for _, file := range b.of.files {
		paths := []string{file.lastPath, cmp.Or(file.formerLast, file.path), file.path}
		if b.raw && file.away == nil || file.Damage() != nil {
			paths = paths[2:]
		}
		if at := slices.IndexFunc(c.Disk.Stat(paths...), func(look disk.Reply) bool { return look.Kind == disk.IsFile }); at >= 0 {
			plan.Files, plan.from = append(plan.Files, file.name), append(plan.from, paths[at])
		}
	}
	const second = 1000
	for at := c.Now; len(plan.Files) > 0 && (plan.Folder == "" || c.Disk.Exists(plan.Folder)); at += second {
		plan.Folder = b.folderAt(at)
	}
	return plan
}

// expired lists the backups that a new one makes needless. While a data file is unreadable, all are kept.
func (b Backups) expired(c *call.Context) []string {
	if slices.ContainsFunc(b.of.files, func(file *file) bool { return file.Damage() != nil }) {
		return nil
	}
	folders, kept := b.List(c), codec.Time(b.KeptDays)*codec.Day
	oldest := b.folderAt(c.Now - kept)
	if c.Now > b.of.held.at+clockLead {
		// A clock that may be wrong expires a backup only if there are later ones from KeptDays different days.
		days := slices.CompactFunc(slices.Clone(folders), func(x, y string) bool { return dayOf(x) == dayOf(y) })
		oldest = min(oldest, max(b.folderAt(b.of.held.at-kept), slices.Concat(make([]string, b.KeptDays), days)[len(days)]))
	}
	if len(folders) == 0 || folders[0] >= oldest {
		return nil
	}
	// Backups dated in the future go too: they were made under a wrong clock, and would never expire. That this clock
	// has made a backup which is now old shows that it is the right one.
	return slices.DeleteFunc(folders, func(folder string) bool {
		return folder >= oldest && (b.shared() || folder <= b.folderAt(max(c.Now, b.of.held.at)+nameLead))
	})
}

func dayOf(folder string) string { return folder[:strings.LastIndex(folder, "T")] }

// Make copies the data files, readable or not, and removes old backups. It needs the lock.
func (b Backups) Make(c *call.Context, dryRun bool) (Backup, error) {
	plan := b.plan(c)
	if len(plan.Files) == 0 {
		return plan, fault.New(fault.NotFound, lang.T(
			"There is nothing to back up in %s. Check --dir.", "%s 中没有可备份的内容，请检查 --dir。"), b.of.Dir)
	}
	if plan.Pruned = b.expired(c); dryRun {
		return plan, nil
	}
	return plan, disk.WriteFailure(b.path, b.carryOut(c, plan))
}

// make removes nothing: it precedes a risky change, after which any old backup may be wanted.
func (b Backups) make(c *call.Context) (Backup, error) {
	plan := b.plan(c)
	return plan, b.carryOut(c, plan)
}

func (b Backups) carryOut(c *call.Context, plan Backup) (err error) {
	if len(plan.Files) == 0 {
		return nil
	}
	unfinished := disk.Join(b.path, unfinishedBackup)
	err = c.Disk.Remove(unfinished)
	for i, name := range plan.Files {
		content, failure := c.Disk.Read(plan.from[i])
		if err = cmp.Or(err, failure); err == nil {
			err = c.Disk.Create(disk.Join(unfinished, name), content)
		}
	}
	if err == nil && b.shared() {
		err = c.Disk.Create(disk.Join(unfinished, markerFile), []byte(b.of.Dir))
	}
	if err == nil {
		err = c.Disk.Rename(unfinished, plan.Folder, nil)
	}
	if err != nil {
		_ = c.Disk.Remove(unfinished) // The next backup removes what stays.
		return err
	}
	for _, file := range b.of.files {
		file.firstFormat = file.firstFormat && !b.raw
	}
	for _, folder := range plan.Pruned {
		err = cmp.Or(err, b.remove(c, folder))
	}
	return err
}

// remove spares anything else that the user has put in a backup in a folder of their own.
func (b Backups) remove(c *call.Context, folder string) error {
	if b.shared() {
		ours := []string{disk.Join(folder, markerFile)}
		for _, file := range b.of.files {
			ours = append(ours, disk.Join(folder, file.name))
		}
		if err := c.Disk.Remove(ours...); err != nil || len(c.Disk.List(folder)) > 0 {
			return err
		}
	}
	return c.Disk.Remove(folder)
}

// backUpDaily backs up before the day's first write, and also with no write if that lets old backups go.
// It never fails: a full disk should not refuse a small write for want of the day's backup.
func (f *Folder) backUpDaily(c *call.Context, writing bool) {
	b := f.Backups("")
	today := dayOf(b.folderAt(c.Now))
	if today == f.backedUpDay {
		return
	}
	if today != f.formerAgedDay {
		f.formerAgedDay = today
		f.ageFormerPlaces(c)
	}
	expired := b.expired(c)
	var err error
	switch {
	case slices.ContainsFunc(b.List(c), func(folder string) bool { return dayOf(folder) == today && b.holdsFiles(c, folder) }):
		err = c.Disk.Remove(expired...)
	case !writing && len(expired) == 0, len(b.plan(c).Files) == 0:
		return
	default:
		b.raw = slices.ContainsFunc(f.files, func(file *file) bool { return file.firstFormat && !file.behind })
		_, err = b.Make(c, false)
	}
	if err != nil {
		f.Report(fault.New(disk.WriteFailed, lang.T("Could not make today's backup: %s", "无法生成今天的备份：%s"), fault.Of(disk.WriteFailure(b.path, err)).Message))
		return
	}
	f.backedUpDay = today
}

func (f *Folder) backUpBeforeShrinking(c *call.Context) func() {
	return func() {
		_, err := f.Backups("").make(c)
		f.Report(disk.WriteFailure(f.BackupDir, err))
	}
}
