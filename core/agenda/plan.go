package agenda

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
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
	Skip     Action = "skip"
	Snooze   Action = "snooze"
	Upcoming Action = "upcoming"
	Undo     Action = "undo"
)

// Actions lists every action.
var Actions = []Action{Create, List, Complete, Block, Unblock, Add, Finish, Abandon, SetTimer, Cancel, Skip, Snooze, Upcoming, Undo}

// Input is one call of the plan tool. An action refuses the fields that it does not read.
type Input struct {
	Action    Action       `json:"action"`
	PlanID    string       `json:"plan_id,omitempty"`
	StepID    int          `json:"step_id,omitzero"`
	Objective string       `json:"objective,omitempty"`
	Steps     []string     `json:"steps,omitempty"`
	Title     string       `json:"title,omitempty"`
	DueAt     string       `json:"dueAt,omitempty"`
	Evidence  string       `json:"evidence,omitempty"`
	Missing   []string     `json:"missing,omitempty"`
	Reason    string       `json:"reason,omitempty"`
	Note      string       `json:"note,omitempty"`
	At        string       `json:"at,omitempty"`
	TimerID   string       `json:"timer_id,omitempty"`
	Scope     memory.Scope `json:"scope,omitempty"`
	// From names the repeat that snooze puts off. Without it, that is the next or the one that has just rung.
	From string `json:"from,omitempty"`
	// Promise is the id of a memory to tie the goal to.
	Promise string `json:"promise,omitempty"`
	// All makes list show closed goals too.
	All bool `json:"all,omitzero"`
}

// Outcome is what an action did, and to which item. For list, the item is the goal asked for, if any.
// An action on a memory has none.
type Outcome struct {
	item *Item
	said lang.Text
}

// Result is what the plan tool returns.
type Result struct {
	Action Action `json:"action"`
	// ID is that of the goal or timer that was acted on.
	ID     string `json:"id,omitempty"`
	Agenda string `json:"agenda"`
	// Next is the next time of the reminder that was acted on, if it has one.
	Next *Occurrence `json:"next,omitzero"`
	// Items and Overdue are given by upcoming.
	Items   []Occurrence `json:"items,omitzero"`
	Overdue []Occurrence `json:"overdue,omitempty"`
	Message string       `json:"message"`
}

// ReadsOnly reports whether the action changes nothing.
func (a Action) ReadsOnly() bool { return a == List || a == Upcoming }

// Plan carries out one call of the plan tool. language gives that of the reply, which a first goal may have changed.
func (k Calendar) Plan(c *call.Context, in Input, language func() lang.Language) (Result, error) {
	if in.Action == "" {
		return Result{}, fault.New(fault.InvalidInput, lang.T("action is missing: use one of %v.", "缺少 action：只能是 %v 之一。"), Actions)
	}
	in = in.withoutSynonyms()
	if err := cmp.Or(call.CheckChoice("action", in.Action, Actions), in.checkParameters()); err != nil {
		return Result{}, err
	}
	if in.Action == Upcoming {
		return k.upcoming(c, in.At)
	}
	outcome, err := k.act(c, in)
	if err != nil {
		return Result{}, err
	}
	c.Language = language()
	result := k.Book.reply(c, in, outcome)
	if r, found := k.Reminder(c, result.ID); found && r.Pending(c) != 0 {
		result.Next = new(r.Occurrence(c, r.Pending(c)))
	}
	return result, nil
}

func (k Calendar) act(c *call.Context, in Input) (Outcome, error) {
	switch in.Action {
	case Create:
		return k.create(c, in)
	case SetTimer:
		return k.Book.setTimer(c, in)
	case Cancel:
		return k.Book.cancelTimer(c, in)
	case Skip:
		return k.skip(c, in)
	case Snooze:
		return k.snooze(c, in)
	case Undo:
		return k.undo(c, strings.TrimSpace(in.PlanID))
	case List:
		if in.PlanID == "" {
			return Outcome{}, nil
		}
		goal, err := k.Book.goalByID(c, in.PlanID)
		return Outcome{item: goal}, err
	}
	return k.editGoal(c, in)
}

// reply words an outcome, with the agenda as it now stands.
func (b *Book) reply(c *call.Context, in Input, outcome Outcome) Result {
	result := Result{Action: in.Action, ID: in.TimerID}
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
	case outcome.item == nil:
		result.Agenda, result.Message = b.view(c, c.Project).String(), c.Say(outcome.said)
	default:
		project := c.Project
		if c.AllScopes {
			project = call.Project{Key: outcome.item.Project}
		}
		p := b.view(c, project)
		result.Agenda = p.String()
		result.Message = render.Join("\n", append([]string{c.Say(outcome.said)}, p.after(outcome.item)...)...)
	}
	return result
}

// after gives the lines that matter once an item has changed: its own and, if it cannot advance, those of the focus.
func (p view) after(changed *Item) []string {
	if changed.KnownKind() == Timer {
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
