package memory

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/past"
)

// Hidden gives the marks that hide passages of past conversations.
func (b *Bank) Hidden() []string { return b.Meta().Hidden }

// Hide adds to them.
func (b *Bank) Hide(c *call.Context, marks ...string) error {
	meta := b.Meta()
	meta.Hidden = past.Union(meta.Hidden, marks)
	return b.SetMeta(c, meta)
}

// HideStruckOut adds the marks of the entries that were deleted by editing the file, unless another says the same.
func (b *Bank) HideStruckOut(c *call.Context) error {
	var marks []string
	for _, e := range b.TakeStruckOut() {
		if c.PaceChange(len(e.Text)); len(b.WithText(e.Text)) == 0 {
			// Whoever comes upon the edit did not ask for it, so their own exchange stays.
			marks = append(marks, past.MarksOf(&call.Context{Now: c.Now}, e)...)
		}
	}
	if len(marks) == 0 {
		return nil
	}
	return b.Hide(c, marks...)
}

// TakeDeparted gives the entries that have left the bank since the last call.
func (b *Bank) TakeDeparted() (departed []*entry.Entry) {
	departed, b.departed = b.departed, nil
	return slices.DeleteFunc(departed, func(e *entry.Entry) bool { return b.Get(e.ID) != nil })
}
