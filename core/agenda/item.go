// Package agenda holds goals with their steps, and timers. docs/agenda.md is its manual.
package agenda

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// Kind tells goals from timers.
type Kind string

// The kinds.
const (
	Goal  Kind = "goal"
	Timer Kind = "timer"
)

// Kinds lists every kind.
var Kinds = []Kind{Goal, Timer}

// Status is that of a goal or a timer.
type Status string

// The statuses.
const (
	Active    Status = "active"
	Done      Status = "done"
	Abandoned Status = "abandoned"
	Cancelled Status = "cancelled"
	Missed    Status = "missed" // a timer that was overdue when it was imported
)

// Statuses lists every status.
var Statuses = []Status{Active, Done, Abandoned, Cancelled, Missed}

// Known gives the status that s behaves as.
func (s Status) Known() Status {
	if slices.Contains(Statuses, s) {
		return s
	}
	return Active
}

// Item is one line of agenda.json: a goal or a timer.
type Item struct {
	ID     string `json:"id"`
	Kind   Kind   `json:"kind"`
	Status Status `json:"status"`
	// Project is the key of the project whose agenda has the item, or empty for conversations in none.
	Project string `json:"project,omitempty"`

	Objective string `json:"objective,omitempty"`
	Steps     []Step `json:"steps,omitempty"`
	// Note says how a goal ended.
	Note string `json:"note,omitempty"`
	// Promise is the id of a memory that a goal is tied to: finishing one closes the other.
	Promise string `json:"promise,omitempty"`

	At codec.Time `json:"at,omitzero"`
	// Repeat makes a timer a series, of which At is the first time.
	Repeat *when.Rule `json:"repeat,omitzero"`
	// When holds the words of an imported timer whose time could not be read. Such a timer never fires.
	When   string     `json:"when,omitempty"`
	Reason string     `json:"reason,omitempty"`
	SetBy  call.Actor `json:"setBy,omitempty"`
	// ProjectOnly keeps a timer out of what other projects list as coming up.
	ProjectOnly bool `json:"projectOnly,omitzero"`
	// FiredAt is when a timer was last delivered.
	FiredAt     codec.Time    `json:"firedAt,omitzero"`
	FiredBefore entry.Earlier `json:"firedBefore,omitzero"`

	CreatedAt  codec.Time `json:"createdAt,omitzero"`
	UpdatedAt  codec.Time `json:"updatedAt,omitzero"`
	FinishedAt codec.Time `json:"finishedAt,omitzero"`
	// ConflictOf marks the losing edit of the item with that id, kept for review after two computers changed it.
	ConflictOf string         `json:"conflictOf,omitempty"`
	History    []entry.Change `json:"history,omitempty"`
	Stamp      string         `json:"stamp,omitempty"`
	Unknown    jsontext.Value `json:",embed"`
}

// Identity points at the id and the stamp.
func (it *Item) Identity() (id, stamp *string) { return &it.ID, &it.Stamp }

// Content leaves out the firing, which never conflicts.
func (it *Item) Content() Item {
	content := *it
	content.setFired(entry.Delivered{})
	return content
}

// TakeUse merges in another copy's record of firing.
func (it *Item) TakeUse(other *Item) { it.setFired(it.fired().Merged(other.fired())) }

func (it *Item) fired() entry.Delivered {
	return entry.Delivered{At: it.FiredAt, Before: it.FiredBefore}
}

func (it *Item) setFired(d entry.Delivered) { it.FiredAt, it.FiredBefore = d.At, d.Before }

// ChangedAt is when the content last changed.
func (it *Item) ChangedAt() codec.Time { return it.UpdatedAt }

// MarkChanged dates an edit that was made by hand.
func (it *Item) MarkChanged(now codec.Time) { it.UpdatedAt = now }

// Conflict points at ConflictOf.
func (it *Item) Conflict() *string { return &it.ConflictOf }

// Complete gives defaults to what a typed or imported item leaves out. Every reader arrives at the same ones.
// An unknown kind or status is kept as written, and behaves as a missing one, so that a slip silences no timer.
func (it *Item) Complete(*call.Context) (madeUp bool) {
	it.Kind, it.Status = text.OneOf(it.Kind, Kinds, it.KnownKind()), text.OneOf(it.Status, Statuses, Active)
	due := it.due().Respelled()
	it.SetBy, it.Repeat = due.SetBy, due.Repeat
	it.UpdatedAt = cmp.Or(it.UpdatedAt, it.CreatedAt)
	completeSteps(it.Steps)
	return false
}

// KnownKind gives the kind that the item behaves as: the one that it names, or else the one that its fields suggest.
func (it *Item) KnownKind() Kind {
	switch {
	case slices.Contains(Kinds, it.Kind):
		return it.Kind
	case it.Objective == "" && (it.At != 0 || it.When != "" || it.Reason != ""):
		return Timer
	}
	return Goal
}

// VisibleTo reports whether the caller sees the item. Unlike a personal memory, one in no project is hidden in a project.
func (it *Item) VisibleTo(c *call.Context) bool { return c.AllScopes || c.Project.Is(it.Project) }

// isActiveGoal reports whether the item is a goal that is being worked on.
func (it *Item) isActiveGoal() bool { return it.inForce(Goal) }

// A conflict copy is never in force: it counts as closed.
func (it *Item) inForce(kind Kind) bool {
	return it.KnownKind() == kind && it.Status.Known() == Active && it.ConflictOf == ""
}

// Armed reports whether the item is a timer that fires once, and has not yet.
func (it *Item) Armed() bool { return it.inForce(Timer) && it.Repeat == nil && it.FiredAt < it.At }

func (it *Item) due() *entry.Due { return &entry.Due{At: it.At, SetBy: it.SetBy, Repeat: it.Repeat} }

// Next gives the earliest time of a timer that has not been delivered, or 0. Moving a fired one's time on arms it again.
func (it *Item) Next(c *call.Context) codec.Time {
	if !it.inForce(Timer) {
		return 0
	}
	return it.due().After(c, it.fired().AsOf(c.Now))
}

// withinReach reports whether the caller may name the item. A timer that can ring in any project can be stopped in any.
func (it *Item) withinReach(c *call.Context) bool {
	return it.VisibleTo(c) || it.KnownKind() == Timer && (it.Project == "" || it.SetBy != call.Heartbeat)
}

// inert reports whether the item is a timer that is listed, and will never fire.
func (it *Item) inert() bool {
	return it.inForce(Timer) && (it.At == 0 || it.due().Mistyped() != "") || it.KnownKind() == Timer && it.Status == Missed && it.ConflictOf == ""
}
