// Package decay says how strong a memory is and when it may fade.
package decay

import (
	"math"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/settings"
)

// State is how far an entry has faded.
type State struct {
	// Strength is the weight, halved for every half-life since the entry was last used.
	Strength float64
	// DaysLeft counts down to the moment when Strength reaches the threshold. It is infinite for a resident.
	DaysLeft float64
	// Protected is true for an entry that stays whatever its countdown: pinned on purpose, or due in the future.
	Protected bool
}

// Of gives an entry's state. Display and archiving both read it, so they cannot disagree.
func Of(e *entry.Entry, now codec.Time, s *settings.Settings) State {
	if e.Kind.Resident() {
		return State{Strength: e.Weight, DaysLeft: math.Inf(1), Protected: true}
	}
	halfLife := halfLifeOf(e, s)
	idleDays := max(0, now.DaysSince(e.LastUsedAt))
	return State{
		Strength:  e.Weight * math.Exp2(-idleDays/halfLife),
		DaysLeft:  max(0, halfLife*math.Log2(e.Weight/s.DecayArchiveBelow)-idleDays),
		Protected: e.PinnedOnPurpose() || e.Due.Ahead(now),
	}
}

// SurelyLasts is a quick test that most entries with days left pass, and no other. It takes no logarithm, but the
// straight line below it between two powers of two.
func SurelyLasts(e *entry.Entry, now codec.Time, s *settings.Settings) bool {
	const margin = 1e-6
	fraction, exponent := math.Frexp(e.Weight / s.DecayArchiveBelow)
	return max(0, now.DaysSince(e.LastUsedAt)) < halfLifeOf(e, s)*(float64(exponent-2)+2*fraction-margin)
}

// MayArchive reports whether the countdown has run out with nothing to hold the entry.
func (s State) MayArchive() bool { return s.DaysLeft == 0 && !s.Protected }

// Held reports whether the countdown has run out and the entry stays all the same.
func (s State) Held() bool { return s.DaysLeft == 0 && s.Protected }

// Outlast makes a correction fade no faster than what it corrects. It reports whether that took a change.
func Outlast(correction, old *entry.Entry, s *settings.Settings) bool {
	if halfLifeOf(old, s) <= halfLifeOf(correction, s) {
		return false
	}
	correction.LastsAs = old.Kind.Known()
	if halfLifeOf(old, s) > halfLifeOf(correction, s) {
		correction.LastsAs = old.LastsAs
	}
	return true
}

func halfLifeOf(e *entry.Entry, s *settings.Settings) float64 {
	if e.LastsAs == "" {
		return halfLife(e.Kind, s.DecayHalfLifeDays)
	}
	return max(halfLife(e.Kind, s.DecayHalfLifeDays), halfLife(e.LastsAs, s.DecayHalfLifeDays))
}

func halfLife(kind entry.Kind, days settings.HalfLives) float64 {
	switch kind {
	case entry.Skill:
		return days.Skill
	case entry.Pref:
		return days.Pref
	case entry.Promise:
		return days.Promise
	case entry.Event:
		return days.Event
	default:
		return days.Fact
	}
}
