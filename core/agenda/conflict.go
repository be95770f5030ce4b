package agenda

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Choice settles a conflict between two computers' edits of a goal or timer.
type Choice struct {
	// ID is that of the edit that lost.
	ID string `json:"id"`
	// Use puts it in the winner's place. Otherwise it is dropped.
	Use bool `json:"use,omitzero"`
}

// Settle carries out a choice.
func (b *Book) Settle(c *call.Context, in Choice) error {
	lost := b.Get(in.ID)
	if lost == nil || lost.ConflictOf == "" || !lost.VisibleTo(c) {
		return fault.New(fault.NotFound, lang.T("There is no conflict %s.", "没有冲突 %s。"), quoted(in.ID))
	}
	if in.Use {
		chosen, winner := *lost, b.Get(lost.ConflictOf)
		chosen.ID, chosen.ConflictOf = lost.ConflictOf, ""
		var err error
		if winner == nil {
			err = b.Put(c, &chosen)
		} else {
			chosen.TakeUse(winner)
			err = b.edit(c, winner, &chosen, change(c, "settle"))
		}
		if err != nil {
			return err
		}
	}
	slot, _ := b.Slot(lost.ID)
	return b.Delete(c, slot)
}
