package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
)

type waitingOutput struct {
	Waiting bool `json:"waiting"`
}

var rankingOperations = group{
	"notice": op[inject.ToolCall, inject.Injection]{
		description: "Give the memories about an error, path or symbol in a finished tool call. Nothing of the call is kept.",
		run: func(e *Engine, c *call.Context, in inject.ToolCall) (inject.Injection, error) {
			if c.OffRecord {
				return inject.Injection{}, nil
			}
			return e.injector.Notice(c, in), nil
		},
	},
	"weigh": op[inject.Question, []inject.Weighed]{
		description: "Give the best matches for some messages, with the signals that the ranking's weights are fitted to.",
		reads:       MemoryFile,
		needs:       needsVector,
		run: func(e *Engine, c *call.Context, in inject.Question) ([]inject.Weighed, error) {
			return e.injector.Weigh(c, in.Messages, floatsOf(c.Blob)), nil
		},
	},
	"unrecordedUse": plain("Say whether an entry has answered a message since the last write. If so, call recordUse before closing.",
		func(e *Engine, _ *call.Context, _ none) waitingOutput { return waitingOutput{e.bank.HasUseToRecord()} }),
	"recordUse": op[none, none]{
		description: "Store that entries have answered messages, which restarts their countdown.",
		reads:       MemoryFile,
		needs:       locking[none](MemoryFile),
		run:         func(e *Engine, c *call.Context, _ none) (none, error) { return none{}, e.bank.RecordUse(c) },
	},
}
