package formats

import (
	"cmp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
)

// extras holds the members of an object that are no field of ours. Those that are understood are taken out.
type extras struct {
	context *call.Context
	// members is by plain name.
	members map[string]member
	// err is the first value that could not be read.
	err error
}

type member struct {
	name  string
	value jsontext.Value
}

var nameSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// plainName is equal for spellings of one name, such as createdAt and "Created at".
func plainName(name string) string { return strings.ToLower(nameSeparators.Replace(name)) }

func extrasOf(c *call.Context, object jsontext.Value) (*extras, error) {
	x := &extras{context: c, members: map[string]member{}}
	if len(object) == 0 {
		return x, nil
	}
	values, err := codec.ReadTyped[map[string]jsontext.Value](c.Codec, object)
	for name, value := range *values {
		x.keep(name, value)
	}
	return x, err
}

// keep adds a member. Of two whose names differ only in spelling, both stay.
func (x *extras) keep(name string, value jsontext.Value) {
	kept, key := member{name, value}, plainName(name)
	if other, taken := x.members[key]; taken && other.name != name {
		if other.name > name {
			x.members[key], kept = kept, other
		}
		key = "_" + kept.name
	}
	x.members[key] = kept
}

func (x *extras) keepWords(name, words string) {
	quoted, _ := jsontext.AppendQuote(nil, words) // Half a surrogate pair is replaced, which is no failure here.
	x.keep(name, quoted)
}

func (x *extras) has(name string) bool { return x.members[plainName(name)].value != nil }

func (x *extras) drop(names ...string) {
	for _, name := range names {
		delete(x.members, plainName(name))
	}
}

// take removes the first of the named members that is there, and gives its value.
func take[T any](x *extras, names ...string) (value T) {
	for _, name := range names {
		m, found := x.members[plainName(name)]
		if !found {
			continue
		}
		x.drop(name)
		read, err := codec.ReadTyped[T](x.context.Codec, m.value)
		if err != nil {
			x.err = cmp.Or(x.err, error(invalid(lang.T("%s: %s", "%s：%s"), name, codec.Explain(err))))
			return value
		}
		return *read
	}
	return value
}

// encode gives the members that are left, or nil for none.
func (x *extras) encode() jsontext.Value {
	if len(x.members) == 0 {
		return nil
	}
	values := make(map[string]jsontext.Value, len(x.members))
	for _, m := range x.members {
		values[m.name] = m.value
	}
	object, err := x.context.Codec.Write(values)
	x.err = cmp.Or(x.err, err)
	return object
}
