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
	// perCycle is the count of 每天三次, which says how often, and not when to end.
	perCycle int
	// bareCount is set if no word such as 共 says that count is of the whole series.
	bareCount bool
	// frequencyEnd is the token after 每天 or "weekly".
	frequencyEnd int
	except       []int
	// bothHalves is set by 早晚, and paired by days that stand on both sides of a time.
	bothHalves, paired bool
}

// readSeries reads the whole text as a repeat. It gives nil for a text that is none.
func (p *parser) readSeries() (s *series, r reading) {
	s = &series{}
	daysBeforeTime := 0
	for !p.sees(finish) && r.flaw == sound {
		start := p.pos
		if !slices.ContainsFunc([]func(*series) bool{p.readBounds, p.readWithin, p.readExcept, p.readDays, p.readFrequency}, func(read func(*series) bool) bool {
			p.pos = start
			return read(s)
		}) {
			p.pos = start
			p.readTime(s, &r)
		}
		if len(s.times) == 0 && !r.clock.written && r.part == noPart {
			daysBeforeTime = s.namedDays()
		}
	}
	s.paired = 0 < daysBeforeTime && daysBeforeTime < s.namedDays()
	if !s.marked && s.lasting.unit == days && r.clock.written && s.namedDays() == 0 { // 连续三天早上8点.
		s.repeatBy(days, 1)
	}
	if !s.marked {
		return nil, r
	}
	if s.bothHalves && r.part == noPart {
		r.part = morning
		s.times, r.part = append(s.times, r), evening
	}
	if len(s.times) == 0 || r.clock.written || r.part != noPart { // A comma may lead to something else than a time.
		s.times = append(s.times, r)
	}
	if s.bareCount && s.count == len(s.times) { // 每天9点和21点两次.
		s.count = 0
	}
	return s, r
}

func (s *series) namedDays() int { return len(s.Days) + len(s.Weekdays) }

// readTime reads a piece of a time of day. After "and", a new one begins.
func (p *parser) readTime(s *series, r *reading) {
	start := p.pos
	if p.skipWord("早晚") {
		s.bothHalves = true
		return
	}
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
func (p *parser) readFrequency(s *series) (ok bool) {
	defer func() {
		if ok {
			s.frequencyEnd = p.pos
		}
	}()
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
