package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/when"
)

const (
	writtenDay = `(?:\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}[日号]?|(?:\d{1,2} )?[A-Z][a-z]{2,8}\.?(?: \d{1,2}(?:st|nd|rd|th)?)?,? \d{4})` +
		`(?:[ T]\d{1,2}:\d\d(?::\d\d)?(?:Z| ?UTC|[-+]\d\d:\d\d)?)?`
	afterDate = " \t.。:：-–—|·,，"
	// A note that opens with an older date and only a space is more likely about that day, a birthday say, than written on it.
	oldestNoteDays = 10 * 365
)

var (
	dayPattern     = lazyPattern(writtenDay)
	leadingDay     = lazyPattern(`^(?:\*\*)?(?:[\[(（【]\s*(` + writtenDay + `|(?i:(?:date )?unknown(?: date)?|no date)|日期不详|未知)\s*[\])）】]|(` + writtenDay + `))(?:[:：]?\*\*)?`)
	journalPattern = lazyPattern(`(?i)^(?:[^\p{L}]|(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun|(?:星期|周)[一二三四五六日天]|` +
		`daily|session|notes?|log|journal|memory|日记|日志|笔记|记忆)*$`)
)

// pastDay reads a date. One that is ahead is what a note is about, and not when it was written, so it gives 0.
func (d *document) pastDay(written string) codec.Time {
	at, err := when.Timestamp(written, d.context.Zone)
	if day := codec.TimeOf(at); err == nil && day > 0 && day <= d.context.Now {
		return day
	}
	return 0
}

// cutDay takes from the start of a note the day on which it was written.
func (d *document) cutDay(words string) (day codec.Time, rest string) {
	match := leadingDay().FindStringSubmatch(words)
	if match == nil {
		return 0, words
	}
	after, written, isBracketed := words[len(match[0]):], match[1]+match[2], match[1] != ""
	day, rest = d.pastDay(written), strings.TrimLeft(after, afterDate)
	gap := after[:len(after)-len(rest)]
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "" || day == 0 && dayPattern().MatchString(written):
	case isBracketed || strings.ContainsAny(match[0][len(match[0])-1:], "*"):
		return day, rest
	case unicode.IsDigit(next) || gap == "" || strings.ContainsAny(gap, ",，"):
	case strings.TrimSpace(gap) != "" || !unicode.IsLower(next) && d.context.Now.DaysSince(day) < oldestNoteDays:
		return day, rest
	}
	return 0, words
}

// dayOfHeading finds the day in a heading or a file's name. The date stays in a name that it is only a part of.
func (d *document) dayOfHeading(name string) (day codec.Time, rest string) {
	at := dayPattern().FindStringIndex(name)
	if at == nil {
		return 0, name
	}
	day = d.pastDay(name[at[0]:at[1]])
	before, after := name[:at[0]], name[at[1]:]
	switch {
	case day == 0 || !journalPattern().MatchString(before):
		return day, name
	case journalPattern().MatchString(after):
		return day, ""
	}
	return day, strings.TrimLeft(after, afterDate+"])）】_")
}
