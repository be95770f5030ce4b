package heartbeat

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
)

const (
	// maxRaised is how many reminders one message holds. The rest come in the next.
	maxRaised = 50
	// homeFirstFor is how long a reminder waits for a busy conversation of its own project, where its task can be done.
	homeFirstFor = 15 * codec.Minute
)

// Occasion names one coming due. Repeats that were missed share that of the first.
type Occasion struct {
	ID string     `json:"id"`
	At codec.Time `json:"at"`
	// RaisedAt is when it was put into a message, which covers every repeat until then.
	RaisedAt codec.Time `json:"raisedAt,omitzero"`
}

// pending is a reminder with the earliest of its times that has not been delivered.
type pending struct {
	agenda.Reminder
	at codec.Time
}

// late reports a promise that was overdue when it was made. It is worth a mention, but not a wake.
func (p pending) late() bool { return p.Entry != nil && p.Entry.OverdueWhenSet() }

// pendingOf gives those of all projects that no running turn is delivering, earliest first.
func (s *State) pendingOf(c *call.Context, calendar agenda.Calendar) (all []pending) {
	for _, r := range calendar.Reminders(c) {
		if at := r.Pending(c); at != 0 && !s.carried(r.ID) {
			all = append(all, pending{r, at})
		}
	}
	slices.SortStableFunc(all, func(a, b pending) int { return cmp.Compare(a.at, b.at) })
	return all
}

func (s *State) carried(id string) bool {
	for _, v := range s.Conversations {
		if slices.Contains(v.Carrying, id) {
			return true
		}
	}
	return false
}

// Notice is a message for the model, with the reminders that it raises.
type Notice struct {
	Text string `json:"text"`
	// Summary says it to a person.
	Summary  string     `json:"summary"`
	Timers   []Occasion `json:"timers"`
	Promises []Occasion `json:"promises"`
	// Lines has a line for each reminder.
	Lines []string `json:"lines"`
}

// Due gives the reminders that go with a person's message in the caller's conversation. With none, its text is empty.
func (s *State) Due(c *call.Context, calendar agenda.Calendar) Notice {
	if c.OffRecord {
		return Notice{}
	}
	due := s.dueWhere(c, calendar, func(p pending) bool {
		homeIsOpen := s.latest(func(_ string, v Conversation) bool { return v.isOpen() && v.Project.Is(p.Project) }) != ""
		return p.Reaches(c) && (p.Project == "" || p.AtHome(c) || !homeIsOpen || p.at+homeFirstFor <= c.Now)
	})
	return s.notice(c, calendar, due, s.passedOn(c, calendar, due))
}

// Wake gives the reminders that the caller's conversation is woken with.
func (s *State) Wake(c *call.Context, facts Facts) Notice {
	due := s.dueWhere(c, facts.Calendar, func(p pending) bool { return s.recipient(p, facts) == c.Conversation })
	return s.notice(c, facts.Calendar, due, nil)
}

func (s *State) dueWhere(c *call.Context, calendar agenda.Calendar, wanted func(pending) bool) (due []pending) {
	for _, p := range s.pendingOf(c, calendar) {
		if p.at <= c.Now && len(due) < maxRaised && wanted(p) {
			due = append(due, p)
		}
	}
	return due
}

// Delivered records that reminders have reached the person, or that a woken turn has dealt with them.
// One that is gone, or was moved or delivered meanwhile, is left alone.
func (s *State) Delivered(c *call.Context, calendar agenda.Calendar, raised []Occasion, woken bool) error {
	for _, o := range raised {
		if !woken {
			s.see(o.ID)
		}
		r, found := calendar.Raised(c, o.ID)
		if at := r.Pending(c); !found || at == 0 || at > o.At {
			continue
		}
		if err := calendar.Deliver(c, r, max(cmp.Or(o.RaisedAt, c.Now), o.At)); err != nil {
			return err
		}
		if woken && r.Asked() {
			s.awaitSight(c, o)
		}
	}
	return nil
}

// progress is a fingerprint of the goals and memories. Timers, searches and fading leave it as it is.
func progress(calendar agenda.Calendar) string {
	var sum uint64
	for _, goal := range calendar.Book.Select(func(it *agenda.Item) bool { return it.KnownKind() == agenda.Goal }) {
		sum += xxhash.Sum64String(goal.Stamp)
	}
	for _, e := range calendar.Bank.All() {
		sum += xxhash.Sum64String(e.Stamp)
	}
	return strconv.FormatUint(sum, 16)
}
