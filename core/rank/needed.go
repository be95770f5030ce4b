package rank

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"dsh-mindkeep/core/index"
)

// needed gives what to bring up unasked: the entries likely enough to be needed, and any spares.
func (s *search) needed() []Hit {
	candidates := s.weigh()
	likelihoods, isProven := s.likelyAmong(candidates), s.proof()
	// What a search would not find is never brought up.
	if !slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Likelihood == 1 || isProven(c.Slot) }) || len(likelihoods) == 0 && !s.Spares {
		return nil
	}
	var leaders []int
	for _, c := range candidates[:min(len(candidates), leaderCount)] {
		leaders = append(leaders, c.Slot)
	}
	floor := s.following(leaders, longMessageFloor)
	likely := slices.Collect(maps.Keys(likelihoods))
	least := float32(0)
	if !s.Spares {
		least = s.relevance[slices.MinFunc(likely, func(a, b int) int { return cmp.Compare(s.relevance[a], s.relevance[b]) })]
	}
	hits := s.hits(least, func(slot int) bool {
		spare := s.relevance[slot]-s.association[slot] >= floor ||
			len(likely) > 0 && (s.matches[slot].Evidence >= spareEvidence || s.meaning[slot] > 0) && isProven(slot)
		return s.Spares && spare || slices.Contains(likely, slot)
	})
	for i := range hits {
		hits[i].Likelihood = likelihoods[hits[i].Slot]
	}
	return hits
}

// likelyAmong gives the likelihoods of the entries to send. Whether to send any goes by their sum, as a message that
// needs a memory often leaves open which.
func (s *search) likelyAmong(candidates []Candidate) map[int]float64 {
	if s.Call != nil {
		return s.certainAmong(candidates)
	}
	var expected, likeliest float64
	for _, c := range candidates {
		expected, likeliest = expected+c.Likelihood, max(likeliest, c.Likelihood)
	}
	if expected < min(StrongLikelihood, leastExpected*math.Pow(float64(s.count), crowdPower)) {
		return nil
	}
	likely := map[int]float64{}
	order := index.NewTop(len(candidates))
	for i := range candidates {
		order.Offer(i, candidates[i].Likelihood)
	}
	for _, i := range order.Slots() {
		if c := &candidates[i]; c.Likelihood >= max(shareOfLikeliest*likeliest, likelihoodPerPlace*float64(len(likely)+1)) {
			likely[c.Slot] = c.Likelihood
		}
	}
	return likely
}

// certainAmong gives the entries with a sign in a tool call, or else the one that shares much with its error.
func (s *search) certainAmong(candidates []Candidate) map[int]float64 {
	certain := map[int]float64{}
	for _, slot := range s.signed {
		certain[slot] = 1
	}
	for _, c := range candidates {
		if len(certain) == 0 && s.ownEvidence(c.Slot) >= errorEvidence && s.IsAboutCode(c.Slot) {
			certain[c.Slot] = max(c.Likelihood, StrongLikelihood)
		}
	}
	return certain
}

// Candidate is one of the best matches for some messages, and how likely it is to be needed.
type Candidate struct {
	Slot       int
	Signals    Signals
	Likelihood float64
}

// Weigh gives the candidates of a query, best first.
func (x *Index) Weigh(q Query) []Candidate {
	if s := x.score(q); s != nil {
		return s.weigh()
	}
	return nil
}

func (s *search) weigh() []Candidate {
	slots := s.best(s.relevance, max(weighed, s.Limit))
	candidates := make([]Candidate, len(slots))
	var second float32
	if len(slots) > 1 {
		second = s.relevance[slots[1]]
	}
	for i, slot := range slots {
		c := &candidates[i]
		c.Slot, c.Signals, c.Likelihood = slot, s.signalsOf(slot, s.relevance[slots[0]], second), 1
		if !slices.Contains(s.signed, slot) {
			c.Likelihood = s.likelihood(slot, &c.Signals)
		}
		if c.Signals[isPlanned] > 0 && s.asked.Question && s.asked.Subject < 1 {
			c.Likelihood = max(c.Likelihood, plannedLikelihood)
		}
	}
	return candidates
}
