package overview

import (
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
)

// Summary is what the page needs besides the status.
type Summary struct {
	// Projects has the key of each project that has an entry, or that a conversation on this computer has been in.
	Projects []string `json:"projects"`
	// Searchable counts the entries that want a vector.
	Searchable int `json:"searchable"`
	// PinnedDropped has the pinned and resident entries that some conversation has no room for.
	PinnedDropped []Brief `json:"pinnedDropped"`
}

// Summarise covers the entries that the caller sees.
func (v *View) Summarise(c *call.Context) (summary Summary) {
	keys := map[string]bool{}
	for key := range v.projects.known {
		keys[key] = true
	}
	for _, e := range v.bank.All() {
		if !e.VisibleTo(c) {
			continue
		}
		if e.Project != "" {
			keys[v.projects.keyOf(e.Project)] = true
		}
		if e.Searchable() {
			summary.Searchable++
		}
	}
	summary.Projects = slices.Sorted(maps.Keys(keys))
	summary.PinnedDropped = v.Briefs(c, v.injector.LeftOut(c))
	return summary
}
