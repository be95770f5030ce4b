package agenda

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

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
	heading = lang.T("## Goals and plans", "## 目标与计划")
	legend  = lang.T("Key: [plan_id.step_id] [ ] to do  [>] in progress  [x] done  [!] blocked", "符号：[plan_id.step_id] [ ] 待办　[>] 进行中　[x] 完成　[!] 卡住")
	noGoal  = lang.T("There is no goal now: look for a new one.", "当前没有目标，需要寻找新的目标。")
	aside   = lang.T(" (%s)", "（%s）")
	comma   = lang.T(", ", "、")
	marks   = map[StepStatus]string{Doing: "[>]", StepDone: "[x]", Blocked: "[!]"}
)

// view words one project's agenda. Each goal, step and timer is one line that starts with its key and depends on
// neither the clock nor its place, so that a conversation can be sent only the lines that changed.
type view struct {
	c            *call.Context
	goals        []*Item
	armed, inert []*Item
	// invites asks for a new goal when there is none.
	invites                   bool
	clip, maxGoals, maxTimers int
}

func (p view) String() string {
	if !p.invites && len(p.goals)+len(p.armed)+len(p.inert) == 0 {
		return ""
	}
	lines := []string{p.c.Say(heading)}
	if len(p.goals) > 0 {
		lines = append(lines, p.goalLines()...)
	} else if p.invites {
		lines = append(lines, p.c.Say(noGoal))
	}
	return strings.Join(slices.Concat(lines, p.timerLines(p.armed), p.timerLines(p.inert)), "\n")
}

func keyed(key, words string) string { return fmt.Sprintf("- [%s] %s", key, words) }

func (p view) tool() string { return p.c.Settings.ToolPrefix + "plan" }

func (p view) goalLines() []string {
	lines := []string{p.c.Say(legend)}
	if len(p.goals) > 1 {
		lines = append(lines, p.c.Say(lang.T("Advance one goal at a time; a stuck one may be closed.", "一次只推进一个目标；卡住的可以关掉。")))
	}
	for _, i := range p.shownGoals() {
		lines = append(lines, p.goalWithSteps(p.goals[i])...)
	}
	if hidden := len(p.goals) - p.maxGoals; hidden > 0 {
		lines = append(lines, p.c.Say(lang.T("Goals not shown: %d. See %s list.", "另有 %d 个目标未显示：用 %s list 查看。"), hidden, p.tool()))
	}
	return lines
}

func (p view) inFocus(goal *Item) bool {
	return len(p.goals) == 0 || goal.ID == p.goals[focusOf(p.goals)].ID
}

// shownGoals gives their indexes. The focus is always shown, if need be in place of the last goal.
func (p view) shownGoals() (shown []int) {
	for i := range p.maxGoals {
		if i == p.maxGoals-1 {
			i = max(i, focusOf(p.goals))
		}
		shown = append(shown, i)
	}
	return shown
}

// shownSteps gives the indexes of the steps around the current one or, with none, of those that are blocked.
func (p view) shownSteps(goal *Item) (shown []int) {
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

func (p view) goalWithSteps(goal *Item) []string {
	lines := []string{p.goalLine(goal)}
	for _, i := range p.shownSteps(goal) {
		lines = append(lines, "  "+p.stepLine(goal, &goal.Steps[i]))
	}
	return lines
}

// goalLine has no count of the steps done, so that finishing one does not change it.
func (p view) goalLine(goal *Item) string {
	if !goal.isActiveGoal() {
		return p.closedGoal(goal)
	}
	labels := []string{p.c.Say(lang.T("goal", "目标"))}
	if len(p.goals) > 1 && p.inFocus(goal) {
		labels[0] = p.c.Say(lang.T("goal in focus", "焦点目标"))
	}
	labels = append(labels, p.c.Say(lang.T("steps: %d", "共 %d 步"), len(goal.Steps)))
	if blocked := goal.countSteps(Blocked); blocked > 0 {
		labels = append(labels, p.c.Say(lang.T("%d blocked", "卡住 %d"), blocked))
	}
	if goal.Promise != "" {
		labels = append(labels, p.c.Say(lang.T("keeps promise %s", "关联约定 %s"), quoted(goal.Promise)))
	}
	if goal.CreatedAt != 0 {
		labels = append(labels, p.c.Say(lang.T("created %s", "建于 %s"), goal.CreatedAt.In(p.c.Zone).Format("01-02 15:04")))
	}
	return keyed(goal.ID, p.shown(goal.Objective)+p.bracketed(strings.Join(labels, " · "))+p.slips(goal)+p.standstill(goal))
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
	return lang.Same(quoted(string(it.Status)))
}

func (p view) closedGoal(goal *Item) string {
	ending := p.c.Say(lang.T("goal · %s", "目标 · %s"), goal.ending())
	if goal.FinishedAt != 0 {
		ending += " " + render.Day(p.c, goal.FinishedAt)
	}
	return keyed(goal.ID, p.shown(goal.Objective)+p.bracketed(render.Join(" · ", ending, p.shown(goal.Note))))
}

// standstill says what to do about a goal that has no current step.
func (p view) standstill(goal *Item) string {
	switch {
	case goal.canAdvance():
		return ""
	case len(goal.Steps) == 0:
		return p.c.Say(lang.T(" No steps yet: add some with %s add.", "还没有步骤：用 %s add 补步骤。"), p.tool())
	case goal.allDone():
		return p.c.Say(lang.T(" All steps are done: close it with %s finish.", "步骤全部完成：用 %s finish 收尾。"), p.tool())
	}
	return p.c.Say(lang.T(
		" No step can advance. Wait, then %[1]s unblock; or close it with %[1]s abandon.",
		"没有能推进的步骤。等条件具备后用 %[1]s unblock 继续，或用 %[1]s abandon 关掉。"), p.tool())
}

func (p view) stepLine(goal *Item, step *Step) string {
	line := keyed(fmt.Sprintf("%s.%d", goal.ID, step.ID),
		cmp.Or(marks[step.Status], "[ ]")+" "+p.shown(step.Title))
	switch at := goal.current(); {
	case at < 0 || step != &goal.Steps[at] || !goal.isActiveGoal():
	case !p.inFocus(goal):
		line += p.c.Say(lang.T(" (later)", "（先放着）"))
	case step.Status != Doing:
		line += p.c.Say(lang.T(" (current)", "（当前）"))
	}
	var outcome string
	if step.Status == StepDone {
		outcome = p.labelled(lang.T("evidence: ", "证据："), step.Evidence)
	}
	if step.Status == Blocked {
		missing := strings.Join(step.Missing[:min(len(step.Missing), missingShown)], p.c.Say(comma))
		outcome = render.Join(p.c.Say(lang.T("; ", "；")),
			p.labelled(lang.T("missing: ", "缺："), missing), p.labelled(lang.T("reason: ", "原因："), step.Note))
	}
	return line + p.bracketed(outcome) + p.bracketed(p.labelled(lang.T("due ", "截止 "), step.DueAt)) + slip(p, "status", step.Status, StepStatuses, Pending)
}

func (p view) slips(it *Item) string {
	return slip(p, "kind", it.Kind, Kinds, it.KnownKind()) + slip(p, "status", it.Status, Statuses, Active)
}

// slip warns of a name that was typed into the file and is not known.
func slip[Name ~string](p view, field string, typed Name, known []Name, readAs Name) string {
	if slices.Contains(known, typed) {
		return ""
	}
	return p.bracketed(p.c.Say(lang.T(`unknown %s "%s" in agenda.json, read as %s`, "agenda.json 里的 %s“%s”无法识别，现按 %s 处理"),
		field, p.shown(string(typed)), string(readAs)))
}

func (p view) bracketed(extra string) string {
	if extra == "" {
		return ""
	}
	return p.c.Say(aside, extra)
}

func (p view) labelled(label lang.Text, words string) string {
	if words == "" {
		return ""
	}
	return p.c.Say(label) + p.shown(words)
}

func (p view) timerLines(timers []*Item) (lines []string) {
	for _, timer := range timers[:min(len(timers), p.maxTimers)] {
		lines = append(lines, p.timerLine(timer))
	}
	if rest := len(timers) - len(lines); rest > 0 {
		lines = append(lines, p.c.Say(lang.T("More timers: see %s upcoming.", "还有别的定时器：用 %s upcoming 查看。"), p.tool()))
	}
	return lines
}

func (p view) timerLine(timer *Item) string {
	state := lang.T("timer", "定时器")
	switch mistyped := timer.due().Mistyped(); {
	case mistyped != "" && timer.inForce(Timer):
		state = lang.T("timer that will not fire: correct %s in agenda.json", "不会触发的定时器：请改正 agenda.json 里的 %s").With(mistyped)
	case timer.inert():
		state = lang.T("timer that will not fire: overdue or unclear", "不会触发的定时器：已过期或时间不明")
	case timer.Status == Cancelled:
		state = lang.T("timer · cancelled", "定时器 · 已取消")
	case timer.Next(p.c) == 0:
		state = lang.T("timer · over", "定时器 · 已结束")
	}
	return keyed(timer.ID, timerText(p.c, timer, p.clip)+p.bracketed(p.c.Say(state))+p.slips(timer))
}

func timerText(c *call.Context, timer *Item, clip int) string {
	at := shown(c, timer.When, clip)
	if timer.At != 0 {
		at = cmp.Or(timer.Next(c), timer.At).In(c.Zone).Format(time.DateTime)
	}
	words := render.Join(" ", at, shown(c, timer.Reason, clip))
	if timer.Repeat != nil {
		words += c.Say(aside, timer.due().RuleWords(c))
	}
	return words
}

func (p view) shown(words string) string { return shown(p.c, words, p.clip) }

// shown keeps stored words on their line, and holds back a secret, which only an edit of the file can put in.
func shown(c *call.Context, words string, clip int) string {
	if kind, found := secret.Find(words); found {
		return c.Say(lang.T("‹not shown: it seems to hold %s›", "‹不予显示：似乎含有%s›"), kind)
	}
	return render.Inline(text.Abridge(words, clip))
}
