package memory

import (
	"cmp"
	"iter"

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
	// clockSlack allows for another computer's entries that arrive late.
	clockSlack = 7 * codec.Day
	// earliestTrueTime is the start of 2020. A clock that has lost its battery reads some years less.
	earliestTrueTime codec.Time = 1_577_836_800_000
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
	if in.DryRun {
		return Tidied{b.Items(c, b.spent(c, ""))}, nil
	}
	faded, err := b.tidy(c, "")
	return Tidied{b.Items(c, faded)}, err
}

// Start does what is due when a store is opened or its settings change. No timer ever changes a store.
func (b *Bank) Start(c *call.Context) error {
	if _, err := b.tidy(c, ""); err != nil {
		return err
	}
	return cmp.Or(b.fillRoom(c), b.autoPin(c))
}

// upkeep follows a write of the entry with the given id.
func (b *Bank) upkeep(c *call.Context, written string) error {
	if c.Now < b.tidiedAt || c.Now-b.tidiedAt >= tidyEvery {
		if _, err := b.tidy(c, written); err != nil {
			return err
		}
	}
	return b.MakeRoom(c, written)
}

func (b *Bank) tidy(c *call.Context, spare string) ([]*entry.Entry, error) {
	b.tidiedAt = c.Now
	if err := cmp.Or(b.RecordUse(c), b.mendCountdowns(c)); err != nil {
		return nil, err
	}
	spent := b.spent(c, spare)
	return spent, b.fade(c, spent, entry.Decay)
}

func (b *Bank) spent(c *call.Context, spare string) []*entry.Entry {
	return b.weakest(c, maxFadedPerTidy, func(e *entry.Entry) (strength float64, mayFade bool) {
		if decay.SurelyLasts(e, c.Now, c.Settings) {
			return 0, false
		}
		state := decay.Of(e, c.Now, c.Settings)
		return state.Strength, state.MayArchive() && e.ID != spare
	})
}

// mendCountdowns takes back what a wrong clock or setting did. An entry that was saved while the clock was far behind
// starts its countdown when it was really saved, and one that faded before its time comes back.
func (b *Bank) mendCountdowns(c *call.Context) error {
	var latestSave codec.Time
	for _, e := range b.scan(c) {
		var mend func(*entry.Entry)
		saved := len(e.History) > 0 && e.History[0].New && e.History[0].By != call.Import
		switch {
		case saved && e.LastUsedAt < earliestTrueTime && c.Now >= earliestTrueTime:
			mend = func(e *entry.Entry) { e.LastUsedAt = c.Now }
		case saved && e.LastUsedAt < latestSave-clockSlack:
			// The file is in the order of saving.
			mend = func(e *entry.Entry) { e.LastUsedAt = latestSave }
		case e.Faded() && e.ArchiveReason == entry.Decay && e.LastUsedAt < e.ArchivedAt && decay.Of(e, c.Now, c.Settings).DaysLeft > 1:
			mend = unfade
		}
		if saved && e.History[0].At <= c.Now {
			latestSave = max(latestSave, e.History[0].At)
		}
		if mend != nil {
			c.PaceChange(len(e.Text))
			if err := b.Note(c, e, mend); err != nil {
				return err
			}
		}
	}
	return nil
}

func unfade(e *entry.Entry) { e.Status, e.ArchivedAt, e.ArchiveReason = entry.Active, 0, "" }

func isCrowdedOut(e *entry.Entry) bool { return e.Faded() && e.ArchiveReason == entry.Capacity }

// MakeRoom fades the weakest entries past maxEntries, but not the one with the id to spare.
// If there is room again, it brings back those that faded for lack of it.
func (b *Bank) MakeRoom(c *call.Context, spare string) error {
	excess := b.active - c.Settings.MaxEntries
	if excess <= 0 {
		return b.fillRoom(c)
	}
	return b.fade(c, b.weakest(c, excess, func(e *entry.Entry) (strength float64, mayFade bool) {
		state := decay.Of(e, c.Now, c.Settings)
		return state.Strength, !state.Protected && !e.Pinned && e.NextReminder(c) == 0 && e.ID != spare
	}), entry.Capacity)
}

func (b *Bank) fillRoom(c *call.Context) error {
	room := min(c.Settings.MaxEntries-b.active, b.crowdedOut)
	if room <= 0 {
		return nil
	}
	strongest := index.NewTop(room)
	for slot, e := range b.All() {
		if isCrowdedOut(e) {
			strongest.Offer(slot, decay.Of(e, c.Now, c.Settings).Strength)
		}
	}
	for _, slot := range strongest.Slots() {
		c.PaceChange(len(b.At(slot).Text))
		mend := unfade
		if decay.Of(b.At(slot), c.Now, c.Settings).MayArchive() {
			mend = func(e *entry.Entry) { e.ArchiveReason = entry.Decay }
		}
		if err := b.Note(c, b.At(slot), mend); err != nil {
			return err
		}
	}
	return nil
}

// weakest gives up to limit of the active entries that may fade, the weakest first.
func (b *Bank) weakest(c *call.Context, limit int, weigh func(*entry.Entry) (strength float64, mayFade bool)) []*entry.Entry {
	lowest := index.NewTop(limit)
	for slot, e := range b.scan(c) {
		if !e.IsActive() {
			continue
		}
		if strength, mayFade := weigh(e); mayFade {
			lowest.Offer(slot, -strength)
		}
	}
	var entries []*entry.Entry
	for _, slot := range lowest.Slots() {
		entries = append(entries, b.At(slot))
	}
	return entries
}

// scan is All for a write that only glances at each entry. It pauses in a very large store.
func (b *Bank) scan(c *call.Context) iter.Seq2[int, *entry.Entry] {
	const entriesPerSlice = 16_000
	return func(yield func(int, *entry.Entry) bool) {
		seen := 0
		for slot, e := range b.All() {
			if seen++; seen%entriesPerSlice == 0 {
				c.Disk.Pause()
			}
			if !yield(slot, e) {
				return
			}
		}
	}
}

// fade archives entries, and replaces each in the slice with its new state.
func (b *Bank) fade(c *call.Context, entries []*entry.Entry, reason string) error {
	for i, e := range entries {
		c.PaceChange(len(e.Text))
		if err := b.Note(c, e, func(e *entry.Entry) { e.Archive(c.Now, reason) }); err != nil {
			return err
		}
		entries[i] = b.Get(e.ID)
	}
	return nil
}
