package engine

import (
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

var offRecordNotice = inject.OffRecordNotice

type textOutput struct {
	Text string `json:"text"`
}

type textsInput struct {
	Texts []string `json:"texts"`
}

type spokenOutput struct {
	Speaks lang.Language `json:"speaks,omitempty"`
}

// A damaged file fails none of those that a turn runs: it goes on with the last state that could be read.
var turnOperations = group{
	"standing": plain("Give the standing block, which changes only when its content does.",
		func(e *Engine, c *call.Context, _ none) textOutput { return textOutput{e.standing(c)} }),
	"turn": op[inject.Conversation, inject.Delivery]{
		description: "Give what a conversation lacks, from what it has been sent. The blob is the vector of its queryText, if there is one.",
		run: func(e *Engine, c *call.Context, in inject.Conversation) (inject.Delivery, error) {
			e.follow(c, spokenIn(in.Messages))
			block := e.standing(c)
			block = render.Join("\n\n", block, e.book.TimersNamedBy(c, in.Messages, block))
			return e.injector.Deliver(c, e.book, block, in, floatsOf(c.Blob)), nil
		},
	},
	"spoken": plain("Give the language that a person's messages call for, if they do.",
		func(_ *Engine, _ *call.Context, in inject.Question) spokenOutput {
			return spokenOutput{spokenIn(in.Messages)}
		}),
	"readSent": op[textsInput, []inject.SentText]{
		description: "List what some texts showed, with nothing left of what has since been deleted.",
		run: func(e *Engine, c *call.Context, in textsInput) (read []inject.SentText, _ error) {
			for _, sent := range in.Texts {
				read = append(read, e.injector.ReadSent(c, e.book, e.exists, sent))
			}
			return read, nil
		},
	},
	"queryText": plain("Give the text whose vector a turn needs, if any.",
		func(e *Engine, _ *call.Context, in inject.Question) textOutput {
			return textOutput{e.bank.Index.EmbedText(in.Messages)}
		}),
	"review": plain("Work out from a conversation's history what the model has already.",
		func(e *Engine, c *call.Context, in inject.History) inject.Review {
			return e.injector.Review(c, e.book, in)
		}),
	"inject": op[inject.Turn, inject.Injection]{
		description: "Choose and word the memories for a turn. The blob is the vector of its queryText, if there is one.",
		run: func(e *Engine, c *call.Context, in inject.Turn) (inject.Injection, error) {
			if c.OffRecord {
				return inject.Injection{}, nil
			}
			injection := e.injector.Inject(c, in, floatsOf(c.Blob))
			if timers := e.book.TimersNamedBy(c, in.Messages, ""); timers != "" && text.Len(injection.Text+timers) < c.Settings.InjectMaxChars {
				injection.Text = render.Join("\n", injection.Text, timers)
			}
			return injection, nil
		},
	},
	"explain": op[inject.Question, inject.Explanation]{
		description: "Say what a conversation that opened with these messages would be told, and why or why not.",
		reads:       MemoryFile,
		needs:       needsVector,
		run: func(e *Engine, c *call.Context, in inject.Question) (inject.Explanation, error) {
			return e.injector.Explain(c, in, floatsOf(c.Blob)), nil
		},
	},
}

// exists takes the id of a memory, goal or timer, or the key of a step.
func (e *Engine) exists(key string) bool {
	goal, _, _ := strings.Cut(key, ".")
	return e.bank.Get(key) != nil || e.book.Get(key) != nil || e.book.Get(goal) != nil
}

func (e *Engine) standing(c *call.Context) string {
	if c.OffRecord {
		return c.Say(offRecordNotice)
	}
	return render.Join("\n\n", e.injector.Pinned(c).Text, e.bank.CurationNotice(c), e.book.Standing(c), e.damageNotice(c))
}

// damageNotice goes to the model because a user who only chats would not otherwise learn of it.
func (e *Engine) damageNotice(c *call.Context) (notice string) {
	for _, problem := range e.problems(c) {
		notice = render.Join("\n", notice, c.Say(lang.T("Tell the user once: %s", "请告诉用户一次：%s"), render.Inline(problem.Message)))
	}
	return notice
}
