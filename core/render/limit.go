package render

import (
	"strings"
	"unicode/utf16"
)

// Limit is the most text that another agent's program takes in one piece.
type Limit struct {
	Size int
	// InBytes counts UTF-8 bytes. Otherwise characters count as in JavaScript.
	InBytes bool
}

// Less gives the room that is left beside a text.
func (l Limit) Less(text string) Limit {
	if l.InBytes {
		l.Size -= len(text)
	} else {
		l.Size -= len(utf16.Encode([]rune(text)))
	}
	return l
}

// Cut gives as many whole lines as fit.
func (l Limit) Cut(text string) string {
	end := 0
	for line := range strings.Lines(text) {
		if l = l.Less(line); l.Size < 0 {
			break
		}
		end += len(line)
	}
	return text[:end]
}
