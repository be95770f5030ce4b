package formats

import (
	"path"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
)

// Member is one file of a folder.
type Member struct {
	// Name is its path below the folder.
	Name       string     `json:"name"`
	Size       int        `json:"size"`
	ModifiedAt codec.Time `json:"modifiedAt,omitzero"`
}

func (m Member) slashed() string { return strings.ReplaceAll(m.Name, `\`, "/") }

func (m Member) base() string { return strings.ToLower(path.Base(m.slashed())) }

func (m Member) stem() string {
	if m.Name == "" {
		return ""
	}
	return strings.TrimSuffix(path.Base(m.slashed()), path.Ext(m.slashed()))
}

func (m Member) isNamedSheet() bool {
	return slices.Contains([]string{".csv", ".tsv"}, path.Ext(m.base()))
}

// InstructionFiles are the names, in lower case, under which coding agents look for a repository's rules.
var InstructionFiles = []string{"claude.md", "claude.local.md", "agents.md", "agents.override.md", "gemini.md", ".cursorrules"}

func (m Member) isInstructions() bool {
	return slices.Contains(InstructionFiles, m.base()) || strings.Contains("/"+m.slashed(), "/.claude/rules/") || path.Ext(m.base()) == ".mdc"
}

// topic gives what a file's name says of its notes.
func (d *document) topic() topic {
	day, rest := d.dayOfHeading(d.stem())
	switch isMember := d.Size > 0; {
	case d.isInstructions():
		return topic{kind: entry.Skill}
	case d.base() == "user.md":
		return topic{path: "User"}
	case day != 0 && rest != d.stem():
		return topic{kind: entry.Event, day: day}
	case isMember && !isFileTitle(d.stem()):
		return topic{path: shortened(d.stem(), entry.MaxTitleChars), day: day, isOneNote: true}
	}
	return topic{day: day}
}

func (d *document) scopeByName() memory.Scope {
	switch {
	case d.base() == "user.md":
		return memory.Personal
	case d.isInstructions():
		return memory.Project
	}
	return ""
}

// readFolder reads each file by itself. One that cannot be read is reported, and the others are imported.
func readFolder(c *call.Context, in Options) (*Contents, error) {
	if err := codec.CheckSize(len(c.Blob)); err != nil {
		return nil, err
	}
	all, rest, present := &Contents{Format: Folder}, c.Blob, map[string]bool{}
	for _, file := range in.Files {
		if file.Size < 0 || file.Size > len(rest) {
			return nil, invalid(lang.T("the sizes in files add up to more than the content", "files 里的大小之和超过了内容的长度"))
		}
		all.addFile(c, file, rest[:file.Size], in.Encoding)
		if rest, present[file.slashed()] = rest[file.Size:], true; len(all.Records) > store.MaxRecords {
			return nil, TooMany()
		}
	}
	if len(all.Records) == 0 {
		return nil, invalid(lang.T("the folder has no notes: no Markdown, text, JSON or CSV file", "该文件夹里没有笔记：找不到 Markdown、文本、JSON 或 CSV 文件"))
	}
	for _, r := range all.Records {
		if r.target != "" && present[path.Join(path.Dir(r.File), r.target)] {
			r.Flaw = fault.New(report.Pointer, lang.T("it only points to another file of the folder", "这一行只是指向文件夹里的另一个文件"))
		}
	}
	if len(in.Left) > 0 {
		all.Notes = append(all.Notes, lang.T("Not read, as they are not where notes are kept: %d (%s). Import one by its own path.",
			"有 %d 个文件或文件夹不是存放笔记的地方，未读取（%s）。如有需要，请单独导入。").With(len(in.Left), render.Excerpt(c, strings.Join(in.Left, ", "))))
	}
	return all, nil
}

func (contents *Contents) addFile(c *call.Context, file Member, content []byte, encoding string) {
	// The encoding is that of the files that are not UTF-8: a folder often has both.
	read, err := readFile(c, file, content, "")
	if err != nil && encoding != "" && fault.Of(err).Code == fault.EncodingNeeded {
		read, err = readFile(c, file, content, encoding)
	}
	if err != nil {
		read = &Contents{Records: []*Record{{Flaw: fault.New(fault.Of(err).Code, codec.Explain(err))}}}
	}
	for _, r := range read.Records {
		r.File = render.Printable(file.slashed())
		if e := r.Entry; e != nil && r.Undated && r.Format == Markdown && file.ModifiedAt > 0 {
			e.CreatedAt = min(file.ModifiedAt, c.Now)
			e.UpdatedAt = e.CreatedAt
		}
	}
	for _, note := range read.Notes {
		contents.Notes = append(contents.Notes, lang.T("%s: %s", "%s：%s").With(render.Printable(file.slashed()), note))
	}
	contents.Records = append(contents.Records, read.Records...)
	if read.Meta.PinnedSeededAt != 0 || read.Meta.LastCurationAt != nil {
		contents.Meta = read.Meta
	}
}
