package when

import (
	"slices"
	"strings"
	"time"
)

// readDays reads one piece of which days a series falls on.
func (p *parser) readDays(s *series) bool {
	start := p.pos
	for _, read := range [...]func(*series) bool{p.readLunarDays, p.readDayRange, p.readDateInYear, p.readNthDay, p.readWeekdays, p.readMonthDay} {
		// A reader that fails may have written to the series.
		if attempt := *s; read(&attempt) {
			*s = attempt
			return true
		}
		p.pos = start
	}
	return false
}

// readLunarDays reads 八月初三 and the 初一 of 每月初一. A lunar date with no year is a birthday or a festival, and repeats.
func (p *parser) readLunarDays(s *series) bool {
	start := p.pos
	if date, ok := p.lunarDate(s.Lunar); ok && len(s.Months) == 0 {
		s.marked = true
		s.onLunarDate(date)
		return true
	}
	p.pos = start
	if p.skip(lunar) {
		s.Lunar = true
		return true
	}
	if !s.Lunar && !p.sees(lunarDayName) || p.peek(1).is(span, counter) {
		return false
	}
	n, ok := p.lunarDay(true)
	s.Lunar, s.Days = true, append(s.Days, n)
	return ok
}

func (s *series) onLunarDate(date lunarDate) {
	if s.Qingming = date == qingming; !s.Qingming {
		s.Lunar, s.Months, s.Days = true, []int{date.month}, []int{date.day}
	}
}

// readDayRange reads the 1号到5号 of 每月1号到5号.
func (p *parser) readDayRange(s *series) bool {
	first, ok := p.take(number)
	p.skip(dayMark)
	ranged := p.skip(to) || p.skip(dash)
	final, closed := p.take(number, dayMark)
	const longestMonth = 31
	if !ok || !ranged || !closed || s.unit != months || first >= final || final > longestMonth {
		return false
	}
	for n := first; n <= final; n++ {
		s.Days = append(s.Days, n)
	}
	return true
}

// readDateInYear reads a month, a festival or a date: 11月, 中秋, "November 18", 11/18.
func (p *parser) readDateInYear(s *series) bool {
	if len(s.Months) > 0 {
		return false
	}
	if a, sign, b := p.peek(0), p.peek(1), p.peek(2); sign.is(slash, dash) && p.skip(number) && p.skipField(sign.symbol) {
		s.Months, s.Days = []int{min(a.value, b.value)}, []int{max(a.value, b.value)}
		return a.value == b.value || s.Days[0] > 12
	}
	p.skipAll(in)
	found, ok := p.slot()
	switch {
	case !ok || found.months > 1 || found.daysAfter > 0:
		return false
	case found.festival != lunarDate{}:
		s.onLunarDate(found.festival)
	case found.months == 0:
		s.Months, s.Days = []int{found.month}, []int{found.day}
	default:
		s.Months = []int{found.month}
	}
	return true
}

// readNthDay reads 最后一天, 第二个周二 and "the first working day".
func (p *parser) readNthDay(s *series) bool {
	n, ok := p.position()
	p.skip(counter)
	switch {
	case !ok:
		return false
	case p.skipUnit(days):
		s.Days = append(s.Days, n)
	case p.skipWorkingDay():
		s.Nth, s.Weekdays = n, slices.Clone(workingDays)
	case p.skip(weekday):
		s.Nth, s.Weekdays = n, []int{p.peek(-1).value + 1}
	default:
		return false
	}
	p.skipWord("of the month")
	return true
}

func (p *parser) skipWorkingDay() bool {
	return p.skipWord("工作日", "weekdays", "weekday", "workdays", "workday", "working days", "working day", "business days", "business day")
}

// readWeekdays reads 周五, 周一三五, 周一到周五, "Fridays", 工作日 and 周末.
func (p *parser) readWeekdays(s *series) bool {
	if p.skipWorkingDay() {
		s.marked, s.Weekdays = true, append(s.Weekdays, workingDays...)
		return true
	}
	if plural := p.skipWord("weekends"); plural || p.skip(weekend) {
		s.marked, s.Weekdays = s.marked || plural, append(s.Weekdays, saturday+1, daysPerWeek)
		return true
	}
	for n := 1; n <= daysPerWeek; n++ {
		if p.skipWord(strings.ToLower(time.Weekday(n%daysPerWeek).String()) + "s") {
			s.marked, s.Weekdays = true, append(s.Weekdays, n)
			return true
		}
	}
	p.skip(between)
	first, ok := p.take(weekday)
	s.Weekdays = append(s.Weekdays, first+1)
	for chinese := !p.peek(-1).latin; ok; {
		end := p.pos
		ranged := p.skip(to) || p.skip(dash)
		_ = ranged || p.skip(comma) || p.skip(and) || p.skip(slash)
		more := p.moreWeekdays(chinese)
		if len(more) == 0 {
			p.pos = end
			break
		}
		for ranged && s.Weekdays[len(s.Weekdays)-1] != more[0] {
			s.marked, s.Weekdays = true, append(s.Weekdays, s.Weekdays[len(s.Weekdays)-1]%daysPerWeek+1)
		}
		s.Weekdays = append(s.Weekdays, more...)
	}
	return ok
}

// moreWeekdays reads a later item of a list, where Chinese leaves out the 周.
func (p *parser) moreWeekdays(chinese bool) (weekdays []int) {
	word := p.peek(0)
	if p.skip(weekday) {
		return []int{word.value + 1}
	}
	if !chinese || p.peek(1).is(oClock, colon) || strings.HasPrefix(p.text[word.end:], "次") {
		return nil
	}
	for _, char := range p.text[word.start:word.end] {
		at := slices.Index([]rune("一二三四五六日天"), char)
		if at < 0 {
			return nil
		}
		weekdays = append(weekdays, min(at+1, daysPerWeek))
	}
	p.pos++
	return weekdays
}

// readMonthDay reads 10号, the 1 of 1、15号, "the 10th", "day 10" and 月底.
func (p *parser) readMonthDay(s *series) bool {
	word := p.peek(0)
	listed := p.peek(1).is(comma, and) && p.peek(2).symbol == number && !p.peek(-1).is(at) && s.unit >= months
	switch {
	case p.skip(number, dayMark), word.digits > 0 && p.skip(ordinal), listed && p.skip(number), p.peek(-1).isUnit(months) && p.skip(number, finish):
		s.Days = append(s.Days, word.value)
	case word.isUnit(days) && word.latin && p.skip(span, number):
		s.Days = append(s.Days, p.peek(-1).value)
	case p.skip(stage), word.symbol == span && unit(word.value) >= months && p.skip(span, stage):
		which := p.peek(-1).value
		s.Days = append(s.Days, [...]int{opening: 1, middle: 15, closing: last}[which])
		if s.unit == years && len(s.Months) == 0 {
			s.Months = []int{[...]int{opening: 1, middle: 6, closing: 12}[which]}
		}
	default:
		return false
	}
	p.skipWord("of the month")
	return true
}

// takeLead finds 提前三天, 前一天 or "three days before" anywhere in the text, and takes its tokens out.
func (p *parser) takeLead() time.Duration {
	defer func() { p.pos = 0 }()
	for start := range p.tokens {
		p.pos = start
		announced := p.skipWord("提前", "提早") || start > 0 && !p.peek(0).latin && p.skip(ago)
		l, ok := p.length()
		if !ok && p.skipWord("the day before") {
			l, ok, announced = length{days: 1}, true, true
		}
		if !ok || l.vague || !announced && !p.skipWord("before", "ahead of", "ahead", "early", "earlier", "in advance") && !p.skip(ago) {
			continue
		}
		p.skipWord("提醒我", "提醒")
		p.tokens = slices.Delete(p.tokens, start, p.pos)
		const daysPerMonth = 30
		return time.Duration(min(l.months*daysPerMonth+l.days, maxCount))*24*time.Hour + l.clock
	}
	return 0
}
