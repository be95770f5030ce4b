package when

import (
	"strings"
	"time"
)

// part is a part of the day.
type part uint8

const (
	noPart     part = iota
	smallHours      // Also "am".
	morning
	noon
	afternoon
	postMeridiem
	dusk
	evening
	midnight
)

// usualHour is the hour meant by a part of the day with no time, and by a date alone.
var usualHour = [...]int{noPart: 9, morning: 9, noon: 12, afternoon: 15, dusk: 18, evening: 20, midnight: 24}

// lastUnclearHour is the latest hour at which "at 3" or 3点 more likely means the afternoon than what it says.
const lastUnclearHour = 6

// clock is a time of day as it was written.
type clock struct {
	written              bool
	spoken               bool // 3点 or "at 3", which unlike 3:00 is not on the 24-hour clock by default.
	hour, minute, second int
	nanosecond           int
}

// clock reads 18:00:05.250, 八点半, 9点15分, 3点一刻, and an hour alone after "at" or before "pm".
func (p *parser) clock() (clock, bool) {
	hour := p.peek(0)
	c := clock{written: true, hour: hour.value}
	switch {
	case hour.digits == len("hhmmss") && p.peek(-1).symbol == timeMark && p.skip(number):
		c.hour, c.minute, c.second = hour.value/10000, hour.value/100%100, hour.value%100
	case p.peek(2).digits == 2 && p.skip(number, colon, number):
		c.minute = p.peek(-1).value
		p.secondsOf(&c)
	case p.peek(2).digits == 2 && p.peek(3).symbol == dayPart && p.skip(number, dot, number):
		c.minute = p.peek(-1).value
	case p.skip(number, oClock):
		c.spoken = hour.digits < 2 || hour.value >= 10
		p.spokenMinutesOf(&c)
	case hour.digits <= 2 && (p.peek(1).symbol == dayPart && p.peek(1).latin || p.peek(-1).is(at, dayPart) || p.peek(-1).part != noPart):
		c.spoken = true
		return c, p.skip(number)
	default:
		return c, false
	}
	return c, true
}

func (p *parser) secondsOf(c *clock) {
	if p.peek(1).digits != 2 || !p.skipField(colon) {
		return
	}
	c.second = p.peek(-1).value
	if p.skipField(dot) || p.skipField(comma) {
		c.nanosecond = p.peek(-1).value
		for range maxDigits - p.peek(-1).digits {
			c.nanosecond *= 10
		}
	}
}

func (p *parser) spokenMinutesOf(c *clock) {
	switch n := p.peek(0).value; {
	case p.skip(half):
		c.minute = 30
	case p.skip(number, quarterHour):
		c.minute = 15 * n
	case !p.peek(-1).latin && !strings.HasPrefix(p.text[p.peek(0).end:], "次") && p.skip(number):
		c.minute = n
		if p.skipUnit(minutes) && p.peek(1).isUnit(seconds) {
			c.second, _ = p.take(number, span)
		}
	}
}

// sinceMidnight places the clock in a part of the day. The night runs on into the next date.
func (c clock) sinceMidnight(in part) (time.Duration, flaw) {
	if !c.written {
		if usualHour[in] == 0 {
			return 0, noTime
		}
		return time.Duration(usualHour[in]) * time.Hour, sound
	}
	hour, possible := c.hourIn(in)
	if !possible || c.minute > 59 || c.second > 59 || c.hour == 24 && c.minute+c.second > 0 {
		return 0, noSuchTime
	}
	if in == noPart && c.spoken && hour >= 1 && hour <= lastUnclearHour {
		return 0, unclearHalf
	}
	return time.Duration((hour*60+c.minute)*60+c.second)*time.Second + time.Duration(c.nanosecond), sound
}

func (c clock) hourIn(in part) (hour int, possible bool) {
	const lastNightHour = 4
	switch in {
	case smallHours:
		return c.hour % 12, c.hour <= 12
	case morning:
		return c.hour, c.hour <= 12
	case noon:
		if c.hour <= 2 {
			return c.hour + 12, true
		}
		return c.hour, c.hour >= 10 && c.hour <= 14
	case afternoon, postMeridiem, dusk:
		return c.hour%12 + 12, c.hour > 0 && c.hour < 24
	case evening, midnight:
		if c.hour <= lastNightHour || c.hour == 12 || c.hour == 24 {
			return c.hour%12 + 24, true
		}
		return c.hour%12 + 12, c.hour < 24
	default:
		return c.hour, c.hour <= 24
	}
}

// zone reads Z, UTC, GMT+8, +08:00, -0500 and EST. A bare offset must come after a time.
func (p *parser) zone(afterClock bool) (*time.Location, bool) {
	const maxOffsetHours = 14
	start := p.pos
	east, named := p.take(zoneName)
	if !named {
		east = 0
	}
	sign, figures := p.peek(0), p.peek(1)
	if (named || afterClock) && east == 0 && (p.skip(plus, number) || p.skip(dash, number)) {
		hour, minute := figures.value, 0
		if figures.digits > 2 {
			hour, minute = hour/100, hour%100
		} else if p.skipField(colon) {
			minute = p.peek(-1).value
		}
		// "9:00-10:00" is a range: an offset to the west needs seconds, a T or a space before it.
		ranged := !named && sign.symbol == dash && sign.glued && p.peek(start-p.pos-4).symbol != timeMark &&
			p.peek(start-p.pos-4).symbol != colon && p.peek(start-p.pos-2).symbol != dot
		if hour > maxOffsetHours || minute > 59 || ranged {
			p.pos = start
			return nil, false
		}
		if east = hour*60 + minute; sign.symbol == dash {
			east = -east
		}
		// Go and Java print the zone's name after its offset.
		_ = p.skip(unclearZone) || p.skip(zoneName)
	}
	if p.pos == start {
		return nil, false
	}
	return time.FixedZone("", east*60), true
}
