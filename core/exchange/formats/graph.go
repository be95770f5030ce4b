package formats

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

// knowledgeGraph is the file of the MCP memory server, an entity or a relation a line, or what its read_graph tool returns.
type knowledgeGraph struct{}

// graphPart is an entity or a relation.
type graphPart struct {
	Name, EntityType       string
	Observations           []string
	From, To, RelationType string
}

func (knowledgeGraph) recognises(d *document) bool {
	isPart := func(e map[string]span) bool { return e["entitytype"].value != nil || e["relationtype"].value != nil }
	return isGraphObject(d) || slices.ContainsFunc(d.firstEntries(), isPart)
}

func isGraphObject(d *document) bool {
	return d.members["entities"].value.Kind() == '[' && d.list().value == nil && !d.isOneEntry()
}

func (knowledgeGraph) read(d *document) error {
	d.Format = Graph
	switch {
	case isGraphObject(d):
		return each(inFileOrder([]span{d.members["entities"], d.members["relations"]}), func(list span) error { return d.eachOf(list, d.addGraphPart) })
	case d.list().value != nil:
		return d.eachOf(d.list(), d.addGraphPart)
	}
	return each(d.values, d.addGraphPart)
}

func (d *document) addGraphPart(s span) error {
	line := d.lineAt(s.at)
	part, err := codec.ReadTyped[graphPart](d.context.Codec, s.value)
	name := spaced(part.Name)
	switch {
	case err == nil && part.From != "" && part.To != "":
		from, to := spaced(part.From), spaced(part.To)
		return d.add(d.fromFields(line, map[string]any{"text": joinWords(joinWords(from, verbOf(part.RelationType)), to), "tags": []string{from, to}}))
	case err == nil && name == "":
		err = invalid(lang.T("it is neither an entity nor a relation", "它既不是实体，也不是关系"))
	case err == nil && len(part.Observations) == 0:
		return d.add(d.fromFields(line, map[string]any{"text": strings.TrimSuffix(name+": "+spaced(part.EntityType), ": "), "tags": []string{name}}))
	}
	if err != nil {
		r := &Record{Place: onLine(line)}
		r.refuse(err)
		return d.add(r)
	}
	for _, observation := range part.Observations {
		if err := d.add(d.fromFields(line, map[string]any{"title": name, "text": observation, "tags": []string{name, spaced(part.EntityType)}})); err != nil {
			return err
		}
	}
	return nil
}

// spaced undoes the underscores that the server's prompt has a model put between words.
func spaced(name string) string { return strings.TrimSpace(strings.ReplaceAll(name, "_", " ")) }

var innerCapital = lazyPattern(`(\p{Ll})(\p{Lu})`)

// verbOf gives works_at, worksAt and WORKS_AT as "works at".
func verbOf(relation string) string {
	return text.Fold(spaced(innerCapital().ReplaceAllString(relation, "$1 $2")))
}
