package overview

import (
	"cmp"
	"math"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
)

// Past these, a map is a cloud that nobody can read.
const (
	maxStars = 2000
	maxTags  = 150
)

// freshDays is the countdown from which a star has its full colour.
const freshDays = 90

// Star is a recallable entry on the map.
type Star struct {
	Brief
	Strength float64 `json:"strength"`
	// Freshness runs from 0, when the countdown has run out, to 1.
	Freshness float64 `json:"freshness"`
	Resolved  bool    `json:"resolved,omitzero"`
	// Tags are indexes into the map's tags.
	Tags []int `json:"tags"`
}

// StarMap has the strongest entries and their commonest tags, and counts the rest.
type StarMap struct {
	Stars        []Star `json:"stars"`
	Tags         []Tag  `json:"tags"`
	OmittedStars int    `json:"omittedStars"`
	OmittedTags  int    `json:"omittedTags"`
	FreshDays    int    `json:"freshDays"`
}

// StarMap gives what to draw.
func (v *View) StarMap(c *call.Context) StarMap {
	live := v.where(c, func(r *row) bool { return r.Live() })
	states := make(map[*entry.Entry]decay.State, len(live))
	for _, e := range live {
		states[e] = decay.Of(e, c.Now, c.Settings)
	}
	slices.SortStableFunc(live, func(x, y *entry.Entry) int { return cmp.Compare(states[y].Strength, states[x].Strength) })
	shown := live[:min(len(live), maxStars)]
	tags := commonestTags(shown)
	sky := StarMap{Tags: tags[:min(len(tags), maxTags)], OmittedStars: len(live) - len(shown), FreshDays: freshDays}
	sky.OmittedTags = len(tags) - len(sky.Tags)
	indexes := map[string]int{}
	for i, tag := range sky.Tags {
		indexes[tag.Name] = i
	}
	for _, e := range shown {
		sky.Stars = append(sky.Stars, starOf(e, states[e], indexes))
	}
	return sky
}

func starOf(e *entry.Entry, state decay.State, tagIndexes map[string]int) Star {
	hundredths := func(value float64) float64 { return math.Round(value*100) / 100 }
	if state.Protected {
		state.DaysLeft = freshDays
	}
	star := Star{
		Brief: briefOf(e), Strength: hundredths(state.Strength), Freshness: hundredths(min(1, state.DaysLeft/freshDays)),
		Resolved: !e.IsActive(),
	}
	for _, name := range e.Tags {
		if index, shown := tagIndexes[name]; shown {
			star.Tags = append(star.Tags, index)
		}
	}
	return star
}
