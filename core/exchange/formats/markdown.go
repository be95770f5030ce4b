package formats

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
	"dsh-mindkeep/core/text"
)

const (
	// maxGatheredChars is how long a note may grow by taking in the paragraphs and lists that follow it.
	maxGatheredChars = 1500
	maxLines         = 2 * store.MaxRecords
	// maxMarginBytes bounds nesting, which costs the parser the square of its depth.
	maxMarginBytes = 200
)

// blockParser finds blocks only: a note keeps its words as they were typed.
var blockParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 0)))
})

// markdownNotes is Markdown, or plain text.
type markdownNotes struct{}

func (markdownNotes) recognises(*document) bool { return true }

func (markdownNotes) read(d *document) (err error) {
	if err := d.checkShape(); err != nil {
		return err
	}
	header, about := d.cutFrontMatter(), d.topic()
	if header != nil && d.namesOneNote(header) {
		return d.addOneNote(header)
	}
	if header != nil {
		if about, err = d.topicOf(header, about); err != nil {
			return err
		}
	}
	r := notesReader{document: d, outline: []heading{{topic: about, hasContent: true}}, ours: export.Is(d.text)}
	for _, b := range d.blocksIn(blockParser().Parse(source.NewReader(d.text)), len(d.text)) {
		if r.readBlock(b); r.err != nil {
			return r.err
		}
	}
	r.leave(1)
	if r.err == nil && len(d.Records) == 0 && !r.ours {
		return invalid(lang.T("it holds no list of memories", "其中没有记忆列表"))
	}
	d.assignScope(d.scopeByName())
	return r.err
}

var margin = lazyPattern(`^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t]))+`)

// checkShape refuses what would cost the parser too much.
func (d *document) checkShape() error {
	number, filled := 0, 0
	for words := range bytes.Lines(d.text) {
		if number++; len(bytes.TrimSpace(words)) > 0 {
			filled++
		}
		if filled > store.MaxRecords || number > maxLines {
			return fault.New(fault.TooLarge, lang.T("it has more than %d lines, which is the limit", "行数超过了 %d 的上限"), store.MaxRecords)
		}
		if len(words) > maxMarginBytes && len(margin().Find(words[:min(len(words), 2*maxMarginBytes)])) > maxMarginBytes && !rulePattern().Match(words) {
			return fault.New(fault.TooLarge, lang.T("line %d is nested too deeply", "第 %d 行嵌套太深"), number)
		}
	}
	return nil
}

var rulePattern = lazyPattern(`^[-*\s]*$`)

// block is a node with the lines that it covers.
type block struct {
	ast.Node
	start, end int
}

// blocksIn gives the children of a node that ends at end.
func (d *document) blocksIn(parent ast.Node, end int) (blocks []block) {
	for node := parent.LastChild(); node != nil; node = node.PreviousSibling() {
		at := node.Pos()
		switch node.(type) {
		case *tables.Table:
			at = node.FirstChild().FirstChild().Pos()
		case *ast.TextBlock, *ast.Paragraph:
			at = node.Lines().At(0).Start
		}
		start := bytes.LastIndexByte(d.text[:min(at, end)], '\n') + 1
		blocks, end = append(blocks, block{node, start, end}), start
	}
	slices.Reverse(blocks)
	return blocks
}

func (d *document) wordsOf(b block) string {
	return strings.TrimRight(string(d.text[b.start:b.end]), " \t\n")
}

func (r *notesReader) readBlock(b block) {
	switch node := b.Node.(type) {
	case *ast.Heading:
		name := string(node.Lines().Value(r.text))
		if node.Lines().Len() > 1 { // Lines above a rule, and no heading.
			r.readParagraph(block{node, b.start, node.Lines().At(node.Lines().Len() - 1).Stop})
			r.closeNote()
		} else {
			r.enter(line{number: r.lineAt(b.start), words: name}, node.Level)
		}
	case *ast.Paragraph:
		r.readParagraph(b)
	case *ast.List:
		r.readList(b)
	case *tables.Table:
		r.readTable(b)
	case *ast.ThematicBreak:
		r.closeNote()
	case *ast.HTMLBlock:
		if words := strings.TrimSpace(commentPattern().ReplaceAllString(r.wordsOf(b), "")); words != "" {
			r.attach(r.lineAt(b.start), words)
		}
	default:
		r.attach(r.lineAt(b.start), r.wordsOf(b))
	}
}

var commentPattern = lazyPattern(`(?s)<!--.*?-->`)

// readList keeps whole a list that a sentence leads into, and a subject's steps. Of any other, each item is a note.
func (r *notesReader) readList(list block) {
	words := r.wordsOf(list)
	if r.fits(words) && !strings.Contains(words, "[ ]") && (r.leadsOn() || r.isSteps(list) && r.topic().isOneNote) {
		r.attach(r.lineAt(list.start), words)
		return
	}
	about := r.topic()
	if r.leadsOn() {
		about.path = below(about.path, nameOf(r.note.lastLine()))
	}
	r.closeNote()
	last := r.innermost().number
	r.readItems(list, about)
	if r.closeNote(); r.innermost().level >= labelLevel && r.innermost().number == last {
		r.labelIsSpent = true
	}
}

func (r *notesReader) isSteps(list block) bool {
	day, _ := r.cutDay(strings.TrimSpace(markerPattern().ReplaceAllString(strings.TrimSpace(text.Clip(r.wordsOf(list), 100)), "$1")))
	return list.Node.(*ast.List).IsOrdered() && day == 0
}

func (r *notesReader) readItems(list block, about topic) {
	before := r.innermost().number
	for _, item := range r.blocksIn(list, list.end) {
		if r.innermost().number != before { // A label between two items, with no blank line around it.
			about, before = r.topic(), r.innermost().number
		}
		r.readItem(item, about)
	}
}

// readItem keeps an item with all that is nested in it, unless it only names what the items below it are about.
func (r *notesReader) readItem(item block, about topic) {
	parts := r.blocksIn(item, item.end)
	if len(parts) == 2 && parts[1].start > item.start {
		head := r.linesOf(block{item, item.start, parts[1].start})
		nested, isList := parts[1].Node.(*ast.List)
		name := withoutMarker(head[0].words)
		if isName := isLabel(name) || boldLine().MatchString(name); isList && !nested.IsOrdered() && len(head) == 1 && (isName || item.end-item.start > 3*maxGatheredChars) {
			path := below(about.path, nameOf(name))
			if !isName || !strings.HasSuffix(path, nameOf(name)) {
				r.openNote(head[0].number, name, about).isItem = true
				r.note.isKept = true
			}
			about.path = path
			r.readItems(parts[1], about)
			return
		}
	}
	lines := r.linesOf(item)
	r.openNote(lines[0].number, withoutMarker(lines[0].words), about).isItem = true
	for _, l := range lines[1:] {
		// Markdown counts a line that is not indented as the item's, but whoever typed it may have meant a label.
		if l.indent > lines[0].indent || !r.readMarked(l) {
			r.continueNote(l, max(0, l.indent-item.Node.(*ast.ListItem).Offset-r.marginOf(item)))
		}
	}
}

// marginOf gives the indent of the items that an item is nested in.
func (r *notesReader) marginOf(item block) (columns int) {
	for node := item.Parent(); node != nil; node = node.Parent() {
		if outer, isItem := node.(*ast.ListItem); isItem {
			columns += outer.Offset
		}
	}
	return columns
}

// readTable reads a table with a column of text as a sheet. A row of any other is a note, with the headings as labels.
func (r *notesReader) readTable(b block) {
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
