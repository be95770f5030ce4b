package agenda

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// Action is an action of the plan tool.
type Action string

// The actions.
const (
	Create   Action = "create"
	List     Action = "list"
	Complete Action = "done"
	Block    Action = "block"
	Unblock  Action = "unblock"
	Add      Action = "add"
	Finish   Action = "finish"
	Abandon  Action = "abandon"
	SetTimer Action = "timer"
	Cancel   Action = "cancel"
)

// Actions lists every action.
var Actions = []Action{Create, List, Complete, Block, Unblock, Add, Finish, Abandon, SetTimer, Cancel}

// Input is one call of the plan tool. An action refuses the fields that it does not read.
type Input struct {
	Action    Action   `json:"action"`
	PlanID    string   `json:"plan_id,omitempty"`
	StepID    int      `json:"step_id,omitzero"`
	Objective string   `json:"objective,omitempty"`
	Steps     []string `json:"steps,omitempty"`
	Title     string   `json:"title,omitempty"`
	DueAt     string   `json:"dueAt,omitempty"`
	Evidence  string   `json:"evidence,omitempty"`
	Missing   []string `json:"missing,omitempty"`
	Reason    string   `json:"reason,omitempty"`
	Note      string   `json:"note,omitempty"`
	At        string   `json:"at,omitempty"`
	TimerID   string   `json:"timer_id,omitempty"`
	// All makes list show closed goals too.
	All bool `json:"all,omitzero"`
}

// Outcome is what an action did, and to which item. For list, the item is the goal asked for, if any.
type Outcome struct {
	item *Item
	said lang.Text
}

// Result is what the plan tool returns.
type Result struct {
	Action Action `json:"action"`
	// ID is that of the goal or timer that was acted on.
	ID      string `json:"id,omitempty"`
	Agenda  string `json:"agenda"`
	Message string `json:"message"`
}

// Act carries out one call of the plan tool.
func (b *Book) Act(c *call.Context, in Input) (Outcome, error) {
	if in.Action == "" {
		return Outcome{}, fault.New(fault.InvalidInput, lang.T("action is missing: use one of %v.", "缺少 action：只能是 %v 之一。"), Actions)
	}
	in = in.withoutSynonyms()
	if err := cmp.Or(call.CheckChoice("action", in.Action, Actions), in.checkParameters()); err != nil {
		return Outcome{}, err
	}
	switch in.Action {
	case Create:
		return b.create(c, in)
	case SetTimer:
		return b.setTimer(c, in)
	case Cancel:
		return b.cancelTimer(c, in)
	case List:
		if in.PlanID == "" {
			return Outcome{}, nil
		}
		goal, err := b.goalByID(c, in.PlanID)
		return Outcome{item: goal}, err
	}
	return b.editGoal(c, in)
}

// Reply words an outcome, with the agenda as it now stands.
func (b *Book) Reply(c *call.Context, in Input, outcome Outcome) Result {
	result := Result{Action: in.Action}
	if outcome.item != nil {
		result.ID = outcome.item.ID
	}
	switch {
	case in.Action == List && outcome.item != nil:
		result.Agenda = wholeGoal(c, outcome.item)
		result.Message = result.Agenda
	case in.Action == List:
		result.Agenda = b.listing(c, in.All)
		result.Message = result.Agenda
	default:
		project := c.Project
		if c.AllScopes {
			project = call.Project{Key: outcome.item.Project}
		}
		p := b.page(c, project)
		result.Agenda = p.String()
		result.Message = render.Join("\n", append([]string{c.Say(outcome.said)}, p.after(outcome.item)...)...)
	}
	return result
}

// after gives the lines that matter once an item has changed: its own and, if it cannot advance, those of the focus.
func (p page) after(changed *Item) []string {
	if changed.Kind == Timer {
		return []string{p.timerLine(changed)}
	}
	at := slices.IndexFunc(p.goals, func(g *Item) bool { return g.ID == changed.ID })
	lines := []string{p.closedGoal(changed)}
	if at >= 0 {
		lines = p.goalWithSteps(p.goals[at])
	}
	switch focus := focusOf(p.goals); {
	case len(p.goals) == 0:
		return append(lines, p.c.Say(noGoal))
	case focus != at && (at < 0 || !changed.canAdvance()):
		return append(lines, p.goalWithSteps(p.goals[focus])...)
	}
	return lines
}
