package agenda

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/core/text"
)

// MaxBlockChars is the most that the agenda takes in the standing block.
const MaxBlockChars = 2000

// How many characters of each stored text are shown.
const (
	roomyClip = 200
	tightClip = 60
	lastClip  = 20
)

const (
	timersInBlock  = 5
	timersInResult = 20
	closedInList   = 50
	// cachedBlocks bounds the cache, which holds a block for each project, language and zone in use.
	cachedBlocks = 64
)

// blockKey is all that the standing agenda depends on. The day only matters after a wrong clock.
type blockKey struct {
	revision int
	day      codec.Time
	project  string
	language lang.Language
	zone     string
	settings *settings.Settings
}

// fitted is the standing agenda, and the layout in which it fits.
type fitted struct {
	view view
	text string
}

// Standing gives the agenda's part of the standing block.
func (b *Book) Standing(c *call.Context) string {
	if !c.Settings.Agenda {
		return ""
	}
	return b.standing(c).text
}

func (b *Book) standingView(c *call.Context) view {
	p := b.standing(c).view
	p.c = c
	return p
}

func (b *Book) standing(c *call.Context) fitted {
	project := c.Project.Key + "\n" + strings.Join(c.Project.Aliases, "\n")
	key := blockKey{b.Revision(), c.Now / codec.Day, project, c.Language, c.Zone.String(), c.Settings}
	if _, cached := b.blocks[key]; !cached {
		if len(b.blocks) == cachedBlocks {
			clear(b.blocks)
		}
		p := b.fit(c)
		b.blocks[key] = fitted{p, text.Clip(p.String(), MaxBlockChars)}
	}
	return b.blocks[key]
}

// fit shortens texts, and then leaves out goals other than the focus, until the block is within its cap.
func (b *Book) fit(c *call.Context) view {
	p := b.view(c, c.Project)
	p.invites = c.Settings.Wake == settings.WakeAlways
	p.maxTimers = timersInBlock
	for {
		switch {
		case p.clip == lastClip || text.Len(p.String()) <= MaxBlockChars:
			return p
		case p.clip == roomyClip:
			p.clip = tightClip
		case p.maxGoals > 1:
			p.maxGoals--
		default:
			p.clip = lastClip
		}
	}
}

// view lays out a project's agenda as a tool's result shows it.
func (b *Book) view(c *call.Context, project call.Project) view {
	goals, armed := b.activeGoals(project), b.waiting(c, func(timer *Item) bool { return project.Is(timer.Project) })
	return view{
		c: c, goals: goals, armed: armed, inert: b.of(project, (*Item).inert), invites: true,
		clip: roomyClip, maxGoals: min(c.Settings.MaxGoalsShown, len(goals)), maxTimers: timersInResult,
	}
}

// listing shows every active goal and timer: of the caller's project or, for the owner, of each project.
func (b *Book) listing(c *call.Context, withClosed bool) string {
	if !c.AllScopes {
		return b.listProject(c, c.Project, withClosed)
	}
	var keys, parts []string
	for _, it := range b.All() {
		if it.isActiveGoal() || it.Next(c) != 0 || it.inert() || withClosed && it.Kind == Goal {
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
	closed := b.of(project, func(it *Item) bool { return withClosed && it.Kind == Goal && !it.isActiveGoal() })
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

// LineOf gives the line of a goal, step or timer as it stands, even one that is closed, gone or out of the block's view.
// A step of a closed goal has none, as the goal's says it all. Mine is false for a key that is not the agenda's.
func (b *Book) LineOf(c *call.Context, key string) (line string, mine bool) {
	it, number := b.Get(key), ""
	if dot := strings.LastIndexByte(key, '.'); it == nil && dot >= 0 {
		it, number = b.Get(key[:dot]), key[dot+1:]
	}
	switch visible := it != nil && c.Settings.Agenda && it.withinReach(c); {
	case it == nil && !strings.HasPrefix(key, "g_") && !strings.HasPrefix(key, "t_"):
		return "", false
	case number != "" && (!visible || !it.isActiveGoal()):
		return "", true
	case !visible:
		return render.Gone(c, key), true
	}
	p := b.standingView(c)
	switch step := slices.IndexFunc(it.Steps, func(s Step) bool { return strconv.Itoa(s.ID) == number }); {
	case it.Kind == Timer:
		return p.timerLine(it), true
	case number == "":
		return p.goalLine(it), true
	case step >= 0:
		return p.stepLine(it, &it.Steps[step]), true
	}
	return render.Gone(c, key), true
}

// WaitsIn gives the id of a step's goal, if the step's turn has not come.
func (b *Book) WaitsIn(key string) (goalID string, waits bool) {
	dot := strings.LastIndexByte(key, '.')
	goal := b.Get(key[:max(dot, 0)])
	if goal == nil {
		return "", false
	}
	at := slices.IndexFunc(goal.Steps, func(s Step) bool { return strconv.Itoa(s.ID) == key[dot+1:] })
	return goal.ID, at >= 0 && at != goal.current() && goal.Steps[at].Status == Pending
}

// Contents is an agenda as data.
type Contents struct {
	Goals  []*Item `json:"goals"`
	Timers []*Item `json:"timers"`
	// Focus lists the id of the goal in focus in each project that has one.
	Focus []string `json:"focus"`
}

// Contents gives every goal and timer that the caller can see, in any status, in file order.
func (b *Book) Contents(c *call.Context) (contents Contents) {
	projects := []call.Project{c.Project}
	for _, it := range b.Select(func(it *Item) bool { return it.VisibleTo(c) }) {
		if it.Kind == Timer {
			contents.Timers = append(contents.Timers, it)
			continue
		}
		contents.Goals = append(contents.Goals, it)
		if !slices.ContainsFunc(projects, func(p call.Project) bool { return p.Is(it.Project) }) {
			projects = append(projects, call.Project{Key: it.Project})
		}
	}
	for _, project := range projects {
		if goals := b.activeGoals(project); len(goals) > 0 {
			contents.Focus = append(contents.Focus, goals[focusOf(goals)].ID)
		}
	}
	return contents
}
