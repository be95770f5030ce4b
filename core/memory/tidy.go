package memory

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/index"
)

const (
	// maxFadedPerTidy keeps a long absence or a wrong clock from emptying the store at a stroke.
	maxFadedPerTidy = 3
	tidyEvery       = codec.Minute
)

// TidyInput asks for one round of fading.
type TidyInput struct {
	DryRun bool `json:"dryRun,omitzero"`
}

// Tidied lists the entries that faded, or would.
type Tidied struct {
	Faded []Item `json:"faded"`
}

// Tidy archives the weakest few entries whose countdown has run out.
func (b *Bank) Tidy(c *call.Context, in TidyInput) (Tidied, error) {
	spent := b.weakest(c, maxFadedPerTidy, func(_ *entry.Entry, s decay.State) bool { return s.MayArchive() })
	if in.DryRun {
		return Tidied{b.Items(c, spent)}, nil
	}
	b.tidiedAt = c.Now
	err := b.fade(c, spent, entry.Decay)
	return Tidied{b.Items(c, spent)}, err
}

// Start does what is due when a store is opened. No timer ever changes a store.
func (b *Bank) Start(c *call.Context) error {
	if _, err := b.Tidy(c, TidyInput{}); err != nil {
		return err
	}
	return b.autoPin(c)
}

// upkeep follows a write of the entry with the given id.
func (b *Bank) upkeep(c *call.Context, written string) error {
	if c.Now < b.tidiedAt || c.Now-b.tidiedAt >= tidyEvery {
		b.tidiedAt = c.Now
		spent := b.weakest(c, maxFadedPerTidy, func(e *entry.Entry, s decay.State) bool { return s.MayArchive() && e.ID != written })
		if err := b.fade(c, spent, entry.Decay); err != nil {
			return err
		}
	}
	return b.MakeRoom(c, written)
}

// MakeRoom fades the weakest entries past maxEntries, but not the one with the id to spare.
func (b *Bank) MakeRoom(c *call.Context, spare string) error {
	excess := b.active - c.Settings.MaxEntries
	if excess <= 0 {
		return nil
	}
	return b.fade(c, b.weakest(c, excess, func(e *entry.Entry, s decay.State) bool {
		return !s.Protected && !e.Pinned && !e.AwaitsReminder(c.Now) && e.ID != spare
	}), entry.Capacity)
}

// weakest gives up to limit of the active entries that may fade, the weakest first.
func (b *Bank) weakest(c *call.Context, limit int, mayFade func(*entry.Entry, decay.State) bool) []*entry.Entry {
	lowest := index.NewTop(limit)
	for slot, e := range b.All() {
		if !e.IsActive() {
			continue
		}
		if state := decay.Of(e, c.Now, c.Settings); mayFade(e, state) {
			lowest.Offer(slot, -state.Strength)
		}
	}
	var entries []*entry.Entry
	for _, slot := range lowest.Slots() {
		entries = append(entries, b.At(slot))
	}
	return entries
}

// fade archives entries, and replaces each in the slice with its new state.
func (b *Bank) fade(c *call.Context, entries []*entry.Entry, reason string) error {
	for i, e := range entries {
		if err := b.Note(c, e, func(e *entry.Entry) { e.Archive(c.Now, reason) }); err != nil {
			return err
		}
		entries[i] = b.Get(e.ID)
	}
	return nil
}
