package overview

import (
	"cmp"
	"math"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/text"
)

// Band says how near a countdown is to its end.
type Band string

// The bands.
const (
	Urgent  Band = "urgent"
	Soon    Band = "soon"
	Distant Band = "distant"
)

const (
	urgentDays = 7
	soonDays   = 30
)

// Countdown is the time until an entry may fade.
type Countdown struct {
	// Days is rounded up, so it is zero only when the time has run out.
	Days int  `json:"days"`
	Band Band `json:"band"`
}

func countdownOf(daysLeft float64) *Countdown {
	days := int(math.Ceil(daysLeft))
	switch {
	case days <= urgentDays:
		return &Countdown{days, Urgent}
	case days <= soonDays:
		return &Countdown{days, Soon}
	}
	return &Countdown{days, Distant}
}

// Card is an entry as the page shows it. Its item has the stamp that guards an edit.
type Card struct {
	memory.Item
	Countdown *Countdown `json:"countdown,omitzero"`
	// Kept is true for an active entry that has no countdown, because of its pin, its kind or a due date ahead.
	Kept bool `json:"kept,omitzero"`
	// Standing is true if the entry belongs in the standing block, by its pin or its kind.
	Standing bool `json:"standing"`
}

func (v *View) card(c *call.Context, id string) (Card, error) {
	read, err := v.bank.Act(c, memory.ActionInput{Action: memory.Get, ID: id}, nil)
	if err != nil {
		return Card{}, err
	}
	e := v.bank.Get(read.ID)
	card := Card{Item: *read.Item, Standing: e.Standing(c.Now)}
	card.Project = v.projects.keyOf(e.Project)
	if days := daysLeft(c, e); math.IsInf(days, 1) {
		card.Kept = e.IsActive()
	} else {
		card.Countdown = countdownOf(days)
	}
	return card, nil
}

func (v *View) cards(c *call.Context, entries []*entry.Entry) (cards []Card) {
	for _, e := range entries {
		if card, err := v.card(c, e.ID); err == nil {
			cards = append(cards, card)
		}
	}
	return cards
}

// Brief is enough of an entry to name it.
type Brief struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// briefChars is how much of a text stands for it.
const briefChars = 120

func briefOf(e *entry.Entry) Brief {
	return Brief{e.ID, text.Abridge(cmp.Or(e.Title, e.Text), briefChars)}
}

func briefsOf(entries []*entry.Entry) (briefs []Brief) {
	for _, e := range entries {
		briefs = append(briefs, briefOf(e))
	}
	return briefs
}

// Briefs names the entries with some ids. Those that are gone are left out.
func (v *View) Briefs(c *call.Context, ids []string) (briefs []Brief) {
	for _, id := range ids {
		if e := v.bank.Get(id); e != nil && e.VisibleTo(c) {
			briefs = append(briefs, briefOf(e))
		}
	}
	return briefs
}
