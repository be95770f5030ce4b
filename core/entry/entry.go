// Package entry defines a memory and the changes that it can go through.
package entry

import (
	"cmp"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/text"
)

// Status tells whether an entry still holds.
type Status string

// The statuses.
const (
	Active     Status = "active"
	Resolved   Status = "resolved"   // finished, and still worth mentioning
	Archived   Status = "archived"   // faded, or hidden on purpose
	Superseded Status = "superseded" // no longer true
)

// Statuses lists every status.
var Statuses = []Status{Active, Resolved, Archived, Superseded}

// Why an entry was archived. Any other reason is a note, and counts as Manual.
const (
	Decay    = "decay"
	Capacity = "capacity"
	Manual   = "manual"
	Undone   = "undone"   // its creation was undone
	Conflict = "conflict" // it is the losing one of two edits
)

// The range of weights.
const (
	MinWeight     = 1.0
	DefaultWeight = 3.0
	MaxWeight     = 5.0
)

// Entry is one memory, as memory.json stores it.
type Entry struct {
	ID    string `json:"id"`
	Kind  Kind   `json:"kind"`
	Title string `json:"title,omitempty"`
	Text  string `json:"text"`
	// Summary stands for a long text. Without one, the text's opening does.
	Summary string   `json:"summary,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	// Cues are situations in which the entry matters, in the user's words. They are searched, and never recalled.
	Cues   []string `json:"cues,omitempty"`
	Weight float64  `json:"weight"`
	// LastsAs is the kind of an entry that this one corrects, if that fades more slowly than its own.
	LastsAs Kind   `json:"lastsAs,omitempty"`
	Status  Status `json:"status"`
	// Project is the key of the project that the entry belongs to, or empty if it is personal.
	Project string `json:"project,omitempty"`
	// LearnedFrom is the conversation in which it was said, if it was saved in another. See Origin.
	LearnedFrom string `json:"learnedFrom,omitempty"`

	CreatedAt  codec.Time `json:"createdAt"`
	UpdatedAt  codec.Time `json:"updatedAt"`
	LastUsedAt codec.Time `json:"lastUsedAt"`
	Hits       int        `json:"hits,omitzero"`
	// CuratedAt is when curation last listed the entry.
	CuratedAt codec.Time `json:"curatedAt,omitzero"`

	Due            Due        `json:"dueAt,omitzero"`
	RemindedAt     codec.Time `json:"remindedAt,omitzero"`
	RemindedBefore Earlier    `json:"remindedBefore,omitzero"`

	Pinned     bool       `json:"pinned,omitzero"`
	PinnedAt   codec.Time `json:"pinnedAt,omitzero"`
	PinnedAuto bool       `json:"pinnedAuto,omitzero"`

	ValidTo            codec.Time `json:"validTo,omitzero"`
	WeightBeforeExpiry float64    `json:"weightBeforeExpiry,omitzero"`
	SupersededBy       string     `json:"supersededBy,omitempty"`
	SupersededAt       codec.Time `json:"supersededAt,omitzero"`
	ArchivedAt         codec.Time `json:"archivedAt,omitzero"`
	ArchiveReason      string     `json:"archiveReason,omitempty"`
	RevivedAt          codec.Time `json:"revivedAt,omitzero"`
	ResolvedAt         codec.Time `json:"resolvedAt,omitzero"`
	ResolveNote        string     `json:"resolveNote,omitempty"`

	// ConflictOf marks the edit that lost to one made at the same time on another computer, and holds the winner's id.
	ConflictOf string `json:"conflictOf,omitempty"`

	History []Change       `json:"history,omitempty"`
	Stamp   string         `json:"stamp,omitempty"`
	Unknown jsontext.Value `json:",embed"`
}

// Complete gives defaults to what a typed or imported entry leaves out. An unknown kind or status is kept as
// written, and behaves as Fact or Active. It reports whether it had to make up the entry's date.
func (e *Entry) Complete(c *call.Context) (madeUp bool) {
	if kind, known := ParseKind(string(e.Kind)); known || e.Kind == "" {
		e.Kind = kind
	}
	e.Status, e.Due = text.OneOf(e.Status, Statuses, Active), e.Due.Respelled()
	e.Weight = min(max(cmp.Or(e.Weight, e.Kind.DefaultWeight()), MinWeight), MaxWeight)
	e.Due.readAbsolute(c)
	madeUp = e.CreatedAt == 0
	e.CreatedAt = cmp.Or(e.CreatedAt, e.UpdatedAt, c.Now)
	e.UpdatedAt = cmp.Or(e.UpdatedAt, e.CreatedAt)
	e.LastUsedAt = cmp.Or(e.LastUsedAt, e.CreatedAt)
	return madeUp
}

// IsActive reports whether the entry holds and is open.
func (e *Entry) IsActive() bool {
	return e.Status != Resolved && e.Live()
}

// Faded reports whether the entry was archived by time or lack of room, not on purpose.
func (e *Entry) Faded() bool {
	return e.Status == Archived && (e.ArchiveReason == Decay || e.ArchiveReason == Capacity)
}

// Live reports whether the entry may be brought up unasked.
func (e *Entry) Live() bool {
	return e.Status != Archived && e.Status != Superseded && e.ConflictOf == ""
}

// Searchable reports whether a search may find the entry.
func (e *Entry) Searchable() bool { return e.Live() || e.Faded() && e.ConflictOf == "" }

// Expired reports whether the entry describes a state that has ended.
func (e *Entry) Expired(now codec.Time) bool { return e.ValidTo != 0 && e.ValidTo <= now }

// Resident reports whether the entry is always in context by its kind.
func (e *Entry) Resident(now codec.Time) bool {
	return e.Kind.Resident() && e.IsActive() && !e.Expired(now)
}

// PinnedOnPurpose reports whether someone chose the entry's pin, which nobody did for a store's first pins.
func (e *Entry) PinnedOnPurpose() bool { return e.Pinned && !e.PinnedAuto }

// Standing reports whether the entry belongs in the standing block. Closing a matter sets an earlier pin aside.
func (e *Entry) Standing(now codec.Time) bool {
	open := e.IsActive() || e.Live() && e.PinnedAt > e.ResolvedAt
	return e.Resident(now) || e.Pinned && open && !e.Expired(now)
}

// Date is the day to show beside the entry: when an event happened, and otherwise when it was last put right.
func (e *Entry) Date() codec.Time {
	if e.Kind == Event {
		return e.CreatedAt
	}
	return e.UpdatedAt
}

// VisibleTo reports whether the caller may see the entry.
func (e *Entry) VisibleTo(c *call.Context) bool {
	return e.Project == "" || c.AllScopes || c.Project.Is(e.Project)
}
