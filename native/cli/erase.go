package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
)

func (a *app) erase() *cobra.Command {
	command := &cobra.Command{
		Use: "erase [ID...]", Args: takes(0, many),
		Short: tr("Erase for good, from backups too", "彻底删除，连同备份里的内容"),
		Long: tr("Erase memories, goals or timers from the store and from every copy on this computer: history, vectors, backups and conflict copies.\n"+
			"It shows first what would go and what it cannot reach, and then asks. --all wipes the store.",
			"把记忆、目标或提醒从记忆库和本机的每一份副本（历史、向量、备份、冲突副本）中彻底删除。\n会先列出将删除的内容和无法触及的地方，再请你确认。--all 会清空整个记忆库。"),
		Example: examples(`mindkeep erase ID`, tr(`mindkeep erase --search "old job"`, `mindkeep erase --search 前公司`), `mindkeep erase --all`),
	}
	all := command.Flags().Bool("all", false, tr("erase everything", "删除全部内容"))
	subject := newChooser(command)
	subject.forGood = true
	command.PreRunE = func(_ *cobra.Command, args []string) error {
		if named := subject.wanted() != (len(args) > 0); named == *all || subject.wanted() && len(args) > 0 {
			return errors.New(tr("give ids, or a subject such as --search, or --all", "请给出 id，或用 --search 等选项指定主题，或使用 --all，三者取一"))
		}
		return nil
	}
	command.RunE = a.opened(func(ids []string) (err error) {
		confirmed := *subject.yes
		if subject.wanted() {
			if ids, err = a.choose(subject, memory.AllStatuses, lang.T("Erase them for good?", "要彻底删除吗？")); err != nil || len(ids) == 0 {
				return err
			}
		} else if !confirmed {
			if confirmed, err = a.previewErasing(engine.EraseInput{IDs: ids, All: *all, DryRun: true}); !confirmed {
				return err
			}
		}
		return a.reply("erase", engine.EraseInput{IDs: ids, All: *all}, nil)
	})
	return command
}

func (a *app) previewErasing(input engine.EraseInput) (confirmed bool, err error) {
	if err := a.reply("erase", input, nil); err != nil || a.json {
		return false, err
	}
	if !isTerminal(a.stdin) {
		return false, a.say(lang.T("Nothing was changed. Add --yes to erase.", "尚未做任何改动。加上 --yes 即可彻底删除。"))
	}
	if err := a.say(lang.T("Type yes to erase, or Enter to keep.", "输入 yes 彻底删除，直接回车则取消。")); err != nil {
		return false, err
	}
	if a.readAnswer() == "yes" {
		return true, nil
	}
	return false, a.say(nothingChanged)
}
