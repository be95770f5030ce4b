package rank

import (
	"math"
	"slices"

	"dsh-mindkeep/core/vector"
)

// nearness is an entry's cosines with the query, on the model's own scale: 0 is as near as the store is on average,
// and 1 is as much nearer as related texts are than unrelated ones.
type nearness struct {
	text, cues float32 // the same, for an entry with no cues
	// proof is the higher of the two, counted from the calibration's unrelated texts if the store is further off.
	proof float32
}

// matchMeaning scores entries by their vectors, and says whether it could.
func (s *search) matchMeaning() bool {
	if s.model == nil || s.model.vectors[textView].Len() == 0 {
		return false
	}
	texts, cues, scale := s.model.vectors[textView], s.model.vectors[cueView], s.model.calibration.English
	if s.asked.Chinese {
		scale = s.model.calibration.Chinese
	}
	query, ok := texts.Quantise(s.Vector)
	if s.trust = float32(scale.Trust()); !ok || s.trust == 0 {
		return false
	}
	gap, unrelatedText, unrelatedCues := float32(scale.Related-scale.Unrelated), unrelated(texts, query, scale), unrelated(cues, query, scale)
	s.spreads = gap / float32(scale.Spread)
	matching := s.best(s.relevance, max(wordShortlist, s.Limit))
	// A replaced entry is compared too, for the sake of its successor.
	comparable := func(slot int) bool { return s.entries[slot].Former || s.Allow(slot) }
	slots := slices.Concat(matching, texts.Shortlist(query, max(nearShortlist, s.Limit), comparable), cues.Shortlist(query, wordShortlist, comparable))
	weight := s.trust * s.weightOfMeaning(matching)
	s.nearness = make(map[int]nearness, len(slots))
	for _, slot := range slots {
		if _, done := s.nearness[slot]; done || !texts.At(slot).Present() {
			continue
		}
		cosine := query.Cosine(texts.At(slot))
		n := nearness{text: (cosine - unrelatedText) / gap, proof: (cosine - max(unrelatedText, float32(scale.Unrelated))) / gap}
		if n.cues = n.text; cues.At(slot).Present() {
			cosine = query.Cosine(cues.At(slot))
			n.cues = (cosine - unrelatedCues) / gap
			n.proof = max(n.proof, (cosine-max(unrelatedCues, float32(scale.Unrelated)))/gap)
		}
		s.nearness[slot], s.meaning[slot] = n, weight*max(0, (n.text+n.cues)/2)
	}
	s.guessMissingMeaning(matching)
	return true
}

// unrelated gives the cosine of what has no bearing on a query. The store tells that best, once it is large enough.
func unrelated(vectors *vector.Set, query vector.Vector, scale Scale) float32 {
	count := float32(vectors.Len())
	return (float32(count*vectors.MeanCosine(query)) + float32(storePrior*float32(scale.Unrelated))) / (count + storePrior)
}

// weightOfMeaning is lower where words do well: when the best match has most of them, when they are few, and
// when entries are long, which gives words more to match and blurs a vector.
func (s *search) weightOfMeaning(matching []int) float32 {
	share := float32(1 + fullMatchMeaningShare)
	if len(matching) > 0 {
		share -= s.coverage(matching[0])
	}
	share *= 1 - float32(briefMeaningCut*s.asked.Brevity)
	meanTerms := float64(s.words.Terms()) / float64(s.count)
	return meaningWeight * float32(share) * float32(math.Sqrt(sentenceTerms/max(sentenceTerms, meanTerms)))
}

// guessMissingMeaning gives an entry that still waits for its vector as much meaning for its words as the best
// matches that have one. Else the newest memories would be the hardest to find.
func (s *search) guessMissingMeaning(matching []int) {
	const samples, mostPerWords = 8, 8
	var words, meaning float32
	taken, texts := 0, s.model.vectors[textView]
	for _, slot := range matching {
		if texts.At(slot).Present() && taken < samples {
			words, meaning, taken = words+s.matches[slot].Score, meaning+s.meaning[slot], taken+1
		}
	}
	perWords := float32(mostPerWords)
	if words > 0 {
		perWords = min(perWords, meaning/words)
	}
	for _, slot := range matching {
		if !texts.At(slot).Present() {
			s.meaning[slot] = perWords * s.matches[slot].Score
		}
	}
}
