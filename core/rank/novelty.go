package rank

import (
	"slices"

	"dsh-mindkeep/core/text"
)

// fingerprint is a MinHash of an entry's terms: each term falls in one bin, which keeps its highest hash.
type fingerprint [1 << binBits]uint16

const (
	binBits = 5
	// maxOriginals bounds the comparisons in a long list; crowding matters at its top.
	maxOriginals = 32
)

func fingerprintOf(terms []text.Term) (f fingerprint) {
	for _, term := range terms {
		hash := term.Hash()
		bin := &f[hash>>(64-binBits)]
		*bin = max(*bin, uint16(hash>>32)|1)
	}
	return f
}

func (f *fingerprint) duplicates(other *fingerprint) bool {
	const mostDifferent = (1 << binBits) * (1 - duplicateShare)
	same, different := 0, 0
	for bin, hash := range f {
		if hash != other[bin] {
			if different++; different > mostDifferent {
				return false
			}
		} else if hash != 0 {
			same++
		}
	}
	return float32(same) >= duplicateShare*float32(same+different)
}

// novelty gives a factor for each of the slots, which come best first: 1/n for the nth wording of one thing.
// Near-duplicates are marked down, not dropped, because the little they differ in may be a weekday or a "not".
func (s *search) novelty(slots []int) []float32 {
	type original struct {
		fingerprint *fingerprint
		wordings    float32
	}
	originals := make([]original, 0, maxOriginals)
	factors := make([]float32, len(slots))
	for i, slot := range slots {
		f := &s.entries[slot].fingerprint
		factors[i] = 1
		if at := slices.IndexFunc(originals, func(o original) bool { return o.fingerprint.duplicates(f) }); at >= 0 {
			originals[at].wordings++
			factors[i] = 1 / originals[at].wordings
		} else if len(originals) < maxOriginals {
			originals = append(originals, original{f, 1})
		}
	}
	return factors
}
