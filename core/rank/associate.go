package rank

import (
	"math"
	"slices"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/text"
)

// A term that only a leader holds leads nowhere.
const leastHolders = 2

// associate adds to the relevance of the entries that the best ones lead to: by their words, and by when they were made.
func (s *search) associate(leaders []int) {
	feedbackScale := s.markFeedback(leaders)
	s.markOccasions(leaders)
	association, relevance := s.association, s.relevance
	for slot, shared := range s.feedback {
		association[slot] += float32(shared.Score * feedbackScale)
		relevance[slot] += association[slot]
	}
}

// markFeedback scores the entries that share the leaders' most telling terms (pseudo-relevance feedback), and gives the
// factor that turns those scores into relevance.
func (s *search) markFeedback(leaders []int) (scale float32) {
	var highest float32
	terms := s.tellingTerms(leaders)
	for _, c := range terms {
		s.words.Credit(c.Term, index.Tally{Score: c.Weight}, s.feedback)
	}
	s.near = s.near[:0]
	for _, c := range terms {
		s.near = s.words.AppendHolders(s.near, c.Term)
	}
	for _, slot := range s.near {
		if score := s.feedback[slot].Score; score > highest {
			highest = score
		}
	}
	if highest == 0 {
		return 0
	}
	return feedbackWeight * s.relevance[leaders[0]] / highest
}

// tellingTerms gives the terms that are frequent in the leaders and rare elsewhere, and that the query lacks.
func (s *search) tellingTerms(leaders []int) []query.Clue {
	s.scratch.Reset()
	for _, slot := range leaders {
		s.terms = s.reader.Tokeniser.AppendKeyTerms(s.terms[:0], text.ClipBytes(s.entries[slot].Text, feedbackBytes))
		weight := s.relevance[slot] / float32(math.Sqrt(float64(len(s.terms))))
		for _, term := range s.terms {
			s.scratch.At(term).Weight += weight
		}
	}
	telling := make([]query.Clue, 0, feedbackTerms+1)
	highestIDF := s.idf(leastHolders)
	for _, c := range s.scratch.List {
		// Looking a term up misses the processor's cache, so one that cannot make the list is passed over.
		if len(telling) == feedbackTerms && c.Weight*highestIDF <= telling[feedbackTerms-1].Weight {
			continue
		}
		holders := s.words.Frequency(c.Term)
		if holders < leastHolders || s.asked.Has(c.Term) {
			continue
		}
		c.Weight *= s.idf(holders)
		place := len(telling)
		for place > 0 && telling[place-1].Weight < c.Weight {
			place--
		}
		if place < feedbackTerms {
			telling = slices.Insert(telling, place, c)[:min(len(telling)+1, feedbackTerms)]
		}
	}
	return telling
}

// markOccasions credits matching entries that were made around the same time as a leader. The more entries share
// that time the less it says, down to nothing for a store that was filled at one go.
func (s *search) markOccasions(leaders []int) {
	for _, leader := range leaders {
		at := s.times[leader]
		near := s.madeBetween(at-occasionReach, at+occasionReach)
		rarity := 1 - math.Log(float64(len(near)))/math.Log(float64(max(2, s.count)))
		weight := occasionWeight * float32(rarity) * s.relevance[leader]
		for _, slot := range near {
			distance := s.times[slot] - at
			credit := weight * (1 - float32(max(distance, -distance))/float32(occasionReach))
			if s.relevance[slot] > 0 && credit > s.association[slot] {
				s.association[slot] = credit
			}
		}
	}
}
