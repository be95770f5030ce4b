package when

import (
	"slices"
	"sync"
	"time"
)

// Span is a period that a text names. It is always whole days.
type Span struct {
	From, To   time.Time // Half-open.
	Start, End int       // Byte offsets in the text.
	// Yearless is set when no year was named or implied, as in 3月20日 or "in May".
	Yearless bool
	// Relative is set for words such as 明天 or "next week", which on another day would name another period.
	Relative bool
}

// Overlaps reports whether the span shares time with a half-open range.
func (s Span) Overlaps(from, to time.Time) bool { return s.From.Before(to) && from.Before(s.To) }

// Days writes the span as a date, or as its first and last.
func (s Span) Days() string {
	first, final := dayOf(s.From), dayOf(s.To)-1
	if first == final {
		return first.String()
	}
	return first.String() + "~" + final.String()
}

// Spans finds the periods that a search query names, in the order of the text. now carries the user's zone.
// Of those that recur, such as "Friday" or 3月20日, it gives the latest that has begun.
func Spans(text string, now time.Time) []Span { return spansIn(text, now, behind) }

// Ahead finds the periods that a message may ask about or plan for: those that are not over. Of those that recur it
// gives the next, and it also reads 三天后, "in two weeks", and "coming up" as the next seven days.
func Ahead(text string, now time.Time) []Span {
	return slices.DeleteFunc(spansIn(text, now, ahead), func(s Span) bool { return !s.To.After(now) })
}

// Mentions finds the periods that a note names, as they were meant when it was written.
// Of those that recur it gives the next, but a date with no year may also lie in the months before.
func Mentions(text string, written time.Time) []Span { return spansIn(text, written, noted) }

// spareTokens keeps a search that reads thousands of notes from leaving megabytes of garbage.
var spareTokens = sync.Pool{New: func() any { return new([]token) }}

func spansIn(text string, now time.Time, o outlook) (spans []Span) {
	tokens := spareTokens.Get().(*[]token)
	defer spareTokens.Put(tokens)
	for from, to := nextStretch(text, 0); from < to; from, to = nextStretch(text, to) {
		*tokens = lex((*tokens)[:0], text[from:to])
		p := parserOf(text[from:to], *tokens, now)
		p.outlook = o
		for _, found := range p.spans() {
			found.Start, found.End = found.Start+from, found.End+from
			spans = append(spans, found)
		}
	}
	return spans
}

// outlook is the side of today on which a text's open-ended words are taken to lie.
type outlook uint8

const (
	behind outlook = iota
	ahead
	noted
)

// recalledDays is how far back a note's date with no year may lie before it is taken for next year's.
const recalledDays = 120

func (p *parser) spans() (spans []Span) {
	var previous period
	for zone, dating := p.now.Location(), -1; ; {
		if dating < p.pos {
			var from int
			if from, dating = p.nextDating(); dating == len(p.tokens) {
				return spans
			}
			if from > p.pos {
				p.pos, previous = from, period{}
			}
		}
		start := p.pos
		found, ok := p.listedAfter(previous)
		if !ok {
			p.pos = start
			found, ok = p.searched()
		}
		if !ok {
			p.pos = start + 1
			if !p.peek(-1).is(comma, and, bracket) {
				previous = period{}
			}
			continue
		}
		previous = found
		if found.flaw == sound && found.from < found.to {
			spans = append(spans, Span{
				From: found.from.at(0, zone), To: found.to.at(0, zone),
				Start: p.tokens[start].start, End: p.peek(-1).end, Yearless: found.cycle == years, Relative: found.cycle == noUnit && !found.dated,
			})
		}
	}
}

// listedAfter reads a later item of a list, which borrows what it omits from the one before: 3月10日、12日, 2023年3月和5月.
func (p *parser) listedAfter(previous period) (period, bool) {
	if !p.peek(-1).is(comma, and, bracket) {
		return period{}, false
	}
	start := p.pos
	dayAlone := p.sees(number, dayMark) && (previous.grain == days || previous.grain == months)
	monthAlone := previous.dated && (p.sees(monthName) && !p.doubtfulMonth() || p.sees(number) && p.peek(1).isUnit(months))
	if !dayAlone && !monthAlone || previous.flaw != sound {
		return period{}, false
	}
	p.anchor, p.shift, p.sure = previous.from, 0, true
	found, ok := p.period()
	p.sure = false
	if !ok || found.cycle == noUnit {
		return period{}, false
	}
	return p.orRangeFrom(previous.narrowed(found), start), true
}

// orRangeFrom gives the range that opens with found, if there is one, and else found.
func (p *parser) orRangeFrom(found period, start int) period {
	p.skipPartOfDay(found)
	if whole, ok := p.first(func(p *parser) (period, bool) { return p.rangeFrom(found, start) }); ok {
		return whole
	}
	return found
}

// searched reads a period or a range at the cursor, if its surroundings agree that it is one.
func (p *parser) searched() (period, bool) {
	start, before := p.pos, p.peek(-1)
	habit := before.is(every, lunar, leapMonth) || before.symbol == span && p.peek(-2).symbol == every && !before.latin
	if !p.peek(0).mayOpenPeriod() || p.continuesCode(0, backward) {
		return period{}, false
	}
	found, ok := p.meant()
	if !ok || before.symbol == nth {
		return period{}, false
	}
	if habit {
		return period{flaw: noSuchDate}, true // A habit or a lunar month: passed whole, so that no part of it is read.
	}
	found = p.orRangeFrom(found, start)
	if found.weak && !before.is(cue, on, in, since, by, between) || p.continuesCode(-1, forward) {
		return period{}, false
	}
	if (p.skip(onwards) || before.symbol == since) && found.from <= p.today {
		found.to, found.cycle = p.today+1, noUnit
	}
	return found, true
}

// mayOpenPeriod is false of the commonest tokens, which spares trying every rule on them.
func (t *token) mayOpenPeriod() bool {
	return !t.is(other, measure, of, at, and, to, comma, dot, colon, bracket, counter, dayMark, dayPart, later)
}

// meant reads a period, and picks by the outlook among those that recur.
func (p *parser) meant() (period, bool) {
	if p.outlook == behind {
		return p.begunBy(p.today)
	}
	return p.nearest(p.today, forward, func(found period) bool {
		return found.to > p.today || p.outlook == noted && found.cycle == years && found.to > p.today-recalledDays
	})
}

func (p *parser) begunBy(limit day) (period, bool) {
	return p.nearest(limit, backward, func(found period) bool { return found.from <= limit })
}

// skipPartOfDay passes the 晚上 of 前天晚上. The span stays the whole day: a memory is often written hours after its event.
func (p *parser) skipPartOfDay(found period) {
	if found.grain == days && (!p.peek(0).latin || p.peek(0).value != int(smallHours)) {
		p.skip(dayPart)
	}
}

// continuesCode reports whether the token at offset is joined, in a direction, to more of a version, address or identifier.
func (p *parser) continuesCode(offset, direction int) bool {
	touches := func(i int) bool { return p.peek(max(i, i+direction)).glued }
	if !p.peek(offset).latin || !touches(offset) {
		return false
	}
	neighbour := p.peek(offset + direction)
	if neighbour.is(dot, dash, slash, colon) {
		beyond := p.peek(offset + 2*direction)
		figures := p.peek(offset).digits > 0 && (beyond.digits > 0 || neighbour.symbol != colon && direction == backward)
		return touches(offset+direction) && beyond.latin && (figures || neighbour.symbol == dot && !beyond.capital)
	}
	return neighbour.latin && neighbour.symbol != timeMark
}

// rangeFrom reads the rest of "X 到 Y" or "between X and Y", where X began at start. Each end lends the other what it omits.
func (p *parser) rangeFrom(opening period, start int) (period, bool) {
	listed := start > 0 && p.tokens[start-1].symbol == between && p.skip(and)
	if !listed && !p.skip(to) && !p.skip(dash) {
		return period{}, false
	}
	closing, ok := p.rangeEnd(opening)
	if !ok || closing.flaw != sound {
		return period{}, false
	}
	if closing.cycle == noUnit && opening.cycle == years && closing.dated {
		end := p.pos
		p.pos = start
		opening, _ = p.begunBy(closing.from)
		p.pos = end
	}
	whole := period{from: opening.from, to: closing.to, flaw: opening.flaw, weak: opening.weak && closing.weak}
	whole.dated = opening.dated || closing.dated
	if closing.cycle != noUnit {
		whole.cycle = opening.cycle
	}
	p.skipPartOfDay(closing)
	return whole, opening.from <= closing.from
}

func (p *parser) rangeEnd(opening period) (period, bool) {
	// The 25 of "March 20-25", perhaps with a year.
	if word := p.peek(0); opening.grain == days && word.is(number, ordinal) && word.digits > 0 && word.digits <= 2 &&
		!p.peek(1).is(span, dayMark, monthName, of, oClock, colon, slash, dash, measure, counter, dayPart) {
		p.pos++
		if year, ok := p.first((*parser).yearAfter); ok {
			return year.narrowed(calendarDay(year.from.year(), opening.from.month(), word.value)), true
		}
		return opening.narrowed(calendarDay(opening.from.year(), opening.from.month(), word.value)), true
	}
	p.sure = true
	defer func() { p.sure = false }()
	return p.nearest(opening.from, forward, func(found period) bool { return found.to > opening.from })
}
