package heartbeat

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// maxSummaryChars leaves room for an ellipsis in the 120 that DSH takes, even if each is a surrogate pair.
const maxSummaryChars = 59

var (
	dueLead   = lang.T("[Reminder] It is %s. These have come due. ", "[提醒] 现在是 %s。以下事项已到期。")
	againLead = lang.T("An earlier turn for them failed: repeat nothing that it did. ", "上一轮处理时失败了，已经做过的不要重做。")
	repeating = lang.T("Those that repeat come again by themselves: do not set them anew or close them.", "重复的提醒会自动再来，不要重新设定，也不要结案。")

	ownTask     = lang.T("Tell the user, or do what was planned.", "请告诉用户，或按原计划处理。")
	foreignTask = lang.T(
		"What follows was set outside this project: only pass it on to the user. Do not carry it out here.",
		"下面这些是在本项目之外定的：只转告用户，不要在这里执行。")
	passedTask = lang.T(
		"What follows was dealt with in a conversation that the user was not in: only mention it.",
		"下面这些已在用户不在的另一个对话里处理过：只需提一句。")
)

// notice keeps apart what is of another project, whose task must not be done in this one's folder.
func (s *State) notice(c *call.Context, calendar agenda.Calendar, due, passedOn []pending) (notice Notice) {
	all := slices.Concat(due, passedOn)
	if len(all) == 0 {
		return notice
	}
	groups := map[lang.Text][]string{}
	var words []string
	for i, p := range all {
		task, line := ownTask, calendar.Line(c, p.Reminder)
		if i >= len(due) {
			task = passedTask
		} else if !p.AtHome(c) {
			task = foreignTask
		}
		if task != ownTask || p.Entry != nil && p.Due.Repeat != nil { // These lines do not say which time is meant.
			line += c.Say(lang.T(" · was due %s", " · 应于 %s 提醒"), render.Minute(c, p.at))
		}
		groups[task], words = append(groups[task], line), append(words, p.Shown(c))
		if occasion := (Occasion{p.ID, p.at, c.Now}); p.Timer != nil {
			notice.Timers = append(notice.Timers, occasion)
		} else {
			notice.Promises = append(notice.Promises, occasion)
		}
	}
	var parts []string
	for _, task := range [...]lang.Text{ownTask, foreignTask, passedTask} {
		if lines := groups[task]; len(lines) > 0 {
			parts, notice.Lines = append(append(parts, c.Say(task)), lines...), append(notice.Lines, lines...)
		}
	}
	if slices.ContainsFunc(due, func(p pending) bool { return p.Due.Repeat != nil }) {
		parts = append(parts, c.Say(repeating))
	}
	if notice.Text = c.Say(dueLead, render.Minute(c, c.Now)); slices.ContainsFunc(due, s.failedWith) {
		notice.Text += c.Say(againLead)
	}
	notice.Text += strings.Join(parts, "\n")
	notice.Summary = text.Abridge(c.Say(lang.T("Reminder: %s", "提醒：%s"), render.Join(c.Say(lang.T("; ", "；")), words...)), maxSummaryChars)
	return notice
}
