package query

import (
	"regexp"
	"slices"
	"strings"

	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// Date is a period that a message names.
type Date struct {
	when.Span
	// Weight is that of its message.
	Weight float32
	// Spelled holds the terms of a date given in figures.
	Spelled []text.Term
	// Idle is set for a date that is only said in passing, as in 明天见.
	Idle bool
	// Ahead marks the reading of words such as 周五 or 3月9日 as days to come. They are also read as days gone by.
	Ahead bool
}

// logTime follows the date of a log line, which nobody asks about.
var logTime = regexp.MustCompile(`^[t ]\d\d:\d\d:\d\d`)

func (m message) dates(tokeniser *text.Tokeniser, request Request, weight float32) (dates []Date) {
	add := func(spans []when.Span, ahead bool) {
		for _, span := range spans[:min(len(spans), maxDates)] {
			if rest := m.folded[span.End:]; strings.Contains(rest, ":") && logTime.MatchString(rest) {
				continue
			}
			d := Date{Span: span, Weight: weight, Ahead: ahead}
			if phrase := m.folded[span.Start:span.End]; strings.ContainsAny(phrase, "0123456789") {
				d.Spelled = tokeniser.AppendTerms(nil, phrase)
			}
			d.Idle = d.Spelled == nil && !m.asksAbout(d, request)
			dates = append(dates, d)
		}
	}
	add(when.Spans(m.folded, request.Now), false)
	add(when.Ahead(m.folded, request.Now), true)
	return dates
}

func (d Date) covers(w word) bool { return d.Start <= w.Start && w.Start+len(w.Text) <= d.End }

// asksAbout tells "昨天做了什么" from "昨天没睡好". Today and the days ahead are mostly named in passing, even in a question.
func (m message) asksAbout(d Date, request Request) bool {
	besides := func(test func(word) bool) bool {
		return slices.ContainsFunc(m.words, func(w word) bool { return test(w) && !d.covers(w) })
	}
	switch {
	case !d.To.After(request.Now):
		return !request.Unasked || m.has(questioning) || !besides(word.isContent)
	case request.Unasked:
		return m.asksAboutUser()
	}
	return m.has(questioning) || !besides(word.names)
}
