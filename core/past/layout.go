package past

import (
	"math"
	"sort"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/text"
)

// layout numbers the passages of all shards as slots, and groups them into sittings: stretches of one conversation
// with no long break. What a question asks about is often spread over a sitting.
type layout struct {
	shards []*shard
	starts []int // each shard's first slot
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

const (
	longestBreak       = int64(3 * codec.Hour)
	maxSittingPassages = 32
)

// laidOut reads the words of the shards that are new.
func (s *Session) laidOut() (*layout, error) {
	if s.layout != nil {
		return s.layout, nil
	}
	l := &layout{shards: s.shards, earliest: math.MaxInt64}
	for _, sh := range s.shards {
		if sh.words == nil {
			if err := sh.readWords(s.folder); err != nil {
				return nil, err
			}
		}
		l.add(sh)
	}
	asShares(l.lengths)
	asShares(l.sittingLengths)
	l.matches, l.sittings = make([]index.Tally, len(l.times)), make([]index.Tally, len(l.sittingLengths))
	l.dates, l.nearness, l.values = make([]index.Tally, len(l.times)), make([]float32, len(l.times)), make([]float32, len(l.times))
	l.sittingStarts = append(l.sittingStarts, int32(len(l.times)))
	s.layout = l
	return l, nil
}

func (l *layout) add(sh *shard) {
	l.starts = append(l.starts, len(l.times))
	opened := 0
	for number, r := range sh.rows {
		if number == 0 || number-opened == maxSittingPassages || sh.records[r.record].ID != sh.records[sh.rows[number-1].record].ID || r.at-sh.rows[number-1].at > longestBreak {
			l.sittingLengths, l.sittingStarts, opened = append(l.sittingLengths, 0), append(l.sittingStarts, int32(len(l.times))), number
		}
		length, sitting := float32(sh.words.Length(number)), len(l.sittingLengths)-1
		l.times, l.lengths, l.sitting = append(l.times, r.at), append(l.lengths, length), append(l.sitting, int32(sitting))
		l.sittingLengths[sitting] += length
		l.earliest = min(l.earliest, r.at)
	}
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

func (l *layout) place(slot int) place {
	at := sort.SearchInts(l.starts, slot+1) - 1
	return place{l.shards[at], slot - l.starts[at]}
}

// holders gives the slots that hold a term, in order. They are valid until the next call.
func (l *layout) holders(term text.Term) []index.Held {
	l.held = l.held[:0]
	for i, sh := range l.shards {
		l.held = sh.words.AppendHolders(l.held, term, int32(l.starts[i]))
	}
	return l.held
}

// bySitting sums up the holders of a term, in place.
func (l *layout) bySitting(held []index.Held) []index.Held {
	summed, last := held[:0], int32(-1)
	for _, h := range held {
		if sitting := l.sitting[h.Row]; sitting == last {
			summed[len(summed)-1].Count += h.Count
		} else {
			summed, last = append(summed, index.Held{Row: sitting, Count: h.Count}), sitting
		}
	}
	return summed
}
