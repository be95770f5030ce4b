package when

import (
	"time"

	"dsh-mindkeep/core/lang"
)

// Moment is a point in time that a person named.
type Moment struct {
	At time.Time
	// HasClock is false when only a date was named, and At is 09:00 on it.
	HasClock bool
	// Rule is set for words that repeat, and At is then the first time.
	Rule *Rule
}

// Due reads the whole text as one moment or a repeat, looking forward from now, which carries the user's zone.
// A date that is spelled out may lie in the past. The error is a *fault.Error.
func Due(text string, now time.Time) (Moment, error) {
	moment, r := readDue(text, now)
	if r.flaw != sound {
		examples := lang.T(
			`"2027-03-02 18:00", "tomorrow 9am", "in 20 minutes" or "every Friday 5pm"`,
			"“2027-03-02 18:00”“明天上午 9 点”“20 分钟后”或“每周五下午 5 点”")
		return Moment{}, refusal(text, r, examples)
	}
	return moment, nil
}

// Vague reports whether words, such as "after the exams" or 下个月, make no claim to be one time.
// Others that Due refuses were meant as one, and are unclear or impossible.
func Vague(text string, now time.Time) bool {
	_, r := readDue(text, now)
	return r.flaw == blank || r.flaw == tooLong || r.flaw == unread || r.flaw == noDay
}

func readDue(text string, now time.Time) (moment Moment, r reading) {
	if at, elapsed := afterLength(text, now); elapsed {
		moment = Moment{At: at, HasClock: true}
	} else if moment, r = readRepeat(text, now); moment.Rule == nil && r.flaw == sound {
		moment, r = readOnce(text, now)
	}
	if r.flaw == sound && (moment.At.Year() < minYear || moment.At.Year() > maxYear) {
		r.flaw = tooFar
	}
	moment.At = moment.At.In(now.Location())
	return moment, r
}

// readRepeat gives neither a rule nor a flaw for a text that names no repeat.
func readRepeat(text string, now time.Time) (Moment, reading) {
	if len(text) > maxMomentBytes {
		return Moment{}, reading{}
	}
	p := newParser(text, now)
	p.sure = true
	lead := p.takeLead()
	s, r := p.readSeries()
	if s == nil {
		return Moment{}, reading{}
	} else if r.flaw != sound {
		return Moment{}, r
	}
	rule, first, f := s.rule(now, lead)
	return Moment{At: first, HasClock: true, Rule: rule}, reading{flaw: f, clock: s.times[0].clock}
}

func readOnce(text string, now time.Time) (Moment, reading) {
	p, r := readMoment(text, now)
	var lead time.Duration
	if r.flaw == unread {
		if lead = p.takeLead(); lead > 0 && !p.sees(finish) {
			r = p.moment()
		}
	}
	if r.flaw != sound {
		return Moment{}, r
	}
	at, f := p.upcoming(r)
	r.flaw = f
	moment := Moment{At: at, HasClock: r.clock.written || r.part != noPart}
	if lead > 0 {
		moment.At = at.AddDate(0, 0, -int(lead/(24*time.Hour))).Add(-lead % (24 * time.Hour))
	}
	if at.After(now) && !moment.At.After(now) {
		moment = Moment{At: atOnce(now), HasClock: true}
	}
	return moment, r
}

// atOnce is when to give notice of an occasion that is nearer than its lead.
func atOnce(now time.Time) time.Time { return now.Truncate(time.Minute).Add(time.Minute) }

// afterLength reads a text that is only a distance with hours or less in it, such as 半小时后.
func afterLength(text string, now time.Time) (time.Time, bool) {
	if len(text) > maxMomentBytes {
		return time.Time{}, false
	}
	p := newParser(text, now)
	p.sure = true
	l, direction, ok := p.directedLength()
	p.skipAll(dot, about)
	if !ok || l.vague || l.clock == 0 && l.unit >= days || !p.sees(finish) {
		return time.Time{}, false
	}
	wholeDays := p.today.plusMonths(l.months*direction) - p.today + day(l.days*direction)
	if wholeDays != 0 { // AddDate would pick anew between the two readings of a repeated hour.
		now = now.AddDate(0, 0, int(wholeDays))
	}
	return now.Add(l.clock * time.Duration(direction)), true
}

// upcoming picks the next occurrence of whatever the reading leaves open.
func (p *parser) upcoming(r reading) (time.Time, flaw) {
	if r.zone != nil {
		p.now = p.now.In(r.zone)
		p.today = dayOf(p.now)
	}
	zone := p.now.Location()
	ahead := func(date period) bool {
		at, _ := r.on(date, zone)
		return at.After(p.now)
	}
	date := oneDay(p.today)
	if r.hasDate || r.weekday != nil {
		p.pos = r.dateAt
		// On 5 March, "5 March" is today whatever the hour, but "Friday" is next week's once its time has passed.
		date, _ = p.nearest(p.today, forward, func(date period) bool {
			return ahead(date) || date.cycle != weeks && date.due == p.today || date.cycle == weeks && date.to > p.today+1
		})
		if r.date.dated {
			date = r.date
		}
	}
	// After midnight, 今晚1点半 is still the night that began yesterday.
	if night := oneDay(p.today - 1); date.due == p.today && !date.dated && date.cycle == noUnit && r.part >= evening && ahead(night) {
		date = night
	}
	if f := p.doubtToday(r, date); f != sound {
		return time.Time{}, f
	}
	if !r.hasDate && r.weekday == nil {
		// Last night may not be over yet.
		for date = oneDay(p.today - 1); !ahead(date) && date.due <= p.today; {
			date = oneDay(date.due + 1)
		}
	}
	return r.on(date, zone)
}

// doubtToday refuses words for today whose plain reading has passed while another is still ahead:
// 8点 at three in the afternoon, or 今晚 at nine in the evening.
func (p *parser) doubtToday(r reading, date period) flaw {
	at, f := r.on(date, p.now.Location())
	if f != sound || date.due != p.today || date.dated || at.After(p.now) {
		return sound
	}
	if r.clock.spoken && r.part == noPart && r.clock.hour > 0 && r.clock.hour < 12 && at.Add(12*time.Hour).After(p.now) {
		return unclearHalf
	}
	if !r.clock.written && r.part != noPart && r.hasDate {
		return noTime
	}
	return sound
}
