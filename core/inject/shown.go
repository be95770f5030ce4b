package inject

import "dsh-mindkeep/core/call"

// Shown gives what a model has after a text of ours, for a host that keeps no texts.
func (in *Injector) Shown(c *call.Context, agenda Agenda, seen []Seen, text string) []Seen {
	had := in.newLedger(c, agenda, seen)
	had.read(text)
	return had.list()
}
