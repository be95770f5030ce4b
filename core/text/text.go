// Package text normalises, measures and splits Chinese, English and other text.
package text

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The full-width forms of printable ASCII, in ASCII's order.
const (
	firstFullWidth = '！'
	lastFullWidth  = '～'
)

// Fold gives the form in which texts are compared: NFKC, in lower case and simplified characters.
func Fold(s string) string {
	if folded, ok := normaliseUsual(s, true); ok {
		return simplify(folded)
	}
	return simplify(strings.ToLower(norm.NFKC.String(s)))
}

// Normalise gives the NFKC form.
func Normalise(s string) string {
	if normal, ok := normaliseUsual(s, false); ok {
		return normal
	}
	return norm.NFKC.String(s)
}

// normaliseUsual gives NFKC for nearly all Chinese and English. General normalisation is slow.
func normaliseUsual(s string, lower bool) (normal string, ok bool) {
	if commonHanBytes(s) == len(s) {
		return s, true
	}
	var folded strings.Builder
	folded.Grow(len(s))
	for rest := s; rest != ""; {
		if size := commonHanBytes(rest); size > 0 {
			folded.WriteString(rest[:size])
			rest = rest[size:]
			continue
		}
		r, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
		if firstFullWidth <= r && r <= lastFullWidth {
			r += '!' - firstFullWidth
		}
		switch {
		case lower && 'A' <= r && r <= 'Z':
			folded.WriteByte(byte(r - 'A' + 'a'))
		case r < utf8.RuneSelf:
			folded.WriteByte(byte(r))
		case isStablePunctuation(r):
			folded.WriteRune(r)
		default:
			return "", false
		}
	}
	return folded.String(), true
}

const (
	firstCommonHan, lastCommonHan   = 0x4E00, 0x9FFF
	firstEncodedHan, lastEncodedHan = 0xE4B880, 0xE9BFBF // the same, in UTF-8
)

func isCommonHan(r rune) bool { return firstCommonHan <= r && r <= lastCommonHan }

// hanBytes is the length of a common Han character in UTF-8.
const hanBytes = 3

// hanAt decodes a character of that length. Most text is made of them, and a call for each is slow in WebAssembly.
func hanAt(s string, at int) rune {
	return rune(s[at]&0x0F)<<12 | rune(s[at+1]&0x3F)<<6 | rune(s[at+2]&0x3F)
}

// commonHanBytes measures the run of common Han characters that s starts with.
func commonHanBytes(s string) (size int) {
	const markBits, threeByteMarks = 0xF0C0C0, 0xE08080
	for ; size+hanBytes <= len(s); size += hanBytes {
		encoded := uint(s[size])<<16 | uint(s[size+1])<<8 | uint(s[size+2])
		if encoded&markBits != threeByteMarks || encoded < firstEncodedHan || encoded > lastEncodedHan {
			break
		}
	}
	return size
}

func isStablePunctuation(r rune) bool {
	return '、' <= r && r <= '】' || '‘' <= r && r <= '”' || r == '—' || r == '–' || r == '·'
}

// Len counts the UTF-16 code units of valid UTF-8, which is what the product and JavaScript call characters.
func Len(s string) int {
	const wordBytes, highBits = 8, 0x8080808080808080
	// A byte that starts with 10 goes on with a character, and one that starts with 1111 opens a pair of units.
	unitsOf := func(b uint64) int {
		return bits.OnesCount64(b&(b<<1)&(b<<2)&(b<<3)&highBits) - bits.OnesCount64(b&^(b<<1)&highBits)
	}
	units := len(s)
	for ; len(s) >= wordBytes; s = s[wordBytes:] {
		units += unitsOf(binary.LittleEndian.Uint64([]byte(s[:wordBytes])))
	}
	for i := range len(s) {
		units += unitsOf(uint64(s[i]))
	}
	return units
}

// Clip gives the longest start of s that has at most chars characters. It never splits a code point.
func Clip(s string, chars int) string {
	if len(s) <= chars {
		return s
	}
	for i, r := range s {
		if chars -= utf16.RuneLen(r); chars < 0 {
			return s[:i]
		}
	}
	return s
}

// Abridge is Clip with an ellipsis after what was cut short.
func Abridge(s string, chars int) string {
	if opening := Clip(s, chars); opening != s {
		return opening + "…"
	}
	return s
}

// ClipBytes gives the longest start of s that has at most size bytes. It never splits a code point.
func ClipBytes(s string, size int) string {
	if len(s) <= size {
		return s
	}
	for size > 0 && !utf8.RuneStart(s[size]) {
		size--
	}
	return s[:size]
}
