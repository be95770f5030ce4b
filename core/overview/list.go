package overview

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

const (
	pageSize      = 20
	maxQueryChars = 500
	// maxRanked bounds what the ranking adds to a search.
	maxRanked = 100
)

// Paging asks for a page, counted from 1. One past the end gives the last, as lists shrink while they are read.
type Paging struct {
	Page int `json:"page,omitzero"`
}

// Filter narrows the list. What is left out passes everything.
type Filter struct {
	Paging
	// Query holds words that must all occur, in any letter case or width. One that starts with # may be a whole tag.
	Query string `json:"query,omitempty"`
	// Related adds what the ranking finds for the query, after what has its words.
	Related bool         `json:"related,omitzero"`
	Status  entry.Status `json:"status,omitempty"`
	Kind    entry.Kind   `json:"kind,omitempty"`
	// Standing keeps the entries that belong in the standing block: the pinned and the resident.
	Standing bool `json:"standing,omitzero"`
	// Fading keeps those that fade soon.
	Fading bool `json:"fading,omitzero"`
	// Project is a project's key, or empty for personal entries.
	Project *string `json:"project,omitzero"`
}

// RankedQuery gives the words to rank by, if the ranking is asked for.
func (f Filter) RankedQuery() string {
	if !f.Related {
		return ""
	}
	return strings.TrimSpace(strings.ReplaceAll(f.Query, "#", " "))
}

// Listing is part of a list of Total entries.
type Listing struct {
	Cards []Card `json:"cards"`
	Total int    `json:"total"`
	Page  int    `json:"page"`
	Pages int    `json:"pages"`
}

// Browse gives a page of the entries that pass a filter. Vector is that of its ranked query, or nil.
func (v *View) Browse(c *call.Context, f Filter, vector []float32) (Listing, error) {
	entries, err := v.matching(c, f, vector)
	return v.page(c, f.Paging, entries), err
}

// Matches has the id of every entry that passes a filter.
type Matches struct {
	IDs []string `json:"ids"`
}

// Match gives what Browse would, on all its pages.
func (v *View) Match(c *call.Context, f Filter, vector []float32) (matches Matches, err error) {
	entries, err := v.matching(c, f, vector)
	for _, e := range entries {
		matches.IDs = append(matches.IDs, e.ID)
	}
	return matches, err
}

func (v *View) matching(c *call.Context, f Filter, vector []float32) ([]*entry.Entry, error) {
	kind, kindErr := entry.CheckKind(f.Kind)
	if err := cmp.Or(kindErr, call.CheckChoice("status", f.Status, entry.Statuses)); err != nil {
		return nil, err
	}
	if text.Len(f.Query) > maxQueryChars {
		return nil, fault.New(fault.TooLarge, lang.T("A search can have %d characters at most.", "搜索最多 %d 个字符。"), maxQueryChars)
	}
	if c.AllScopes && f == (Filter{Paging: f.Paging}) {
		v.ordered()
		return v.entries, nil
	}
	passes := func(e *entry.Entry, status entry.Status) bool {
		return (f.Status == "" || status == f.Status) && (kind == "" || e.Kind.Known() == kind) &&
			(f.Project == nil || v.projects.keyOf(e.Project) == v.projects.keyOf(*f.Project)) && (!f.Standing || e.Standing(c.Now)) &&
			(!f.Fading || daysLeft(c, e) <= soonDays)
	}
	words := strings.Fields(text.Fold(f.Query))
	found := v.where(c, func(r *row) bool { return passes(r.Entry, r.status) && r.mentions(c, words) })
	if f.RankedQuery() == "" {
		return found, nil
	}
	listed := make(map[*entry.Entry]bool, len(found))
	for _, e := range found {
		listed[e] = true
	}
	allow := func(slot int) bool { e := v.bank.At(slot); return !listed[e] && passes(e, e.ShownStatus()) }
	for _, hit := range v.bank.Search(c, rank.Query{Messages: []string{f.RankedQuery()}, Vector: vector, Limit: maxRanked, Allow: allow}) {
		found = append(found, v.bank.At(hit.Slot))
	}
	return found, nil
}

func (v *View) page(c *call.Context, asked Paging, entries []*entry.Entry) Listing {
	pages := max(1, (len(entries)+pageSize-1)/pageSize)
	number := min(max(asked.Page, 1), pages)
	shown := entries[(number-1)*pageSize : min(number*pageSize, len(entries))]
	return Listing{Cards: v.cards(c, shown), Total: len(entries), Page: number, Pages: pages}
}

// Fading lists the active entries whose countdown ends within some days, the soonest first.
type Fading struct {
	Listing
	WithinDays int `json:"withinDays"`
	// Nearest is the shortest countdown of all, if any entry has one.
	Nearest *Countdown `json:"nearest,omitzero"`
}

// Fading gives a page of what will fade soon.
func (v *View) Fading(c *call.Context, asked Paging) Fading {
	days, nearest := map[*entry.Entry]float64{}, math.Inf(1)
	soon := v.where(c, func(r *row) bool {
		left := daysLeft(c, r.Entry)
		if nearest = min(nearest, left); left <= soonDays {
			days[r.Entry] = left
		}
		return left <= soonDays
	})
	slices.SortStableFunc(soon, func(x, y *entry.Entry) int { return cmp.Compare(days[x], days[y]) })
	fading := Fading{WithinDays: soonDays}
	if !math.IsInf(nearest, 1) {
		fading.Nearest = countdownOf(nearest)
	}
	fading.Listing = v.page(c, asked, soon)
	return fading
}

// daysLeft is infinite for an entry that will not fade: one that is kept, or is not active.
func daysLeft(c *call.Context, e *entry.Entry) float64 {
	if state := decay.Of(e, c.Now, c.Settings); e.IsActive() && !state.Protected {
		return state.DaysLeft
	}
	return math.Inf(1)
}
