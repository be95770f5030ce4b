package rank

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// mentions keeps the periods that entries name. Reading them all would double the time to open a store, so an entry
// is only read once a date that it may name is asked about.
type mentions struct {
	zone   *time.Location
	bySlot []naming
}

// naming is what one entry names.
type naming struct {
	read    bool
	periods []when.Span
	// They lie from first to last, in epoch seconds, which spares most entries a closer look.
	first, last int64
}

func (m *mentions) forget(slot int) {
	if slot < len(m.bySlot) {
		m.bySlot[slot] = naming{}
	}
}

func namedIn(doc *Doc, zone *time.Location) naming {
	written := time.UnixMilli(max(doc.At, doc.WrittenAt)).In(zone)
	n := naming{true, when.Mentions(text.Clip(doc.Text, maxEmbeddedChars), written), math.MaxInt64, math.MinInt64}
	for _, period := range n.periods {
		n.first, n.last = min(n.first, period.From.Unix()), max(n.last, period.To.Unix())
		if comesYearly(period) {
			n.first, n.last = math.MinInt64, math.MaxInt64
		}
	}
	return n
}

func comesYearly(period when.Span) bool { return period.Yearless && !period.Relative }

// mentioning gives the slots of the entries that name days of a period, perhaps more than once each.
func (s *search) mentioning(d query.Date) (slots []int) {
	m := &s.mentions
	if m.zone != s.Now.Location() {
		*m = mentions{zone: s.Now.Location()}
	}
	m.bySlot, s.near = append(m.bySlot, make([]naming, len(s.entries)-len(m.bySlot))...), s.near[:0]
	if d.To.After(s.Now) {
		s.near = s.appendBetween(s.near, min(d.From.UnixMilli(), s.Now.UnixMilli())-planningReach, d.To.UnixMilli())
	} else if from := d.From.UnixMilli(); d.To.UnixMilli()-from <= noticeReach {
		s.near = s.appendBetween(s.near, from-noticeReach, from)
	}
	for _, term := range s.spellingsOf(d) {
		for slot := range s.words.Holders(term) {
			s.near = append(s.near, slot)
		}
	}
	from, to := d.From.Unix(), d.To.Unix()
	for _, slot := range s.near {
		n := &m.bySlot[slot]
		if !n.read {
			*n = namedIn(&s.entries[slot].Doc, m.zone)
		}
		if n.first < to && from < n.last && slices.ContainsFunc(n.periods, func(period when.Span) bool { return s.isWithin(period, d) }) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// isWithin is false of a longer period, as "this year" says nothing of tomorrow, and of days gone by for a reading
// that looks ahead. A birthday comes every year, but one question should not find it once for each reading.
func (s *search) isWithin(named when.Span, asked query.Date) bool {
	const clockChange = int64(time.Hour / time.Second)
	if named.To.Unix()-named.From.Unix() > asked.To.Unix()-asked.From.Unix()+clockChange {
		return false
	}
	if comesYearly(named) && (!asked.Ahead || !asked.Yearless) {
		years := asked.To.Add(-time.Second).Year() - named.From.Year()
		if named.From.AddDate(years, 0, 0).Compare(asked.To) >= 0 {
			years--
		}
		named.From, named.To = named.From.AddDate(years, 0, 0), named.To.AddDate(years, 0, 0)
	}
	return named.Overlaps(asked.From, asked.To) && (!asked.Ahead || named.To.After(s.Now))
}

var chineseNumbers = []rune("一二三四五六七八九十")

// spellingsOf gives terms of which a text has one if it names days of a period by the calendar: a single day's
// number, and else the months.
func (s *search) spellingsOf(d query.Date) (terms []text.Term) {
	add := func(number int, unit rune, names ...string) {
		terms = append(terms, text.Pair(chineseNumbers[(number-1)%10], unit))
		if names = append(names, strconv.Itoa(number)); number < 10 {
			names = append(names, "0"+strconv.Itoa(number))
		}
		for _, name := range names {
			terms = append(terms, s.reader.Tokeniser.Spell(name).Stem)
		}
	}
	last := d.To.Add(-time.Second)
	if number := strconv.Itoa(last.Day()); last.YearDay() == d.From.YearDay() {
		add(last.Day(), '日', number+"st", number+"nd", number+"rd", number+"th")
		return append(terms, text.Pair(chineseNumbers[(last.Day()-1)%10], '号'))
	}
	if last.Sub(d.From).Milliseconds() <= planningReach {
		for _, month := range []time.Month{d.From.Month(), last.Month()} {
			name := strings.ToLower(month.String())
			add(int(month), '月', name, name[:3])
		}
	}
	return terms
}
