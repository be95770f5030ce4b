package overview

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
)

// Appointment is an open promise or an armed timer.
type Appointment struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// At is missing if When names no time that can be read.
	At       codec.Time `json:"at,omitzero"`
	When     string     `json:"when,omitempty"`
	Timer    bool       `json:"timer,omitzero"`
	Overdue  bool       `json:"overdue"`
	Reminded bool       `json:"reminded"`
}

// Appointments lists the open promises and the armed timers, earliest first.
func (v *View) Appointments(c *call.Context, timers []*agenda.Item) (all []Appointment) {
	for _, stored := range v.bank.All() {
		if stored.Due != (entry.Due{}) && stored.VisibleTo(c) && stored.IsActive() && !stored.Expired(c.Now) {
			item := v.bank.Item(c, stored)
			reminded := item.DueAt != 0 && stored.Reminded().AsOf(c.Now) >= item.DueAt
			all = append(all, Appointment{ID: item.ID, Text: item.Text, At: item.DueAt, When: item.DueWhen, Reminded: reminded})
		}
	}
	for _, timer := range timers {
		if next := timer.Next(c); next != 0 {
			all = append(all, Appointment{ID: timer.ID, Text: timer.Reason, At: next, Timer: true})
		}
	}
	for i := range all {
		all[i].Overdue = all[i].At != 0 && all[i].At <= c.Now
	}
	// Those without a time come last: their zero wraps round to the highest number.
	slices.SortStableFunc(all, func(x, y Appointment) int { return cmp.Compare(uint64(x.At-1), uint64(y.At-1)) })
	return all
}
