package agenda

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

const closedInList = 50

// listing shows every active goal and timer: of the caller's project or, for the owner, of each project.
func (b *Book) listing(c *call.Context, withClosed bool) string {
	if !c.AllScopes {
		return b.listProject(c, c.Project, withClosed)
	}
	var keys, parts []string
	for _, it := range b.All() {
		if it.isActiveGoal() || it.Next(c) != 0 || it.inert() || withClosed && it.KnownKind() == Goal {
			keys = append(keys, it.Project)
		}
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		part := b.listProject(c, call.Project{Key: key}, withClosed)
		if key != "" {
			part = c.Say(lang.T("# Project %s\n", "# 项目 %s\n"), render.Inline(key)) + part
		}
		parts = append(parts, part)
	}
	return cmp.Or(strings.Join(parts, "\n\n"), b.listProject(c, c.Project, false))
}

func (b *Book) listProject(c *call.Context, project call.Project, withClosed bool) string {
	p := b.view(c, project)
	p.maxGoals, p.maxTimers = len(p.goals), 2*MaxTimers
	if !c.AllScopes {
		p.armed = b.waiting(c, func(timer *Item) bool { return project.Is(timer.Project) || timer.Project == "" })
	}
	closed := b.of(project, func(it *Item) bool { return withClosed && it.KnownKind() == Goal && !it.isActiveGoal() })
	if len(closed) == 0 {
		return p.String()
	}
	slices.SortStableFunc(closed, func(x, y *Item) int { return cmp.Compare(y.closedAt(), x.closedAt()) })
	lines := []string{p.String(), c.Say(lang.T("### Closed goals", "### 已关闭的目标"))}
	for _, goal := range closed[:min(len(closed), closedInList)] {
		lines = append(lines, p.closedGoal(goal))
	}
	if rest := len(closed) - closedInList; rest > 0 {
		lines = append(lines, c.Say(lang.T("Earlier ones not shown: %d.", "更早的 %d 个未显示。"), rest))
	}
	return strings.Join(lines, "\n")
}

// wholeGoal shows one goal, open or closed, with every step and every word.
func wholeGoal(c *call.Context, goal *Item) string {
	p := view{c: c, clip: math.MaxInt32}
	lines := []string{p.goalLine(goal)}
	for i := range goal.Steps {
		lines = append(lines, "  "+p.stepLine(goal, &goal.Steps[i]))
	}
	return strings.Join(lines, "\n")
}
