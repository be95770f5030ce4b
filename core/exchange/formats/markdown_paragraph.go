package formats

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"dsh-mindkeep/core/lang"
)

const (
	// wrapColumns is the least width at which editors wrap prose.
	wrapColumns = 56
	// A wider line is a sentence, and neither a heading nor a label.
	maxLabelColumns = 32
	maxBoldColumns  = 60

	clauseMarks   = ",，、(（"
	sentenceMarks = ".。!！?？…;；"
)

var (
	// markerPattern has the markers that people type and Markdown lacks too. One needs a space after it, unless
	// Chinese follows: "-5 度" and "3.5 kg" are not items.
	markerPattern = lazyPattern(`^(?:(?:[-*+–]|\d{1,9}[.)])(?:[\s\p{Zs}]+|$|(\p{Han}))|[•·●○▪◦－]|\d{1,6}[、）．]|[(（]\d{1,6}[)）])`)
	boldLine      = lazyPattern(`^(?:\*\*([^*]+)\*\*[:：]?|【([^】]+)】)$`)
	tightHeading  = lazyPattern(`^(#{1,6})\p{Zs}*(\p{Han}[^#]*)$`)
	jsonLine      = lazyPattern(`^(?:\[?\s*\{\s*)?"[^"]*"\s*:\s*["\[{]`)
)

// line is one line of a text that is not blank, without the space around it.
type line struct {
	number, indent int
	words          string
	// opensBlock is true after a blank line.
	opensBlock bool
}

func (d *document) linesOf(b block) (lines []line) {
	number, afterBlank := d.lineAt(b.start), true
	for whole := range strings.SplitSeq(d.wordsOf(b), "\n") {
		words := strings.TrimLeftFunc(whole, unicode.IsSpace)
		margin := whole[:len(whole)-len(words)]
		if words != "" || len(lines) == 0 {
			lines = append(lines, line{number, len(margin) + 3*strings.Count(margin, "\t"), strings.TrimSpace(words), afterBlank})
		}
		number, afterBlank = number+1, words == ""
	}
	return lines
}

func withoutMarker(words string) string {
	return strings.TrimSpace(markerPattern().ReplaceAllString(words, "$1"))
}

// readParagraph reads prose as one note, and a list with no markers as a note a line.
func (r *notesReader) readParagraph(b block) {
	lines := r.linesOf(b)
	isProse := len(lines) == 1 || isWrapped(lines) || r.topic().isOneNote && areSentences(lines) && r.fits(r.wordsOf(b))
	for i, l := range lines {
		switch {
		case len(r.Records) < maxTitleLines && jsonLine().MatchString(l.words):
			r.err = invalid(lang.T(
				"line %d is JSON, and what comes before it is not: remove that",
				"第 %d 行是 JSON，而它前面的内容不是，请删掉前面的内容"), l.number)
			return
		case i > 0 && r.note != nil && isProse && !markerPattern().MatchString(l.words):
			r.unwrap(l)
		case r.readMarked(l):
		case i > 0 && r.note != nil && (r.leadsOn() || endsIn(lines[i-1].words, clauseMarks) || l.indent > lines[0].indent+1 || r.isReason(l)):
			r.continueNote(l, 0)
		case i == 0 && r.note != nil && !r.note.isItem && r.fits(r.wordsOf(b)) && (r.leadsOn() || r.isReason(l) || isProse && r.note.about.isOneNote):
			r.note.words.WriteString("\n\n" + l.words)
		default:
			r.openNote(l.number, l.words, r.topic())
		}
	}
}

// readMarked reads a line that is an item or a heading to a person and not to Markdown, and reports whether it was one.
func (r *notesReader) readMarked(l line) bool {
	bold, tight := boldLine().FindStringSubmatch(l.words), tightHeading().FindStringSubmatch(l.words)
	switch {
	case markerPattern().MatchString(l.words):
		r.openNote(l.number, withoutMarker(l.words), r.topic()).isItem = true
	case tight != nil:
		l.words = tight[2]
		r.enter(l, len(tight[1]))
	case isBoldHeading(l.words):
		l.words = bold[1] + bold[2]
		r.enter(l, levelBelow(r.innermost(), l, boldLevel))
	case isShortLabel(l.words):
		r.enter(l, levelBelow(r.innermost(), l, labelLevel))
	default:
		return false
	}
	return true
}

// isReason reports whether a line such as "**Why:** …" explains the note above, and is not the next of a row of fields.
func (r *notesReader) isReason(l line) bool {
	return isField(l) && !boldLabel().MatchString(r.note.words.String()) && !blankPattern().MatchString(r.note.words.String())
}

// continueNote adds a line to the open note, on a line of its own unless the sentence goes on.
func (r *notesReader) continueNote(l line, indent int) {
	switch {
	case r.note == nil:
		r.openNote(l.number, l.words, r.topic())
	case !l.opensBlock && indent == 0 && !markerPattern().MatchString(l.words) && !strings.Contains(r.note.words.String(), "```") && breaksSentence(r.note.lastLine(), l.words):
		r.unwrap(l)
	case l.opensBlock:
		r.note.words.WriteString("\n\n" + strings.Repeat(" ", indent) + l.words)
	default:
		r.note.words.WriteString("\n" + strings.Repeat(" ", indent) + l.words)
	}
}

func (r *notesReader) unwrap(l line) {
	r.note.words.WriteString(gapBetween(r.note.words.String(), l.words) + l.words)
}

// isWrapped reports whether lines are sentences that run on from one line to the next, for the most part.
func isWrapped(lines []line) bool {
	broken := 0
	for i, l := range lines[1:] {
		if breaksSentence(lines[i].words, l.words) {
			broken++
		}
	}
	last := lines[len(lines)-1].words
	return 2*broken >= len(lines)-1 && (endsIn(last, sentenceMarks) || isLabel(last)) && !slices.ContainsFunc(lines[1:], isField)
}

func areSentences(lines []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool {
		return !endsIn(l.words, sentenceMarks) || isField(l) || leadingDay().MatchString(l.words)
	})
}

func isField(l line) bool { return boldLabel().MatchString(l.words) }

func breaksSentence(above, next string) bool {
	first, _ := utf8.DecodeRuneInString(next)
	return endsIn(above, clauseMarks) ||
		!endsIn(above, sentenceMarks) && !isLabel(above) && (unicode.IsLower(first) || uniseg.StringWidth(above) >= wrapColumns)
}

func isBoldHeading(words string) bool {
	return boldLine().MatchString(words) && uniseg.StringWidth(words) <= maxBoldColumns && !endsIn(words, sentenceMarks)
}

func isShortLabel(words string) bool {
	return isLabel(words) && uniseg.StringWidth(words) <= maxLabelColumns
}

func isLabel(words string) bool { return endsIn(words, ":：") }

// endsIn looks at the last character before any closing emphasis or quotation mark.
func endsIn(words, marks string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(words, `*_"”’`))
	return strings.ContainsRune(marks, last)
}

func joinWords(left, right string) string { return left + gapBetween(left, right) + right }

// gapBetween gives a space, except between Chinese characters and marks.
func gapBetween(left, right string) string {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	if left == "" || right == "" || uniseg.StringWidth(string(last)) == 2 && (uniseg.StringWidth(string(first)) == 2 || unicode.IsPunct(last)) {
		return ""
	}
	return " "
}
