// Package overview works out what a person is shown of a store, so that the Memory page and the command line
// compute nothing themselves.
package overview

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/text"
)

// View reads one bank. It keeps the list's order and search texts, so a keystroke costs one scan.
type View struct {
	bank     *memory.Bank
	injector *inject.Injector
	projects projects
	revision int
	rows     []*row
	// entries are those of the rows, so that the whole list costs no scan.
	entries []*entry.Entry
}

type row struct {
	*entry.Entry
	slot   int
	status entry.Status
	// folded is what a search looks in. It is made by the first search that needs it.
	folded string
}

// New makes the View of a bank.
func New(bank *memory.Bank) *View { return &View{bank: bank, injector: inject.New(bank)} }

// where gives the entries that the caller sees and that pass a test: by status, then the last updated first.
func (v *View) where(c *call.Context, passes func(*row) bool) (found []*entry.Entry) {
	for _, r := range v.ordered() {
		if r.VisibleTo(c) && passes(r) {
			found = append(found, r.Entry)
		}
	}
	return found
}

func (v *View) ordered() []*row {
	if v.rows != nil && v.revision == v.bank.Revision() {
		return v.rows
	}
	// Entries are never changed in place, so a row holds for as long as its entry is stored.
	known := make(map[*entry.Entry]*row, len(v.rows))
	for _, r := range v.rows {
		known[r.Entry] = r
	}
	byStatus := map[entry.Status][]*row{}
	for slot, e := range v.bank.All() {
		r := known[e]
		if r == nil {
			r = &row{Entry: e, status: e.ShownStatus()}
		}
		r.slot = slot
		byStatus[r.status] = append(byStatus[r.status], r)
	}
	v.rows, v.revision = make([]*row, 0, v.bank.Len()), v.bank.Revision()
	for _, status := range entry.Statuses {
		rows := byStatus[status]
		slices.SortFunc(rows, func(x, y *row) int { return cmp.Or(cmp.Compare(y.UpdatedAt, x.UpdatedAt), y.slot-x.slot) })
		v.rows = append(v.rows, rows...)
	}
	v.entries = make([]*entry.Entry, len(v.rows))
	for i, r := range v.rows {
		v.entries[i] = r.Entry
	}
	return v.rows
}

// mentions reports whether each of some folded words is in the title, text, cues or tags, or is the id.
func (r *row) mentions(c *call.Context, words []string) bool {
	for _, word := range words {
		if r.folded == "" {
			c.Pace(len(r.Text))
			r.folded = text.Fold(strings.Join(slices.Concat([]string{r.Title, r.Text}, r.Cues, r.Tags), "\n"))
		}
		if !strings.Contains(r.folded, word) && !strings.EqualFold(r.ID, word) && !r.isTagged(word) {
			return false
		}
	}
	return true
}

// isTagged reports whether a word is # and a tag, or the first word of one.
func (r *row) isTagged(word string) bool {
	name, isTag := strings.CutPrefix(word, "#")
	return isTag && strings.Contains(r.folded, name) &&
		slices.ContainsFunc(r.Tags, func(tag string) bool { return strings.HasPrefix(text.Fold(tag)+" ", name+" ") })
}
