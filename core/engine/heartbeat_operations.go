package engine

import (
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/heartbeat"
)

type leaveInput struct {
	Process int `json:"process"`
	// ID names one conversation. Without it, all of the process's are meant.
	ID string `json:"id,omitempty"`
}

type wokeInput struct {
	Kind heartbeat.Kind `json:"kind"`
	// Raised lists the timers and promises of the wake, to be sent again if its turn fails.
	Raised []heartbeat.Occasion `json:"raised,omitempty"`
}

type nextWakeInput struct {
	// Process limits the answer to the wakes that this process has to make.
	Process int `json:"process,omitzero"`
	// Gone lists those of an earlier answer's processes that have ended.
	Gone []int `json:"gone,omitempty"`
}

// NextWake is the next wake, or the reason for none.
type NextWake struct {
	heartbeat.Decision
	Message string `json:"message"`
	// Notice is what to wake the conversation with, if the time has come.
	Notice *heartbeat.Notice `json:"notice,omitzero"`
	// Processes lists those that have a conversation open, unless they were killed.
	Processes []int `json:"processes"`
}

type raisedInput struct {
	Raised []heartbeat.Occasion `json:"raised"`
}

// The heartbeat's state belongs to one computer, so it is no data file: the host passes it as the blob.
var _ = register(map[string]operation{
	"heartbeat": changingState("Set or clear the silence after which the caller's conversation is woken.",
		func(_ *Engine, c *call.Context, state *heartbeat.State, in heartbeat.Input) (heartbeat.Reply, error) {
			return state.Ask(c, in)
		}),
	"attend": changingState("Report on the caller's conversation, which may then be woken.",
		func(_ *Engine, c *call.Context, state *heartbeat.State, in heartbeat.Report) (none, error) {
			state.Attend(c, in)
			return none{}, nil
		}),
	"leave": changingState("Report that conversations can no longer be woken.",
		func(_ *Engine, c *call.Context, state *heartbeat.State, in leaveInput) (none, error) {
			state.Leave(c.Now, in.Process, in.ID)
			return none{}, nil
		}),
	"woke": changingState("Record that the caller's conversation was woken.",
		func(e *Engine, c *call.Context, state *heartbeat.State, in wokeInput) (none, error) {
			state.Woke(c, in.Kind, in.Raised, e.stores().Progress())
			return none{}, call.CheckChoice("kind", in.Kind, heartbeat.Kinds)
		}),
	"nextWake": op[nextWakeInput, NextWake]{
		description: "Give the next wake, or the reason for none. The blob is the heartbeat's state.",
		run:         func(e *Engine, c *call.Context, in nextWakeInput) (NextWake, error) { return e.nextWake(c, in), nil },
	},
	"due": op[none, heartbeat.Notice]{
		description: "Give the timers and promises that have come due and are yet to be raised.",
		run:         func(e *Engine, c *call.Context, _ none) (heartbeat.Notice, error) { return e.stores().Due(c), nil },
	},
	"timersRaised": raising(AgendaFile, "Record that timers have fired.", func(e *Engine, c *call.Context, raised heartbeat.Occasion) error {
		return e.book.MarkFired(c, raised.ID, raised.At)
	}),
	"promisesRaised": raising(MemoryFile, "Record that promises were brought up.", func(e *Engine, c *call.Context, raised heartbeat.Occasion) error {
		return e.stores().MarkReminded(c, raised)
	}),
})

func changingState[In, Out any](description string, change func(*Engine, *call.Context, *heartbeat.State, In) (Out, error)) operation {
	return op[In, Out]{
		description: description + " The blob is the heartbeat's state, and the one returned takes its place.",
		run: func(e *Engine, c *call.Context, in In) (Out, error) {
			state := heartbeat.Read(c, c.Blob)
			out, err := change(e, c, state, in)
			if err == nil {
				e.blob, err = c.Codec.Write(state)
			}
			return out, err
		},
	}
}

func raising(file File, description string, mark func(*Engine, *call.Context, heartbeat.Occasion) error) operation {
	return op[raisedInput, none]{
		description: description,
		reads:       file,
		needs:       locking[raisedInput](file),
		run: func(e *Engine, c *call.Context, in raisedInput) (none, error) {
			for _, raised := range in.Raised {
				if err := mark(e, c, raised); err != nil {
					return none{}, err
				}
			}
			return none{}, nil
		},
	}
}

func (e *Engine) stores() heartbeat.Stores { return heartbeat.Stores{Book: e.book, Bank: e.bank} }

func (e *Engine) nextWake(c *call.Context, in nextWakeInput) NextWake {
	state, stores := heartbeat.Read(c, c.Blob), e.stores()
	for _, process := range in.Gone {
		state.Leave(c.Now, process, "")
	}
	decision := state.Decide(c, heartbeat.Facts{
		Process: in.Process, Reminders: stores.Reminders(c), Unchanged: stores.Unchanged, Progress: stores.Progress,
		// With a damaged agenda the agent could record nothing of what it did.
		CanAdvance: func(project call.Project) bool { return e.book.Damage() == nil && e.book.CanAdvance(project) },
		Zone:       func(name string) *time.Location { return e.zones.named(name).location },
	})
	next := NextWake{Decision: decision, Message: decision.Explain(c), Processes: state.Processes()}
	if decision.At != c.Now {
		return next
	}
	conversation, woken := state.Conversations[decision.Conversation], *c
	woken.AllScopes, woken.Project, woken.Zone = false, conversation.Project, e.zones.named(conversation.TimeZone).location
	switch {
	case decision.Kind == heartbeat.Beat:
		next.Notice = new(heartbeat.BeatNotice(&woken, decision.Reason, conversation.ActiveAt))
	case decision.Reason == heartbeat.Retry:
		next.Notice = new(stores.Again(&woken, conversation.Delivery.Raised))
	default:
		next.Notice = new(stores.Due(&woken))
	}
	return next
}
