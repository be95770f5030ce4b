package inject

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/render"
)

// nearMisses is how many matches that are not sent an explanation lists.
const nearMisses = 8

// Question is the messages to explain, the latest last.
type Question struct {
	Messages []string `json:"messages"`
	// ID names an entry to account for, whether or not it matches.
	ID string `json:"id,omitempty"`
}

// Candidate is an entry, and why it is sent or not.
type Candidate struct {
	Item    memory.Item `json:"item"`
	Sent    bool        `json:"sent"`
	Verdict Verdict     `json:"verdict"`
	Reason  string      `json:"reason"`
	// Setting is the switch that is off, for the verdict "disabled".
	Setting string `json:"setting,omitempty"`
	// Remedies are what could get the entry sent, the best first.
	Remedies []Remedy `json:"remedies"`
}

// Explanation is what a conversation that opened with some messages would be told, and why.
type Explanation struct {
	Injection Injection `json:"injection"`
	// Candidates are the matches, best first, and then all else that is sent.
	Candidates []Candidate `json:"candidates"`
	// Subject is the entry with the question's id, if there is one that the caller may be told of.
	Subject *Candidate `json:"subject,omitzero"`
	Message string     `json:"message"`
}

// Explain changes nothing. Vector is the messages', or nil.
func (in *Injector) Explain(c *call.Context, q Question, vector []float32) (explanation Explanation) {
	j := judge{injector: in, context: c, question: q, vector: vector}
	if injects(c) {
		explanation.Injection, j.matches, _ = in.choose(c, Turn{Messages: q.Messages}, vector)
		j.layers = explanation.Injection.Layers
	}
	listed := map[int]bool{}
	list := func(slot int, score *rank.Breakdown) {
		if !listed[slot] {
			listed[slot], explanation.Candidates = true, append(explanation.Candidates, j.candidate(slot, score))
		}
	}
	search := rank.Query{Messages: q.Messages, Vector: vector, Limit: nearMisses}
	for _, hit := range slices.Concat(j.matches.hits, in.bank.Search(c, search)) {
		list(hit.Slot, &hit.Score)
	}
	for _, slot := range j.hiddenMatches() {
		list(slot, nil)
	}
	for _, candidate := range explanation.Candidates {
		explanation.Message = render.Join("\n", explanation.Message, in.describe(c, candidate))
	}
	if explanation.Message == "" {
		explanation.Message = c.Say(lang.T("No memory matches.", "没有匹配的记忆。"))
	}
	for _, id := range explanation.Injection.IDs {
		slot, _ := in.bank.Slot(id)
		list(slot, nil)
	}
	if slot, found := in.bank.Slot(q.ID); found && (c.Actor == call.Person || in.bank.At(slot).VisibleTo(c)) {
		list(slot, nil)
		at := slices.IndexFunc(explanation.Candidates, func(candidate Candidate) bool { return candidate.Item.ID == q.ID })
		explanation.Subject = &explanation.Candidates[at]
	}
	return explanation
}

func (in *Injector) describe(c *call.Context, candidate Candidate) string {
	lines := in.bank.Line(c, in.bank.Get(candidate.Item.ID)) + "\n  " + candidate.Reason
	if s := candidate.Item.Score; s != nil {
		lines += c.Say(lang.T(
			". Score %.2f, from relevance %.2f (words %.2f, meaning %.2f, date %.2f, association %.2f)",
			"。得分 %.2f，相关性 %.2f（字词 %.2f，语义 %.2f，日期 %.2f，联想 %.2f）"),
			s.Total, s.Relevance, s.Words, s.Meaning, s.Date, s.Association)
	}
	return lines
}
