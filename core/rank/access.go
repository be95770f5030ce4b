package rank

import (
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/vector"
	"slices"
	"strings"
)

// What is needed to compare entries with each other, rather than with a query.

// Tokeniser gives the tokeniser of the index, which knows the store's words.
func (x *Index) Tokeniser() *text.Tokeniser { return &x.reader.Tokeniser }

// Holders counts the entries that have a term, and all entries.
func (x *Index) Holders(term text.Term) (holders, all int) {
	x.catchUpFully()
	return x.words.Frequency(term), x.count
}

// Sharing scores the entries that still hold by some terms, which their cues may have too. Until the next search, best picks allowed slots, the best match first.
func (x *Index) Sharing(terms []text.Term) (best func(limit int, allow func(slot int) bool) []int) {
	x.catchUpFully()
	x.scores.matches, x.scores.relevance = zeroed(x.scores.matches, len(x.entries)), zeroed(x.scores.relevance, len(x.entries))
	for _, term := range terms {
		x.words.Credit(term, index.Tally{Score: x.idf(x.words.Frequency(term))}, x.scores.matches)
	}
	for slot, match := range x.scores.matches {
		x.scores.relevance[slot] = match.Score
	}
	for slot := range x.former {
		x.scores.relevance[slot] = 0
	}
	return func(limit int, allow func(slot int) bool) []int {
		return (&search{Index: x, Query: Query{Allow: allow}}).best(x.scores.relevance, limit)
	}
}

// Vectors gives the entries' vectors, which must not be changed, and their model's calibration; or nil.
func (x *Index) Vectors() (*vector.Set, Calibration) {
	if x.model == nil {
		return nil, Calibration{}
	}
	return x.model.vectors[textView], x.model.calibration
}

// CountWords gives, by slot, how many words of a list each entry has. Spaces separate the words.
func (x *Index) CountWords(list string) []uint8 {
	x.catchUpFully()
	counts := make([]uint8, len(x.entries))
	for word := range strings.FieldsSeq(list) {
		terms := x.reader.Tokeniser.WordTerms(word)
		x.near = x.words.AppendHolders(x.near[:0], terms[0])
		for _, slot := range x.near {
			if !slices.ContainsFunc(terms[1:], func(term text.Term) bool { return !x.words.Has(slot, term) }) {
				counts[slot]++
			}
		}
	}
	return counts
}

// ProjectsNamed gives those of some folded names by which a message calls a project.
func (x *Index) ProjectsNamed(message string, names []string) []string {
	return x.reader.ProjectsNamed(message, names)
}
