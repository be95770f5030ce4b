package past

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
)

// AddInput is a conversation, or more of one.
type AddInput struct {
	ID       string    `json:"id"`
	Title    string    `json:"title,omitempty"`
	Messages []Message `json:"messages"`
	// Append keeps the exchanges that were added before. Otherwise the messages are all that there is.
	Append bool `json:"append,omitzero"`
	// A long conversation comes in batches, so that none holds up the host. All but the last have More.
	Batch int  `json:"batch,omitzero"`
	More  bool `json:"more,omitzero"`
	// Source names a reader of logs, and Revision the state of the log that it read.
	Source   string `json:"source,omitempty"`
	Revision string `json:"revision,omitempty"`
	// InContextFrom is when the part begins that the conversation's own model still sees, and so need not find.
	InContextFrom codec.Time `json:"inContextFrom,omitzero"`
}

// Added says what was taken in.
type Added struct {
	Passages int `json:"passages"`
	// Marks are for the host to pass to keepHidden, which takes the lock that adding does not.
	Marks []string `json:"marks,omitempty"`
}

func checkID(id string) error {
	if strings.TrimSpace(id) == "" || text.Len(id) > maxIDChars {
		return fault.New(fault.InvalidInput, lang.T(
			"A conversation needs an id of 1 to %d characters.", "对话需要一个 1 到 %d 个字符的 id。"), maxIDChars)
	}
	return nil
}

// addition is a conversation on its way in.
type addition struct {
	record
	cutter
	kept []exchangeKey
	Added
}

// Add takes in a conversation of the caller's project, unless the index is off or the caller is off the record.
func (s *Session) Add(in AddInput) (Added, error) {
	if err := checkID(in.ID); err != nil || !s.c.Settings.Conversations || s.c.OffRecord {
		return Added{}, err
	}
	if in.Messages == nil && !in.Append {
		return Added{}, fault.New(fault.InvalidInput, lang.T("A conversation needs its messages.", "对话需要 messages。"))
	}
	add, err := s.additionFor(in)
	if err != nil {
		return Added{}, err
	}
	for _, m := range in.Messages {
		if err := add.add(m); err != nil {
			return Added{}, err
		}
	}
	n := s.noteOf(add, !in.More)
	add.record = n.Conversation
	for _, p := range n.Passages {
		add.kept = append(add.kept, p.Exchange)
		if p.Text != "" {
			add.Passages++
		}
	}
	if in.More {
		s.adding[in.ID] = add
		return add.Added, s.leave(n)
	}
	n.Conversation.Revision = in.Revision
	if !in.Append {
		n.Whole, n.Kept = true, slices.Compact(add.kept)
	}
	return add.Added, s.leave(n)
}

// additionFor begins an addition, or takes up the one that an earlier batch began.
func (s *Session) additionFor(in AddInput) (*addition, error) {
	add := s.adding[in.ID]
	delete(s.adding, in.ID)
	if in.Batch > 0 {
		if add == nil {
			return nil, fault.New(fault.InvalidInput, lang.T("The conversation's earlier batches are missing. Add it again.", "缺少这段对话的前几批消息，请重新添加。"))
		}
		return add, nil
	}
	title := text.Clip(strings.Join(strings.Fields(secret.Mask(edges(in.Title))), " "), maxTitleChars)
	add = &addition{
		record: record{ID: in.ID, Title: title, Project: s.c.Project.Key, Source: in.Source, InContextFrom: int64(in.InContextFrom)},
		cutter: cutter{conversation: in.ID, now: s.c.Now, alike: map[exchangeKey]int{}},
	}
	if !in.Append {
		return add, nil
	}
	return add, s.readPasswordQuestion(&add.cutter, in.Messages)
}

// noteOf takes the passages that are complete, with those that are hidden blanked.
func (s *Session) noteOf(add *addition, last bool) note {
	underWay := s.hidden.underWay(add.ID, add.passages)
	passages := add.take(last)
	blanked := setOf(slices.Concat(underWay, s.hidden.among(passages), add.secrets))
	personal := false
	for i, p := range passages {
		if p.Part == 0 {
			personal = s.isPersonal(p.Text)
		}
		passages[i].Personal = personal
		if !blanked[p.Exchange] && s.retellsDeleted(p, passages[i].project(add.record)) {
			blanked[p.Exchange], add.Marks = true, append(add.Marks, p.Exchange.mark())
		}
	}
	n := note{Conversation: add.record}
	for _, p := range passages {
		if blanked[p.Exchange] {
			p.Text, n.Conversation.Title, n.Conversation.Untitled = "", "", true
		}
		if p.Text != "" || p.Part == 0 {
			n.Passages = append(n.Passages, p)
		}
	}
	return n
}

// isPersonal is true of talk that is not about code, in a folder with no repository. As with memories, people chat
// in such a folder as often as they work there.
func (s *Session) isPersonal(words string) bool {
	if !s.c.Project.Plain {
		return false
	}
	s.terms = s.tokeniser.AppendTerms(s.terms[:0], words)
	const readBytes = 300 // Looking at each word is slow.
	return !text.SpeaksOfCode(s.terms) && !s.bank.AboutCodebase(s.c, &entry.Entry{Text: plain(text.ClipBytes(words, readBytes))})
}

func setOf[T comparable](values []T) map[T]bool {
	set := make(map[T]bool, len(values))
	for _, value := range values {
		set[value] = true
	}
	return set
}

// Remove takes conversations out of the index, and off the disk.
func (s *Session) Remove(ids []string) (removed int, err error) {
	for _, id := range ids {
		if err := checkID(id); err != nil {
			return 0, err
		}
	}
	err = s.upToDate(func() error {
		if err := s.lock(); err != nil {
			return err
		}
		change := s.newChange()
		for id := range setOf(ids) {
			if s.conversations[id] != nil {
				change.take(note{Conversation: record{ID: id}, Removed: true})
				removed++
			}
		}
		if removed == 0 {
			return nil
		}
		return change.commit()
	})
	return removed, err
}
