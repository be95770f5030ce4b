package heartbeat

import (
	"math"
	"slices"
	"time"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/settings"
)

const (
	// After a failed turn, wakes pause for firstPause, and twice as long after each further one.
	firstPause, longestPause = codec.Minute, codec.Hour
	// freeTries is how often a person's reminder is tried before the tries count towards the cap.
	freeTries = 3
	// awayAfter is how long a conversation is woken freely with no person in it.
	awayAfter = codec.Day
	// maxDoublings only keeps the back-off from overflowing: the pause comes long before.
	maxDoublings = 24
)

// Kind is what a wake is for.
type Kind string

// The kinds.
const (
	Beat      Kind = "beat"
	Reminding Kind = "reminder"
	// SelfReminding is for reminders that the agent set itself, which count towards the cap.
	SelfReminding Kind = "own_reminder"
)

// Kinds lists every kind.
var Kinds = []Kind{Beat, Reminding, SelfReminding}

// Reason says why there will be a wake, or why there will be none.
type Reason string

// The reasons for a wake, and those for none.
const (
	OpenStep Reason = "open_step"
	Always   Reason = "always"
	Asked    Reason = "asked"
	Due      Reason = "due"
	Retry    Reason = "retry"

	Off            Reason = "off"
	NoConversation Reason = "no_conversation"
	Running        Reason = "running"
	NothingToDo    Reason = "nothing_to_do"
	Away           Reason = "away"
)

// Reasons lists every reason.
var Reasons = []Reason{OpenStep, Always, Asked, Due, Retry, Off, NoConversation, Running, NothingToDo, Away}

// Delay is what has put a wake off.
type Delay string

// The delays.
const (
	BackOff    Delay = "back_off"
	QuietHours Delay = "quiet_hours"
	DailyCap   Delay = "daily_cap"
	Absence    Delay = "absence"
	Failing    Delay = "failing"
)

// Delays lists every delay.
var Delays = []Delay{BackOff, QuietHours, DailyCap, Absence, Failing}

// Decision is the next wake if nothing happens before it. With no At, there is none.
type Decision struct {
	At           codec.Time `json:"at,omitzero"`
	Conversation string     `json:"conversation,omitempty"`
	Kind         Kind       `json:"kind,omitempty"`
	Reason       Reason     `json:"reason"`
	DelayedBy    Delay      `json:"delayedBy,omitempty"`
	// Closed says that the conversation has to be opened first.
	Closed bool `json:"closed,omitzero"`
}

// Asker is what the process that asks for the next wake says of itself.
type Asker struct {
	// Process, unless 0, limits the decision to the wakes that this process has to make.
	Process int `json:"process,omitzero"`
	// Opens says that it can open a closed conversation, apart from those in CannotOpen.
	Opens      bool     `json:"opens,omitzero"`
	CannotOpen []string `json:"cannotOpen,omitempty"`
}

// Facts is what a decision depends on, besides the state, the settings and the time.
type Facts struct {
	Asker
	agenda.Calendar
}

// Decide gives the next wake, or the reason for none.
func (s *State) Decide(c *call.Context, facts Facts) Decision {
	if c.Settings.Wake == settings.WakeOff {
		return Decision{Reason: Off}
	}
	next := s.nextBeat(c, facts)
	for _, p := range s.pendingOf(c, facts.Calendar) {
		// They come earliest first.
		if next.At != 0 && p.at > next.At {
			break
		}
		next = sooner(next, s.wakeFor(c, facts, p))
	}
	return next
}

// sooner picks one of two. At the same moment a reminder goes before a heartbeat, and a person's before the agent's.
func sooner(next, reminding Decision) Decision {
	if reminding.At != 0 && (next.At == 0 || reminding.At < next.At || reminding.At == next.At && next.Kind != Reminding) {
		return reminding
	}
	return next
}

// obstacle says why a conversation cannot be woken, if so.
func (s *State) obstacle(id string, facts Facts) Reason {
	switch v := s.Conversations[id]; {
	case id == "" || facts.Process != 0 && v.isOpen() && v.Process != facts.Process:
		return NoConversation
	case v.Running:
		return Running
	}
	return ""
}

// recipient gives the conversation that a reminder wakes: one that is open before one that is closed, and one of the
// reminder's own project, where its task can be done, before another.
func (s *State) recipient(p pending, facts Facts) string {
	closed := func(id string, v Conversation) bool {
		return v.Reopened || facts.Opens && v.mayReopen() && !slices.Contains(facts.CannotOpen, id)
	}
	for _, available := range [...]func(string, Conversation) bool{inUse, closed} {
		home := s.latest(func(id string, v Conversation) bool {
			return available(id, v) && (v.Project.Is(p.Project) || p.Project == "" && p.Timer == nil)
		})
		if home == "" && (p.Asked() || p.Project == "") {
			home = s.latest(available)
		}
		if home != "" {
			return home
		}
	}
	return ""
}

func (s *State) wakeFor(c *call.Context, facts Facts, p pending) Decision {
	id := s.recipient(p, facts)
	if p.late() || s.obstacle(id, facts) != "" {
		return Decision{}
	}
	v := s.Conversations[id]
	zone := c.ZoneNamed(v.TimeZone)
	wake := Decision{At: max(p.at, c.Now), Conversation: id, Kind: Reminding, Reason: Due, Closed: !v.isOpen()}
	if s.failedWith(p) {
		wake.Reason = Retry
	}
	if p.Asked() {
		// One that has just come due gets its try whatever became of the others.
		if wake.Reason == Retry {
			wake = s.paused(wake)
		}
		return s.permitted(c, wake, zone, limits{quiet: p.KeepsQuiet(), capped: wake.Reason == Retry && s.Failures >= freeTries})
	}
	wake = s.paused(wake)
	wake.Kind = SelfReminding
	// While the person is away there is one such wake a day: enough for a daily reminder, and a brake on a timer that
	// the agent sets again each time.
	away := c.Settings.Wake != settings.WakeAlways && wake.At > v.awayAt()
	if local := wake.At.In(zone); away && wake.Reason != Retry && dayOf(local) == s.SelfRemindedOn {
		wake.At, wake.DelayedBy = nextDay(local), Absence
	}
	return s.permitted(c, wake, zone, everyLimit)
}

// failedWith reports whether the last turn that failed may have had the reminder.
func (s *State) failedWith(p pending) bool { return s.Failures > 0 && p.at <= s.FailedAt }

// paused puts a wake after the pause that follows failed turns.
func (s *State) paused(wake Decision) Decision {
	if s.Failures <= 0 {
		return wake
	}
	if end := s.FailedAt + min(firstPause<<min(s.Failures-1, maxDoublings), longestPause); end > wake.At {
		wake.At, wake.DelayedBy = end, Failing
	}
	return wake
}

func (s *State) nextBeat(c *call.Context, facts Facts) Decision {
	id := s.latest(inUse)
	if obstacle := s.obstacle(id, facts); obstacle != "" {
		return Decision{Reason: obstacle}
	}
	v := s.Conversations[id]
	always, interval := c.Settings.Wake == settings.WakeAlways, c.Settings.IntervalMinutes*float64(codec.Minute)
	wake, silence := Decision{Conversation: id, Kind: Beat}, interval
	switch {
	case v.Request.IdleMs > 0:
		wake.Reason, silence = Asked, min(float64(v.Request.IdleMs), maxIdleMinutes*float64(codec.Minute))
	case always:
		wake.Reason = Always
	// With a damaged agenda the agent could record nothing of what it did.
	case c.Settings.Agenda && facts.Book.Damage() == nil && facts.Book.CanAdvance(v.Project):
		wake.Reason = OpenStep
	default:
		return Decision{Reason: NothingToDo}
	}
	// A request made in a person's turn is taken at its word. The agent cannot keep itself awake by asking.
	restrained := !always && (wake.Reason != Asked || v.Request.By == call.Heartbeat)
	if restrained && s.Fruitless > 0 {
		if doublings := min(s.fruitless(progress(facts.Calendar)), maxDoublings); doublings > 0 && math.Ldexp(interval, doublings) > silence {
			silence, wake.DelayedBy = math.Ldexp(interval, doublings), BackOff
		}
	}
	wake.At = max(v.ActiveAt+codec.Time(math.Ceil(silence)), c.Now)
	// Even a wake that a person asked for lapses a day after it was due: it survives a restart, but does not go off in
	// a conversation that was left long ago.
	stale := !always && wake.At > v.awayAt()+codec.Time(silence)
	wake = s.permitted(c, s.paused(wake), c.ZoneNamed(v.TimeZone), everyLimit)
	if stale || restrained && wake.At > v.awayAt() {
		return Decision{Reason: Away}
	}
	return wake
}

// limits says which of the quiet hours and the daily cap hold for a wake.
type limits struct{ quiet, capped bool }

var everyLimit = limits{true, true}

// permitted moves a wake out of the quiet hours and past a day that has had its wakes. It goes minute by minute,
// which is right even when the clocks skip or repeat an hour.
func (s *State) permitted(c *call.Context, wake Decision, zone *time.Location, held limits) Decision {
	from, to, hasQuietHours := settings.QuietSpan(c.Settings.QuietHours)
	for {
		local := wake.At.In(zone)
		minute := local.Hour()*60 + local.Minute()
		switch limit := c.Settings.MaxWakesPerDay; {
		case held.capped && limit > 0 && s.Wakes >= limit && s.wakesOn(local) >= limit:
			wake.DelayedBy = DailyCap
		case !held.quiet || !hasQuietHours || !within(minute, from, to):
			return wake
		case wake.DelayedBy != DailyCap && wake.DelayedBy != Absence:
			wake.DelayedBy = QuietHours
		}
		wake.At += codec.Minute - wake.At%codec.Minute
	}
}

// within takes a span that may cross midnight.
func within(minute, from, to int) bool {
	if from < to {
		return minute >= from && minute < to
	}
	return minute >= from || minute < to
}

func (s *State) wakesOn(local time.Time) int {
	if dayOf(local) != s.Day {
		return 0
	}
	return s.Wakes
}

func dayOf(local time.Time) string { return local.Format(time.DateOnly) }

// nextDay gives the start of the day after. Where the clocks skip midnight, time.Date may give the hour before it.
func nextDay(local time.Time) codec.Time {
	start := time.Date(local.Year(), local.Month(), local.Day()+1, 0, 0, 0, 0, local.Location())
	if dayOf(start) == dayOf(local) {
		start = start.Add(time.Hour)
	}
	return codec.TimeOf(start)
}
