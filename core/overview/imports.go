package overview

import (
	"cmp"
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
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

// Imports gives the latest imports, as the entries' histories tell of them.
func (v *View) Imports(c *call.Context) []Import {
	byWrite := map[string]Import{}
	for _, e := range v.bank.All() {
		if !e.VisibleTo(c) || len(e.History) == 0 || e.ArchiveReason == entry.Undone {
			continue
		}
		if made := e.History[0]; made.New && made.By == call.Import {
			known, found := byWrite[made.Write]
			if !found {
				known = Import{Write: made.Write, At: made.At, First: briefOf(e).Text}
			}
			known.Count++
			byWrite[made.Write] = known
		}
	}
	latest := slices.SortedFunc(maps.Values(byWrite), func(x, y Import) int {
		return cmp.Or(cmp.Compare(y.At, x.At), cmp.Compare(y.Write, x.Write))
	})
	return latest[:min(len(latest), maxImports)]
}
