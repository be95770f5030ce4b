package formats

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

// readMem0Fields reads what mem0 and its kin add to an entry. Their files are plain lists, with no mark of their own.
func (r *Record) readMem0Fields(c *call.Context) {
	e := r.Entry
	nested, _ := codec.ReadTyped[struct{ Category, Categories, Tags []string }](c.Codec, r.extras.members["metadata"].value) // It stays whole in any case.
	for _, category := range slices.Concat(takeSide[[]string](r, "categories"), takeSide[[]string](r, "category"), nested.Category, nested.Categories) {
		if kind := kindNamed(category); kind != "" && e.Kind == "" && !kind.Resident() {
			e.Kind = kind
		} else {
			e.Tags = append(e.Tags, category)
		}
	}
	e.Tags = append(e.Tags, nested.Tags...)
	e.ValidTo = cmp.Or(e.ValidTo, throughDay(c, cmp.Or(takeSide[codec.Time](r, "expirationDate"), takeSide[codec.Time](r, "expiresAt"))))
	if status, known := statusNames[text.Keyword(peek(r, "state"))]; known && e.Status == "" && status != entry.Active {
		e.Status = status
	}
	r.User = peek(r, "userId")
}

// peek gives the value of a field that stays as it is, or "" if it is no string.
func peek(r *Record, name string) string {
	value := cmp.Or(string(r.extras.members[plainName(name)].value), "null")
	words, _ := codec.ReadTyped[string](r.extras.context.Codec, jsontext.Value(value))
	return *words
}
