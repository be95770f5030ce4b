package engine

import (
	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
)

var agendaOperations = group{
	"plan": op[agenda.Input, agenda.Result]{
		description: "Read or change goals, steps and timers, by action.",
		reads:       AgendaFile,
		needs: func(in agenda.Input) Needs {
			if in.Action.ReadsOnly() {
				return Needs{}
			}
			return Needs{Lock: AgendaFile}
		},
		run: func(e *Engine, c *call.Context, in agenda.Input) (agenda.Result, error) {
			asked, before := c.Language, e.language()
			return e.calendar().Plan(c, in, func() lang.Language {
				if asked != before {
					return asked
				}
				return e.language()
			})
		},
	},
	"schedule": op[none, agenda.Schedule]{
		description: "Give the active goals, the reminders, and the latest of the rest.",
		reads:       AgendaFile,
		run: func(e *Engine, c *call.Context, _ none) (agenda.Schedule, error) {
			return e.calendar().Schedule(c), nil
		},
	},
	"settleAgenda": op[agenda.Choice, none]{
		description: "Use or drop an edit of a goal or timer that lost to another computer's.",
		reads:       AgendaFile,
		needs:       locking[agenda.Choice](AgendaFile),
		run:         func(e *Engine, c *call.Context, in agenda.Choice) (none, error) { return none{}, e.book.Settle(c, in) },
	},
	"agenda": op[none, agenda.Contents]{
		description: "Give every goal, step and timer as data, in any status.",
		reads:       AgendaFile,
		run:         func(e *Engine, c *call.Context, _ none) (agenda.Contents, error) { return e.book.Contents(c), nil },
	},
}

func (e *Engine) calendar() agenda.Calendar { return agenda.Calendar{Book: e.book, Bank: e.bank} }
