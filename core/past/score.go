package past

import (
	"math"
	"time"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/vector"
)

var P = map[string]float32{"sit": 0.6, "dateF": 0.3, "dateB": 0.3, "near": 0.4, "again": 0.6, "mean": 0.3, "mention": .3, "smean": 0.3, "floor": .3}

const (
	relevancePerNat                 = 0.07
	idleDateWeight                  = 0.15
	earlierYears, earlierYearFactor = 5, 0.7
	nearMissHalving, nearMissReach  = 3 * day, 14 * day
	day                             = int64(24 * time.Hour / time.Millisecond)
	// Cosines are worked out for this many passages that are near by their sketches, and as many that match by words.
	shortlisted = 192
)

// scores is one query's figures for every slot and sitting of a layout.
type scores struct {
	*layout
	*query.Query
	dated bool
	// need is the evidence that proves a passage relevant.
	need float32
}

func idf(holders, all int) float32 {
	return float32(math.Log(float64(max(all, 32)+1) / (float64(holders) + 0.5)))
}

func (s *scores) matchWords(pause func()) {
	clear(s.matches)
	clear(s.sittings)
	work := 0
	for _, clue := range s.List {
		weight, held := clue.Weight*relevancePerNat, s.holders(clue.Term)
		index.CreditHeld(held, s.lengths, index.Tally{Score: weight * idf(len(held), len(s.matches)), Evidence: clue.Evidence}, s.matches)
		if work += len(held); work > postingsPerSlice {
			pause()
			work = 0
		}
		held = s.bySitting(held)
		index.CreditHeld(held, s.sittingLengths, index.Tally{Score: weight * idf(len(held), len(s.sittings))}, s.sittings)
	}
}

// postingsPerSlice take some 10 ms.
const postingsPerSlice = 400_000

// matchDates leaves out days to come, when nothing can have been said.
func (s *scores) matchDates(now time.Time) {
	clear(s.dates)
	for _, d := range s.Dates {
		if d.Ahead || d.From.After(now) && d.Spelled == nil {
			continue
		}
		worth := index.Tally{Score: idleDateWeight}
		if !d.Idle {
			worth, s.dated = index.Tally{Score: 1, Evidence: 1}, true
		}
		from, to, within := d.From.UnixMilli(), d.To.UnixMilli(), 0
		for _, at := range s.times {
			if from <= at && at < to {
				within++
			}
		}
		worth.Score *= idf(max(1, within), len(s.times))
		s.markPeriod(from, to, worth)
		s.markMentions(d, index.Tally{Score: worth.Score * P["mention"]})
		worth.Score *= earlierYearFactor
		for back := 1; d.Yearless && back <= earlierYears; back++ {
			if to = d.To.AddDate(-back, 0, 0).UnixMilli(); to > s.earliest {
				s.markPeriod(d.From.AddDate(-back, 0, 0).UnixMilli(), to, worth)
			}
		}
	}
}

func (s *scores) markPeriod(from, to int64, worth index.Tally) {
	near := P["near"]
	for slot, at := range s.times {
		switch distance := max(from-at, at-to+1); {
		case distance <= 0:
			s.raiseDate(slot, worth)
		case distance < nearMissReach:
			s.raiseDate(slot, index.Tally{Score: worth.Score * near * float32(nearMissHalving) / float32(nearMissHalving+distance)})
		}
	}
}

// markMentions credits the passages that have all the terms of a date in figures.
func (s *scores) markMentions(d query.Date, worth index.Tally) {
	counts := s.values
	clear(counts)
	for _, term := range d.Spelled {
		for _, h := range s.holders(term) {
			if counts[h.Row]++; int(counts[h.Row]) == len(d.Spelled) {
				s.raiseDate(int(h.Row), worth)
			}
		}
	}
}

func (s *scores) raiseDate(slot int, to index.Tally) {
	s.dates[slot] = index.Tally{Score: max(s.dates[slot].Score, to.Score), Evidence: max(s.dates[slot].Evidence, to.Evidence)}
}

// matchMeaning sets the nearness of the passages that might matter: 0 is unrelated, and 1 is as near as related texts
// are on average.
func (s *scores) matchMeaning(asked []float32, calibration rank.Calibration, pause func()) {
	scale := calibration.English
	if s.Chinese {
		scale = calibration.Chinese
	}
	v, ok := vector.Quantise(asked)
	if !ok || scale.Trust() == 0 {
		return
	}
	matching := index.NewTop(shortlisted)
	for slot, value := range s.values {
		matching.Offer(slot, float64(value))
	}
	slots := matching.Slots()
	sum, count := float32(scale.Unrelated), float32(1)
	for i, sh := range s.shards {
		if sh.vectors == nil || sh.vectors.Len() == 0 {
			continue
		}
		sum, count = sum+float32(sh.vectors.MeanCosine(v)*float32(sh.vectors.Len())), count+float32(sh.vectors.Len())
		for _, number := range sh.vectors.Shortlist(v, leastShortlisted+shortlisted*sh.Rows/len(s.values), func(int) bool { return true }) {
			slots = append(slots, s.starts[i]+number)
		}
	}
	pause()
	perCosine := float32(scale.Trust() / (scale.Related - scale.Unrelated))
	for _, slot := range slots {
		if p := s.place(slot); p.vectors != nil && p.vectors.At(p.number).Present() {
			s.nearness[slot] = max(0, v.Cosine(p.vectors.At(p.number))-sum/count) * perCosine
		}
	}
}

const leastShortlisted = 8

// sum sets each passage's value, and marks down all but the best of each sitting.
func (s *scores) sum() {
	sit, mean, smean, dateF, again := P["sit"], P["mean"], P["smean"], P["dateF"], P["again"]
	bonus := float32(0)
	if s.dated {
		bonus = P["dateB"]
	}
	for sitting, tally := range s.sittings {
		from, to := int(s.sittingStarts[sitting]), int(s.sittingStarts[sitting+1])
		var nearest float32
		for _, nearness := range s.nearness[from:to] {
			if nearness > nearest {
				nearest = nearness
			}
		}
		shared := float32(sit*tally.Score) + float32(smean*nearest)
		best, bestValue := from, float32(0)
		for slot := from; slot < to; slot++ {
			matched := float32((1-sit)*s.matches[slot].Score) + float32(mean*s.nearness[slot]) + shared
			value := matched + float32(s.dates[slot].Score*(float32(dateF*matched)+bonus))
			if s.values[slot] = value * again; value > bestValue {
				best, bestValue = slot, value
			}
		}
		s.values[best] = bestValue
	}
}
