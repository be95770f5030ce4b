package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

var offRecordNotice = lang.T(
	"The user has taken this conversation off the record: nothing is stored or recalled here, so do not promise to remember. They can end that with /memory on.",
	"用户已让本对话不留记忆：这里不会记下或想起任何事，所以不要答应记住。用户输入 /memory on 即可恢复。")

type textOutput struct {
	Text string `json:"text"`
}

// A damaged file fails none of those that a turn runs: it goes on with the last state that could be read.
var _ = register(map[string]operation{
	"standing": op[none, textOutput]{
		description: "Give the standing block, which changes only when its content does.",
		run:         func(e *Engine, c *call.Context, _ none) (textOutput, error) { return textOutput{e.standing(c)}, nil },
	},
	"standingCleared": op[none, textOutput]{
		description: "Give the line that withdraws an earlier standing block, for a host that does not say so itself.",
		run: func(_ *Engine, c *call.Context, _ none) (textOutput, error) {
			return textOutput{c.Say(lang.T(
				"## Lasting memory and goals\nThere are none now. Earlier copies no longer apply.",
				"## 长期有效的记忆与目标\n目前没有。此前的各份不再适用。"))}, nil
		},
	},
	"queryText": op[inject.Question, textOutput]{
		description: "Give the text whose vector a turn needs, if any.",
		run: func(e *Engine, _ *call.Context, in inject.Question) (textOutput, error) {
			return textOutput{e.bank.Index.EmbedText(in.Messages)}, nil
		},
	},
	"review": op[inject.History, inject.Review]{
		description: "Work out from a conversation's history what the model has already.",
		run: func(e *Engine, c *call.Context, in inject.History) (inject.Review, error) {
			return e.injector.Review(c, in), nil
		},
	},
	"inject": op[inject.Turn, inject.Injection]{
		description: "Choose and word the memories for a turn. The blob is the vector of its queryText, if there is one.",
		run: func(e *Engine, c *call.Context, in inject.Turn) (inject.Injection, error) {
			if c.OffRecord {
				return inject.Injection{}, nil
			}
			return e.injector.Inject(c, in, vectorOf(c)), nil
		},
	},
	"explain": op[inject.Question, inject.Explanation]{
		description: "Say what a conversation that opened with these messages would be told, and why or why not.",
		reads:       MemoryFile,
		needs:       needsVector,
		run: func(e *Engine, c *call.Context, in inject.Question) (inject.Explanation, error) {
			return e.injector.Explain(c, in, vectorOf(c)), nil
		},
	},
})

func (e *Engine) standing(c *call.Context) string {
	if c.OffRecord {
		return c.Say(offRecordNotice)
	}
	return render.Join("\n\n", e.injector.Standing(c).Text, e.bank.CurationNotice(c), e.book.Standing(c), e.damageNotice(c))
}

// damageNotice goes to the model because a user who only chats would not otherwise learn of it.
func (e *Engine) damageNotice(c *call.Context) (notice string) {
	for _, problem := range e.problems(c) {
		notice = render.Join("\n", notice, c.Say(lang.T("Tell the user once: %s", "请告诉用户一次：%s"), render.Inline(problem.Message)))
	}
	return notice
}
