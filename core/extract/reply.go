package extract

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
)

// item is one object of a reply, with the names that models drift to.
type item struct {
	Text, Content, Memory, Summary string
	Kind, Type                     string
	ID                             jsontext.Value // Some models number their items.
	Source                         float64
	Tags, Keywords, Cues           []string
	Weight                         float64
	DueAt                          entry.Due
	Supersedes, Resolves           references
}

func (it *item) words() string { return cmp.Or(it.Text, it.Content, it.Memory, it.Summary) }

// references names entries by id or text.
type references []string

// UnmarshalJSONFrom also accepts a single one, which is not split, as a text may have commas.
func (r *references) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '"' {
		return errors.ErrUnsupported
	}
	*r = references{""}
	return json.UnmarshalDecode(dec, &(*r)[0])
}

var (
	wrapperNames = []string{"items", "memories", "data", "result", "results", "list"}
	itemNames    = []string{"text", "content", "memory", "summary", "resolves", "cues"}
)

// findItems finds the first list of objects in a reply, among its prose and code fences.
func findItems(reply []byte) ([]jsontext.Value, error) {
	at := 0
	if end := bytes.LastIndex(reply, []byte("</think>")); end >= 0 {
		at = end
	}
	sawEmptyList, sawBrokenObject := false, false
	for {
		skipped := bytes.IndexAny(reply[at:], "[{")
		if skipped < 0 {
			break
		}
		at += skipped
		value, err := jsontext.NewDecoder(bytes.NewBuffer(reply[at:])).ReadValue()
		if err != nil {
			// Going on inside a list that broke off would save a part of it as if it were all.
			if opensObject(reply[at:]) {
				return nil, unreadable(lang.T("%s: %s", "%s：%s").With(codec.Place(reply, at+codec.Offset(err)), codec.Explain(err)))
			}
			read := min(max(1, codec.Offset(err)), len(reply)-at)
			sawBrokenObject, at = sawBrokenObject || bytes.IndexByte(reply[at:at+read], '{') >= 0, at+read
			continue
		}
		if err := codec.CheckDepth(value, 0); err != nil {
			return nil, unreadable(codec.Explain(err))
		}
		items, isList := itemsOf(value)
		if len(items) > 0 {
			return items, nil
		}
		sawEmptyList, at = sawEmptyList || isList, at+len(value)
	}
	if sawEmptyList && !sawBrokenObject {
		return nil, nil
	}
	return nil, unreadable(lang.T("it holds no JSON array of memories", "其中没有记忆的 JSON 数组"))
}

func opensObject(data []byte) bool {
	inner, isObject := bytes.CutPrefix(bytes.TrimLeft(data, "[ \t\r\n"), []byte{'{'})
	return isObject && bytes.HasPrefix(bytes.TrimSpace(inner), []byte{'"'})
}

func itemsOf(value jsontext.Value) (items []jsontext.Value, isList bool) {
	if value.Kind() == '[' && json.Unmarshal(value, &items) == nil {
		if slices.ContainsFunc(items, func(v jsontext.Value) bool { return v.Kind() == '{' }) {
			return items, true
		}
		return nil, len(items) == 0
	}
	var members map[string]jsontext.Value
	if json.Unmarshal(value, &members) != nil {
		return nil, false
	}
	for _, name := range wrapperNames {
		if items, isList = itemsOf(members[name]); isList {
			return items, true
		}
	}
	if slices.ContainsFunc(itemNames, func(name string) bool { return members[name] != nil }) {
		return []jsontext.Value{value}, true
	}
	return nil, false
}

func unreadable(cause lang.Text) error {
	return fault.New(fault.InvalidInput, lang.T(
		"Cannot read the model's reply: %s. Nothing was saved, so ask the model again.",
		"无法读取模型的回复：%s。没有保存任何内容，请重新请求模型。"), cause)
}

// input gives what the item says to remember.
func (it *item) input() memory.RememberInput {
	said := memory.RememberInput{Text: it.words(), Supersedes: named(it.Supersedes)}
	said.Tags, said.DueAt = slices.Concat(it.Tags, it.Keywords), &it.DueAt
	said.Cues = it.Cues[:min(len(it.Cues), entry.MaxCues)]
	if kind, known := entry.ParseKind(cmp.Or(it.Kind, it.Type)); known {
		said.Kind = kind
	}
	if it.Weight != 0 {
		said.Weight = new(min(max(it.Weight, entry.MinWeight), entry.MaxWeight))
	}
	return said
}

// Said is one item of a reply.
type Said struct {
	memory.RememberInput
	// ID names a stored memory, and Source a numbered line of the conversation.
	ID     string
	Source int
}

// Read gives the items of the reply in the blob, without storing any. One that cannot be read is left out.
func Read(c *call.Context) (items []Said, err error) {
	reply, err := textOf(c)
	if err != nil {
		return nil, err
	}
	values, err := findItems(reply)
	for _, value := range values {
		if it, err := codec.ReadTyped[item](c.Codec, value); err == nil {
			items = append(items, Said{it.input(), strings.Trim(string(it.ID), `"`), int(it.Source)})
		}
	}
	return items, err
}
