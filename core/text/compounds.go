package text

import "strings"

// Compound is a word in camelCase or PascalCase.
type Compound struct {
	Whole string // folded
	Parts string // folded, with spaces between
}

func isUpper(b byte) bool        { return b-'A' <= 'Z'-'A' }
func isLower(b byte) bool        { return b-'a' <= 'z'-'a' }
func isAlphanumeric(b byte) bool { return isLower(b|0x20) || b-'0' <= 9 }

// Compounds finds the words of s that are written as RetryPolicy, handleWxNotify or HTTPServer.
func Compounds(s string) (compounds []Compound) {
	for at := 1; at < len(s); at++ {
		if !isUpper(s[at]) || !StartsPart(s, at) {
			continue
		}
		start, end := at, at
		for start > 0 && isAlphanumeric(s[start-1]) {
			start--
		}
		for end < len(s) && isAlphanumeric(s[end]) {
			end++
		}
		if end-start <= maxCompoundLength {
			compounds = append(compounds, compoundOf(s[start:end]))
		}
		at = end
	}
	return compounds
}

// maxCompoundLength keeps encoded data from being taken for a name.
const maxCompoundLength = 48

// StartsPart says whether a new part of a word starts at an offset above zero. The s of "URLs" starts none.
func StartsPart(s string, at int) bool {
	return isUpper(s[at]) && (isLower(s[at-1]) || isUpper(s[at-1]) && at+2 < len(s) && isLower(s[at+1]) && isLower(s[at+2]))
}

func compoundOf(word string) Compound {
	parts := []byte{word[0]}
	for at := 1; at < len(word); at++ {
		if StartsPart(word, at) {
			parts = append(parts, ' ')
		}
		parts = append(parts, word[at])
	}
	return Compound{strings.ToLower(word), strings.ToLower(string(parts))}
}
