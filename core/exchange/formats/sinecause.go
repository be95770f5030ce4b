package formats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/text"
)

const newestSinecauseVersion = 2

// sinecauseFile is the memory.json of dsh-sinecause, which early versions wrote as a bare array.
type sinecauseFile struct{}

func (sinecauseFile) recognises(d *document) bool {
	if d.members["schema_version"].value != nil {
		return !hasOnlyAgenda(d)
	}
	return slices.ContainsFunc(d.firstEntries(), func(e map[string]span) bool {
		has := func(name string) bool { return e[name].value != nil }
		return has("content") && (strings.HasPrefix(string(e["id"].value), `"mem_`) || has("constant") || has("important") || has("validfrom"))
	})
}

func (sinecauseFile) read(d *document) error {
	if err := d.begin(Sinecause, newestSinecauseVersion); err != nil {
		return err
	}
	if d.members["schema_version"].value != nil {
		if err := d.readMeta(); err != nil {
			return err
		}
	}
	if err := d.addList(); err != nil {
		return err
	}
	d.assignScope(memory.Project)
	d.linkSuccessors()
	return nil
}

// readSinecauseFields runs on any tool's entries, as its tools' results are pasted into other files too.
func (r *Record) readSinecauseFields() {
	if e := r.Entry; e.Weight == 0 {
		if important := min(takeSide[float64](r, "important"), entry.MaxImportant); important > 0 {
			e.Weight, _ = entry.WeightOf(nil, &important) // It is within the range.
		}
	}
	r.supersedes = takeSide[[]string](r, "supersedes")
}

func (r *Record) translateSinecause(c *call.Context) {
	const defaultTitle = "01-02"
	e := r.Entry
	if e.Title == e.CreatedAt.In(c.Zone).Format(defaultTitle) || e.Title == e.CreatedAt.In(c.Zone).UTC().Format(defaultTitle) {
		e.Title = ""
	}
	e.ValidTo = throughDay(c, e.ValidTo)
	if r.extras == nil {
		return
	}
	// Entities found an entry as its keywords did. They stay as they are too, so those with no room are not lost.
	entities, _ := codec.ReadTyped[map[string][]string](c.Codec, r.extras.members["entities"].value)
	for _, label := range slices.Sorted(maps.Keys(*entities)) {
		for _, name := range (*entities)[label] {
			if len(e.Tags) < entry.MaxTags && text.Len(name) <= entry.MaxTagChars {
				e.Tags = entry.MergeTags(e.Tags, []string{name})
			}
		}
	}
}

// linkSuccessors moves sinecause's links from the new entry to the old. One that was restored since gets none.
func (d *document) linkSuccessors() {
	successors := map[string]string{}
	for _, r := range d.Records {
		for _, old := range r.supersedes {
			if r.Entry != nil && old != "" {
				successors[old] = r.Entry.ID
			}
		}
	}
	for _, r := range d.Records {
		if r.Entry != nil && r.Entry.Status == entry.Superseded {
			r.Entry.SupersededBy = cmp.Or(r.Entry.SupersededBy, successors[r.Entry.ID])
		}
	}
}
