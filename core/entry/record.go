package entry

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/store"
)

// These methods make an Entry a store.Record: they say how it is stamped and merged.

// Identity points at the id and the stamp.
func (e *Entry) Identity() (id, stamp *string) { return &e.ID, &e.Stamp }

// Content leaves out use, fading and first pins, which every computer records by itself and which never conflict.
func (e *Entry) Content() Entry {
	content := e.unused()
	if e.Faded() {
		content.Status, content.ArchivedAt, content.ArchiveReason = Active, 0, ""
	}
	if e.PinnedAuto {
		content.Pinned, content.PinnedAt, content.PinnedAuto = false, 0, false
	}
	return content
}

var layout = store.Layout{With: map[string]string{
	"archivedAt": "status", "archiveReason": "status", "resolvedAt": "status", "resolveNote": "status", "revivedAt": "status",
	"supersededBy": "status", "supersededAt": "status", "pinnedAt": "pinned", "weightBeforeExpiry": "validTo",
}}

// Layout keeps together the fields that say how an entry ended.
func (*Entry) Layout() store.Layout { return layout }

// Compared leaves out when it was closed, pinned or brought back, and who set its due time.
func (e *Entry) Compared() Entry {
	compared := e.Content()
	compared.ArchivedAt, compared.ResolvedAt, compared.RevivedAt, compared.SupersededAt, compared.PinnedAt = 0, 0, 0, 0, 0
	compared.Due.SetBy, compared.History = "", nil
	return compared
}

// Combine gives the entry the histories of all its sources.
func (e *Entry) Combine(sources []*Entry) {
	for _, source := range sources {
		e.UpdatedAt, e.History = max(e.UpdatedAt, source.UpdatedAt), MergeHistories(e.History, source.History)
	}
}

// MergeHistories adds to a history the changes that only another has, by their time.
func MergeHistories(own, other []Change) []Change {
	merged := slices.Clone(own)
	for _, change := range other {
		if slices.ContainsFunc(merged, func(known Change) bool { return known.Write == change.Write || known.New && change.New }) {
			continue
		}
		at := len(merged)
		for at > 0 && !merged[at-1].New && (change.New || cmp.Less(change.At, merged[at-1].At)) {
			at--
		}
		merged = slices.Insert(merged, at, change)
	}
	return Shortened(merged)
}

// unused gives a copy with no record of use.
func (e *Entry) unused() Entry {
	bare := *e
	bare.Hits, bare.LastUsedAt, bare.RemindedAt, bare.CuratedAt = 0, 0, 0, 0
	bare.RemindedBefore = Earlier{}
	return bare
}

// TakeUse keeps, of each record of use, the higher of e's and other's.
func (e *Entry) TakeUse(other *Entry) {
	if e.undoesUseOf(other) {
		return
	}
	// Fading leaves the stamp alone, so of two copies with one stamp the one that was used last decides it.
	knowsBetter := other.LastUsedAt > e.LastUsedAt || other.LastUsedAt == e.LastUsedAt && other.ArchivedAt > e.ArchivedAt
	if knowsBetter && e.Stamp == other.Stamp && (e.Faded() || other.Faded()) {
		e.Status, e.ArchivedAt, e.ArchiveReason = other.Status, other.ArchivedAt, other.ArchiveReason
	}
	if other.Pinned && other.PinnedAuto && e.Stamp == other.Stamp {
		e.Pinned, e.PinnedAt, e.PinnedAuto = true, max(e.PinnedAt, other.PinnedAt), true
	}
	e.takeReminded(other)
	e.Hits, e.LastUsedAt, e.CuratedAt = max(e.Hits, other.Hits), max(e.LastUsedAt, other.LastUsedAt), max(e.CuratedAt, other.CuratedAt)
}

// undoesUseOf reports whether e has had an undo that other has not, and that came after other's last use.
func (e *Entry) undoesUseOf(other *Entry) bool {
	return slices.ContainsFunc(e.History, func(undo Change) bool {
		return undo.Undoes != "" && other.LastUsedAt <= undo.At && !slices.ContainsFunc(other.History, func(c Change) bool { return c.Write == undo.Write })
	})
}

// ChangedAt is when what the entry says, or whether it holds, last changed. Pinning and renewing do not count.
func (e *Entry) ChangedAt() codec.Time {
	return max(e.UpdatedAt, e.SupersededAt, e.ResolvedAt, e.RevivedAt, e.Content().ArchivedAt)
}

// MarkChanged dates an edit that was made by hand.
func (e *Entry) MarkChanged(now codec.Time) { e.UpdatedAt = now }

// Conflict points at ConflictOf.
func (e *Entry) Conflict() *string { return &e.ConflictOf }

// ShownStatus gives the status that the entry behaves as, whatever is written in the file.
func (e *Entry) ShownStatus() Status {
	if e.IsActive() {
		return Active
	}
	return e.Shelved().Status
}

// Shelved gives the entry as it behaves: a losing edit is archived, whatever its status says.
func (e *Entry) Shelved() *Entry {
	if e.ConflictOf == "" {
		return e
	}
	shelved := *e
	shelved.ConflictOf = ""
	shelved.Archive(e.ChangedAt(), Conflict)
	return &shelved
}
