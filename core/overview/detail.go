package overview

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
)

const maxRelated = 8

// Detail is one entry with its surroundings.
type Detail struct {
	Card Card `json:"card"`
	// Related has the recallable entries that share the most tags with it.
	Related []Brief `json:"related"`
	// ReplacedBy is what holds in its place today, after any number of replacements.
	ReplacedBy *Brief  `json:"replacedBy,omitzero"`
	Replaced   []Brief `json:"replaced"`
	// History has the latest change first.
	History []Revision `json:"history"`
}

// Revision is one change to an entry.
type Revision struct {
	Write  string     `json:"write"`
	At     codec.Time `json:"at"`
	By     call.Actor `json:"by"`
	Action string     `json:"action"`
	// New marks the change that made the entry.
	New    bool `json:"new"`
	Undone bool `json:"undone"`
	// Others counts the other entries of the same write, which an undo takes back too.
	Others int `json:"others"`
	// Was is the text before, if the change replaced it.
	Was string `json:"was,omitempty"`
}

// Inspect gives all that there is to know of one entry.
func (v *View) Inspect(c *call.Context, id string) (Detail, error) {
	card, err := v.card(c, id)
	if err != nil {
		return Detail{}, err
	}
	e := v.bank.Get(card.ID)
	history, err := v.history(c, e)
	detail := Detail{Card: card, Related: v.related(c, e), ReplacedBy: v.successor(c, e), History: history}
	detail.Replaced = briefsOf(v.where(c, func(r *row) bool { return r.SupersededBy == e.ID }))
	return detail, err
}

func (v *View) successor(c *call.Context, e *entry.Entry) (latest *Brief) {
	// An edit by hand can make a circle.
	passed := map[*entry.Entry]bool{e: true}
	for next := v.bank.Get(e.SupersededBy); next != nil && next.VisibleTo(c) && !passed[next]; next = v.bank.Get(next.SupersededBy) {
		passed[next], latest = true, new(briefOf(next))
	}
	return latest
}

func (v *View) related(c *call.Context, e *entry.Entry) []Brief {
	shared := func(other *entry.Entry) (count int) {
		for _, tag := range other.Tags {
			if slices.Contains(e.Tags, tag) {
				count++
			}
		}
		return count
	}
	near := v.where(c, func(r *row) bool { return r.Entry != e && r.Live() && shared(r.Entry) > 0 })
	slices.SortStableFunc(near, func(x, y *entry.Entry) int { return cmp.Compare(shared(y), shared(x)) })
	return briefsOf(near[:min(len(near), maxRelated)])
}

func (v *View) history(c *call.Context, e *entry.Entry) (revisions []Revision, err error) {
	writes, err := v.bank.WritesTo(c, e.ID)
	for _, change := range slices.Backward(e.History) {
		at := slices.IndexFunc(writes, func(w *memory.Write) bool { return w.Write == change.Write })
		if at < 0 {
			continue
		}
		revision := Revision{
			Write: change.Write, At: change.At, By: change.By, Action: change.Action, New: change.New,
			Undone: writes[at].Undone, Others: len(writes[at].IDs) - 1,
		}
		_ = json.Unmarshal(change.Before["text"], &revision.Was) // Most changes leave the text alone.
		revisions = append(revisions, revision)
	}
	return revisions, err
}
