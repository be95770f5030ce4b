package memory

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

const maxConversations = 200

// sightings holds, for the latest conversations, the Rev of each entry as the model last saw it.
type sightings struct {
	revs  map[string]map[string]string
	order []string
}

func isModelsConversation(c *call.Context) bool {
	return c.Actor != call.Person && c.Conversation != ""
}

// Saw notes the version of an entry that the caller's model has.
func (b *Bank) Saw(c *call.Context, id, rev string) {
	if !isModelsConversation(c) {
		return
	}
	s := &b.sightings
	if s.revs[c.Conversation] == nil {
		if len(s.order) == maxConversations {
			delete(s.revs, s.order[0])
			s.order = s.order[1:]
		}
		s.revs[c.Conversation], s.order = map[string]string{}, append(s.order, c.Conversation)
	}
	s.revs[c.Conversation][id] = rev
}

// Told notes that the caller's model now has the entries whose lines are in a text.
func (b *Bank) Told(c *call.Context, told string) {
	if !isModelsConversation(c) {
		return
	}
	for line := range strings.Lines(told) {
		if id, isEntry := render.IDOf(line); isEntry {
			if slot, found := b.Slot(id); found {
				b.Saw(c, b.At(slot).ID, b.Rev(slot))
			}
		}
	}
}

// quoted notes that the caller's model has an entry's words, unless it is known which version it saw.
func (b *Bank) quoted(c *call.Context, e *entry.Entry) {
	if _, known := b.sightings.revs[c.Conversation][e.ID]; !known {
		b.Saw(c, e.ID, e.Rev())
	}
}

// checkSeen refuses a model's write to an entry that has changed since the model saw it, and shows it the entry.
func (b *Bank) checkSeen(c *call.Context, e *entry.Entry) error {
	if !isModelsConversation(c) || b.changedByThisWrite(c, e) {
		return nil
	}
	// With no record, the model may have read it before a restart, or through another process.
	if seen, known := b.sightings.revs[c.Conversation][e.ID]; seen == e.Rev() || !known && !lastRewordedByPerson(e) {
		return nil
	}
	current := b.withSuccessor(c, e)
	if item := b.Item(c, e); text.Len(item.Text) > render.LongChars {
		current += "\n" + render.Quote(text.Clip(item.Text, pageChars))
	}
	b.Told(c, current)
	return fault.New(fault.Stale, lang.T(
		"Not saved: this memory was changed after you last saw it. Go by what it says now, and repeat the call only if it is still right:\n%s",
		"未保存：这条记忆在你上次看到之后被改过。请以现在的内容为准，确实仍需改动时再调用一次：\n%s"), current)
}

func (b *Bank) withSuccessor(c *call.Context, e *entry.Entry) string {
	if successor := b.lookUp(c, e.SupersededBy); successor != nil {
		return b.Lines(c, []*entry.Entry{e, successor})
	}
	return b.Line(c, e)
}

func (b *Bank) changedByThisWrite(c *call.Context, e *entry.Entry) bool {
	return len(e.History) > 0 && e.History[len(e.History)-1].Write == b.WriteID(c)
}

func lastRewordedByPerson(e *entry.Entry) bool {
	for _, change := range slices.Backward(e.History) {
		if change.Before["text"] != nil || change.Before["title"] != nil || change.Before["dueAt"] != nil {
			return change.By == call.Person
		}
	}
	return false
}
