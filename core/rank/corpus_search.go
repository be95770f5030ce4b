package rank

import (
	"math"
	"time"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/vector"
)

const (
	// sittingShare of a passage's match on words is its sitting's.
	sittingShare = 0.6
	// openingFactor multiplies the match of a sitting's first passage, which says what the person came for.
	openingFactor = 1.5
	// passageMeaning is what a passage gets for its own nearness, and half of it for the best in its sitting. A vector
	// blurs a text of this length, so it is far less than for a memory.
	passageMeaning = 0.25
	// passageDateWeight is what a date counts by itself, and as a factor of the rest. A passage is of its very day, where a
	// memory may be saved long after, so it is more than for a memory.
	passageDateWeight = 0.5
	// mentionShare is what naming a date in figures earns, against being of that date.
	mentionShare = 0.3
	// Cosines are worked out for this many passages that match by words, and about as many that are near by their sketches.
	passageShortlist, leastPerPart = 192, 8
	// A passage is proven by this share of the subject, or this much evidence. It is long enough to
	// hold scraps of any word by chance, and those give at most half of a word's evidence.
	passageCoverage, passageEvidence = 0.55, 0.9
	// An unproven passage follows if it has this share of the best one's value: more, the briefer the query.
	longPassageFloor, briefPassageFloor = 0.3, 0.7
	// postingsPerSlice take some 10 ms.
	postingsPerSlice = 400_000
)

// CorpusQuery asks for passages.
type CorpusQuery struct {
	*query.Query
	Now   time.Time
	Limit int
	// Vector is the query's, or nil.
	Vector      []float32
	Calibration Calibration
	// Coverage, if set, is the least share of the subject that proves a passage, however long the query.
	Coverage float32
	Allow    func(Row) bool
	// Pause is called between slices of the work.
	Pause func()
}

type corpusSearch struct {
	*Corpus
	CorpusQuery
	dated bool
	// What proves a passage.
	need, neededNearness float32
}

// Search gives the relevant passages, best first, and none unless one of them is proven.
func (c *Corpus) Search(q CorpusQuery) (rows []Row) {
	s := &corpusSearch{Corpus: c, CorpusQuery: q, need: max(min(passageEvidence, passageCoverage*q.Subject), q.Coverage*q.Subject)}
	s.matchWords()
	s.matchDates()
	clear(c.nearness)
	if s.sum(); s.matchMeaning() {
		s.sum()
	}
	var leading float32
	for slot, value := range c.values {
		if value > leading && s.isProven(slot) && q.Allow(c.row(slot)) {
			leading = value
		}
	}
	if leading == 0 {
		return nil
	}
	floor := leading * (longPassageFloor + float32((briefPassageFloor-longPassageFloor)*q.Brevity))
	top := index.NewTop(q.Limit)
	for slot, value := range c.values {
		if value > 0 && top.Wants(float64(value)) && (s.isProven(slot) || value >= floor && s.mayFollow(slot)) && q.Allow(c.row(slot)) {
			top.Offer(slot, float64(value))
		}
	}
	for _, slot := range top.Slots() {
		rows = append(rows, c.row(slot))
	}
	return rows
}

// Having gives the passages whose words have some evidence for a query, in no order.
func (c *Corpus) Having(q CorpusQuery, evidence float32) (rows []Row) {
	(&corpusSearch{Corpus: c, CorpusQuery: q}).matchWords()
	for slot, match := range c.matches {
		if match.Evidence >= evidence && q.Allow(c.row(slot)) {
			rows = append(rows, c.row(slot))
		}
	}
	return rows
}

func (s *corpusSearch) isOnlyADate() bool { return s.dated && s.Subject == 0 }

func (s *corpusSearch) isProven(slot int) bool {
	if s.isOnlyADate() {
		return s.dates[slot].Evidence > 0
	}
	return s.matches[slot].Evidence > s.need || s.nearness[slot] > s.neededNearness && s.Readable
}

// mayFollow is false of a passage that has nothing but its sitting to show.
func (s *corpusSearch) mayFollow(slot int) bool {
	return s.Coverage == 0 && !s.isOnlyADate() && (s.matches[slot].Evidence > 0 || s.nearness[slot] > 0 || s.dates[slot].Evidence > 0)
}

func idfAmong(all, holders int) float32 {
	return float32(math.Log(float64(max(all, leastEntries)+1) / (float64(holders) + 0.5)))
}

// personFactor marks down a word that the assistant uses and the person seldom does: it is more likely a manner of speaking
// than a subject. It is 1 for a word that both use alike, and near that for a rare one.
func personFactor(byPerson, holders int) float32 {
	const prior = 2
	return float32(math.Sqrt(2 * float64(byPerson+prior) / float64(holders+2*prior)))
}

func (s *corpusSearch) matchWords() {
	clear(s.matches)
	clear(s.sittings)
	work := 0
	for _, clue := range s.List {
		held, byPerson := s.holders(clue.Term)
		weight := clue.Weight * relevancePerNat * personFactor(int(byPerson), len(held))
		worth := index.Tally{Score: weight * idfAmong(len(s.matches), len(held)), Evidence: clue.Evidence}
		index.CreditHeld(held, s.lengths, worth, s.matches)
		work += len(held)
		held = s.bySitting(held)
		worth = index.Tally{Score: weight * idfAmong(len(s.sittings), len(held))}
		if index.CreditHeld(held, s.sittingLengths, worth, s.sittings); work > postingsPerSlice {
			s.Pause()
			work = 0
		}
	}
}

// matchDates passes over days to come, on which nothing has been said.
func (s *corpusSearch) matchDates() {
	clear(s.dates)
	for _, d := range s.Dates {
		if d.Ahead || d.From.After(s.Now) && d.Spelled == nil {
			continue
		}
		worth := index.Tally{Score: idleDateWeight}
		if !d.Idle {
			worth, s.dated = index.Tally{Score: 1, Evidence: dateEvidence}, true
		}
		from, to, within := d.From.UnixMilli(), d.To.UnixMilli(), 0
		for _, at := range s.times {
			if from <= at && at < to {
				within++
			}
		}
		worth.Score *= idfAmong(len(s.times), max(1, within))
		s.markPeriod(from, to, worth)
		s.markMentions(d, index.Tally{Score: worth.Score * mentionShare})
		worth.Score *= earlierYearFactor
		for back := 1; d.Yearless && back <= earlierYears; back++ {
			if to = d.To.AddDate(-back, 0, 0).UnixMilli(); to > s.earliest {
				s.markPeriod(d.From.AddDate(-back, 0, 0).UnixMilli(), to, worth)
			}
		}
	}
}

func (s *corpusSearch) markPeriod(from, to int64, worth index.Tally) {
	for slot, at := range s.times {
		if distance := max(from-at, at-to+1); distance <= 0 {
			raise(&s.dates[slot], worth)
		} else if distance < nearMissReach {
			raise(&s.dates[slot], index.Tally{Score: worth.Score * nearMiss * float32(nearMissHalving) / float32(nearMissHalving+distance)})
		}
	}
}

// markMentions credits the passages that have every term of a date in figures.
func (s *corpusSearch) markMentions(d query.Date, worth index.Tally) {
	counts := s.values
	clear(counts)
	for _, term := range d.Spelled {
		held, _ := s.holders(term)
		for _, h := range held {
			if counts[h.Row]++; int(counts[h.Row]) == len(d.Spelled) {
				raise(&s.dates[h.Row], worth)
			}
		}
	}
}

// matchMeaning sets the nearness of the passages that might matter, and says whether it could.
func (s *corpusSearch) matchMeaning() bool {
	scale := s.Calibration.English
	if s.Chinese {
		scale = s.Calibration.Chinese
	}
	asked, ok := vector.Quantise(s.Vector)
	if !ok || scale.Trust() == 0 {
		return false
	}
	s.Pause()
	matching := index.NewTop(passageShortlist)
	for slot, value := range s.values {
		matching.Offer(slot, float64(value))
	}
	slots := matching.Slots()
	// What is unrelated to this query is best told by these passages, once there are enough.
	sum, count := float32(storePrior*float32(scale.Unrelated)), float32(storePrior)
	for i, part := range s.parts {
		if vectors := part.Vectors; vectors != nil && vectors.Len() > 0 {
			sum, count = sum+float32(vectors.MeanCosine(asked)*float32(vectors.Len())), count+float32(vectors.Len())
			for _, row := range vectors.Shortlist(asked, leastPerPart+passageShortlist*vectors.Len()/len(s.values), func(int) bool { return true }) {
				slots = append(slots, s.starts[i]+row)
			}
		}
	}
	decades := float32(math.Log10(float64(count)))
	s.neededNearness = baseNearness + float32(crowdNearness*decades*decades)
	unrelated, perCosine := sum/count, float32(scale.Trust()/(scale.Related-scale.Unrelated))
	for _, slot := range slots {
		if at := s.row(slot); s.parts[at.Part].Vectors != nil {
			if v := s.parts[at.Part].Vectors.At(at.Row); v.Present() {
				s.nearness[slot] = max(0, asked.Cosine(v)-unrelated) * perCosine
			}
		}
	}
	return true
}

// sum sets each passage's value. Like wordings of one memory, the passages of one sitting mark each other down: the
// second best to a half, and the rest to a third.
func (s *corpusSearch) sum() {
	var bonus float32
	if s.dated {
		bonus = passageDateWeight
	}
	clear(s.values)
	for sitting, tally := range s.sittings {
		if tally.Score == 0 && len(s.Dates) == 0 && s.Vector == nil {
			continue
		}
		from, to := int(s.sittingStarts[sitting]), int(s.sittingStarts[sitting+1])
		var nearest, highest, next float32
		for _, nearness := range s.nearness[from:to] {
			if nearness > nearest {
				nearest = nearness
			}
		}
		shared := float32(sittingShare*tally.Score) + float32(passageMeaning/2*nearest)
		best, second, ownShare := from, from, float32((1-sittingShare)*openingFactor)
		for slot := from; slot < to; slot++ {
			matched := float32(ownShare*s.matches[slot].Score) + float32(passageMeaning*s.nearness[slot]) + shared
			ownShare = 1 - sittingShare
			value := matched + float32(s.dates[slot].Score*(float32(passageDateWeight*matched)+bonus))
			if s.values[slot] = value / 3; value > highest {
				best, second, highest, next = slot, best, value, highest
			} else if value > next {
				second, next = slot, value
			}
		}
		s.values[second], s.values[best] = next/2, highest
	}
}
