package hook

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/keep"
	"dsh-mindkeep/native/system"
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
}

// step is the work on one event.
type step struct {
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
	s := &step{Event: event, talk: h.talkAt(path), keep: k, now: codec.Time(k.Core.Now().UnixMilli()), state: readState(path)}
	s.state.Since, k.Caller.Speaks = cmp.Or(s.state.Since, s.now), s.state.Speaks
	if err := s.answer(); err != nil {
		return reply, nil, err
	}
	return s.reply, func() {
		if err := errors.Join(writeSmall(path, s.state), s.raiseReminders(), s.record()); err != nil {
			RecordFailure(k.Places.LocalDir, fault.Of(err).Message)
		}
	}, nil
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

func (s *step) answer() error {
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
		return s.notice()
	case UsedOurTool:
		return s.see(s.Text)
	}
	// Resumed only loads the store. Codex may compact next, and the prompt will bring what has changed.
	return nil
}

func (s *step) prompt() error {
	s.said = append(s.said[max(0, len(s.said)+1-queryMessages):], s.Text)
	spoken, err := bridge.Decode[struct{ Speaks lang.Language }](s.keep.Do("spoken", inject.Question{Messages: s.said}, nil))
	s.state.Speaks, s.keep.Caller.Speaks = spoken.Speaks, spoken.Speaks
	if err == nil {
		err = s.remind()
	}
	if err == nil {
		err = s.turn(s.said)
	}
	return err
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
	input := inject.Conversation{Messages: messages, Seen: s.state.Seen, History: inject.History{LastSpokeAt: s.state.SpokeAt}}
	turn, err := bridge.Decode[inject.Delivery](s.keep.Do("turn", input, vector))
	if err != nil {
		return err
	}
	if len(messages) > 0 {
		s.state.SpokeAt, s.state.Spent = s.now, inject.Spent{}
	}
	sent := s.Limit.Less(gap + s.reply.Context).Cut(turn.Text)
	s.reply.Context = render.Join(gap, sent, s.reply.Context)
	if sent != turn.Text {
		return s.see(sent) // The rest comes with the next prompt.
	}
	s.state.Seen = turn.Seen
	if s.Kind != Prompted {
		return nil
	}
	return s.hint(text.Len(turn.Recall.Text))
}

// hint adds a line if the person asks for something to be remembered, or about a conversation of the past.
func (s *step) hint(spent int) error {
	asked, err := bridge.Decode[extract.Asked](s.keep.Do("askedToRemember", bridge.Object{"text": s.Text}, nil))
	line := asked.Instruction
	if err == nil && line == "" {
		var pointer struct{ Text string }
		pointer, err = bridge.Decode[struct{ Text string }](s.keep.Do("pointToPast", bridge.Object{"messages": s.said, "spent": spent}, nil))
		if mark := system.Digest(pointer.Text)[:nameDigits]; !slices.Contains(s.state.Pointers, mark) {
			line, s.state.Pointers = pointer.Text, append(s.state.Pointers, mark)
		}
	}
	s.reply.Context = render.Join(gap, s.reply.Context, s.Limit.Less(s.reply.Context+gap).Cut(line))
	return err
}

func (s *step) notice() error {
	input := bridge.Object{"tool": s.Tool, "args": s.Args, "output": s.Text, "seen": s.state.Seen, "spent": s.state.Spent}
	noticed, err := bridge.Decode[inject.Injection](s.keep.Do("notice", input, nil))
	s.reply.Context = noticed.Text
	s.state.Seen = append(s.state.Seen, noticed.Seen...)
	s.state.Spent.Entries += len(noticed.IDs)
	s.state.Spent.Chars += len([]rune(noticed.Text))
	return err
}

// see notes that the model has what a text shows.
func (s *step) see(shown string) (err error) {
	s.state.Seen, err = bridge.Decode[[]inject.Seen](s.keep.Do("shown", bridge.Object{"seen": s.state.Seen, "text": shown}, nil))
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

// record adds a prompt to past conversations at once, and again with its answer, which takes its place.
func (s *step) record() error {
	var exchange []past.Message
	since := s.state.Since
	switch {
	case s.Kind == Left && s.state.SpokeAt != 0:
		// The MCP server still goes by this conversation's name, and must find all of it from here on.
		since = s.now
	case s.Kind == Compacted || s.Kind == Compacting: // Likewise, from the new Since.
	case s.Subagent != "" || s.Text == "":
		return nil
	case s.Kind == Prompted:
		exchange = []past.Message{{Role: past.User, Text: s.Text, At: s.now}}
		s.unanswered = exchange
	case s.Kind == Answered:
		exchange, s.unanswered = append(s.unanswered, past.Message{Role: past.Assistant, Text: s.Text, At: s.now}), nil
	default:
		return nil
	}
	input := past.AddInput{ID: s.Conversation, Title: s.Client, Messages: exchange, Append: true, InContextFrom: since}
	_, err := s.keep.Do("addConversation", input, nil)
	return err
}
