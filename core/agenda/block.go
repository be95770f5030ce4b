package agenda

import (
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
	case it.KnownKind() == Timer:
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
