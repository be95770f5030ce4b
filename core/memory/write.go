package memory

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
)

const randomIDChars = 8

// NewID gives an id that no entry has.
func (b *Bank) NewID(c *call.Context) string {
	for {
		if id := "m" + c.RandomID(randomIDChars); b.Get(id) == nil {
			return id
		}
	}
}

// Add checks and stores a new entry, and records who made it. Action names the change in the entry's history.
func (b *Bank) Add(c *call.Context, e *entry.Entry, action string) error {
	if err := e.Check(nil); err != nil {
		return err
	}
	if _, err := e.RecordChange(c, nil, entry.Change{Write: b.WriteID(c), Action: action}); err != nil {
		return err
	}
	return b.Put(c, e)
}

// Change stores a copy of an entry with edit applied, after the same checks as Add.
// It reports whether anything but the record of use changed.
func (b *Bank) Change(c *call.Context, before *entry.Entry, action string, edit func(*entry.Entry)) (after *entry.Entry, changed bool, err error) {
	if err := b.checkSeen(c, before); err != nil {
		return nil, false, err
	}
	// Acting on a losing edit is its review, after which it is an entry of its own.
	edited := *before.Shelved()
	edit(&edited)
	if err := edited.Check(before); err != nil {
		return nil, false, err
	}
	if changed, err = edited.RecordChange(c, before, entry.Change{Write: b.WriteID(c), Action: action}); err != nil {
		return nil, false, err
	}
	if !changed && edited.LastUsedAt == before.LastUsedAt && edited.Hits == before.Hits {
		return before, false, nil
	}
	return &edited, changed, b.Put(c, &edited)
}

// Note stores a copy of an entry with edit applied, and leaves no history. It is for use, reminders, fading and first pins.
func (b *Bank) Note(c *call.Context, before *entry.Entry, edit func(*entry.Entry)) error {
	edited := *before
	edit(&edited)
	return b.Put(c, &edited)
}
