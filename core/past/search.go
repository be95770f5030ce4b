package past

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/rank"
)

// Search asks for passages. A passage's id as the query opens that passage.
type Search struct {
	Query string
	Limit *int
	// Vector is the query's, or nil.
	Vector      []float32
	Calibration rank.Calibration
}

const (
	defaultLimit = 4
	// maxLimit keeps a search from reading the whole index.
	maxLimit = 200
)

// Find gives the passages that bear on a query, best first.
func (s *Session) Find(in Search) (passages []Passage, err error) {
	limit := defaultLimit
	if in.Limit != nil {
		limit = min(*in.Limit, maxLimit)
	}
	switch {
	case strings.TrimSpace(in.Query) == "":
		return nil, fault.New(fault.InvalidInput, lang.T("query is empty: say what to look for.", "query 为空：请写明要找什么。"))
	case limit < 1:
		return nil, fault.New(fault.InvalidInput, lang.T("limit is %d: it must be 1 or more.", "limit 是 %d：必须不小于 1。"), limit)
	case IsID(in.Query):
		return s.open(in.Query)
	}
	err = s.upToDate(func() error {
		scored, err := s.score(in)
		if err == nil {
			passages, err = s.present(s.best(scored, limit))
		}
		return err
	})
	return passages, err
}

func (s *Session) read(words string) *query.Query {
	return s.reader.Read(query.Request{Messages: []string{words}, Now: s.c.LocalNow()})
}

func (s *Session) score(in Search) (*scores, error) {
	l, err := s.laidOut()
	if err != nil {
		return nil, err
	}
	scored := &scores{layout: l, Query: s.read(in.Query)}
	scored.need = min(enoughEvidence, neededCoverage*scored.Subject)
	scored.matchWords(s.c.Disk.Pause)
	scored.matchDates(s.c.LocalNow())
	clear(l.nearness)
	scored.sum()
	if in.Vector == nil || len(in.Vector) != s.model.dimensions {
		return scored, nil
	}
	for _, sh := range s.shards {
		if err := s.loadVectors(sh); err != nil {
			return nil, err
		}
	}
	scored.matchMeaning(in.Vector, in.Calibration, s.c.Disk.Pause)
	scored.sum()
	return scored, nil
}

// What shows that a passage is relevant. A passage is long enough to hold scraps of any word by chance, and those give
// at most half of its evidence.
const (
	neededCoverage, enoughEvidence = 0.55, 0.9
	neededNearness                 = 0.9
	// An unproven passage is listed if it has this share of the best one's value, and more for a brief query.
	briefFloor = 0.4
)

func (s *scores) isProven(slot int) bool {
	if s.dated && s.Subject == 0 {
		return s.dates[slot].Evidence > 0
	}
	return s.matches[slot].Evidence > s.need || s.nearness[slot] >= neededNearness && s.Readable
}

// leader gives the best passage that is proven, if any.
func (s *Session) leader(scored *scores) (best place, leading float32) {
	for slot, value := range scored.values {
		if value > leading && scored.isProven(slot) && s.mayFind(scored.place(slot)) {
			best, leading = scored.place(slot), value
		}
	}
	return best, leading
}

// best gives nothing unless some passage is proven.
func (s *Session) best(scored *scores, limit int) (found []place) {
	_, leading := s.leader(scored)
	if leading == 0 {
		return nil
	}
	floor := leading * (P["floor"] + briefFloor*scored.Brevity)
	top := index.NewTop(limit)
	for slot, value := range scored.values {
		if top.Wants(float64(value)) && value > 0 && scored.admits(slot, floor) && s.mayFind(scored.place(slot)) {
			top.Offer(slot, float64(value))
		}
	}
	for _, slot := range top.Slots() {
		found = append(found, scored.place(slot))
	}
	return found
}

// admits passes over a passage that has nothing but its sitting to show.
func (s *scores) admits(slot int, floor float32) bool {
	if s.isProven(slot) {
		return true
	}
	onlyDate := s.dated && s.Subject == 0
	return !onlyDate && s.values[slot] >= floor && (s.matches[slot].Evidence > 0 || s.nearness[slot] > 0 || s.dates[slot].Evidence > 0)
}

func (s *Session) mayFind(p place) bool { return s.isVisible(p) && s.isPast(p) }

// saying gives the allowed passages of which one sentence has a share of what some words are about. It gives none if
// they are about less than leastSubject.
func (s *Session) saying(words string, share, leastSubject float32, allow func(place) bool) (found []place, err error) {
	l, err := s.laidOut()
	q := s.read(words)
	clues := slices.DeleteFunc(slices.Clone(q.List), func(clue query.Clue) bool { return clue.Evidence == 0 })
	var whole float32
	for _, clue := range clues {
		whole += clue.Evidence
	}
	if err != nil || whole == 0 || whole < leastSubject {
		return nil, err
	}
	(&scores{layout: l, Query: &query.Query{Clues: query.Clues{List: clues}}}).matchWords(s.c.Disk.Pause)
	for slot, match := range l.matches {
		if match.Evidence < share*whole || !allow(l.place(slot)) {
			continue
		}
		passageText, err := l.place(slot).text(s.folder)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(sentences(passageText), func(sentence string) bool { return s.evidenceIn(sentence, clues) >= share*whole }) {
			found = append(found, l.place(slot))
		}
	}
	return found, nil
}

func (s *Session) evidenceIn(sentence string, clues []query.Clue) (evidence float32) {
	s.terms = s.reader.Tokeniser.AppendTerms(s.terms[:0], sentence)
	for _, clue := range clues {
		if slices.Contains(s.terms, clue.Term) {
			evidence += clue.Evidence
		}
	}
	return evidence
}

func sentences(passageText string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(passageText, ". ", "\n"), func(r rune) bool {
		return strings.ContainsRune(speakerMarks+"\n。！？!?", r)
	})
}

// From is where recall looks.
type From string

// The places to look.
const (
	FromMemories      From = "memories"
	FromConversations From = "conversations"
	FromAll           From = "all"
)

// Froms lists every place to look.
var Froms = []From{FromMemories, FromConversations, FromAll}
