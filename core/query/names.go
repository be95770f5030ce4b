package query

import (
	"slices"
	"strings"
	"unicode"

	"dsh-mindkeep/core/text"
)

var projectWords = []string{"repo", "repository", "project", "仓库", "项目"}

// ProjectsNamed gives those of some folded names by which a message calls a project. A name that is an everyday word,
// such as "notes", counts only beside a word for a project. The middle of a long paste is not the person's own words.
func (r *Reader) ProjectsNamed(message string, names []string) (named []string) {
	if len(names) == 0 {
		return nil
	}
	head, tail := edges(message, latestEdgeChars)
	folded := text.Fold(head + "\n" + tail)
	// "shop-api" is not named in "shop-api-docs".
	joined := strings.NewReplacer("-", "_")
	whole := joined.Replace(folded)
	amidChinese := strings.ContainsFunc(folded, func(char rune) bool { return unicode.Is(unicode.Han, char) })
	for _, name := range names {
		said := joined.Replace(name)
		beside := func(word string) bool {
			return containsWhole(whole, said+" "+word) || containsWhole(whole, word+" "+said) || strings.Contains(whole, said+word)
		}
		if said != "" && containsWhole(whole, said) && (r.isDistinct(name, amidChinese) || slices.ContainsFunc(projectWords, beside)) {
			named = append(named, name)
		}
	}
	return named
}

func (r *Reader) isDistinct(name string, amidChinese bool) bool {
	words := text.Split(name)
	if len(words) != 1 {
		return len(words) > 1
	}
	return !words[0].Unspaced && !words[0].Stop && (len(name) >= leastNameBytes || amidChinese && len(name) >= leastForeignNameBytes) && r.Tokeniser.Register(name) == text.Plain
}
