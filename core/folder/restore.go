package folder

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// NoBackups says that there are none.
var NoBackups = lang.T(`There are no backups yet. "mindkeep backup" makes one.`, `还没有备份。用 "mindkeep backup" 可以生成一个。`)

// RestoreInput says what to go back to. With neither field, only a missing or unreadable file is put back.
type RestoreInput struct {
	// From is a backup's name, or the absolute path of its folder, of a folder of backups or of a copy of a data file.
	From string `json:"from,omitempty"`
	// OrLatest goes back to the latest backup if no file is missing or unreadable.
	OrLatest bool `json:"orLatest,omitzero"`
	DryRun   bool `json:"dryRun,omitzero"`
}

// Restoration is what a restore does, or would.
type Restoration struct {
	Sources []string       `json:"sources"`
	Files   []RestoredFile `json:"files"`
	Done    bool           `json:"done"`
	// Backups hold what was replaced: the files as they were, and then a lost one as its last state had it.
	Backups []string `json:"backups,omitempty"`
	Message string   `json:"message"`
}

// RestoredFile is one file's part of a Restoration. The counts are against all that this computer knows.
type RestoredFile struct {
	File string `json:"file"`
	store.Restored
	file *file
	// content is nil for the last state, which the table holds.
	content []byte
}

func (f *file) isLost() bool { return f.Damage() != nil || f.away != nil && !f.Blank() }

// Restore needs the lock. IsExport tells an export, which is no backup.
func (f *Folder) Restore(c *call.Context, in RestoreInput, isExport func([]byte) bool) (r Restoration, err error) {
	if f.NeedsUpgrade() {
		return r, fault.New(fault.Refused, lang.T(
			"Nothing was restored: a file in %s has a newer format version, and is not damaged. Upgrade Mindkeep.",
			"没有恢复任何内容：%s 中有文件的格式版本较新，它并没有损坏。请升级 Mindkeep。"), f.Dir)
	}
	switch {
	case in.From == "" && slices.ContainsFunc(f.files, (*file).isLost):
		err = f.findLastGood(c, &r)
	case in.From == "" && !in.OrLatest:
		r.Message = c.Say(lang.T(
			`Nothing needs repair. To go back to a backup, use "mindkeep restore".`, `没有需要修复的内容。要回到某个备份，请用 "mindkeep restore"。`))
		return r, nil
	default:
		err = f.readSource(c, in.From, isExport, &r)
	}
	sources := strings.Join(r.Sources, ", ")
	if err != nil || in.DryRun {
		r.Message = c.Say(lang.T("Restoring from %s would do this:", "从 %s 恢复将会："), sources)
		return r, err
	}
	if err := f.rewrite(c, &r); err != nil {
		return r, err
	}
	if r.Done, r.Message = true, c.Say(lang.T("Restored from %s", "已从 %s 恢复"), sources); len(r.Backups) > 0 {
		r.Message += "\n" + c.Say(lang.T("What was there is in %s", "原有的内容在 %s"), strings.Join(r.Backups, ", "))
	}
	return r, nil
}

// findLastGood picks for each lost file its last state or, if there is none, the latest backup that can be read.
func (f *Folder) findLastGood(c *call.Context, r *Restoration) error {
	for _, file := range f.files {
		if file.isLost() && !file.Blank() {
			r.Sources, r.Files = append(r.Sources, file.lastPath), append(r.Files, RestoredFile{File: file.name, Restored: store.Restored{Added: file.Len()}, file: file})
		} else if file.isLost() && !f.findBackupOf(c, file, r) {
			return fault.New(fault.NotFound, lang.T(
				"This computer has no good copy of %s. Repair it, or move it away to start afresh.",
				"本机没有 %s 的完好副本。请修复它，或把它移走以重新开始。"), file.path)
		}
	}
	return nil
}

func (f *Folder) findBackupOf(c *call.Context, file *file, r *Restoration) bool {
	for _, folder := range slices.Backward(f.Backups("").List(c)) {
		if restored, err := preview(c, file, disk.Join(folder, file.name)); err == nil {
			r.Sources, r.Files = append(r.Sources, folder), append(r.Files, restored)
			return true
		}
	}
	return false
}

func (f *Folder) readSource(c *call.Context, source string, isExport func([]byte) bool, r *Restoration) error {
	own := f.Backups("")
	switch named := disk.Join(f.BackupDir, source); {
	case source == "":
		if source = own.Latest(c); source == "" {
			return fault.New(fault.NotFound, NoBackups)
		}
	case slices.Contains(own.List(c), named):
		source = named
	case !own.holdsFiles(c, source) && f.Backups(source).Latest(c) != "":
		source = f.Backups(source).Latest(c)
	}
	r.Sources = []string{source}
	isFolder := c.Disk.Stat(source)[0].Kind == disk.IsFolder
	var cause any = lang.T("it holds no data file", "其中没有数据文件")
	for _, file := range f.files {
		path := source
		if isFolder {
			path = disk.Join(source, file.name)
		}
		switch restored, err := preview(c, file, path); {
		case err == nil:
			r.Files = append(r.Files, restored)
		case isFolder && disk.Is(err, disk.Missing):
		case isFolder:
			return unusableBackup(path, store.Explain(err))
		case isExport(restored.content):
			return fault.New(fault.InvalidInput, lang.T(
				`%s is an export, not a backup. Add its memories with "mindkeep import".`,
				`%s 是导出的文件，不是备份。请用 "mindkeep import" 导入其中的记忆。`), path)
		default:
			cause = store.Explain(err)
		}
	}
	if len(r.Files) == 0 {
		return unusableBackup(source, cause)
	}
	return nil
}

func preview(c *call.Context, file *file, path string) (restored RestoredFile, err error) {
	restored = RestoredFile{File: file.name, file: file}
	if restored.content, err = c.Disk.Read(path); err == nil {
		restored.Restored, err = file.Restore(c, restored.content, true)
	}
	return restored, err
}

func unusableBackup(path string, cause any) error {
	return fault.New(fault.InvalidInput, lang.T(
		`Cannot restore from %s (%s). "mindkeep backup list" shows the backups.`,
		`无法从 %s 恢复（%s）。用 "mindkeep backup list" 查看备份。`), path, cause)
}

// rewrite backs up what it replaces, and writes over a file that is unreadable.
func (f *Folder) rewrite(c *call.Context, r *Restoration) (err error) {
	backUp := func(needed func(RestoredFile) bool) error {
		if !slices.ContainsFunc(r.Files, needed) {
			return nil
		}
		made, err := f.Backups("").make(c)
		if made.Folder != "" {
			r.Backups = append(r.Backups, made.Folder)
		}
		return disk.WriteFailure(f.BackupDir, err)
	}
	if err := backUp(func(r RestoredFile) bool { return r.file.Damage() != nil }); err != nil {
		return err
	}
	for _, restored := range r.Files {
		if file := restored.file; file.isLost() {
			damage := file.Damage()
			file.SetDamage(nil)
			file.behind, file.firstFormat = true, false
			defer func() {
				if err != nil {
					file.SetDamage(damage)
				}
			}()
		}
	}
	if err := backUp(func(r RestoredFile) bool {
		return r.content != nil && !r.file.Blank() && r.Restored != store.Restored{}
	}); err != nil {
		return err
	}
	for _, restored := range r.Files {
		if restored.content != nil {
			restored.file.behind = restored.file.behind || restored.file.Blank()
			if _, err := restored.file.Restore(c, restored.content, false); err != nil {
				return err
			}
		}
	}
	return f.save(c, Ordinary)
}
