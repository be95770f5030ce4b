package entry

import (
	"cmp"

	"dsh-mindkeep/core/codec"
)

const (
	renewalBonus = 0.5
	// expiredShare is how much of an entry's weight above the default survives expiry.
	expiredShare = 0.3
)

// Use records that the entry was asked for, which restarts its countdown. Being injected is not use.
func (e *Entry) Use(now codec.Time) {
	e.Hits++
	e.LastUsedAt = max(e.LastUsedAt, now)
}

// Renew strengthens the entry and restarts its countdown.
func (e *Entry) Renew(now codec.Time) {
	e.Weight = min(e.Weight+renewalBonus, MaxWeight)
	e.Use(now)
}

// Resolve closes the matter. No reminder is raised for it afterwards.
func (e *Entry) Resolve(now codec.Time, note string) {
	e.Status, e.ResolvedAt, e.ResolveNote = Resolved, now, note
	e.ArchivedAt, e.ArchiveReason = 0, ""
}

// Archive hides the entry.
func (e *Entry) Archive(now codec.Time, reason string) {
	e.Status, e.ArchivedAt, e.ArchiveReason = Archived, now, reason
}

// Supersede marks the entry as no longer true. The successor's id may be empty.
func (e *Entry) Supersede(now codec.Time, successor string) {
	e.Status, e.SupersededAt, e.SupersededBy = Superseded, now, successor
}

// Expire marks the state that the entry describes as ended. Doing it twice changes nothing.
func (e *Entry) Expire(now codec.Time) {
	if e.Expired(now) {
		return
	}
	e.ValidTo = now
	if e.Weight > DefaultWeight {
		e.WeightBeforeExpiry = e.Weight
		e.Weight = DefaultWeight + float64(expiredShare*(e.Weight-DefaultWeight)) // The conversion forbids a fused multiply-add.
	}
}

// Restore makes the entry active and unexpired, with a fresh countdown so that it does not fade again at once.
func (e *Entry) Restore(now codec.Time) {
	if !e.IsActive() {
		e.Status, e.RevivedAt = Active, now
	}
	e.Weight = cmp.Or(e.WeightBeforeExpiry, e.Weight)
	e.LastUsedAt = max(e.LastUsedAt, now)
	e.ValidTo, e.WeightBeforeExpiry = 0, 0
	e.SupersededBy, e.SupersededAt = "", 0
	e.ArchivedAt, e.ArchiveReason = 0, ""
	e.ResolvedAt, e.ResolveNote = 0, ""
}

// SetPinned pins or unpins the entry on purpose.
func (e *Entry) SetPinned(now codec.Time, pinned bool) {
	switch {
	case !pinned:
		e.PinnedAt = 0
	case !e.Pinned || e.Status == Resolved:
		e.PinnedAt = now
	}
	e.Pinned, e.PinnedAuto = pinned, false
}
