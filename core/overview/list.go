package overview

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

const (
	pageSize      = 20
	maxQueryChars = 500
)

// Paging asks for a page, counted from 1. One past the end gives the last, as lists shrink while they are read.
type Paging struct {
	Page int `json:"page,omitzero"`
}

// Filter narrows the list. What is left out passes everything.
type Filter struct {
	Paging
	// Query holds words that must all occur, in any letter case or width.
	Query    string       `json:"query,omitempty"`
	Status   entry.Status `json:"status,omitempty"`
	Kind     entry.Kind   `json:"kind,omitempty"`
	Standing bool         `json:"standing,omitzero"`
	// Project is a project's key, or empty for personal entries.
	Project *string `json:"project,omitzero"`
}

// Listing is part of a list of Total entries.
type Listing struct {
	Cards []Card `json:"cards"`
	Total int    `json:"total"`
	Page  int    `json:"page"`
	Pages int    `json:"pages"`
}

// Browse gives a page of the entries that pass a filter.
func (v *View) Browse(c *call.Context, f Filter) (Listing, error) {
	kind, kindErr := entry.CheckKind(f.Kind)
	if err := cmp.Or(kindErr, call.CheckChoice("status", f.Status, entry.Statuses)); err != nil {
		return Listing{}, err
	}
	if text.Len(f.Query) > maxQueryChars {
		return Listing{}, fault.New(fault.TooLarge, lang.T("A search can have %d characters at most.", "搜索最多 %d 个字符。"), maxQueryChars)
	}
	words := strings.Fields(text.Fold(f.Query))
	return v.page(c, f.Paging, v.where(c, func(r *row) bool {
		return (f.Status == "" || r.status == f.Status) && (kind == "" || r.Kind.Known() == kind) &&
			(f.Project == nil || r.Project == *f.Project) && (!f.Standing || r.Standing(c.Now)) && r.mentions(words)
	})), nil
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
	daysLeft := func(e *entry.Entry) float64 { return decay.Of(e, c.Now, c.Settings).DaysLeft }
	sooner := func(x, y *entry.Entry) int { return cmp.Compare(daysLeft(x), daysLeft(y)) }
	fading := Fading{WithinDays: soonDays}
	mortal := v.where(c, func(r *row) bool { return r.status == entry.Active && !r.Kind.Resident() })
	if len(mortal) > 0 {
		fading.Nearest = countdownOf(daysLeft(slices.MinFunc(mortal, sooner)))
	}
	soon := slices.DeleteFunc(mortal, func(e *entry.Entry) bool { return daysLeft(e) > soonDays })
	slices.SortStableFunc(soon, sooner)
	fading.Listing = v.page(c, asked, soon)
	return fading
}
