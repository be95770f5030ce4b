package formats

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/secret"
)

// headerNames are the members at the top of another tool's file that say what it is, and are not carried over.
var headerNames = []string{"format", "version", "schema_version", "meta", "entries", "buckets"}

// readMeta reads a file's markers. What else it has at the top, or beside them, becomes unknown fields.
// Sinecause's curation is dated as the personal scope's, until the import knows its project.
func (d *document) readMeta() error {
	rest, err := extrasOf(d.context, d.members["meta"].value)
	if err != nil {
		return d.failureAt(d.members["meta"].at, err)
	}
	meta := memory.Meta{PinnedSeededAt: take[codec.Time](rest, "pinnedSeededAt"), PinnedSeededCount: take[int](rest, "pinnedSeededCount")}
	if hidden := take[[]string](rest, "hidden"); d.Format == Mindkeep {
		meta.Hidden = hidden
		meta.LastCurationAt = take[map[string]codec.Time](rest, "lastCurationAt")
	} else if at := take[codec.Time](rest, "lastCurationAt"); at != 0 {
		meta.LastCurationAt = map[string]codec.Time{string(memory.Personal): at}
	}
	rest.drop("growthSinceCuration")
	for name, member := range d.members {
		if d.Format != Mindkeep && !slices.Contains(headerNames, name) {
			rest.keep(member.name, member.value)
		}
	}
	maps.DeleteFunc(rest.members, func(_ string, m member) bool {
		_, found := secret.FindInJSON(m.name, m.value)
		return found || codec.CheckDepth(m.value, metaDepth) != nil
	})
	meta.Unknown = rest.encode()
	if d.Meta = meta; rest.err != nil {
		return d.failureAt(d.members["meta"].at, rest.err)
	}
	return nil
}

// metaDepth is how many levels of JSON lie around a member of memory.json's meta.
const metaDepth = 2

// AdoptMeta gives the store the file's markers where it has none. So a store whose first pins lens chose, and which
// its user may have undone, is not given new ones.
func AdoptMeta(c *call.Context, bank *memory.Bank, from memory.Meta) error {
	meta := bank.Meta()
	if len(meta.Hidden) == 0 {
		meta.Hidden = from.Hidden
	} else if len(from.Hidden) > 0 {
		meta.Hidden = past.Union(meta.Hidden, from.Hidden)
	}
	if meta.PinnedSeededAt == 0 {
		meta.PinnedSeededAt, meta.PinnedSeededCount = from.PinnedSeededAt, from.PinnedSeededCount
	}
	if bank.Len() == 0 && len(from.LastCurationAt) > 0 {
		meta.LastCurationAt = from.LastCurationAt
	}
	if len(from.Unknown) > 0 {
		theirs, theirErr := extrasOf(c, from.Unknown)
		ours, ourErr := extrasOf(c, meta.Unknown)
		if err := cmp.Or(theirErr, ourErr); err != nil {
			return err
		}
		maps.Copy(theirs.members, ours.members)
		meta.Unknown = theirs.encode()
	}
	if reflect.DeepEqual(meta, bank.Meta()) {
		return nil
	}
	return bank.SetMeta(c, meta)
}
