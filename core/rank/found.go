package rank

import "math"

// found gives the result of an explicit search: nothing unless an entry is proven, by enough words or a near enough
// vector; else each that is proven or comes close to the best.
func (s *search) found() []Hit {
	leaders := s.best(s.relevance, leaderCount)
	if len(leaders) == 0 {
		return nil
	}
	isProven := s.proof()
	if !s.Weak && !s.provesAny(isProven) {
		return nil
	}
	floor := s.following(leaders, longSearchFloor)
	return s.hits(0, func(slot int) bool {
		// Association only counts in a long search, which casts widely.
		if s.asked.Brevity > 0 {
			return s.relevance[slot]-s.association[slot] >= floor || isProven(slot)
		}
		return s.relevance[slot] >= floor || isProven(slot)
	})
}

// following adds association to relevance, and gives the relevance from which an entry comes close to the best match.
func (s *search) following(leaders []int, longFloor float32) (floor float32) {
	floor = (longFloor + float32((briefFloor-longFloor)*s.asked.Brevity)) * s.relevance[leaders[0]]
	s.associate(leaders)
	return floor
}

func (s *search) provesAny(isProven func(slot int) bool) bool {
	for slot, relevance := range s.relevance {
		if relevance > 0 && isProven(slot) && s.Allow(slot) {
			return true
		}
	}
	return false
}

// proof gives a test of whether an entry is relevant whatever else is.
func (s *search) proof() func(slot int) bool {
	evidence := baseNeed + float32(needPerDecade*decades(s.words.Terms()/smallestStoreTerms))
	if s.asked.Subject > 0 {
		evidence = min(evidence, enoughCoverage*s.asked.Subject)
	}
	// The nearest of many entries is near by chance.
	near := baseNearness + float32(crowdNearness*decades(s.count)*decades(s.count))
	if !s.asked.Readable {
		near += gibberishNearness
	}
	return func(slot int) bool {
		return s.matches[slot].Evidence+s.dates[slot].Evidence >= evidence ||
			s.meaning[slot] > 0 && s.nearness[slot].proof*s.trust >= near
	}
}

func decades(count int) float32 { return float32(math.Log10(float64(max(1, count)))) }

// coverage is the share of the query's subject that an entry has.
func (s *search) coverage(slot int) float32 {
	if s.asked.Subject == 0 {
		return 1
	}
	return min(1, s.matches[slot].Evidence/s.asked.Subject)
}
