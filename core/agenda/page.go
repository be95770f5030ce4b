package agenda

import (
	"cmp"
	"fmt"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
)

const (
	// A goal with more steps shows only the current one and its neighbours.
	stepsShownWhole = 6
	windowSteps     = 3
	missingShown    = 6
)

var (
	heading  = lang.T("## Goals and plans", "## 目标与计划")
	legend   = lang.T("Key: [ ] to do  [>] in progress  [x] done  [!] blocked", "符号：[ ] 待办　[>] 进行中　[x] 完成　[!] 卡住")
	aside    = lang.T(" (%s)", "（%s）")
	comma    = lang.T(", ", "、")
	marks    = map[StepStatus]string{Doing: "[>]", StepDone: "[x]", Blocked: "[!]"}
	current  = lang.T(" (current)", "（当前）")
	setAside = lang.T(" (later)", "（先放着）")
)

// page words one project's agenda.
type page struct {
	c            *call.Context
	goals        []*Item
	armed, inert []*Item
	// invites asks for a new goal when there is none.
	invites bool
	// ages adds how long ago each goal was made.
	ages                      bool
	clip, maxGoals, maxTimers int
}

func (p page) String() string {
	if !p.invites && len(p.goals)+len(p.armed)+len(p.inert) == 0 {
		return ""
	}
	lines := []string{p.c.Say(heading)}
	if len(p.goals) > 0 {
		lines = append(lines, p.goalLines()...)
	} else if p.invites {
		lines = append(lines, p.c.Say(lang.T("There is no goal now: look for a new one.", "当前没有目标，需要寻找新的目标。")))
	}
	return render.Join("\n", append(lines,
		p.timerLine(lang.T("Timers: ", "定时器："), p.armed),
		p.timerLine(lang.T("Timers that will not fire (overdue or unclear): ", "不会触发的定时器（已过期或时间不明）："), p.inert))...)
}

func (p page) tool() string { return p.c.Settings.ToolPrefix + "plan" }

func (p page) goalLines() []string {
	focus, lines := focusOf(p.goals), []string{p.c.Say(legend)}
	if p.maxGoals > 1 {
		lines = append(lines, p.c.Say(lang.T(
			"Focus: #%d (of %d plans). Advance one plan at a time; a stuck one may be closed.",
			"当前焦点：#%d（共 %d 个 plan）。一次只推进一个；卡住的可以关掉。"), focus+1, len(p.goals)))
	}
	for _, i := range p.shownGoals() {
		lines = append(lines, fmt.Sprintf("### %d. %s", i+1, p.goalHeading(p.goals[i])))
		lines = append(lines, p.stepLines(p.goals[i], i == focus)...)
	}
	if hidden := len(p.goals) - p.maxGoals; hidden > 0 {
		lines = append(lines, p.c.Say(lang.T("Goals not shown: %d. See %s list.", "另有 %d 个目标未显示：用 %s list 查看。"), hidden, p.tool()))
	}
	return lines
}

// shownGoals gives their indexes. The focus is always shown, if need be in place of the last goal.
func (p page) shownGoals() (shown []int) {
	for i := range p.maxGoals {
		if i == p.maxGoals-1 {
			i = max(i, focusOf(p.goals))
		}
		shown = append(shown, i)
	}
	return shown
}

// shownSteps gives the indexes of the steps around the current one or, with none, of those that are blocked.
func (p page) shownSteps(goal *Item) (shown []int) {
	at := goal.current()
	for i, step := range goal.Steps {
		near := len(goal.Steps) <= stepsShownWhole || max(i-at, at-i) <= windowSteps/2
		// At the tightest fit the heading's count stands for the rest.
		blocked := step.Status == Blocked && (p.clip > lastClip || len(shown) < windowSteps)
		if at >= 0 && near || at < 0 && blocked {
			shown = append(shown, i)
		}
	}
	return shown
}

func (p page) goalHeading(goal *Item) string {
	done, blocked := goal.countSteps(StepDone), goal.countSteps(Blocked)
	counts := p.c.Say(lang.T("%d done · %d open", "完成 %d · 可推进 %d"), done, len(goal.Steps)-done-blocked)
	if blocked > 0 {
		counts += p.c.Say(lang.T(" · %d blocked", " · 卡住 %d"), blocked)
	}
	steps := lang.T("%d steps", "共 %d 步")
	if len(goal.Steps) == 1 {
		steps.English = "%d step"
	}
	line := p.named(goal) + p.c.Say(steps, len(goal.Steps)) + p.c.Say(aside, counts)
	if goal.CreatedAt == 0 {
		return line
	}
	line += p.c.Say(lang.T(" · created %s", " · 建于 %s"), goal.CreatedAt.In(p.c.Zone).Format("01-02 15:04"))
	if p.ages {
		line += p.c.Say(aside, age(p.c.Now-goal.CreatedAt))
	}
	return line
}

func (p page) named(goal *Item) string {
	return p.c.Say(lang.T("%s (%s) · ", "%s（%s）· "), p.shown(goal.Objective), goal.ID)
}

func age(elapsed codec.Time) lang.Text {
	switch {
	case elapsed < codec.Hour:
		return lang.T("%d min ago", "%d 分钟前").With(max(0, elapsed/codec.Minute))
	case elapsed < codec.Day:
		return lang.T("%d h ago", "%d 小时前").With(elapsed / codec.Hour)
	}
	return lang.T("%d d ago", "%d 天前").With(elapsed / codec.Day)
}

func (it *Item) closedAt() codec.Time { return cmp.Or(it.FinishedAt, it.UpdatedAt) }

// ending says why a goal is not active.
func (it *Item) ending() lang.Text {
	switch {
	case it.ConflictOf != "":
		return lang.T("an edit of %s that lost to another computer's", "%s 的一次修改，已被另一台电脑的修改取代").With(quoted(it.ConflictOf))
	case it.Status == Done:
		return lang.T("done", "已完成")
	case it.Status == Abandoned:
		return lang.T("abandoned", "已放弃")
	}
	return lang.T("%s", "%s").With(quoted(string(it.Status)))
}

func (p page) closedGoal(goal *Item) string {
	line := p.named(goal) + p.c.Say(goal.ending())
	if goal.FinishedAt != 0 {
		line += " " + render.Day(p.c, goal.FinishedAt)
	}
	return line + p.bracketed(p.shown(goal.Note))
}

func (p page) stepLines(goal *Item, inFocus bool) (lines []string) {
	at, total := goal.current(), len(goal.Steps)
	if at < 0 {
		return p.standstill(goal)
	}
	shown := p.shownSteps(goal)
	if from, to := shown[0], shown[0]+len(shown); total > stepsShownWhole {
		lines = append(lines, p.c.Say(lang.T("  Showing steps %d–%d (of %d)", "  显示第 %d–%d 步（共 %d 步）"), from+1, to, total))
	}
	for _, i := range shown {
		var tag lang.Text
		if i == at && inFocus {
			tag = current
		} else if i == at {
			tag = setAside
		}
		lines = append(lines, p.stepLine(&goal.Steps[i], tag))
	}
	return lines
}

// standstill says what to do about a goal that has no current step.
func (p page) standstill(goal *Item) []string {
	if len(goal.Steps) == 0 {
		return []string{p.c.Say(lang.T(
			"  No steps yet: add some with %s add (plan_id=%s).",
			"  还没有步骤：用 %s add 补步骤（plan_id=%s）。"), p.tool(), goal.ID)}
	}
	if goal.allDone() {
		return []string{p.c.Say(lang.T(
			"  All steps are done: close it with %s finish (plan_id=%s).",
			"  步骤全部完成：用 %s finish 收尾（plan_id=%s）。"), p.tool(), goal.ID)}
	}
	lines := []string{p.c.Say(lang.T("  No step can advance. Blocked:", "  没有能推进的步骤，卡住的是："))}
	for _, i := range p.shownSteps(goal) {
		lines = append(lines, p.stepLine(&goal.Steps[i], lang.Text{}))
	}
	return append(lines, p.c.Say(lang.T(
		"  Wait, then %[1]s unblock; or close it with %[1]s abandon (plan_id=%[2]s).",
		"  等条件具备后用 %[1]s unblock 继续，或用 %[1]s abandon 关掉（plan_id=%[2]s）。"), p.tool(), goal.ID))
}

func (p page) stepLine(step *Step, tag lang.Text) string {
	line := fmt.Sprintf("  %s %d. %s%s", cmp.Or(marks[step.Status], "[ ]"), step.ID, p.shown(step.Title), p.c.Say(tag))
	var outcome string
	if step.Status == StepDone {
		outcome = p.labelled(lang.T("evidence: ", "证据："), step.Evidence)
	}
	if step.Status == Blocked {
		missing := strings.Join(step.Missing[:min(len(step.Missing), missingShown)], p.c.Say(comma))
		outcome = render.Join(p.c.Say(lang.T("; ", "；")),
			p.labelled(lang.T("missing: ", "缺："), missing), p.labelled(lang.T("reason: ", "原因："), step.Note))
	}
	return line + p.bracketed(outcome) + p.bracketed(p.labelled(lang.T("due ", "截止 "), step.DueAt))
}

func (p page) bracketed(extra string) string {
	if extra == "" {
		return ""
	}
	return p.c.Say(aside, extra)
}

func (p page) labelled(label lang.Text, words string) string {
	if words == "" {
		return ""
	}
	return p.c.Say(label) + p.shown(words)
}

func (p page) timerLine(label lang.Text, timers []*Item) string {
	if len(timers) == 0 {
		return ""
	}
	parts := make([]string, min(len(timers), p.maxTimers))
	for i := range parts {
		parts[i] = timerText(p.c, timers[i], p.clip)
	}
	line := p.c.Say(label) + strings.Join(parts, p.c.Say(lang.T("; ", "、")))
	if rest := len(timers) - len(parts); rest > 0 {
		line += p.c.Say(lang.T(" (and %d more)", "（另有 %d 个）"), rest)
	}
	return line
}

func timerText(c *call.Context, timer *Item, clip int) string {
	at := shown(c, timer.When, clip)
	if timer.At != 0 {
		at = timer.At.In(c.Zone).Format("2006-01-02 15:04:05")
	}
	return render.Join(" ", at, shown(c, timer.Reason, clip))
}

func (p page) shown(words string) string { return shown(p.c, words, p.clip) }

// shown keeps stored words on their line, and holds back a secret, which only an edit of the file can put in.
func shown(c *call.Context, words string, clip int) string {
	if kind, found := secret.Find(words); found {
		return c.Say(lang.T("‹not shown: it seems to hold %s›", "‹不予显示：似乎含有%s›"), kind)
	}
	if opening := text.Clip(words, clip); opening != words {
		words = opening + "…"
	}
	return render.Inline(words)
}
