package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/learn"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
)

func learning[In, Out any](description string, needs Needs, work func(*learn.Learner, In) (Out, error)) operation {
	return op[In, Out]{
		description: description, reads: MemoryFile, needs: func(In) Needs { return needs },
		run: func(e *Engine, c *call.Context, in In) (Out, error) {
			return withPast(e, c, func(s *past.Session) (out Out, _ error) {
				learner, err := learn.Open(c, e.bank, s, e.places.StateDir)
				if err != nil {
					return out, err
				}
				return work(learner, in)
			})
		},
	}
}

var learnOperations = group{
	"learnState": learning("Say what is left to learn from, what that costs, and what waits for approval.",
		Needs{Disk: true}, (*learn.Learner).State),
	"learnRequest": learning("Give the next request for the user's model.",
		Needs{Disk: true}, func(l *learn.Learner, _ none) (learn.Request, error) { return l.Next() }),
	"learnReply": learning("Turn the model's reply, which is the blob, into proposals.",
		Needs{Disk: true}, func(l *learn.Learner, in learn.Reply) (none, error) { return none{}, l.Take(in) }),
	"learnApprove": learning("Store some proposals, in one write.",
		Needs{Lock: MemoryFile}, (*learn.Learner).Approve),
	"learnDiscard": learning("Drop some proposals.",
		Needs{Disk: true}, func(l *learn.Learner, in learn.Choice) (none, error) { return none{}, l.Discard(in) }),
	"learnUndo": learning("Take back the latest approval.",
		Needs{Lock: MemoryFile}, func(l *learn.Learner, _ none) (memory.ActionResult, error) { return l.Undo() }),
}
