package formats

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// maxWrappers is how many objects may lie around the list, as in {source: {buckets: {shared: [...]}}}.
const maxWrappers = 4

// span is a JSON value and where it starts in the file.
type span struct {
	value jsontext.Value
	at    int
	// name is the one that it has in an object.
	name string
}

// isJSON tells JSON, even broken, from a list whose first line opens with "[ ]" or "[2026-03-02]".
func isJSON(data []byte) bool {
	data = bytes.TrimSpace(data)
	if inner, isArray := bytes.CutPrefix(data, []byte{'['}); isArray {
		inner = bytes.TrimSpace(inner)
		if len(inner) == 0 || inner[0] == '{' || inner[0] == '"' || bytes.HasPrefix(inner, []byte("[[")) {
			return true
		}
	}
	return bytes.HasPrefix(data, []byte{'{'}) || jsontext.Value(data).IsValid()
}

// openJSON checks the syntax of the whole file, which is one value or an object a line, and takes off its wrappers.
func (d *document) openJSON() (err error) {
	if err := codec.CheckDepth(d.text, 0); err != nil {
		return err
	}
	d.context.Pace(len(d.text))
	blankTrailingCommas(d.text)
	d.context.Pace(len(d.text))
	if d.values, err = d.children(span{value: d.text}, false); err != nil {
		return err
	}
	if len(d.values) > 1 && slices.ContainsFunc(d.values, func(s span) bool { return s.value.Kind() != '{' }) {
		return d.failureAt(d.values[1].at, invalid(lang.T("there is more after the end of the JSON", "JSON 结束后还有多余的内容")))
	}
	for wrappers := 0; len(d.values) == 1 && d.values[0].value.Kind() == '{'; wrappers++ {
		if d.members, err = d.membersOf(d.values[0]); err != nil {
			return err
		}
		inner := d.listMember()
		if inner.value.Kind() != '{' || wrappers == maxWrappers {
			break
		}
		d.values[0] = inner
	}
	return nil
}

// blankTrailingCommas forgives what deleting the last line of a list leaves. Every offset stays as it was.
func blankTrailingCommas(data []byte) {
	comma, inString := -1, false
	for i := 0; i < len(data); i++ {
		switch b := data[i]; {
		case b == '\\':
			i++
		case b == '"':
			comma, inString = -1, !inString
		case inString || b <= ' ':
		case b == ',':
			comma = i
		case comma >= 0 && (b == ']' || b == '}'):
			data[comma], comma = ' ', -1
		default:
			comma = -1
		}
	}
}

// children gives the values in s: those of a sequence or, if bracketed, those of an array or object, names included.
func (d *document) children(s span, bracketed bool) (values []span, err error) {
	// JavaScript that cuts a text short can leave half a surrogate pair.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(s.value), jsontext.AllowInvalidUTF8(true))
	if bracketed {
		_, err = decoder.ReadToken()
	}
	for err == nil && (!bracketed || decoder.PeekKind() != ']' && decoder.PeekKind() != '}') {
		if len(values) > store.MaxRecords {
			return nil, TooMany()
		}
		var value jsontext.Value
		if value, err = decoder.ReadValue(); err == nil {
			d.context.Pace(len(value))
			end := int(decoder.InputOffset())
			values = append(values, span{value: s.value[end-len(value) : end], at: s.at + end - len(value)})
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, d.failureAt(s.at+codec.Offset(err), err)
	}
	return values, nil
}

// membersOf gives an object's members by their names in lower case, less those that are null.
func (d *document) membersOf(object span) (map[string]span, error) {
	values, err := d.children(object, true)
	members := map[string]span{}
	for pair := range slices.Chunk(values, 2) {
		name, _ := jsontext.AppendUnquote(nil, pair[0].value) // The decoder has checked it.
		if pair[1].name = string(name); pair[1].value.Kind() != 'n' {
			members[strings.ToLower(pair[1].name)] = pair[1]
		}
	}
	return members, err
}

// eachOf visits the values of an array. One that is absent has none.
func (d *document) eachOf(array span, visit func(span) error) error {
	if array.value == nil {
		return nil
	}
	if array.value.Kind() != '[' {
		return d.failureAt(array.at, invalid(lang.T("%s must be an array", "%s 必须是数组"), array.name))
	}
	values, err := d.children(array, true)
	if err != nil {
		return err
	}
	return each(values, visit)
}

func each(values []span, visit func(span) error) error {
	for _, s := range values {
		if err := visit(s); err != nil {
			return err
		}
	}
	return nil
}

// begin names the document's format, and refuses a version of it whose meaning is not known.
func (d *document) begin(format Format, newest float64) error {
	d.Format = format
	for _, name := range []string{"version", "schema_version"} {
		version, err := codec.ReadTyped[float64](d.context.Codec, d.members[name].value)
		if err == nil && *version > newest {
			return d.failureAt(d.members[name].at, invalid(lang.T(
				"it has version %[2]v of the %[1]s format, and this Mindkeep reads up to %[3]v",
				"它是第 %[2]v 版的 %[1]s 格式，当前 Mindkeep 只支持到第 %[3]v 版"), format, *version, newest))
		}
	}
	return nil
}
