package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// briefingLimit is where Claude Code cuts a server's instructions.
var briefingLimit = render.Limit{Size: 2048}

var (
	recallYourself = lang.T(
		"This is the user's long-term memory, shared with their other agents. Nothing is recalled for you, "+
			"so call %srecall when a task starts and whenever the user refers to the past.",
		"这是用户的长期记忆，与用户的其他智能体共用。记忆不会自动提供给你：开始一项任务时，以及用户提到旧事时，请调用 %srecall。")
	recalledForYou = lang.T(
		"This is the user's long-term memory, shared with their other agents. Save what will matter later with %[1]sremember. "+
			"Related notes come with the user's messages; call %[1]srecall when you need more.",
		"这是用户的长期记忆，与用户的其他智能体共用。以后还用得上的事，请用 %[1]sremember 记下。相关的记忆会随用户的消息一起提供；需要更多时请调用 %[1]srecall。")
	briefingCut = lang.T("(More did not fit here. The tools list it.)", "（其余内容放不下，可用工具查看。）")
)

type briefingInput struct {
	// Hooked says that the agent is sent the standing block and recalled notes in another way.
	Hooked bool `json:"hooked,omitzero"`
}

type shownInput struct {
	Seen []inject.Seen `json:"seen"`
	Text string        `json:"text"`
}

// These serve other agents, through MCP and hooks.
var clientOperations = group{
	"briefing": plain("Give the opening instructions for another agent that has the tools.",
		func(e *Engine, c *call.Context, in briefingInput) textOutput {
			return textOutput{e.briefing(c, in.Hooked)}
		}),
	"shown": plain("Add to what a conversation has seen all that a text shows.",
		func(e *Engine, c *call.Context, in shownInput) []inject.Seen {
			return e.injector.Shown(c, e.book, in.Seen, in.Text)
		}),
	"readable": reading("Fail if the memories cannot be read.",
		func(*Engine, *call.Context, none) none { return none{} }),
}

func (e *Engine) briefing(c *call.Context, hooked bool) string {
	advice, standing := recalledForYou, ""
	if !hooked {
		advice, standing = recallYourself, e.standing(c)
	}
	text := standing
	if c.Settings.Memory {
		text = render.Join("\n\n", c.Say(advice, c.Settings.ToolPrefix), standing)
	}
	if briefingLimit.Cut(text) == text {
		return text
	}
	return briefingLimit.Less(c.Say(briefingCut)).Cut(text) + c.Say(briefingCut)
}
