package entry

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// Due is when a promise comes due.
type Due struct {
	// When holds the words that were used. They may name no time that can be read, such as "after the exams".
	When  string     `json:"when,omitempty"`
	At    codec.Time `json:"at,omitzero"`
	SetBy call.Actor `json:"setBy,omitempty"`
	// Repeat makes it a series, of which At is the first time.
	Repeat *when.Rule `json:"repeat,omitzero"`
}

// UnmarshalJSONFrom also accepts words, an epoch time, and dsh-memory-lens's {when, date, ts}.
func (d *Due) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	switch dec.PeekKind() {
	case '0':
		return json.UnmarshalDecode(dec, &d.At)
	case '{':
		type fields Due
		var given struct {
			fields
			Date string     `json:"date"`
			TS   codec.Time `json:"ts"`
		}
		err := json.UnmarshalDecode(dec, &given)
		*d = Due{When: cmp.Or(given.When, given.Date), At: cmp.Or(given.At, given.TS), SetBy: given.SetBy, Repeat: given.Repeat}
		if d.At == 0 && given.Date != "" && given.Date != d.When {
			d.When += " " + given.Date
		}
		return err
	default:
		return json.UnmarshalDecode(dec, &d.When)
	}
}

// Understood gives the due date with its words read as of now. Words that name no time are kept without one.
func (d *Due) Understood(c *call.Context) Due {
	understood := Due{When: strings.TrimSpace(d.When), At: d.At, Repeat: d.Repeat}
	if understood == (Due{}) {
		return understood
	}
	if understood.At == 0 {
		if moment, err := when.Due(understood.When, c.LocalNow()); err == nil {
			understood.At, understood.Repeat = codec.TimeOf(moment.At), moment.Rule
		}
	}
	understood.SetBy = c.Actor
	return understood
}

// Check refuses words that were meant as a time and are unclear or impossible, such as 明天3点. d may be nil.
func (d *Due) Check(c *call.Context) error {
	if d == nil || d.At != 0 || when.Vague(d.When, c.LocalNow()) {
		return nil
	}
	if _, err := when.Due(d.When, c.LocalNow()); err != nil {
		return fault.Of(err).In("dueAt")
	}
	return nil
}

var frequencies = []when.Frequency{when.Minutely, when.Daily, when.Weekly, when.Monthly, when.Yearly}

// Respelled gives the due date with what a person typed into a file spelt as Mindkeep writes it.
func (d *Due) Respelled() Due {
	due := *d
	due.SetBy = text.OneOf(d.SetBy, call.Callers, "")
	if d.Repeat != nil {
		rule := *d.Repeat
		rule.Every, rule.From, rule.Until = text.OneOf(rule.Every, frequencies, ""), text.Keyword(rule.From), text.Keyword(rule.Until)
		rule.Times = slices.Clone(rule.Times)
		for i, clock := range rule.Times {
			rule.Times[i] = text.Keyword(clock)
		}
		due.Repeat = &rule
	}
	return due
}

// Mistyped names the field that keeps a series from ever coming due, if there is one.
func (d *Due) Mistyped() string {
	if d.Repeat == nil {
		return ""
	}
	from, err := time.Parse(time.DateOnly, d.Repeat.From)
	if err != nil {
		return "repeat.from"
	}
	// An end is compared as text, so one in another form may stand before every repeat.
	if lastDay, _, _ := strings.Cut(d.Repeat.Until, " "); lastDay != "" && lastDay < d.Repeat.From {
		if _, err := time.Parse(time.DateOnly, lastDay); err != nil {
			return "repeat.until"
		}
	}
	// A series that has merely ended has repeats once its end is lifted.
	endless := *d.Repeat
	endless.Until, endless.Skipped, endless.Added = "", nil, nil
	comes := func(rule when.Rule) bool {
		_, ok := rule.Next(from)
		return ok
	}
	switch {
	case comes(endless):
		return ""
	case !slices.Contains(frequencies, endless.Every):
		return "repeat.every"
	case !comes(when.Rule{Every: when.Daily, From: endless.From, Times: endless.Times}):
		return "repeat.times"
	}
	return "repeat"
}

// readAbsolute reads a date or a repeat that was typed into a file or imported. Words like "tomorrow" are left, as they would move with each reading.
func (d *Due) readAbsolute(c *call.Context) {
	if d.At != 0 || d.When == "" {
		return
	}
	if _, err := when.Timestamp(d.When, c.Zone); err == nil {
		d.At = d.Understood(c).At
	} else if d.SetBy == "" {
		if read := d.Understood(c); read.Repeat != nil {
			d.At, d.Repeat = read.At, read.Repeat
		}
	}
}

// WrittenAt is when the text got its present words, which is the day that its "tomorrow" counts from.
func (e *Entry) WrittenAt() codec.Time {
	for _, change := range slices.Backward(e.History) {
		if _, changed := change.Before["text"]; changed {
			return change.At
		}
	}
	return e.CreatedAt
}

// Dates gives the periods that the text names in any spelling, as they were meant when it was written.
func (e *Entry) Dates(zone *time.Location) []when.Span {
	return when.Mentions(e.Text, e.WrittenAt().In(zone))
}
