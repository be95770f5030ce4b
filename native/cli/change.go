package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/native/bridge"
)

// entryFields are the flags that remember and edit share.
func entryFields(command *cobra.Command) *fields {
	f := &fields{command: command}
	choice(f, "kind", tr("what it is", "它是哪一类"), entry.Kinds)
	choice(f, "scope", tr("who sees it (project needs --cwd)", "谁能看到（project 需要 --cwd）"), memory.Scopes)
	for _, field := range entry.Fields {
		switch help := tr(field.Help.English, field.Help.Chinese); {
		case field.Help == lang.Text{}:
		case field.List != nil:
			f.commaList(field.Name, field.Name, help)
		default:
			f.text(field.Name, field.Name, help)
		}
	}
	f.number("weight", "weight", tr("1 to 5, usually 3; higher lasts longer", "1 到 5，通常是 3；越高记得越久"))
	f.text("due", "dueAt", tr("the `time` to remind at, such as \"next Friday 3pm\"", "提醒的`时间`，如“下周五下午3点”"))
	return f
}

// checkScope names the flag that is missing, where core would speak of a conversation.
func (a *app) checkScope(f *fields) error {
	if f.given()["scope"] != string(memory.Project) || a.keep.Caller.Project.Key != "" {
		return nil
	}
	return fault.New(fault.InvalidInput, lang.T(
		"--scope project was given in no project. Give a project's folder, such as a git repository, as --cwd.",
		"指定了 --scope project，但当前不在任何项目里。请用 --cwd 给出项目的文件夹，例如一个 git 仓库。"))
}

func (a *app) remember() *cobra.Command {
	command := &cobra.Command{
		Use: "remember TEXT", Aliases: []string{"add"}, Args: takes(1, many),
		Short: tr("Store a memory", "记下一条记忆"),
		Long: tr(
			"Store a memory, or refresh the one that has the same text. With - as the text, it reads standard input.",
			"记下一条记忆；已有相同内容时则刷新那一条。内容写 - 表示从标准输入读取。"),
		Example: examples(
			tr(`mindkeep remember "Allergic to peanuts" --cues "ordering food, recipes, snacks"`, `mindkeep remember 对花生过敏 --cues 点外卖，菜谱，零食`),
			`mindkeep remember "Return the library books" --kind promise --due "next Friday 3pm"`,
			`mindkeep remember "Moved to Chengdu" --supersedes "Lives in Hangzhou"`),
	}
	f := entryFields(command)
	f.toggle("pin", "pin", tr("keep it in every turn", "每次对话都带上"))
	f.repeated("supersedes", "supersedes", tr(
		"the `id` or text of a memory that this one replaces; may be repeated",
		"被它取代的记忆的 `id` 或内容，可以多次给出"))
	command.RunE = a.opened(func(args []string) error {
		text, err := a.words(args)
		if err := cmp.Or(err, a.checkScope(f)); err != nil {
			return err
		}
		return a.printMessage(a.search("remember", f.into(bridge.Object{"text": text})))
	})
	return command
}

func (a *app) edit() *cobra.Command {
	command := &cobra.Command{
		Use: "edit ID", Args: takes(1, 1),
		Short: tr("Change a memory's text or other fields", "修改记忆的内容或其他字段"),
		Long: tr(
			"Change the fields that are given, and leave the rest. An empty value clears one.",
			"只改给出的字段，其余不动。给空值表示清除。"),
		Example: examples(`mindkeep edit ID --text "My cat is called Tangyuan" --tags cat,pet`, `mindkeep edit ID --due ""`),
	}
	f := entryFields(command)
	f.text("text", "text", tr("the new text, or - for standard input", "新的内容，- 表示从标准输入读取"))
	command.PreRunE = func(*cobra.Command, []string) error {
		if len(f.given()) == 0 {
			return errors.New(tr(
				"nothing to change: give --text, --tags or another field",
				"没有要改的：请给出 --text、--tags 或其他字段"))
		}
		return nil
	}
	command.RunE = a.opened(func(args []string) (err error) {
		changes := f.given()
		if text, given := changes["text"].(string); given {
			changes["text"], err = a.words([]string{text})
		}
		if err := cmp.Or(err, a.checkScope(f)); err != nil {
			return err
		}
		return a.reply("memory", bridge.Object{"action": memory.Update, "id": args[0], "fields": changes}, nil)
	})
	return command
}

func (a *app) forget() *cobra.Command {
	command := &cobra.Command{
		Use: "forget ID|TEXT", Aliases: []string{"done"}, Args: takes(1, many),
		Short: tr("Close a finished matter, or delete a memory for good", "把了结的事结案，或永久删除一条记忆"),
		Long: tr(
			"Close a memory, which can then still be recalled. With --mode delete, erase it: that needs its id or its whole text.",
			"把记忆结案，之后仍可被想起。加 --mode delete 则删除，需要给出 id 或完整内容。"),
		Example: examples(
			`mindkeep forget "library books" --note "Returned on Monday"`,
			`mindkeep forget ID --mode delete`),
	}
	f := &fields{command: command}
	choice(f, "mode", tr("how to forget (default resolve)", "怎样忘掉（默认 resolve）"), memory.ForgetModes)
	f.text("note", "note", tr("how it ended", "结果如何"))
	command.RunE = a.opened(func(args []string) error {
		reference, err := a.words(args)
		if err != nil {
			return err
		}
		return a.reply("forget", f.into(bridge.Object{"text": reference}), nil)
	})
	return command
}

func (a *app) entryActions() (commands []*cobra.Command) {
	for _, row := range []struct {
		name   string
		action memory.Action
		short  string
	}{
		{"pin", memory.Pin, tr("Keep a memory in every turn", "固定一条记忆，每次对话都带上")},
		{"unpin", memory.Unpin, tr("Stop keeping a memory in every turn", "取消固定")},
		{"renew", memory.Renew, tr("Count a memory as used, so that it lasts longer", "继续保留一条记忆，让它记得更久")},
		{"expire", memory.Expire, tr("Mark a memory as no longer current", "把记忆标为已过时")},
		{"revive", memory.Restore, tr("Make a closed, expired, archived or superseded memory active again", "恢复已结案、过时、归档或被取代的记忆")},
	} {
		commands = append(commands, &cobra.Command{
			Use: row.name + " ID", Args: takes(1, 1), Short: row.short, Example: examples("mindkeep " + row.name + " ID"),
			RunE: a.memoryAction(row.action, &fields{}),
		})
	}
	return append(commands, a.archive())
}

func (a *app) tidy() *cobra.Command {
	command := &cobra.Command{
		Use: "tidy", Aliases: []string{"organize"}, Args: takes(0, 0),
		Short: tr("Let the weakest memories fade", "让最弱的记忆淡忘"),
		Long: tr(
			"Archive up to three memories whose countdown has run out. Recall still finds them, and saying one again revives it.",
			"让至多三条倒计时已结束的记忆淡忘。它们仍能被搜到，再说一次即可恢复。"),
		Example: examples(`mindkeep tidy --dry-run`, `mindkeep tidy --archive-below 1`),
	}
	dryRun := command.Flags().Bool("dry-run", false, tr("only show what would fade", "只列出将会淡忘的"))
	settings := &fields{command: command}
	settings.number("archive-below", "decayArchiveBelow", tr("the `strength` below which a memory fades, for this run", "低于这个`强度`就淡忘，仅对本次有效"))
	command.PreRun = func(*cobra.Command, []string) { settings.into(a.overrides) }
	command.RunE = a.opened(func([]string) error {
		return present(a, func(tidied memory.Tidied) error {
			heading := lang.T("Faded: %d", "已淡忘：%d 条")
			if *dryRun {
				heading = lang.T("Would fade: %d", "将会淡忘：%d 条")
			}
			if err := a.say(heading, len(tidied.Faded)); err != nil || len(tidied.Faded) == 0 {
				return err
			}
			return a.printItems(tidied.Faded)
		})(a.keep.Do("tidy", memory.TidyInput{DryRun: *dryRun}, nil))
	})
	return command
}

// memoryAction runs an action of the memory tool, on the entry whose id is the argument if there is one.
func (a *app) memoryAction(action memory.Action, f *fields) runner {
	return a.opened(func(args []string) error {
		input := f.into(bridge.Object{"action": action})
		if len(args) > 0 {
			input["id"] = args[0]
		}
		return a.reply("memory", input, nil)
	})
}

func (a *app) curate() *cobra.Command {
	command := &cobra.Command{
		Use: "curate", Args: takes(0, 0),
		Short:   tr("Review the next batch of new memories, with those that are like them", "查看下一批新记忆，以及与它们相近的"),
		Example: examples(`mindkeep curate`, `mindkeep curate --reset`),
	}
	f := &fields{command: command}
	f.toggle("reset", "reset", tr("mark all as reviewed", "全部标为已整理"))
	command.RunE = a.memoryAction(memory.Curate, f)
	return command
}
