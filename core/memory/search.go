package memory

import (
	"slices"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/rank"
)

// Doc gives what ranking needs to know of an entry.
func Doc(e *entry.Entry, expired bool) rank.Doc {
	words := e.Text
	if e.Title != "" {
		words = e.Title + "\n" + words
	}
	return rank.Doc{
		Text: words, Tags: e.Tags, Cues: e.Cues,
		At: int64(e.CreatedAt), LastUsedAt: int64(e.LastUsedAt), WrittenAt: int64(e.WrittenAt()), Weight: e.Weight,
		Promise: e.Kind == entry.Promise && e.IsActive(), Expired: expired, Faded: e.Faded(), Former: isFormer(e),
		Due: e.Due.At != 0, Project: e.Project != "", Preference: e.Kind == entry.Pref,
	}
}

func isFormer(e *entry.Entry) bool { return e.Status == entry.Superseded && e.ConflictOf == "" }

// reindex tells the index what a slot holds, which may be nothing.
func (b *Bank) reindex(slot int, e *entry.Entry) {
	delete(b.indexedAsExpired, slot)
	if e == nil || !e.Searchable() && !isFormer(e) {
		b.Index.Remove(slot)
		return
	}
	if e.ValidTo != 0 {
		b.indexedAsExpired[slot] = false
	}
	b.Index.Put(slot, Doc(e, false))
}

// Search ranks the entries that the caller may see, and those of any named projects. None of them holds a secret.
func (b *Bank) Search(c *call.Context, q rank.Query, named ...string) []rank.Hit {
	return slices.DeleteFunc(b.Index.Search(b.Complete(c, q, named)), func(hit rank.Hit) bool {
		_, found := b.Secret(hit.Slot)
		return found
	})
}

// Complete adds to a query what the bank and the caller know.
func (b *Bank) Complete(c *call.Context, q rank.Query, named []string) rank.Query {
	for slot, indexed := range b.indexedAsExpired {
		if expired := b.At(slot).Expired(c.Now); expired != indexed {
			b.indexedAsExpired[slot] = expired
			b.Index.Put(slot, Doc(b.At(slot), expired))
		}
	}
	q.Now, q.Successor = c.LocalNow(), b.successor
	q.Sees = func(slot int) bool {
		e := b.At(slot)
		return e.VisibleTo(c) || slices.Contains(named, e.Project)
	}
	q.DueIn = func(slot int, from, to time.Time) bool { return b.At(slot).Due.Within(from, to) }
	return q
}

// successor follows the corrections of a slot's entry to the one that holds.
func (b *Bank) successor(slot int) (next int, found bool) {
	const longestChain = 16 // An edit of the file can make a circle.
	for range longestChain {
		if slot, found = b.Slot(b.At(slot).SupersededBy); !found || !isFormer(b.At(slot)) {
			return slot, found && b.At(slot).Searchable()
		}
	}
	return 0, false
}
