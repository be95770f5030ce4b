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
	choice(f, "kind", "what it is", entry.Kinds)
	choice(f, "scope", "who sees it (project needs --cwd)", memory.Scopes)
	f.text("title", "title", "a title, for a long note")
	f.commaList("tags", "tags", "`words` to find it by, with commas between")
	f.commaList("cues", "cues", "`situations` in which it matters, as you would word them, with commas between")
	f.number("weight", "weight", "1 to 5, usually 3; higher lasts longer")
	f.text("due", "dueAt", "the `time` to remind at, such as \"next Friday 3pm\"")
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
		Short: "Store a memory",
		Long:  "Store a memory, or refresh the one that has the same text. With - as the text, it reads standard input.",
		Example: examples(
			`mindkeep remember "Allergic to peanuts" --cues "ordering food, recipes, snacks"`,
			`mindkeep remember "Return the library books" --kind promise --due "next Friday 3pm"`,
			`mindkeep remember "Moved to Chengdu" --supersedes "Lives in Hangzhou"`),
	}
	f := entryFields(command)
	f.toggle("pin", "pin", "keep it in every turn")
	f.repeated("supersedes", "supersedes", "the `id` or text of a memory that this one replaces; may be repeated")
	command.RunE = a.opened(func(args []string) error {
		text, err := a.words(args)
		if err := cmp.Or(err, a.checkScope(f)); err != nil {
			return err
		}
		return a.reply("remember", f.into(bridge.Object{"text": text}), nil)
	})
	return command
}

func (a *app) edit() *cobra.Command {
	command := &cobra.Command{
		Use: "edit ID", Args: takes(1, 1),
		Short:   "Change a memory's text or other fields",
		Long:    "Change the fields that are given, and leave the rest. An empty value clears one.",
		Example: examples(`mindkeep edit ID --text "My cat is called Tangyuan" --tags cat,pet`, `mindkeep edit ID --due ""`),
	}
	f := entryFields(command)
	f.text("text", "text", "the new text, or - for standard input")
	command.PreRunE = func(*cobra.Command, []string) error {
		if len(f.given()) == 0 {
			return errors.New("nothing to change: give --text, --tags or another field")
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
		Short: "Close a finished matter, or delete a memory for good",
		Long:  "Close a memory, which can then still be recalled. With --mode delete, erase it: that needs its id or its whole text.",
		Example: examples(
			`mindkeep forget "library books" --note "Returned on Monday"`,
			`mindkeep forget ID --mode delete`),
	}
	f := &fields{command: command}
	choice(f, "mode", "how to forget (default resolve)", memory.ForgetModes)
	f.text("note", "note", "how it ended")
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
		{"pin", memory.Pin, "Keep a memory in every turn"},
		{"unpin", memory.Unpin, "Stop keeping a memory in every turn"},
		{"renew", memory.Renew, "Count a memory as used, so that it lasts longer"},
		{"expire", memory.Expire, "Mark a memory as no longer current"},
		{"archive", memory.Archive, "Hide a memory from recall"},
		{"revive", memory.Restore, "Make a closed, expired, archived or superseded memory active again"},
	} {
		commands = append(commands, &cobra.Command{
			Use: row.name + " ID", Args: takes(1, 1), Short: row.short, Example: examples("mindkeep " + row.name + " ID"),
			RunE: a.memoryAction(row.action, &fields{}),
		})
	}
	return commands
}

func (a *app) tidy() *cobra.Command {
	command := &cobra.Command{
		Use: "tidy", Aliases: []string{"organize"}, Args: takes(0, 0),
		Short:   "Let the weakest memories fade",
		Long:    "Archive up to three memories whose countdown has run out. Recall still finds them, and saying one again revives it.",
		Example: examples(`mindkeep tidy --dry-run`, `mindkeep tidy --archive-below 1`),
	}
	dryRun := command.Flags().Bool("dry-run", false, "only show what would fade")
	settings := &fields{command: command}
	settings.number("archive-below", "decayArchiveBelow", "the `strength` below which a memory fades, for this run")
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
		Short:   "Review the next batch of new memories, with those that are like them",
		Example: examples(`mindkeep curate`, `mindkeep curate --reset`),
	}
	f := &fields{command: command}
	f.toggle("reset", "reset", "mark all as reviewed")
	command.RunE = a.memoryAction(memory.Curate, f)
	return command
}
