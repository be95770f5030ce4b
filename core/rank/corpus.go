package rank

import (
	"math"
	"slices"
	"sort"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/vector"
)

// Corpus ranks the passages of past conversations, which are too many for an Index. It reads a query as an Index does,
// and weighs words and dates alike. In place of association, a passage shares in the match of its sitting: the stretch
// of one conversation round it, over which an answer is often spread.
type Corpus struct {
	parts  []*Part
	starts []int // each part's first slot
	// By slot. Lengths are shares of the mean.
	times   []int64
	lengths []float32
	sitting []int32
	// By sitting.
	sittingLengths []float32
	sittingStarts  []int32 // and one to close
	earliest       int64

	// Reused between searches.
	held                     []index.Held
	matches, sittings, dates []index.Tally
	nearness, values         []float32
}

// Part is some passages, with those of each conversation together and in order.
type Part struct {
	// The lead of a row of Words is what the person said.
	Words index.Frozen
	// Describe gives a passage's time, and whether the one before it is of the same conversation.
	Describe func(row int) (at int64, continues bool)
	// Vectors is by row, or nil. It may be set at any time.
	Vectors *vector.Set
}

// Row names a passage by its part and its place there.
type Row struct{ Part, Row int }

// A sitting ends at a long break, or when it is long.
const longestBreak, maxSittingPassages = day / 8, 32

// NewCorpus numbers the passages of some parts as slots, and groups them into sittings.
func NewCorpus(parts []*Part) *Corpus {
	c := &Corpus{parts: parts, earliest: math.MaxInt64}
	slots := 0
	for _, part := range parts {
		c.starts, slots = append(c.starts, slots), slots+part.Words.Len()
	}
	c.times, c.lengths, c.sitting = make([]int64, slots), make([]float32, slots), make([]int32, slots)
	for i, part := range parts {
		for row := range part.Words.Len() {
			slot := c.starts[i] + row
			at, continues := part.Describe(row)
			if !continues || at-c.times[slot-1] > longestBreak || slot-int(c.sittingStarts[len(c.sittingStarts)-1]) == maxSittingPassages {
				c.sittingStarts, c.sittingLengths = append(c.sittingStarts, int32(slot)), append(c.sittingLengths, 0)
			}
			c.times[slot], c.lengths[slot], c.sitting[slot] = at, float32(part.Words.Length(row)), int32(len(c.sittingStarts)-1)
			c.sittingLengths[c.sitting[slot]] += c.lengths[slot]
			c.earliest = min(c.earliest, at)
		}
	}
	c.sittingStarts = append(c.sittingStarts, int32(slots))
	asShares(c.lengths)
	asShares(c.sittingLengths)
	c.matches, c.dates, c.sittings = make([]index.Tally, slots), make([]index.Tally, slots), make([]index.Tally, len(c.sittingLengths))
	c.nearness, c.values = make([]float32, slots), make([]float32, slots)
	return c
}

func asShares(lengths []float32) {
	total := 1.0
	for _, length := range lengths {
		total += float64(length)
	}
	perMean := float32(float64(len(lengths)) / total)
	for i := range lengths {
		lengths[i] *= perMean
	}
}

func (c *Corpus) row(slot int) Row {
	part := sort.SearchInts(c.starts, slot+1) - 1
	return Row{part, slot - c.starts[part]}
}

// holders gives the slots that hold a term, in order, and in how many the person said it. They are valid until the next call.
func (c *Corpus) holders(term text.Term) (held []index.Held, byPerson int32) {
	c.held = c.held[:0]
	for i, part := range c.parts {
		var leads int32
		c.held, leads = part.Words.AppendHolders(c.held, term, int32(c.starts[i]))
		byPerson += leads
	}
	return c.held, byPerson
}

// Holds says whether any passage has a term.
func (c *Corpus) Holds(term text.Term) bool {
	return slices.ContainsFunc(c.parts, func(part *Part) bool { return part.Words.Holds(term) })
}

// bySitting counts the holders of a term in each sitting, in place.
func (c *Corpus) bySitting(held []index.Held) []index.Held {
	summed, last := held[:0], int32(-1)
	for _, h := range held {
		if sitting := c.sitting[h.Row]; sitting == last {
			summed[len(summed)-1].Count++
		} else {
			summed, last = append(summed, index.Held{Row: sitting, Count: 1}), sitting
		}
	}
	return summed
}
