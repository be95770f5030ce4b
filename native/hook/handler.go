package hook

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/past"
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
	gap         = "\n\n"
)

// Handler answers events. The zero value is ready.
type Handler struct {
	talks map[string]*talk
}

// talk holds the words of a conversation that later events need. Unlike its state, it is never written down.
type talk struct {
	// said has the person's last messages, the latest last.
	said []string
	// unanswered is the prompt that the next answer belongs to, if any.
	unanswered []past.Message
	// owed is true from a prompt whose reply may have been dropped, until that is sent again.
	owed bool
}

// handling is the work on one event.
type handling struct {
	Event
	*talk
	keep  *keep.Keep
	now   codec.Time
	state state
	reply Reply
	due   heartbeat.Notice
}

// Handle answers an event. Nothing counts as sent until delivered is called.
func (h *Handler) Handle(k *keep.Keep, event Event) (reply Reply, delivered func(), err error) {
	admitted, err := k.EnterAsGuest(event.Conversation, event.Cwd)
	// With no repository to go by, a subfolder would be another project than the one that the MCP server saves in.
	if err == nil && k.Caller.Project.Plain && event.Root != "" {
		admitted, err = k.EnterAsGuest(event.Conversation, event.Root)
	}
	if err == nil && admitted {
		_, err = k.Do("readable", nil, nil)
	}
	if err != nil || !admitted {
		return reply, nil, err
	}
	path := statePath(k.Places, event)
	s := &handling{Event: event, talk: h.talkAt(path), keep: k, now: codec.Time(k.Core.Now().UnixMilli()), state: readState(path)}
	s.state.Since, k.Caller.Speaks = cmp.Or(s.state.Since, s.now), s.state.Speaks
	if err := s.answer(); err != nil {
		return reply, nil, err
	}
	return s.reply, func() {
		s.survive(errors.Join(writeSmall(path, s.state), k.Delivered(s.due), s.record()))
	}, nil
}

// survive records a failure that need not cost the conversation its memories.
func (s *handling) survive(err error) {
	if err != nil {
		RecordFailure(s.keep.Places.LocalDir, fault.Of(err).Message)
	}
}

func (h *Handler) talkAt(key string) *talk {
	if h.talks == nil || len(h.talks) > maxFollowed {
		h.talks = map[string]*talk{}
	}
	if h.talks[key] == nil {
		h.talks[key] = &talk{}
	}
	return h.talks[key]
}

func (s *handling) answer() error {
	switch s.Kind {
	case Started:
		dropOldStates(s.keep.Places)
		return s.turn(nil)
	case Cleared:
		s.state, s.said = state{Since: s.now}, nil
		return s.turn(nil)
	case Compacted:
		s.state = state{Since: s.now}
		return s.turn(s.said)
	case Compacting:
		s.state = state{Since: s.now}
	case Prompted:
		return s.prompt()
	case UsedTool:
		return cmp.Or(s.sendOwed(), s.notice())
	case UsedOurTool:
		return cmp.Or(s.see(s.Text), s.sendOwed())
	}
	// Resumed only loads the store. Codex may compact next, and the prompt will bring what has changed.
	return nil
}

// record adds a prompt to past conversations at once, and again with its answer, which takes its place.
func (s *handling) record() error {
	var exchange []past.Message
	since := s.state.Since
	switch {
	case s.Kind == Left && s.state.SpokeAt != 0:
		// The MCP server still goes by this conversation's name, and must find all of it from here on.
		since = s.now
	case s.Kind == Compacted || s.Kind == Compacting:
		// With no messages, this only moves the time from which the model still sees the conversation.
	case s.Subagent != "" || s.Text == "":
		return nil
	case s.Kind == Prompted:
		exchange = []past.Message{{Role: past.User, Text: s.Text, At: s.now}}
		s.unanswered = exchange
	case s.Kind == Answered:
		exchange, s.unanswered = slices.Concat(s.unanswered, []past.Message{{Role: past.Assistant, Text: s.Text, At: s.now}}), nil
	default:
		return nil
	}
	input := past.AddInput{ID: s.Conversation, Title: s.Client, Messages: exchange, Append: true, InContextFrom: since}
	_, err := s.keep.Do("addConversation", input, nil)
	return err
}
