package agenda

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/when"
)

// Calendar is the timers and the memories that have a due time, taken together.
type Calendar struct {
	Book *Book
	Bank *memory.Bank
}

// Reminder is a timer, or a memory with a due time.
type Reminder struct {
	ID, Project string
	Due         entry.Due
	Delivered   entry.Delivered
	// One of these is set.
	Timer *Item
	Entry *entry.Entry
}

func ofTimer(timer *Item) Reminder {
	return Reminder{ID: timer.ID, Project: timer.Project, Due: *timer.due(), Delivered: timer.fired(), Timer: timer}
}

func ofEntry(e *entry.Entry) Reminder {
	return Reminder{ID: e.ID, Project: e.Project, Due: e.Due, Delivered: e.Reminded(), Entry: e}
}

// Reminders gives those of all projects that are not closed. A damaged file has none, as delivering them could not be recorded.
func (k Calendar) Reminders(c *call.Context) (all []Reminder) {
	if c.Settings.Agenda && k.Book.Damage() == nil {
		for _, timer := range k.Book.Select(func(it *Item) bool { return it.inForce(Timer) && it.At != 0 }) {
			all = append(all, ofTimer(timer))
		}
	}
	if c.Settings.Memory && k.Bank.Damage() == nil {
		for _, e := range k.Bank.All() {
			if e.Due.At != 0 && e.Open(c.Now) {
				all = append(all, ofEntry(e))
			}
		}
	}
	return all
}

// Reminder finds one of Reminders by its id.
func (k Calendar) Reminder(c *call.Context, id string) (Reminder, bool) {
	if timer := k.Book.Get(id); timer != nil && timer.inForce(Timer) && timer.At != 0 {
		return ofTimer(timer), true
	}
	if e := k.Bank.Get(id); e != nil && e.Due.At != 0 && e.Open(c.Now) {
		return ofEntry(e), true
	}
	return Reminder{}, false
}

// Raised is Reminder for one that has rung. It also finds a memory that the model closed before the person saw it.
func (k Calendar) Raised(c *call.Context, id string) (Reminder, bool) {
	if e := k.Bank.Get(id); e != nil && e.Status == entry.Resolved && len(e.History) > 0 && e.History[len(e.History)-1].By == call.Heartbeat {
		return ofEntry(e), true
	}
	return k.Reminder(c, id)
}

// Pending gives the earliest time that has not been delivered, or 0.
func (r *Reminder) Pending(c *call.Context) codec.Time {
	if r.Entry != nil && r.Entry.OverdueWhenImported() {
		return 0
	}
	return r.Due.After(c, r.Delivered.AsOf(c.Now))
}

// Line shows the reminder to a model. Outside its project it is only its own words.
func (k Calendar) Line(c *call.Context, r Reminder) string {
	switch {
	case !r.AtHome(c):
		return render.Join("", "- ", shown(c, r.Words(), MaxNoteChars), c.Say(aside, r.ID))
	case r.Timer != nil:
		return view{c: c, clip: MaxNoteChars}.timerLine(r.Timer)
	}
	return k.Bank.Line(c, r.Entry)
}

// Asked reports whether a person wanted the reminder. The others are the agent's own.
func (r *Reminder) Asked() bool { return r.Due.SetBy != call.Heartbeat }

// KeepsQuiet reports whether the reminder waits for the quiet hours to end although a person asked for it.
func (r *Reminder) KeepsQuiet() bool { return keepsQuiet(&r.Due) }

// Nobody who says "every two hours" means the night.
func keepsQuiet(due *entry.Due) bool { return due.Repeat != nil && due.Repeat.Every == when.Minutely }

// AtHome reports whether the caller is where the reminder belongs. Elsewhere, only its own words are shown.
func (r *Reminder) AtHome(c *call.Context) bool {
	if r.Timer != nil {
		return r.Timer.VisibleTo(c)
	}
	return r.Entry.VisibleTo(c)
}

// Reaches reports whether the reminder may come up in the caller's conversation.
func (r *Reminder) Reaches(c *call.Context) bool { return r.Asked() || r.Project == "" || r.AtHome(c) }

func (r *Reminder) listedFor(c *call.Context) bool {
	return r.Timer != nil && r.Timer.listedFor(c) || r.AtHome(c)
}

// listedFor reports whether a timer is among what is coming up for the caller.
func (it *Item) listedFor(c *call.Context) bool {
	return it.VisibleTo(c) || it.Project == "" || it.withinReach(c) && !it.ProjectOnly
}

// Words gives what the reminder says, as it is stored.
func (r *Reminder) Words() string {
	if r.Timer != nil {
		return r.Timer.Reason
	}
	return cmp.Or(r.Entry.Summary, r.Entry.Text)
}

// Shown gives the words on one line, and no secret.
func (r *Reminder) Shown(c *call.Context) string { return shown(c, r.Words(), roomyClip) }

// Deliver records that all that was due by a time has reached someone.
func (k Calendar) Deliver(c *call.Context, r Reminder, through codec.Time) error {
	if r.Entry != nil {
		return k.Bank.Note(c, r.Entry, func(e *entry.Entry) { e.Remind(through, c.Now) })
	}
	fired := *r.Timer
	fired.setFired(r.Delivered.Again(through, c.Now))
	return k.Book.Put(c, &fired)
}

// Close ends a reminder that the person has dealt with. A series goes on.
func (k Calendar) Close(c *call.Context, r Reminder) error {
	switch {
	case r.Due.Repeat != nil || r.Entry != nil && r.Entry.Status == entry.Resolved:
		return nil
	case r.Timer != nil:
		done := *r.Timer
		done.Status, done.FinishedAt = Done, c.Now
		return k.Book.edit(c, r.Timer, &done, change(c, Finish))
	case !slices.Contains([]entry.Kind{entry.Promise, entry.Event, entry.Fact}, r.Entry.Kind.Known()):
		return nil // A preference or a skill outlasts its reminder.
	}
	_, _, err := k.Bank.Change(c, r.Entry, "resolve", func(e *entry.Entry) { e.Resolve(c.Now, "") })
	return cmp.Or(err, k.FinishTied(c))
}
