package similar

import (
	"slices"

	"dsh-mindkeep/core/text"
)

// Statement is a text, read so that it can be held against others.
type Statement struct {
	*reading
	folded string
}

// ReadStatement reads a text, which takes about as long as splitting it into words.
func ReadStatement(t *text.Tokeniser, words string) Statement {
	return Statement{read(t, Note{Text: words}), text.Fold(words)}
}

// Rewords reports whether two texts say the same in other words, so that a reader needs only one of them.
// It never does if they differ in a number, a name or a negation.
func (a Statement) Rewords(b Statement) bool {
	if sameGist(a.folded, b.folded) {
		return true
	}
	// A reading covers only the opening.
	if max(len(a.folded), len(b.folded)) >= openingBytes || a.negated != b.negated || a.list != b.list || a.change != b.change ||
		a.name != b.name || !slices.Equal(a.relative, b.relative) || !slices.Equal(a.figures, b.figures) {
		return false
	}
	ours, oursFound := a.substanceIn(b)
	theirs, theirsFound := b.substanceIn(a)
	// A liking can be said in any order. "A owes B" cannot.
	return oursFound && theirsFound && len(ours) > 0 && (a.list != "" && !a.compares && !b.compares || slices.Equal(ours, theirs))
}

// substanceIn gives the words that carry a statement, in order, and whether another mentions them all.
func (a Statement) substanceIn(b Statement) (terms []text.Term, found bool) {
	for _, t := range a.topics {
		if t.idle {
			continue
		}
		if !mentions(b.said, t) {
			return nil, false
		}
		terms = append(terms, t.key())
	}
	return terms, true
}

// AboutPerson reports whether the text opens with the user or someone in their life.
func (a Statement) AboutPerson() bool { return a.ofUser || a.relative != nil || a.name != "" }
