// Package render turns entries into the lines that the model reads, and reads those lines back.
package render

import (
	"strings"
	"time"
	"unicode/utf8"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/text"
)

const (
	summaryChars = 120
	// A summary ends at a clause only if that leaves at least this much.
	shortestClauseChars = 40
)

// hostMarkup defuses the tags in which DSH speaks to the model, and the opening of DeepSeek's special tokens.
var hostMarkup = strings.NewReplacer(
	"<system-reminder", "‹system-reminder", "</system-reminder", "‹/system-reminder",
	"<compacted-summary", "‹compacted-summary", "</compacted-summary", "‹/compacted-summary",
	"<｜", "‹｜",
)

func isLineBreak(r rune) bool {
	return r >= '\n' && r <= '\r' || r >= 0x1c && r <= 0x1e || r == 0x85 || r == 0x2028 || r == 0x2029
}

// lineBreakIn finds the first line break, and decodes only the characters whose first byte is that of one.
func lineBreakIn(s string) (at, width int) {
	for at := range len(s) {
		if b := s[at]; b < ' ' || b|0x20 == 0xE2 {
			if r, width := utf8.DecodeRuneInString(s[at:]); isLineBreak(r) {
				return at, width
			}
		}
	}
	return -1, 0
}

// plainLines splits at everything that a reader might take for a line break, with the host's markup defused.
func plainLines(s string) (lines []string) {
	if strings.Contains(s, "<") {
		s = hostMarkup.Replace(s)
	}
	s = strings.ReplaceAll(s, "\r\n", "\n")
	for {
		at, width := lineBreakIn(s)
		if at < 0 {
			return append(lines, s)
		}
		lines, s = append(lines, s[:at]), s[at+width:]
	}
}

// Inline keeps someone's words on one line. Headings and entries start a line, so the words cannot pose as either.
func Inline(words string) string { return strings.Join(plainLines(words), "↵") }

// Quote keeps the lines of someone's words, and marks each as quoted.
func Quote(words string) string { return "> " + strings.Join(plainLines(words), "\n> ") }

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	kept := make([]string, 0, len(parts))
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// Summarise gives the opening of a text, ending at a clause where it can.
func Summarise(words string) string {
	collapsed := strings.Join(strings.Fields(words), " ")
	opening := text.Clip(collapsed, summaryChars)
	if opening == collapsed {
		return opening
	}
	end := strings.LastIndexAny(opening, "。；，")
	for _, mark := range []string{". ", "; ", ", "} {
		end = max(end, strings.LastIndex(opening, mark))
	}
	if end > 0 && text.Len(opening[:end]) >= shortestClauseChars {
		opening = opening[:end]
	}
	return opening + "…"
}

// Day gives a date. It always has its year, so that the text does not change as time passes.
func Day(c *call.Context, t codec.Time) string { return t.In(c.Zone).Format(time.DateOnly) }

// Minute gives a date and a time of day.
func Minute(c *call.Context, t codec.Time) string { return t.In(c.Zone).Format("2006-01-02 15:04") }
