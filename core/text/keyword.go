package text

import (
	"cmp"
	"slices"
	"strings"
)

// Keyword gives a typed name as it would be spelt without full-width letters, capitals, or spaces and stops around it.
func Keyword(typed string) string { return strings.Trim(Fold(typed), " \t\r\n.。,、;!") }

// OneOf reads a typed name as one of those known, or as blank if there is none. Any other is kept as written.
func OneOf[Name ~string](typed Name, known []Name, blank Name) Name {
	if slices.Contains(known, typed) {
		return typed
	}
	if name := Name(Keyword(string(typed))); name == "" || slices.Contains(known, name) {
		return cmp.Or(name, blank)
	}
	return typed
}
