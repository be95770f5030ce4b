package hook

import (
	"errors"
	"strings"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/keep"
)

// Deadline is the longest that a hook keeps its client waiting.
const Deadline = 2 * time.Second

const (
	// modelWait leaves time to answer by words if the model is still loading.
	modelWait = Deadline / 2
	// queryMessages is how many of the person's messages make up a query.
	queryMessages = 4
	// maxFollowed bounds the conversations whose last messages are kept.
	maxFollowed = 200
)

// Handler answers events. The zero value is ready.
type Handler struct {
	// said has each conversation's last messages. They are never written down here.
	said map[string][]string
}

// step is the work on one event.
type step struct {
	Event
	keep  *keep.Keep
	state state
	reply Reply
	due   heartbeat.Notice
}

// Handle answers an event. Nothing counts as sent until delivered is called.
func (h *Handler) Handle(k *keep.Keep, event Event) (reply Reply, delivered func(), err error) {
	k.Caller = engine.Caller{Actor: call.Agent, Conversation: event.Conversation}
	admitted, err := k.Enter(event.Cwd)
	if err == nil && admitted {
		_, err = k.Do("readable", nil, nil)
	}
	if err != nil || !admitted {
		return reply, nil, err
	}
	path := statePath(k.Places, event)
	s := &step{Event: event, keep: k, state: readState(path)}
	if err := s.answer(h.hear(path, event)); err != nil {
		return reply, nil, err
	}
	return s.reply, func() {
		if err := errors.Join(writeSmall(path, s.state), s.raiseReminders(), s.record()); err != nil {
			RecordFailure(k.Places.LocalDir, fault.Of(err).Message)
		}
	}, nil
}

// hear gives the person's last messages, the latest last.
func (h *Handler) hear(key string, event Event) []string {
	if h.said == nil || len(h.said) > maxFollowed {
		h.said = map[string][]string{}
	}
	switch event.Kind {
	case Cleared:
		delete(h.said, key)
	case Prompted:
		said := h.said[key]
		h.said[key] = append(said[max(0, len(said)+1-queryMessages):], event.Text)
	}
	return h.said[key]
}

func (s *step) answer(said []string) error {
	switch s.Kind {
	case Started:
		dropOldStates(s.keep.Places)
		return s.turn(nil)
	case Cleared, Compacted:
		s.state = state{}
		return s.turn(said)
	case Compacting:
		s.state = state{}
	case Prompted:
		if err := s.remind(); err != nil {
			return err
		}
		return s.turn(said)
	case UsedTool:
		return s.notice()
	case UsedOurTool:
		return s.see(s.Text)
	}
	// Resumed only loads the store. Codex may compact next, and the prompt will bring what has changed.
	return nil
}

func (s *step) remind() (err error) {
	if s.Unattended || s.Subagent != "" {
		return nil
	}
	s.due, err = bridge.Decode[heartbeat.Notice](s.keep.Do("due", nil, nil))
	s.reply = Reply{Context: s.Limit.Cut(s.due.Text), Notice: render.Printable(strings.Join(s.due.Lines, "\n"))}
	return err
}

// turn puts what is new of the standing block, and what the messages call for, before any reminder.
func (s *step) turn(messages []string) error {
	query, err := bridge.Decode[struct{ Text string }](s.keep.Do("queryText", inject.Question{Messages: messages}, nil))
	if err != nil {
		return err
	}
	var vector []byte
	if query.Text != "" {
		vector = s.keep.Vectors.Soon(query.Text, modelWait)
	}
	input := bridge.Object{"messages": messages, "seen": s.state.Seen, "lastSpokeAt": s.state.SpokeAt}
	turn, err := bridge.Decode[inject.Injection](s.keep.Do("turn", input, vector))
	if err != nil {
		return err
	}
	if len(messages) > 0 {
		s.state.SpokeAt, s.state.Spent = s.keep.Core.Now().UnixMilli(), inject.Spent{}
	}
	const gap = "\n\n"
	sent := s.Limit.Less(gap + s.reply.Context).Cut(turn.Text)
	s.reply.Context = render.Join(gap, sent, s.reply.Context)
	if sent != turn.Text {
		return s.see(sent) // The rest comes with the next prompt.
	}
	s.state.Seen = turn.Seen
	return nil
}

func (s *step) notice() error {
	input := inject.Step{Tool: s.Tool, Args: s.Args, Output: s.Text, Seen: s.state.Seen, Spent: &s.state.Spent}
	noticed, err := bridge.Decode[inject.Injection](s.keep.Do("notice", input, nil))
	s.reply.Context = noticed.Text
	s.state.add(noticed.Seen)
	s.state.Spent.Entries += len(noticed.IDs)
	s.state.Spent.Chars += len([]rune(noticed.Text))
	return err
}

// see notes that the model has what a text shows.
func (s *step) see(text string) error {
	review, err := bridge.Decode[inject.Review](s.keep.Do("review", inject.History{Texts: []string{text}}, nil))
	s.state.add(review.Seen)
	return err
}

func (s *step) raiseReminders() error {
	var failures error
	for op, raised := range map[string][]heartbeat.Occasion{"timersRaised": s.due.Timers, "promisesRaised": s.due.Promises} {
		if len(raised) > 0 {
			_, err := s.keep.Do(op, bridge.Object{"raised": raised}, nil)
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

func (s *step) record() error { return nil }
