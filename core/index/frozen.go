package index

import (
	"encoding/binary"
	"math"
	"math/bits"

	"dsh-mindkeep/core/text"
)

// Frozen is an index that never changes, in about a byte and a half a posting. It is searched where it lies, so there
// is nothing to load. All numbers are little-endian:
//
//	uint16 rows, uint16 bucket bits
//	uint16 for each row: its length in terms
//	uint32 for each bucket, and one to close: where its terms start
//	for each term: uint32 tag, uvarint size of its postings, the postings
//
// The top bits of a term's hash are its bucket, and the next 32 its tag. A posting is a uvarint: the distance from the
// last row, above a bit that says whether the row has the term in its lead, and one that says whether a byte with the
// term's count follows.
type Frozen []byte

const (
	rowBits       = 16
	rowMask       = 1<<rowBits - 1
	maxBucketBits = 64 - rowBits - 32
	frozenHead    = 4
)

var little = binary.LittleEndian

// Freezer makes Frozen indexes. The zero value is ready to use.
type Freezer struct {
	// A key is a term's hash, with the row and the bit for its lead in place of its lowest bits.
	keys, spare []uint64
	lengths     []uint16
}

// Add takes the terms of the next row, of which there may be 2^15. Its lead is the first so many terms.
func (f *Freezer) Add(terms []text.Term, lead int) {
	place := uint64(len(f.lengths))<<1 | 1
	for i, term := range terms {
		if i == lead {
			place--
		}
		f.keys = append(f.keys, term.Hash()&^rowMask|place)
	}
	f.lengths = append(f.lengths, uint16(min(len(terms), math.MaxUint16)))
}

// Freeze gives the index of the rows added, and starts afresh. It calls pause between its passes.
func (f *Freezer) Freeze(pause func()) Frozen {
	for shift := uint(rowBits); shift < 64; shift += radixBits {
		f.sortBy(shift)
		pause()
	}
	const keysPerBucketBits = 5
	bucketBits := min(max(bits.Len(uint(len(f.keys)))-keysPerBucketBits-1, 1), maxBucketBits)
	out := make([]byte, 0, 3*len(f.keys))
	out = little.AppendUint16(little.AppendUint16(out, uint16(len(f.lengths))), uint16(bucketBits))
	for _, length := range f.lengths {
		out = little.AppendUint16(out, length)
	}
	starts := len(out)
	out = append(out, make([]byte, 4*(1<<bucketBits+1))...)
	keys, postings := f.keys, []byte(nil)
	for bucket := 0; bucket <= 1<<bucketBits; bucket++ {
		little.PutUint32(out[starts+4*bucket:], uint32(len(out)))
		for len(keys) > 0 && keys[0]>>(64-bucketBits) == uint64(bucket) {
			out = little.AppendUint32(out, tagOf(keys[0], bucketBits))
			postings, keys = takePostings(postings[:0], keys)
			out = append(binary.AppendUvarint(out, uint64(len(postings))), postings...)
		}
	}
	f.keys, f.lengths = f.keys[:0], f.lengths[:0]
	return out
}

func tagOf(hash uint64, bucketBits int) uint32 { return uint32(hash >> (32 - bucketBits)) }

const radixBits = 12

// sortBy is one pass of a radix sort: comparing is slow in WebAssembly.
func (f *Freezer) sortBy(shift uint) {
	const mask = 1<<radixBits - 1
	var next [mask + 1]int32
	for _, key := range f.keys {
		next[key>>shift&mask]++
	}
	start := int32(0)
	for digit, count := range &next {
		next[digit], start = start, start+count
	}
	if cap(f.spare) < len(f.keys) {
		f.spare = make([]uint64, cap(f.keys))
	}
	sorted := f.spare[:len(f.keys)]
	for _, key := range f.keys {
		place := &next[key>>shift&mask]
		sorted[*place] = key
		*place++
	}
	f.keys, f.spare = sorted, f.keys
}

// takePostings encodes the first term of some sorted keys, and gives the keys after it.
func takePostings(postings []byte, keys []uint64) (_ []byte, rest []uint64) {
	term, last := keys[0]>>rowBits, uint64(0)
	for len(keys) > 0 && keys[0]>>rowBits == term {
		row, count := keys[0]&rowMask>>1, 1
		for count < len(keys) && keys[count]>>1 == keys[0]>>1 {
			count++
		}
		if posting := (row-last)<<2 | keys[0]&1<<1; count == 1 {
			postings = binary.AppendUvarint(postings, posting)
		} else {
			postings = append(binary.AppendUvarint(postings, posting|1), byte(min(count, maxCount)))
		}
		last, keys = row, keys[count:]
	}
	return postings, keys
}

// Len counts the rows.
func (f Frozen) Len() int { return int(little.Uint16(f)) }

// Length counts the terms of a row, repeats included.
func (f Frozen) Length(row int) int { return int(little.Uint16(f[frozenHead+2*row:])) }

func (f Frozen) postings(term text.Term) []byte {
	hash, bucketBits := term.Hash(), int(little.Uint16(f[2:]))
	starts := f[frozenHead+2*f.Len()+4*int(hash>>(64-bucketBits)):]
	tag := tagOf(hash, bucketBits)
	for terms := f[little.Uint32(starts):little.Uint32(starts[4:])]; len(terms) > 0; {
		size, read := binary.Uvarint(terms[4:])
		rest := terms[4+read:]
		if little.Uint32(terms) == tag {
			return rest[:size]
		}
		terms = rest[size:]
	}
	return nil
}

// Held is how often a row holds a term.
type Held struct{ Row, Count int32 }

// Holds says whether any row has a term.
func (f Frozen) Holds(term text.Term) bool { return len(f.postings(term)) > 0 }

// AppendHolders appends the rows that hold a term, in order, with offset added to each. It counts those that
// have it in their lead.
func (f Frozen) AppendHolders(held []Held, term text.Term, offset int32) (_ []Held, leads int32) {
	row, encoded := offset, f.postings(term)
	for at := 0; at < len(encoded); at++ {
		value := int32(encoded[at])
		if value >= 0x80 {
			long, size := binary.Uvarint(encoded[at:])
			value, at = int32(long), at+size-1
		}
		row, leads = row+value>>2, leads+value>>1&1
		count := int32(1)
		if value&1 != 0 {
			at++
			count = int32(encoded[at])
		}
		held = append(held, Held{row, count})
	}
	return held, leads
}

// Passages and sittings differ far more in length than memories do, so a long one is marked down by BM25's usual amount.
const frozenLengthPenalty = 0.75

// CreditHeld is Index.Credit for postings that were read from Frozen indexes. Lengths are by row, and are shares of
// the mean length.
func CreditHeld(held []Held, lengths []float32, worth Tally, tallies []Tally) {
	const fixed, perLength = saturation * (1 - frozenLengthPenalty), saturation * frozenLengthPenalty
	weight := worth.Score * (saturation + 1)
	for _, h := range held {
		count, tally := float32(h.Count), &tallies[h.Row]
		tally.Score += weight * count / (count + fixed + float32(perLength*lengths[h.Row]))
		tally.Evidence += worth.Evidence
	}
}
