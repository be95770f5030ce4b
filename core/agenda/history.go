package agenda

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/secret"
)

// change begins the record of what the caller is doing.
func change(c *call.Context, action Action) entry.Change {
	return entry.Change{Write: "a" + c.RandomID(randomIDChars), At: c.Now, By: c.Actor, Conversation: c.Conversation, Action: string(action)}
}

// add stores a new item, with the change that made it.
func (b *Book) add(c *call.Context, it *Item, made entry.Change) error {
	made.New = true
	it.History = []entry.Change{made}
	return b.insert(c, it)
}

// edit stores an edited copy, with what it takes to undo that. One that differs in nothing is not written.
func (b *Book) edit(c *call.Context, before, after *Item, made entry.Change) error {
	was, wasErr := before.fields(c)
	is, isErr := after.fields(c)
	if err := cmp.Or(wasErr, isErr); err != nil {
		return err
	}
	for name, value := range is {
		if old, had := was[name]; !had {
			was[name] = jsontext.Value("null")
		} else if bytes.Equal(old, value) {
			delete(was, name)
		}
	}
	if len(was) == 0 && made.Undoes == "" {
		return nil
	}
	maps.DeleteFunc(was, func(_ string, value jsontext.Value) bool {
		_, found := secret.Find(string(value))
		return found
	})
	made.Before = was
	after.History = entry.Shortened(append(slices.Clip(before.History), made))
	return b.replace(c, before, after)
}

// fields gives those that history follows.
func (it *Item) fields(c *call.Context) (fields map[string]jsontext.Value, err error) {
	followed := it.Content()
	followed.History, followed.Stamp, followed.UpdatedAt = nil, "", 0
	encoded, err := c.Codec.Write(&followed)
	if err != nil {
		return nil, err
	}
	return fields, json.Unmarshal(encoded, &fields)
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
	fields, err := it.fields(c)
	if err != nil {
		return err
	}
	maps.Copy(fields, made.Before)
	maps.DeleteFunc(fields, func(_ string, value jsontext.Value) bool { return value.Kind() == 'n' })
	encoded, err := c.Codec.Write(fields)
	if err != nil {
		return err
	}
	reverted, err := codec.ReadTyped[Item](c.Codec, encoded)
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
