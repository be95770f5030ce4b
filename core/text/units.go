package text

import (
	"strings"
	"sync"
)

// Units gives the least parts of a folded text that mean something: stems, and characters of unspaced scripts.
// Stop words are left out. A character comes as a Spelling with only a Stem.
func (t *Tokeniser) Units(folded string) []Spelling {
	units, stops := make([]Spelling, 0, len(folded)/hanBytes), stopChars()
	for start, end, kind := nextRun(folded, 0); kind != separator; start, end, kind = nextRun(folded, end) {
		run := folded[start:end]
		if kind == spaced {
			if !IsStopWord(run) {
				units = append(units, t.Spell(run))
			}
			continue
		}
		for _, r := range run {
			if !isCommonHan(r) || !stops[r-firstCommonHan] {
				units = append(units, Spelling{Stem: Char(r)})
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
