package text

import (
	"slices"
	"strings"
)

// The shortest words in which each kind of slip is looked for. In shorter ones it mostly gives another real word.
const (
	leastSwapped  = 5
	leastResized  = 6
	leastReplaced = 7
)

// vocabulary holds long words by their first two letters, and again by their last two: one slip spares one end.
type vocabulary map[[3]byte][]string

func endsOf(word string) [2][3]byte {
	return [2][3]byte{{'^', word[0], word[1]}, {'$', word[len(word)-2], word[len(word)-1]}}
}

func maySlip(word string) bool {
	return len(word) >= leastSwapped && len(word) <= maxStemmedLength &&
		!strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}

// meet is Spell for a word of a stored text, which a slip may later be taken for.
func (t *Tokeniser) meet(word string) Spelling {
	spelling := t.Spell(word)
	if spelling.met || len(word) > maxStemmedLength {
		return spelling
	}
	word, spelling.met = strings.Clone(word), true
	t.spellings[word] = spelling
	if maySlip(word) && !slices.Contains(t.met[endsOf(word)[0]], word) {
		if t.met == nil {
			t.met = vocabulary{}
		}
		for _, end := range endsOf(word) {
			t.met[end] = append(t.met[end], word)
		}
	}
	return spelling
}

// Resembling gives the words of the texts so far that differ from a folded word by one slip of the fingers, in order.
func (t *Tokeniser) Resembling(word string) (near []string) {
	if !maySlip(word) {
		return nil
	}
	for _, end := range endsOf(word) {
		for _, known := range t.met[end] {
			if differBySlip(word, known) {
				near = append(near, known)
			}
		}
	}
	slices.Sort(near)
	return slices.Compact(near)
}

func differBySlip(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(b)-len(a) > 1 {
		return false
	}
	at := 0
	for at < len(a) && a[at] == b[at] {
		at++
	}
	switch {
	case len(a) < len(b):
		return len(a) >= leastResized && a[at:] == b[at+1:]
	case at == len(a):
		return false
	case a[at+1:] == b[at+1:]:
		return len(a) >= leastReplaced
	}
	return a[at] == b[at+1] && a[at+1] == b[at] && a[at+2:] == b[at+2:]
}
