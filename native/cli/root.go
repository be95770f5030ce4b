// Package cli turns commands into core's operations, and their results into text.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
)

// Version is that of the npm package.
const Version = "0.2.0"

// The exit codes.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

const usageCode fault.Code = "usage"

// oneLine folds cobra's list of suggestions.
var oneLine = strings.NewReplacer("\n\nDid you mean this?\n\t", "; try ", "\n\t", " or ", "\n", "")

// Run carries out one command line, and gives its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, overrides: bridge.Object{}}
	defer a.close()
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if err == nil {
		return succeeded
	}
	failure, worded := errors.AsType[*fault.Error](err)
	if !worded {
		// Every command words its own failures, so this is cobra's.
		cause := translate(oneLine.Replace(err.Error()), a.language())
		failure = fault.New(usageCode, lang.T(`%s. See "%s --help".`, `%s。请查看 "%s --help"。`), cause, command.CommandPath())
	}
	a.complain(failure)
	switch {
	case command.Name() == hookCommand:
		return succeeded // A client takes some other codes as an order to block the prompt.
	case failure.Code == usageCode:
		return misused
	}
	return failed
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "mindkeep",
		Short: tr("Look at and change an agent's long-term memory", "查看和修改智能体的长期记忆"),
		Long: tr("Look at and change an agent's long-term memory.\n\n"+
			"It uses the store of DeepSeek Harness unless told otherwise, and is safe to use while that runs.",
			"查看和修改智能体的长期记忆。\n\n默认使用 DeepSeek Harness 的记忆库，DSH 运行时也可以放心使用。"),
		Example: examples(
			tr(`mindkeep remember "My cat is called Tuanzi"`, `mindkeep remember "我的猫叫团子"`),
			tr(`mindkeep recall cat`, `mindkeep recall 猫`),
			`mindkeep demo`),
		Version: Version, SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			if command.Name() == cobra.ShellCompRequestCmd {
				localise(command.Root(), a.helpLanguage())
			}
			return refuseEmptyFlags(command)
		},
	}
	root.SetHelpFunc(a.showHelp)
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)

	flags := root.PersistentFlags()
	flags.StringVar(&a.dshHome, "dsh-home", "", tr("DSH's `folder`, in place of DSH_HOME", "DSH 的`文件夹`，代替 DSH_HOME"))
	flags.StringVar(&a.dir, "dir", "", tr("`folder` of memory.json and agenda.json (default: DSH's)", "memory.json 和 agenda.json 所在的`文件夹`（默认用 DSH 的）"))
	flags.StringVar(&a.localDir, "local-dir", "", tr("`folder` of this computer's settings, locks, backups and models (default: DSH's)",
		"存放本机设置、锁、备份和模型的`文件夹`（默认用 DSH 的）"))
	flags.StringVar(&a.cwd, "cwd", "", tr("act from this `folder`, and see only its project and what is personal", "当作在这个`文件夹`里操作，只看到它的项目记忆和个人记忆"))
	flags.StringVar(&a.now, "now", "", tr("act as if it were this `time`, such as \"2027-03-02 18:00\"", "当作现在是这个`时间`，例如 \"2027-03-02 18:00\""))
	flags.BoolVar(&a.json, "json", false, tr("print the result as JSON, as the API returns it", "以 JSON 输出结果，与 API 的返回值相同"))
	for _, name := range folderFlags {
		_ = root.MarkPersistentFlagDirname(name) // The flags exist.
	}

	addGroup(root, tr("Store and change:", "记录与修改："), append([]*cobra.Command{a.remember(), a.edit(), a.forget()},
		append(a.entryActions(), a.tidy(), a.curate(), a.undo())...)...)
	addGroup(root, tr("Look:", "查看："), a.recall(), a.conversations(), a.list(), a.show(), a.history(), a.status(), a.inject(), a.why(), a.audit())
	addGroup(root, tr("Agenda:", "日程："), a.plan(), a.upcoming(), a.due())
	addGroup(root, tr("Files:", "文件："), a.importFile(), a.export(), a.diff(), a.backup(), a.restore(), a.erase(), a.diary())
	addGroup(root, tr("Other agents and bots:", "其他智能体和机器人："), a.setup(), a.mcp(), a.hook(), a.warm(), a.prompt(), a.ingest())
	root.AddCommand(a.config(), a.model(), a.demo())
	return root
}

var folderFlags = []string{"dsh-home", "dir", "local-dir", "cwd"}

// refuseEmptyFlags keeps a script whose variable is unset from falling through to a default, such as the real store.
func refuseEmptyFlags(command *cobra.Command) error {
	for _, name := range append([]string{"to", "out"}, folderFlags...) {
		if flag := command.Flag(name); flag != nil && flag.Changed && flag.Value.String() == "" {
			return errors.New("--" + name + tr(" is empty", " 不能为空"))
		}
	}
	return nil
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

func examples(lines ...string) string { return "  " + strings.Join(lines, "\n  ") }

// takes accepts from least to most arguments, and otherwise says how the command is used.
func takes(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return errors.New(tr("an argument is missing: ", "缺少参数：") + command.UseLine())
		case len(args) > most:
			return fmt.Errorf("%s %q: %s", tr("unexpected argument", "多余的参数"), args[most], command.UseLine())
		}
		return nil
	}
}

func (a *app) complain(failure *fault.Error) {
	message := failure.Message.In(a.language())
	if a.json {
		_ = writeJSON(a.stderr, bridge.Object{"error": engine.Failure{Code: failure.Code, Message: message}})
		return
	}
	fmt.Fprintln(a.stderr, "mindkeep:", printable(message))
}
