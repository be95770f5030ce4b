package rank

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
)

// matchDates credits the entries that were made in, are due in or name a period of the query. Like a word, a date
// weighs more the fewer entries have it.
func (s *search) matchDates() {
	for _, d := range s.asked.Dates {
		if !d.Ahead {
			s.markMade(d)
		}
		planned := s.plannedFor(d)
		worth := index.Tally{Score: d.Weight * s.idf(max(len(planned), s.countMade(d))), Evidence: d.Weight * dateEvidence}
		if d.Idle {
			worth.Score *= idleDateWeight
		}
		for _, slot := range planned {
			raise(&s.dates[slot], worth)
		}
		s.planned = append(s.planned, planned...)
	}
}

func (s *search) countMade(d query.Date) int {
	s.near = s.appendBetween(s.near[:0], d.From.UnixMilli(), d.To.UnixMilli())
	return max(1, len(s.near))
}

// markMade credits the entries made in a period, and less those near it. That is evidence, unless the date is idle.
func (s *search) markMade(d query.Date) {
	worth := index.Tally{Score: d.Weight * s.idf(s.countMade(d)), Evidence: d.Weight * dateEvidence}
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
	s.near = s.appendBetween(s.near[:0], from-nearMissReach, to+nearMissReach)
	for _, slot := range s.near {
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
	slices.SortFunc(slots, cmp.Compare)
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
