package query

import "dsh-mindkeep/core/text"

// Clue is a term of the query, with its weight for ordering entries and its worth as evidence that they are relevant.
type Clue struct {
	Term             text.Term
	Weight, Evidence float32
}

// Clues holds one clue for each term, in the order they came.
type Clues struct {
	List []Clue
	// seen has a bit for each term's hash, which spares most look-ups the walk through the list.
	seen [1 << (seenBits - 6)]uint64
}

const seenBits = 12

// Reset empties the set.
func (s *Clues) Reset() { *s = Clues{List: s.List[:0]} }

func seenBit(term text.Term) (word int, bit uint64) {
	hash := term.Hash() >> (64 - seenBits)
	return int(hash / 64), 1 << (hash % 64)
}

func (s *Clues) find(term text.Term) *Clue {
	if word, bit := seenBit(term); s.seen[word]&bit != 0 {
		for i := range s.List {
			if s.List[i].Term == term {
				return &s.List[i]
			}
		}
	}
	return nil
}

// Has says whether a term is a clue.
func (s *Clues) Has(term text.Term) bool { return s.find(term) != nil }

// At gives a term's clue, adding one of no worth if there is none.
func (s *Clues) At(term text.Term) *Clue {
	if known := s.find(term); known != nil {
		return known
	}
	word, bit := seenBit(term)
	s.seen[word] |= bit
	s.List = append(s.List, Clue{Term: term})
	return &s.List[len(s.List)-1]
}
