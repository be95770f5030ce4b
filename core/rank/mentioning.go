package rank

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/text"
)

// mentioning gives the slots of the entries that name days of a period, perhaps more than once each.
func (s *search) mentioning(d query.Date) (slots []int) {
	m := &s.mentions
	m.fit(s.entries, s.Now.Location())
	asked, askedMonths, months := s.daysAsked(d), monthsOf(d.Span), m.months
	for _, slot := range s.mayMention(d) {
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

// mayMention gives the entries that were made shortly before a period, or spell it. The result is s.near.
func (s *search) mayMention(d query.Date) []int {
	switch from, to := d.From.UnixMilli(), d.To.UnixMilli(); {
	case d.To.After(s.Now):
		s.madeBetween(min(from, s.Now.UnixMilli())-planningReach, to)
	case to-from <= noticeReach:
		s.madeBetween(from-noticeReach, from)
	default:
		s.near = s.near[:0]
	}
	for _, term := range s.spellingsOf(d) {
		s.near = s.words.AppendHolders(s.near, term)
	}
	return s.near
}

// daysAsked is a period of a query, counted as a mention is.
type daysAsked struct {
	from, to int64
	// first is the earliest day that counts: for a reading that looks ahead, none that has gone by.
	first int64
	// A birthday comes every year, but one question should not find it once for each reading.
	everyYear bool
}

func (s *search) daysAsked(d query.Date) *daysAsked {
	from := calendarDay(d.From)
	asked := &daysAsked{from, calendarDay(d.To), from, !d.Ahead || !d.Yearless}
	if d.Ahead {
		asked.first = max(from, calendarDay(s.Now))
	}
	return asked
}

// hold is false of a longer period, as "this year" says nothing of tomorrow.
func (d *daysAsked) hold(named mention) bool {
	const daysPerYear = 365
	if named.to-named.from > d.to-d.from {
		return false
	}
	if named.yearly && d.everyYear && (named.from >= d.to || d.to-named.from >= daysPerYear) {
		named = named.latestBefore(d.to)
	}
	return named.from < d.to && named.to > d.first
}

// latestBefore moves a mention by whole years.
func (m mention) latestBefore(day int64) mention {
	date := func(day int64) time.Time { return time.Unix(day*secondsPerDay, 0).UTC() }
	years := date(day-1).Year() - date(m.from).Year()
	if calendarDay(date(m.from).AddDate(years, 0, 0)) >= day {
		years--
	}
	return mention{from: calendarDay(date(m.from).AddDate(years, 0, 0)), to: calendarDay(date(m.to).AddDate(years, 0, 0))}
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
