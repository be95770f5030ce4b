// Package heartbeat decides when there is a reason to wake a conversation. docs/agenda.md has the rules.
package heartbeat

import (
	"cmp"
	"maps"
	"slices"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
)

const (
	// keepRequests is how long the request of a closed conversation waits for it to be resumed.
	keepRequests = 30 * codec.Day
	// keepClosed is how many closed conversations are kept in mind, for a reminder to open again.
	keepClosed = 30
	// sameBoot allows for the drift of a boot time that is worked out from the clock.
	sameBoot = 5 * codec.Minute
)

// State is what the processes of one computer share. It is kept in a local file, and holds no text.
type State struct {
	Conversations map[string]Conversation `json:"conversations"`
	// SpokeAt is when a person last spoke, in any conversation.
	SpokeAt codec.Time `json:"spokeAt,omitzero"`
	// Wakes counts the wakes on Day that the cap applies to.
	Day   string `json:"day,omitempty"`
	Wakes int    `json:"wakes,omitzero"`
	// SelfRemindedOn is the last day with a wake for a reminder that the agent set itself.
	SelfRemindedOn string `json:"selfRemindedOn,omitempty"`
	// Fruitless counts the heartbeats since the goals and memories came to have the fingerprint Progress.
	Fruitless int    `json:"fruitless,omitzero"`
	Progress  string `json:"progress,omitempty"`
	// Failures counts the turns with a wake or a reminder that failed in a row, the last at FailedAt.
	Failures int        `json:"failures,omitzero"`
	FailedAt codec.Time `json:"failedAt,omitzero"`
	Unseen   []Unseen   `json:"unseen,omitempty"`
}

// Presence is what a host knows of a conversation that it has open.
type Presence struct {
	// Process is the host's process id. It is 0 for a conversation that is closed.
	Process int `json:"process"`
	// BootedAt is when the computer started, after which the same id is another process's.
	BootedAt codec.Time `json:"bootedAt,omitzero"`
	Running  bool       `json:"running,omitzero"`
	// Reopened marks one that was opened for a reminder, and has not been used since.
	Reopened bool `json:"reopened,omitzero"`
	// Carrying has the ids of the reminders in its running turn, which are raised nowhere else meanwhile.
	Carrying []string `json:"carrying,omitempty"`
	// ActiveAt is when the silence began. UsedAt leaves out our own wakes, which must not make a conversation the latest.
	ActiveAt codec.Time `json:"activeAt"`
	UsedAt   codec.Time `json:"usedAt"`
	SpokeAt  codec.Time `json:"spokeAt,omitzero"`
}

// Conversation is one that is open, was lately, or has a Request.
type Conversation struct {
	Presence
	Project  call.Project `json:"project,omitzero"`
	TimeZone string       `json:"timeZone,omitempty"`
	Request  Request      `json:"request,omitzero"`
}

func (v Conversation) isOpen() bool { return v.Process != 0 }

// awayAt is when the person counts as gone. Until someone has spoken here, the opening shows that they are there.
func (v Conversation) awayAt() codec.Time { return cmp.Or(v.SpokeAt, v.UsedAt) + awayAfter }

// Request is a call of the heartbeat tool that has not been answered by a wake yet.
type Request struct {
	IdleMs int64      `json:"idleMs"`
	At     codec.Time `json:"at"`
	By     call.Actor `json:"by"`
}

// Report is a host's news of the caller's conversation.
type Report struct {
	Presence
	// Failed tells how a turn with a wake or a reminder ended, if one has since the last report.
	Failed *bool `json:"failed,omitzero"`
}

// Read gives the state in a file's content. All of it can be done without, so one that is damaged counts as empty.
func Read(c *call.Context, content []byte) *State {
	state, err := codec.ReadTyped[State](c.Codec, content)
	if err != nil {
		state = &State{}
	}
	if state.Conversations == nil {
		state.Conversations = map[string]Conversation{}
	}
	state.rewind(c.Now)
	return state
}

// rewind moves what lies in the future to now. A clock that was set back would otherwise stop all wakes.
func (s *State) rewind(now codec.Time) {
	s.SpokeAt, s.FailedAt = min(s.SpokeAt, now), min(s.FailedAt, now)
	for id, v := range s.Conversations {
		v.ActiveAt, v.UsedAt, v.SpokeAt = min(v.ActiveAt, now), min(v.UsedAt, now), min(v.SpokeAt, now)
		s.Conversations[id] = v
	}
}

// Attend takes in a report. A person's speaking ends any back-off or pause.
func (s *State) Attend(c *call.Context, report Report) {
	before := s.Conversations[c.Conversation]
	if report.SpokeAt > s.SpokeAt {
		s.SpokeAt, s.Fruitless, s.Failures = report.SpokeAt, 0, 0
	}
	if report.Failed != nil && *report.Failed {
		s.Failures, s.FailedAt = max(0, s.Failures)+1, c.Now
	} else if report.Failed != nil {
		s.Failures = 0
	}
	s.Unseen = slices.DeleteFunc(s.Unseen, func(u Unseen) bool { return u.Conversation == c.Conversation && report.SpokeAt > u.RaisedAt })
	if report.Reopened {
		report.UsedAt = before.UsedAt
	}
	s.Conversations[c.Conversation] = Conversation{report.Presence, c.Project, c.Zone.String(), before.Request}
	s.rewind(c.Now)
	s.prune(c.Now)
}

// Leaving says which conversations can no longer be woken where they are.
type Leaving struct {
	Process int `json:"process"`
	// ID names one conversation. Without it, all of the process's are meant.
	ID string `json:"id,omitempty"`
	// Forget says that no reminder may open it again.
	Forget bool `json:"forget,omitzero"`
	// BootedAt, if given, also closes all that were open before the computer last started.
	BootedAt codec.Time `json:"bootedAt,omitzero"`
}

// Leave closes conversations.
func (s *State) Leave(now codec.Time, in Leaving) {
	for id, v := range s.Conversations {
		named := v.Process == in.Process && in.ID == "" || in.ID == id && (v.Process == in.Process || !v.isOpen())
		if !named && (in.BootedAt == 0 || max(v.BootedAt-in.BootedAt, in.BootedAt-v.BootedAt) <= sameBoot) {
			continue
		}
		if v.Presence = (Presence{UsedAt: v.UsedAt, SpokeAt: v.SpokeAt}); in.Forget {
			v = Conversation{Request: v.Request}
		}
		s.Conversations[id] = v
	}
	s.prune(now)
}

// mayReopen is true of a closed conversation that a person has used.
func (v Conversation) mayReopen() bool { return !v.isOpen() && v.SpokeAt != 0 }

func (s *State) prune(now codec.Time) {
	var closed []codec.Time
	for _, v := range s.Conversations {
		if v.mayReopen() {
			closed = append(closed, v.UsedAt)
		}
	}
	slices.Sort(closed)
	maps.DeleteFunc(s.Conversations, func(_ string, v Conversation) bool {
		recent := v.mayReopen() && v.UsedAt >= closed[max(0, len(closed)-keepClosed)]
		return !v.isOpen() && !recent && (v.Request.IdleMs <= 0 || now-v.Request.At > keepRequests)
	})
	s.Unseen = slices.DeleteFunc(s.Unseen, func(u Unseen) bool { return now-u.RaisedAt > keepUnseen })
}

// Woke records that the caller's conversation was woken.
func (s *State) Woke(c *call.Context, kind Kind, calendar agenda.Calendar) {
	if kind != Reminding || s.Failures >= freeTries {
		s.Wakes, s.Day = s.wakesOn(c.LocalNow())+1, dayOf(c.LocalNow())
	}
	if kind == SelfReminding {
		s.SelfRemindedOn = s.Day
	}
	v, known := s.Conversations[c.Conversation]
	v.ActiveAt = c.Now
	if kind == Beat {
		now := progress(calendar)
		s.Fruitless, s.Progress, v.Request = s.fruitless(now)+1, now, Request{}
	}
	if known {
		s.Conversations[c.Conversation] = v
	}
}

func (s *State) fruitless(fingerprint string) int {
	if fingerprint != s.Progress {
		return 0
	}
	return max(0, s.Fruitless)
}

// Processes lists the processes that have a conversation open.
func (s *State) Processes() (all []int) {
	for _, v := range s.Conversations {
		if v.isOpen() && !slices.Contains(all, v.Process) {
			all = append(all, v.Process)
		}
	}
	slices.Sort(all)
	return all
}

// latest gives the id of the most recently used conversation that passes a test.
func (s *State) latest(wanted func(id string, v Conversation) bool) (latest string) {
	for id, v := range s.Conversations {
		if !wanted(id, v) {
			continue
		}
		if best := s.Conversations[latest].UsedAt; latest == "" || v.UsedAt > best || v.UsedAt == best && id > latest {
			latest = id
		}
	}
	return latest
}

// inUse is true of a conversation that a person has open.
func inUse(_ string, v Conversation) bool { return v.isOpen() && !v.Reopened }
