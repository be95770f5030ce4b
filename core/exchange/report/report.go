// Package report has the rows and lists that the reports of an import and of a diff share.
package report

import (
	"cmp"
	"strconv"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// MaxListed bounds each list in a report. Its counts are always exact.
const MaxListed = 100

// Tally counts things, and keeps the first of them.
type Tally[T any] struct {
	Count int
	First []T
}

// Add counts one more, and describes it only if it is among the first.
func (t *Tally[T]) Add(describe func() T) {
	if t.Count++; t.Count <= MaxListed {
		t.First = append(t.First, describe())
	}
}

// Section gives a heading and its lines, and says how many they leave out. It is empty if there are none.
func (t *Tally[T]) Section(c *call.Context, heading lang.Text, describe func(T, *call.Context) string) string {
	if t.Count == 0 {
		return ""
	}
	lines := []string{c.Say(heading)}
	for _, one := range t.First {
		lines = append(lines, describe(one, c))
	}
	if t.Count > len(t.First) {
		lines = append(lines, c.Say(lang.AndMore, t.Count-len(t.First)))
	}
	return render.Join("\n", lines...)
}

// Row stands for a memory, a goal or a timer.
type Row struct {
	ID    string `json:"id"`
	Kind  string `json:"kind"`
	Title string `json:"title,omitempty"`
	// Text is the opening of the text.
	Text   string       `json:"text"`
	Status string       `json:"status"`
	Scope  memory.Scope `json:"scope"`
	Pinned bool         `json:"pinned,omitzero"`
	DueAt  codec.Time   `json:"dueAt,omitzero"`
}

// OfEntry gives a memory's row.
func OfEntry(c *call.Context, e *entry.Entry) Row {
	return Row{
		ID: e.ID, Kind: string(e.Kind.Known()), Title: render.Excerpt(c, e.Title), Text: render.Excerpt(c, e.Text),
		Status: string(e.ShownStatus()), Scope: scopeOf(e.Project), Pinned: e.Pinned, DueAt: e.Due.At,
	}
}

// OfItem gives the row of a goal or a timer.
func OfItem(c *call.Context, item *agenda.Item) Row {
	return Row{
		ID: item.ID, Kind: string(item.Kind), Text: render.Excerpt(c, cmp.Or(item.Objective, item.Reason, item.When)),
		Status: string(item.Status), Scope: scopeOf(item.Project), DueAt: item.At,
	}
}

// Describe gives the row's line.
func (r Row) Describe(c *call.Context) string {
	kind, status := glossary.RecordKinds.AsTyped(r.Kind), glossary.RecordStatuses.AsTyped(r.Status)
	return "- " + render.Join(" · ", c.Say(kind), c.Say(status), render.Join(": ", r.Title, r.Text))
}

func scopeOf(project string) memory.Scope {
	if project == "" {
		return memory.Personal
	}
	return memory.Project
}

// Weight writes a weight with no needless digit.
func Weight(weight float64) string { return strconv.FormatFloat(weight, 'f', -1, 64) }

// Reason is why an entry was skipped.
type Reason = fault.Code

// The reasons that are not also the codes of errors.
const (
	Duplicate  Reason = "duplicate"
	Unreadable Reason = "unreadable"
	// Blank is a field with no value, a template's own words, or a sheet's total.
	Blank Reason = "blank"
	// Pointer is a line that only leads to another file.
	Pointer Reason = "pointer"
)

// Place is where an entry stands.
type Place struct {
	// File is its name within a folder.
	File string `json:"file,omitempty"`
	// Number counts from 1, which finds an entry in a file of one long line.
	Number int `json:"entry"`
	Line   int `json:"line"`
}

// Where names the place.
func (p Place) Where() lang.Text {
	switch {
	case p.File == "":
		return lang.T("line %d", "第 %d 行").With(p.Line)
	case p.Line == 0:
		return lang.Same(p.File)
	}
	return lang.T("%s, line %d", "%s 第 %d 行").With(p.File, p.Line)
}

// Skip is an entry of a file that was left out.
type Skip struct {
	Place
	Reason  Reason `json:"reason"`
	Message string `json:"message"`
	// Field is the one at fault, if the message names one.
	Field string `json:"field,omitempty"`
	Text  string `json:"text,omitempty"`
}

// Skip leaves out the entry at a place, for a flaw.
func (p Place) Skip(c *call.Context, flaw *fault.Error) Skip {
	switch flaw.Code {
	case fault.Secret, fault.TooLarge, Duplicate, Blank, Pointer:
		return Skip{Place: p, Reason: flaw.Code, Message: c.Say(flaw.Message), Field: flaw.Field}
	default:
		return Skip{Place: p, Reason: Unreadable, Message: c.Say(flaw.Message), Field: flaw.Field}
	}
}

// Describe gives the skip's line.
func (s Skip) Describe(c *call.Context) string {
	if s.File != "" {
		return c.Say(lang.T("- %s: %s", "- %s：%s"), s.Where(), s.Message)
	}
	return c.Say(lang.T("- Line %d, entry %d: %s", "- 第 %d 行（第 %d 条）：%s"), s.Line, s.Number, s.Message)
}
