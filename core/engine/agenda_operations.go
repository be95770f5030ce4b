package engine

import (
	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
)

var _ = register(map[string]operation{
	"plan": op[agenda.Input, agenda.Result]{
		description: "Read or change goals, steps and timers, by action.",
		reads:       AgendaFile,
		needs: func(in agenda.Input) Needs {
			if in.Action == agenda.List {
				return Needs{}
			}
			return Needs{Lock: AgendaFile}
		},
		run: func(e *Engine, c *call.Context, in agenda.Input) (agenda.Result, error) {
			outcome, err := e.book.Act(c, in)
			if err != nil {
				return agenda.Result{}, err
			}
			// A store's first goal may be what tells its language.
			c.Language = e.language()
			return e.book.Reply(c, in, outcome), nil
		},
	},
	"agenda": op[none, agenda.Contents]{
		description: "Give every goal, step and timer as data, in any status.",
		reads:       AgendaFile,
		run:         func(e *Engine, c *call.Context, _ none) (agenda.Contents, error) { return e.book.Contents(c), nil },
	},
})
