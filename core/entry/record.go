package entry

import "dsh-mindkeep/core/codec"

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

// unused gives a copy with no record of use.
func (e *Entry) unused() Entry {
	bare := *e
	bare.Hits, bare.LastUsedAt, bare.RemindedAt, bare.CuratedAt = 0, 0, 0, 0
	bare.RemindedBefore = Earlier{}
	return bare
}

// TakeUse keeps, of each record of use, the higher of e's and other's.
func (e *Entry) TakeUse(other *Entry) {
	// Of two copies of one version, that used last knows whether it has faded.
	knowsBetter := other.LastUsedAt > e.LastUsedAt || other.LastUsedAt == e.LastUsedAt && other.ArchivedAt > e.ArchivedAt
	if knowsBetter && e.Stamp == other.Stamp && (e.Faded() || other.Faded()) {
		e.Status, e.ArchivedAt, e.ArchiveReason = other.Status, other.ArchivedAt, other.ArchiveReason
	}
	if other.PinnedAuto && e.Stamp == other.Stamp {
		e.Pinned, e.PinnedAt, e.PinnedAuto = true, max(e.PinnedAt, other.PinnedAt), true
	}
	e.TakeReminded(other)
	e.Hits, e.LastUsedAt, e.CuratedAt = max(e.Hits, other.Hits), max(e.LastUsedAt, other.LastUsedAt), max(e.CuratedAt, other.CuratedAt)
}

// ChangedAt is when what the entry says, or whether it holds, last changed. Pinning and renewing do not count.
func (e *Entry) ChangedAt() codec.Time {
	return max(e.UpdatedAt, e.SupersededAt, e.ResolvedAt, e.RevivedAt, e.Content().ArchivedAt)
}

// MarkChanged dates an edit that was made by hand.
func (e *Entry) MarkChanged(now codec.Time) { e.UpdatedAt = now }

// Conflict points at ConflictOf.
func (e *Entry) Conflict() *string { return &e.ConflictOf }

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
