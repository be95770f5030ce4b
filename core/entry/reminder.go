package entry

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
)

// zone gives the one whose clocks a series keeps.
func (d *Due) zone(c *call.Context) *time.Location {
	if d.Repeat.Zone == "" || d.Repeat.Zone == c.Zone.String() {
		return c.Zone
	}
	return c.ZoneNamed(d.Repeat.Zone)
}

// After gives the first time later than t at which it is due, or 0.
func (d *Due) After(c *call.Context, t codec.Time) codec.Time {
	if d.Repeat != nil {
		if next, ok := d.Repeat.Next(max(t, d.At-1).In(d.zone(c))); ok {
			return codec.TimeOf(next)
		}
	} else if d.At > t {
		return d.At
	}
	return 0
}

// Coming gives the time to show: the next of a series that goes on, and otherwise At.
func (d *Due) Coming(c *call.Context) codec.Time { return cmp.Or(d.After(c, c.Now), d.At) }

// Ahead reports whether it is still to come due, to the day for a series.
func (d *Due) Ahead(now codec.Time) bool {
	return d.At > now || d.Repeat != nil && (d.Repeat.Until == "" || d.Repeat.Until > (now-codec.Day).In(time.UTC).Format(time.DateOnly))
}

// Within reports whether the due time, a repeat, or the day that a repeat gives notice of lies in a half-open range.
func (d *Due) Within(from, to time.Time) bool {
	if d.Repeat == nil {
		return d.At != 0 && d.At >= codec.TimeOf(from) && d.At < codec.TimeOf(to)
	}
	repeatsIn := func(earlier time.Duration) bool {
		next, ok := d.Repeat.Next((max(codec.TimeOf(from.Add(-earlier)), d.At) - 1).In(from.Location()))
		return ok && next.Before(to.Add(-earlier))
	}
	return repeatsIn(0) || d.Repeat.LeadMinutes > 0 && repeatsIn(d.Repeat.Lead())
}

// RuleWords states the rule of a series, with its zone if that is not the caller's.
func (d *Due) RuleWords(c *call.Context) lang.Text {
	if zone := d.zone(c); c.Now.In(zone).Format("-0700") != c.LocalNow().Format("-0700") {
		name := zone.String()
		if strings.HasPrefix(name, "Etc/") { // Such a name has the offset's sign reversed.
			name = c.Now.In(zone).Format("UTC-07:00")
		}
		return lang.T("%s %s time", "%s（%s 时间）").With(d.Repeat.Words(), name)
	}
	return d.Repeat.Words()
}

// Moved gives the due date with one of its times left out, if from is not 0, and with another put in, if to is not.
// For one that does not repeat, to must be given.
func (d *Due) Moved(c *call.Context, from, to codec.Time, delivered Delivered) Due {
	moved := *d
	if d.Repeat == nil {
		moved.At = to
		return moved
	}
	zone := d.zone(c)
	// What was changed long before the last delivery no longer matters.
	moved.Repeat = d.Repeat.Since((delivered.AsOf(c.Now) - 7*codec.Day).In(zone))
	if from != 0 {
		moved.Repeat = moved.Repeat.Without(from.In(zone))
	}
	if to != 0 {
		moved.Repeat, moved.At = moved.Repeat.With(to.In(zone)), min(d.At, to-to%1000)
	}
	return moved
}

// Reminded gives the record of the entry's reminders.
func (e *Entry) Reminded() Delivered { return Delivered{e.RemindedAt, e.RemindedBefore} }

func (e *Entry) setReminded(d Delivered) { e.RemindedAt, e.RemindedBefore = d.At, d.Before }

// takeReminded merges in the record of another copy of the entry.
func (e *Entry) takeReminded(other *Entry) {
	if e.Due.At == other.Due.At {
		e.setReminded(e.Reminded().Merged(other.Reminded()))
	}
}

// Open reports whether the entry's due date counts. Fading does not cancel one.
func (e *Entry) Open(now codec.Time) bool {
	return (e.IsActive() || e.Faded() && e.Searchable()) && !e.Expired(now)
}

// NextReminder gives the earliest time of which nobody has been reminded yet, or 0.
func (e *Entry) NextReminder(c *call.Context) codec.Time {
	if e.Due.At == 0 || !e.Open(c.Now) || e.OverdueWhenImported() {
		return 0
	}
	return e.Due.After(c, e.Reminded().AsOf(c.Now))
}

// dueChange gives the change that set the due date, or the zero Change if the history lacks it.
func (e *Entry) dueChange() Change {
	for _, change := range slices.Backward(e.History) {
		if _, changed := change.Before["dueAt"]; changed || change.New {
			return change
		}
	}
	return Change{}
}

// OverdueWhenSet reports whether the entry was given a due time that had passed.
func (e *Entry) OverdueWhenSet() bool { return e.Due.Repeat == nil && e.dueChange().At >= e.Due.At }

// OverdueWhenImported reports whether that was by an import, which sets off no reminder.
func (e *Entry) OverdueWhenImported() bool {
	return e.OverdueWhenSet() && e.dueChange().By == call.Import
}

// Remind records that all that was due by a time has been delivered, which brings the entry back to mind.
func (e *Entry) Remind(through, now codec.Time) {
	e.setReminded(e.Reminded().Again(through, now))
	e.LastUsedAt = max(e.LastUsedAt, now)
	if e.Faded() {
		e.Status, e.ArchivedAt, e.ArchiveReason = Active, 0, ""
	}
}

// SetDue gives the entry a due date. A new one is reminded of afresh, and one that lies ahead reopens a closed matter.
func (e *Entry) SetDue(due Due, now codec.Time) {
	same := due.At == e.Due.At && (due.At != 0 || due.When == e.Due.When)
	if due.Repeat != nil || e.Due.Repeat != nil {
		same = due.When == e.Due.When && e.Due.Repeat != nil && e.Due.Ahead(now) && e.Status != Resolved
	}
	if !same {
		e.Due = due
		e.setReminded(Delivered{})
	}
	if due.At > now && (e.Status == Resolved || !same && e.Status != Superseded && !e.Open(now)) {
		e.Restore(now)
	}
}
