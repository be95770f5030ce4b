package rank

import (
	"cmp"
	"slices"
)

// crowdedDepth is how far past the limit distinct entries are sought, once near-duplicates are found.
const crowdedDepth = 256

// admitted gives the entries that belong in the result, by their relevance and prominence. None has less
// relevance than least.
func (s *search) admitted(count int, least float32, admits func(slot int) bool) []int {
	now := s.Now.UnixMilli()
	return s.bestScaled(s.relevance, count, least, prominenceCeiling, func(slot int) float32 {
		if !admits(slot) {
			return 0
		}
		return float32(s.entries[slot].prominence(now))
	})
}

func (s *search) hits(least float32, admits func(slot int) bool) []Hit {
	slots := s.admitted(s.Limit, least, admits)
	novelty := s.novelty(slots)
	if len(slots) == s.Limit && slices.Min(novelty) < 1 {
		slots = s.admitted(s.Limit+crowdedDepth, least, admits)
		novelty = s.novelty(slots)
	}
	hits := make([]Hit, len(slots))
	for i, slot := range slots {
		hits[i] = Hit{Slot: slot, Score: s.explain(slot, novelty[i])}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.Score.Total, a.Score.Total) })
	return hits[:min(len(hits), s.Limit)]
}

func (s *search) explain(slot int, novelty float32) Breakdown {
	doc := &s.entries[slot].Doc
	return Breakdown{
		Total:       rounded(s.relevance[slot] * float32(doc.prominence(s.Now.UnixMilli())) * novelty),
		Relevance:   rounded(s.relevance[slot]),
		Words:       rounded(s.matches[slot].Score),
		Meaning:     rounded(s.meaning[slot]),
		Date:        rounded(s.datePart(s.dates[slot], s.matches[slot].Score+s.meaning[slot])),
		Association: rounded(s.association[slot]),
		Weight:      rounded(weightPart(doc.Weight)),
		Recency:     rounded(recencyPart(doc.idle(s.Now.UnixMilli()))),
		Promise:     promisePart(doc.Promise),
		Expiry:      expiryFactor(doc.Expired),
		Novelty:     rounded(novelty),
	}
}
