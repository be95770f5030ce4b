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
	if maySlip(word) {
		if t.met == nil {
			t.met = map[string]bool{}
		}
		t.met[word] = true
	}
	return spelling
}

// Resembling gives the words of the texts so far that differ from a folded word by one slip of the fingers, in order.
func (t *Tokeniser) Resembling(word string) []string {
	return resembling(word, func(near []byte) bool { return t.met[string(near)] })
}

// ResemblingAmong is Resembling for texts of which only the terms are known. It is far slower.
func ResemblingAmong(word string, holds func(Term) bool) []string {
	return resembling(word, func(near []byte) bool {
		base := stem(string(near))
		// Many made-up words share a stem with a real one once a long ending is taken off.
		const longestEnding = 2
		return len(base) >= max(leastSwapped, len(near)-longestEnding) && holds(stemTerm(base))
	})
}

// resembling tries each word that one slip would turn into this one.
func resembling(word string, isKnown func([]byte) bool) (known []string) {
	if !maySlip(word) {
		return nil
	}
	near := make([]byte, 0, len(word)+1)
	try := func(start, middle, end string) {
		if near = append(append(append(near[:0], start...), middle...), end...); isKnown(near) && string(near) != word {
			known = append(known, string(near))
		}
	}
	const letters = "abcdefghijklmnopqrstuvwxyz"
	for at := range len(word) + 1 {
		before, after := word[:at], word[min(at+1, len(word)):]
		if after != "" {
			try(before+after[:1], word[at:at+1], after[1:])
		}
		if len(word) > leastResized {
			try(before, "", after)
		}
		for i := 0; i < len(letters) && len(word) >= leastResized; i++ {
			if try(before, letters[i:i+1], word[at:]); len(word) >= leastReplaced {
				try(before, letters[i:i+1], after)
			}
		}
	}
	slices.Sort(known)
	return slices.Compact(known)
}
