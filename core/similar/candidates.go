package similar

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/text"
)

const (
	// How many entries each way of looking adds to the shortlist.
	byWords, byAttribute, byVector = 6, 3, 3
	// A note that tells of a change gets this many times as many, as it may share little with what it changes.
	changeFactor = 2
	// maxRead is small because splitting a candidate into words is most of the cost of a write.
	maxRead = 4
	// guessSlack covers the error in guessing the odds from one side only.
	guessSlack = 3
	// How many of the words of the text are looked up, and of its numbers.
	maxSought, maxSoughtNumbers = 24, 4
)

// Candidates gives the few allowed slots that are worth comparing.
func (s *Subject) Candidates(noteAt func(slot int) Note, allow func(slot int) bool) []int {
	factor := 1
	if s.reading.change > 0 {
		factor = changeFactor
	}
	slots := s.index.Sharing(s.sought())(factor*byWords, allow)
	unlisted := func(slot int) bool { return !slices.Contains(slots, slot) && allow(slot) }
	attribute := s.attributeTerms()
	if len(attribute) > 0 {
		slots = append(slots, s.index.Sharing(attribute)(factor*byAttribute, unlisted)...)
	}
	if s.meaning != nil {
		slots = append(slots, s.meaning.store.Shortlist(s.meaning.vector, factor*byVector, unlisted)...)
	}
	guesses := make(map[int]float64, len(slots))
	slots = slices.DeleteFunc(slots, func(slot int) bool {
		guesses[slot] = s.guessOdds(noteAt(slot), slot, attribute)
		return guesses[slot] < -guessSlack
	})
	slices.SortStableFunc(slots, func(a, b int) int { return cmp.Compare(guesses[b], guesses[a]) })
	return slots[:min(len(slots), maxRead)]
}

// guessOdds goes by which of the subject's words a note has, and takes it to have as many words for its length.
func (s *Subject) guessOdds(note Note, slot int, attribute []text.Term) float64 {
	t, own := s.index.Tokeniser(), s.reading
	terms := t.AppendTerms(t.AppendTerms(t.AppendTerms(s.scratch[:0], note.opening()), joined(note.Tags)), joined(note.Cues))
	s.scratch = terms
	held := func(topics []topic) float64 {
		var held, total float64
		for _, t := range topics {
			weight := s.weight(t)
			if total += weight; slices.Contains(terms, t.key()) {
				held += weight
			}
		}
		if total == 0 {
			return 1
		}
		return held / total
	}
	ours, theirs := float64(s.note.openingLength()), float64(note.openingLength())
	words := held(own.topics) * min(1, 2*ours/(ours+theirs))
	near, vectors := s.meaning.nearnessTo(slot)
	odds := baseOdds + textWeight*words + s.oddsByLikeness(words, near, vectors)
	if len(own.cues) > 0 && len(note.Cues) > 0 {
		odds += oddsByCues(held(own.cues))
	}
	if slices.ContainsFunc(attribute, func(term text.Term) bool { return slices.Contains(terms, term) }) {
		odds += attributeOdds
	}
	if words >= duplicateWords {
		return odds
	}
	return odds + oddsByStanding(s.note, note, own.change)
}

// duplicateWords is the share of words from which a note may be a duplicate, which is found in any kind and scope.
const duplicateWords = 0.8

func (s *Subject) sought() []text.Term {
	topics := slices.Clone(s.reading.topics)
	slices.SortStableFunc(topics, func(a, b topic) int { return cmp.Compare(b.weight, a.weight) })
	var terms []text.Term
	for _, t := range slices.Concat(s.reading.tags, s.reading.cues, topics[:min(len(topics), maxSought)]) {
		terms = append(terms, t.key())
	}
	// Numbers tell apart the entries of a series.
	for _, number := range s.reading.numbers[:min(len(s.reading.numbers), maxSoughtNumbers)] {
		terms = append(terms, s.index.Tokeniser().Spell(number).Stem)
	}
	if len(topics) == 0 {
		for _, u := range s.reading.units[:min(len(s.reading.units), maxSought)] {
			terms = append(terms, u.term)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// attributeTerms gives every way of naming the attributes that the subject gives a value.
func (s *Subject) attributeTerms() (terms []text.Term) {
	for _, name := range s.reading.attributes {
		for _, word := range attributes()[name] {
			terms = append(terms, s.topicOf(word).key())
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}
