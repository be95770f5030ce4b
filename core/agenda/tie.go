package agenda

import (
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// tie ties a goal to the memory with an id, if one is given.
func (k Calendar) tie(c *call.Context, goal *Item, id string) error {
	if strings.TrimSpace(id) == "" {
		return nil
	}
	promise, err := k.Bank.ByID(c, id)
	if err != nil {
		return err
	}
	if !promise.Open(c.Now) {
		return fault.New(fault.Refused, lang.T("The memory %s is not open, so no goal can keep it.", "记忆 %s 已不再生效，不能关联到目标。"), promise.ID)
	}
	goal.Promise = promise.ID
	return nil
}

// tiedTo gives the memory that a goal is tied to or, if that was corrected, the one that took its place.
func (k Calendar) tiedTo(goal *Item) *entry.Entry {
	const maxCorrections = 100 // A file can be edited into a circle.
	e := k.Bank.Get(goal.Promise)
	for i := 0; e != nil && e.Status == entry.Superseded && i < maxCorrections; i++ {
		e = k.Bank.Get(e.SupersededBy)
	}
	return e
}

// promiseOf gives the memory that finishing a goal closes, if any.
func (k Calendar) promiseOf(goal *Item) *entry.Entry {
	if e := k.tiedTo(goal); e != nil && (e.IsActive() || e.Faded()) {
		return e
	}
	return nil
}

// FinishTied finishes the goals whose promise the running operation has closed, as part of the same write.
func (k Calendar) FinishTied(c *call.Context) error {
	writable := k.Book.Damage() == nil
	for _, goal := range k.Book.Select(func(it *Item) bool { return writable && it.isActiveGoal() && it.Promise != "" }) {
		e := k.tiedTo(goal)
		if e == nil || e.Status != entry.Resolved || e.ResolvedAt != c.Now {
			continue
		}
		done, made := *goal, change(c, Finish)
		done.Status, done.Note, done.FinishedAt, made.Write = Done, e.ResolveNote, c.Now, k.Bank.WriteID(c)
		if err := k.Book.edit(c, goal, &done, made); err != nil {
			return err
		}
	}
	return nil
}
