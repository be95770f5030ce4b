package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/clients"
	"dsh-mindkeep/native/warm"
)

var (
	whatIsShared = lang.T(
		"%s will get your personal memories and those of the project that it works in, and send them to its model's provider.",
		"%s 会收到你的个人记忆和当前项目的记忆，并把它们发给它所用模型的提供方。")
	turnsRecorded = lang.T(
		"Your prompts and its final answers will be recorded on this computer as past conversations, with secrets masked.\n"+
			`Tool calls are not recorded. To record nothing: mindkeep config set conversations false`,
		"你的提问和它的最终回答会作为过往对话记录在本机，其中的密码等机密会被遮盖。\n"+
			`工具调用不会被记录。如果什么都不想记录：mindkeep config set conversations false`)
	turnsNotRecorded = lang.T("Its conversations will not be recorded, as the conversations setting is off.", "conversations 设置已关闭，它的对话不会被记录。")
	trustHooks       = lang.T("Codex runs new hooks only once you trust them: type /hooks there.", "新的钩子要经你信任后 Codex 才会运行：请在 Codex 里输入 /hooks。")
)

// setup is one run of that command.
type setup struct {
	*app
	client              clients.Client
	remove, dryRun, yes bool
}

func (a *app) setup() *cobra.Command {
	command := &cobra.Command{
		Use: "setup claude|codex|cursor", Args: takes(1, 1), ValidArgs: clientNames(),
		Short: tr("Give Claude Code, Codex or Cursor this memory", "让 Claude Code、Codex 或 Cursor 用上这份记忆"),
		Long: tr("Add Mindkeep's tools and hooks to a client's settings. It shows what will change, asks if it is in a terminal,\n"+
			"and backs each file up. All else in the files stays. Run it again after you move mindkeep or the store.",
			"把 Mindkeep 的工具和钩子加入客户端的设置。它会先列出改动，在终端里还会请你确认，并备份每个文件。\n"+
				"文件里的其他内容保持不变。移动了 mindkeep 或记忆库之后，请再运行一次。"),
		Example: examples(`mindkeep setup claude`, `mindkeep setup codex --dry-run`, `mindkeep setup cursor --remove`),
	}
	s := &setup{app: a}
	command.Flags().BoolVar(&s.remove, "remove", false, tr("take the tools and hooks out again", "移除这些工具和钩子"))
	command.Flags().BoolVar(&s.dryRun, "dry-run", false, tr("only show what would change", "只显示会有哪些改动"))
	command.Flags().BoolVarP(&s.yes, "yes", "y", false, tr("do not ask", "不再询问"))
	command.RunE = a.opened(func(args []string) (err error) {
		if s.client, err = clientIn(args); err != nil {
			return err
		}
		_, _ = a.keep.Do("language", nil, nil) // This reads the store. If that fails, the locale decides.
		return s.run()
	})
	return command
}

func (s *setup) plan() ([]clients.Edit, error) {
	if s.remove {
		return s.client.Plan(nil)
	}
	return s.client.Plan(&clients.Launch{Program: lastingPath(), Flags: s.storeFlags()})
}

// lastingPath names this program by its link on the PATH, if it has one: what that leads to may move with an upgrade.
func lastingPath() string {
	self, _ := os.Executable()
	selfInfo, _ := os.Stat(self)
	for _, name := range []string{os.Args[0], filepath.Base(self)} {
		path, _ := exec.LookPath(name)
		if info, err := os.Stat(path); err == nil && os.SameFile(info, selfInfo) {
			return pathOf(path)
		}
	}
	return self
}

func (s *setup) run() error {
	edits, err := s.plan()
	if err != nil {
		return err
	}
	if !s.json {
		if err := s.print(s.preview(edits)); err != nil || len(edits) == 0 {
			return err
		}
	}
	applied := !s.dryRun && (s.yes || s.json || s.agrees())
	if applied {
		if edits, err = s.apply(); err != nil {
			return err
		}
	}
	return s.presentValue(bridge.Object{"client": s.client.Name, "edits": edits, "applied": applied}, func() error {
		if !applied {
			return s.say(nothingChanged)
		}
		return s.print(s.outcome(edits))
	})
}

func (s *setup) preview(edits []clients.Edit) string {
	language, title := s.language(), s.client.Title
	switch {
	case len(edits) == 0 && s.remove:
		return lang.T("%s has nothing of Mindkeep's. Nothing was changed.", "%s 里没有 Mindkeep 的设置，未作任何改动。").In(language, title)
	case len(edits) == 0:
		return lang.T("%s is set up already. Nothing was changed.", "%s 已经设置好了，未作任何改动。").In(language, title)
	}
	var lines []string
	for _, edit := range edits {
		what := lang.T("the MCP server mindkeep", "MCP 服务器 mindkeep")
		if edit.Hooks {
			what = lang.T("the hooks for %s", "%s 的钩子").With(strings.Join(s.client.Events, ", "))
		}
		if s.remove {
			lines = append(lines, lang.T("From %s, remove %s.", "从 %s 移除 %s。").In(language, edit.Path, what))
		} else {
			lines = append(lines, lang.T("In %s, set %s to run:\n  %s", "在 %s 中设置 %s，运行的命令是：\n  %s").In(language, edit.Path, what, edit.Command))
		}
	}
	if !s.remove {
		recorded := map[bool]lang.Text{true: turnsRecorded, false: turnsNotRecorded}[s.keep.Core.Settings.Conversations]
		lines = append(lines, "", whatIsShared.In(language, title), recorded.In(language), "")
	}
	return strings.Join(lines, "\n")
}

// agrees asks only a person at a terminal. In a script, running the command is the consent.
func (s *setup) agrees() bool {
	if !isTerminal(s.stdin) {
		return true
	}
	fmt.Fprint(s.stderr, lang.T("Go on? [y/N] ", "继续吗？[y/N] ").In(s.language()))
	return isYes(s.readAnswer())
}

// apply plans anew, as a client that is running may have written its files while the person was reading.
func (s *setup) apply() ([]clients.Edit, error) {
	edits, err := s.plan()
	for i := range edits {
		if err := edits[i].Apply(); err != nil && i > 0 {
			return nil, fault.New(fault.Of(err).Code, lang.T("%s was changed, but then: %s", "%s 已修改，但随后：%s"), edits[0].Path, fault.Of(err).Message)
		} else if err != nil {
			return nil, err
		}
	}
	if s.remove {
		warm.StopAll(s.keep.Places.LocalDir)
	}
	return edits, err
}

func (s *setup) outcome(edits []clients.Edit) string {
	language := s.language()
	var lines []string
	for _, edit := range edits {
		if edit.Backup != "" {
			lines = append(lines, lang.T("Backup: %s", "备份：%s").In(language, edit.Backup))
		}
	}
	lines = append(lines, lang.T("Done. Restart %s.", "完成。请重新启动 %s。").In(language, s.client.Title))
	if s.client.Name == clients.Codex.Name && !s.remove {
		lines = append(lines, trustHooks.In(language))
	}
	return strings.Join(lines, "\n")
}
