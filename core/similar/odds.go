package similar

import "dsh-mindkeep/core/entry"

// The log odds that a later note makes an earlier one untrue. They are rounded from a logistic regression on
// model-labelled pairs, with smaller penalties for kinds, which real models choose less evenly than those pairs do.
const (
	baseOdds                   = -6.7
	wordingWeight              = 7
	meaningWeight, meaningBase = 9, 1.7
	// Texts this near say the same, whatever their words.
	sameNearness, sameNearnessOdds = 0.8, 1.5
	textWeight                     = 9
	tagsWeight, cuesWeight         = 2, 15
	// Tags and cues count from the overlap that notes of one domain have anyway. Unlike cues count against, but only so far.
	usualOverlap, leastCueOverlap = 0.3, 0.15
	attributeOdds                 = 3.5
	// changeOdds is for each degree of change.
	changeOdds = 2.1
	// What happened stays true.
	earlierEventOdds            = -3
	nearKindOdds, otherKindOdds = -1.5, -6
	otherScopeOdds              = -3.5
)

func (s *Subject) oddsByLikeness(wording, near float64, vectors bool) float64 {
	if !vectors {
		return wordingWeight * wording
	}
	odds := meaningBase + meaningWeight*(near-s.leastNearness)
	if near >= max(sameNearness, s.leastNearness) {
		odds += sameNearnessOdds
	}
	return odds
}

func oddsByCues(overlap float64) float64 {
	return cuesWeight * (max(leastCueOverlap, overlap) - usualOverlap)
}

func (s *Subject) oddsByWords(other *reading) float64 {
	own := s.reading
	odds := textWeight * s.overlap(own.topics, other.topics, other)
	if len(own.tags) > 0 && len(other.tags) > 0 {
		odds += tagsWeight * (s.overlap(own.tags, other.tags, other) - usualOverlap)
	}
	if len(own.cues) > 0 && len(other.cues) > 0 {
		odds += oddsByCues(s.overlap(own.cues, other.cues, other))
	}
	if sharesAttribute(own, other) {
		odds += attributeOdds
	}
	return odds
}

func oddsByStanding(later, earlier Note, told change) float64 {
	odds := changeOdds * float64(told)
	isState := func(kind entry.Kind) bool { return kind == entry.Fact || kind == entry.Pref || kind.Resident() }
	switch {
	case later.Kind == earlier.Kind, later.Kind == entry.Event && told > 0:
	case isState(later.Kind) && isState(earlier.Kind):
		odds += nearKindOdds
	default:
		odds += otherKindOdds
	}
	if earlier.Kind == entry.Event {
		odds += earlierEventOdds
	}
	if later.Project != earlier.Project {
		odds += otherScopeOdds
	}
	return odds
}
