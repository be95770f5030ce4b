package similar

import (
	"cmp"
	"math"
	"slices"

	"dsh-mindkeep/core/text"
)

// distinct sorts units and keeps the heaviest of each term.
func distinct(units []unit) []unit {
	slices.SortFunc(units, func(a, b unit) int { return cmp.Or(cmp.Compare(a.term, b.term), cmp.Compare(b.weight, a.weight)) })
	return slices.CompactFunc(units, func(a, b unit) bool { return a.term == b.term })
}

// sharedWording is the share of two texts' characters and stems that both have, by weight.
func sharedWording(a, b *reading) float64 {
	var shared, total float64
	theirs := b.units
	for _, u := range a.units {
		for len(theirs) > 0 && theirs[0].term < u.term {
			theirs = theirs[1:]
		}
		if len(theirs) > 0 && theirs[0].term == u.term {
			shared += 2 * min(u.weight, theirs[0].weight)
		}
		total += u.weight
	}
	for _, u := range b.units {
		total += u.weight
	}
	return share(shared, total)
}

// weight is a topic's weight in this store: a word that many entries have, such as the user's name, tells less.
func (s *Subject) weight(t topic) float64 {
	// Up to few holders, or one entry in a hundred, cost nothing. With e^span times as many, little is left.
	const few, span = 4, 3.2
	factor, known := s.factors[t.key()]
	if !known {
		holders, all := s.index.Holders(t.key())
		excess := float64(holders) / max(few, float64(all)/100)
		factor = max(leastWeight, 1-math.Log(max(1, excess))/span)
		s.factors[t.key()] = factor
	}
	return t.weight * factor
}

func (s *Subject) topicOf(word string) topic {
	return topic{terms: s.index.Tokeniser().AppendTerms(nil, word), weight: 1}
}

// overlap is the share, by weight, of some topics of the subject and of another note that both mention.
func (s *Subject) overlap(ours, theirs []topic, other *reading) float64 {
	var shared, total float64
	add := func(topics []topic, terms []text.Term) {
		for _, t := range topics {
			weight := s.weight(t)
			if total += weight; mentions(terms, t) {
				shared += weight
			}
		}
	}
	add(ours, other.terms)
	add(theirs, s.reading.terms)
	return share(shared, total)
}

func share(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

// What is left of the similarity of two texts that disagree. Neither overlap nor a vector makes much of it.
const (
	otherNumberFactor = 0.6
	negationFactor    = 0.9
)

func agreement(a, b *reading) float64 {
	factor := 1.0
	if hasOtherNumber(a, b) && hasOtherNumber(b, a) {
		factor *= otherNumberFactor
	}
	if a.negated != b.negated {
		factor *= negationFactor
	}
	return factor
}

func hasOtherNumber(a, b *reading) bool {
	return slices.ContainsFunc(a.numbers, func(number string) bool { return !slices.Contains(b.numbers, number) })
}
