package secret

import (
	"cmp"
	"strings"

	"dsh-mindkeep/core/lang"
)

// maxLabelCell is the most bytes in a cell that is taken for a label.
const maxLabelCell = 32

// table is the rows so far that have one number of cells.
type table struct {
	separator string
	width     int
	// headings has the kind that each column's heading announces.
	headings map[int]*lang.Text
}

// inTables yields the secrets in cells: those under a heading that is a label and, in Markdown, those beside a label.
// It reports whether yield wants more.
func inTables(text string, separator string, yield func(hit) bool) bool {
	t, at := table{}, 0
	for line := range strings.Lines(text) {
		if width := strings.Count(line, separator) + 1; width != t.width {
			t = table{separator, width, nil}
		}
		mayHead := separator != "|" || isRule(window(text, at+len(line)))
		if t.width > 1 && !t.read(line, at, mayHead, yield) {
			return false
		}
		at += len(line)
	}
	return true
}

// read takes a row that starts at some place in the text. In one that may hold headings, a label is for the cells below it.
func (t *table) read(row string, at int, mayHead bool, yield func(hit) bool) bool {
	var beside *lang.Text
	column := 0
	for cell := range strings.SplitSeq(row, t.separator) {
		words := strings.Trim(cell, " \r\n*\"")
		kind, label := cmp.Or(t.headings[column], beside), cellLabel(words)
		beside = nil
		switch from := at + strings.Index(cell, words); {
		case label != nil && mayHead:
			if t.headings == nil {
				t.headings = map[int]*lang.Text{}
			}
			t.headings[column] = label
		case label != nil:
			beside = label
		case kind != nil && isSecretValue(kind, stated, window(words, 0)) && !yield(hit{kind, from, from + len(words)}):
			return false
		}
		at, column = at+len(cell)+len(t.separator), column+1
	}
	return true
}

// isRule reports whether a text opens with the line under a Markdown table's headings.
func isRule(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	return strings.Contains(line, "-") && strings.Trim(line, "|-: \r") == ""
}

// cellLabel gives the kind that a cell announces by its last word, as "Wi-Fi password" does.
func cellLabel(cell string) *lang.Text {
	const maxSpaces = 2
	if cell == "" || len(cell) > maxLabelCell || strings.Count(cell, " ") > maxSpaces {
		return nil
	}
	for _, l := range &chineseLabels {
		if strings.HasSuffix(cell, l.word) {
			return l.kind
		}
	}
	// In a table, a pin is more often a chip's, and a token a parser's or a theme's.
	kind := englishLabel(cell[strings.LastIndexByte(cell, ' ')+1:], cell)
	if kind == someKey || strings.EqualFold(cell, "pin") || strings.EqualFold(cell, "token") {
		return nil
	}
	return kind
}
