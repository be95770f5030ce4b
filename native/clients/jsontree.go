package clients

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tailscale/hujson"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// node is a value in a JSON file. Changing it leaves the file's other bytes, comments included, as they were.
type node struct {
	*hujson.Value
	// unit is one level of the file's indentation, and depth the value's level.
	unit  string
	depth int
}

// parseJSON takes an empty file for an empty object.
func parseJSON(text []byte) (node, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		text = []byte("{}\n")
	}
	value, err := hujson.Parse(text)
	if err != nil {
		return node{}, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	root := node{Value: &value, unit: "  "}
	if err := root.expect('{', lang.T("the file", "JSON")); err != nil {
		return node{}, err
	}
	if members := root.members(); len(members) > 0 {
		before := string(members[0].Name.BeforeExtra)
		if end := strings.LastIndexByte(before, '\n'); end >= 0 && strings.Trim(before[end+1:], " \t") == "" {
			root.unit = before[end+1:]
		}
	}
	return root, nil
}

func (n node) expect(kind hujson.Kind, name any) error {
	if n.Value.Value.Kind() != kind {
		return fault.New(fault.InvalidInput, lang.T("%s should start with %c", "%s 应以 %c 开头"), name, kind)
	}
	return nil
}

func (n node) members() []hujson.ObjectMember {
	if n.Value != nil {
		if object, ok := n.Value.Value.(*hujson.Object); ok {
			return object.Members
		}
	}
	return nil
}

// elements is empty for all but an array.
func (n node) elements() (all []node) {
	if n.Value != nil {
		if array, ok := n.Value.Value.(*hujson.Array); ok {
			for i := range array.Elements {
				all = append(all, node{&array.Elements[i], n.unit, n.depth + 1})
			}
		}
	}
	return all
}

// get gives a node with no Value if there is no such member. Of two with one name, clients read the last.
func (n node) get(name string) node {
	members := n.members()
	for i := range slices.Backward(members) {
		if members[i].Name.Value.(hujson.Literal).String() == name {
			return node{&members[i].Value, n.unit, n.depth + 1}
		}
	}
	return node{}
}

// ensure gives a member that is an object or an array as empty is, and adds it if need be.
func (n node) ensure(name string, empty any) (node, error) {
	if n.get(name).Value == nil {
		n.set(name, empty)
	}
	return n.get(name), n.get(name).expect(n.format(empty, 0).Value.Kind(), name)
}

// decode leaves out what does not fit: such a value is somebody else's.
func decode[T any](n node) (value T) {
	if n.Value != nil {
		standard := n.Clone()
		standard.Minimize()
		_ = json.Unmarshal(standard.Pack(), &value)
	}
	return value
}

func (n node) newLine(depth int) []byte { return []byte("\n" + strings.Repeat(n.unit, depth)) }

// format writes one of our own values for a place at some depth.
func (n node) format(value any, depth int) hujson.Value {
	encoded, _ := json.Marshal(value, jsontext.WithIndent(n.unit))
	parsed, _ := hujson.Parse(bytes.ReplaceAll(encoded, []byte("\n"), n.newLine(depth)))
	return parsed
}

func (n node) replace(value any) { n.Value.Value = n.format(value, n.depth).Value }

// set keeps the place of a member that is there.
func (n node) set(name string, value any) {
	if old := n.get(name); old.Value != nil {
		old.replace(value)
		return
	}
	object, child := n.Value.Value.(*hujson.Object), n.format(value, n.depth+1)
	child.BeforeExtra = []byte(" ")
	object.Members = append(object.Members, hujson.ObjectMember{
		Name: hujson.Value{BeforeExtra: n.makeRoom(&object.AfterExtra), Value: hujson.String(name)}, Value: child,
	})
}

func (n node) push(value any) {
	array, child := n.Value.Value.(*hujson.Array), n.format(value, n.depth+1)
	child.BeforeExtra = n.makeRoom(&array.AfterExtra)
	array.Elements = append(array.Elements, child)
}

// makeRoom gives what goes before a new last child: a line of its own, after any comment that ended the old one.
func (n node) makeRoom(end *hujson.Extra) hujson.Extra {
	before := slices.Concat(comments(*end), n.newLine(n.depth+1))
	*end = n.newLine(n.depth)
	return before
}

func comments(extra hujson.Extra) []byte { return bytes.TrimRight(extra, " \t\n") }

// remove takes a child out of an object or an array. The comments before it stay.
func (n node) remove(child node) {
	var before hujson.Extra
	var next *hujson.Extra
	switch parent := n.Value.Value.(type) {
	case *hujson.Object:
		at := slices.IndexFunc(parent.Members, func(m hujson.ObjectMember) bool { return m.Value.StartOffset == child.StartOffset })
		before, next = parent.Members[at].Name.BeforeExtra, &parent.AfterExtra
		if parent.Members = slices.Delete(parent.Members, at, at+1); at < len(parent.Members) {
			next = &parent.Members[at].Name.BeforeExtra
		}
	case *hujson.Array:
		at := slices.IndexFunc(parent.Elements, func(e hujson.Value) bool { return e.StartOffset == child.StartOffset })
		before, next = parent.Elements[at].BeforeExtra, &parent.AfterExtra
		if parent.Elements = slices.Delete(parent.Elements, at, at+1); at < len(parent.Elements) {
			next = &parent.Elements[at].BeforeExtra
		}
	}
	switch kept := comments(before); {
	case len(kept) > 0 && bytes.HasPrefix(*next, []byte("\n")):
		*next = slices.Concat(kept, *next)
	case len(kept) > 0:
		*next = slices.Concat(before, *next)
	case n.isEmpty():
		*next = nil
	}
}

// isEmpty is false for one that still has a comment.
func (n node) isEmpty() bool {
	inside := hujson.Value{Value: n.Value.Value}.Pack()
	return len(bytes.Trim(inside, "{}[] \t\n")) == 0 && len(n.elements()) == 0
}

func (n node) removeIfEmpty(child node) {
	if child.isEmpty() {
		n.remove(child)
	}
}
