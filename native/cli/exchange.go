package cli

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
)

// onFile runs an operation on the file that is the argument, or on standard input.
func (a *app) onFile(op string, f *fields) runner {
	return a.opened(func(args []string) error {
		content, err := a.readArgument(args)
		if err != nil {
			return err
		}
		return a.reply(op, f.given(), content)
	})
}

func (a *app) diary() *cobra.Command {
	command := &cobra.Command{
		Use: "diary FILE", Args: takes(1, 1),
		Short:   tr("List or search a diary file, and change nothing", "列出或搜索日记文件，不做任何改动"),
		Example: examples(`mindkeep diary diary.json`, `mindkeep diary diary.json --search cat --limit 3`),
	}
	f := limitField(command)
	f.text("search", "query", tr("`words` to look for", "要找的`字词`"))
	command.RunE = a.onFile("diary", f)
	return command
}

func (a *app) prompt() *cobra.Command {
	return &cobra.Command{
		Use: "prompt [FILE]", Args: takes(0, 1),
		Short: tr("Print the request that has a model pick memories out of a chat", "输出一段提示词，让模型从聊天里挑出值得记的事"),
		Long: tr(
			"Read lines of \"name: text\" from a file or standard input, and print a prompt for any model. Give its reply to ingest.",
			"从文件或标准输入读取“名字: 内容”格式的聊天，输出任何模型都能用的提示词。再把模型的回答交给 ingest。"),
		Example: examples(`mindkeep prompt chat.txt`),
		RunE: a.opened(func(args []string) error {
			chat, err := a.readArgument(args)
			if err != nil {
				return err
			}
			return present(a, func(result struct{ Prompt string }) error { return a.print(result.Prompt) })(a.keep.Do("extractPrompt", nil, chat))
		}),
	}
}

func (a *app) ingest() *cobra.Command {
	return &cobra.Command{
		Use: "ingest [FILE]", Args: takes(0, 1),
		Short: tr("Store the memories in a model's reply to prompt", "保存模型回答 prompt 时给出的记忆"), Example: examples(`mindkeep ingest reply.txt`),
		RunE: a.opened(func(args []string) error {
			reply, err := a.readArgument(args)
			if err != nil {
				return err
			}
			// A model wrote the reply, so it gets no more trust than one that calls the tools.
			a.keep.Caller.Actor = call.Agent
			return a.reply("ingest", nil, reply)
		}),
	}
}

func (a *app) export() *cobra.Command {
	command := &cobra.Command{
		Use: "export", Args: takes(0, 0),
		Short: tr("Write everything as JSON, or the memories as Markdown tables", "把全部内容导出为 JSON，或把记忆导出为 Markdown 表格"),
		Long: tr(
			"Write to standard output or a new file. JSON holds memories, goals and reminders, and import reads it back. A file named .md gets Markdown.",
			"写到标准输出或新文件。JSON 含记忆、目标和提醒，可以原样导入；文件名以 .md 结尾则写成 Markdown。"),
		Example: examples(`mindkeep export --out memories.json`, `mindkeep export --format markdown`),
	}
	f := &fields{command: command}
	choice(f, "format", tr("what to write (default json)", "导出的格式（默认 json）"), []string{"json", "markdown"})
	out := command.Flags().String("out", "", tr("the `file` to write", "要写入的`文件`"))
	force := command.Flags().Bool("force", false, tr("replace that file if it exists", "文件已存在时覆盖它"))
	command.RunE = a.opened(func([]string) error {
		input := bridge.Object{}
		if strings.EqualFold(filepath.Ext(*out), ".md") {
			input["format"] = "markdown"
		}
		answer, err := a.keep.Do("export", f.into(input), nil)
		switch {
		case err != nil:
			return err
		case *out != "":
			return a.saveExport(answer, pathOf(*out), *force)
		case terminalWidth(a.stdout) > 0:
			return a.print(string(answer.Blob))
		}
		return written(a.stdout.Write(answer.Blob))
	})
	return command
}

func (a *app) saveExport(answer bridge.Answer, path string, force bool) error {
	if a.keep.IsDataFile(path) {
		return fault.New(fault.Refused, lang.T("%s is the store's own file. Choose another name.", "%s 是记忆库自己的文件，请换一个名字。"), path)
	}
	if a.keep.Places.IsLocal(path) {
		return fault.New(fault.Refused, lang.T(
			"%s is in localDir, which holds Mindkeep's settings and backups. Choose another folder.",
			"%s 在 localDir 里，那里存放的是 Mindkeep 的设置和备份。请换一个文件夹。"), path)
	}
	if info, err := os.Stat(path); err == nil && (!force || !info.Mode().IsRegular()) {
		return fault.New(fault.Refused, lang.T(
			"%s exists. Choose another name, or replace a file with --force.", "%s 已存在。请换一个名字，或用 --force 覆盖文件。"), path)
	}
	if err := store.Replace(path, answer.Blob, rand.Text()); err != nil {
		return disk.WriteFailure(filepath.Dir(path), err)
	}
	return present(a, func(result export.Exported) error {
		return a.say(lang.T("Memories written to %s: %d. Goals and reminders: %d.", "已写入 %s：%d 条记忆，%d 项目标和提醒。"), path, result.Count, result.Agenda)
	})(answer, nil)
}
