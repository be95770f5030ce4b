// Package when reads dates and times in Chinese and English. One grammar serves three uses: the periods that a
// search names (Spans), a moment or a repeat ahead (Due) and an absolute time in a file (Timestamp).
package when

import (
	"slices"
	"strings"
	"time"
)

// parser is a cursor over tokens. A rule that fails may leave it anywhere: first puts it back.
type parser struct {
	text   string
	tokens []token
	pos    int
	now    time.Time
	today  day
	// Words that recur, such as "Friday" or 3月5日, are read as the occurrence that is shift cycles from anchor's.
	anchor day
	shift  int
	// sure is set where a date is expected, so that 25号 or "May" needs no support from its neighbours.
	sure    bool
	outlook outlook
}

func newParser(text string, now time.Time) *parser { return parserOf(text, lex(nil, text), now) }

func parserOf(text string, tokens []token, now time.Time) *parser {
	return &parser{text: text, tokens: tokens, now: now, today: dayOf(now), anchor: dayOf(now)}
}

// peek gives the token that is ahead places from the cursor; outside the text it is finish.
func (p *parser) peek(ahead int) *token {
	if i := p.pos + ahead; i >= 0 && i < len(p.tokens) {
		return &p.tokens[i]
	}
	return &p.tokens[len(p.tokens)-1]
}

// sees reports whether the next tokens are these.
func (p *parser) sees(sequence ...symbol) bool {
	for i, s := range sequence {
		if p.peek(i).symbol != s {
			return false
		}
	}
	return true
}

// skip passes the next tokens if they are these.
func (p *parser) skip(sequence ...symbol) bool {
	if !p.sees(sequence...) {
		return false
	}
	p.pos += len(sequence)
	return true
}

// skipAll passes any run of these symbols.
func (p *parser) skipAll(choices ...symbol) {
	for p.peek(0).is(choices...) {
		p.pos++
	}
}

// skipWord passes the first of some phrases that stands at the cursor. They need not be in the vocabulary.
func (p *parser) skipWord(phrases ...string) bool {
	start := p.peek(0).start
	for _, phrase := range phrases {
		end := start + len(phrase)
		if end > len(p.text) || !strings.EqualFold(p.text[start:end], phrase) {
			continue
		}
		if at := slices.IndexFunc(p.tokens, func(t token) bool { return t.end == end }); at >= 0 {
			p.pos = at + 1
			return true
		}
	}
	return false
}

// take is skip that also gives the value of the first token.
func (p *parser) take(sequence ...symbol) (int, bool) {
	value := p.peek(0).value
	return value, p.skip(sequence...)
}

func (p *parser) skipUnit(u unit) bool { return p.peek(0).isUnit(u) && p.skip(span) }

func (t *token) isUnit(u unit) bool { return t.symbol == span && unit(t.value) == u }

func (t *token) is(choices ...symbol) bool { return slices.Contains(choices, t.symbol) }

// rule reads one form of period at the cursor.
type rule func(*parser) (period, bool)

// first applies the first rule that fits.
func (p *parser) first(rules ...rule) (period, bool) {
	start := p.pos
	for _, read := range rules {
		if found, ok := read(p); ok {
			return found, true
		}
		p.pos = start
	}
	return period{}, false
}

// The directions in which to look for an occurrence.
const (
	backward = -1
	forward  = 1
)

// maxCycles reaches the next 29 February from any day.
const maxCycles = 9

// nearest reads a period. If it recurs, the result is the first occurrence in that direction from anchor's that fits.
func (p *parser) nearest(anchor day, direction int, fits func(period) bool) (found period, ok bool) {
	start := p.pos
	p.anchor = anchor
	// Looking forward starts a cycle early, as a winter that began last year may still run.
	for cycle := min(0, -direction); cycle <= maxCycles; cycle++ {
		p.pos, p.shift = start, cycle*direction
		if found, ok = p.period(); !ok || found.cycle == noUnit || found.flaw == sound && fits(found) {
			break
		}
	}
	return found, ok
}

// current gives the week, month or year in which recurring words are being read.
func (p *parser) current(u unit) period {
	found := around(p.anchor, u, p.shift)
	found.cycle = u
	return found
}
