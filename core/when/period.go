package when

import (
	"strings"
	"time"

	"dsh-mindkeep/core/lang"
)

// DayOf gives the whole day that holds an instant.
func DayOf(t time.Time) Span { return spanOf(oneDay(dayOf(t)), t.Location()) }

func spanOf(found period, zone *time.Location) Span {
	return Span{From: found.from.at(0, zone), To: found.to.at(0, zone)}
}

// Period reads the whole text as one period, looking forward: 下个月, "Friday", 3月9日到12日, "30 days".
// An empty text is today and the seven days after. The error is a *fault.Error.
func Period(text string, now time.Time) (Span, error) {
	if strings.TrimSpace(text) == "" {
		text = "upcoming"
	}
	r := reading{flaw: tooLong}
	if len(text) <= maxMomentBytes {
		p := newParser(text, now)
		p.sure, p.outlook = true, ahead
		r.date, _ = p.first((*parser).fromToday, (*parser).remainder, (*parser).wholePeriod)
		switch r.flaw, r.rest = r.date.flaw, text; {
		case r.flaw == sound && r.date.from >= r.date.to:
			r.flaw = unread
		case r.flaw == sound && (r.date.from.year() < minYear || r.date.to.year() > maxYear):
			r.flaw = tooFar
		}
	}
	if r.flaw != sound {
		return Span{}, refusal(text, r, lang.T(`"tomorrow", "next month", "30 days" or "2027-03-02"`, "“明天”“下个月”“30 天”或“2027-03-02”"))
	}
	return spanOf(r.date, now.Location()), nil
}

// fromToday reads a run of days that starts today: "30 days", 三天内, 这几天, 最近一周, "until Friday", 月底前.
func (p *parser) fromToday() (period, bool) {
	start := p.pos
	p.skipWord("within", "in the next", "for the next", "over the next", "the next", "next", "未来", "今后", "接下来的", "接下来", "最近", "近", "这")
	l, counted := p.length()
	if p.skip(within); counted && p.sees(finish) {
		return period{from: p.today, to: p.moved(l, forward) + 1}, true
	}
	if p.pos = start; p.skipWord("最近", "soon") && p.sees(finish) {
		return period{from: p.today, to: p.today + maxFew + 1}, true
	}
	p.pos = start
	bounded := p.skip(to) || p.skip(by)
	end, ok := p.meant()
	bounded = p.skip(ago) || p.skipWord("为止") || bounded
	return period{from: p.today, to: end.to, flaw: end.flaw}, ok && bounded && p.sees(finish)
}

// remainder reads "the rest of the week" and 本月剩下的时间.
func (p *parser) remainder() (period, bool) {
	announced := p.skipWord("the rest of", "rest of")
	p.shift = 0
	whole, ok := p.container()
	left := announced && p.sees(finish) || p.skipWord("剩下", "剩余", "余下")
	return period{from: max(p.today, whole.from), to: whole.to}, ok && left
}

// wholePeriod reads a period or a range, and passes over a time of day.
func (p *parser) wholePeriod() (period, bool) {
	if !p.peek(1).is(number, article) || !p.peek(2).is(span) { // "In 3 days" needs its "in".
		p.skipAll(in)
	}
	p.skipAll(between, on)
	start := p.pos
	found, ok := p.meant()
	if ok {
		found = p.orRangeFrom(found, start)
	}
	p.skip(within)
	for r := (reading{hasDate: true}); ok && !p.sees(finish); {
		ok = p.readPart(&r)
	}
	return found, ok
}
