package formats

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/lang"
)

// listNames are the members under which a list of memories is looked for.
var listNames = []string{"entries", "items", "memories", "data", "results", "result", "list", "source"}

// jsonList is any other JSON: an array of entries, bare or under a name, one entry, or an entry a line.
type jsonList struct{}

func (jsonList) recognises(*document) bool { return true }

func (jsonList) read(d *document) error {
	d.Format = JSON
	return d.addList()
}

func (d *document) addList() error {
	if isFilledArray(d.members["goals"]) || isFilledArray(d.members["timers"]) {
		d.Notes = append(d.Notes, lang.T(
			"The file's goals and timers are not imported with its memories. Import them from a file of their own.",
			"文件里的 goals 和 timers 不会随记忆一起导入，请把它们放在单独的文件里导入。"))
	}
	if list := d.list(); list.value != nil {
		return d.eachOf(list, d.addForeign)
	}
	if len(d.values) > 1 || d.isOneEntry() {
		return each(d.values, d.addForeign)
	}
	return invalid(lang.T(
		`it holds no list of memories; give an array of objects that have a "text", or a file of a tool that Mindkeep knows`,
		`其中没有记忆列表；请提供带 "text" 的对象数组，或 Mindkeep 认得的工具的文件`))
}

// list gives the array that has the entries, if they are in one.
func (d *document) list() span {
	for _, s := range []span{d.values[0], d.listMember()} {
		if s.value.Kind() == '[' {
			return s
		}
	}
	return span{}
}

// listMember gives the member that is the list, or a wrapper around it.
func (d *document) listMember() span {
	for _, name := range listNames {
		if kind := d.members[name].value.Kind(); kind == '[' || kind == '{' && !d.isOneEntry() {
			return d.members[name]
		}
	}
	return span{}
}

func (d *document) isOneEntry() bool {
	return slices.ContainsFunc(textNames, func(name string) bool { return d.members[name].value.Kind() == '"' })
}

// firstEntries gives the members of a few entries, by which a format with no header is known.
func (d *document) firstEntries() (entries []map[string]span) {
	const sampled = 100
	values := d.values[:min(len(d.values), sampled)]
	if list := d.list(); list.value != nil {
		values = nil
		decoder := jsontext.NewDecoder(bytes.NewBuffer(list.value), jsontext.AllowInvalidUTF8(true))
		for _, err := decoder.ReadToken(); err == nil && len(values) < sampled; {
			var value jsontext.Value
			value, err = decoder.ReadValue()
			values = append(values, span{value: slices.Clone(value)})
		}
	}
	for _, s := range values {
		if s.value.Kind() == '{' {
			members, _ := d.membersOf(s) // Its syntax has been checked.
			entries = append(entries, members)
		}
	}
	return entries
}
