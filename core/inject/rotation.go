package inject

import (
	"slices"

	"dsh-mindkeep/core/call"
)

// rotationLineChars is room for a line with render.LongChars of text and its labels.
const rotationLineChars = 400

// rotate picks this hour's cold entries: those of active that a turn with no topic would not show.
// It keeps no state, and every cold entry has a turn within ceil(cold / slots) hours.
func (p *pool) rotate(c *call.Context, active []int) []int {
	withoutRotation := newLayout(c, p)
	slots := min(c.Settings.InjectRotateSlots, withoutRotation.room.entries)
	if slots <= 0 {
		return nil
	}
	// The reserve is fixed, not that of the entries picked, so that the cold ones are the same in every hour.
	reserve := budget{slots, min(slots*rotationLineChars, withoutRotation.room.chars/2)}
	withoutRotation.room = withoutRotation.room.less(reserve)
	withoutRotation.fillOpening(nil, nil)
	cold := slices.DeleteFunc(active, func(slot int) bool { return withoutRotation.placed[slot] || p.inPinned[slot] })
	if slots = min(slots, len(cold)); slots == 0 {
		return nil
	}
	groups := (len(cold) + slots - 1) / slots
	hour := int(max(0, p.key.hour))
	picked := make([]int, slots)
	for i := range picked {
		// Each round starts with another member of the group, for when there is room for only some.
		member := (i + hour/groups) % slots
		picked[i] = cold[(hour%groups*slots+member)%len(cold)]
	}
	return picked
}
