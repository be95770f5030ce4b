package inject

import (
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/render"
)

// SentEntry is a memory, goal or timer as a text showed it.
type SentEntry struct {
	ID string `json:"id"`
	// Text is its line without the id. It is empty for one that has since been deleted.
	Text  string `json:"text"`
	Layer Layer  `json:"layer"`
	// OnAgenda is true for a goal, step or timer.
	OnAgenda bool `json:"onAgenda,omitzero"`
}

// SentText is a text that was sent, for a person to see.
type SentText struct {
	// Text has nothing left of what has since been deleted.
	Text    string      `json:"text"`
	Entries []SentEntry `json:"entries"`
}

// ReadSent lists what a text showed.
func (in *Injector) ReadSent(c *call.Context, agenda Agenda, exists func(key string) bool, sent string) SentText {
	read := SentText{Text: sent}
	for l := range linesIn(sent) {
		onAgenda := l.id != "" && in.isOnAgenda(c, agenda, l.id)
		if !onAgenda && !l.showsMemory() {
			continue
		}
		_, words, _ := strings.Cut(l.text, "]")
		if isUnpinning(l) {
			l.layer = CorrectionsLayer
		}
		if !exists(l.id) {
			words, read.Text = "", strings.Replace(read.Text, l.text, render.Gone(c, l.id), 1)
		}
		read.Entries = append(read.Entries, SentEntry{l.id, strings.TrimSpace(words), l.layer, onAgenda})
	}
	return read
}
