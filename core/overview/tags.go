package overview

import (
	"maps"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

const (
	maxTagsFound = 8
	maxTagged    = 50
)

// Tag is a tag, with the number of recallable entries that have it.
type Tag struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// FindTags gives the commonest tags that hold some letters. One that is just those letters comes first.
func (v *View) FindTags(c *call.Context, query string) []Tag {
	query = strings.TrimPrefix(strings.TrimSpace(text.Fold(query)), "#")
	var found []Tag
	for _, tag := range commonestTags(v.where(c, func(r *row) bool { return r.Live() })) {
		if name := text.Fold(tag.Name); name == query {
			found = slices.Insert(found, 0, tag)
		} else if strings.Contains(name, query) {
			found = append(found, tag)
		}
	}
	return found[:min(len(found), maxTagsFound)]
}

// Tagged has the latest of the Total recallable entries that have a tag.
type Tagged struct {
	Entries []Brief `json:"entries"`
	Total   int     `json:"total"`
}

// Tagged gives the entries of a tag.
func (v *View) Tagged(c *call.Context, tag string) Tagged {
	entries := v.where(c, func(r *row) bool { return r.Live() && slices.Contains(r.Tags, tag) })
	return Tagged{briefsOf(entries[:min(len(entries), maxTagged)]), len(entries)}
}

func commonestTags(entries []*entry.Entry) (tags []Tag) {
	counts := map[string]int{}
	for _, e := range entries {
		for _, name := range e.Tags {
			counts[name]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		tags = append(tags, Tag{name, counts[name]})
	}
	slices.SortStableFunc(tags, func(x, y Tag) int { return y.Count - x.Count })
	return tags
}
