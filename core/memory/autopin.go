package memory

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

const maxAutoPins = 5

// autoPin gives a store its first pins. It runs once, at the first start that finds an active entry.
func (b *Bank) autoPin(c *call.Context) error {
	meta := b.Meta()
	if meta.PinnedSeededAt != 0 || b.active == 0 {
		return nil
	}
	chosen := b.firstPins()
	for _, e := range chosen {
		pin := func(e *entry.Entry) { e.Pinned, e.PinnedAuto, e.PinnedAt = true, true, c.Now }
		if err := b.Note(c, e, pin); err != nil {
			return err
		}
	}
	meta.PinnedSeededAt, meta.PinnedSeededCount = c.Now, len(chosen)
	return b.SetMeta(c, meta)
}

// firstPins chooses what matters in every turn: what to call the user, how to speak to them, and hard constraints.
func (b *Bank) firstPins() (chosen []*entry.Entry) {
	for _, e := range b.All() {
		if e.Pinned {
			return nil
		}
	}
	roles, claims := b.Roles(), map[*entry.Entry]float64{}
	for slot, e := range b.All() {
		if e.IsActive() && !e.Kind.Resident() && e.Project == "" && e.ValidTo == 0 && text.Len(e.Text) <= render.LongChars &&
			(roles.TellsAddress(slot) || roles.IsOwnAllergy(slot)) {
			chosen, claims[e] = append(chosen, e), e.Weight+roles.Identity(slot)
		}
	}
	slices.SortStableFunc(chosen, func(x, y *entry.Entry) int {
		return cmp.Or(cmp.Compare(claims[y], claims[x]), cmp.Compare(y.CreatedAt, x.CreatedAt))
	})
	return chosen[:min(len(chosen), maxAutoPins)]
}
