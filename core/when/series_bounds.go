package when

// readBounds reads when a series starts and ends: 从下周起, 到年底为止, "until March", "10 times", "for 3 weeks".
func (p *parser) readBounds(s *series) bool {
	start := p.pos
	announced := p.skipWord("总共", "一共", "共", "重复", "持续", "连续", "为期", "接下来的", "接下来", "未来", "今后", "for the next", "over the next", "for")
	counted := p.pos
	if n, ok := p.take(number); ok && (n > 1 || announced) && p.skipWord("次", "期", "times", "time") {
		if s.bareCount = !announced; s.bareCount && start == s.frequencyEnd && n <= maxRepeats {
			s.perCycle = n
		} else {
			s.count = n
		}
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
	switch {
	case ok && p.skipWord("开始", "起"):
		s.start = found
	case ok && s.marked && s.unit <= weeks && found.cycle != weeks && p.skip(ago): // 每天9点，3月10日前.
		s.end = found
	default:
		return false
	}
	return true
}

// readWithin reads a period that holds the whole series: 下周每天, 3月10日到15日每天, "every Monday in April".
func (p *parser) readWithin(s *series) bool {
	p.skipAll(in, at)
	start := p.pos
	found, ok := p.nextPeriod()
	if !ok {
		return false
	}
	found = p.orRangeFrom(found, start)
	p.skipAll(of, within, comma)
	beside := !s.marked && p.sees(every) || s.marked && p.sees(finish) && s.unit <= weeks && p.peek(-1).latin && len(s.Days) == 0 && s.Nth == 0 &&
		(s.unit != noUnit || len(s.Weekdays) > 0)
	// 周一到周五 and 1号到5号 come round again, and so name the days.
	if !beside || found.flaw != sound || found.to-found.from < 2 || found.cycle == weeks || found.cycle == months {
		return false
	}
	s.start, s.end = found, found
	return true
}

// readExcept reads 除了周日, 周末除外 and "except on Fridays".
func (p *parser) readExcept(s *series) bool {
	announced := p.skipWord("除了", "除", "except for", "except on", "except")
	var left series
	if !p.readWeekdays(&left) || !p.skipWord("除外", "以外", "之外", "外") && !announced {
		return false
	}
	s.except = append(s.except, left.Weekdays...)
	return true
}

func (p *parser) nextPeriod() (period, bool) {
	found, ok := p.nearest(p.today, forward, func(found period) bool { return found.to > p.today })
	p.shift = 0
	return found, ok && found.flaw == sound
}
