package memory

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// maxShownPerWrite keeps an import from filling a reply.
const maxShownPerWrite = 5

// Write is what one operation did, as far as the entries' histories still tell.
type Write struct {
	Write        string     `json:"write"`
	At           codec.Time `json:"at"`
	By           call.Actor `json:"by"`
	Conversation string     `json:"conversation,omitempty"`
	Action       string     `json:"action"`
	// Fields names what changed. It is empty for entries that were only made.
	Fields  []string `json:"fields"`
	IDs     []string `json:"ids"`
	Undone  bool     `json:"undone,omitzero"`
	changes []*entry.Change
}

// Undoable reports whether a bare undo may take the write back: it is not undone yet, and is no undo itself.
func (w Write) Undoable() bool { return !w.Undone && w.Action != string(Undo) }

// writes gathers the wanted writes from the histories of the entries that the caller sees, the latest first.
func (b *Bank) writes(c *call.Context, wanted func(entry.Change) bool) []*Write {
	byID := map[string]*Write{}
	for _, e := range b.All() {
		if !e.VisibleTo(c) || e.ConflictOf != "" || !slices.ContainsFunc(e.History, wanted) {
			continue
		}
		undone := undoneWrites(e)
		for i, change := range e.History {
			if !wanted(change) {
				continue
			}
			w := byID[change.Write]
			if w == nil {
				w = &Write{Write: change.Write, At: change.At, By: change.By, Conversation: change.Conversation, Action: change.Action}
				byID[change.Write] = w
			}
			w.include(e, &e.History[i], undone[change.Write])
		}
	}
	return slices.SortedFunc(maps.Values(byID), func(x, y *Write) int {
		// Within one instant, a writer's count tells the order.
		return cmp.Or(cmp.Compare(y.At, x.At), len(y.Write)-len(x.Write), strings.Compare(y.Write, x.Write))
	})
}

func (w *Write) include(e *entry.Entry, change *entry.Change, undone bool) {
	w.IDs, w.Undone = append(w.IDs, e.ID), undone && (w.Undone || len(w.IDs) == 0)
	if change.New {
		w.Action = change.Action
	}
	w.changes = append(w.changes, change)
}

// withFields fills in Fields, which costs too much to do for the writes that are not shown.
func (w *Write) withFields(c *call.Context) Write {
	named := map[string]bool{}
	for _, change := range w.changes {
		c.Pace(0)
		for _, name := range change.Fields() {
			named[name] = true
		}
	}
	w.Fields, w.changes = slices.Sorted(maps.Keys(named)), nil
	return *w
}

// undoneWrites gives the writes in an entry's history that stand undone. An undo that was itself undone does not count.
func undoneWrites(e *entry.Entry) (undone map[string]bool) {
	for _, change := range slices.Backward(e.History) {
		if change.Undoes != "" && !undone[change.Write] {
			if undone == nil {
				undone = map[string]bool{}
			}
			undone[change.Undoes] = true
		}
	}
	return undone
}

// WritesTo gives the writes that touched the entry with an id, or all if it is empty, without their Fields.
func (b *Bank) WritesTo(c *call.Context, id string) ([]*Write, error) {
	if id == "" {
		return b.writes(c, func(entry.Change) bool { return true }), nil
	}
	e, err := b.ByID(c, id)
	if err != nil {
		return nil, err
	}
	writes := b.writes(c, func(change entry.Change) bool {
		return slices.ContainsFunc(e.History, func(own entry.Change) bool { return own.Write == change.Write })
	})
	return slices.DeleteFunc(writes, func(w *Write) bool { return !slices.Contains(w.IDs, e.ID) }), nil
}

func (b *Bank) history(c *call.Context, in ActionInput) (ActionResult, error) {
	limit, limitErr := limitOf(c, in.Limit, defaultListLimit)
	writes, err := b.WritesTo(c, in.ID)
	if err := cmp.Or(limitErr, err); err != nil {
		return ActionResult{}, err
	}
	result := ActionResult{Action: string(History), Writes: []Write{}}
	var blocks []string
	for _, w := range writes[:min(len(writes), limit)] {
		result.Writes, blocks = append(result.Writes, w.withFields(c)), append(blocks, b.describeWrite(c, w))
	}
	result.Message = cmp.Or(strings.Join(blocks, "\n"), c.Say(lang.T("No changes are recorded.", "没有改动记录。")))
	return result, nil
}

func (b *Bank) describeWrite(c *call.Context, w *Write) string {
	heading := c.Say(lang.T("%s: %s by %s (write %s)", "%s：%[3]s 执行了 %[2]s（write %[4]s）"), render.Minute(c, w.At), w.Action, w.By, w.Write)
	if w.Undone {
		heading += c.Say(lang.T(", undone", "，已撤销"))
	}
	return render.Join("\n", render.Inline(heading), b.someLines(c, w.IDs))
}

func (b *Bank) someLines(c *call.Context, ids []string) (lines string) {
	for _, id := range ids[:min(len(ids), maxShownPerWrite)] {
		if e := b.Get(id); e != nil {
			lines = render.Join("\n", lines, b.Line(c, e))
		}
	}
	if len(ids) > maxShownPerWrite {
		lines += "\n" + c.Say(lang.AndMore, len(ids)-maxShownPerWrite)
	}
	return lines
}
