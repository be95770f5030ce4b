package when

import (
	"strings"

	"dsh-mindkeep/core/text"
)

// period reads the name of one period. English puts the narrower words first ("late May"), Chinese last (五月底).
func (p *parser) period() (period, bool) {
	return p.first((*parser).lunarPeriod, (*parser).stageOf, (*parser).positionOf, (*parser).weekdayOf, (*parser).besidePeriod, (*parser).narrowedHead)
}

func (p *parser) narrowedHead() (period, bool) {
	p.skip(the)
	found, ok := p.first(
		(*parser).numericDate, (*parser).namedDay, (*parser).year, (*parser).annual, (*parser).window, (*parser).stepped,
		(*parser).offset, (*parser).bareYear, (*parser).bareWeekday, (*parser).bareDay, (*parser).bareUnit,
	)
	for ok && found.grain > days {
		inner, narrower := p.first(func(p *parser) (period, bool) { return p.inside(found) })
		if !narrower {
			break
		}
		found = inner
	}
	return found, ok
}

// inside reads the words after a period that pick a part of it: (去年)夏天, (3月)20日, (上周)三, (五月)第一周.
func (p *parser) inside(outer period) (period, bool) {
	_ = p.skip(of) || p.sees(in, monthName) && p.skip(in)
	if !p.peek(0).latin {
		if p.peek(1).symbol == stage { // The second 月 of 四月月底.
			p.skipUnit(outer.grain)
		}
		if which, ok := p.take(stage); ok {
			return outer.third(third(which)), true
		}
		if n, ok := p.position(); ok {
			return p.positionIn(outer, n)
		}
	}
	switch outer.grain {
	case years:
		if p.peek(0).is(monthName, season) && p.peek(0).latin && !p.peek(0).capital && !p.sure {
			return period{}, false // "last year may have been"
		}
		slot, ok := p.slot()
		return outer.narrowed(slot.in(outer.from.year())), ok
	case months:
		n, ok := p.dayOfMonth()
		return outer.slice(days, n), ok
	case weeks:
		return p.dayOfWeek(outer)
	default:
		return period{}, false
	}
}

// dayOfMonth reads the 20日 of 3月20日. The mark may be left out where nothing else can be meant.
func (p *parser) dayOfMonth() (int, bool) {
	if n, ok := p.take(number, dayMark); ok {
		return n, true
	}
	n, ok := p.take(number)
	return n, ok && !p.peek(-2).latin && (p.peek(0).is(finish, to, dash, dayPart, thatDay, comma) || !p.peek(0).glued)
}

func (p *parser) dayOfWeek(week period) (period, bool) {
	if n, ok := p.take(weekday); ok {
		return week.nthWeekday(n, 1), true
	}
	return week.nthWeekend(1), p.skip(weekend)
}

// position reads "second", "last", 第二 or 最后一.
func (p *parser) position() (int, bool) {
	if p.skip(nth, number) {
		return p.peek(-1).value, true
	}
	n := p.peek(0).value
	return n, p.skip(ordinal) || n == last && p.skip(step)
}

// positionIn reads what a position counts, and gives that part of outer.
func (p *parser) positionIn(outer period, n int) (period, bool) {
	p.skip(counter)
	counted := *p.peek(0)
	p.pos++
	switch {
	case counted.symbol == weekday:
		return outer.nthWeekday(counted.value, n), true
	case counted.symbol == weekend:
		return outer.nthWeekend(n), true
	case counted.symbol == half:
		return outer.half(n), n <= 2
	case counted.symbol == span && unit(counted.value) >= days && unit(counted.value) < outer.grain:
		return outer.slice(unit(counted.value), n), true
	}
	return period{}, false
}

// container reads the longer period after "end of" or "first week of", where "the month" means this one.
func (p *parser) container() (period, bool) {
	outer, ok := p.first((*parser).narrowedHead, func(p *parser) (period, bool) {
		p.skip(the)
		u, ok := p.take(span)
		return p.current(unit(u)), ok
	})
	return outer, ok && outer.grain > days
}

// stageOf reads "early June", "mid-2023" and "the end of next month".
func (p *parser) stageOf() (period, bool) {
	p.skip(the)
	which, ok := p.take(stage)
	if !ok || !p.peek(-1).latin {
		return period{}, false
	}
	_ = p.skip(of) || p.skip(dash) || p.skip(in)
	doubtful := p.doubtfulMonth() && !p.peek(-1).is(of, dash, in) && p.peek(1).symbol == other // "the end may come"
	outer, ok := p.container()
	found := outer.third(third(which))
	found.weak = doubtful
	return found, ok
}

// positionOf reads "the first week of May" and "the last Friday in June".
func (p *parser) positionOf() (period, bool) {
	p.skip(the)
	n, ok := p.position()
	counted := p.pos
	if !ok || !p.peek(0).latin || !p.peek(1).is(of, in) {
		return period{}, false
	}
	p.pos += 2
	outer, ok := p.container()
	if !ok {
		return period{}, false
	}
	end := p.pos
	p.pos = counted
	found, ok := p.positionIn(outer, n)
	p.pos = end
	return found, ok
}

// weekdayOf reads "Friday next week".
func (p *parser) weekdayOf() (period, bool) {
	n, ok := p.take(weekday)
	if !ok {
		return period{}, false
	}
	p.skip(of)
	week, ok := p.stepped()
	return week.nthWeekday(n, 1), ok && week.grain == weeks
}

func (p *parser) namedDay() (period, bool) {
	word := p.peek(0)
	if !p.skip(namedDay) {
		return period{}, false
	}
	found := oneDay(p.today + day(word.value))
	if word.more > 0 {
		found = period{from: found.from, to: found.to + day(word.more)}
	}
	found.part = word.part
	return found, true
}

func (p *parser) bareWeekday() (period, bool) {
	word := p.peek(0)
	if !word.is(weekday, weekend) {
		return period{}, false
	}
	counted := p.peek(-1).symbol == number && !p.peek(-1).latin // 一周三练
	found, ok := p.dayOfWeek(p.current(weeks))
	found.weak = word.common || counted || word.symbol == weekend && word.latin
	return found, ok
}

// bareDay reads 25号 and "the 25th". In a search they are more often a line, a size or a rank than a date.
func (p *parser) bareDay() (period, bool) {
	const firstUnlikelyRank = 10
	word, before := p.peek(0), p.peek(-1)
	var read bool
	switch {
	case p.skip(number, dayMark):
		read = p.sure || p.peek(0).is(thatDay, dayPart) || p.peek(0).symbol != of && p.seesStopWord()
	case word.digits > 0 && p.skip(ordinal):
		read = p.sure || before.symbol == the && (p.seesStopWord() || !p.peek(0).latin)
	}
	found := p.current(months).slice(days, word.value)
	found.weak = !p.sure && word.symbol == ordinal && word.value < firstUnlikelyRank
	return found, read
}

// seesStopWord is true if the next word cannot be the thing that a number before it counts.
func (p *parser) seesStopWord() bool {
	next := p.peek(0)
	return text.IsStopWord(strings.ToLower(p.text[next.start:next.end]))
}

// bareUnit reads the first half of 月底 and 年初.
func (p *parser) bareUnit() (period, bool) {
	if !p.sees(span, stage) || p.peek(0).latin || p.peek(-1).is(number, counter, few, half) {
		return period{}, false
	}
	u, _ := p.take(span)
	return p.current(unit(u)), unit(u) >= months
}
