package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
)

const centuryInDays = 36_500

func (a *app) backup() *cobra.Command {
	command := &cobra.Command{
		Use: "backup", Args: takes(0, 0),
		Short: tr("Copy the data files into a dated folder", "把数据文件复制到以时间命名的文件夹"),
		Long: tr("Copy the data files, readable or not, into a folder named by the time, and remove older backups.\n"+
			"Mindkeep also does this by itself before each day's first write. With --to, only folders that this command made are removed.",
			"把数据文件（无论能否读取）复制到以时间命名的文件夹，并删除过期的备份。\n每天第一次写入前，Mindkeep 也会自动备份。使用 --to 时，只会删除本命令生成的文件夹。"),
		Example: examples(`mindkeep backup`, `mindkeep backup --to usb-drive --keep 90`, `mindkeep backup list`),
	}
	to := command.PersistentFlags().String("to", "", tr("the `folder` of the backups (default: the store's own)", "存放备份的`文件夹`（默认用记忆库自己的）"))
	kept := command.Flags().Int("keep", folder.KeptDays, tr("remove backups older than this many `days`", "删除超过这个`天数`的备份"))
	dryRun := command.Flags().Bool("dry-run", false, tr("only show what would be copied and removed", "只显示将要复制和删除的内容"))
	input := func() bridge.Object {
		if *to != "" {
			*to = pathOf(*to)
		}
		return bridge.Object{"to": *to, "keptDays": *kept, "dryRun": *dryRun}
	}
	command.PreRunE = func(*cobra.Command, []string) error {
		if *kept < 1 || *kept > centuryInDays || *kept > folder.KeptDays && *to == "" {
			return fmt.Errorf(tr("--keep must be from 1 to %d days, or up to %d with --to", "--keep 必须在 1 到 %d 天之间；使用 --to 时最多 %d 天"), folder.KeptDays, centuryInDays)
		}
		return nil
	}
	command.RunE = a.opened(func([]string) error {
		return present(a, func(made folder.Backup) error { return a.printBackup(made, *dryRun) })(a.keep.Do("backup", input(), nil))
	})
	command.AddCommand(&cobra.Command{
		Use: "list", Args: takes(0, 0), Short: tr("List the backups, newest first", "列出备份，最新的在前"), Example: examples(`mindkeep backup list`),
		RunE: a.opened(func([]string) error {
			return present(a, func(listed struct{ Backups []string }) error {
				if len(listed.Backups) == 0 {
					return a.say(folder.NoBackups)
				}
				return a.print(strings.Join(listed.Backups, "\n"))
			})(a.keep.Do("backups", input(), nil))
		}),
	})
	return command
}

func (a *app) printBackup(made folder.Backup, dryRun bool) error {
	copied, removed := lang.T("Copied %s to %s", "已把 %s 复制到 %s"), lang.T("Removed %s", "已删除 %s")
	if dryRun {
		copied, removed = lang.T("Would copy %s to %s", "将把 %s 复制到 %s"), lang.T("Would remove %s", "将删除 %s")
	}
	lines := []string{copied.In(a.language(), strings.Join(made.Files, ", "), made.Folder)}
	for _, pruned := range made.Pruned {
		lines = append(lines, removed.In(a.language(), pruned))
	}
	return a.print(strings.Join(lines, "\n"))
}

func (a *app) restore() *cobra.Command {
	command := &cobra.Command{
		Use: "restore [BACKUP]", Args: takes(0, 1),
		Short: tr("Repair a damaged store, or go back to a backup", "修复损坏的记忆库，或回到某个备份"),
		Long: tr("Show what going back to a backup would change. With --yes, back up what is there now and go back.\n"+
			"BACKUP is a backup's name or folder, a folder given to backup --to, or one copy of a data file.\n"+
			"The default is the latest backup or, if a file is missing or unreadable, this computer's last copy of it.",
			"显示回到某个备份会带来哪些改动。加上 --yes 后，先备份现有内容，再执行恢复。\n"+
				"BACKUP 可以是备份的名称或文件夹、传给 backup --to 的文件夹，或某个数据文件的副本。\n"+
				"默认使用最近的备份；如果有文件丢失或无法读取，则使用本机保存的最后副本。"),
		Example: examples(`mindkeep restore`, `mindkeep restore --yes`),
	}
	yes := command.Flags().BoolP("yes", "y", false, tr("restore, and do not only preview", "执行恢复，而不只是预览"))
	command.RunE = a.opened(func(args []string) error {
		input := folder.RestoreInput{OrLatest: true, DryRun: !*yes}
		if len(args) > 0 {
			input.From = args[0]
			if _, err := os.Stat(store.ExpandHome(args[0])); err == nil {
				input.From = pathOf(args[0])
			}
		}
		return present(a, a.printRestoration)(a.keep.Do("restore", input, nil))
	})
	return command
}

func (a *app) printRestoration(r folder.Restoration) error {
	t := a.newTable(lang.T("FILE", "文件"), lang.T("ADDED", "新增"), lang.T("CHANGED", "改动"), lang.T("REMOVED", "移除"))
	for _, file := range r.Files {
		t.add(file.File, fmt.Sprint(file.Added), fmt.Sprint(file.Changed), fmt.Sprint(file.Removed))
	}
	heading, note, _ := strings.Cut(r.Message, "\n")
	if !r.Done {
		note = t.say(lang.T("Nothing was changed. Add --yes to restore.", "尚未做任何改动。加上 --yes 即可恢复。"))
	}
	return a.print(render.Join("\n", heading, t.format(0), note))
}

// shellPath quotes a path with spaces in the one way that every shell reads.
func shellPath(path string) string {
	if strings.Contains(path, " ") {
		return `"` + path + `"`
	}
	return path
}
