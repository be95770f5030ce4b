package text

import (
	"strings"
	"sync"
)

// Unit is the least part of a text that means something: a stem with its long opening, or a character.
type Unit struct{ Term, Opening Term }

// AppendUnits appends the units of a folded text, less its stop words.
func (t *Tokeniser) AppendUnits(units []Unit, folded string) []Unit {
	stops := stopChars()
	for start, end, kind := nextRun(folded, 0); kind != separator; start, end, kind = nextRun(folded, end) {
		run := folded[start:end]
		if kind == spaced {
			if !IsStopWord(run) {
				spelling := t.Spell(run)
				units = append(units, Unit{spelling.Stem, spelling.LongOpening})
			}
			continue
		}
		for _, r := range run {
			if !isCommonHan(r) || !stops[r-firstCommonHan] {
				units = append(units, Unit{Term: Char(r)})
			}
		}
	}
	return units
}

var stopChars = sync.OnceValue(func() *[lastCommonHan - firstCommonHan + 1]bool {
	var stops [lastCommonHan - firstCommonHan + 1]bool
	for word := range strings.FieldsSeq(chineseStopWords) {
		if len(word) == hanBytes {
			stops[hanAt(word, 0)-firstCommonHan] = true
		}
	}
	return &stops
})

// WordTerms gives the terms that a text has if it has a folded word: its stem, its one character, or its pairs.
func (t *Tokeniser) WordTerms(word string) (terms []Term) {
	chars := []rune(word)
	switch {
	case classOf(chars[0]) == spaced:
		return []Term{t.Spell(word).Stem}
	case len(chars) == 1:
		return []Term{Char(chars[0])}
	}
	for i, char := range chars[1:] {
		terms = append(terms, Pair(chars[i], char))
	}
	return terms
}
