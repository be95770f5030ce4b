// Package hook follows another agent's conversation, event by event, as js/src/plugin follows one of DSH's. What is
// sent is core's choice. This package keeps what DSH's log would tell: what the model has, and when the person spoke.
package hook

import "dsh-mindkeep/core/render"

// Kind is what has happened in a conversation.
type Kind string

// The kinds.
const (
	Started Kind = "started"
	Resumed Kind = "resumed"
	Cleared Kind = "cleared"
	// Left says that the person has gone on to another conversation, in the same run of the client.
	Left Kind = "left"
	// Compacting is for a client that has no event after a compaction.
	Compacting  Kind = "compacting"
	Compacted   Kind = "compacted"
	Prompted    Kind = "prompted"
	UsedTool    Kind = "usedTool"
	UsedOurTool Kind = "usedOurTool"
	Answered    Kind = "answered"
)

// Event is the same for every client.
type Event struct {
	Kind                      Kind
	Client, Conversation, Cwd string
	// Root is the folder that the client was started in, if it says, and if Cwd is within that.
	Root string
	// Subagent names one of the conversation's helpers, which has a context of its own and no person to talk to.
	Subagent string
	// Unattended says that a script started the conversation, so that a reminder would be used up unseen.
	Unattended bool
	// MayDrop says that the client may not pass the reply to this prompt on to its model.
	MayDrop bool
	// Text is the prompt, the tool's output or the answer.
	Text       string
	Tool, Args string
	// Limit is the most context that the client takes from one hook.
	Limit render.Limit
}

// Reply has what to add to the model's context, and what to show the person.
type Reply struct{ Context, Notice string }
