package overview

import (
	"cmp"
	"maps"
	"slices"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

const maxImports = 5

// Import is an import that can still be undone.
type Import struct {
	Write string     `json:"write"`
	At    codec.Time `json:"at"`
	Count int        `json:"count"`
	// First is the opening of the first thing that it brought.
	First string `json:"first"`
}

// Imports gives the latest imports, as the histories of the entries, goals and timers tell of them.
func (v *View) Imports(c *call.Context, book *agenda.Book) []Import {
	byWrite := map[string]Import{}
	count := func(history []entry.Change, words string) {
		// An export brings its own history, in which an earlier import may stand.
		for _, made := range slices.Backward(history) {
			if made.New {
				if made.By == call.Import {
					known := byWrite[made.Write]
					byWrite[made.Write] = Import{made.Write, made.At, known.Count + 1, cmp.Or(known.First, text.Clip(words, briefChars))}
				}
				return
			}
		}
	}
	for _, e := range v.bank.All() {
		if e.VisibleTo(c) && e.ArchiveReason != entry.Undone {
			count(e.History, cmp.Or(e.Title, e.Text))
		}
	}
	for _, item := range book.All() {
		count(item.History, cmp.Or(item.Objective, item.Reason))
	}
	latest := slices.SortedFunc(maps.Values(byWrite), func(x, y Import) int {
		return cmp.Or(cmp.Compare(y.At, x.At), cmp.Compare(y.Write, x.Write))
	})
	return latest[:min(len(latest), maxImports)]
}
