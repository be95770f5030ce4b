package secret

import (
	"strings"

	"dsh-mindkeep/core/lang"
)

// maxLabelCell is the most bytes in a cell that is taken for a label.
const maxLabelCell = 32

// inTables yields the secrets in cells: those under a heading that is a label and, in Markdown, those beside a label.
// It reports whether yield wants more.
func inTables(text string, separator string, yield func(hit) bool) bool {
	var headings map[int]*lang.Text
	width, at := 0, 0
	for line := range strings.Lines(text) {
		start := at
		at += len(line)
		cells := strings.Count(line, separator) + 1
		if cells != width {
			headings, width = nil, cells
		}
		if cells == 1 {
			continue
		}
		var beside *lang.Text
		// The cells of a heading row are names, whatever stands beside them.
		besideCounts := separator == "|" && !isRule(window(text, at))
		column := 0
		for cell := range strings.SplitSeq(line, separator) {
			words := strings.Trim(cell, " \r\n*\"")
			kind := headings[column]
			if kind == nil && besideCounts {
				kind = beside
			}
			if beside = cellLabel(words); kind != nil && beside == nil && isSecretValue(kind, stated, window(words, 0)) {
				from := start + strings.Index(cell, words)
				if !yield(hit{kind, from, from + len(words)}) {
					return false
				}
			} else if beside != nil && (separator != "|" || !besideCounts) {
				if headings == nil {
					headings = map[int]*lang.Text{}
				}
				headings[column] = beside
			}
			start += len(cell) + len(separator)
			column++
		}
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
