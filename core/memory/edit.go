package memory

import (
	"cmp"
	"reflect"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// editor checks the fields, and gives the edit that sets them.
func (f Fields) editor(c *call.Context) (func(*entry.Entry), error) {
	if reflect.ValueOf(f).IsZero() {
		return nil, fault.New(fault.InvalidInput, lang.T(
			`fields is missing: give the new values, such as {"text": "…"}.`, `缺少 fields：请给出新值，例如 {"text": "…"}。`))
	}
	set, err := f.setter(c)
	return func(e *entry.Entry) {
		rev := e.Rev()
		if f.Text != nil && strings.TrimSpace(*f.Text) != e.Text {
			e.Text, e.Summary = *f.Text, ""
		}
		set(e)
		if e.Rev() != rev {
			e.UpdatedAt, e.LastUsedAt = c.Now, max(e.LastUsedAt, c.Now)
		}
	}, err
}

// edit is an action of the memory tool that changes one entry.
type edit struct {
	// done is the action in the outcome, and heading its wording.
	done    string
	heading lang.Text
	plan    planner
}

var edits = map[Action]edit{
	Update: {Updated, lang.T("Updated (%s):", "已更新（%s）："), planUpdate},
	Expire: {"expired", lang.T(
		"Marked as no longer current (%s):",
		"已标记为过时（%s）："), always(func(c *call.Context, e *entry.Entry) { e.Expire(c.Now) })},
	Supersede: {"superseded", lang.T("Superseded (%s):", "已取代（%s）："), planSupersede},
	Archive:   {"archived", lang.T("Archived (%s):", "已归档（%s）："), planArchive},
	Restore:   {"restored", lang.T("Restored (%s):", "已恢复（%s）："), always(func(c *call.Context, e *entry.Entry) { e.Restore(c.Now) })},
	Renew:     {"renewed", lang.T("Renewed (%s):", "已继续保留（%s）："), ifLive(func(c *call.Context, e *entry.Entry) { e.Renew(c.Now) })},
	Pin:       {"pinned", lang.T("Pinned (%s):", "已固定（%s）："), ifLive(func(c *call.Context, e *entry.Entry) { e.SetPinned(c.Now, true) })},
	Unpin: {"unpinned", lang.T(
		"Unpinned (%s):",
		"已取消固定（%s）："), always(func(c *call.Context, e *entry.Entry) { e.SetPinned(c.Now, false) })},
}

func (b *Bank) applyEdit(c *call.Context, in ActionInput, vector []float32) (Outcome, error) {
	target, err := b.ByID(c, in.ID)
	if err != nil {
		return Outcome{}, err
	}
	action := edits[in.Action]
	apply, err := action.plan(b, c, target, in)
	if err != nil {
		return Outcome{}, err
	}
	edited, changed, err := b.Change(c, target, string(in.Action), apply)
	if err != nil {
		return Outcome{}, err
	}
	outcome := b.outcome(c, action.done, edited, action.heading)
	if !changed && in.Action == Update {
		outcome = b.outcome(c, Unchanged, edited, lang.T("It was so already (%s):", "本来就是这样（%s）："))
	}
	if edited.Due != target.Due {
		outcome.warnOfDue(c, edited.Due)
	}
	if edited.Text != target.Text && edited.IsActive() {
		outcome.Similar = b.neighbours(c, edited, vector)
		outcome.add(b.describeNeighbours(c, outcome.Similar))
	}
	return outcome, b.MakeRoom(c, edited.ID)
}

type planner = func(*Bank, *call.Context, *entry.Entry, ActionInput) (func(*entry.Entry), error)

func always(apply func(*call.Context, *entry.Entry)) planner {
	return func(_ *Bank, c *call.Context, _ *entry.Entry, _ ActionInput) (func(*entry.Entry), error) {
		return func(e *entry.Entry) { apply(c, e) }, nil
	}
}

func ifLive(apply func(*call.Context, *entry.Entry)) planner {
	return func(b *Bank, c *call.Context, target *entry.Entry, in ActionInput) (func(*entry.Entry), error) {
		if !target.Live() {
			return nil, notLive(target)
		}
		return always(apply)(b, c, target, in)
	}
}

func planUpdate(b *Bank, c *call.Context, target *entry.Entry, in ActionInput) (func(*entry.Entry), error) {
	if target.Status == entry.Superseded && b.Item(c, target).Secret == "" {
		return nil, fault.New(fault.Stale, lang.T(
			"Not saved: this memory has been replaced. Change the one that replaced it, or restore this one first:\n%s",
			"未保存：这条记忆已被取代。请修改取代它的那一条，或先恢复这一条：\n%s"), b.withSuccessor(c, target))
	}
	return in.newFields().editor(c)
}

func planArchive(_ *Bank, c *call.Context, _ *entry.Entry, in ActionInput) (func(*entry.Entry), error) {
	reason := strings.TrimSpace(in.Note)
	if reason == "" || reason == entry.Decay || reason == entry.Capacity {
		reason = entry.Manual
	}
	return func(e *entry.Entry) { archive(c, e, reason) }, nil
}

// archive leaves alone an entry that was already archived on purpose.
func archive(c *call.Context, e *entry.Entry, reason string) {
	if e.Status != entry.Archived || e.Faded() || e.ArchiveReason == entry.Conflict {
		e.Archive(c.Now, reason)
	}
}

func planSupersede(b *Bank, c *call.Context, target *entry.Entry, in ActionInput) (func(*entry.Entry), error) {
	successorID := target.SupersededBy
	if in.By != "" {
		successor, err := b.ByID(c, in.By)
		switch {
		case err != nil:
			return nil, err
		case successor == target:
			return nil, fault.New(fault.InvalidInput, lang.T("A memory cannot replace itself.", "一条记忆不能取代它自己。"))
		case successor.ConflictOf == target.ID:
			// The edit that lost a conflict is chosen after all.
			if successor, _, err = b.Change(c, successor, string(Supersede), func(e *entry.Entry) { e.Restore(c.Now) }); err != nil {
				return nil, err
			}
		case !successor.Live():
			return nil, notLive(successor)
		}
		if err := checkReplaces(successor, target); err != nil {
			return nil, err
		}
		if err := b.outlast(c, successor, target); err != nil {
			return nil, err
		}
		successorID = successor.ID
	}
	return func(e *entry.Entry) { e.Supersede(cmp.Or(e.SupersededAt, c.Now), successorID) }, nil
}

// outlast makes a stored correction last as long as what it corrects.
func (b *Bank) outlast(c *call.Context, correction, old *entry.Entry) error {
	if trial := *correction; !decay.Outlast(&trial, old, c.Settings) {
		return nil
	}
	_, _, err := b.Change(c, correction, string(Supersede), func(e *entry.Entry) { decay.Outlast(e, old, c.Settings) })
	return err
}
