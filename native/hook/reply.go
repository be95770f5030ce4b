package hook

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/system"
)

func (s *handling) prompt() error {
	s.said = append(s.said[max(0, len(s.said)+1-queryMessages):], s.Text)
	spoken, err := bridge.Decode[struct{ Speaks lang.Language }](s.keep.Do("spoken", inject.Question{Messages: s.said}, nil))
	s.state.Speaks, s.keep.Caller.Speaks = spoken.Speaks, spoken.Speaks
	s.survive(err)
	if s.owed = s.MayDrop; s.owed {
		// Nothing counts as sent, and no reminder is used up.
		defer func(before state) { s.state = before }(s.state)
	} else {
		s.survive(s.remind())
	}
	return s.turn(s.said)
}

// sendOwed answers the last prompt again with a tool's result, which every client passes on.
func (s *handling) sendOwed() error {
	if !s.owed {
		return nil
	}
	s.owed = false
	s.survive(s.remind())
	return s.turn(s.said)
}

func (s *handling) remind() (err error) {
	if s.Unattended || s.Subagent != "" {
		return nil
	}
	s.due, err = bridge.Decode[heartbeat.Notice](s.keep.Do("due", nil, nil))
	s.reply = Reply{Context: s.Limit.Cut(s.due.Text), Notice: render.Printable(strings.Join(s.due.Lines, "\n"))}
	return err
}

// turn puts what is new of the standing block, and what the messages call for, before any reminder.
func (s *handling) turn(messages []string) error {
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
	if len(messages) > 0 && s.Kind != Compacted {
		s.survive(s.hint(text.Len(turn.Recall.Text)))
	}
	return nil
}

// hint adds a line if the person asks for something to be remembered, or about a conversation of the past.
func (s *handling) hint(spent int) error {
	asked, err := bridge.Decode[extract.Asked](s.keep.Do("askedToRemember", bridge.Object{"text": s.said[len(s.said)-1]}, nil))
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

func (s *handling) notice() error {
	input := bridge.Object{"tool": s.Tool, "args": s.Args, "output": s.Text, "seen": s.state.Seen, "spent": s.state.Spent}
	noticed, err := bridge.Decode[inject.Injection](s.keep.Do("notice", input, nil))
	if s.Limit.Less(s.reply.Context+gap).Cut(noticed.Text) != noticed.Text {
		return err
	}
	s.reply.Context = render.Join(gap, s.reply.Context, noticed.Text)
	s.state.Seen = append(s.state.Seen, noticed.Seen...)
	s.state.Spent.Entries += len(noticed.IDs)
	s.state.Spent.Chars += text.Len(noticed.Text)
	return err
}

// see notes that the model has what a text shows.
func (s *handling) see(shown string) (err error) {
	s.state.Seen, err = bridge.Decode[[]inject.Seen](s.keep.Do("shown", bridge.Object{"seen": s.state.Seen, "text": shown}, nil))
	return err
}
