package inject

import (
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/rank"
)

// maxTallies bounds the conversations whose spending is kept.
const maxTallies = 1000

// stepBudget is what all the tool steps of one turn may add.
var stepBudget = budget{entries: 4, chars: 600}

// ToolCall is a finished tool call.
type ToolCall struct {
	Tool   string         `json:"tool"`
	Args   jsontext.Value `json:"args,omitzero"`
	Output string         `json:"output,omitempty"`
	Seen   []Seen         `json:"seen,omitempty"`
	// Spent is what earlier steps of this turn were sent. Without it, that is counted from the conversation's last turn.
	Spent *Spent `json:"spent,omitzero"`
}

// Spent counts the entries and characters of some injections.
type Spent struct {
	Entries int `json:"entries"`
	Chars   int `json:"chars"`
}

// Notice gives the memories that a tool call shows to be needed now. Mostly there are none.
func (in *Injector) Notice(c *call.Context, step ToolCall) (injection Injection) {
	if !injects(c) || !c.Settings.InjectOnTools {
		return injection
	}
	spent := in.spent[c.Conversation]
	if step.Spent != nil {
		spent = budget{step.Spent.Entries, step.Spent.Chars}
	}
	p, known := in.poolFor(c), in.knowledgeOf(c, step.Seen)
	heading := budget{chars: lineChars(c.Say(recallHeading))}
	room, topic := stepBudget.less(spent).less(heading), newSection(c, topicHeading)
	// Arguments come as JSON, or as a JSON string of it.
	args := string(step.Args)
	if unquoted, err := jsontext.AppendUnquote(nil, step.Args); err == nil {
		args = string(unquoted)
	}
	for _, slot := range in.match(c, p, rank.Query{Call: &rank.Call{Args: args, Output: step.Output}, Limit: c.Settings.InjectLimit}).needed {
		if shown, ok := p.line(c, slot); ok && !known.isCurrent(shown) {
			topic.add(shown, room)
		}
	}
	injection.Layers.Topic = topic.ids()
	in.write(c, &injection, &section{}, topic)
	if len(topic.lines) > 0 && c.Conversation != "" {
		if len(in.spent) == maxTallies {
			clear(in.spent)
		}
		in.spent[c.Conversation] = budget{spent.entries + topic.used.entries, spent.chars + topic.used.chars + heading.chars}
	}
	return injection
}
