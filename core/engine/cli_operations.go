package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/overview"
	"dsh-mindkeep/core/render"
)

// Spoken names the language of replies.
type Spoken struct {
	Language lang.Language `json:"language"`
}

var recallYourself = lang.T(
	"This is the user's long-term memory, shared with their other agents. Nothing is recalled for you, "+
		"so call %srecall when a task starts and whenever the user refers to the past.",
	"这是用户的长期记忆，与用户的其他智能体共用。记忆不会自动提供给你：开始一项任务时，以及用户提到旧事时，请调用 %srecall。")

// These serve the command line and the MCP server.
var _ = register(map[string]operation{
	"language": op[none, Spoken]{
		description: "Say which language replies are in, for a host that adds words of its own.",
		run:         func(_ *Engine, c *call.Context, _ none) (Spoken, error) { return Spoken{c.Language}, nil },
	},
	"statistics": op[none, overview.Statistics]{
		description: "Sum up the active memories: their kinds, strength, length and hits.",
		run: func(e *Engine, c *call.Context, _ none) (overview.Statistics, error) {
			return e.view.Statistics(c), nil
		},
	},
	"appointments": op[none, []overview.Appointment]{
		description: "List the open promises and armed timers, past and future, earliest first.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, _ none) ([]overview.Appointment, error) {
			return e.view.Appointments(c, e.book.Contents(c).Timers), e.book.Damage()
		},
	},
	"briefing": op[none, textOutput]{
		description: "Give the opening instructions for an agent that has the tools but gets nothing injected.",
		run: func(e *Engine, c *call.Context, _ none) (textOutput, error) {
			var advice string
			if c.Settings.Memory {
				advice = c.Say(recallYourself, c.Settings.ToolPrefix)
			}
			return textOutput{render.Join("\n\n", advice, e.standing(c))}, nil
		},
	},
})
