package memory

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
)

// Hidden gives the marks that hide passages of past conversations.
func (b *Bank) Hidden() []string { return b.Meta().Hidden }

// Hide adds to them.
func (b *Bank) Hide(c *call.Context, marks ...string) error {
	meta := b.Meta()
	meta.Hidden = append(meta.Hidden, marks...)
	return b.SetMeta(c, meta)
}

// TakeDeparted gives the entries that have left the bank since the last call.
func (b *Bank) TakeDeparted() (departed []*entry.Entry) {
	departed, b.departed = b.departed, nil
	return slices.DeleteFunc(departed, func(e *entry.Entry) bool { return b.Get(e.ID) != nil })
}
