package learn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// Run is how the host's run of requests stands.
type Run struct {
	Running bool   `json:"running,omitzero"`
	Error   string `json:"error,omitempty"`
}

// State is what is left to read, and what waits for approval.
type State struct {
	Estimate
	Proposals []Proposal `json:"proposals"`
	// TokensUsed counts all runs.
	TokensUsed int `json:"tokensUsed"`
	// Message is the reply to /memory learn.
	Message string `json:"message"`
}

// State shows only what the caller may see.
func (l *Learner) State(run Run) (state State, err error) {
	state = State{TokensUsed: l.TokensUsed, Proposals: slices.DeleteFunc(slices.Clone(l.Proposals), func(p Proposal) bool { return !l.sees(p) })}
	state.Estimate, err = l.estimate()
	var used string
	if l.TokensUsed > 0 {
		used = l.c.Say(lang.T("Tokens used so far: %d.", "到目前为止已用 %d 个 token。"), l.TokensUsed)
	}
	state.Message = render.Join("\n\n", run.Error, l.listed(state.Proposals), render.Join("\n", l.describeLeft(state.Estimate, run), used))
	return state, err
}

func (l *Learner) describeLeft(left Estimate, run Run) string {
	switch {
	case run.Running:
		return l.c.Say(lang.T(
			"Reading; requests left: %d. /memory learn shows how far it is, and /memory learn stop stops it.",
			"正在阅读，还剩 %d 次请求。输入 /memory learn 查看进度，/memory learn stop 停止。"), left.Requests)
	case left.Requests == 0:
		return l.c.Say(lang.T("There is nothing new to learn from.", "没有新的内容可以学习。"))
	}
	return l.c.Say(lang.T(
		"Conversations to read: %d (exchanges: %d). Memories that lack cues: %d.\n"+
			"That sends them to your model in %d requests, and costs about %d tokens. Nothing is saved until you approve it.\nTo begin: /memory learn start",
		"待阅读的对话：%d 个（%d 轮）。缺少线索的记忆：%d 条。\n"+
			"这会把它们分 %d 次请求发给你的模型，大约消耗 %d 个 token。经你确认后才会保存。\n开始：/memory learn start"),
		left.Conversations, left.Exchanges, left.MissingCues, left.Requests, left.Tokens)
}

// maxListed is as many as a person reads in a chat.
const maxListed = 50

func (l *Learner) listed(proposals []Proposal) string {
	if len(proposals) == 0 {
		return ""
	}
	lines := []string{l.c.Say(lang.T("Proposals: %d.", "建议：%d 条。"), len(proposals))}
	newFirst := slices.SortedStableFunc(slices.Values(proposals), func(a, b Proposal) int { return min(1, len(a.Memory)) - min(1, len(b.Memory)) })
	for _, p := range newFirst[:min(len(newFirst), maxListed)] {
		about := l.c.Say(lang.T("new cues: %s", "新线索：%s"), strings.Join(p.Cues, ", "))
		if p.Source != nil {
			about = render.Join(" ", render.Day(l.c, p.Source.At), p.Source.Title)
		}
		lines = append(lines, render.Inline(fmt.Sprintf("%d. %s (%s)", p.Key, render.Summarise(p.Text), about)))
	}
	if len(proposals) > maxListed {
		lines = append(lines, l.c.Say(lang.T("The Memory page shows the other %d.", "其余 %d 条可在记忆页面查看。"), len(proposals)-maxListed))
	}
	return strings.Join(append(lines, l.c.Say(lang.T(
		"To save them: /memory learn keep all, or keep 1 3 5-8. To drop them: /memory learn discard all, or discard 2.",
		"保存：/memory learn keep all，或 keep 1 3 5-8。丢弃：/memory learn discard all，或 discard 2。"))), "\n")
}

// Choice names proposals by their keys, or as a person types them: "all", or "1 3 5-8".
type Choice struct {
	Keys  []int  `json:"keys,omitempty"`
	Typed string `json:"typed,omitempty"`
}

func (l *Learner) chosen(choice Choice) (func(Proposal) bool, error) {
	type span struct{ from, to int }
	var spans []span
	for _, key := range choice.Keys {
		spans = append(spans, span{key, key})
	}
	for _, word := range strings.FieldsFunc(strings.ToLower(choice.Typed), func(r rune) bool { return strings.ContainsRune(" ,，、", r) }) {
		first, last, _ := strings.Cut(word+"-"+word, "-")
		last, _, _ = strings.Cut(last, "-")
		from, badFrom := strconv.Atoi(first)
		to, badTo := strconv.Atoi(last)
		if word == "all" || word == "全部" {
			from, to = 1, l.LastKey
		} else if badFrom != nil || badTo != nil {
			return nil, fault.New(fault.InvalidInput, lang.T("%q is no proposal's number. Give all, or numbers such as 1 3 5-8.", "%q 不是建议的编号。请写 all，或 1 3 5-8 这样的编号。"), word)
		}
		spans = append(spans, span{from, to})
	}
	isChosen := func(p Proposal) bool {
		return l.sees(p) && slices.ContainsFunc(spans, func(s span) bool { return s.from <= p.Key && p.Key <= s.to })
	}
	if !slices.ContainsFunc(l.Proposals, isChosen) {
		return nil, fault.New(fault.NotFound, lang.T("That names no proposal. Give all, or numbers from /memory learn.", "没有选中任何建议。请写 all，或 /memory learn 列出的编号。"))
	}
	return isChosen, nil
}

// Approved tells what was stored.
type Approved struct {
	Added int `json:"added"`
	Cued  int `json:"cued"`
	// Write names the change, for one undo.
	Write   string `json:"write"`
	Message string `json:"message"`
}

// Approve stores some proposals in one write. They stay in the notebook until Open finds them stored, so none is lost
// if that write fails.
func (l *Learner) Approve(choice Choice) (done Approved, err error) {
	isChosen, err := l.chosen(choice)
	if err != nil {
		return done, err
	}
	done.Write = l.bank.WriteID(l.c)
	for _, p := range l.Proposals {
		switch c := l.inProject(p.Project); {
		case !isChosen(p):
		case p.Source == nil:
			done.Cued++
			_, _, err = l.bank.Change(c, l.bank.Get(p.Memory), "update", func(e *entry.Entry) { e.AddCues(p.Cues) })
		default:
			done.Added++
			in := memory.RememberInput{Text: p.Text, LearnedFrom: p.Source.Conversation}
			if in.Details = (memory.Details{Kind: p.Kind, Tags: p.Tags, Cues: p.Cues, Weight: p.Weight, Scope: memory.Personal}); p.Project != "" {
				in.Scope = memory.Project
			}
			_, err = l.bank.Remember(c, in, nil)
		}
		if err != nil {
			return done, err
		}
	}
	done.Message = l.c.Say(lang.T(
		"Memories saved: %d. Memories given cues: %d. To take this back: /memory learn undo",
		"已保存 %d 条记忆，并为 %d 条补上了线索。撤销：/memory learn undo"), done.Added, done.Cued)
	l.LastWrite = done.Write
	return done, l.save()
}

// Discard drops some proposals.
func (l *Learner) Discard(choice Choice) error {
	isChosen, err := l.chosen(choice)
	if err != nil {
		return err
	}
	return l.drop(isChosen)
}

// Undo takes back the latest approval.
func (l *Learner) Undo() (memory.ActionResult, error) {
	if l.LastWrite == "" {
		return memory.ActionResult{}, fault.New(fault.NotFound, lang.T("Nothing has been approved yet.", "还没有保存过任何建议。"))
	}
	return l.bank.Act(l.c, memory.ActionInput{Action: memory.Undo, Write: l.LastWrite}, nil)
}
