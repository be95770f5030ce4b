package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
)

var _ = register(map[string]operation{
	"notice": op[inject.Step, inject.Injection]{
		description: "Give the memories about an error, path or symbol in a finished tool call. Nothing of the call is kept.",
		run: func(e *Engine, c *call.Context, in inject.Step) (inject.Injection, error) {
			if c.OffRecord {
				return inject.Injection{}, nil
			}
			return e.injector.Notice(c, in), nil
		},
	},
})
