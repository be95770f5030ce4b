package formats

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"

	"dsh-mindkeep/core/exchange/export"
)

// readTable reads a table with a column of text as a sheet. A row of any other is a note, with the headings as labels.
func (r *notesReader) readTable(b block) {
	if b.ChildCount() == 1 { // Only a header.
		r.attach(r.lineAt(b.start), r.wordsOf(b))
		return
	}
	about := r.topic()
	if r.leadsOn() {
		about.path = below(about.path, nameOf(r.note.lastLine()))
	}
	r.closeNote()
	r.innermost().hasContent = true
	headings := r.cellsOf(b.FirstChild())
	t := table{document: r.document, fields: fieldsOf(headings), about: about, ours: r.ours}
	for row := b.FirstChild().NextSibling(); row != nil && r.err == nil; row = row.NextSibling() {
		number, cells := r.lineAt(row.Pos()), r.cellsOf(row)
		if t.fields != nil {
			r.err = t.addRow(number, cells)
			continue
		}
		var labelled []string
		for i, cell := range cells {
			if i < len(headings) && headings[i] != "" && cell != "" {
				cell = nameOf(headings[i]) + ": " + cell
			}
			if cell != "" {
				labelled = append(labelled, cell)
			}
		}
		r.err = r.addNote(number, strings.Join(labelled, "; "), about)
	}
}

var (
	escapedInExport = lazyPattern(`\\(.)|<br>`)
	// Outside our own export only a bar is escaped: a backslash is more often part of a path.
	cellEscapes = strings.NewReplacer(`\|`, "|", export.LineBreak, "\n")
)

// cellsOf gives a row's cells, and as one more what the parser drops for being beyond the header.
func (r *notesReader) cellsOf(row ast.Node) (cells []string) {
	end := 0
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		words := string(cell.Lines().Value(r.text))
		if cell.Lines().Len() > 0 {
			end = cell.Lines().At(0).Stop
		}
		if !r.ours {
			cells = append(cells, cellEscapes.Replace(words))
			continue
		}
		cells = append(cells, escapedInExport().ReplaceAllStringFunc(words, func(escape string) string {
			if escape == export.LineBreak {
				return "\n"
			}
			return escape[1:]
		}))
	}
	if rest, _, _ := bytes.Cut(r.text[end:], newline); end > 0 && len(bytes.Trim(rest, "| \t")) > 0 {
		cells = append(cells, string(bytes.Trim(rest, "| \t")))
	}
	return cells
}
