package when

import (
	"cmp"
	"slices"
)

// series is the parts of a text that names a repeat. Like those of a moment, they may come in any order.
type series struct {
	Rule
	// marked is set by a word such as 每 or "Fridays", without which the text is no repeat.
	marked bool
	unit   unit
	// times holds one reading for each time of day.
	times      []reading
	start, end period
	count      int
	lasting    length
}

// readSeries reads the whole text as a repeat. It gives nil for a text that is none.
func (p *parser) readSeries() (s *series, r reading) {
	s = &series{}
	for !p.sees(finish) && r.flaw == sound {
		start := p.pos
		if !slices.ContainsFunc([]func(*series) bool{p.readBounds, p.readDays, p.readFrequency}, func(read func(*series) bool) bool {
			p.pos = start
			return read(s)
		}) {
			p.pos = start
			p.readTime(s, &r)
		}
	}
	if !s.marked {
		return nil, r
	}
	s.times = append(s.times, r)
	return s, r
}

// readTime reads a piece of a time of day. After "and", a new one begins.
func (p *parser) readTime(s *series, r *reading) {
	start := p.pos
	if (r.clock.written || r.part != noPart) && p.peek(0).is(and, comma) && p.peek(1).is(number, dayPart, at) ||
		r.clock.written && p.sees(dayPart) && !p.peek(0).latin {
		s.times, *r = append(s.times, *r), reading{zone: r.zone}
		p.skipAll(and, comma)
		return
	}
	for _, read := range [...]func(*reading) bool{p.readZone, p.readClock, p.readDayPart, p.readGlue} {
		if read(r) {
			return
		}
		p.pos = start
	}
	if !p.skip(the) && !p.skip(and) && !p.skipWord("一次", "once", "都", "重复", "repeat", "repeating") {
		r.flaw, r.rest = unread, p.text[p.peek(0).start:]
	}
}

// frequencyWords name a unit, and how many of it, in one word.
var frequencyWords = [...]struct {
	unit  unit
	count int
	words []string
}{
	{hours, 1, []string{"hourly"}},
	{days, 1, []string{"daily", "everyday", "天天", "每日"}},
	{days, 2, []string{"隔日"}},
	{weeks, 1, []string{"weekly"}},
	{weeks, 2, []string{"biweekly", "fortnightly", "every fortnight", "每双周", "双周"}},
	{months, 1, []string{"monthly"}},
	{quarters, 1, []string{"quarterly"}},
	{years, 1, []string{"yearly", "annually"}},
}

// readFrequency reads 每天, 每隔两周, "every other week" and "monthly". After a bare 每 or "every", the days tell the unit.
func (p *parser) readFrequency(s *series) bool {
	for _, f := range frequencyWords {
		if p.skipWord(f.words...) {
			return s.repeatBy(f.unit, f.count)
		}
	}
	each := p.skip(every) || p.skipWord("once a")
	alternate := p.skipWord("隔") || each && p.skipWord("other")
	if !each && !alternate {
		return false
	}
	s.marked = true
	s.Lunar = p.skip(lunar) || s.Lunar
	start := p.pos
	halves, u, vague := p.amount()
	if u == noUnit || vague {
		p.pos = start
		p.skip(counter)
		value, named := p.take(span)
		if halves, u = 2, unit(value); !named {
			u = noUnit
		}
	}
	if alternate && halves == 2 && (u >= days || u == noUnit || p.peek(-1).latin) { // 每隔一天 skips one, and 每隔一小时 none.
		halves = 4
	}
	if halves%2 == 0 {
		return s.repeatBy(u, halves/2)
	}
	smaller := map[unit]struct {
		unit
		perHalf int
	}{minutes: {seconds, 30}, hours: {minutes, 30}, days: {hours, 12}, months: {days, 15}, years: {months, 6}}[u]
	return smaller.unit != noUnit && s.repeatBy(smaller.unit, halves*smaller.perHalf)
}

func (s *series) repeatBy(u unit, count int) bool {
	s.marked = true
	if u == noUnit || s.unit == noUnit || s.unit == days && u == weeks {
		s.unit, s.Interval = cmp.Or(u, s.unit), max(s.Interval, count)
		return count > 0
	}
	return u == days && count == 1 && s.unit == weeks // 每周一到周五每天.
}

// readBounds reads when a series starts and ends: 从下周起, 到年底为止, "until March", "10 times", "for 3 weeks".
func (p *parser) readBounds(s *series) bool {
	start := p.pos
	announced := p.skipWord("总共", "一共", "共", "重复", "持续", "连续", "为期", "for")
	counted := p.pos
	if n, ok := p.take(number); ok && (n > 1 || announced) && p.skipWord("次", "times", "time") {
		s.count = n
		return n > 0
	}
	p.pos = counted
	if l, ok := p.length(); ok && announced {
		s.lasting = l
		return !l.vague && l.unit >= days
	}
	p.pos = start
	// In "from Monday to Friday" and 每周从周一到周五 the words are about the days.
	if p.peek(1).symbol == weekday && p.peek(2).is(to, dash) {
		return false
	}
	switch {
	case p.skipWord("一直到", "直到", "截止到", "截止", "截至", "ending", "ends", "up to") || p.skip(to):
		p.skip(on)
		found, ok := p.nextPeriod()
		s.end = found
		p.skipWord("为止", "结束", "止")
		return ok
	case p.skipWord("starting", "beginning", "from", "从", "自"):
		_ = p.skip(on) || p.skipWord("from")
		found, ok := p.nextPeriod()
		s.start = found
		p.skipWord("开始", "起")
		return ok
	}
	found, ok := p.nextPeriod()
	if ok = ok && p.skipWord("开始", "起"); ok {
		s.start = found
	}
	return ok
}

func (p *parser) nextPeriod() (period, bool) {
	found, ok := p.nearest(p.today, forward, func(found period) bool { return found.to > p.today })
	p.shift = 0
	return found, ok && found.flaw == sound
}
