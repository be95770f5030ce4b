package cli

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/places"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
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
	command.RunE = a.onNotes("import", f)
	return command
}

func (a *app) diff() *cobra.Command {
	command := &cobra.Command{
		Use: "diff FILE|FOLDER", Args: takes(1, 1),
		Short:   tr("Compare the store with another file, and change neither", "把记忆库和另一个文件对比，两边都不改动"),
		Example: examples(`mindkeep diff long-memory.json`),
	}
	command.RunE = a.onNotes("diff", encodingField(command))
	return command
}

func encodingField(command *cobra.Command) *fields {
	f := &fields{command: command}
	f.text("encoding", "encoding", tr("the `encoding` of a file that is not UTF-8, such as gbk", "文件不是 UTF-8 时的`编码`，例如 gbk"))
	return f
}

// onNotes runs an operation on standard input, a file or a folder. An import acts from the project that the files belong to.
func (a *app) onNotes(op string, f *fields) runner {
	return a.opened(func(args []string) (err error) {
		input, root, notes := f.given(), filepath.ToSlash(pathOf(args[0])), folderOfNotes{}
		var paths []string
		if info, notFound := os.Stat(root); args[0] == standardInput {
			notes.content, err = a.read(standardInput)
		} else if notFound == nil && info.IsDir() {
			err = a.gather(&notes, root, "")
			input["files"], input["left"] = notes.files, notes.left
			for _, file := range notes.files {
				paths = append(paths, path.Join(root, file.Name))
			}
		} else {
			notes.content, err = a.read(args[0])
			input["name"], paths = root, []string{root}
		}
		if err == nil && a.cwd == "" && op == "import" {
			err = a.enterOwner(paths)
		}
		if err != nil {
			return err
		}
		return a.reply(op, input, notes.content)
	})
}

type folderOfNotes struct {
	files   []formats.Member
	left    []string
	content []byte
}

// gather reads the files that core chooses in one level of a folder, and goes on below it. It follows no link to a folder.
func (a *app) gather(notes *folderOfNotes, root, folder string) error {
	children, err := os.ReadDir(path.Join(root, folder))
	if err != nil {
		return cannotReadFolder(path.Join(root, folder), err)
	}
	listing := places.Listing{Folder: folder}
	for _, child := range children {
		if child.IsDir() {
			listing.Names = append(listing.Names, child.Name()+"/")
		} else {
			listing.Names = append(listing.Names, child.Name())
		}
	}
	chosen, err := bridge.Decode[places.Choice](a.keep.Do("importChoice", listing, nil))
	for _, name := range chosen.Left {
		notes.left = append(notes.left, folder+name)
	}
	for i := 0; err == nil && i < len(chosen.Take); i++ {
		if name := folder + chosen.Take[i]; strings.HasSuffix(name, "/") {
			err = a.gather(notes, root, name)
		} else {
			err = a.gatherFile(notes, root, name)
		}
	}
	return err
}

func (a *app) gatherFile(notes *folderOfNotes, root, name string) error {
	info, err := os.Stat(path.Join(root, name))
	if err != nil || !info.Mode().IsRegular() {
		notes.left = append(notes.left, name)
		return nil //nolint:nilerr // A link that leads nowhere is reported with the rest that was not read.
	}
	if err := codec.CheckSize(len(notes.content) + int(info.Size())); err != nil {
		return cannotReadFolder(root, err)
	}
	content, err := a.read(path.Join(root, name))
	notes.files = append(notes.files, formats.Member{Name: name, Size: len(content), ModifiedAt: codec.TimeOf(info.ModTime())})
	notes.content = append(notes.content, content...)
	return err
}

func (a *app) enterOwner(files []string) error {
	owners, err := bridge.Decode[[]places.Owner](a.keep.Do("importOwners", places.Origin{Files: files, Here: filepath.ToSlash(pathOf("."))}, nil))
	for _, owner := range owners {
		if _, notFound := os.Stat(owner.Proof); notFound == nil {
			_, err = a.keep.Enter(filepath.FromSlash(owner.Cwd))
			break
		}
	}
	return err
}

func cannotReadFolder(path string, cause error) error {
	return fault.New(fault.InvalidInput, lang.T("Cannot read the folder %s (%s).", "无法读取文件夹 %s（%s）。"), path, store.Reason(cause))
}
