package places

import (
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Notes is a file, or the chosen files of a folder.
type Notes struct {
	formats.Options
	files disk.Files
	root  string
	seen  []disk.Reply
}

// Find looks at a path, and reads no file yet.
func Find(files disk.Files, path string) (*Notes, error) {
	n, seen := &Notes{files: files, root: path}, files.Stat(path)[0]
	if seen.Failure != nil {
		return nil, cannotRead(path, seen.Err())
	}
	if seen.Kind != disk.IsFolder {
		n.Name, n.seen = path, []disk.Reply{seen}
		return n, nil
	}
	n.root, n.Files = files.Resolve(path), []formats.Member{}
	n.enter("")
	return n, nil
}

func (n *Notes) pathOf(name string) string {
	if name == "" {
		return n.root
	}
	return disk.Join(n.root, strings.Split(strings.TrimSuffix(name, "/"), "/")...)
}

// enter takes in one level of the folder. It follows no link to another folder, which could lead in a circle.
func (n *Notes) enter(folder string) {
	names, seen := n.files.List(n.pathOf(folder)), map[string]disk.Reply{}
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = n.pathOf(folder + name)
	}
	for i, reply := range n.files.Stat(paths...) {
		if reply.Kind == disk.IsFolder {
			names[i] += "/"
		}
		seen[names[i]] = reply
	}
	choice := Choose(Listing{folder, names})
	for _, name := range choice.Take {
		switch reply, path := seen[name], n.pathOf(folder+name); {
		case reply.Kind == disk.IsFile:
			n.Files, n.seen = append(n.Files, formats.Member{Name: folder + name, ModifiedAt: reply.ChangedAt}), append(n.seen, reply)
		case reply.Kind == disk.IsFolder && n.files.Resolve(path) == path:
			n.enter(folder + name)
		default:
			choice.Left = append(choice.Left, name)
		}
	}
	for _, name := range choice.Left {
		n.Left = append(n.Left, folder+name)
	}
}

// Read gives the content of the files, one after another.
func (n *Notes) Read() (content []byte, err error) {
	size := 0
	for _, seen := range n.seen {
		if size += min(seen.Size, codec.MaxFileBytes+1); codec.CheckSize(size) != nil {
			return nil, codec.CannotRead(codec.CheckSize(size))
		}
	}
	if n.Files == nil {
		content, err = n.files.ReadSeen(n.root, n.seen[0])
		return content, cannotRead(n.root, err)
	}
	content = make([]byte, 0, size)
	for i, file := range n.Files {
		one, err := n.files.ReadSeen(n.pathOf(file.Name), n.seen[i])
		if err != nil {
			return nil, cannotRead(n.pathOf(file.Name), err)
		}
		n.Files[i].Size, content = len(one), append(content, one...)
	}
	return content, nil
}

// Owner gives the folder whose project the files belong to, or "". Here is the folder that the person is in.
func (n *Notes) Owner(here string) string {
	paths := []string{slashed(n.root)}
	for _, file := range n.Files {
		paths = append(paths, slashed(n.pathOf(file.Name)))
	}
	for _, owner := range Owners(paths, slashed(here)) {
		if n.files.Exists(owner.Proof) {
			return owner.Cwd
		}
	}
	return ""
}

func slashed(path string) string {
	if strings.HasPrefix(path, "/") {
		return path
	}
	return strings.ReplaceAll(path, `\`, "/")
}

func cannotRead(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return fault.New(fault.InvalidInput, lang.T("Cannot read %s (%v). Check the path and the file.", "无法读取 %s（%v）。请检查路径和文件。"), path, cause)
}
