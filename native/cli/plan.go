package cli

import (
	"github.com/spf13/cobra"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/native/bridge"
)

// planAction is a command for one action of the plan tool. Its arguments, if any, fill one field.
type planAction struct {
	action              agenda.Action
	usage, field        string
	args                cobra.PositionalArgs
	short, example      string
	flags               func(f *fields)
	onGoal, onGoalsStep bool
}

var listGoals = planAction{
	action: agenda.List, usage: "[GOAL_ID]", field: "plan_id", args: takes(0, 1),
	short: tr("Show the goals and timers, or one goal whole", "显示目标和定时器，或某个目标的全部内容"), example: `list --all`,
	flags: func(f *fields) { f.toggle("all", "all", tr("closed goals too", "包括已关闭的目标")) },
}

var planActions = []planAction{
	listGoals,
	{
		action: agenda.Create, usage: "OBJECTIVE", field: "objective", args: takes(1, many),
		short: tr("Start a goal", "新建目标"), example: `create "Move house" --step "Find a flat" --step "Book a van"`,
		flags: func(f *fields) {
			f.repeated("step", "steps", tr("the `title` of a step; may be repeated", "步骤的`标题`，可以重复给出"))
			f.text("promise", "promise", tr("the `id` of a memory: finishing one closes the other", "关联记忆的 `id`：完成其中一个，另一个也随之结束"))
		},
	},
	{
		action: agenda.Add, usage: "TITLE", field: "title", args: takes(1, many), onGoal: true,
		short: tr("Add a step to a goal", "给目标加一步"), example: `add "Pack the books" --due "next Friday"`,
		flags: func(f *fields) { f.text("due", "dueAt", tr("the `time` by which it should be done", "截止`时间`")) },
	},
	{
		action: agenda.Complete, usage: "EVIDENCE", field: "evidence", args: takes(0, many), onGoal: true, onGoalsStep: true,
		short: tr("Mark a step as done", "把步骤标为完成"), example: `done "Signed the lease"`,
	},
	{
		action: agenda.Block, usage: "REASON", field: "reason", args: takes(0, many), onGoal: true, onGoalsStep: true,
		short: tr("Mark a step as blocked", "把步骤标为卡住"), example: `block "No van is free" --missing "a date"`,
		flags: func(f *fields) {
			f.repeated("missing", "missing", tr("`something` that the step waits for; may be repeated", "这一步在等的`事物`，可以重复给出"))
		},
	},
	{
		action: agenda.Unblock, args: takes(0, 0), onGoal: true, onGoalsStep: true,
		short: tr("Let a blocked step go on", "让卡住的步骤继续"), example: `unblock --step 2`,
	},
	{
		action: agenda.Finish, usage: "[NOTE]", field: "note", args: takes(0, many), onGoal: true,
		short: tr("Close a goal that was reached", "结束已达成的目标"), example: `finish "Moved in"`,
	},
	{
		action: agenda.Abandon, usage: "REASON", field: "reason", args: takes(0, many), onGoal: true,
		short: tr("Give a goal up", "放弃目标"), example: `abandon "Staying after all"`,
	},
	{
		action: agenda.SetTimer, usage: "REASON --at TIME", field: "reason", args: takes(1, many),
		short: tr("Set a reminder, once or repeating", "设一个提醒，可以重复"), example: `timer "Call the landlord" --at "every Friday 5pm"`,
		flags: func(f *fields) {
			f.text("at", "at", tr("the `time`, or how it repeats", "`时间`或重复规则"))
			f.text("scope", "scope", tr("the `scope`: personal or project", "`范围`：personal 或 project"))
		},
	},
	{
		action: agenda.Skip, usage: "ID", field: "timer_id", args: takes(1, 1),
		short: tr("Leave out one repeat of a reminder", "跳过重复提醒的某一次"), example: `skip ID --at "next Friday"`,
		flags: func(f *fields) {
			f.text("at", "at", tr("the `day` (default: the next repeat)", "哪一`天`（默认是下一次）"))
		},
	},
	{
		action: agenda.Snooze, usage: "ID --at TIME", field: "timer_id", args: takes(1, 1),
		short: tr("Put a reminder off", "推迟提醒"), example: `snooze ID --at "in 1 hour"`,
		flags: func(f *fields) { f.text("at", "at", tr("the new `time`", "新的`时间`")) },
	},
	{
		action: agenda.Undo, usage: "[ID]", field: "plan_id", args: takes(0, 1),
		short: tr("Take back the last change of a goal or timer", "撤销目标或定时器的上一次改动"), example: `undo`,
	},
	{
		action: agenda.Cancel, usage: "TIMER_ID", field: "timer_id", args: takes(0, 1),
		short: tr("Remove a timer", "取消定时器"), example: `cancel --at "tomorrow 9am"`,
		flags: func(f *fields) {
			f.text("at", "at", tr("the timer's `time`, in place of its id", "定时器的`时间`，可代替 id"))
		},
	},
}

func (a *app) plan() *cobra.Command {
	command := a.planCommand(listGoals)
	command.Use, command.Short, command.Args = "plan", tr("Show or change goals, steps and timers", "查看或修改目标、步骤和定时器"), takes(0, 0)
	command.Long = tr("Show or change goals, steps and timers. Each project has its own: choose one with --cwd.", "查看或修改目标、步骤和定时器。每个项目各有一份，用 --cwd 选择。")
	command.Example = examples("mindkeep plan", "mindkeep plan "+planActions[1].example)
	for _, action := range planActions {
		command.AddCommand(a.planCommand(action))
	}
	return command
}

func (a *app) planCommand(p planAction) *cobra.Command {
	command := &cobra.Command{Use: string(p.action) + " " + p.usage, Args: p.args, Short: p.short, Example: examples("mindkeep plan " + p.example)}
	f := &fields{command: command}
	if p.flags != nil {
		p.flags(f)
	}
	if p.onGoal {
		f.text("goal", "plan_id", tr("the goal's `id` (default: the goal in focus)", "目标的 `id`（默认是焦点目标）"))
	}
	if p.onGoalsStep {
		f.integer("step", "step_id", tr("the step's `number` (default: the current step)", "步骤的`序号`（默认是当前步骤）"))
	}
	command.RunE = a.opened(func(args []string) (err error) {
		input := f.into(bridge.Object{"action": p.action})
		if len(args) > 0 {
			if input[p.field], err = a.words(args); err != nil {
				return err
			}
		}
		return a.reply("plan", input, nil)
	})
	return command
}
