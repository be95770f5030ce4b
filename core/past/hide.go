package past

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// applyMarks blanks the exchanges that marks have hidden since it last ran.
func (s *Session) applyMarks() error {
	if slices.Equal(s.manifest.Applied, s.marks) {
		return nil
	}
	applied := setOf(s.manifest.Applied)
	fresh := readMarks(slices.DeleteFunc(slices.Clone(s.marks), func(mark string) bool { return applied[mark] || strings.HasPrefix(mark, string(openMark)) }))
	change := s.newChange()
	change.applied = s.marks
	doomed := map[exchangeKey]bool{}
	for _, sh := range s.shards {
		passages, err := sh.passages(s.folder, fresh.lengths != nil)
		if err != nil {
			return err
		}
		for _, key := range fresh.among(passages) {
			doomed[key] = true
		}
	}
	for id := range s.conversations {
		if fresh.moments[shortHash(id)] == nil {
			continue
		}
		var passages []passage
		for _, p := range s.places(id) {
			passages = append(passages, p.row().passage(""))
		}
		for _, key := range fresh.underWay(id, passages) {
			doomed[key] = true
		}
	}
	for p := range s.everyPlace {
		if doomed[p.row().exchange] && !p.isHidden() {
			change.blank(p)
		}
	}
	return change.commit()
}

func (s *shard) passages(f folder, withTexts bool) (passages []passage, err error) {
	texts := make([]string, s.Rows)
	if withTexts {
		texts, err = s.readTexts(f)
	}
	for number, r := range s.rows {
		passages = append(passages, r.passage(texts[number]))
	}
	return passages, err
}

// blank drops a passage. An exchange's first leaves a row with no text, so that no other is taken for it.
func (ch *change) blank(p place) {
	id, r := p.record().ID, p.row()
	untitled := *ch.latest(id)
	untitled.Untitled = true
	ch.setRecord(id, &untitled)
	ch.drop(p)
	if r.part == 0 {
		ch.fresh[id] = append(ch.fresh[id], loose{passage: r.passage(""), project: p.record().Project, serial: r.serial})
	}
}

// hide keeps marks for some exchanges, if there are any, with further marks, and takes them off the disk.
func (s *Session) hide(places []place, marks ...string) error {
	if len(places) == 0 {
		return nil
	}
	for _, p := range places {
		marks = append(marks, p.row().exchange.mark())
	}
	if err := s.bank.Hide(s.c, marks...); err != nil {
		return err
	}
	s.setMarks(s.bank.Hidden())
	return s.upkeep()
}

// ForgetInput names passages by their ids, or by words that one sentence of each has.
type ForgetInput struct {
	IDs    []string `json:"ids,omitempty"`
	Query  string   `json:"query,omitempty"`
	DryRun bool     `json:"dryRun,omitzero"`
}

// Forgotten tells what was hidden, and repeats none of it. A dry run gives the passages instead.
type Forgotten struct {
	Count    int       `json:"count"`
	Passages []Passage `json:"passages,omitempty"`
	Message  string    `json:"message"`
}

// Forget hides passages for good, each with the rest of its exchange.
func (s *Session) Forget(in ForgetInput) (out Forgotten, err error) {
	switch {
	case s.c.Actor == call.Heartbeat:
		return out, fault.New(fault.Refused, lang.T(
			"Forgetting is permanent, so it needs a turn that the user started.", "遗忘无法撤销，只能在用户发起的对话轮次里进行。"))
	case (len(in.IDs) == 0) == (strings.TrimSpace(in.Query) == ""):
		return out, fault.New(fault.InvalidInput, lang.T("Give either the ids of passages or a query.", "请给出片段的 id 或 query，二选一。"))
	}
	var found []place
	err = s.upToDate(func() (err error) {
		if len(in.IDs) > 0 {
			found, err = s.byIDs(in.IDs)
		} else {
			found, err = s.saying(s.gistOf(in.Query, 1), s.isVisible)
		}
		if err == nil && in.DryRun {
			out.Passages, err = s.present(found)
		}
		return err
	})
	if out.Count = len(found); err != nil {
		return out, err
	}
	if in.DryRun {
		out.Message = s.c.Say(lang.T("Nothing is hidden yet. Passages that would be: %d.", "尚未隐藏任何内容。将被隐藏的片段：%d 段。"), out.Count) + listed(s.c, out.Passages, noLimit)
		return out, nil
	}
	out.Message = s.c.Say(lang.T(
		"Passages forgotten for good: %d. The conversations themselves are unchanged.",
		"已永久遗忘 %d 个片段。对话本身没有改动。"), out.Count)
	return out, s.hide(found, marksOfAsking(s.c)...)
}
