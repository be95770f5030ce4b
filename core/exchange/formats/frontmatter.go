package formats

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

const maxFrontMatterBytes = 64 << 10

var (
	frontMatterPattern = lazyPattern(`^\s*---[ \t]*\n(\s*(?:#.*\n\s*)*[\p{L}"'][^\n:]*:(?s:.*?))\n(?:---|\.\.\.)[ \t]*(?:\n|$)`)
	// proseValue matches a value that models write without the quotes that YAML wants around a colon or a #.
	proseValue = lazyPattern(`(?m)^([\w-]+:[ \t]+)([^\s"'|>\[{].*?)[ \t]*$`)
)

// claudeTypes gives the kind and scope of each type of Claude Code's notes.
var claudeTypes = map[string]struct {
	kind  entry.Kind
	scope memory.Scope
}{
	"user": {entry.Fact, memory.Personal}, "feedback": {entry.Skill, memory.Project},
	"project": {entry.Fact, memory.Project}, "reference": {entry.Fact, memory.Project},
}

// frontMatter has the fields of a YAML header by their plain names, and those under "metadata" beside them.
type frontMatter map[string]any

func findFrontMatter(content []byte) []int {
	return frontMatterPattern().FindSubmatchIndex(content[:min(len(content), maxFrontMatterBytes)])
}

func hasFrontMatter(content []byte) bool { return findFrontMatter(content) != nil }

// cutFrontMatter reads the header, and leaves empty lines in its place. Words between two rules are no header.
func (d *document) cutFrontMatter() frontMatter {
	at := findFrontMatter(d.text)
	if at == nil {
		return nil
	}
	quoted := proseValue().ReplaceAllStringFunc(string(d.text[at[2]:at[3]]), func(field string) string {
		parts := proseValue().FindStringSubmatch(field)
		if !strings.ContainsAny(parts[2], ":#`@*&!%") {
			return field
		}
		return parts[1] + strconv.Quote(parts[2])
	})
	var root yaml.Node
	if yaml.Unmarshal([]byte(quoted), &root) != nil || len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return nil
	}
	header, given := frontMatter{}, valueOfNode(root.Content[0]).(map[string]any)
	if nested, isMap := given["metadata"].(map[string]any); isMap {
		delete(given, "metadata")
		maps.Copy(nested, given)
		given = nested
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if value := given[name]; value != nil {
			field, _ := fieldOf(name)
			header[cmp.Or(headerFields[plainName(name)], field)] = value
		}
	}
	d.text = slices.Concat(bytes.Repeat(newline, bytes.Count(d.text[:at[1]], newline)), d.text[at[1]:])
	return header
}

// headerFields gives the field of the names that a header has and a table does not.
var headerFields = map[string]string{"name": "name", "description": "summary", "summary": "summary", "tag": "tags", "aliases": "keywords"}

// valueOfNode keeps every scalar as it was typed, and follows no alias, whose copies could fill the memory.
func valueOfNode(node *yaml.Node) any {
	switch {
	case node.Kind == yaml.MappingNode:
		fields := map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			fields[pair[0].Value] = valueOfNode(pair[1])
		}
		return fields
	case node.Kind == yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, item := range node.Content {
			list[i] = valueOfNode(item)
		}
		return list
	case node.Value == "" || node.Tag == "!!null":
		return nil
	}
	return node.Value
}

func (h frontMatter) words(name string) string {
	words, _ := h[name].(string)
	return strings.TrimSpace(words)
}

func (h frontMatter) title() string { return cmp.Or(h.words("title"), h.words("name")) }

// namesOneNote reports whether the header is that of one note, and not of a file of many.
func (d *document) namesOneNote(h frontMatter) bool {
	_, rest := d.dayOfHeading(h.title())
	_, isClaudes := claudeTypes[text.Keyword(h.words("kind"))]
	return (isClaudes || rest != "" && !isFileTitle(rest)) && text.Len(string(bytes.TrimSpace(d.text))) <= entry.MaxTextChars
}

// described reads the header as an entry with the given text.
func (d *document) described(h frontMatter, line int, words string) *Record {
	fields := maps.Clone(h)
	fields["text"], fields["title"] = words, cmp.Or(h.title(), d.stem())
	if h["title"] == nil {
		delete(fields, "name")
	}
	claude, isClaudes := claudeTypes[text.Keyword(h.words("kind"))]
	if isClaudes {
		fields["kind"] = claude.kind
	}
	r := d.fromFields(line, fields)
	if r.Scope = claude.scope; r.Entry != nil {
		for i, tag := range r.Entry.Tags {
			r.Entry.Tags[i] = strings.TrimPrefix(tag, "#")
		}
	}
	return r
}

// addOneNote adds the whole file as one entry.
func (d *document) addOneNote(h frontMatter) error {
	body := strings.TrimSpace(string(d.text))
	if first, rest, _ := strings.Cut(body, "\n"); strings.HasPrefix(first, "#") && strings.EqualFold(strings.Trim(first, "# "), h.title()) {
		body = strings.TrimSpace(rest)
	}
	if day := d.topic().day; day != 0 && h["createdAt"] == nil {
		h["createdAt"] = day
	}
	return d.add(d.described(h, 1, body))
}

// topicOf gives what a header says of all the notes below it, and reports its other fields.
func (d *document) topicOf(h frontMatter, about topic) (topic, error) {
	r := d.described(h, 1, "…")
	if r.Flaw != nil {
		return about, invalid(lang.T("its front matter: %s", "文件头：%s"), r.Flaw.Message)
	}
	if title := h.title(); title != "" && !isFileTitle(title) {
		about = d.topicBelow(topic{kind: about.kind, day: about.day}, title)
	}
	if about.fileTags = r.Entry.Tags; !r.Undated {
		about.day = r.Entry.CreatedAt
	}
	if !r.Kindless {
		about.kind = r.Entry.Kind
	}
	used := []string{"title", "name", "tags", "keywords", "category", "kind", "createdAt"}
	if unused := slices.DeleteFunc(slices.Sorted(maps.Keys(h)), func(name string) bool { return slices.Contains(used, name) }); len(unused) > 0 {
		d.Notes = append(d.Notes, lang.T("Front matter that was not used: %s.", "文件头里没有用到的字段：%s。").With(render.Excerpt(d.context, strings.Join(unused, ", "))))
	}
	return about, nil
}
