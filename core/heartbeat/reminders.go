package heartbeat

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
)

// maxRaised is how many reminders one message holds. The rest come in the next.
const maxRaised = 50

// Occasion names one coming due. A timer or promise that is given a new time has a new occasion.
type Occasion struct {
	ID string     `json:"id"`
	At codec.Time `json:"at"`
}

// Reminder is a timer or a promise that has yet to be raised.
type Reminder struct {
	Occasion
	Project string
	SetBy   call.Actor
	timer   bool
	// late marks a promise that was overdue when it was made. It is worth a mention, but not a wake.
	late bool
}

// Stores is where reminders come from.
type Stores struct {
	Book *agenda.Book
	Bank *memory.Bank
}

// Reminders gives those of all projects, earliest first. A damaged file has none, as raising them could not be recorded.
func (s Stores) Reminders(c *call.Context) (all []Reminder) {
	if c.Settings.Agenda && s.Book.Damage() == nil {
		for _, timer := range s.Book.Select((*agenda.Item).Armed) {
			all = append(all, Reminder{Occasion: Occasion{timer.ID, timer.At}, Project: timer.Project, SetBy: timer.SetBy, timer: true})
		}
	}
	if c.Settings.Memory && s.Bank.Damage() == nil {
		for _, e := range s.Bank.All() {
			if reminder, ok := ReminderOf(e, c.Now); ok {
				all = append(all, reminder)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Reminder) int { return cmp.Compare(a.At, b.At) })
	return all
}

// ReminderOf gives the reminder that an entry has still to get. One that was overdue when it was imported gets none.
func ReminderOf(e *entry.Entry, now codec.Time) (reminder Reminder, ok bool) {
	if e.NextReminder(&call.Context{Now: now, Zone: time.UTC, ZoneNamed: func(string) *time.Location { return time.UTC }}) == 0 {
		return Reminder{}, false
	}
	set := dueChange(e)
	reminder = Reminder{Occasion: Occasion{e.ID, e.Due.At}, Project: e.Project, SetBy: e.Due.SetBy, late: set.At >= e.Due.At}
	return reminder, set.By != call.Import || !reminder.late
}

// dueChange gives the change that set an entry's due date, or the zero Change if the history lacks it.
func dueChange(e *entry.Entry) entry.Change {
	for _, change := range slices.Backward(e.History) {
		if _, changed := change.Before["dueAt"]; changed || change.New {
			return change
		}
	}
	return entry.Change{}
}

// Notice is a message for the model, with the reminders that it raises.
type Notice struct {
	Text string `json:"text"`
	// Summary stands for the text in a transcript.
	Summary  string     `json:"summary"`
	Timers   []Occasion `json:"timers"`
	Promises []Occasion `json:"promises"`
	// Lines has a line for each reminder.
	Lines []string `json:"lines"`
}

// Due gives the reminders that have come due and that the caller sees. With none, its text is empty.
func (s Stores) Due(c *call.Context) Notice {
	var due []Reminder
	for _, reminder := range s.Reminders(c) {
		if c.OffRecord || reminder.At > c.Now || len(due) == maxRaised {
			break
		}
		if reminder.Project == "" || c.AllScopes || c.Project.Is(reminder.Project) {
			due = append(due, reminder)
		}
	}
	return s.notice(c, dueLead, due)
}

// Again words reminders whose turn failed. Their firing is on record already, so it raises none.
func (s Stores) Again(c *call.Context, raised []Occasion) Notice {
	notice := s.notice(c, againLead, s.Unchanged(raised))
	notice.Timers, notice.Promises = nil, nil
	return notice
}

// Unchanged gives the reminders that were raised, less those that have since been closed, deleted or moved.
func (s Stores) Unchanged(raised []Occasion) (all []Reminder) {
	for _, occasion := range raised {
		if timer := s.Book.Get(occasion.ID); timer != nil && timer.Status == agenda.Active && timer.At == occasion.At {
			all = append(all, Reminder{Occasion: occasion, Project: timer.Project, timer: true})
		} else if e := s.Bank.Get(occasion.ID); e != nil && e.IsActive() && e.Due.At == occasion.At {
			all = append(all, Reminder{Occasion: occasion, Project: e.Project})
		}
	}
	return all
}

func (s Stores) notice(c *call.Context, lead lang.Text, reminders []Reminder) (notice Notice) {
	var own, foreign []string
	for _, reminder := range reminders {
		var line string
		if reminder.timer {
			notice.Timers, line = append(notice.Timers, reminder.Occasion), agenda.TimerLine(c, s.Book.Get(reminder.ID))
		} else {
			notice.Promises, line = append(notice.Promises, reminder.Occasion), s.Bank.Line(c, s.Bank.Get(reminder.ID))
		}
		if reminder.timer && !c.AllScopes && !c.Project.Is(reminder.Project) {
			foreign = append(foreign, line)
		} else {
			own = append(own, line)
		}
	}
	if notice.Lines = slices.Concat(own, foreign); len(notice.Lines) > 0 {
		notice.Text, notice.Summary = remindingText(c, lead, own, foreign)
	}
	return notice
}

// MarkReminded records that a promise has been raised. One that is gone, or has a new time, is left alone.
func (s Stores) MarkReminded(c *call.Context, raised Occasion) error {
	promise := s.Bank.Get(raised.ID)
	if promise == nil || promise.Due.At != raised.At {
		return nil
	}
	return s.Bank.Note(c, promise, func(e *entry.Entry) { e.Remind(c.Now, c.Now) })
}

// Progress is a fingerprint of the goals and memories. Timers, searches and fading leave it as it is.
func (s Stores) Progress() string {
	var sum uint64
	for _, goal := range s.Book.Select(func(it *agenda.Item) bool { return it.Kind == agenda.Goal }) {
		sum += xxhash.Sum64String(goal.Stamp)
	}
	for _, e := range s.Bank.All() {
		sum += xxhash.Sum64String(e.Stamp)
	}
	return strconv.FormatUint(sum, 16)
}
