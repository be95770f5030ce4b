package rank

import (
	"slices"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
)

// matchDates credits the entries that were made in, are due in or name a period of the query. Like a word, a date
// weighs more the fewer entries have it.
func (s *search) matchDates() {
	for _, d := range s.asked.Dates {
		made := max(1, len(s.madeBetween(d.From.UnixMilli(), d.To.UnixMilli())))
		if !d.Ahead {
			s.markMade(d, made)
		}
		planned := s.plannedFor(d)
		worth := index.Tally{Score: d.Weight * s.idf(max(len(planned), made)), Evidence: d.Weight * dateEvidence}
		if d.Idle {
			worth.Score *= idleDateWeight
		}
		for _, slot := range planned {
			raise(&s.dates[slot], worth)
		}
		s.planned = append(s.planned, planned...)
	}
}

// madeBetween gives the slots of the entries made in a half-open range. The result is valid until s.near is next used.
func (s *search) madeBetween(from, to int64) []int {
	s.near = s.appendBetween(s.near[:0], from, to)
	return s.near
}

// markMade credits the entries made in a period, and less those near it. That is evidence, unless the date is idle.
func (s *search) markMade(d query.Date, made int) {
	worth := index.Tally{Score: d.Weight * s.idf(made), Evidence: d.Weight * dateEvidence}
	if d.Idle {
		worth = index.Tally{Score: worth.Score * idleDateWeight}
	} else {
		s.dated = true
	}
	s.markPeriod(d.From.UnixMilli(), d.To.UnixMilli(), worth)
	worth.Score *= earlierYearFactor
	for back := 1; d.Yearless && back <= earlierYears; back++ {
		if to := d.To.AddDate(-back, 0, 0).UnixMilli(); to > s.earliest {
			s.markPeriod(d.From.AddDate(-back, 0, 0).UnixMilli(), to, worth)
		}
	}
}

func (s *search) markPeriod(from, to int64, worth index.Tally) {
	near := func(distance int64) index.Tally {
		return index.Tally{Score: worth.Score * nearMiss * float32(nearMissHalving) / float32(nearMissHalving+distance)}
	}
	for _, slot := range s.madeBetween(from-nearMissReach, to+nearMissReach) {
		switch at := s.times[slot]; {
		case at < from:
			raise(&s.dates[slot], near(from-at))
		case at >= to:
			raise(&s.dates[slot], near(at-to))
		default:
			raise(&s.dates[slot], worth)
		}
	}
}

// plannedFor gives the entries that are due in a period or name it. Days gone by that are said in passing have none.
func (s *search) plannedFor(d query.Date) (slots []int) {
	if d.Idle && !d.Ahead {
		return nil
	}
	for slot := range s.due {
		if s.DueIn != nil && s.DueIn(slot, d.From, d.To) {
			slots = append(slots, slot)
		}
	}
	slots = append(slots, s.mentioning(d)...)
	slices.Sort(slots)
	return slices.Compact(slots)
}

func raise(tally *index.Tally, to index.Tally) {
	if to.Score > tally.Score {
		tally.Score = to.Score
	}
	if to.Evidence > tally.Evidence {
		tally.Evidence = to.Evidence
	}
}
