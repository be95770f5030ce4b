package formats

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

// sideFields are those of entry.Fields without which an entry still says what it said, and sideNames names all such.
var (
	sideFields = slices.DeleteFunc(slices.Clone(entry.Fields), func(f entry.Field) bool { return f.Name == "text" })
	sideNames  = func() []string {
		names := []string{"weight", "validTo", "hits", "updatedAt", "lastUsedAt"}
		for _, f := range sideFields {
			names = append(names, f.Name)
		}
		return names
	}()
)

// asideName is the field that keeps a value which cannot stay under its own name.
func asideName(name string) string { return "imported" + strings.ToUpper(name[:1]) + name[1:] }

// reread reads the entry again, with its history and its unreadable side fields as unknown fields.
// Another tool's history is not one that we can undo.
func (r *Record) reread(c *call.Context, raw jsontext.Value) (jsontext.Value, error) {
	all, err := extrasOf(c, raw)
	if err != nil {
		return nil, err
	}
	all.moveAside("history")
	for _, name := range slices.DeleteFunc(slices.Clone(sideNames), func(name string) bool { return !all.has(name) }) {
		alone := slices.Concat([]byte(`{"`+name+`":`), all.members[plainName(name)].value, []byte("}"))
		if _, err := codec.ReadTyped[entry.Entry](c.Codec, alone); err != nil {
			r.hasValueAside = all.moveAside(name)
		}
	}
	raw = all.encode()
	r.Entry, err = codec.ReadTyped[entry.Entry](c.Codec, raw)
	return raw, err
}

func (x *extras) moveAside(name string) (moved bool) {
	value := take[jsontext.Value](x, name)
	if value != nil {
		x.keep(asideName(name), value)
	}
	return value != nil
}

// takeSide is take for another tool's side field. A value that cannot be read is set aside.
func takeSide[T any](r *Record, name string) (value T) {
	if x := r.extras; x.has(name) {
		if _, err := codec.ReadTyped[T](x.context.Codec, x.members[plainName(name)].value); err != nil {
			r.hasValueAside = x.moveAside(name)
		}
	}
	return take[T](r.extras, name)
}

// fitSideFields sets aside what is over our limits, which other tools do not have.
func (r *Record) fitSideFields(c *call.Context) {
	for _, f := range sideFields {
		if f.List != nil {
			*f.List(r.Entry) = r.fitList(c, f)
		} else if words := f.Text(r.Entry); text.Len(*words) > f.MaxChars {
			r.setAside(c, f.Name, *words)
			*words = shortened(*words, f.MaxChars)
		}
	}
}

func (r *Record) fitList(c *call.Context, f entry.Field) (fitting []string) {
	var left []string
	for _, words := range *f.List(r.Entry) {
		if len(fitting) < f.MaxCount && text.Len(words) <= f.MaxChars {
			fitting = append(fitting, words)
		} else {
			left = append(left, words)
		}
	}
	if len(left) > 0 {
		r.setAside(c, f.Name, left)
	}
	return fitting
}

// setAside keeps a string, or a list of them, in a field of its own.
func (r *Record) setAside(c *call.Context, name string, words any) {
	r.hasValueAside = true
	if r.extras == nil {
		r.extras = &extras{context: c, members: map[string]member{}}
	}
	value, _ := c.Codec.Write(words) // Strings always encode.
	r.extras.keep(asideName(name), value)
}

func (contents *Contents) noteValuesAside() {
	odd := slices.DeleteFunc(slices.Clone(contents.Records), func(r *Record) bool { return !r.hasValueAside || r.Entry == nil })
	if len(odd) > 0 {
		contents.Notes = append(contents.Notes, lang.T(
			"Entries with a value that is not understood here or is too long, which is kept in a field of its own (imported…): %d, the first on %s.",
			"有 %d 条的某个字段无法识别或过长，原值已另存在以 imported 开头的字段里；第一条在%s。").With(len(odd), odd[0].Where()))
	}
}
