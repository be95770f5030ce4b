package when

import (
	"sync"

	"github.com/6tail/lunar-go/calendar"
)

// lunarMonth is a month of the Chinese calendar. A leap month has the negative of the number that it repeats.
type lunarMonth struct {
	number int
	first  day
	length int
}

// day gives the last for a 30th that the month lacks, as people keep such a date then.
func (m lunarMonth) day(n int) day {
	if n == last {
		n = m.length
	}
	return m.first + day(min(n, m.length)-1)
}

// lunarYear is the year of the Chinese calendar that begins in a year of ours.
type lunarYear struct {
	months   []lunarMonth
	qingming day
}

// lunarYears keeps what has been worked out, as the library finds each new moon by astronomy.
var lunarYears sync.Map

func lunarYearOf(year int) *lunarYear {
	if known, ok := lunarYears.Load(year); ok {
		return known.(*lunarYear)
	}
	const (
		julianEpoch  = 2440588 // The Julian day of 1970-01-01, which begins half a day earlier.
		qingmingTerm = 8       // The library lists solar terms from the 大雪 of the year before.
	)
	computed := calendar.NewLunarYear(year)
	found := &lunarYear{qingming: day(int(computed.GetJieQiJulianDays()[qingmingTerm]+0.5) - julianEpoch)}
	for link := computed.GetMonthsInYear().Front(); link != nil; link = link.Next() {
		m := link.Value.(*calendar.LunarMonth)
		found.months = append(found.months, lunarMonth{m.GetMonth(), day(int(m.GetFirstJulianDay()) - julianEpoch), m.GetDayCount()})
	}
	lunarYears.Store(year, found)
	return found
}

func (y *lunarYear) month(number int) (lunarMonth, bool) {
	for _, m := range y.months {
		if m.number == number {
			return m, true
		}
	}
	return lunarMonth{}, false
}

// lunarDate is a day of a lunar month, in any year.
type lunarDate struct{ month, day int }

func (d lunarDate) in(year int) period {
	if year < minYear || year > maxYear {
		return period{grain: days, flaw: tooFar}
	}
	if d == qingming {
		return oneDay(lunarYearOf(year).qingming)
	}
	m, exists := lunarYearOf(year).month(d.month)
	if !exists || d.day < 1 || d.day > longestLunarMonth {
		return period{grain: days, flaw: noSuchDate}
	}
	return oneDay(m.day(d.day))
}

const longestLunarMonth = 30

// Festivals that move from year to year. Qingming follows the sun, and only stands among the lunar dates.
var (
	springFestival = lunarDate{1, 1}
	qingming       = lunarDate{day: last}
)

// festivalOf reads the value of a movable token.
func festivalOf(value int) lunarDate {
	if value == 0 {
		return qingming
	}
	return lunarDate{value / 100, value % 100}
}

// lunarPeriod reads 农历八月初三, 明年正月十五 and "lunar August 3".
func (p *parser) lunarPeriod() (period, bool) {
	marked := p.skip(lunar)
	counted := p.peek(0).symbol == namedYear
	year, hasYear := p.first((*parser).year, (*parser).bareYear)
	p.skip(of)
	date, ok := p.lunarDate(marked)
	if !ok {
		return period{}, false
	}
	if !hasYear {
		year = p.current(years)
	}
	number := year.from.year()
	// In January, 今年腊月 is the month that is about to end the old year.
	if counted && date.month > 10 && p.today < springFestival.in(p.today.year()).from {
		number--
	}
	return year.narrowed(date.in(number)), true
}

// lunarDate reads a month and a day that are marked as lunar, or named as only lunar ones are.
func (p *parser) lunarDate(marked bool) (date lunarDate, ok bool) {
	marked = p.skip(lunar) || marked
	p.skip(of)
	if word := p.peek(0); marked && p.skip(movable) {
		return festivalOf(word.value), true
	}
	leap := p.skip(leapMonth)
	word := p.peek(0)
	switch {
	case p.skip(lunarMonthName), marked && p.skip(monthName), marked && (p.skip(number, slash) || p.skip(number, dash)):
		marked = true
	case word.symbol == number && p.peek(1).isUnit(months):
		p.pos += 2
	default:
		return p.spelledLunarDate()
	}
	if date.month = word.value; leap {
		date.month = -word.value
	}
	date.day, ok = p.lunarDay(marked || leap)
	return date, ok
}

// spelledLunarDate reads "the 3rd day of the 8th lunar month".
func (p *parser) spelledLunarDate() (date lunarDate, ok bool) {
	p.skip(the)
	date.day, ok = p.take(ordinal)
	p.skipUnit(days)
	p.skipAll(of, the)
	leap := p.skip(leapMonth)
	month, named := p.take(ordinal, lunar)
	if date.month = month; leap {
		date.month = -month
	}
	return date, ok && named && p.skipUnit(months)
}

// lunarDay reads 初三 and 廿八 and, where the month is known to be lunar, any number.
func (p *parser) lunarDay(marked bool) (int, bool) {
	word := p.peek(0)
	if !p.skip(lunarDayName) && (!marked || p.peek(1).is(oClock, colon) || !p.skip(number) && !p.skip(ordinal)) {
		return 0, false
	}
	p.skip(dayMark)
	return word.value, true
}

// holidayBreak reads the 假期 of 国庆假期, and gives the usual days off. The government fixes the exact ones each year.
func (p *parser) holidayBreak(s slot) slot {
	const may, october = 5, 10
	if !p.skip(vacation) {
		return s
	}
	switch {
	case s.festival == springFestival:
		s.daysBefore, s.daysAfter = 1, 6
	case s.month == october && s.day == 1:
		s.daysAfter = 6
	case s.month == may:
		s.daysAfter = 4
	default:
		s.daysBefore, s.daysAfter = 2, 2
	}
	return s
}
