package store

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
)

// Layout says how a record falls into parts, which two computers can change apart with no conflict.
// Any field that it does not name, known to this build or not, is a part of its own.
type Layout struct {
	// With names, for a field, the one that it changes with.
	With map[string]string
	// List names a field whose objects are each a part, told apart by their field ListKey.
	List, ListKey string
}

// bookkeeping are the fields that are in no part. They follow the version that knows most.
var bookkeeping = []string{"id", "stamp", "conflictOf", "createdAt", "updatedAt", "history"}

// piece is a field of a record, or one object of its list.
type piece struct {
	part, field string
	value       jsontext.Value
}

func (l Layout) split(object []byte) (pieces []piece, err error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(object), jsontext.AllowDuplicateNames(true))
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	for decoder.PeekKind() == '"' {
		name, err := decoder.ReadToken()
		if err != nil {
			return nil, err
		}
		field := name.String()
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, err
		}
		end := int(decoder.InputOffset())
		value = object[end-len(value) : end]
		switch {
		case slices.Contains(bookkeeping, field):
			pieces = append(pieces, piece{"", field, value})
		case field == l.List && field != "":
			pieces = append(pieces, l.splitList(value)...)
		default:
			pieces = append(pieces, piece{cmp.Or(l.With[field], field), field, value})
		}
	}
	return pieces, nil
}

func (l Layout) splitList(list jsontext.Value) (pieces []piece) {
	var objects []jsontext.Value
	_ = json.Unmarshal(list, &objects) // It was just written as a list of objects.
	namesakes := map[string]int{}
	for _, object := range objects {
		var fields map[string]jsontext.Value
		_ = json.Unmarshal(object, &fields)
		key := string(fields[l.ListKey])
		namesakes[key]++
		pieces = append(pieces, piece{fmt.Sprint(l.List, key, namesakes[key]), l.List, object})
	}
	return pieces
}

// canonical is the same for equal records in every zone.
func canonical(record any) []byte {
	encoded, _ := json.Marshal(record, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // It was read or written as JSON.
	return encoded
}

// partsOf gives the hash of each of a record's parts.
func partsOf[T any, P Record[T]](record P) map[string]string {
	compared := record.Compared()
	pieces, _ := record.Layout().split(canonical(&compared))
	sums := make(map[string]uint64, len(pieces))
	for _, p := range pieces {
		if p.part != "" {
			sums[p.part] += xxhash.Sum64String(p.part + "\x00" + p.field + "\x00" + string(p.value))
		}
	}
	parts := make(map[string]string, len(sums))
	for part, sum := range sums {
		parts[part] = spell(sum, hashChars)
	}
	return parts
}

// assemble makes a record with each part from the source named for it, and all else from the first of the sources.
func assemble[T any, P Record[T]](c *call.Context, sources []*T, sourceOf map[string]*T) (*T, error) {
	layout, byPart := P(sources[0]).Layout(), map[string][]piece{}
	var order []string
	for _, source := range sources {
		content := P(source).Content()
		encoded, err := c.Codec.Write(&content)
		if err != nil {
			return nil, err
		}
		pieces, _ := layout.split(encoded)
		for _, p := range pieces {
			if !slices.Contains(order, p.part) {
				order = append(order, p.part)
			}
			if source == sourceOf[p.part] || source == sources[0] && p.part == "" {
				byPart[p.part] = append(byPart[p.part], p)
			}
		}
	}
	fields, list := map[string]any{}, []jsontext.Value{}
	for _, part := range order {
		for _, p := range byPart[part] {
			if fields[p.field] = p.value; p.field == layout.List {
				list = append(list, p.value)
				fields[p.field] = list
			}
		}
	}
	record, err := codec.ReadTyped[T](c.Codec, canonical(fields))
	if err == nil {
		P(record).Combine(sources)
		P(record).Complete(c)
	}
	return record, err
}

// ContentHash changes whenever a record's content does. Times count as instants, so it is the same in every zone.
// A losing edit has the hash that it had before it lost. Stamps of format version 1 end in it.
func ContentHash[T any, P Record[T]](record P) (string, error) {
	content := record.Content()
	id, stored := P(&content).Identity()
	*id, *stored, *P(&content).Conflict() = originOf[T](record), "", ""
	encoded, err := json.Marshal(&content, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	return fmt.Sprintf("%08x", xxhash.Sum64(encoded)>>32), err
}
