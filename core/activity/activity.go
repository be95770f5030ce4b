// Package activity tells a person what memory did in each turn of a conversation.
package activity

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

const second = codec.Minute / 60

// Turn is what a conversation's log holds of one turn.
type Turn struct {
	From codec.Time `json:"from"`
	To   codec.Time `json:"to"`
	// Said is what the person wrote.
	Said []string `json:"said,omitempty"`
	// Sent are the texts that Mindkeep added.
	Sent  []string `json:"sent,omitempty"`
	Calls []Call   `json:"calls,omitempty"`
}

// Call is a successful call of one of Mindkeep's tools.
type Call struct {
	Operation string `json:"operation"`
	Reply     string `json:"reply"`
}

// Memory is an entry as it is today. One that was deleted has only its id.
type Memory struct {
	ID     string       `json:"id"`
	Text   string       `json:"text"`
	Status entry.Status `json:"status,omitempty"`
	Pinned bool         `json:"pinned,omitzero"`
	// Write is the change that the turn made, while it has not been undone.
	Write string `json:"write,omitempty"`
}

// Report lists each memory once.
type Report struct {
	Recalled []Memory `json:"recalled"`
	Saved    []Memory `json:"saved"`
	// Changed are those that the turn edited, closed or replaced.
	Changed []Memory `json:"changed"`
	// Unsaved is there if the person asked for something to be remembered, and nothing was.
	Unsaved *Unsaved `json:"unsaved,omitzero"`
}

// Unsaved has the words to offer for saving, if the request had any.
type Unsaved struct {
	Words string `json:"words"`
}

// Of reports on a turn. Memories gives the entries that a text of ours shows.
func Of(c *call.Context, bank *memory.Bank, memories func(text string) []inject.SentEntry, turn Turn) (r Report) {
	listed := map[string]bool{}
	add := func(list *[]Memory, id, write string) {
		if !listed[id] {
			listed[id], *list = true, append(*list, describe(bank, id, write))
		}
	}
	for _, made := range turn.Calls {
		for i, shown := range memories(made.Reply) {
			e := bank.Get(shown.ID)
			switch write, isNew, changed := turn.changeTo(e); {
			case isNew || i == 0 && made.Operation == "remember":
				add(&r.Saved, shown.ID, write)
			case changed:
				add(&r.Changed, e.ID, write)
			}
		}
	}
	if len(listed) == 0 && !slices.ContainsFunc(turn.Calls, func(made Call) bool { return made.Operation == "plan" }) {
		if asked := extract.FindAsked(c, strings.Join(turn.Said, "\n")); asked.Instruction != "" {
			// The person may have taken up the offer since.
			for _, e := range bank.WithText(asked.Words) {
				add(&r.Saved, e.ID, "")
			}
			if len(r.Saved) == 0 {
				r.Unsaved = &Unsaved{asked.Words}
			}
		}
	}
	found := slices.Clone(turn.Sent)
	for _, made := range turn.Calls {
		if made.Operation == "recall" {
			found = append(found, made.Reply)
		}
	}
	for _, sent := range found {
		for _, shown := range memories(sent) {
			// A correction only puts right what an earlier turn recalled.
			if shown.Layer != inject.CorrectionsLayer {
				add(&r.Recalled, shown.ID, "")
			}
		}
	}
	return r
}

// changeTo finds the model's last change to an entry during the turn.
func (t Turn) changeTo(e *entry.Entry) (write string, isNew, changed bool) {
	if e == nil {
		return "", false, false
	}
	for _, change := range e.History {
		byModel := change.By == call.Agent || change.By == call.Heartbeat
		// The file keeps whole seconds.
		if byModel && change.At > t.From-second && change.At <= t.To && change.Undoes == "" {
			if changed = true; !isNew {
				write, isNew = change.Write, change.New
			}
		}
		if change.Undoes == write {
			write = ""
		}
	}
	return write, isNew, changed
}

func describe(bank *memory.Bank, id, write string) Memory {
	slot, found := bank.Slot(id)
	if !found {
		return Memory{ID: id}
	}
	e := bank.At(slot)
	m := Memory{ID: id, Text: e.Text, Status: e.Status, Pinned: e.PinnedOnPurpose(), Write: write}
	if _, holdsSecret := bank.Secret(slot); holdsSecret {
		m.Text = "…"
	} else if text.Len(e.Text) > render.LongChars {
		m.Text = render.Summarise(e.Text)
	}
	return m
}
