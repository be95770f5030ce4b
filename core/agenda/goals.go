package agenda

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

const quotedChars = 64

// edit changes a copy of a goal, and says what it did.
type edit func(c *call.Context, goal *Item, in Input) (lang.Text, error)

var edits = map[Action]edit{
	Complete: completeStep, Block: blockStep, Unblock: unblockStep, Add: addStep, Finish: finishGoal, Abandon: abandonGoal,
}

func (k Calendar) create(c *call.Context, in Input) (Outcome, error) {
	goal := &Item{Kind: Goal, Objective: strings.TrimSpace(in.Objective)}
	if goal.Objective == "" {
		return Outcome{}, blank("objective")
	}
	if active := len(k.Book.activeGoals(c.Project)); active >= c.Settings.MaxActive {
		return Outcome{}, fault.New(fault.Refused, lang.T(
			"%d goals are active, and the limit (maxActive) is %d. Finish or abandon one first.",
			"已有 %d 个进行中的目标，上限（maxActive）是 %d。请先 finish 或 abandon 一个。"), active, c.Settings.MaxActive)
	}
	for i, title := range withoutBlanks(in.Steps) {
		goal.Steps = append(goal.Steps, Step{ID: i + 1, Title: title, Status: Pending})
	}
	goal.startCurrent()
	if err := k.tie(c, goal, in.Promise); err != nil {
		return Outcome{}, err
	}
	err := k.Book.add(c, goal, change(c, in.Action))
	return Outcome{goal, lang.T("Created %s.", "已创建 %s。").With(goal.ID)}, err
}

func (k Calendar) editGoal(c *call.Context, in Input) (Outcome, error) {
	before, err := k.Book.target(c, in)
	if err != nil {
		return Outcome{}, err
	}
	if !before.isActiveGoal() {
		return Outcome{}, fault.New(fault.Refused, lang.T(
			"%s is closed (%s) and cannot be changed. Create a new goal to go on with it.",
			"%s 已关闭（%s），不能再改。要继续，请新建一个目标。"), before.ID, before.ending())
	}
	goal := *before
	goal.Steps = slices.Clone(before.Steps)
	said, err := edits[in.Action](c, &goal, in)
	if err := cmp.Or(err, k.tie(c, &goal, in.Promise)); err != nil {
		return Outcome{}, err
	}
	made := change(c, in.Action)
	if promise := k.promiseOf(&goal); promise != nil && goal.Status == Done {
		// One write, so that undoing either undoes both.
		made.Write, said = k.Bank.WriteID(c), lang.T("%s. Its promise %s is closed too.", "%s。关联的约定 %s 也已结案。").With(said, promise.ID)
		if _, _, err := k.Bank.Change(c, promise, "resolve", func(e *entry.Entry) { e.Resolve(c.Now, goal.Note) }); err != nil {
			return Outcome{}, err
		}
	}
	return Outcome{&goal, said}, k.Book.edit(c, before, &goal, made)
}

// target gives the goal named, or else the one in focus.
func (b *Book) target(c *call.Context, in Input) (*Item, error) {
	if strings.TrimSpace(in.PlanID) != "" {
		return b.goalByID(c, in.PlanID)
	}
	goals := b.activeGoals(c.Project)
	if len(goals) == 0 {
		return nil, fault.New(fault.NotFound, lang.T("There is no active goal. Create one first.", "当前没有进行中的目标，请先 create。"))
	}
	focus := goals[focusOf(goals)]
	// Blocking or completing a goal's last step moves the focus on, so the next call may well mean that goal.
	stuck := slices.IndexFunc(goals, func(g *Item) bool { return g.firstStep(Blocked) >= 0 })
	if in.Action == Unblock && stuck >= 0 && focus.firstStep(Blocked) < 0 {
		return goals[stuck], nil
	}
	if ready := slices.IndexFunc(goals, (*Item).allDone); in.Action == Finish && ready >= 0 && !focus.allDone() {
		return nil, fault.New(fault.Ambiguous, lang.T(
			"Give plan_id: %s is in focus, but it is %s whose steps are all done.",
			"请给出 plan_id：当前焦点是 %s，而步骤全部完成的是 %s。"), focus.ID, goals[ready].ID)
	}
	return focus, nil
}

func (b *Book) goalByID(c *call.Context, id string) (*Item, error) {
	if goal := b.Get(strings.TrimSpace(id)); goal != nil && goal.KnownKind() == Goal && goal.VisibleTo(c) {
		return goal, nil
	}
	return nil, fault.New(fault.NotFound, lang.T(
		"There is no goal %s here. The action list shows the ids.", "这里没有目标 %s。用 list 可以查看 id。"), quoted(id))
}

// step gives the step with an id, or else the current one.
func (it *Item) step(id int) (*Step, error) {
	if id == 0 && it.canAdvance() {
		return &it.Steps[it.current()], nil
	}
	if id == 0 {
		return nil, fault.New(fault.NotFound, lang.T(
			"%s has no step that can advance. Give step_id, or add a step.", "%s 没有能推进的步骤。请给出 step_id，或先 add 一步。"), it.ID)
	}
	if at := slices.IndexFunc(it.Steps, func(s Step) bool { return s.ID == id }); at >= 0 {
		return &it.Steps[at], nil
	}
	return nil, fault.New(fault.NotFound, lang.T("%s has no step %d (steps: %d).", "%s 没有第 %d 步（共 %d 步）。"), it.ID, id, len(it.Steps))
}

func completeStep(c *call.Context, goal *Item, in Input) (lang.Text, error) {
	step, err := goal.step(in.StepID)
	if err != nil {
		return lang.Text{}, err
	}
	if step.Status != StepDone {
		step.become(StepDone)
		step.DoneAt = c.Now
	}
	step.Evidence = cmp.Or(in.Evidence, step.Evidence)
	goal.startCurrent()
	return lang.T("%s: step %d is done.", "%s：第 %d 步已完成。").With(goal.ID, step.ID), nil
}

func blockStep(c *call.Context, goal *Item, in Input) (lang.Text, error) {
	step, err := goal.step(in.StepID)
	if err != nil {
		return lang.Text{}, err
	}
	if step.Status != Blocked {
		step.become(Blocked)
		step.BlockedAt = c.Now
	}
	if missing := withoutBlanks(in.Missing); len(missing) > maxMissing {
		return lang.Text{}, tooMany("missing", len(missing), maxMissing)
	} else if len(missing) > 0 {
		step.Missing = missing
	}
	step.Note = cmp.Or(in.Reason, step.Note)
	return lang.T("%s: step %d is blocked.", "%s：第 %d 步已标为卡住。").With(goal.ID, step.ID), nil
}

func unblockStep(_ *call.Context, goal *Item, in Input) (lang.Text, error) {
	first := goal.firstStep(Blocked)
	if first < 0 {
		return lang.Text{}, fault.New(fault.NotFound, lang.T("%s has no blocked step.", "%s 没有卡住的步骤。"), goal.ID)
	}
	step, err := goal.step(cmp.Or(in.StepID, goal.Steps[first].ID))
	if err != nil {
		return lang.Text{}, err
	}
	if step.Status != Blocked {
		return lang.Text{}, fault.New(fault.InvalidInput, lang.T("%s: step %d is not blocked.", "%s：第 %d 步没有卡住。"), goal.ID, step.ID)
	}
	step.become(Pending)
	goal.startCurrent()
	return lang.T("%s: step %d can advance again.", "%s：第 %d 步可以继续了。").With(goal.ID, step.ID), nil
}

func addStep(c *call.Context, goal *Item, in Input) (lang.Text, error) {
	step := Step{ID: lastStepID(goal.Steps) + 1, Title: strings.TrimSpace(in.Title), Status: Pending, DueAt: deadline(c, in.DueAt)}
	if step.Title == "" && in.Promise != "" {
		return lang.T("%s is tied to the promise.", "%s 已关联该约定。").With(goal.ID), nil
	}
	if step.Title == "" {
		return lang.Text{}, blank("title")
	}
	if len(goal.Steps) == 0 {
		step.Status = Doing
	}
	goal.Steps = append(goal.Steps, step)
	said := lang.T("%s: added step %d.", "%s：已添加第 %d 步。").With(goal.ID, step.ID)
	if step.DueAt != "" {
		said = lang.T("%s It is due %s; for a reminder, set a timer.", "%s截止 %s；需要提醒请另设 timer。").With(said, render.Inline(step.DueAt))
	}
	return said, nil
}

// deadline writes out a time that can be read, as "tomorrow" would be wrong the next day. Other words are kept.
func deadline(c *call.Context, words string) string {
	moment, err := when.Due(words, c.LocalNow())
	switch {
	case err != nil || moment.Rule != nil:
		return strings.TrimSpace(words)
	case moment.HasClock:
		return render.Minute(c, codec.TimeOf(moment.At))
	}
	return render.Day(c, codec.TimeOf(moment.At))
}

func finishGoal(c *call.Context, goal *Item, in Input) (lang.Text, error) {
	goal.Status, goal.Note, goal.FinishedAt = Done, in.Note, c.Now
	return lang.T("Finished %s: %s", "已完成 %s：%s").With(goal.ID, shown(c, goal.Objective, roomyClip)), nil
}

func abandonGoal(c *call.Context, goal *Item, in Input) (lang.Text, error) {
	goal.Status, goal.Note, goal.FinishedAt = Abandoned, in.Reason, c.Now
	return lang.T("Abandoned %s: %s", "已放弃 %s：%s").With(goal.ID, shown(c, goal.Objective, roomyClip)), nil
}

func withoutBlanks(texts []string) (kept []string) {
	for _, words := range texts {
		if words = strings.TrimSpace(words); words != "" {
			kept = append(kept, words)
		}
	}
	return kept
}

// quoted repeats a caller's word in an error.
func quoted(word string) string { return render.Inline(text.Clip(word, quotedChars)) }
