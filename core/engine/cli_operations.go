package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/overview"
)

// Spoken names the language of replies.
type Spoken struct {
	Language lang.Language `json:"language"`
}

// These serve the command line.
var cliOperations = group{
	"language": plain("Say which language replies are in, for a host that adds words of its own.",
		func(_ *Engine, c *call.Context, _ none) Spoken { return Spoken{c.Language} }),
	"statistics": plain("Sum up the active memories: their kinds, strength, length and hits.",
		func(e *Engine, c *call.Context, _ none) overview.Statistics { return e.view.Statistics(c) }),
	"appointments": op[none, []overview.Appointment]{
		description: "List the open promises and armed timers, past and future, earliest first.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, _ none) ([]overview.Appointment, error) {
			return e.view.Appointments(c, e.book.Contents(c).Timers), e.book.Damage()
		},
	},
}
