package index

import (
	"math/bits"

	"dsh-mindkeep/core/text"
)

// lists holds each term's postings, in row order: an open-addressed table of terms over one arena.
// A list has room for its length rounded up to a power of two, and moves when that is full.
type lists struct {
	table []list
	// emptied counts the terms that no row has any more.
	terms, emptied int
	arena          arena
}

type list struct {
	term          text.Term // zero in an empty cell
	start, length uint32
	lastRow       uint32 // spares a read from the arena, which is seldom in the cache
}

const (
	minTableSize = 1 << 10
	// leastRoom spares a new list its first two moves.
	leastRoom = 4
	noRow     = 1<<32 - 1
)

// cell gives the term's cell, or the empty one where it belongs.
func (l *lists) cell(term text.Term) *list {
	mask := uint64(len(l.table) - 1)
	for at := term.Hash() >> 36; ; at++ {
		if cell := &l.table[at&mask]; cell.term == term || cell.term == 0 {
			return cell
		}
	}
}

func (l *lists) of(term text.Term) []uint32 {
	if l.terms == 0 {
		return nil
	}
	return l.postings(l.cell(term))
}

func (l *lists) postings(cell *list) []uint32 { return l.arena.block(cell.start, cell.length) }

// add notes the terms of the newest row.
func (l *lists) add(terms []text.Term, row uint32) {
	if (l.terms+len(terms))*4 >= len(l.table)*3 {
		l.growTable(len(terms))
	}
	for _, term := range terms {
		cell := l.cell(term)
		switch {
		case cell.term == 0:
			cell.term = term
			l.terms++
		case cell.length == 0:
			l.emptied--
		case cell.lastRow == row:
			if last := l.arena.at(cell.start, cell.length-1); *last&maxCount < maxCount {
				*last++
			}
			continue
		}
		if cell.length&((cell.length-1)|(leastRoom-1)) == 0 {
			l.move(cell)
		}
		*l.arena.at(cell.start, cell.length) = row<<countBits | 1
		cell.length++
		cell.lastRow = row
	}
}

// growTable drops the terms that no row has any more, which may be all the room that is needed.
func (l *lists) growTable(more int) {
	old := l.table
	l.terms, l.emptied = l.terms-l.emptied, 0
	l.table = make([]list, max(minTableSize, 1<<bits.Len(uint((l.terms+more)*3/2))))
	for _, cell := range old {
		if cell.length > 0 {
			*l.cell(cell.term) = cell
		}
	}
}

// orderFor gives the logarithm of the room that a list of some length has.
func orderFor(length uint32) int { return bits.Len32(max(length, leastRoom) - 1) }

// move gives a full list twice the room.
func (l *lists) move(cell *list) {
	order := orderFor(cell.length + 1)
	start := l.arena.allocate(order)
	if cell.length > 0 {
		copy(l.arena.block(start, cell.length), l.postings(cell))
		l.arena.release(cell.start, order-1)
	}
	cell.start = start
}

// renumber gives the rows new numbers in the same order, and leaves out those whose number is negative.
func (l *lists) renumber(numbers []int32) {
	for i := range l.table {
		if cell := &l.table[i]; cell.length > 0 {
			postings, kept := l.postings(cell), 0
			for _, posting := range postings {
				if number := numbers[posting>>countBits]; number >= 0 {
					postings[kept] = uint32(number)<<countBits | posting&maxCount
					kept++
				}
			}
			l.shorten(cell, postings[:kept])
		}
	}
}

// shorten makes a list the start of what it was, in no more room than that needs.
func (l *lists) shorten(cell *list, kept []uint32) {
	start, order := cell.start, orderFor(cell.length)
	if cell.length, cell.lastRow = uint32(len(kept)), noRow; len(kept) == 0 {
		l.emptied++
		l.arena.release(start, order)
		return
	}
	if needed := orderFor(cell.length); needed < order {
		cell.start = l.arena.allocate(needed)
		copy(l.postings(cell), kept)
		l.arena.release(start, order)
	}
}
