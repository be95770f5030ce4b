package memory

import (
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
)

// useGrain is how often being sent counts. Finer times would only make the file change more.
const useGrain = codec.Day

// Answered notes that an entry was the answer to a person's message. A turn never writes, so the use is stored by
// RecordUse, with the next write or when the store is closed.
func (b *Bank) Answered(c *call.Context, e *entry.Entry) {
	if c.Now-e.LastUsedAt >= useGrain && e.Searchable() {
		b.answered[e.ID] = c.Now
	}
}

// HasUseToRecord says whether RecordUse would change anything.
func (b *Bank) HasUseToRecord() bool {
	// A use is kept until it is seen in its entry, as the write that carried it may have failed.
	maps.DeleteFunc(b.answered, func(id string, at codec.Time) bool {
		e := b.Get(id)
		return e == nil || e.LastUsedAt >= at
	})
	return len(b.answered) > 0
}

// RecordUse restarts the countdown of the entries that have answered a message.
func (b *Bank) RecordUse(c *call.Context) error {
	if !b.HasUseToRecord() {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(b.answered)) {
		if err := b.Note(c, b.Get(id), func(e *entry.Entry) { e.Use(b.answered[id]) }); err != nil {
			return err
		}
	}
	return nil
}
