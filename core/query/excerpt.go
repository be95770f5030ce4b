package query

import (
	"strings"
	"unicode/utf8"

	"dsh-mindkeep/core/text"
)

// excerpt gives the part of a message that is read: all of a short one, else its edges and the lines that show an error.
func excerpt(s string, edgeChars int) string {
	head, tail := edges(s, edgeChars)
	if tail == "" {
		return head
	}
	if trouble := Scan(s).Trouble(); trouble != "" {
		head, tail = edges(s, pasteEdgeChars)
		head, _, _ = strings.Cut(head, "\n")
		return head + "\n" + trouble + "\n" + tail[strings.LastIndexByte(strings.TrimRight(tail, "\r\n"), '\n')+1:]
	}
	// Half a line of a log may read as something else, such as a date.
	if end, start := strings.LastIndexByte(head, '\n'), strings.IndexByte(tail, '\n'); end > 0 && start >= 0 {
		head, tail = head[:end], tail[start+1:]
	}
	return head + "\n" + tail
}

// edges gives a text's first and last characters, or a short text whole.
func edges(s string, chars int) (head, tail string) {
	head = text.Clip(s, chars)
	start := len(s)
	for n := 0; n < chars && start > len(head); n++ {
		_, size := utf8.DecodeLastRuneInString(s[len(head):start])
		start -= size
	}
	if start == len(head) {
		return s, ""
	}
	return head, s[start:]
}
