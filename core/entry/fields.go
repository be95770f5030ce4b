package entry

import (
	"strings"

	"dsh-mindkeep/core/lang"
)

// Limits, in UTF-16 code units. What is longer is refused, never cut.
const (
	MaxTextChars  = 20_000
	MaxTitleChars = 200
	MaxNoteChars  = 500
	MaxTagChars   = 64
	MaxTags       = 32
	MaxCueChars   = 200
	MaxCues       = 16
)

// Field is a part of an entry that a caller words: one text, or a list of them.
type Field struct {
	// Name is the one that it has in JSON.
	Name  string
	Label lang.Text
	// Help describes the field's flag on the command line, if it has one of the usual kind.
	Help               lang.Text
	MaxChars, MaxCount int
	// Either Text or List is set.
	Text func(*Entry) *string
	List func(*Entry) *[]string
}

// Fields is the one list of them. Checking, trimming, importing, the Markdown export, the glossary and the command
// line all read it.
var Fields = []Field{
	{
		Name: "title", Label: lang.T("Title", "标题"), Help: lang.T("a title, for a long note", "标题，用于长笔记"),
		MaxChars: MaxTitleChars, Text: func(e *Entry) *string { return &e.Title },
	},
	{Name: "text", Label: lang.T("Text", "内容"), MaxChars: MaxTextChars, Text: func(e *Entry) *string { return &e.Text }},
	{Name: "summary", Label: lang.T("Summary", "摘要"), MaxChars: MaxNoteChars, Text: func(e *Entry) *string { return &e.Summary }},
	{
		Name: "tags", Label: lang.T("Tags", "标签"), Help: lang.T("`words` to find it by, with commas between", "便于找到它的`词`，用逗号分隔"),
		MaxChars: MaxTagChars, MaxCount: MaxTags, List: func(e *Entry) *[]string { return &e.Tags },
	},
	{
		Name: "cues", Label: lang.T("Cues", "线索"),
		Help:     lang.T("`situations` in which it matters, as you would word them, with commas between", "用得上它的`场合`，按你平时的说法写，用逗号分隔"),
		MaxChars: MaxCueChars, MaxCount: MaxCues, List: func(e *Entry) *[]string { return &e.Cues },
	},
}

// Joined gives the field's words in an entry, with a separator between those of a list.
func (f Field) Joined(e *Entry, separator string) string {
	if f.List != nil {
		return strings.Join(*f.List(e), separator)
	}
	return *f.Text(e)
}

// Trim takes away the space around an entry's words, and what is blank or repeated in its lists.
func (e *Entry) Trim() {
	for _, f := range Fields {
		if f.List != nil {
			*f.List(e) = MergeTags(*f.List(e))
		} else {
			*f.Text(e) = strings.TrimSpace(*f.Text(e))
		}
	}
}
