package secret

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dsh-mindkeep/core/lang"
)

// Masked stands where Mask took a secret out.
const Masked = "[***]"

// Mask replaces each secret in a text, and keeps the rest as it is.
func Mask(text string) string {
	hits := slices.SortedFunc(find(narrow(text)), func(a, b hit) int { return cmp.Compare(a.from, b.from) })
	if len(hits) == 0 {
		return text
	}
	var masked strings.Builder
	// Hits are places in the narrowed text, so the two texts are walked together.
	narrowed := 0
	take := func(until int) (taken string) {
		length := 0
		for narrowed < until && length < len(text) {
			char, size := utf8.DecodeRuneInString(text[length:])
			length += size
			if to := narrowRune(char); to != char {
				size = max(0, utf8.RuneLen(to))
			}
			narrowed += size
		}
		taken, text = text[:length], text[length:]
		return taken
	}
	for i, h := range hits {
		if i == 0 || h.from > narrowed {
			masked.WriteString(take(h.from) + Masked)
		}
		take(h.to)
	}
	return masked.String() + text
}

// valueAt gives the secret of some kind whose value starts at from. In doubt it takes too much.
func valueAt(kind *lang.Text, text string, from int) hit {
	rest := text[from:]
	length := span(rest, isVisible)
	switch v := readValue(window(text, from)); {
	case kind == seed || kind == recovery:
		length = listLength(rest)
	case v.quoted:
		length = max(length, len(window(text, from))-len(v.after))
	case length == 0 || (kind == password || kind == passphrase) && isPassphrase(window(text, from), minPhrase, kind == passphrase):
		length = clauseLength(rest)
	case kind == code || kind == identity:
		length = max(length, numberLength(rest))
	}
	return hit{kind, from, from + len(strings.TrimRight(rest[:length], ",.; \r\n"))}
}

func clauseLength(s string) int {
	if end := strings.IndexAny(s, "\n,;.。"); end >= 0 {
		return end
	}
	return len(s)
}

// listLength measures a list of words or codes, on one line or many. A sentence or an empty line ends it.
func listLength(s string) (length int) {
	for line := range strings.Lines(s) {
		blank := strings.Trim(line, " \r\n`") == ""
		if length > 0 && (blank && strings.Trim(s[:length], " \r\n`") != "" || isSentence(line)) {
			break
		}
		if end := strings.Index(line, "。"); end >= 0 {
			return length + end
		}
		length += len(line)
	}
	return length
}

func isSentence(line string) bool {
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool {
		return sentenceWords.has(word) || !all(word, isVisible) && utf8.RuneCountInString(word) > len("1.字")
	})
}

// numberLength measures digits in groups, with the check letter that may end them.
func numberLength(s string) (length int) {
	for {
		length += span(s[length:], isAlphanumeric)
		if separator := byteAt(s, length); separator != ' ' && separator != '-' || !isDigit(byteAt(s, length+1)) {
			return length
		}
		length++
	}
}

// keyBlockLength measures a private key from its first line to its last, or to where the key material stops.
func keyBlockLength(s string) int {
	const maxBlock = 16 << 10
	block := s[:span(s[:min(len(s), maxBlock)], func(b byte) bool { return b < utf8.RuneSelf })]
	if before, after, ended := strings.Cut(block, "-----END"); ended {
		line, _, _ := strings.Cut(after, "\n")
		return len(before) + len("-----END") + len(line)
	}
	return len(block)
}
