package formats

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"dsh-mindkeep/core/text"
)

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
		if isName := isShortLabel(name) || isBoldHeading(name); isList && !nested.IsOrdered() && len(head) == 1 && (isName || item.end-item.start > 3*maxGatheredChars) {
			if !isName {
				r.openNote(head[0].number, name, about).isItem = true
			}
			about.path = below(about.path, nameOf(name))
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
