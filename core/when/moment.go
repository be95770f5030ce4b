package when

import "time"

// reading is the parts of a text that names one moment. They may come in any order, each once.
type reading struct {
	date    period
	hasDate bool
	dateAt  int // Where the date's tokens begin.
	weekday *token
	clock   clock
	part    part
	zone    *time.Location
	flaw    flaw
	rest    string // What was not understood.
}

// readMoment reads the whole text as one moment. A recurring date is left to be resolved.
func readMoment(text string, now time.Time) (*parser, reading) {
	if len(text) > maxMomentBytes {
		return nil, reading{flaw: tooLong}
	}
	p := newParser(text, now)
	p.sure = true
	return p, p.moment()
}

func (p *parser) moment() (r reading) {
	text := p.text
	if p.sees(finish) {
		return reading{flaw: blank}
	}
	for !p.sees(finish) && r.flaw == sound {
		if start := p.pos; !p.readPart(&r) {
			r.flaw, r.rest = unread, text[p.tokens[start].start:]
		}
	}
	if r.flaw == sound && !r.hasDate && r.weekday == nil && !r.clock.written && r.part == noPart {
		r.flaw, r.rest = unread, text
	}
	return r
}

func (p *parser) readPart(r *reading) bool {
	start := p.pos
	for _, read := range [...]func(*parser, *reading) bool{
		(*parser).readZone, (*parser).readDate, (*parser).readClock, (*parser).readDayPart, (*parser).readGlue,
	} {
		if read(p, r) {
			return true
		}
		p.pos = start
	}
	return false
}

func (p *parser) readZone(r *reading) bool {
	if p.skip(unclearZone) {
		r.flaw = unclearZoneName
		return true
	}
	if r.zone != nil {
		return false
	}
	zone, ok := p.zone(r.clock.written)
	r.zone = zone
	return ok
}

// readDate reads the date, or a weekday beside it, which is then checked against it.
func (p *parser) readDate(r *reading) bool {
	start, word := p.pos, p.peek(0)
	if p.sees(number, colon) || p.sees(number, dot, number, dayPart) && p.peek(3).latin {
		return false
	}
	if r.hasDate && r.date.grain == days && r.date.cycle == years && word.isYear() { // "Fri Nov 20 09:30:00 2026".
		p.pos++
		return p.setYear(r, word.value)
	}
	found, ok := p.period()
	switch {
	case !ok:
		return false
	case word.symbol == weekday && p.pos == start+1 && r.weekday == nil:
		r.weekday = word
		if !r.hasDate {
			r.dateAt = start
		}
		return true
	case r.hasDate:
		return false
	}
	r.date, r.hasDate, r.dateAt = found, true, start
	if found.part != noPart {
		r.part = found.part
	}
	return true
}

func (p *parser) setYear(r *reading, year int) bool {
	again := *p
	again.pos, again.anchor = r.dateAt, dateOf(year, 1, 1)
	found, ok := again.period()
	r.date = wholeYear(year).narrowed(found)
	return ok
}

func (p *parser) readClock(r *reading) bool {
	c, ok := p.clock()
	if !ok || r.clock.written {
		return false
	}
	r.clock = c
	return true
}

// readDayPart accepts a second part only where it agrees with the first, as in "tonight at 8pm".
func (p *parser) readDayPart(r *reading) bool {
	_ = p.skip(in, the)
	n, ok := p.take(dayPart)
	switch next := part(n); {
	case !ok:
		return false
	case r.part == noPart || r.part == evening && next == midnight:
		r.part = next
		return true
	case next == smallHours:
		return r.part == morning || r.part == evening && (r.clock.hour == 12 || r.clock.hour < lastUnclearHour)
	default:
		return next == postMeridiem && r.part >= noon || r.part == postMeridiem && next > noon
	}
}

// readGlue passes the words that join the parts and add nothing: "by", "on", "at", T, the 前 of 周五前.
func (p *parser) readGlue(r *reading) bool {
	word := p.peek(0)
	p.pos++
	if word.symbol == ago {
		return !word.latin && p.sees(finish)
	}
	if word.symbol == dash {
		return r.hasDate && !r.clock.written && !word.glued
	}
	return word.is(at, by, on, of, comma, bracket, timeMark, about, thatDay) || word.symbol == dot && !p.sees(number)
}

// on gives the moment on a date, or why there is none.
func (r reading) on(date period, zone *time.Location) (time.Time, flaw) {
	sinceMidnight, f := r.clock.sinceMidnight(r.part)
	switch {
	case date.flaw != sound:
		f = date.flaw
	case !date.hasDue:
		f = noDay
	case r.weekday != nil && r.weekday.value != date.due.weekday():
		f = wrongWeekday
	}
	return date.due.at(sinceMidnight, zone), f
}
