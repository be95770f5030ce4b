package similar

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/text"
)

const (
	// How many entries each way of looking adds to the shortlist. Splitting them into words is most of a write's cost.
	byWords, byAttribute, byVector = 6, 3, 3
	// A note that tells of a change gets this many times as many, as it may share little with what it changes.
	changeFactor = 2
	// How many of the words of the text are looked up, and of its numbers.
	maxSought, maxSoughtNumbers = 24, 4
)

// Candidates gives the few allowed slots that are worth comparing.
func (s *Subject) Candidates(allow func(slot int) bool) []int {
	factor := 1
	if s.reading.change > 0 {
		factor = changeFactor
	}
	slots := s.index.Sharing(s.sought())(factor*byWords, allow)
	unlisted := func(slot int) bool { return !slices.Contains(slots, slot) && allow(slot) }
	if terms := s.attributeTerms(); len(terms) > 0 {
		slots = append(slots, s.index.Sharing(terms)(factor*byAttribute, unlisted)...)
	}
	if s.meaning != nil {
		slots = append(slots, s.meaning.store.Shortlist(s.meaning.vector, factor*byVector, unlisted)...)
	}
	return slots
}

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
