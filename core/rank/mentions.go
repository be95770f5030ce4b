package rank

import (
	"cmp"
	"time"

	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// mentions keeps the periods that entries name. Unless ReadDates came first, an entry is only read once a date that it
// may name is asked about.
type mentions struct {
	zone *time.Location
	// By slot: the periods, and the months of the year that they touch, which spares most entries a closer look.
	periods [][]mention
	months  []monthSet
	// ReadDates goes on from this slot.
	next int
}

// mention is a run of days that an entry names. They are counted from 1970 by the calendar, so they have no zone.
type mention struct {
	from, to int64
	// yearly is true of a day such as a birthday.
	yearly bool
}

const secondsPerDay = 24 * 60 * 60

func calendarDay(t time.Time) int64 {
	year, month, day := t.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
}

// monthSet has a bit for each month of the year.
type monthSet uint16

// unread has every month, and bits that no month has.
const unread = ^monthSet(0)

func monthsOf(period when.Span) (months monthSet) {
	// The day after counts, as 29 February is 1 March in most years.
	first, count := int(period.From.Month()), 12*(period.To.Year()-period.From.Year())+int(period.To.Month()-period.From.Month())
	for month := first; month <= first+min(count, 11); month++ {
		months |= 1 << (month % 12)
	}
	return months
}

func (d *Doc) written(zone *time.Location) time.Time {
	return time.UnixMilli(max(d.At, d.WrittenAt)).In(zone)
}

func (m *mentions) forget(slot int) {
	if slot < len(m.months) {
		m.periods[slot], m.months[slot], m.next = nil, unread, min(m.next, slot)
	}
}

func (m *mentions) read(slot int, doc *Doc) {
	m.months[slot] = 0
	for _, period := range when.Mentions(text.Clip(doc.Text, maxEmbeddedChars), doc.written(m.zone)) {
		m.periods[slot] = append(m.periods[slot], mention{calendarDay(period.From), calendarDay(period.To), period.Yearless && !period.Relative})
		m.months[slot] |= monthsOf(period)
	}
}

// fit makes room for the entries, and forgets the periods of those that another zone's clocks date otherwise.
func (m *mentions) fit(entries []entry, zone *time.Location) {
	for len(m.months) < len(entries) {
		m.periods, m.months = append(m.periods, nil), append(m.months, unread)
	}
	if m.zone == zone {
		return
	}
	for slot, periods := range m.periods {
		if periods == nil {
			continue
		}
		_, before := entries[slot].written(m.zone).Zone()
		if _, offset := entries[slot].written(zone).Zone(); offset != before {
			m.periods[slot], m.months[slot] = nil, unread
		}
	}
	m.zone = zone
}

// ReadDates reads the dates in about maxBytes of text, which a question about a date would else have to, and says
// whether it has read them all. The zone is the one expected, and gives way to that of the last such question.
func (x *Index) ReadDates(zone *time.Location, maxBytes int) (done bool) {
	m := &x.mentions
	for m.fit(x.entries, cmp.Or(m.zone, zone)); m.next < len(m.months) && maxBytes > 0; m.next++ {
		if doc := &x.entries[m.next].Doc; m.months[m.next] == unread {
			m.read(m.next, doc)
			maxBytes -= len(doc.Text)
		}
	}
	return m.next == len(m.months)
}
