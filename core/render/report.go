package render

import (
	"strings"
	"unicode"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/secret"
)

// IsUnprintable reports whether a character gives orders to a terminal, or reorders the text around it. The invisible
// letters that right-to-left writing needs, such as U+200F, do neither.
func IsUnprintable(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || '\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069'
}

// Printable shows each unprintable character as U+FFFD.
func Printable(words string) string {
	return strings.Map(func(r rune) rune {
		if IsUnprintable(r) {
			return unicode.ReplacementChar
		}
		return r
	}, words)
}

// Excerpt gives the start of some words, on one line, for a report. It never repeats a secret.
func Excerpt(c *call.Context, words string) string {
	if kind, found := secret.Find(words); found {
		return c.Say(lang.T("(not shown: it seems to hold %s)", "（不予显示：似乎含有%s）"), kind)
	}
	return Printable(Summarise(words))
}
