package when

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// rule completes the series, and gives its first repeat.
func (s *series) rule(now time.Time, lead time.Duration) (*Rule, time.Time, flaw) {
	r, today := &s.Rule, dayOf(now)
	from := max(today, s.start.from)
	if name := now.Location().String(); name != "Local" {
		r.Zone = name
	}
	if zone := s.times[len(s.times)-1].zone; zone != nil {
		now = now.In(zone)
		_, east := now.Zone()
		if r.Zone = fmt.Sprintf("Etc/GMT%+d", -east/3600); east%3600 != 0 {
			return nil, now, unclearZoneName
		}
	}
	named := len(r.Days)+len(r.Weekdays) > 0 || s.times[0].clock.written && s.unit <= days
	if lead >= 24*time.Hour && s.unit >= weeks && s.namedDays() == 0 && !r.Qingming { // 每月前三天 is no lead.
		return nil, now, noDay
	}
	if f := cmp.Or(s.leaveOutDays(), s.settleDays(from), s.settleTimes(now, from), s.checkWhole()); f != sound {
		return nil, now, f
	}
	r.From, r.LeadMinutes = from.String(), int(lead/time.Minute)
	// A repeat counts for as long as its occasion lies ahead.
	since := now.Add(-lead)
	// The interval counts from the first of the named days, so "every other Friday" begins with the nearest.
	if plain := *r; named && r.Every != Minutely && r.Interval > 1 {
		plain.Interval = 0
		if first, ok := plain.Next(since); ok {
			r.From = dayOf(first.Add(lead - r.clocks()[0].Truncate(24*time.Hour))).String()
		}
	}
	first, ok := r.Next(since)
	if !ok {
		return nil, now, noSuchDate
	}
	if f := s.settleEnd(first); f != sound {
		return nil, now, f
	}
	if !first.After(now) {
		first = atOnce(now)
		r = r.With(first)
	}
	return r, first, sound
}

func (s *series) leaveOutDays() flaw {
	if len(s.except) == 0 {
		return sound
	}
	if len(s.Weekdays) == 0 && s.impliedUnit() == days {
		s.Weekdays = append(slices.Clone(workingDays), saturday+1, daysPerWeek)
	}
	if s.Weekdays = slices.DeleteFunc(s.Weekdays, func(n int) bool { return slices.Contains(s.except, n) }); len(s.Weekdays) == 0 {
		return mixedRule
	}
	return sound
}

// checkWhole refuses words that one rule would take for something else.
func (s *series) checkWhole() flaw {
	switch {
	case s.paired && len(s.Times) > 1:
		return timesByDay
	case s.perCycle > 0 && s.perCycle != len(s.Times) && s.perCycle != len(s.Times)*s.namedDays():
		return unnamedTimes
	case s.unit >= months && s.end.cycle == s.unit: // 每年3月1日到4月5日 is a season, and not an end.
		return mixedRule
	}
	return sound
}

// impliedUnit gives the unit that was named or, after a bare 每 or "every", the one that the days imply.
func (s *series) impliedUnit() unit {
	switch {
	case s.unit != noUnit && (s.unit != days || len(s.Weekdays) == 0 || s.Interval > 1):
		return s.unit
	case len(s.Months) > 0 || s.Qingming:
		return years
	case len(s.Days) > 0 || s.Nth != 0:
		return months
	case len(s.Weekdays) > 0:
		return weeks
	case s.times[0].part != noPart: // 每晚, "every morning".
		return days
	}
	return noUnit
}

// settleDays works out the frequency, and takes what the words leave open from the first day.
func (s *series) settleDays(from day) flaw {
	r := &s.Rule
	monthly := len(r.Days) > 0 || r.Nth != 0
	if s.unit = s.impliedUnit(); s.unit == noUnit {
		return noDay
	}
	s.countInOwnUnit()
	switch {
	case s.unit < days && time.Duration(r.Interval)*time.Minute < minGap:
		return tooOften
	case s.unit <= days && len(r.Weekdays) > 0, s.unit <= weeks && (monthly || len(r.Months) > 0 || r.Lunar || r.Qingming),
		s.unit > weeks && len(r.Weekdays) > 0 && (r.Nth == 0 || len(r.Days) > 0), (r.Lunar || r.Qingming) && r.Interval > 1:
		return mixedRule
	case len(r.Months) > 0 && !monthly, r.Lunar && (len(r.Days) == 0 || s.unit == years && len(r.Months) == 0), s.unit == years && monthly && len(r.Months) == 0:
		return noDay
	case s.unit == weeks && len(r.Weekdays) == 0:
		r.Weekdays = []int{from.weekday() + 1}
	case s.unit > weeks && !monthly && !r.Qingming:
		if r.Days = []int{from.utc().Day()}; s.unit == years {
			r.Months = []int{from.month()}
		}
	}
	for _, list := range []*[]int{&r.Days, &r.Weekdays} {
		slices.SortFunc(*list, func(a, b int) int { return cmp.Compare(uint(a), uint(b)) }) // The last day wraps round to the end.
		*list = slices.Compact(*list)
	}
	if !r.sound() || len(r.Days) > 0 && !s.hasSuchDay() {
		return noSuchDate
	}
	return sound
}

func (s *series) hasSuchDay() bool {
	const leapYear = 2000
	if s.Lunar {
		return slices.Max(s.Days) <= longestLunarMonth
	}
	return s.Every != Yearly || s.Days[0] == last || calendarDay(leapYear, s.Months[0], slices.Max(s.Days)).flaw == sound
}

// countInOwnUnit turns hours into minutes and quarters into months, which are what a Rule has.
func (s *series) countInOwnUnit() {
	r := &s.Rule
	r.Interval = max(r.Interval, 1)
	r.Every = [...]Frequency{
		seconds: Minutely, minutes: Minutely, hours: Minutely, days: Daily, weeks: Weekly, months: Monthly, quarters: Monthly, years: Yearly,
	}[s.unit]
	switch {
	case s.unit == seconds:
		r.Interval /= 60
	case s.unit == hours:
		r.Interval *= 60
	case s.unit == quarters && r.Interval == 1 && (r.Nth == last || slices.Contains(r.Days, last)):
		r.Months = []int{3, 6, 9, 12}
	case s.unit == quarters && r.Interval == 1 && (r.Nth != 0 || len(r.Days) > 0):
		r.Months = []int{1, 4, 7, 10}
	case s.unit == quarters:
		r.Interval *= 3
	}
	if r.Interval == 1 && r.Every != Minutely {
		r.Interval = 0
	}
}

func (s *series) settleTimes(now time.Time, from day) flaw {
	var clocks []time.Duration
	for i, r := range s.times {
		if i > 0 && r.part == noPart && r.clock.spoken && r.clock.hour <= 12 { // The 4点 of 下午2点和4点.
			s.times[i].part = s.times[i-1].part
		}
		clock, f := r.clock.sinceMidnight(s.times[i].part)
		switch {
		case f != sound:
			s.times[0] = r
			return f
		case s.Every == Minutely && !r.clock.written && from == dayOf(now):
			clock = time.Duration(now.Hour())*time.Hour + time.Duration(now.Minute())*time.Minute
		case s.Every == Daily:
			clock %= 24 * time.Hour
		}
		clocks = append(clocks, clock)
	}
	slices.Sort(clocks)
	for i, clock := range slices.Compact(clocks) {
		if i > 0 && clock-clocks[i-1] < minGap {
			return tooOften
		}
		s.Times = append(s.Times, clockText(clock))
	}
	if s.Every == Minutely && len(s.Times) > 1 {
		return mixedRule
	}
	return sound
}

// settleEnd writes any kind of end as the time of the last repeat.
func (s *series) settleEnd(first time.Time) flaw {
	var end time.Time
	switch {
	case s.count > maxRepeats:
		return tooManyRepeats
	case s.count > 0:
		end = first
		for range s.count - 1 {
			if next, ok := s.Next(end); ok {
				end = next
			}
		}
	case s.lasting.unit != noUnit:
		end = (dayOf(first).plusMonths(s.lasting.months) + day(s.lasting.days)).at(-time.Minute, first.Location())
	case s.end.to != 0:
		end = s.end.to.at(-time.Minute-s.Lead(), first.Location())
	default:
		return sound
	}
	if s.Until = end.Format(wallLayout); end.Before(first) {
		return endsTooSoon
	}
	return sound
}
