package text

import "iter"

// Units yields the least parts of a folded text that mean something: stems, and characters of unspaced scripts.
// Stop words are left out. A character comes as a Spelling with only a Stem.
func (t *Tokeniser) Units(folded string) iter.Seq[Spelling] {
	return func(yield func(Spelling) bool) {
		for start, end, kind := nextRun(folded, 0); kind != separator; start, end, kind = nextRun(folded, end) {
			run := folded[start:end]
			if kind == spaced {
				if !IsStopWord(run) && !yield(t.Spell(run)) {
					return
				}
				continue
			}
			for _, r := range run {
				if !isStopChar(r) && !yield(Spelling{Stem: Char(r)}) {
					return
				}
			}
		}
	}
}

func isStopChar(r rune) bool { return stopWords()[string(r)] }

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
