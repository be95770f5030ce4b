package memory

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
)

// Unlink takes the ids of entries that are gone out of those that they superseded.
func (b *Bank) Unlink(c *call.Context, ids []string) error {
	gone := make(map[string]bool, len(ids))
	for _, id := range ids {
		gone[id] = true
	}
	for _, replaced := range b.All() {
		if gone[replaced.SupersededBy] {
			if err := b.Note(c, replaced, func(old *entry.Entry) { old.SupersededBy = "" }); err != nil {
				return err
			}
		}
	}
	return nil
}
