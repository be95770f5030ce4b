package past

import (
	"slices"
	"strings"
	"unicode"

	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

// A phrase is two words of a spaced script that stand together, in either order and whatever stop words lie between.
// It does for them what pairs of characters do for Chinese.
func phrase(a, b text.Term) text.Term { return a + b }

const (
	phraseWeight = 0.25
	// A question puts words in another order than its answer, so each is paired with this many after it.
	phraseReach = 3
)

// stemsOf gives the words that phrases are made of.
func (s *Session) stemsOf(words string) (stems []text.Term) {
	const firstUnspaced = '⺀'
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r >= firstUnspaced || !unicode.IsLetter(r) }) {
		if spelling := s.tokeniser.Spell(strings.ToLower(word)); spelling.ShortOpening != 0 {
			stems = append(stems, spelling.Stem)
		}
	}
	return stems
}

// termsOf gives the terms that a passage is indexed by, of which the person said the first so many. They are valid until
// the next call.
func (s *Session) termsOf(passageText string) (terms []text.Term, byPerson int) {
	s.terms = s.terms[:0]
	for _, line := range linesOf(passageText) {
		s.terms = s.tokeniser.AppendTerms(s.terms, line.Text)
		stems := s.stemsOf(line.Text)
		for i := 1; i < len(stems); i++ {
			s.terms = append(s.terms, phrase(stems[i-1], stems[i]))
		}
		if line.Role == User {
			byPerson = len(s.terms)
		}
	}
	return s.terms, byPerson
}

// addPhrases lets a query's phrases order the passages. They are no evidence.
func (s *Session) addPhrases(q *rank.CorpusQuery, words string) {
	stems := slices.DeleteFunc(s.stemsOf(text.Clip(words, maxQuestionChars)), func(stem text.Term) bool { return !q.Has(stem) })
	for i, stem := range stems {
		for _, other := range stems[max(0, i-phraseReach):i] {
			q.At(phrase(other, stem)).Weight = phraseWeight
		}
	}
}
