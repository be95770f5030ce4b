package rank

import (
	"math"
	"slices"

	"dsh-mindkeep/core/text"
)

// The signals from which an entry's likelihood of being needed is worked out.
const (
	bias = iota
	// How well it matches.
	shareOfBest // of the best match's relevance
	logLead     // over the second best
	logWords    // against a word that only one entry has
	logOwnWords // the evidence that it shares with few other entries
	coverage
	cueMatch
	nearnessOfVectors
	dateRarity // of a date that the message names and the entry is of
	isPlanned  // it is due on or names a day that the message names
	// What makes a match likelier to be chance.
	logLength
	impersonalBrevity // users say little, and nothing of themselves, and the entry is not a project's
	isGeneral         // anyone might make this request
	isCoding
	isOffSubject // the talk is about code, and the entry is about something else
	isAside      // neither is about code, but the talk is held in a codebase
	// What kind of entry it is.
	isOnSubject // the talk and the entry are both about code
	isConvention
	isFormer
	isFaded // and the message is not about the past
	signalCount
)

// Signals holds a value for each signal, or its weight.
type Signals [signalCount]float32

func (s *search) signalsOf(slot int, best, second float32) Signals {
	e, asked := &s.entries[slot], s.asked
	atWork := asked.Coding || s.InProject
	return Signals{
		bias:              1,
		shareOfBest:       s.relevance[slot] / best,
		logLead:           logOnePlus(max(0, s.relevance[slot]-second)),
		logOwnWords:       logOnePlus(s.ownEvidence(slot)),
		logWords:          logOnePlus(s.matches[slot].Score / (relevancePerNat * s.idf(1))),
		coverage:          min(1, s.matches[slot].Evidence/max(asked.Subject, leastSubject)),
		cueMatch:          s.cueMatch(e),
		nearnessOfVectors: s.nearness[slot].proof * s.spreads,
		dateRarity:        oneIf(s.dates[slot].Evidence > 0) * s.dates[slot].Score / s.idf(1),
		isPlanned:         oneIf(slices.Contains(s.planned, slot)),
		logLength:         logOnePlus(float32(s.words.Length(slot))),
		impersonalBrevity: oneIf(!asked.Personal && !e.Project) * asked.Brevity,
		isGeneral:         oneIf(asked.General),
		isCoding:          oneIf(asked.Coding),
		isOffSubject:      oneIf(asked.Coding && !s.IsAboutCode(slot)),
		isAside:           oneIf(s.InProject && !asked.Coding && !s.IsAboutCode(slot)),
		isOnSubject:       oneIf(atWork && s.IsAboutCode(slot)),
		isConvention:      oneIf(e.Project && e.Preference),
		isFormer:          oneIf(e.Former),
		isFaded:           oneIf(e.Faded && !asked.AsksAboutPast),
	}
}

// ownEvidence is an entry's share of the evidence in the words that few entries have. A name that stands in one note
// points to it, however little else the two have in common.
func (s *search) ownEvidence(slot int) (sum float32) {
	for _, c := range s.scarce {
		if s.words.Has(slot, c.Term) {
			sum += c.Evidence
		}
	}
	return sum
}

// cueMatch is 1 if the query has all of some cue, and falls fast with what it lacks.
func (s *search) cueMatch(e *entry) (best float32) {
	if e.cueUnits == nil && len(e.Cues) > 0 {
		s.units = s.units[:0]
		for _, cue := range e.Cues {
			s.units = append(s.reader.Tokeniser.AppendUnits(s.units, text.Fold(cue)), text.Unit{})
		}
		e.cueUnits = slices.Clone(s.units)
	}
	var found, count float32
	for _, unit := range e.cueUnits {
		if unit.Term == 0 {
			best, found, count = max(best, found/max(1, count)), 0, 0
			continue
		}
		if count++; s.asked.Has(unit.Term) || unit.Opening != 0 && s.asked.Has(unit.Opening) {
			found++
		}
	}
	return best * best
}

// likelihood leans on the weights for vectors as far as the entry has one, and the model is trusted.
func (s *search) likelihood(slot int, signals *Signals) float64 {
	odds := wordWeights.weigh(signals)
	if _, compared := s.nearness[slot]; compared {
		odds += float32(s.trust * (vectorWeights.weigh(signals) - odds))
	}
	return 1 / (1 + math.Exp(-float64(odds)))
}

func (weights *Signals) weigh(signals *Signals) (sum float32) {
	for i, weight := range weights {
		sum += float32(weight * signals[i])
	}
	return sum
}

func logOnePlus(value float32) float32 { return float32(math.Log(1 + float64(value))) }

func oneIf(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
