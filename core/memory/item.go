package memory

import (
	"math"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/store"
)

// Item is an entry as the API shows it.
type Item struct {
	ID string `json:"id"`
	// Rev changes with what the model is told of the entry.
	Rev     string       `json:"rev"`
	Kind    entry.Kind   `json:"kind"`
	Title   string       `json:"title,omitempty"`
	Text    string       `json:"text"`
	Summary string       `json:"summary,omitempty"`
	Tags    []string     `json:"tags"`
	Cues    []string     `json:"cues"`
	Weight  float64      `json:"weight"`
	Status  entry.Status `json:"status"`
	Scope   Scope        `json:"scope"`
	Project string       `json:"project,omitempty"`
	// Conversation is the one that the entry came from.
	Conversation string `json:"conversation,omitempty"`

	Pinned     bool `json:"pinned"`
	PinnedAuto bool `json:"pinnedAuto,omitzero"`
	Faded      bool `json:"faded,omitzero"`
	Expired    bool `json:"expired,omitzero"`
	// Held is true when the countdown has run out and a pin or a due date keeps the entry.
	Held     bool    `json:"held,omitzero"`
	Strength float64 `json:"strength"`
	// FalloutInDays is the countdown. Only active entries that can fade have one.
	FalloutInDays *float64 `json:"falloutInDays,omitzero"`
	Hits          int      `json:"hits"`

	CreatedAt  codec.Time `json:"createdAt"`
	UpdatedAt  codec.Time `json:"updatedAt"`
	LastUsedAt codec.Time `json:"lastUsedAt"`
	DueAt      codec.Time `json:"dueAt,omitzero"`
	DueWhen    string     `json:"dueWhen,omitempty"`
	// DueRepeat states the rule of a series, whose DueAt is its next time.
	DueRepeat  string     `json:"dueRepeat,omitempty"`
	RemindedAt codec.Time `json:"remindedAt,omitzero"`
	ValidTo    codec.Time `json:"validTo,omitzero"`

	SupersededBy  string `json:"supersededBy,omitempty"`
	ConflictOf    string `json:"conflictOf,omitempty"`
	ArchiveReason string `json:"archiveReason,omitempty"`
	ResolveNote   string `json:"resolveNote,omitempty"`
	// Secret names the kind of secret that the entry holds. Only a person gets such an entry's words.
	Secret string `json:"secret,omitempty"`
	// Stamp changes with any edit. It is given by get, for an edit that must not overwrite a newer one.
	Stamp string `json:"stamp,omitempty"`
	// Match is given by a listing with a search.
	Match Match `json:"match,omitempty"`
	// Similar is given by curate.
	Similar []Neighbour     `json:"similar,omitzero"`
	Score   *rank.Breakdown `json:"score,omitzero"`
}

// Item gives the view of a stored entry.
func (b *Bank) Item(c *call.Context, e *entry.Entry) Item {
	conflictOf := e.ConflictOf
	e = e.Shelved()
	state := decay.Of(e, c.Now, c.Settings)
	item := Item{
		ID: e.ID, Rev: e.Rev(), Kind: e.Kind.Known(), Weight: e.Weight, Status: e.Status, Scope: scopeOf(e), Project: e.Project,
		Conversation: e.Origin(),
		Pinned:       e.Pinned, PinnedAuto: e.PinnedAuto, Faded: e.Faded(), Expired: e.Expired(c.Now),
		Strength: math.Round(state.Strength*100) / 100, Hits: e.Hits,
		CreatedAt: e.CreatedAt, UpdatedAt: e.UpdatedAt, LastUsedAt: e.LastUsedAt,
		DueAt: e.Due.Coming(c), RemindedAt: e.RemindedAt, ValidTo: e.ValidTo, SupersededBy: e.SupersededBy, ConflictOf: conflictOf,
	}
	if e.Due.Repeat != nil {
		item.DueRepeat = c.Say(e.Due.RuleWords(c))
	}
	if e.IsActive() {
		item.Status, item.Held = entry.Active, state.Held()
		if !math.IsInf(state.DaysLeft, 1) {
			// Rounded up, so that it shows zero only when it is zero.
			item.FalloutInDays = new(math.Ceil(state.DaysLeft*1000) / 1000)
		}
	}
	slot, _ := b.Slot(e.ID)
	if kind, found := b.Secret(slot); found {
		item.Secret = c.Say(kind)
	}
	if item.Secret == "" || c.Actor == call.Person {
		item.Title, item.Text, item.Summary, item.Tags, item.Cues = e.Title, e.Text, e.Summary, e.Tags, e.Cues
		item.DueWhen, item.ArchiveReason, item.ResolveNote = e.Due.When, e.ArchiveReason, e.ResolveNote
	}
	return item
}

// stampOf is the hash of the content, not the stored stamp, which an edit by hand leaves as it was.
func stampOf(e *entry.Entry) string {
	hash, _ := store.ContentHash(e) // The entry was read from JSON, or written as JSON.
	return hash
}

// Items gives the views of stored entries.
func (b *Bank) Items(c *call.Context, entries []*entry.Entry) []Item {
	items := make([]Item, len(entries))
	for i, e := range entries {
		items[i] = b.Item(c, e)
	}
	return items
}
