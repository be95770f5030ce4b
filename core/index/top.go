package index

import (
	"cmp"
	"slices"
)

// Top keeps the slots with the highest scores, without sorting them all. Ties go to the first offered.
type Top struct {
	limit  int
	kept   []scored
	cutOff bool
}

type scored struct {
	slot  int
	score float64
}

// NewTop makes a Top that keeps limit slots.
func NewTop(limit int) *Top { return &Top{limit: limit} }

// Wants says whether Offer might keep a slot with a score.
func (t *Top) Wants(score float64) bool {
	return t.limit > 0 && (!t.cutOff || score > t.kept[t.limit-1].score)
}

// Offer considers one slot.
func (t *Top) Offer(slot int, score float64) {
	if !t.Wants(score) {
		return
	}
	if t.kept = append(t.kept, scored{slot, score}); len(t.kept) >= 2*t.limit {
		t.trim()
		t.cutOff = true
	}
}

// Slots gives the slots kept, the highest score first.
func (t *Top) Slots() []int {
	t.trim()
	slots := make([]int, len(t.kept))
	for i, kept := range t.kept {
		slots[i] = kept.slot
	}
	return slots
}

func (t *Top) trim() {
	slices.SortStableFunc(t.kept, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	t.kept = t.kept[:min(len(t.kept), t.limit)]
}
