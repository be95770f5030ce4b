package when

import (
	"time"
	"unicode"
)

// length is an amount of time. Months and days go by the calendar, and only the rest by the clock.
type length struct {
	months, days int
	clock        time.Duration
	unit         unit // The smallest unit named.
	vague        bool // "A few".
}

const (
	// maxCount keeps every sum far from overflow.
	maxCount = 100_000
	// "A few" is read as anything from minFew to maxFew.
	minFew, maxFew = 2, 7
)

// add adds an amount given in halves of u. Half a month is 15 days, and half a week 3.
func (l *length) add(halves int, u unit) {
	l.unit = u
	switch u {
	case seconds:
		l.clock += time.Duration(halves) * time.Second / 2
	case minutes:
		l.clock += time.Duration(halves) * time.Minute / 2
	case hours:
		l.clock += time.Duration(halves) * time.Hour / 2
	case days:
		l.days += halves / 2
		l.clock += time.Duration(halves%2) * 12 * time.Hour
	case weeks:
		l.days += halves * daysPerWeek / 2
	case months, quarters:
		if u == quarters {
			halves *= 3
		}
		l.months += halves / 2
		l.days += halves % 2 * 15
	default:
		l.months += halves * 6
	}
	if u > weeks && halves%2 == 1 {
		l.unit = map[unit]unit{months: weeks, quarters: months, years: months}[u]
	}
}

// moved gives the day that is l from now in a direction.
func (p *parser) moved(l length, direction int) day {
	return dayOf(p.now.Add(l.clock*time.Duration(direction))).plusMonths(l.months*direction) + day(l.days*direction)
}

// length reads 三天, 一个半小时, 1小时20分, "half an hour", "a few weeks" and "2 hours and 30 minutes".
func (p *parser) length() (l length, ok bool) {
	for end := p.pos; ; end = p.pos {
		if ok {
			p.skip(and)
		}
		halves, u, vague := p.amount()
		if u == noUnit || ok && u >= l.unit {
			p.pos = end
			return l, ok
		}
		l.add(halves, u)
		l.vague, ok = l.vague || vague, true
	}
}

// amount reads one count and its unit, or gives noUnit.
func (p *parser) amount() (halves int, u unit, vague bool) {
	if p.peek(1).is(few, number, half) {
		p.skip(article)
	}
	word := p.peek(0)
	switch {
	case word.value <= maxCount && p.skip(number):
		halves = 2 * word.value
		if fraction := p.peek(1); fraction.value == 5 && fraction.digits == 1 && p.skipField(dot) {
			halves++
		}
	case p.skip(article):
		halves = 2
	case p.peek(-1).symbol != number && p.skip(few):
		halves, vague = 2*maxFew, true
	case p.skip(half):
		p.skip(article)
		halves = 1
	default:
		return 0, noUnit, false
	}
	counted := p.skip(counter)
	if p.skip(half) || p.skip(and, article, half) {
		halves++
	}
	switch name := p.peek(0); {
	case p.skip(quarterHour):
		return 15 * halves, minutes, vague
	case name.isUnit(months) && !name.latin && !counted && halves > 1: // 三月 is March; three months is 三个月.
		return 0, noUnit, false
	case p.skip(span):
		if p.skip(and, article, half) || !name.latin && p.skip(half) {
			halves++
		}
		return halves, unit(name.value), vague
	case p.sure && name.glued && p.skipWord("m", "d", "w"): // In a note, 3D and 25m are no lengths of time.
		return halves, map[rune]unit{'m': minutes, 'd': days, 'w': weeks}[unicode.ToLower(rune(p.text[name.start]))], vague
	case name.symbol == ordinal && name.value == 2 && name.digits == 0 && p.skip(ordinal): // "One second".
		return halves, seconds, vague
	}
	return 0, noUnit, false
}

// directedLength reads 三天前, "two weeks ago", 半小时后 and "in 20 minutes".
func (p *parser) directedLength() (l length, direction int, ok bool) {
	announced := p.skip(in) || p.skip(within) || p.sure && p.pos == 0 && (p.skip(plus) || p.skipWord("after"))
	start := p.pos
	if l, ok = p.length(); !ok {
		return l, 0, false
	}
	if !announced && p.skip(ago) {
		return l, backward, true
	}
	// In a search, "in 3 days" and "3 days later" count from some event as often as from now.
	marked := p.skip(later) || p.skip(within)
	// A due time may be a length alone, such as "90s".
	marked = marked || p.sure && start == 0 && p.sees(finish) && (l.unit < days || p.peek(-1).latin) && l.unit < years
	return l, forward, (p.sure || p.outlook != behind) && (announced || marked)
}

// offset reads a point at some distance from now, and widens it to the precision of its unit.
func (p *parser) offset() (period, bool) {
	l, direction, ok := p.directedLength()
	// In a search, "a minute ago" is about the conversation.
	if !ok || l.unit < hours && !p.sure {
		return period{}, false
	}
	point := p.moved(l, direction)
	if l.vague {
		var least length
		least.add(2*minFew, l.unit)
		near := p.moved(least, direction)
		return period{from: min(point, near), to: max(point, near) + 1}, true
	}
	found := around(point, l.unit, 0)
	if l.unit == weeks {
		found.from, found.to = point-daysPerWeek/2, point+daysPerWeek/2+1
	}
	found.due, found.hasDue = point, true
	return found, true
}

// window reads the days up to today or from it: 最近两周, 前几天, 这三天, "the past 3 days", "the next two weeks".
func (p *parser) window() (period, bool) {
	word, previous := p.peek(0), p.peek(-1)
	if p.skip(lately) {
		return period{from: p.today - maxFew, to: p.today + 1}, true
	}
	if !word.is(recent, coming, step, ago) {
		return period{}, false
	}
	p.pos++
	p.skip(of)
	l, ok := p.length()
	if !ok && word.latin && (word.symbol != step || previous.symbol == the && word.value == last) {
		if p.peek(1).is(of, in) {
			return period{}, false // "The last day of term".
		}
		var u int
		u, ok = p.take(span)
		l.add(2, unit(u))
	}
	switch {
	case !ok && word.symbol == coming && p.outlook == ahead && !p.peek(0).is(weekday, weekend, monthName, season, holiday, movable):
		return period{from: p.today, to: p.today + maxFew + 1}, word.value == 1
	case !ok || l.unit < hours:
		return period{}, false
	case word.symbol == ago: // 前两天 is "the other day", but 前三天 is "the first three days".
		return period{from: p.today - maxFew, to: p.today + 1}, !word.latin && l.unit == days && (l.vague || l.days == 2)
	case word.symbol == coming || word.symbol == step && word.value > 0:
		return period{from: p.today, to: p.moved(l, forward) + 1}, word.latin || word.symbol == coming
	}
	// 上三天班 is "work three days".
	return period{from: p.moved(l, backward), to: p.today + 1}, word.latin || word.symbol == recent || word.value == 0
}

// stepped reads last, this and next with what they apply to: 上周, 下个月, 上周三, "last May", "this weekend".
func (p *parser) stepped() (period, bool) {
	word := p.peek(0)
	if p.skip(step, coming) || p.skip(coming) || p.skip(step, recent) {
		return p.besideToday(p.peek(-1).symbol)
	}
	if !p.skip(step) {
		return period{}, false
	}
	p.skip(counter)
	switch next := p.peek(0); {
	case next.symbol == span:
		// 上天 and 下天 are not days, and "the next day" follows some event.
		narrated := word.latin && p.peek(-2).symbol == the
		return around(p.today, unit(next.value), word.value), p.skip(span) && unit(next.value) > days && !narrated
	case next.symbol == weekday && word.latin && word.value == last:
		return p.besideToday(recent)
	case next.symbol == weekday && word.latin && word.value == 0 && p.sure:
		return p.bareWeekday()
	case next.is(weekday, weekend):
		return p.dayOfWeek(around(p.today, weeks, word.value))
	case next.is(monthName, season, holiday, movable):
		return p.steppedSlot(word.value)
	}
	return period{}, false
}

// besideToday reads the weekday, month or season after "this past" (recent) or "this coming".
func (p *parser) besideToday(side symbol) (period, bool) {
	week := period{from: p.today + 1, to: p.today + 1 + daysPerWeek}
	if side == recent {
		week = period{from: p.today - daysPerWeek, to: p.today}
	}
	if p.peek(0).is(monthName, season, holiday, movable) {
		if side == recent {
			return p.steppedSlot(backward)
		}
		return p.steppedSlot(forward)
	}
	if p.peek(0).common && !p.peek(0).capital && !p.sure {
		return period{}, false // "When we last sat down".
	}
	return p.dayOfWeek(week)
}

// steppedSlot gives for "last May" the latest that is over, for "next May" the first that has not begun,
// and for "this May" the one that is running or else this year's.
func (p *parser) steppedSlot(direction int) (period, bool) {
	verb := p.doubtfulMonth() && direction == 0 && p.peek(1).latin // "This may help".
	s, ok := p.slot()
	year := p.today.year()
	switch {
	case direction < 0:
		for s.in(year).to > p.today && year > p.today.year()-maxCycles {
			year--
		}
	case direction > 0 && s.in(year).from <= p.today:
		year++
	case direction == 0 && s.in(year-1).to > p.today:
		year--
	}
	return s.in(year), ok && !verb
}

// besidePeriod reads "the Sunday before 25 October", "the week after Christmas" and "two days before 5 March".
func (p *parser) besidePeriod() (period, bool) {
	p.skip(the)
	word := p.peek(0)
	l, counted := p.length()
	if !counted {
		if !word.is(weekday, weekend, span) {
			return period{}, false
		}
		p.pos++
	}
	direction := p.peek(0).value
	if direction == 0 || !p.skip(by) && !p.skip(cue) {
		return period{}, false
	}
	base, ok := p.narrowedHead()
	edge, week := base.from, period{from: base.from - daysPerWeek, to: base.from, grain: weeks}
	if direction == forward {
		edge, week.from, week.to = base.to-1, base.to, base.to+daysPerWeek
	}
	var found period
	switch {
	case counted:
		found, ok = oneDay(edge.plusMonths(l.months*direction)+day(l.days*direction)), ok && l.unit >= days && !l.vague
	case word.symbol == weekday:
		found = week.nthWeekday(word.value, 1)
	case word.symbol == weekend:
		found = week.nthWeekend(1)
	case word.isUnit(weeks):
		found = week
	default:
		found, ok = around(edge, unit(word.value), direction), ok && unit(word.value) >= days
	}
	// A search covers the day counted from as well, since the asker remembers the matter by it.
	found.from, found.to = min(found.from, edge), max(found.to, edge+1)
	return base.narrowed(found), ok
}
