package rank

import (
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
	zone *time.Location
	// By slot: the periods, and the months of the year that they touch, which spares most entries a closer look.
	periods [][]mention
	months  []monthSet
}

// monthSet has a bit for each month of the year.
type monthSet uint16

// unread has every month, and a bit that no month has.
const unread = ^monthSet(0)

func monthsOf(period when.Span) (months monthSet) {
	// The day after counts, as 29 February is 1 March in most years.
	first, count := int(period.From.Month()), 12*(period.To.Year()-period.From.Year())+int(period.To.Month()-period.From.Month())
	for month := first; month <= first+min(count, 11); month++ {
		months |= 1 << (month % 12)
	}
	return months
}

// mention is a period that an entry names, in epoch seconds.
type mention struct {
	from, to int64
	// yearly is true of one such as a birthday.
	yearly bool
}

func (m *mentions) forget(slot int) {
	if slot < len(m.months) {
		m.periods[slot], m.months[slot] = nil, unread
	}
}

func (m *mentions) read(slot int, doc *Doc) {
	m.months[slot] = 0
	for _, period := range when.Mentions(text.Clip(doc.Text, maxEmbeddedChars), time.UnixMilli(max(doc.At, doc.WrittenAt)).In(m.zone)) {
		m.periods[slot] = append(m.periods[slot], mention{period.From.Unix(), period.To.Unix(), period.Yearless && !period.Relative})
		m.months[slot] |= monthsOf(period)
	}
}

// mentioning gives the slots of the entries that name days of a period, perhaps more than once each.
func (s *search) mentioning(d query.Date) (slots []int) {
	m := &s.mentions
	if m.zone != s.Now.Location() {
		*m = mentions{zone: s.Now.Location()}
	}
	for len(m.months) < len(s.entries) {
		m.periods, m.months = append(m.periods, nil), append(m.months, unread)
	}
	s.near = s.near[:0]
	if d.To.After(s.Now) {
		s.near = s.appendBetween(s.near, min(d.From.UnixMilli(), s.Now.UnixMilli())-planningReach, d.To.UnixMilli())
	} else if from := d.From.UnixMilli(); d.To.UnixMilli()-from <= noticeReach {
		s.near = s.appendBetween(s.near, from-noticeReach, from)
	}
	for _, term := range s.spellingsOf(d) {
		s.near = s.words.AppendHolders(s.near, term)
	}
	asked, askedMonths, months := s.daysAsked(d), monthsOf(d.Span), m.months
	for _, slot := range s.near {
		if months[slot]&askedMonths == 0 {
			continue
		}
		if months[slot] == unread {
			m.read(slot, &s.entries[slot].Doc)
		}
		if slices.ContainsFunc(m.periods[slot], asked.hold) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// daysAsked is a period of a query, in epoch seconds.
type daysAsked struct {
	from, to int64
	// notBefore is the time after which a mention must end.
	notBefore int64
	// A birthday comes every year, but one question should not find it once for each reading.
	everyYear bool
	lastYear  int
	zone      *time.Location
}

func (s *search) daysAsked(d query.Date) *daysAsked {
	asked := &daysAsked{d.From.Unix(), d.To.Unix(), d.From.Unix(), !d.Ahead || !d.Yearless, d.To.Add(-time.Second).Year(), s.mentions.zone}
	if d.Ahead {
		asked.notBefore = max(asked.from, s.Now.Unix())
	}
	return asked
}

// hold is false of a longer period, as "this year" says nothing of tomorrow.
func (d *daysAsked) hold(named mention) bool {
	const clockChange = int64(time.Hour / time.Second)
	if named.to-named.from > d.to-d.from+clockChange {
		return false
	}
	if named.yearly && d.everyYear && (named.from >= d.to || d.to-named.from > shortestYear) {
		from, to := time.Unix(named.from, 0).In(d.zone), time.Unix(named.to, 0).In(d.zone)
		years := d.lastYear - from.Year()
		if from.AddDate(years, 0, 0).Unix() >= d.to {
			years--
		}
		named.from, named.to = from.AddDate(years, 0, 0).Unix(), to.AddDate(years, 0, 0).Unix()
	}
	return named.from < d.to && named.to > d.notBefore
}

const shortestYear = 364 * 24 * 60 * 60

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
