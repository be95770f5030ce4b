package export

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// What an import needs to know of the tables.
const (
	LineBreak = "<br>"
	PinMark   = "📌"
	// Faded stands for the status of an entry that was archived by time, as there is no room for the reason.
	Faded = "faded"
)

// Column is a column of the Markdown export, and the field that it is read back into.
type Column struct {
	Field   string
	Heading lang.Text
	value   func(c *call.Context, e *entry.Entry) string
}

// Columns lists them in order.
var Columns = append(wordedColumns(), []Column{
	{"weight", lang.T("Weight", "权重"), func(_ *call.Context, e *entry.Entry) string { return report.Weight(e.Weight) }},
	{"status", lang.T("Status", "状态"), func(_ *call.Context, e *entry.Entry) string { return showStatus(e) }},
	{"pinned", lang.T("Pinned", "固定"), func(_ *call.Context, e *entry.Entry) string { return showPin(e) }},
	{"createdAt", lang.T("Created", "创建"), func(c *call.Context, e *entry.Entry) string { return showTime(c, e.CreatedAt) }},
	{"dueAt", lang.T("Due", "约在"), showDue},
	{"validTo", lang.T("Held until", "有效至"), func(c *call.Context, e *entry.Entry) string { return showTime(c, e.ValidTo) }},
	{"resolveNote", lang.T("Closing note", "结案说明"), func(_ *call.Context, e *entry.Entry) string { return e.ResolveNote }},
	{"supersededBy", lang.T("Replaced by", "取代者"), func(_ *call.Context, e *entry.Entry) string { return e.SupersededBy }},
	{"project", lang.T("Project", "项目"), func(_ *call.Context, e *entry.Entry) string { return e.Project }},
	{"id", lang.T("Id", "id"), func(_ *call.Context, e *entry.Entry) string { return e.ID }},
}...)

func wordedColumns() (columns []Column) {
	for _, f := range entry.Fields {
		columns = append(columns, Column{f.Name, f.Label, func(_ *call.Context, e *entry.Entry) string { return f.Joined(e, "\n") }})
	}
	return columns
}

func showStatus(e *entry.Entry) string {
	if e.Shelved().Faded() {
		return Faded
	}
	return string(e.ShownStatus())
}

func showPin(e *entry.Entry) string {
	if e.Pinned {
		return PinMark
	}
	return ""
}

func showTime(c *call.Context, t codec.Time) string {
	if t == 0 {
		return ""
	}
	return render.Minute(c, t)
}

func showDue(c *call.Context, e *entry.Entry) string {
	if e.Due.At == 0 || e.Due.Repeat != nil {
		return e.Due.When
	}
	return showTime(c, e.Due.At)
}

// escapeCell keeps someone's words from becoming markup, HTML, a link, a formula or another cell.
var escapeCell = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "|", `\|`, "&", `\&`, "~", `\~`, "$", `\$`,
	"://", `\://`, "www.", `www\.`, "@", `\@`, "\r\n", LineBreak, "\n", LineBreak, "\r", LineBreak,
).Replace

// writeMarkdown gives a table for each kind, with the columns that it has values for.
func writeMarkdown(c *call.Context, entries []*entry.Entry) []byte {
	var page bytes.Buffer
	fmt.Fprintf(&page, "<!-- %s -->\n\n# %s\n", Name, c.Say(lang.T("Memories, %s", "记忆 · %s"), render.Day(c, c.Now)))
	for _, kind := range entry.Kinds {
		ofKind := slices.DeleteFunc(slices.Clone(entries), func(e *entry.Entry) bool { return e.Kind.Known() != kind })
		if len(ofKind) == 0 {
			continue
		}
		used := slices.DeleteFunc(slices.Clone(Columns), func(col Column) bool {
			return !slices.ContainsFunc(ofKind, func(e *entry.Entry) bool { return col.value(c, e) != "" })
		})
		fmt.Fprintf(&page, "\n## %s\n\n", c.Say(lang.T("%[1]s (%[3]d)", "%[2]s（%[3]d）"), kind, entry.ChineseNames[kind], len(ofKind)))
		writeRow(&page, used, func(col Column) string { return c.Say(col.Heading) })
		writeRow(&page, used, func(Column) string { return "---" })
		for _, e := range ofKind {
			c.Pace(len(e.Text))
			writeRow(&page, used, func(col Column) string { return render.Printable(escapeCell(col.value(c, e))) })
		}
	}
	return page.Bytes()
}

func writeRow(page *bytes.Buffer, used []Column, cell func(Column) string) {
	for _, col := range used {
		page.WriteString("| " + cell(col) + " ")
	}
	page.WriteString("|\n")
}
