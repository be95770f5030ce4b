package agenda

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// lastWrites gives each write that is the last change, not yet undone, of some item that the caller may name, the latest first.
func (b *Book) lastWrites(c *call.Context) []memory.Write {
	var writes []memory.Write
	places := map[string]int{}
	for _, it := range slices.Backward(b.Select(func(it *Item) bool { return it.withinReach(c) && it.ConflictOf == "" })) {
		made, ok := it.lastChange()
		if _, known := places[made.Write]; ok && !known {
			places[made.Write] = len(writes)
			writes = append(writes, memory.Write{
				Write: made.Write, At: made.At, By: made.By, Conversation: made.Conversation, Action: made.Action, Fields: made.Fields(),
			})
		}
		if ok {
			writes[places[made.Write]].IDs = append(writes[places[made.Write]].IDs, it.ID)
		}
	}
	slices.SortStableFunc(writes, func(x, y memory.Write) int { return cmp.Compare(y.At, x.At) })
	return writes
}

// undo takes back the last change of the item with an id, or of any. A model that names none gets its own conversation's.
func (k Calendar) undo(c *call.Context, id string) (Outcome, error) {
	writes := k.Book.lastWrites(c)
	at := slices.IndexFunc(writes, func(w memory.Write) bool {
		return slices.Contains(w.IDs, id) || id == "" && (c.Actor == call.Person || w.Conversation == c.Conversation)
	})
	if at < 0 {
		return Outcome{}, fault.New(fault.NotFound, lang.T("There is no change of a goal or timer to undo.", "没有可撤销的目标或定时器改动。"))
	}
	w := writes[at]
	if id != "" {
		w.IDs = []string{id}
	}
	if promise := k.tiedTo(k.Book.Get(w.IDs[0])); promise != nil && w.Action == string(Finish) &&
		slices.ContainsFunc(promise.History, func(made entry.Change) bool { return made.Write == w.Write }) && promise.Status == entry.Resolved {
		if _, err := k.Bank.Act(c, memory.ActionInput{Action: memory.Undo, Write: w.Write}, nil); err != nil {
			return Outcome{}, err
		}
	}
	said, err := k.Book.takeBack(c, w)
	return Outcome{k.Book.Get(w.IDs[0]), said}, err
}

func (b *Book) takeBack(c *call.Context, w memory.Write) (lang.Text, error) {
	if c.Actor == call.Heartbeat && w.By != call.Heartbeat {
		return lang.Text{}, fault.New(fault.Refused, lang.T(
			"The user asked for that change, so undoing it needs a turn that they started.",
			"这是用户要求的改动，只能在用户发起的对话轮次里撤销。"))
	}
	removed := 0
	for _, id := range w.IDs {
		slot, _ := b.Slot(id)
		made, _ := b.At(slot).lastChange()
		var err error
		if made.New {
			removed, err = removed+1, b.Delete(c, slot)
		} else {
			err = b.putBack(c, b.At(slot), made)
		}
		if err != nil {
			return lang.Text{}, err
		}
	}
	if removed > 0 {
		return lang.T("Undone. Goals and timers taken out again: %d.", "已撤销，%d 个目标或定时器已移除。").With(removed), nil
	}
	return lang.T("Undone on the agenda: %s of %s.", "已撤销 %[2]s 的 %[1]s。").With(quoted(w.Action), w.IDs[0]), nil
}

// Act is Bank.Act, with history and undo reaching goals and timers too: an import or a kept promise changes both in one write.
func (k Calendar) Act(c *call.Context, in memory.ActionInput, vector []float32) (memory.ActionResult, error) {
	if in.Action != memory.Undo && in.Action != memory.History || k.Book.Damage() != nil || c.Actor != call.Person && in.Action == memory.History {
		return k.Bank.Act(c, in, vector)
	}
	writes := k.Book.lastWrites(c)
	if in.Action == memory.History {
		return k.history(c, in, writes)
	}
	if k.Book.Get(in.ID) != nil {
		outcome, err := k.undo(c, in.ID)
		return memory.ActionResult{Action: "undone", ID: in.ID, Reply: memory.Reply{Message: c.Say(outcome.said)}}, err
	}
	if in.ID+in.Write == "" && c.Actor == call.Person && len(writes) > 0 {
		const all = 1 << 20
		listed, err := k.history(c, memory.ActionInput{Action: memory.History, Limit: new(all)}, writes)
		if err != nil {
			return listed, err
		}
		in.Write = listed.Writes[slices.IndexFunc(listed.Writes, memory.Write.Undoable)].Write
	}
	result, err := k.Bank.Act(c, in, vector)
	if err == nil {
		in.Write = result.Writes[0].Write
	}
	at := slices.IndexFunc(writes, func(w memory.Write) bool { return w.Write == in.Write })
	// Undoing one memory of an import leaves the rest of it.
	if at < 0 || err != nil && fault.Of(err).Code != fault.NotFound || in.ID != "" && writes[at].By == call.Import {
		return result, err
	}
	if err != nil {
		result = memory.ActionResult{Action: "undone", Writes: writes[at : at+1]}
	}
	said, err := k.Book.takeBack(c, writes[at])
	result.Message = render.Join("\n", result.Message, c.Say(said))
	return result, err
}

// history lists the agenda's last writes among those to memories.
func (k Calendar) history(c *call.Context, in memory.ActionInput, writes []memory.Write) (memory.ActionResult, error) {
	result, err := k.Bank.Act(c, in, nil)
	if err != nil || in.ID != "" {
		return result, err
	}
	listed := len(result.Writes)
	for _, w := range writes {
		if !slices.ContainsFunc(result.Writes[:listed], func(known memory.Write) bool { return known.Write == w.Write }) {
			result.Writes = append(result.Writes, w)
		}
	}
	slices.SortStableFunc(result.Writes, func(x, y memory.Write) int { return cmp.Compare(y.At, x.At) })
	result.Writes = result.Writes[:min(len(result.Writes), max(listed, *cmp.Or(in.Limit, new(timersInResult))))]
	return result, nil
}
