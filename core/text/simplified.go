package text

import (
	_ "embed"
	"unicode/utf8"
)

// simplifiedForms holds two big-endian bytes for each common Han character: its simplified form, or zero.
//
//go:embed generated/simplified.bin
var simplifiedForms string

// simplify replaces traditional characters one by one, so that offsets stay as they are. It takes valid UTF-8.
func simplify(s string) string {
	const firstLead, lastLead = firstEncodedHan >> 16, lastEncodedHan >> 16
	var changed []byte
	for at := 0; at+hanBytes <= len(s); at++ {
		if s[at] < firstLead || s[at] > lastLead {
			continue
		}
		if offset := unitBytes * int(hanAt(s, at)-firstCommonHan); offset >= 0 && simplifiedForms[offset] != 0 {
			if changed == nil {
				changed = []byte(s)
			}
			utf8.EncodeRune(changed[at:], rune(simplifiedForms[offset])<<8|rune(simplifiedForms[offset+1]))
		}
		at += hanBytes - 1
	}
	if changed == nil {
		return s
	}
	return string(changed)
}
