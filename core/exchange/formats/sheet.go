package formats

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

const (
	// maxTitleLines is how far down a sheet its header is looked for.
	maxTitleLines = 10
	// maxHeaderBytes keeps a long first line from being searched for headings.
	maxHeaderBytes = 4096
	// maxHeadingChars tells a column's heading from a clause.
	maxHeadingChars = 20
	sampledRows     = 20
	separators      = "\t,;"
)

// sheet is a table saved from a spreadsheet, with any title above its header.
type sheet struct{}

func (sheet) recognises(d *document) bool {
	_, _, found := findHeader(d)
	return found || strings.ContainsFunc(separators, func(separator rune) bool { return hasColumns(d.text, separator) })
}

// findHeader gives where the header starts, and what separates its cells.
func findHeader(d *document) (at int, separator rune, found bool) {
	if hasFrontMatter(d.text) {
		return 0, 0, false
	}
	for range maxTitleLines {
		first, _, _ := bytes.Cut(d.text[at:], newline)
		if len(first) <= maxHeaderBytes && !markerPattern().Match(first) {
			for _, separator := range separators {
				if isHeader(strings.SplitN(string(first), string(separator), maxColumns), d.isNamedSheet()) {
					return at, separator, true
				}
			}
		}
		at = min(at+len(first)+1, len(d.text))
	}
	return 0, 0, false
}

// isHeader reports whether cells name the column of text and another, or any two that are known.
func isHeader(cells []string, mayBeAlone bool) bool {
	named := 0
	for _, cell := range cells {
		if _, known := fieldOf(cell); known {
			named++
		}
	}
	return (len(cells) > 1 || mayBeAlone) && (named > 1 || fieldsOf(cells) != nil)
}

// hasColumns reports whether a text opens with rows of one width, of which the first could be their header.
func hasColumns(content []byte, separator rune) bool {
	reader := csv.NewReader(bytes.NewReader(content[:min(len(content), sampledRows*maxHeaderBytes)]))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	var rows [][]string
	for range sampledRows {
		if cells, err := reader.Read(); err == nil && strings.TrimSpace(strings.Join(cells, "")) != "" {
			rows = append(rows, cells)
		}
	}
	if len(rows) > 0 && strings.Join(rows[0][1:], "") == "" {
		rows = rows[1:] // A title.
	}
	if len(rows) < 2 || slices.Contains(rows[0], "") || len(rows[0]) < 2 || markerPattern().MatchString(rows[0][0]) {
		return false
	}
	// Prose has a space after its commas.
	isProse := func(cell string) bool { return text.Len(cell) > maxHeadingChars || strings.HasPrefix(cell, " ") }
	return !slices.ContainsFunc(rows[0], isProse) && !slices.ContainsFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) })
}

func (sheet) read(d *document) error {
	at, separator, found := findHeader(d)
	if !found {
		return invalid(lang.T(
			`it reads as a table, but no column is headed "Text". Give that heading to the column that holds the memories or, if it is a list, put "- " before each line`,
			`它像是一张表，但没有名为“内容”的列。请把存放记忆的那一列命名为“内容”；如果它是列表，请在每行开头加上 "- "`))
	}
	rows, t, linesAbove := csv.NewReader(bytes.NewReader(d.text[at:])), table{document: d}, d.lineAt(at)-1
	rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := rows.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return invalid(lang.T(
				"line %d has a stray quotation mark; put the cell in quotation marks, and double those inside it",
				"第 %d 行的引号不成对；请给该单元格加上引号，并把其中的引号写两遍"), linesAbove+broken.StartLine)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		line, _ := rows.FieldPos(0)
		if t.fields == nil {
			if t.fields = fieldsOf(cells); t.fields == nil {
				return invalid(lang.T(`line %d: the table has no column headed "Text"`, `第 %d 行：这张表没有名为“内容”的列`), linesAbove+line)
			}
		} else if !slices.Equal(fieldsOf(cells), t.fields) { // Sheets that were joined repeat their header.
			if err := t.addRow(linesAbove+line, cells); err != nil {
				return err
			}
		}
	}
}
