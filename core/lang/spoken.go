package lang

import (
	"strings"
	"unicode"
)

// sentenceChars is how many Chinese characters in a row are more than a quoted name.
const sentenceChars = 4

// SpeaksChinese reports whether a person wrote a message in Chinese, whatever code or English they pasted into it.
func SpeaksChinese(message string) bool {
	if strings.ContainsFunc(message, func(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Hiragana, r) }) {
		return false
	}
	var chinese, run, otherWords int
	inWord := false
	for _, r := range message {
		if r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) {
			if chinese, run, inWord = chinese+1, run+1, false; run == sentenceChars {
				return true
			}
			continue
		}
		if unicode.IsLetter(r) && !inWord {
			otherWords++
		}
		run, inWord = 0, unicode.IsLetter(r)
	}
	return chinese > otherWords
}
