package engine

import (
	"bytes"
	"cmp"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/heartbeat"
)

const heartbeatLockWaitMs = 5000

type wokeInput struct {
	Kind heartbeat.Kind `json:"kind"`
}

// NextWake is the next wake, or the reason for none.
type NextWake struct {
	heartbeat.Decision
	Message string `json:"message"`
	// Notice is what to wake the conversation with, if the time has come and it is open.
	Notice *heartbeat.Notice `json:"notice,omitzero"`
	// Processes lists those that have a conversation open.
	Processes []int `json:"processes"`
}

type deliveredInput struct {
	// Raised lists a notice's timers or promises.
	Raised []heartbeat.Occasion `json:"raised"`
	// Woken says that they went into a turn that no person started.
	Woken bool `json:"woken,omitzero"`
}

var delivering = changingState("Record that reminders have reached the person, or a turn that completed.", Needs{Lock: AgendaFile},
	func(e *Engine, c *call.Context, state *heartbeat.State, in deliveredInput) (none, error) {
		return none{}, state.Delivered(c, e.calendar(), in.Raised, in.Woken)
	})

var heartbeatOperations = group{
	"heartbeat": changingState("Set or clear the silence after which the caller's conversation is woken.", Needs{Disk: true},
		func(_ *Engine, c *call.Context, state *heartbeat.State, in heartbeat.Input) (heartbeat.Reply, error) {
			return state.Ask(c, in)
		}),
	"attend": changingState("Report on the caller's conversation, which may then be woken.", Needs{Disk: true},
		func(_ *Engine, c *call.Context, state *heartbeat.State, in heartbeat.Report) (none, error) {
			state.Attend(c, in)
			return none{}, nil
		}),
	"leave": changingState("Report that conversations have closed.", Needs{Disk: true},
		func(_ *Engine, c *call.Context, state *heartbeat.State, in heartbeat.Leaving) (none, error) {
			state.Leave(c.Now, in)
			return none{}, nil
		}),
	"woke": changingState("Record that the caller's conversation was woken.", Needs{Disk: true},
		func(e *Engine, c *call.Context, state *heartbeat.State, in wokeInput) (none, error) {
			state.Woke(c, in.Kind, e.calendar())
			return none{}, call.CheckChoice("kind", in.Kind, heartbeat.Kinds)
		}),
	"timersRaised":   delivering,
	"promisesRaised": delivering,
	"answerAlert": changingState("Record that a person has seen an alert, and close or snooze its reminder.", Needs{Lock: AgendaFile},
		func(e *Engine, c *call.Context, state *heartbeat.State, in heartbeat.Answer) (none, error) {
			return none{}, state.Answer(c, e.calendar(), in)
		}),
	"nextWake": readingState("Give the next wake, or the reason for none.", (*Engine).nextWake),
	"due": readingState("Give the reminders that have come due and have not been delivered.",
		func(e *Engine, c *call.Context, state *heartbeat.State, _ none) heartbeat.Notice {
			return state.Due(c, e.calendar())
		}),
	"alerts": readingState("Give the reminders that have come due and that the person has not seen.",
		func(e *Engine, c *call.Context, state *heartbeat.State, _ none) heartbeat.Alerts {
			return state.Alerts(c, e.calendar())
		}),
}

func (e *Engine) heartbeatPath() string { return disk.Join(e.places.StateDir, "heartbeat.json") }

// heartbeatState reads it less the processes that have ended. All of it can be done without, so no failure matters.
func (e *Engine) heartbeatState(c *call.Context) (state *heartbeat.State, content []byte) {
	content, _ = c.Disk.Read(e.heartbeatPath())
	state = heartbeat.Read(c, content)
	for _, process := range state.Processes() {
		if !c.Disk.IsRunning(process) {
			state.Leave(c.Now, heartbeat.Leaving{Process: process})
		}
	}
	return state, content
}

func readingState[In, Out any](description string, read func(*Engine, *call.Context, *heartbeat.State, In) Out) operation {
	return op[In, Out]{
		description: description, offRecord: true, needs: func(In) Needs { return Needs{Disk: true} },
		run: func(e *Engine, c *call.Context, in In) (Out, error) {
			state, _ := e.heartbeatState(c)
			return read(e, c, state, in), nil
		},
	}
}

func changingState[In, Out any](description string, needs Needs, change func(*Engine, *call.Context, *heartbeat.State, In) (Out, error)) operation {
	return op[In, Out]{
		description: description, offRecord: true, needs: func(In) Needs { return needs },
		run: func(e *Engine, c *call.Context, in In) (out Out, err error) {
			claim, err := c.Disk.Lock(disk.Join(e.places.StateDir, "heartbeat-lock"), heartbeatLockWaitMs)
			if err != nil {
				return out, err
			}
			defer c.Disk.Unlock(claim)
			state, before := e.heartbeatState(c)
			out, err = change(e, c, state, in)
			after, writeErr := c.Codec.Write(state)
			if err = cmp.Or(err, writeErr); err != nil || bytes.Equal(before, after) {
				return out, err
			}
			return out, disk.WriteFailure(e.places.StateDir, c.Disk.Replace(e.heartbeatPath(), after, "next"))
		},
	}
}

func (e *Engine) nextWake(c *call.Context, state *heartbeat.State, in heartbeat.Asker) NextWake {
	facts := heartbeat.Facts{Asker: in, Calendar: e.calendar()}
	decision := state.Decide(c, facts)
	next := NextWake{Decision: decision, Message: decision.Explain(c), Processes: state.Processes()}
	if decision.At != c.Now || decision.Closed {
		return next
	}
	conversation, woken := state.Conversations[decision.Conversation], *c
	woken.Conversation, woken.Project, woken.Zone = decision.Conversation, conversation.Project, c.ZoneNamed(conversation.TimeZone)
	if woken.AllScopes, woken.Actor = false, call.Heartbeat; decision.Kind == heartbeat.Beat {
		next.Notice = new(heartbeat.BeatNotice(&woken, decision.Reason, conversation.ActiveAt, e.book.Standing(&woken)))
	} else {
		next.Notice = new(state.Wake(&woken, facts))
	}
	return next
}
