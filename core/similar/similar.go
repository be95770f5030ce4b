// Package similar judges whether two entries are about the same matter. docs/similarity.md gives the rule.
package similar

import (
	"math"

	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

// NoSlot is the slot of a note that is not in the index.
const NoSlot = -1

// Verdict is how two notes compare.
type Verdict struct {
	// Similarity says how nearly they say the same, from 0 to 1. An update can score low.
	Similarity float64 `json:"similarity"`
	// SameMatter is true if one may repeat, update or contradict the other.
	SameMatter bool `json:"sameMatter"`
	// Duplicate is true if they differ in nothing that carries meaning.
	Duplicate bool `json:"duplicate"`
	// Vectors is true if both had a vector that was used.
	Vectors bool `json:"vectors"`
	// Corrects is true if the later of the two is about the same matter, and tells of a change.
	Corrects bool `json:"-"`
	// Rank orders the notes that are about one matter with a subject: higher is likelier.
	Rank float64 `json:"-"`
}

// Subject is a note that is to be compared with the entries of an index, which must not change meanwhile.
type Subject struct {
	index   *rank.Index
	note    Note
	reading *reading
	meaning *meaning
	scratch []text.Term
	// factors keeps what the store does to each word's weight.
	factors map[text.Term]float64
	folded  string // the whole text, once needed
	// leastNearness is the vectorThreshold setting, for the model in use.
	leastNearness float64
}

// NewSubject reads a note. Its vector is the one given, else that of its slot, else none.
func NewSubject(index *rank.Index, note Note, slot int, vector []float32, vectorThreshold float64) *Subject {
	r := read(index.Tokeniser(), note)
	return &Subject{
		index: index, note: note, reading: r, meaning: meaningOf(index, vector, slot, r.chinese),
		leastNearness: nearness(vectorThreshold, referenceUnrelated), factors: map[text.Term]float64{},
	}
}

const (
	// meaningShare is the part that vectors have in the similarity.
	meaningShare = 0.7
	// A gist reads the whole text, so long texts must first be alike in length, and share this much wording.
	duplicateWording = 0.4
	// onlyDuplicatesScore keeps 1 for near-duplicates, also once rounded for display.
	onlyDuplicatesScore = 0.99
)

// Compare judges the subject against the note in a slot.
func (s *Subject) Compare(note Note, slot int) Verdict {
	other := read(s.index.Tokeniser(), note)
	wording := sharedWording(s.reading, other)
	near, vectors := s.meaning.nearnessTo(slot)
	if s.duplicates(note, wording) {
		return Verdict{Similarity: 1, SameMatter: true, Duplicate: true, Vectors: vectors, Rank: math.Inf(1)}
	}
	likeness := wording
	if vectors {
		likeness = (1-meaningShare)*wording + meaningShare*near
	}
	later, earlier, change := s.note, note, s.reading.change
	if later.At < earlier.At {
		later, earlier, change = earlier, later, other.change
	}
	odds := baseOdds + s.oddsByLikeness(wording, near, vectors) + s.oddsByWords(other) + oddsByStanding(later, earlier, change)
	sameMatter := odds > 0 && !s.compatible(s.reading, other)
	return Verdict{
		Similarity: math.Round(min(onlyDuplicatesScore, likeness*agreement(s.reading, other))*1e4) / 1e4,
		SameMatter: sameMatter, Corrects: sameMatter && change > 0, Vectors: vectors, Rank: odds,
	}
}

func (s *Subject) duplicates(note Note, wording float64) bool {
	shorter, longer := min(len(s.note.Text), len(note.Text)), max(len(s.note.Text), len(note.Text))
	if longer > openingBytes && (wording < duplicateWording || longer > 2*shorter) {
		return false
	}
	if s.folded == "" {
		s.folded = text.Fold(s.note.Text)
	}
	// A title counts, because it may name whom the text is about.
	return sameGist(s.folded, text.Fold(note.Text)) && sameGist(text.Fold(s.note.Title), text.Fold(note.Title))
}
