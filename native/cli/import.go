package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/native/bridge"
)

func (a *app) importFile() *cobra.Command {
	command := &cobra.Command{
		Use: "import FILE|FOLDER", Args: takes(1, 1),
		Short: tr("Add the memories or goals of a file or a folder", "导入文件或文件夹里的记忆和目标"),
		Long: tr(
			"Add an export, notes in Markdown or text, a sheet, or another tool's memories. The store is backed up first, and undo takes the import back.\n"+
				"A repository's CLAUDE.md, and what other tools kept for one folder, go to that project. If the file was moved, give the project as --cwd.",
			"导入备份、Markdown 或文本笔记、表格，或其他工具的记忆。导入前会先备份，undo 可以整个撤销。\n"+
				"仓库里的 CLAUDE.md、其他工具为某个文件夹存的记忆，会归到那个项目。如果文件挪过位置，请用 --cwd 指明项目。"),
		Example: examples(`mindkeep import long-memory.json --dry-run`, `mindkeep import long-memory.json`),
	}
	f := encodingField(command)
	f.toggle("dry-run", "dryRun", tr("only show what would be added", "只显示将要新增的内容"))
	f.text("user", "user", tr("the `id` of the user whose memories to take, if the file has several", "文件里有多位用户时，要导入的那位的 `id`"))
	choice(f, "scope", tr("where the entries go (project needs --cwd)", "导入到哪个范围（project 需要 --cwd）"), memory.Scopes)
	command.RunE = a.opened(func(args []string) error { return a.importFrom(args[0], f.given()) })
	return command
}

func (a *app) diff() *cobra.Command {
	command := &cobra.Command{
		Use: "diff FILE", Args: takes(1, 1),
		Short:   tr("Compare the store with another file, and change neither", "把记忆库和另一个文件对比，两边都不改动"),
		Example: examples(`mindkeep diff long-memory.json`),
	}
	command.RunE = a.onFile("diff", encodingField(command))
	return command
}

func encodingField(command *cobra.Command) *fields {
	f := &fields{command: command}
	f.text("encoding", "encoding", tr("the `encoding` of a file that is not UTF-8, such as gbk", "文件不是 UTF-8 时的`编码`，例如 gbk"))
	return f
}

// importFrom acts from the project that the files belong to, unless --cwd names one.
func (a *app) importFrom(typed string, input bridge.Object) error {
	info, err := os.Stat(pathOf(typed))
	// Core reads no pipe.
	if typed == standardInput || err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		content, err := a.read(typed)
		if err != nil {
			return err
		}
		return a.reply("import", input, content)
	}
	input["path"] = pathOf(typed)
	if a.cwd == "" {
		owner, err := bridge.Decode[string](a.keep.Do("importOwner", bridge.Object{"path": input["path"], "here": pathOf(".")}, nil))
		if owner != "" {
			_, err = a.keep.Enter(filepath.FromSlash(owner))
		}
		if err != nil {
			return err
		}
	}
	return a.reply("importPath", input, nil)
}
