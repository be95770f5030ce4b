package rank

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// mentions keeps the periods that entries name. Reading them all would double the time to open a store, so an entry
// is only read once a date that it may name is asked about.
type mentions struct {
	zone *time.Location
	// By slot: nil until the entry is read.
	periods [][]when.Span
}

func (m *mentions) forget(slot int) {
	if slot < len(m.periods) {
		m.periods[slot] = nil
	}
}

func (s *search) periodsIn(slot int) []when.Span {
	m := &s.mentions
	if m.periods[slot] == nil {
		e := &s.entries[slot]
		written := time.UnixMilli(max(e.At, e.WrittenAt)).In(m.zone)
		m.periods[slot] = append([]when.Span{}, when.Mentions(text.Clip(e.Text, maxEmbeddedChars), written)...)
	}
	return m.periods[slot]
}

// mentioning gives the slots of the entries that name days of a period, perhaps more than once each.
func (s *search) mentioning(d query.Date) (slots []int) {
	m := &s.mentions
	if m.zone != s.Now.Location() {
		*m = mentions{zone: s.Now.Location()}
	}
	m.periods, s.near = append(m.periods, make([][]when.Span, len(s.entries)-len(m.periods))...), s.near[:0]
	if d.To.After(s.Now) {
		s.near = s.appendBetween(s.near, min(d.From.UnixMilli(), s.Now.UnixMilli())-planningReach, d.To.UnixMilli())
	} else if from := d.From.UnixMilli(); d.To.UnixMilli()-from <= noticeReach {
		s.near = s.appendBetween(s.near, from-noticeReach, from)
	}
	for _, term := range s.spellingsOf(d) {
		for slot := range s.words.Holders(term) {
			s.near = append(s.near, slot)
		}
	}
	for _, slot := range s.near {
		for _, named := range s.periodsIn(slot) {
			if s.isWithin(named, d) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// isWithin is false of a longer period, as "this year" says nothing of tomorrow, and of days gone by for a reading
// that looks ahead. A birthday comes every year, but one question should not find it once for each reading.
func (s *search) isWithin(named when.Span, asked query.Date) bool {
	const clockChange = int64(time.Hour / time.Second)
	if named.To.Unix()-named.From.Unix() > asked.To.Unix()-asked.From.Unix()+clockChange {
		return false
	}
	if named.Yearless && !named.Relative && (!asked.Ahead || !asked.Yearless) {
		years := asked.To.Add(-time.Second).Year() - named.From.Year()
		if named.From.AddDate(years, 0, 0).Compare(asked.To) >= 0 {
			years--
		}
		named.From, named.To = named.From.AddDate(years, 0, 0), named.To.AddDate(years, 0, 0)
	}
	return named.Overlaps(asked.From, asked.To) && (!asked.Ahead || named.To.After(s.Now))
}

var chineseNumbers = strings.Fields("一 二 三 四 五 六 七 八 九 十")

// spellingsOf gives terms of which a text has one if it names days of a period by the calendar: a single day's
// number, and else the months.
func (s *search) spellingsOf(d query.Date) (terms []text.Term) {
	add := func(number int, unit rune, names ...string) {
		terms = append(terms, text.Pair([]rune(chineseNumbers[(number-1)%10])[0], unit))
		for _, name := range append(names, strconv.Itoa(number), fmt.Sprintf("%02d", number)) {
			terms = append(terms, s.reader.Tokeniser.Spell(name).Stem)
		}
	}
	last := d.To.Add(-time.Second)
	if number := strconv.Itoa(last.Day()); last.YearDay() == d.From.YearDay() {
		add(last.Day(), '日', number+"st", number+"nd", number+"rd", number+"th")
		return append(terms, text.Pair([]rune(chineseNumbers[(last.Day()-1)%10])[0], '号'))
	}
	if last.Sub(d.From).Milliseconds() <= planningReach {
		for _, month := range []time.Month{d.From.Month(), last.Month()} {
			name := strings.ToLower(month.String())
			add(int(month), '月', name, name[:3])
		}
	}
	return terms
}
