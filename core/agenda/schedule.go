package agenda

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
)

// maxPast is how many closed goals and spent timers are shown.
const maxPast = 10

// Progress is an active goal with how far it has come.
type Progress struct {
	Item      *Item `json:"item"`
	Focus     bool  `json:"focus"`
	StepsDone int   `json:"stepsDone"`
	// CurrentStep is the id of the step to work on, if there is one.
	CurrentStep int `json:"currentStep,omitzero"`
}

// Schedule is the agenda and the due memories, sorted for a person.
type Schedule struct {
	Goals []Progress `json:"goals"`
	// Timers are those that will fire, the next first.
	Timers []*Item `json:"timers"`
	// Reminders has each of those and each open memory with a due time, at its next time or else its last.
	Reminders []Occurrence `json:"reminders"`
	// Inert are the timers that will never fire.
	Inert []*Item `json:"inert"`
	// Conflicts are the edits that lost to another computer's.
	Conflicts []*Item `json:"conflicts"`
	// Past has the latest of all else.
	Past []*Item `json:"past"`
}

// Schedule gives all that the caller can see.
func (k Calendar) Schedule(c *call.Context) (s Schedule) {
	contents := k.Book.Contents(c)
	s.Timers = k.Book.waiting(c, func(timer *Item) bool { return timer.VisibleTo(c) })
	for _, it := range slices.Concat(contents.Goals, contents.Timers) {
		switch {
		case it.isActiveGoal():
			s.Goals = append(s.Goals, Progress{Item: it, Focus: slices.Contains(contents.Focus, it.ID), StepsDone: it.countSteps(StepDone)})
			if it.canAdvance() {
				s.Goals[len(s.Goals)-1].CurrentStep = it.Steps[it.current()].ID
			}
		case it.ConflictOf != "":
			s.Conflicts = append(s.Conflicts, it)
		case it.inert():
			s.Inert = append(s.Inert, it)
		case it.Next(c) == 0:
			s.Past = append(s.Past, it)
		}
	}
	for _, r := range k.listed(c) {
		if at := r.Pending(c); at != 0 || r.Entry != nil && r.Due.Repeat == nil {
			s.Reminders = append(s.Reminders, r.Occurrence(c, cmp.Or(at, r.Due.At)))
		}
	}
	slices.SortStableFunc(s.Reminders, func(x, y Occurrence) int { return cmp.Compare(x.At, y.At) })
	slices.SortStableFunc(s.Past, func(x, y *Item) int { return cmp.Compare(max(y.UpdatedAt, y.FiredAt), max(x.UpdatedAt, x.FiredAt)) })
	s.Past = s.Past[:min(len(s.Past), maxPast)]
	return s
}

// Contents is an agenda as data.
type Contents struct {
	Goals  []*Item `json:"goals"`
	Timers []*Item `json:"timers"`
	// Focus lists the id of the goal in focus in each project that has one.
	Focus []string `json:"focus"`
}

// Contents gives every goal and timer that the caller can see, in any status, in file order.
func (b *Book) Contents(c *call.Context) (contents Contents) {
	projects := []call.Project{c.Project}
	for _, it := range b.Select(func(it *Item) bool { return it.VisibleTo(c) }) {
		if it.KnownKind() == Timer {
			contents.Timers = append(contents.Timers, it)
			continue
		}
		contents.Goals = append(contents.Goals, it)
		if !slices.ContainsFunc(projects, func(p call.Project) bool { return p.Is(it.Project) }) {
			projects = append(projects, call.Project{Key: it.Project})
		}
	}
	for _, project := range projects {
		if goals := b.activeGoals(project); len(goals) > 0 {
			contents.Focus = append(contents.Focus, goals[focusOf(goals)].ID)
		}
	}
	return contents
}
