package agenda

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// Piece is a goal, step or timer on a line that can be read without the rest of the agenda.
type Piece struct {
	// ID is that of a goal or timer. A step's is its goal's, a slash and its number.
	ID string
	// Revision changes when the line does.
	Revision string
	Line     string
}

func newPiece(id, words string) Piece {
	return Piece{id, strconv.FormatUint(xxhash.Sum64String(words), 36), fmt.Sprintf("- [%s] %s", id, words)}
}

// Pieces gives what Standing shows, piece by piece, so that a conversation can be sent only those that changed.
func (b *Book) Pieces(c *call.Context) (pieces []Piece) {
	if !c.Settings.Agenda {
		return nil
	}
	p := b.standingPage(c)
	for _, i := range p.shownGoals() {
		goal := p.goals[i]
		pieces = append(pieces, p.goalPiece(goal))
		for _, step := range p.shownSteps(goal) {
			pieces = append(pieces, p.stepPiece(goal, step))
		}
	}
	for _, timer := range slices.Concat(p.armed[:min(len(p.armed), p.maxTimers)], p.inert[:min(len(p.inert), p.maxTimers)]) {
		pieces = append(pieces, p.timerPiece(timer))
	}
	return pieces
}

// PieceOf gives a piece as it stands, even one that Pieces leaves out because it is closed, gone or out of view.
// A step of a goal that is not active has no Line: its goal's says it all.
func (b *Book) PieceOf(c *call.Context, id string) Piece {
	itemID, number, isStep := strings.Cut(id, "/")
	it, p := b.Get(itemID), b.standingPage(c)
	gone := newPiece(id, c.Say(lang.T("no longer on the agenda", "已不在日程里")))
	switch visible := it != nil && c.Settings.Agenda && c.Project.Is(it.Project); {
	case isStep && (!visible || !it.IsActiveGoal()):
		return Piece{ID: id}
	case !visible:
		return gone
	case it.Kind == Timer:
		return p.timerPiece(it)
	case !isStep:
		return p.goalPiece(it)
	}
	if at := slices.IndexFunc(it.Steps, func(s Step) bool { return strconv.Itoa(s.ID) == number }); at >= 0 {
		return p.stepPiece(it, at)
	}
	return gone
}

// goalPiece leaves out the count of steps done, so that finishing one does not change it.
func (p page) goalPiece(goal *Item) Piece {
	state := p.c.Say(lang.T("goal, steps: %d", "目标，共 %d 步"), len(goal.Steps))
	switch {
	case !goal.IsActiveGoal():
		state = p.c.Say(lang.T("goal, %s", "目标，%s"), goal.ending())
	case goal.allDone():
		state += p.c.Say(lang.T(", all done: close it with %s finish", "，全部完成：用 %s finish 收尾"), p.tool())
	case len(p.goals) > 1 && goal == p.goals[focusOf(p.goals)]:
		state += p.c.Say(lang.T(", in focus", "，当前焦点"))
	}
	return newPiece(goal.ID, p.shown(goal.Objective)+p.bracketed(state))
}

func (p page) stepPiece(goal *Item, at int) Piece {
	step := &goal.Steps[at]
	return newPiece(fmt.Sprintf("%s/%d", goal.ID, step.ID), strings.TrimSpace(p.stepLine(step, lang.Text{})))
}

func (p page) timerPiece(timer *Item) Piece {
	state := lang.T("timer", "定时器")
	switch {
	case timer.inert():
		state = lang.T("timer that will not fire", "不会触发的定时器")
	case timer.Status == Cancelled:
		state = lang.T("timer, cancelled", "定时器，已取消")
	case !timer.Armed():
		state = lang.T("timer, over", "定时器，已结束")
	}
	return newPiece(timer.ID, render.Join("", timerText(p.c, timer, p.clip), p.bracketed(p.c.Say(state))))
}
