package memory

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
)

// Details is the one list of what a caller may say of an entry besides its text. Remember, add and update all take it.
type Details struct {
	Kind      entry.Kind `json:"kind,omitempty"`
	Title     *string    `json:"title,omitzero"`
	Summary   *string    `json:"summary,omitzero"`
	Tags      []string   `json:"tags,omitzero"`
	Cues      []string   `json:"cues,omitzero"`
	Weight    *float64   `json:"weight,omitzero"`
	Important *float64   `json:"important,omitzero"`
	DueAt     *entry.Due `json:"dueAt,omitzero"`
	Pin       *bool      `json:"pin,omitzero"`
	Scope     Scope      `json:"scope,omitempty"`
}

// Fields holds new values for an entry. What is left out stays as it is; an empty value clears.
type Fields struct {
	Text *string `json:"text,omitzero"`
	// Content and Keywords are dsh-sinecause's names for Text and Tags.
	Content  *string  `json:"content,omitzero"`
	Keywords []string `json:"keywords,omitzero"`
	Details
}

// setter checks the details, and gives the edit that sets those that were given.
func (d Details) setter(c *call.Context) (func(*entry.Entry), error) {
	kind, kindErr := entry.CheckKind(d.Kind)
	weight, weightErr := entry.WeightOf(d.Weight, d.Important)
	project, scopeErr := projectOf(c, d.Scope)
	return func(e *entry.Entry) {
		e.Kind = cmp.Or(kind, e.Kind)
		e.Title, e.Summary = *cmp.Or(d.Title, &e.Title), *cmp.Or(d.Summary, &e.Summary)
		if d.Tags != nil {
			e.Tags = d.Tags
		}
		if d.Cues != nil {
			e.Cues = d.Cues
		}
		if weight != 0 && weight != e.Weight {
			e.Weight, e.WeightBeforeExpiry = weight, 0
		}
		if d.Scope != "" {
			e.Project = project
		}
		if d.DueAt != nil {
			e.SetDue(d.DueAt.Understood(c), c.Now)
		}
		if d.Pin != nil {
			e.SetPinned(c.Now, *d.Pin)
		}
		e.Trim()
	}, cmp.Or(kindErr, weightErr, scopeErr, d.DueAt.Check(c))
}

// withKeywords puts dsh-sinecause's keywords before the tags.
func (d Details) withKeywords(keywords []string) Details {
	if keywords != nil {
		d.Tags = append(slices.Clone(keywords), d.Tags...)
	}
	return d
}

// said gives the details that say something, by their names in JSON. Models fill in blanks such as "" and []
// without meaning them.
func (d Details) said() map[string]reflect.Value {
	said := map[string]reflect.Value{}
	for field, value := range reflect.ValueOf(d).Fields() {
		switch given := reflect.Indirect(value); given.Kind() {
		case reflect.Invalid:
			continue
		case reflect.String, reflect.Slice:
			if given.Len() == 0 {
				continue
			}
		case reflect.Struct:
			if given.IsZero() {
				continue
			}
		default:
		}
		said[jsonName(field)] = value
	}
	return said
}

// orSaid fills what d leaves out with what other says.
func (d Details) orSaid(other Details) Details {
	said := other.said()
	for field, value := range reflect.ValueOf(&d).Elem().Fields() {
		if given, isSaid := said[jsonName(field)]; isSaid && value.IsZero() {
			value.Set(given)
		}
	}
	return d
}

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}
