package inject

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/rank"
)

// Weighed is a candidate for a turn, with the signals that give its likelihood.
type Weighed struct {
	ID         string    `json:"id"`
	Signals    []float32 `json:"signals"`
	Likelihood float64   `json:"likelihood"`
}

// Weigh gives the candidates for some messages, from which js/bench/fit.js fits the weights.
func (in *Injector) Weigh(c *call.Context, messages []string, vector []float32) (all []Weighed) {
	p := in.poolFor(c)
	q := rank.Query{Messages: messages, Vector: vector, Limit: 1, Unasked: true, InProject: p.inProject}
	for _, candidate := range in.bank.Index.Weigh(in.bank.Complete(c, q, p.projectsNamed(c, messages))) {
		all = append(all, Weighed{in.bank.At(candidate.Slot).ID, candidate.Signals[:], candidate.Likelihood})
	}
	return all
}
