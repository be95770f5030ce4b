// Package index is an incremental inverted index with BM25 term scores.
//
// It holds no pointers per term or posting, because collecting garbage is costly in WebAssembly.
package index

import (
	"slices"

	"dsh-mindkeep/core/text"
)

// BM25's constants: how soon repeats of a term stop counting, and how much a long text is marked down.
const (
	saturation    = 1.5
	lengthPenalty = 0.4
)

// A posting is a row above countBits bits that count the term's repeats in it.
const (
	countBits = 4
	maxCount  = 1<<countBits - 1
)

// Index maps terms to the slots that hold them. The zero value is empty.
//
// Each text added gets a new row. Removing it only marks the row dead, and dead rows are swept out once they are many.
type Index struct {
	lists       lists
	rows        []row
	rowOf       []int32 // by slot
	live        int
	totalLength int
}

type row struct {
	slot   int32 // dead if negative
	length float32
}

// Len counts the texts.
func (x *Index) Len() int { return x.live }

// Terms counts the terms of all texts, repeats included.
func (x *Index) Terms() int { return x.totalLength }

// Length counts the terms of the text in a slot, repeats included.
func (x *Index) Length(slot int) int { return int(x.rows[x.rowOf[slot]].length) }

// Add indexes the terms of a slot that is empty.
func (x *Index) Add(slot int, terms []text.Term) {
	number := uint32(len(x.rows))
	x.rows = append(x.rows, row{int32(slot), float32(len(terms))})
	for len(x.rowOf) <= slot {
		x.rowOf = append(x.rowOf, 0)
	}
	x.rowOf[slot] = int32(number)
	x.live++
	x.totalLength += len(terms)
	x.lists.add(terms, number)
}

// Remove empties a slot that was added.
func (x *Index) Remove(slot int) {
	removed := &x.rows[x.rowOf[slot]]
	removed.slot = -1
	x.live--
	x.totalLength -= int(removed.length)
	if dead := len(x.rows) - x.live; dead > minSweep+x.live/2 {
		x.sweep()
	}
}

// minSweep keeps a small index from being swept at every other change.
const minSweep = 32

func (x *Index) sweep() {
	renumbered := make([]int32, len(x.rows))
	kept := x.rows[:0]
	for number, r := range x.rows {
		renumbered[number] = -1
		if r.slot >= 0 {
			renumbered[number], x.rowOf[r.slot] = int32(len(kept)), int32(len(kept))
			kept = append(kept, r)
		}
	}
	x.rows = kept
	x.lists.renumber(renumbered)
}

// Frequency counts the texts that hold a term.
func (x *Index) Frequency(term text.Term) int {
	postings := x.lists.of(term)
	if len(x.rows) == x.live {
		return len(postings)
	}
	frequency := 0
	for _, posting := range postings {
		if x.rows[posting>>countBits].slot >= 0 {
			frequency++
		}
	}
	return frequency
}

// Has says whether the text in a slot holds a term.
func (x *Index) Has(slot int, term text.Term) bool {
	postings, number := x.lists.of(term), uint32(x.rowOf[slot])
	at, _ := slices.BinarySearch(postings, number<<countBits)
	return at < len(postings) && postings[at]>>countBits == number
}

// AppendHolders appends the slots whose text holds a term.
func (x *Index) AppendHolders(slots []int, term text.Term) []int {
	postings, rows := x.lists.of(term), x.rows
	at := len(slots)
	slots = slices.Grow(slots, len(postings))[:at+len(postings)]
	for _, posting := range postings {
		slot := rows[posting>>countBits].slot
		slots[at] = int(slot)
		at += 1 + int(slot>>31) // A dead row's place is taken by the next.
	}
	return slots[:at]
}

// Tally is what a text has earned from the terms of a query.
type Tally struct {
	Score    float32 // grows with repeats of a term, and falls with the text's length
	Evidence float32 // counts only whether a term is there
}

// Credit adds worth to the tally of each slot that holds a term. The score is worth's in a text of average length
// that has the term once.
func (x *Index) Credit(term text.Term, worth Tally, tallies []Tally) {
	const fixed = saturation * (1 - lengthPenalty)
	perTerm := saturation * lengthPenalty * float32(x.live) / float32(max(x.totalLength, 1))
	weight := worth.Score * (saturation + 1)
	rows := x.rows
	for _, posting := range x.lists.of(term) {
		if r := rows[posting>>countBits]; r.slot >= 0 {
			count := float32(int32(posting & maxCount))
			tally := &tallies[r.slot]
			// The conversion forbids a fused multiply-add, which would round differently on some processors.
			tally.Score += weight * count / (count + fixed + float32(perTerm*r.length))
			tally.Evidence += worth.Evidence
		}
	}
}
