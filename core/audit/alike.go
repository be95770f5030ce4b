package audit

import (
	"math"
	"slices"
	"unicode"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

const (
	alikeDice = 0.8
	// alikeShare is the least share of its own pairs that a text has in common with one that reaches alikeDice.
	alikeShare = alikeDice / (2 - alikeDice)
	// maxCompared keeps the time linear where many texts follow one template.
	maxCompared = 24
)

// pair is two letters, one in each half.
type pair uint64

// wording is a text as its set of adjacent letters, numbered and sorted from the rarest to the commonest.
type wording struct {
	alike []*entry.Entry
	pairs []int
	// comparedWith is the last wording that this was compared with.
	comparedWith *wording
}

// wordedAlike groups entries of one kind and scope whose Dice coefficient with the group's first reaches alikeDice.
// Two such texts must share one of their rarest pairs, so only those are looked up.
func wordedAlike(c *call.Context, entries []*entry.Entry) (groups [][]*entry.Entry) {
	wordings, distinctPairs := wordingsOf(c, entries)
	holders := make([][]*wording, distinctPairs)
	for _, w := range wordings {
		c.Pace(len(w.pairs))
		rarest := w.pairs[:min(len(w.pairs), len(w.pairs)-int(math.Floor(alikeShare*float64(len(w.pairs))))+1)]
		if first := w.findAlike(rarest, holders); first != nil {
			first.alike = append(first.alike, w.alike[0])
			continue
		}
		for _, p := range rarest {
			holders[p] = append(holders[p], w)
		}
	}
	for _, w := range wordings {
		if len(w.alike) > 1 {
			groups = append(groups, w.alike)
		}
	}
	return groups
}

func (w *wording) findAlike(rarest []int, holders [][]*wording) *wording {
	e, budget := w.alike[0], maxCompared
	for _, p := range rarest {
		for _, other := range slices.Backward(holders[p]) {
			if budget--; budget < 0 {
				return nil
			}
			if other.comparedWith != w && other.alike[0].Kind == e.Kind && other.alike[0].Project == e.Project && dice(w.pairs, other.pairs) >= alikeDice {
				return other
			}
			other.comparedWith = w
		}
	}
	return nil
}

func wordingsOf(c *call.Context, entries []*entry.Entry) (wordings []*wording, distinctPairs int) {
	numbers, counts := map[pair]int{}, []int{}
	for _, e := range entries {
		c.Pace(len(e.Text))
		w := &wording{alike: []*entry.Entry{e}}
		for _, p := range pairsOf(e.Text) {
			number, known := numbers[p]
			if !known {
				number, numbers[p], counts = len(counts), len(counts), append(counts, 0)
			}
			w.pairs = append(w.pairs, number)
			counts[number]++
		}
		wordings = append(wordings, w)
	}
	ranks := ranksOf(counts)
	for _, w := range wordings {
		c.Pace(len(w.pairs))
		for i, number := range w.pairs {
			w.pairs[i] = ranks[number]
		}
		slices.Sort(w.pairs)
		w.pairs = slices.Compact(w.pairs)
	}
	return wordings, len(counts)
}

// ranksOf gives the place of each count in rising order. A counting sort is quick enough to need no pause.
func ranksOf(counts []int) []int {
	ranks, next := make([]int, len(counts)), []int{0}
	for _, count := range counts {
		next = append(next, make([]int, max(0, count+2-len(next)))...)
		next[count+1]++
	}
	for count := 1; count < len(next); count++ {
		next[count] += next[count-1]
	}
	for i, count := range counts {
		ranks[i] = next[count]
		next[count]++
	}
	return ranks
}

func pairsOf(words string) (pairs []pair) {
	var last rune
	for _, r := range text.Fold(words) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			if last != 0 {
				pairs = append(pairs, pair(last)<<32|pair(r))
			}
			last = r
		}
	}
	return pairs
}

// dice takes two sorted sets.
func dice(a, b []int) float64 {
	shared, total := 0, len(a)+len(b)
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			shared, a, b = shared+1, a[1:], b[1:]
		}
	}
	return 2 * float64(shared) / float64(total)
}
