package when

// Every period has a word of the calendar, or figures. Most of a text has neither, and is passed over.

func (m meaning) isOfCalendar() bool {
	switch m.symbol {
	case span:
		return unit(m.value) >= hours
	case dayMark, namedDay, namedYear, weekday, weekend, monthName, season, halfYear, quarterName, holiday, movable,
		lunar, lunarMonthName, lunarDayName, vacation, coming, lately:
		return true
	default:
		return false
	}
}

// nextStretch finds the next part of a text that may name a period. Parts end between two Han characters that are in
// no word of the vocabulary, which no rule looks across.
func nextStretch(text string, from int) (start, end int) {
	v, promising, afterUnknown := words(), false, false
	for start, end = from, from; end < len(text); {
		han := hanAt(text, end)
		switch {
		case han == 0:
			promising, afterUnknown = promising || mayBeLatin(text[end:]), false
			end++
			continue
		case v.known[han]:
			promising, afterUnknown = promising || v.mayOpenCalendarWord(han, hanAt(text, end+hanBytes)), false
		case !afterUnknown:
			afterUnknown = true
		case promising:
			return start, end
		default:
			start = end
		}
		end += hanBytes
	}
	if !promising {
		return end, end
	}
	return start, end
}

// mayBeLatin is true of a text that starts with a letter or digit of ASCII, or the full-width form of one.
func mayBeLatin(text string) bool {
	char := rune(text[0])
	if char == 0xEF {
		char, _ = charAt(text, 0)
	}
	return isDigit(char) || isLetter(char|0x20)
}

func (v *vocabulary) mayOpenCalendarWord(char, next rune) bool {
	first := v.first[char]
	return v.nodes[first].towardsCalendar && (v.nodes[first].isOfCalendar() || v.nodes[v.after(first, next)].towardsCalendar)
}

// nextDating finds the next token of the calendar, and the start of the run of known words that leads to it.
func (p *parser) nextDating() (from, at int) {
	for from, at = p.pos, p.pos; at < len(p.tokens); at++ {
		switch t := &p.tokens[at]; {
		case t.symbol == other:
			from = at + 1
		case t.isOfCalendar(), t.isYear(), t.digits > 0 && (t.symbol == ordinal || p.tokens[at+1].is(dash, slash, dot)):
			return from, at
		}
	}
	return from, at
}
