package engine

import (
	"slices"

	"dsh-mindkeep/core/activity"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
)

type turnsInput struct {
	Turns []activity.Turn `json:"turns"`
}

var chatOperations = group{
	"activity": op[turnsInput, []activity.Report]{
		description: "Tell a person what memory did in some turns of a conversation.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in turnsInput) (reports []activity.Report, _ error) {
			memories := func(sent string) []inject.SentEntry {
				entries := e.injector.ReadSent(c, e.book, e.exists, sent).Entries
				return slices.DeleteFunc(entries, func(shown inject.SentEntry) bool { return shown.OnAgenda })
			}
			for _, turn := range in.Turns {
				reports = append(reports, activity.Of(c, e.bank, memories, turn))
			}
			return reports, nil
		},
	},
}
