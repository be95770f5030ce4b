package when

import "time"

// unit is a length of time. Each is longer than the one before.
type unit int

const (
	noUnit unit = iota
	seconds
	minutes
	hours
	days
	weeks
	months
	quarters
	years
)

const (
	daysPerWeek   = 7
	secondsPerDay = 24 * 60 * 60
	saturday      = 5
	yearDigits    = 4
)

// day is a calendar date, counted from 1970-01-01. It has no zone, so daylight saving cannot disturb its arithmetic.
type day int

// dateOf carries a month or day that is out of range into the next larger unit.
func dateOf(year, month, dayOfMonth int) day {
	return day(time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func dayOf(t time.Time) day {
	year, month, dayOfMonth := t.Date()
	return dateOf(year, int(month), dayOfMonth)
}

func (d day) utc() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }
func (d day) String() string { return d.utc().Format(time.DateOnly) }
func (d day) year() int      { return d.utc().Year() }
func (d day) month() int     { return int(d.utc().Month()) }

// weekday counts from Monday.
func (d day) weekday() int { return (int(d.utc().Weekday()) + daysPerWeek - 1) % daysPerWeek }

// plusMonths stops at the end of a shorter month: a month after 31 January is the last of February.
func (d day) plusMonths(n int) day {
	year, month := d.year(), d.month()+n
	return min(dateOf(year, month, d.utc().Day()), dateOf(year, month+1, 0))
}

// at gives the instant at which clocks in zone show this day and time. A time that they skip moves forward by the gap.
func (d day) at(clock time.Duration, zone *time.Location) time.Time {
	wall := d.utc().Add(clock)
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), wall.Nanosecond(), zone)
	_, offset := t.Zone()
	if behind := wall.Sub(t) - time.Duration(offset)*time.Second; behind > 0 {
		return t.Add(behind)
	}
	return t
}

// period is a half-open run of days, with what its wording left open.
type period struct {
	from, to day
	grain    unit // Which narrower words may follow: a month after years, a weekday after weeks.
	due      day  // The day that it means as a deadline, if hasDue.
	hasDue   bool
	cycle    unit // What it recurs by, when the words do not say which one is meant.
	dated    bool // Its year was written in figures.
	weak     bool // The words are a date only after a preposition.
	part     part
	flaw     flaw
}

func oneDay(d day) period { return period{from: d, to: d + 1, grain: days, due: d, hasDue: true} }

func monthsFrom(year, month, count int, grain unit) period {
	return period{from: dateOf(year, month, 1), to: dateOf(year, month+count, 1), grain: grain}
}

func calendarDay(year, month, dayOfMonth int) period {
	p := oneDay(dateOf(year, month, dayOfMonth))
	if p.from.month() != month || p.from.year() != year {
		p.flaw = noSuchDate
	}
	return p
}

// around gives the calendar day, week, month, quarter or year that is n of them from the one that holds d.
func around(d day, u unit, n int) period {
	switch u {
	case weeks:
		monday := d + day(n*daysPerWeek-d.weekday())
		return period{from: monday, to: monday + daysPerWeek, grain: weeks}
	case months:
		return monthsFrom(d.year(), d.month()+n, 1, months)
	case quarters:
		return monthsFrom(d.year(), (d.month()-1)/3*3+1+3*n, 3, quarters)
	case years:
		return monthsFrom(d.year()+n, 1, 12, years)
	default:
		return oneDay(d + day(n))
	}
}

// narrowed gives inner with what is known of the wording of p.
func (p period) narrowed(inner period) period {
	inner.cycle, inner.dated, inner.flaw = p.cycle, p.dated, max(p.flaw, inner.flaw)
	return inner
}

// third is the opening, middle or close of a period.
type third int

const (
	opening third = iota
	middle
	closing
)

// third cuts a month at its 11th and 21st, as 上旬, 中旬 and 下旬 do, and a longer period between months.
// As a deadline, the result means the period's first day, middle day or last day.
func (p period) third(which third) period {
	cuts := [...]day{p.from, p.from + (p.to-p.from)/3, p.to - (p.to-p.from)/3, p.to}
	due := [...]day{p.from, (p.from + p.to - 1) / 2, p.to - 1}
	switch p.grain {
	case months:
		cuts[1], cuts[2], due[middle] = p.from+10, p.from+20, p.from+14
	case quarters, years:
		length := p.monthCount() / 3
		cuts[1], cuts[2] = p.from.plusMonths(length), p.to.plusMonths(-length)
	default:
	}
	return p.narrowed(period{from: cuts[which], to: cuts[which+1], due: due[which], hasDue: true})
}

func (p period) monthCount() int {
	return (p.to.year()-p.from.year())*12 + p.to.month() - p.from.month()
}

// last stands for the final one where a position is counted from 1.
const last = -1

// slice gives the nth week, month or quarter of p. Weeks are counted in sevens from its first day.
func (p period) slice(u unit, n int) period {
	inner := period{grain: u}
	length := 1
	if u == quarters {
		length = 3
	}
	switch {
	case u == weeks && n == last:
		inner.from, inner.to = p.to-daysPerWeek, p.to
	case u == weeks:
		inner.from = p.from + day((n-1)*daysPerWeek)
		inner.to = min(inner.from+daysPerWeek, p.to)
	case u == days && n == last:
		inner = oneDay(p.to - 1)
	case u == days:
		inner = oneDay(p.from + day(n-1))
	case n == last:
		inner.from, inner.to = p.to.plusMonths(-length), p.to
	default:
		inner.from, inner.to = p.from.plusMonths((n-1)*length), p.from.plusMonths(n*length)
	}
	return p.holding(inner)
}

// nthWeekday gives the nth Monday, say, of p.
func (p period) nthWeekday(weekday, n int) period {
	first := p.from + day((weekday-p.from.weekday()+daysPerWeek)%daysPerWeek)
	if n == last {
		n = int(p.to-1-first)/daysPerWeek + 1
	}
	return p.holding(oneDay(first + day((n-1)*daysPerWeek)))
}

func (p period) nthWeekend(n int) period {
	inner := p.nthWeekday(saturday, n)
	inner.to, inner.grain = inner.to+1, noUnit
	return inner
}

// holding is narrowed for an inner period that must start inside p.
func (p period) holding(inner period) period {
	if inner.from < p.from || inner.from >= p.to {
		inner.flaw = noSuchDate
	}
	return p.narrowed(inner)
}

func (p period) half(n int) period {
	cut := (p.from + p.to) / 2
	if p.grain == years {
		cut = p.from.plusMonths(p.monthCount() / 2)
	}
	if n == 1 {
		return p.narrowed(period{from: p.from, to: cut})
	}
	return p.narrowed(period{from: cut, to: p.to})
}
