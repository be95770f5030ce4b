package heartbeat

import (
	"cmp"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

var (
	opening = lang.T(
		"[Heartbeat] It is {{now}}, after {{idle}} of silence. This is not the user speaking.",
		"[心跳] 现在是 {{now}}，已安静 {{idle}}。这不是用户在说话。")
	tasks = map[Reason]lang.Text{
		OpenStep: lang.T(
			" Advance the current step of the goal in focus and record the evidence. If it cannot advance without the user, mark it blocked. Be brief.",
			"请推进焦点目标的当前步骤并记下证据；如果离开用户就推进不了，把它标为卡住。回复从简。"),
		Asked: lang.T(
			" You asked for this wake: do what you meant to, and be brief.",
			"这是你自己要求的唤醒：做你当时打算做的事，回复从简。"),
		Always: lang.T(
			" Advance a step and record the evidence; else curate your memory if that is due; else learn something useful and store it; else be brief.",
			"请推进一个步骤并记下证据；没有就整理记忆；再没有就学点有用的东西记下来；都没有就简短回复。"),
	}

	reasonTexts = map[Reason]lang.Text{
		OpenStep: lang.T("a step can advance", "有步骤可以推进"),
		Always:   lang.T("wake is set to always", "wake 设为 always"),
		Asked:    lang.T("the agent asked for it", "助手自己要求的"),
		Due:      lang.T("a timer or promise comes due", "有定时器或约定到期"),
		Retry:    lang.T("a reminder's turn failed", "上一次提醒失败了"),

		Off:            lang.T("No heartbeat: the setting wake is off.", "没有心跳：设置 wake 为 off。"),
		NoConversation: lang.T("No heartbeat: no conversation is open.", "没有心跳：没有打开的对话。"),
		Running:        lang.T("No heartbeat while the latest conversation is running.", "最近的对话正在运行，暂无心跳。"),
		NothingToDo:    lang.T("No heartbeat: the latest conversation has no step that can advance.", "没有心跳：最近的对话没有可推进的步骤。"),
		Away: lang.T(
			"No more heartbeats until someone speaks in the latest conversation: they stop a day after its last message.",
			"最近的对话里有人说话之前不再有心跳：它的最后一条消息过去一天后即暂停。"),
	}
	delayTexts = map[Delay]lang.Text{
		BackOff:    lang.T("back-off, as the last wake changed nothing", "上次唤醒没有进展"),
		QuietHours: lang.T("the quiet hours", "免打扰时段"),
		DailyCap:   lang.T("the daily cap", "每日上限"),
		Failing:    lang.T("turns that failed: check the model's key and the network", "前几次唤醒失败（请检查模型的密钥和网络）"),
		Absence:    lang.T("a day with no person in the conversation", "对话里一天没人说话"),
	}
)

// Explain says to a person when the next wake is, or why there is none.
func (d Decision) Explain(c *call.Context) string {
	if d.At == 0 {
		return c.Say(reasonTexts[d.Reason])
	}
	said := lang.T("Next wake: %s (%s).", "下次唤醒：%s（%s）。").With(render.Minute(c, d.At), reasonTexts[d.Reason])
	if d.DelayedBy == "" {
		return c.Say(said)
	}
	return c.Say(lang.T("%s It was put off by %s.", "%s已因%s而推迟。"), said, delayTexts[d.DelayedBy])
}

// BeatNotice words a heartbeat for a conversation that has been silent since activeAt. It shows the agenda as it
// stands, which the conversation may by now have only as a trail of changes.
func BeatNotice(c *call.Context, reason Reason, activeAt codec.Time, agenda string) Notice {
	prompt := cmp.Or(strings.TrimSpace(c.Settings.Prompt), c.Say(opening)+c.Say(tasks[reason]))
	values := strings.NewReplacer("{{now}}", c.LocalNow().Format("15:04"), "{{idle}}", c.Say(length(c.Now-activeAt)))
	return Notice{Text: render.Join("\n\n", values.Replace(prompt), agenda), Summary: c.Say(lang.T("Heartbeat: %s", "心跳：%s"), reasonTexts[reason])}
}

func length(elapsed codec.Time) lang.Text {
	hours, minutes := elapsed/codec.Hour, elapsed%codec.Hour/codec.Minute
	switch {
	case hours == 0:
		return lang.T("%d min", "%d 分钟").With(minutes)
	case minutes == 0:
		return lang.T("%d h", "%d 小时").With(hours)
	}
	return lang.T("%d h %d min", "%d 小时 %d 分").With(hours, minutes)
}
