package engine

import (
	"cmp"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/render"
)

// RecallInput asks for memories, passages of past conversations, or both. A passage's id as the query opens it.
type RecallInput struct {
	memory.RecallInput
	From past.From `json:"from,omitempty"`
}

// Recalled is what recall found. Passages are missing if they were not looked for.
type Recalled struct {
	memory.Found
	Passages []past.Passage `json:"passages,omitzero"`
}

var recallOperations = group{
	"recall": recallFrom(past.FromMemories),
	"forget": op[memory.ForgetInput, memory.Outcome]{
		description: "Close a memory, or delete it for good. Given a passage's id, hide that passage for good.",
		reads:       MemoryFile,
		needs:       locking[memory.ForgetInput](MemoryFile),
		run:         (*Engine).forget,
	},
}

// recallFrom makes recall with a default for where to look.
func recallFrom(usual past.From) operation {
	resolved := func(in RecallInput) RecallInput {
		if in.From = cmp.Or(in.From, usual); past.IsID(in.Query) {
			in.From = past.FromConversations
		}
		return in
	}
	return op[RecallInput, Recalled]{
		description: "Find the memories that bear on a query, best first; and passages, if asked.",
		reads:       MemoryFile,
		needs: func(in RecallInput) Needs {
			in = resolved(in)
			needs := Needs{Vector: embedText(in.Query), Disk: in.From != past.FromMemories, Past: in.From != past.FromMemories}
			if in.Touches() && in.From != past.FromConversations {
				needs.Lock, needs.LockOptional = MemoryFile, true
			}
			return needs
		},
		run: func(e *Engine, c *call.Context, in RecallInput) (Recalled, error) {
			out, err := e.recall(c, resolved(in))
			out.Message = render.Join("\n\n", out.Message, e.book.TimersNamedBy(c, []string{in.Query}, ""))
			return out, err
		},
	}
}

func (e *Engine) recall(c *call.Context, in RecallInput) (out Recalled, err error) {
	if err := call.CheckChoice("from", in.From, past.Froms); err != nil {
		return out, err
	}
	vector := floatsOf(c.Blob)
	if in.From != past.FromConversations {
		if out.Found, err = e.bank.Recall(c, in.RecallInput, vector); err != nil || in.From == past.FromMemories {
			return out, err
		}
	}
	_, calibration := e.bank.Index.Vectors()
	out.Passages, err = onPast((*past.Session).Find)(e, c, past.Search{Query: in.Query, Limit: in.Limit, Vector: vector, Calibration: calibration})
	switch {
	case err != nil && in.From == past.FromAll:
		// The memories are worth having without the passages.
		out.Message = render.Join("\n\n", out.Message, c.Say(fault.Of(err).Message))
		return out, nil
	case len(out.Passages) == 0 && in.From == past.FromConversations:
		out.Message = c.Say(noPassage(c))
	}
	out.Message = render.Join("\n\n", out.Message, past.Describe(c, out.Passages))
	if e.past.Behind {
		out.Message = render.Join("\n\n", out.Message, c.Say(lang.T(
			"Past conversations are still being read, so older ones may be missing. Search again in a minute.",
			"以前的对话还在读取中，较早的可能还搜不到，请过一分钟再搜。")))
	}
	return out, err
}

func noPassage(c *call.Context) lang.Text {
	if !c.Settings.Conversations {
		return lang.T("Past conversations are not searched: the setting conversations is off.", "没有搜索以前的对话：conversations 设置已关闭。")
	}
	return lang.T("No passage of a past conversation matches. Other words may find one.", "以前的对话里没有匹配的片段，可以换些词再试。")
}

func (e *Engine) forget(c *call.Context, in memory.ForgetInput) (memory.Outcome, error) {
	id := cmp.Or(in.ID, in.Text)
	if !past.IsID(id) {
		return e.bank.Forget(c, in)
	}
	forgotten, err := e.forgetPassages(c, past.ForgetInput{IDs: []string{id}})
	return memory.Outcome{Action: "hidden", ID: id, Scope: memory.Personal, Reply: memory.Reply{Message: forgotten.Message}}, err
}
