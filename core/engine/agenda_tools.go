package engine

import "dsh-mindkeep/core/lang"

var planTool = toolWording{
	operation: "plan",
	description: lang.T(
		"Goals that outlive this conversation, and reminders. create(objective, steps), add(title, dueAt), done(evidence), "+
			"block(missing, reason), unblock, finish(note), abandon(reason), list. timer(at, reason) reminds, and can repeat: "+
			"set just one, not also dueAt or schedule_create. cancel, skip, snooze(timer_id, at). upcoming(at) lists a period.",
		"跨对话保留的目标和提醒。create(objective, steps)、add(title, dueAt)、done(evidence)、block(missing, reason)、unblock、"+
			"finish(note)、abandon(reason)、list。timer(at, reason) 到点提醒，可重复：一件事只定一个，别再用 dueAt 或 schedule_create。"+
			"cancel、skip、snooze(timer_id, at)。upcoming(at) 列出某段时间的安排。"),
	parameters: []parameter{
		{name: "action"},
		{"plan_id", lang.T("Default: the focus", "默认是焦点目标")},
		{"step_id", lang.T("Default: the current", "默认是当前步骤")},
		{name: "objective"},
		{name: "steps"},
		{name: "title"},
		{name: "dueAt"},
		{name: "evidence"},
		{name: "missing"},
		{name: "reason"},
		{name: "note"},
		{"at", lang.T("tomorrow 9am, every Friday 5pm", "明天上午9点、20分钟后、每周五17点、农历八月初三提前3天、下个月")},
		{name: "timer_id"},
		{name: "scope"},
		{"promise", lang.T("Id of a memory it keeps", "目标所履行约定的记忆 id")},
		{"all", lang.T("Closed goals too", "含已关闭的目标")},
	},
}

var heartbeatTool = toolWording{
	operation: "heartbeat",
	description: lang.T(
		"Be woken once after this much silence. For a clock time, set a timer.",
		"安静这么久之后唤醒你一次。要按钟点，请用定时器。"),
	parameters: []parameter{
		{"idleMinutes", lang.T("0-1440; 0 resets", "0-1440；0 恢复默认")},
		{name: "reason"},
	},
}
