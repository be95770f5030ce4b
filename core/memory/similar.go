package memory

import (
	"cmp"
	"math"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/similar"
)

const (
	maxNeighbours = 3
	// outclassed is how far, in log odds, behind the likeliest entry another is only noise.
	outclassed = 5
)

// Neighbour is an entry that may be about the same matter as another.
type Neighbour struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Similarity says how nearly the two say the same, from 0 to 1. An update can score low.
	Similarity float64 `json:"similarity"`
	// Duplicate is true if the two differ in nothing that carries meaning. Otherwise one may update the other.
	Duplicate bool `json:"duplicate"`
	corrected bool
}

func noteOf(e *entry.Entry) similar.Note {
	return similar.Note{Title: e.Title, Text: e.Text, Tags: e.Tags, Cues: e.Cues, Kind: e.Kind.Known(), Project: e.Project, At: int64(e.UpdatedAt)}
}

// neighbours gives the entries likeliest to be about the same matter as a stored one. Vector is its text's, or nil.
func (b *Bank) neighbours(c *call.Context, e *entry.Entry, vector []float32) (near []Neighbour) {
	own, _ := b.Slot(e.ID)
	subject := similar.NewSubject(b.Index, noteOf(e), own, vector, c.Settings.VectorThreshold)
	type match struct {
		*entry.Entry
		similar.Verdict
	}
	var matches []match
	noteAt := func(slot int) similar.Note { return noteOf(b.At(slot)) }
	for _, slot := range subject.Candidates(noteAt, func(slot int) bool { return canBeNeighbours(c, e, b.At(slot)) }) {
		other := b.At(slot)
		verdict := subject.Compare(noteOf(other), slot)
		verdict.Duplicate = verdict.Duplicate && sameDates(c, e, other)
		if verdict.SameMatter {
			if _, secret := b.Secret(slot); !secret {
				matches = append(matches, match{other, verdict})
			}
		}
	}
	slices.SortStableFunc(matches, func(x, y match) int { return cmp.Compare(y.Rank, x.Rank) })
	for _, m := range matches[:min(len(matches), maxNeighbours)] {
		if best := matches[0]; !best.Duplicate && m.Rank < best.Rank-outclassed {
			break
		}
		near = append(near, Neighbour{m.ID, m.Text, math.Round(m.Similarity*100) / 100, m.Duplicate, m.Corrects})
	}
	return near
}

// canBeNeighbours goes by the caller's project, not by what the caller may see, which can be every project.
func canBeNeighbours(c *call.Context, e, other *entry.Entry) bool {
	isHere := func(project string) bool { return project == "" || c.Project.Is(project) }
	return other.ID != e.ID && other.IsActive() &&
		(other.Project == e.Project || isHere(e.Project) && isHere(other.Project))
}

// sameDates checks the dates that are not in the text: the day of an event, and when something is due.
func sameDates(c *call.Context, a, b *entry.Entry) bool {
	var none entry.Due
	return entry.SameOccasion(a, b, c.Zone) &&
		(a.Due == none || b.Due == none || a.Due.At == b.Due.At && (a.Due.At != 0 || a.Due.When == b.Due.When))
}

var (
	duplicateAdvice = lang.T(
		"Already stored in nearly the same words. Keep one, with %smemory supersede:",
		"库里已有几乎一样的。请用 %smemory supersede 只留一条：")
	sameMatterAdvice = lang.T(
		"These may be about the same matter. If the new one replaces one, use %smemory supersede:",
		"下面这些可能说的是同一件事。如果新的这条取代了其中某条，请用 %smemory supersede：")
	// A person has no such tool.
	duplicateHeading  = lang.T("Already stored in nearly the same words:", "库里已有几乎一样的：")
	sameMatterHeading = lang.T("These may be about the same matter:", "下面这些可能说的是同一件事：")
)

func (b *Bank) describeNeighbours(c *call.Context, near []Neighbour) string {
	section := func(advice, heading lang.Text, duplicate bool) string {
		var entries []*entry.Entry
		for _, neighbour := range near {
			if neighbour.Duplicate == duplicate {
				entries = append(entries, b.Get(neighbour.ID))
			}
		}
		if len(entries) == 0 {
			return ""
		}
		if c.Actor == call.Person {
			return c.Say(heading) + "\n" + b.Lines(c, entries)
		}
		return c.Say(advice, c.Settings.ToolPrefix) + "\n" + b.Lines(c, entries)
	}
	return render.Join("\n", section(duplicateAdvice, duplicateHeading, true), section(sameMatterAdvice, sameMatterHeading, false))
}

// CompareInput is a text to hold against a stored entry.
type CompareInput struct {
	// ID names the entry, by id or exact text.
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Compare judges a text against an entry by words and vectors alone, whatever the entry's kind and status.
func (b *Bank) Compare(c *call.Context, in CompareInput, vector []float32) (similar.Verdict, error) {
	if err := (&entry.Entry{Text: in.Text}).Check(nil); err != nil {
		return similar.Verdict{}, err
	}
	stored, err := b.byReference(c, in.ID, true)
	if err != nil {
		return similar.Verdict{}, err
	}
	slot, _ := b.Slot(stored.ID)
	said := similar.Note{Text: in.Text, Kind: stored.Kind.Known(), Project: stored.Project, At: int64(stored.UpdatedAt)}
	subject := similar.NewSubject(b.Index, said, similar.NoSlot, vector, c.Settings.VectorThreshold)
	return subject.Compare(noteOf(stored), slot), nil
}
