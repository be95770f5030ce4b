package when

// The years that four digits may mean.
const (
	minYear = 1900
	maxYear = 2200
	// A bare number is a year only near the present: "in 2048" is more often a size.
	bareYearsBack  = 60
	bareYearsAhead = 10
)

func (t *token) isYear() bool {
	return t.symbol == number && t.digits == yearDigits && t.value >= minYear && t.value <= maxYear
}

func wholeYear(year int) period {
	found := monthsFrom(year, 1, 12, years)
	found.dated = true
	return found
}

// year reads 2026年, 去年 and the 26年 of 26年3月.
func (p *parser) year() (period, bool) {
	if n, ok := p.take(namedYear); ok {
		return around(p.today, years, n), true
	}
	word := p.peek(0)
	short := word.digits == 2 && p.peek(2).symbol == number && p.peek(3).isUnit(months)
	if !word.isYear() && !short || !p.skip(number) || p.peek(0).latin || !p.skipUnit(years) {
		return period{}, false
	}
	if short {
		return wholeYear(fullYear(word.value)), true
	}
	return wholeYear(word.value), true
}

// fullYear follows POSIX: 69 to 99 are of the twentieth century.
func fullYear(short int) int {
	if short >= 69 {
		return 1900 + short
	}
	return 2000 + short
}

// bareYear reads the 2022 of "in 2022" and of "2022 Q3".
func (p *parser) bareYear() (period, bool) {
	word, thisYear := p.peek(0), p.today.year()
	if !word.isYear() || p.peek(1).is(span, measure) {
		return period{}, false
	}
	p.pos++
	found := wholeYear(word.value)
	found.weak = true
	return found, p.sure || word.value >= thisYear-bareYearsBack && word.value <= thisYear+bareYearsAhead
}

// slot is a place in any year: a day, or a run of months.
type slot struct {
	month, day, months    int
	festival              lunarDate
	daysBefore, daysAfter int // The days off around a holiday.
	weak                  bool
}

func (s slot) in(year int) period {
	if s.months == 0 {
		found := calendarDay(year, s.month, s.day)
		if s.festival != (lunarDate{}) {
			found = s.festival.in(year - s.festival.month/12) // The twelfth month ends the lunar year before.
		}
		if s.daysAfter > 0 {
			return found.narrowed(period{from: found.from - day(s.daysBefore), to: found.to + day(s.daysAfter)})
		}
		return found
	}
	found := monthsFrom(year, s.month, s.months, quarters)
	if s.months == 1 {
		found.grain = months
	}
	if s.month < 1 || s.month > 12 {
		found.flaw = noSuchDate
	}
	return found
}

// annual reads a slot, and the year after it if there is one.
func (p *parser) annual() (period, bool) {
	s, ok := p.slot()
	if !ok {
		return period{}, false
	}
	if year, ok := p.first((*parser).yearAfter); ok {
		return year.narrowed(s.in(year.from.year())), true
	}
	year := p.current(years)
	found := year.narrowed(s.in(year.from.year()))
	found.weak = s.weak
	return found, true
}

// yearAfter reads the end of "May 5, 2023", "5-May-2023", "summer of 2022" and "March last year".
func (p *parser) yearAfter() (period, bool) {
	if !p.peek(-1).latin {
		return period{}, false
	}
	_ = p.skip(comma) || p.skip(of) || p.skip(dash) || p.skip(slash) || p.skip(in)
	if word := p.peek(0); word.isYear() && !p.peek(1).is(measure) {
		return wholeYear(word.value), p.skip(number)
	}
	n, ok := p.take(step)
	return around(p.today, years, n), ok && p.skipUnit(years)
}

func (p *parser) slot() (slot, bool) {
	word := p.peek(0)
	switch {
	case p.skip(holiday):
		return p.holidayBreak(slot{month: word.value / 100, day: word.value % 100}), true
	case word.value == 11 && word.digits == 0 && p.sees(number, vacation): // 十一假期.
		p.pos++
		return p.holidayBreak(slot{month: 10, day: 1}), true
	case p.skip(movable):
		return p.holidayBreak(slot{festival: festivalOf(word.value)}), true
	case p.skip(halfYear):
		return slot{month: word.value, months: 6}, true
	case p.skip(season):
		// "In the spring" is a season; "in Spring" is as likely a framework.
		return slot{month: word.value, months: 3, weak: word.latin}, !word.capital || p.sure || p.seesYear() || p.peek(-2).is(step)
	case p.skip(quarterName):
		return quarterSlot(word.value, true), true
	case word.symbol == monthName:
		return p.monthFirst(), true
	case word.symbol == number && p.peek(1).isUnit(months) && !p.peek(1).latin:
		p.pos += 2
		return slot{month: word.value, months: 1}, true
	case word.symbol == number && p.peek(1).is(to, dash) && p.peek(2).symbol == number && p.peek(3).isUnit(months) && !p.peek(3).latin:
		p.pos += 4 // 3到5月, or 11-2月 across the new year.
		return slot{month: word.value, months: (p.peek(-2).value-word.value+12)%12 + 1}, word.value <= 12 && p.peek(-2).value <= 12
	}
	if s, ok := p.numberedQuarter(); ok {
		return s, true
	}
	return p.dayFirst()
}

func (p *parser) seesYear() bool { return p.peek(0).isYear() || p.sees(of) && p.peek(1).isYear() }

func quarterSlot(n int, weak bool) slot { return slot{month: 3*n - 2, months: 3, weak: weak} }

// numberedQuarter reads 第二季度, 二季度 and "second quarter".
func (p *parser) numberedQuarter() (slot, bool) {
	start := p.pos
	p.skip(nth)
	word := p.peek(0)
	if (p.skip(ordinal) || !p.peek(1).latin && p.skip(number)) && p.skipUnit(quarters) {
		return quarterSlot(word.value, word.symbol == ordinal), true
	}
	p.pos = start
	return slot{}, false
}

// doubtfulMonth reports a month's name at the cursor that is written like the verb in "it may" or "we march".
func (p *parser) doubtfulMonth() bool {
	const march, may = 3, 5
	word := p.peek(0)
	return word.symbol == monthName && !word.capital && (word.value == march || word.value == may)
}

// monthFirst reads "March", "March 20th" and "Mar. 20".
func (p *parser) monthFirst() slot {
	month, doubtful := p.peek(0), p.doubtfulMonth()
	p.pos++
	afterMonth := p.pos
	_ = month.common && !doubtful && p.peek(0).glued && (p.skip(dot) || p.skip(dash)) || p.skip(the)
	word := p.peek(0)
	plain := word.symbol == number && word.digits > 0 && !p.peek(1).is(span, measure, colon)
	if word.digits <= 2 && (plain || word.symbol == ordinal && !p.peek(1).is(span)) {
		p.pos++
		return slot{month: month.value, day: word.value, weak: doubtful && (plain || word.digits == 0)}
	}
	p.pos = afterMonth
	return slot{month: month.value, months: 1, weak: month.common}
}

// dayFirst reads "20 March", "20th of March" and "20-Mar".
func (p *parser) dayFirst() (slot, bool) {
	word := p.peek(0)
	plain := word.digits > 0 && p.skip(number)
	if word.digits > 2 || !plain && !p.skip(ordinal) {
		return slot{}, false
	}
	joined := p.skip(of) || p.peek(0).glued && (p.skip(dash) || p.skip(slash))
	doubtful := p.doubtfulMonth()
	month, ok := p.take(monthName)
	return slot{month: month, day: word.value, weak: doubtful && !joined}, ok
}

// numericDate reads figures joined by one kind of sign: 2026-03-20, 2026/3, 25.12.2026, 12/25, and also 20260320.
func (p *parser) numericDate() (period, bool) {
	const compactDigits = 8
	a, sign, b := p.peek(0), p.peek(1), p.peek(2)
	if a.symbol == number && a.digits == compactDigits && p.sure {
		p.pos++
		return wholeYear(0).narrowed(calendarDay(a.value/10000, a.value/100%100, a.value%100)), a.value/10000 >= minYear
	}
	if a.digits == 0 || !p.skip(number) || !sign.is(dash, slash, dot) || !p.skipField(sign.symbol) || b.digits > 2 {
		return period{}, false
	}
	c := p.peek(1)
	switch three := p.skipField(sign.symbol); {
	case three && a.digits == yearDigits && c.digits <= 2:
		return wholeYear(a.value).narrowed(calendarDay(a.value, b.value, c.value)), p.sure || a.isYear()
	case three && c.isYear() && a.digits <= 2:
		return wholeYear(c.value).narrowed(eitherOrder(c.value, a.value, b.value)), true
	case three:
		return period{flaw: shortYear}, p.sure && c.digits <= 2
	case a.isYear():
		found := wholeYear(a.value).narrowed(slot{month: b.value, months: 1}.in(a.value))
		found.weak = sign.symbol == dot || b.digits < 2
		return found, true
	}
	year := p.current(years)
	found := year.narrowed(eitherOrder(year.from.year(), a.value, b.value))
	found.weak = true
	return found, a.digits <= 2 && (sign.symbol == slash || p.sure)
}

// skipField passes a sign and figures with no space around the sign.
func (p *parser) skipField(sign symbol) bool {
	return p.peek(0).glued && p.peek(1).glued && p.peek(1).digits > 0 && p.skip(sign, number)
}

// eitherOrder reads a day and a month whose order only their sizes can tell.
func eitherOrder(year, a, b int) period {
	found := calendarDay(year, min(a, b), max(a, b))
	if a != b && max(a, b) <= 12 && found.flaw == sound {
		found.flaw = unclearOrder
	}
	return found
}
