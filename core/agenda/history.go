package agenda

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
)

// change begins the record of what the caller is doing.
func change(c *call.Context, action Action) entry.Change {
	return entry.Change{Write: "a" + c.RandomID(randomIDChars), At: c.Now, By: c.Actor, Conversation: c.Conversation, Action: string(action)}
}

// add checks and stores an item that the caller has just made, with the change that made it.
func (b *Book) add(c *call.Context, it *Item, made entry.Change) error {
	it.ID, it.Status, it.Project = b.newID(c, it.Kind), Active, c.Project.Key
	if c.Project.Plain {
		it.Project = ""
	}
	made.New = true
	it.CreatedAt, it.UpdatedAt, it.History = c.Now, c.Now, []entry.Change{made}
	if err := it.Check(nil); err != nil {
		return err
	}
	return b.Put(c, it)
}

// edit checks and stores an edited copy, with what it takes to undo that. One that differs in nothing is not written.
func (b *Book) edit(c *call.Context, before, after *Item, made entry.Change) error {
	differs, err := made.Compare(c, before.followed(), after.followed())
	if err != nil || !differs && made.Undoes == "" {
		return err
	}
	if err := after.Check(before); err != nil {
		return err
	}
	after.UpdatedAt, after.History = c.Now, entry.Shortened(append(slices.Clip(before.History), made))
	return b.Put(c, after)
}

// followed gives a copy with only the fields that history follows.
func (it *Item) followed() *Item {
	followed := it.Content()
	followed.History, followed.Stamp, followed.UpdatedAt = nil, "", 0
	return &followed
}

// lastChange gives the latest change that has not been undone and is no undo itself.
func (it *Item) lastChange() (entry.Change, bool) {
	undone := map[string]bool{}
	for _, made := range slices.Backward(it.History) {
		if undone[made.Undoes] = true; made.Undoes == "" && !undone[made.Write] {
			return made, true
		}
	}
	return entry.Change{}, false
}

func (b *Book) putBack(c *call.Context, it *Item, made entry.Change) error {
	reverted, err := entry.PutBack(c, it.followed(), made)
	if err != nil {
		return err
	}
	reverted.ID, reverted.UpdatedAt = it.ID, it.UpdatedAt
	reverted.TakeUse(it)
	undoing := change(c, Undo)
	undoing.Undoes = made.Write
	return b.edit(c, it, reverted, undoing)
}

// MarkImported has an item record the import that brings it, so that undoing the import removes it.
func (it *Item) MarkImported(c *call.Context, write string) {
	it.History = []entry.Change{{Write: write, At: c.Now, By: call.Import, Action: "import", New: true}}
}
