package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/overview"
)

// Status is the state of the store.
type Status struct {
	// Language is that of the replies.
	Language lang.Language   `json:"language"`
	Counts   overview.Counts `json:"counts"`
	Vectors  int             `json:"vectors"`
	// PinnedDropped lists the pinned and resident entries that the budget has no room for.
	PinnedDropped []string  `json:"pinnedDropped"`
	Problems      []Failure `json:"problems"`
	folder.Copies
}

func (e *Engine) status(c *call.Context) Status {
	status := Status{
		Language: c.Language, Counts: e.view.Count(c), Vectors: e.bank.Index.VectorCount(),
		PinnedDropped: e.injector.LeftOut(c), Problems: e.problems(c),
	}
	if e.folder != nil && c.Disk.Disk != nil {
		status.Copies = e.folder.Copies(c)
	}
	return status
}

func (e *Engine) problems(c *call.Context) (problems []Failure) {
	for _, name := range []File{AgendaFile, MemoryFile} {
		if damage := e.files[name].Damage(); damage != nil {
			problems = append(problems, failureOf(c, damage))
		}
	}
	if e.folder != nil {
		for _, absence := range e.folder.Absences() {
			problems = append(problems, failureOf(c, absence))
		}
	}
	return problems
}
