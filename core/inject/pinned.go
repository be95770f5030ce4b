package inject

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/render"
)

// Pins is the part of the standing block that has the pinned and resident entries.
// Its text changes only when they do.
type Pins struct {
	Text string
	// Dropped lists the entries that belong in it and do not fit.
	Dropped []string
}

// Pinned gives the pinned layer.
func (in *Injector) Pinned(c *call.Context) Pins {
	if !injects(c) {
		return Pins{}
	}
	p := in.poolFor(c)
	return Pins{Text: p.pinned.String(), Dropped: p.dropped}
}

// LeftOut gives the pinned and resident entries that some conversation has no room for. The owner sees every
// project's pins at once, but no conversation does, so for the owner each project is tried by itself.
func (in *Injector) LeftOut(c *call.Context) []string {
	if !injects(c) || !c.AllScopes {
		return in.Pinned(c).Dropped
	}
	byProject, placeInFile := map[string][]int{}, map[int]int{}
	for slot, e := range in.bank.All() {
		if e.Standing(c.Now) {
			byProject[e.Project] = append(byProject[e.Project], slot)
			placeInFile[slot] = len(placeInFile)
		}
	}
	leftOut := map[string]bool{}
	try := func(c *call.Context, slots []int) map[int]bool {
		// Of equal pins, the first in the file is shown.
		slices.SortFunc(slots, func(a, b int) int { return placeInFile[a] - placeInFile[b] })
		trial := pool{bank: in.bank, inPinned: map[int]bool{}}
		trial.fillPinned(c, slots)
		for _, id := range trial.dropped {
			leftOut[id] = true
		}
		return trial.inPinned
	}
	// Only the personal pins that fit by themselves are tried again, or the work would grow with the square.
	personal := slices.Collect(maps.Keys(try(c, byProject[""])))
	for key, slots := range byProject {
		if key != "" {
			inProject := *c
			inProject.Project = call.Project{Key: key}
			try(&inProject, slices.Concat(slots, personal))
		}
	}
	return slices.Sorted(maps.Keys(leftOut))
}

// fillPinned shows each entry whole, and skips one that does not fit. What was pinned on purpose comes first, so
// that the agent's notes on itself cannot push it out; then the weightiest, and then the oldest.
func (p *pool) fillPinned(c *call.Context, slots []int) {
	slices.SortStableFunc(slots, func(a, b int) int {
		x, y := p.bank.At(a), p.bank.At(b)
		return cmp.Or(claim(y)-claim(x), cmp.Compare(y.Weight, x.Weight), cmp.Compare(x.CreatedAt, y.CreatedAt))
	})
	p.pinned = newSection(c, standingHeading)
	for _, slot := range slots {
		if !p.showable(slot) {
			continue
		}
		e := p.bank.At(slot)
		if p.pinned.used.entries < c.Settings.InjectLimit && p.pinned.add(newLine(e.ID, render.Whole(c, e)), wholeBudget(c)) {
			p.inPinned[slot] = true
		} else {
			p.dropped = append(p.dropped, e.ID)
		}
	}
}

func claim(e *entry.Entry) int {
	if e.PinnedOnPurpose() {
		return 1
	}
	return 0
}

// showable keeps out what only an edit of the file can put in: an empty text, or a secret.
func (p *pool) showable(slot int) bool {
	_, secret := p.bank.Secret(slot)
	return !secret && strings.TrimSpace(p.bank.At(slot).Text) != ""
}

func wholeBudget(c *call.Context) budget {
	return budget{c.Settings.InjectLimit, c.Settings.InjectMaxChars}
}

func injects(c *call.Context) bool { return c.Settings.Memory && c.Settings.InjectEnabled }
