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

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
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
	if transcript().Match(d.text[:min(len(d.text), maxHeaderBytes)]) {
		return invalid(lang.T("it is the transcript of an OpenClaw session, and not notes", "这是 OpenClaw 的会话记录，不是笔记"))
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
	for _, b := range d.blocksIn(blockParser().Parse(pacedLines{source.NewReader(d.text), d.context}), len(d.text)) {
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

// pacedLines lets the host get on with other work while the parser reads.
type pacedLines struct {
	source.Reader
	context *call.Context
}

func (r pacedLines) AdvanceLine() {
	r.context.Pace(0)
	r.Reader.AdvanceLine()
}

var transcript = lazyPattern(`^# Session: .*\s+- \*\*Session Key\*\*`)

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
			// A table has the place of the paragraph that it was cut from.
			if above := node.PreviousSibling(); above != nil && above.Pos() == at && above.Lines().Len() > 0 {
				at = above.Lines().At(above.Lines().Len()-1).Stop + 1
			}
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
		if node.Lines().Len() > 1 || node.Lines().Len() == 1 && markerPattern().MatchString(strings.TrimSpace(r.wordsOf(b))) { // Lines above a rule, and no heading.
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
