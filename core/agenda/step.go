package agenda

import (
	"errors"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/text"
)

// StepStatus is that of a step.
type StepStatus string

// The statuses of a step.
const (
	Pending  StepStatus = "pending"
	Doing    StepStatus = "doing"
	StepDone StepStatus = "done"
	Blocked  StepStatus = "blocked"
)

// StepStatuses lists every status of a step.
var StepStatuses = []StepStatus{Pending, Doing, StepDone, Blocked}

// Step is one step of a goal.
type Step struct {
	ID       int        `json:"id"`
	Title    string     `json:"title"`
	Status   StepStatus `json:"status"`
	Evidence string     `json:"evidence,omitempty"`
	// DueAt is a deadline in any words. It is shown, and wakes nobody.
	DueAt  string     `json:"dueAt,omitempty"`
	DoneAt codec.Time `json:"doneAt,omitzero"`
	// Missing and Note say what a blocked step waits for, and why.
	Missing   []string       `json:"missing,omitempty"`
	Note      string         `json:"note,omitempty"`
	BlockedAt codec.Time     `json:"blockedAt,omitzero"`
	Unknown   jsontext.Value `json:",embed"`
}

// UnmarshalJSONFrom also accepts a bare title.
func (s *Step) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '"' {
		return errors.ErrUnsupported
	}
	return json.UnmarshalDecode(dec, &s.Title)
}

// open reports whether the step can advance. An unknown status counts as Pending.
func (s *Step) open() bool { return s.Status != StepDone && s.Status != Blocked }

func (s *Step) become(status StepStatus) {
	s.Status, s.Missing, s.Note, s.BlockedAt, s.DoneAt = status, nil, "", 0, 0
}

// completeSteps gives each step a status, and a number of its own.
func completeSteps(steps []Step) {
	last, taken := lastStepID(steps), map[int]bool{}
	for i := range steps {
		step := &steps[i]
		if step.ID <= 0 || taken[step.ID] {
			last++
			step.ID = last
		}
		step.Status, taken[step.ID] = text.OneOf(step.Status, StepStatuses, Pending), true
	}
}

func lastStepID(steps []Step) (last int) {
	for _, step := range steps {
		last = max(last, step.ID)
	}
	return last
}

// current gives the index of the step to work on, or -1.
func (it *Item) current() int {
	if doing := it.firstStep(Doing); doing >= 0 {
		return doing
	}
	return slices.IndexFunc(it.Steps, func(s Step) bool { return s.open() })
}

func (it *Item) firstStep(status StepStatus) int {
	return slices.IndexFunc(it.Steps, func(s Step) bool { return s.Status == status })
}

func (it *Item) countSteps(status StepStatus) (count int) {
	for _, step := range it.Steps {
		if step.Status == status {
			count++
		}
	}
	return count
}

func (it *Item) canAdvance() bool { return it.current() >= 0 }

func (it *Item) allDone() bool { return len(it.Steps) > 0 && it.countSteps(StepDone) == len(it.Steps) }

// startCurrent marks the current step, if there is one, as under way.
func (it *Item) startCurrent() {
	if current := it.current(); current >= 0 {
		it.Steps[current].Status = Doing
	}
}
