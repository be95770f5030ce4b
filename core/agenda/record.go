package agenda

import (
	"slices"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/store"
)

// These methods, with those beside Item, say how two computers' edits of an item are merged.

var layout = store.Layout{
	With: map[string]string{"note": "status", "finishedAt": "status", "repeat": "at", "when": "at"},
	// Two computers give different steps the same number.
	List: "steps", ListKey: "title",
}

// Layout makes each step a part of its own.
func (*Item) Layout() store.Layout { return layout }

// Compared leaves out when things were done, and which step is next, as that follows from the others.
func (it *Item) Compared() Item {
	compared := it.Content()
	compared.FinishedAt, compared.Steps = 0, slices.Clone(it.Steps)
	for i := range compared.Steps {
		step := &compared.Steps[i]
		if step.ID, step.DoneAt, step.BlockedAt = 0, 0, 0; step.Status == Doing {
			step.Status = Pending
		}
	}
	return compared
}

// Combine leaves one step under way.
func (it *Item) Combine(sources []*Item) {
	for _, source := range sources {
		it.UpdatedAt, it.History = max(it.UpdatedAt, source.UpdatedAt), entry.MergeHistories(it.History, source.History)
	}
	for i := range it.Steps {
		if it.Steps[i].Status == Doing {
			it.Steps[i].Status = Pending
		}
	}
	it.startCurrent()
}
