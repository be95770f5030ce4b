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
	if words, asked := turn.request(c); asked && len(listed) == 0 {
		// The person may have taken up the offer since.
		for _, e := range bank.WithText(words) {
			add(&r.Saved, e.ID, "")
		}
		if len(r.Saved) == 0 {
			r.Unsaved = &Unsaved{words}
		}
	}
	for _, sent := range slices.Concat(turn.Sent, turn.repliesOf("recall")) {
		for _, shown := range memories(sent) {
			// A correction only puts right what an earlier turn recalled.
			if shown.Layer != inject.CorrectionsLayer {
				add(&r.Recalled, shown.ID, "")
			}
		}
	}
	return r
}

func (t Turn) repliesOf(operation string) (replies []string) {
	for _, made := range t.Calls {
		if made.Operation == operation {
			replies = append(replies, made.Reply)
		}
	}
	return replies
}

// request gives what the person asked to have remembered, unless the model took it for a goal or a reminder.
func (t Turn) request(c *call.Context) (words string, asked bool) {
	found := extract.FindAsked(c, strings.Join(t.Said, "\n"))
	return found.Words, found.Instruction != "" && len(t.repliesOf("plan")) == 0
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
