package memory

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// maxUndoneAtOnce keeps together the changes that depend on each other, such as a memory and those that it replaced.
const maxUndoneAtOnce = 50

// undo takes back one write, in every entry that it touched. Undoing again goes further back.
func (b *Bank) undo(c *call.Context, in ActionInput) (ActionResult, error) {
	if c.Actor != call.Person && in.ID == "" && in.Write == "" {
		// The latest write may be another conversation's.
		return ActionResult{}, fault.New(fault.InvalidInput, lang.T(
			"Give the id of the memory whose last change to undo. A deletion cannot be undone.",
			"请给出 id，指明要撤销哪条记忆的上一次改动。删除无法撤销。"))
	}
	writes, err := b.WritesTo(c, in.ID)
	if err != nil {
		return ActionResult{}, err
	}
	named := b.lookUp(c, in.ID)
	at := slices.IndexFunc(writes, func(w *Write) bool {
		return !w.Undone && (named == nil || !undoneWrites(named)[w.Write]) && (w.Write == in.Write || in.Write == "" && w.Action != string(Undo))
	})
	if at < 0 {
		return ActionResult{}, fault.New(fault.NotFound, lang.T(
			"There is no such change to undo. An entry keeps its last %d, and a deletion cannot be undone.",
			"没有可撤销的改动。每条记忆保留最近 %d 次改动，删除则无法撤销。"), entry.MaxHistory)
	}
	w := writes[at]
	if c.Actor == call.Heartbeat && (w.By == call.Person || w.By == call.Import) {
		return ActionResult{}, fault.New(fault.Refused, lang.T(
			"The user made that change, so undoing it needs a turn that they started.",
			"这是用户本人做的改动，只能在用户发起的对话轮次里撤销。"))
	}
	if w.By == call.Import && named != nil {
		w.IDs = []string{named.ID}
	}
	// The file still has what an import brought, so a person who names the import gets the store as it was.
	removes := w.By == call.Import && c.Actor == call.Person && in.ID == ""
	var kept []string
	removed := 0
	for _, id := range w.IDs {
		slot, found := b.Slot(id)
		if !found {
			continue
		}
		if len(w.IDs) > maxUndoneAtOnce {
			c.PaceChange(len(b.At(slot).Text))
		}
		if removes && isAsImported(b.At(slot), w.Write) {
			removed, err = removed+1, b.Delete(c, slot)
		} else if !undoneWrites(b.At(slot))[w.Write] {
			kept, err = append(kept, id), b.revert(c, b.At(slot), w.Write)
		}
		if err != nil {
			return ActionResult{}, err
		}
	}
	w.Undone = true
	reply := Reply{Message: b.describeUndone(c, kept, removed)}
	return ActionResult{Action: "undone", Writes: []Write{w.withFields(c)}, Reply: reply}, b.MakeRoom(c, "")
}

func isAsImported(e *entry.Entry, write string) bool {
	return e.History[len(e.History)-1].Write == write && e.History[len(e.History)-1].New
}

func (b *Bank) describeUndone(c *call.Context, kept []string, removed int) (message string) {
	if removed > 0 {
		message = c.Say(lang.T("Undone. Imported memories taken out again: %d.", "已撤销，导入的 %d 条记忆已移除。"), removed)
	}
	if len(kept) == 0 {
		return message
	}
	return render.Join("\n", message, c.Say(lang.T("Undone. As it is now:", "已撤销，现在是：")), b.someLines(c, kept))
}

func (b *Bank) revert(c *call.Context, e *entry.Entry, write string) error {
	if err := b.checkSeen(c, e); err != nil {
		return err
	}
	at := slices.IndexFunc(e.History, func(change entry.Change) bool { return change.Write == write })
	if changedSince(e, at) {
		return fault.New(fault.Stale, lang.T(
			"The memory %s was changed again afterwards. Undo that first.",
			"记忆 %s 之后又被改过，请先撤销后面的改动。"), e.ID)
	}
	reverted, err := e.Reverted(c, e.History[at])
	if err != nil {
		return err
	}
	if e.History[at].New {
		// Only a delete erases.
		reverted.Archive(c.Now, entry.Undone)
	}
	if reverted.Due.At != e.Due.At && reverted.Due.At > c.Now {
		reverted.RemindedAt, reverted.RemindedBefore = 0, entry.Earlier{}
	}
	if _, err := reverted.RecordChange(c, e, entry.Change{Write: b.WriteID(c), Action: string(Undo), Undoes: write}); err != nil {
		return err
	}
	return b.Put(c, reverted)
}

// changedSince reports whether a change that still stands has since altered a field that the one at an index did.
func changedSince(e *entry.Entry, at int) bool {
	undone := undoneWrites(e)
	for _, later := range e.History[at+1:] {
		if undone[later.Write] || later.Undoes != "" {
			continue
		}
		for _, name := range later.Fields() {
			if _, same := e.History[at].Before[name]; same && name != "updatedAt" {
				return true
			}
		}
	}
	return false
}
