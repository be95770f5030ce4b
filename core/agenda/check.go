package agenda

import (
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Limits. What is larger is refused, never cut.
const (
	MaxTitleChars = 500
	MaxNoteChars  = 2000
	maxSteps      = 100
	maxMissing    = 20
)

func (it *Item) words() (all []entry.Words) {
	add := func(name string, limit int, values ...string) {
		for _, value := range values {
			all = append(all, entry.Words{Name: name, Value: value, Limit: limit})
		}
	}
	add("objective", MaxTitleChars, it.Objective)
	add("note", MaxNoteChars, it.Note)
	add("at", MaxTitleChars, it.When)
	add("reason", MaxNoteChars, it.Reason)
	for _, step := range it.Steps {
		add("title", MaxTitleChars, step.Title)
		add("evidence", MaxNoteChars, step.Evidence)
		add("dueAt", MaxTitleChars, step.DueAt)
		add("reason", MaxNoteChars, step.Note)
		add("missing", MaxTitleChars, step.Missing...)
	}
	return all
}

// Check refuses an item that is oversized or holds a secret. What before already had is let through, so that
// an item typed into the file can still be closed; before may be nil.
func (it *Item) Check(before *Item) error {
	if before == nil {
		before = &Item{}
	}
	if len(it.Steps) > max(maxSteps, len(before.Steps)) {
		return tooMany("steps", len(it.Steps), maxSteps)
	}
	return entry.CheckNewWords(it.words(), before.words())
}

func tooMany(name string, count, limit int) error {
	return fault.New(fault.TooLarge, lang.T("%s would have %d items, and the limit is %d.", "%s 将有 %d 项，上限是 %d 项。"), name, count, limit)
}

func blank(name string) error {
	return fault.New(fault.InvalidInput, lang.T("%s is empty: this action needs it.", "%s 为空：这个操作需要它。"), name)
}
