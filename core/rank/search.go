package rank

import (
	"slices"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/text"
)

// scores holds the working figures of one search, by slot.
type scores struct {
	matches, dates, feedback        []index.Tally
	meaning, association, relevance []float32
}

func (s *scores) reset(slots int) {
	s.matches, s.dates, s.feedback = zeroed(s.matches, slots), zeroed(s.dates, slots), zeroed(s.feedback, slots)
	s.meaning, s.association, s.relevance = zeroed(s.meaning, slots), zeroed(s.association, slots), zeroed(s.relevance, slots)
}

func zeroed[T any](buffer []T, length int) []T {
	buffer = slices.Grow(buffer[:0], length)[:length]
	clear(buffer)
	return buffer
}

// search is one query at work.
type search struct {
	*Index
	Query
	scores
	asked *query.Query
	dated bool // it asks about a date
	// The slots of the entries that have a sign in the work at hand, and of those that are due in or name a date.
	signed, planned []int
	// scarce holds the clues that few entries have, with the evidence that falls to each of them.
	scarce []query.Clue
	// nearness is nil without vectors, and else holds that of each entry whose vector was compared.
	nearness map[int]nearness
	trust    float32
	// spreads is the gap from unrelated texts to related ones, in spreads of the former. A better model has more.
	spreads float32
}

// Search gives the relevant entries, best first, and none if nothing is relevant.
func (x *Index) Search(q Query) []Hit {
	s := x.score(q)
	switch {
	case s == nil:
		return nil
	case q.Unasked:
		return s.needed()
	}
	return s.found()
}

// score works out the relevance of every entry. It gives nil if none has any.
func (x *Index) score(q Query) *search {
	if q.Limit <= 0 || x.count == 0 || len(q.Messages) == 0 && q.Call == nil {
		return nil
	}
	x.catchUpFully()
	x.scores.reset(len(x.entries))
	s := &search{Index: x, Query: q, scores: x.scores}
	s.Limit = min(q.Limit, x.count)
	var output query.Output
	if q.Call != nil {
		output = query.Scan(q.Call.Output)
		s.Messages = []string{output.Failure(q.Call.Args)}
	} else if q.Unasked {
		output = query.Pasted(q.Messages[len(q.Messages)-1])
	}
	holds := func(term text.Term) bool { return x.words.Frequency(term) > 0 }
	s.asked = x.reader.Read(query.Request{Messages: s.Messages, Now: q.Now, Unasked: q.Unasked, Holds: holds, Resembling: x.reader.Tokeniser.Resembling})
	past := s.asked.AsksAboutPast && q.Call == nil
	s.Allow = func(slot int) bool {
		e := &x.entries[slot]
		return (past || !e.Former) && (!e.Project || q.Sees == nil || q.Sees(slot)) && (q.Allow == nil || q.Allow(slot))
	}

	s.matchSigns(output)
	for _, c := range s.asked.List {
		holders := s.words.Frequency(c.Term)
		if c.Evidence > 0 && holders > 0 && holders <= fewHolders {
			s.scarce = append(s.scarce, query.Clue{Term: c.Term, Evidence: c.Evidence / float32(holders)})
		}
		if c.Evidence >= leastSubject {
			holders = min(holders, int(commonestShare*float32(max(s.count, leastEntries))))
		}
		score := c.Weight * s.idf(holders) * relevancePerNat
		s.words.Credit(c.Term, index.Tally{Score: score, Evidence: c.Evidence}, s.matches)
	}
	if q.Call == nil {
		s.matchDates()
	}
	s.sumRelevance()
	if s.matchMeaning() {
		s.sumRelevance()
	}
	// A search for some words wants the entries that have them.
	if q.Unasked || s.asked.Question {
		s.passToSuccessors(past)
	}
	return s
}

// matchSigns finds the entries about an error, path or symbol in a tool call or a paste.
func (s *search) matchSigns(output query.Output) {
	var args string
	if s.Call != nil {
		args = s.Call.Args
	} else if output == nil {
		return
	}
	work := s.reader.ReadWork(args, output)
	s.scratch.Reset()
	work.Clues(&s.scratch)
	for _, c := range s.scratch.List {
		idf := s.idf(s.words.Frequency(c.Term))
		s.words.Credit(c.Term, index.Tally{Score: c.Weight * idf * idf}, s.feedback)
	}
	for slot, tally := range s.feedback {
		s.relevance[slot] = tally.Score
	}
	clear(s.feedback)
	for _, slot := range s.best(s.relevance, signShortlist) {
		if e := &s.entries[slot]; !e.Former && work.Shows(e.Text, s.IsAboutCode(slot)) {
			s.signed, s.matches[slot].Score = append(s.signed, slot), signRelevance
		}
	}
}

// passToSuccessors lets a correction answer to the words of what it replaced: "搬到青岛了" says where the user lives.
func (s *search) passToSuccessors(past bool) {
	share := float32(askedTimeFactor)
	if past {
		share = otherTimeFactor
	}
	var matching []int
	for slot := range s.former {
		if s.relevance[slot] > 0 && s.Successor != nil {
			matching = append(matching, slot)
		}
	}
	slices.SortFunc(matching, func(a, b int) int { return s.compare(pick{a, s.relevance[a]}, pick{b, s.relevance[b]}) })
	for _, slot := range matching {
		next, found := s.Successor(slot)
		if !found {
			continue
		}
		old := s.matches[slot]
		raise(&s.matches[next], index.Tally{Score: old.Score * share, Evidence: old.Evidence})
		s.meaning[next] = max(s.meaning[next], s.meaning[slot]*share)
		s.relevance[next] = s.relevanceOf(next)
		s.matches[slot].Score *= askedTimeFactor
		s.meaning[slot] *= askedTimeFactor
		s.relevance[slot] = s.relevanceOf(slot)
	}
}

func (s *search) relevanceOf(slot int) float32 {
	matched := s.matches[slot].Score + s.meaning[slot]
	return matched + s.datePart(s.dates[slot], matched)
}

// datePart favours the entries of a date, and most of all those that also match in other ways. Of a date said in
// passing, it favours only those, and what is planned for it.
func (s *search) datePart(date index.Tally, matched float32) float32 {
	worth := float32(dateFactor * matched)
	if s.dated || date.Evidence > 0 {
		worth += dateBonus
	}
	return float32(date.Score * worth)
}

// sumRelevance is relevanceOf for every slot. A call for each would be slow in WebAssembly.
func (s *search) sumRelevance() {
	relevance := s.relevance
	matches, meaning, dates := s.matches[:len(relevance)], s.meaning[:len(relevance)], s.dates[:len(relevance)]
	for slot := range relevance {
		matched := matches[slot].Score + meaning[slot]
		if dates[slot].Score != 0 {
			matched += s.datePart(dates[slot], matched)
		}
		relevance[slot] = matched
	}
}

// EmbedText gives the text whose vector a query needs, or "" if none would help.
func EmbedText(messages []string) string { return new(Index).EmbedText(messages) }

// EmbedText is the function of that name, and spares the next search for these messages reading them again.
func (x *Index) EmbedText(messages []string) string { return x.reader.EmbedText(messages) }
