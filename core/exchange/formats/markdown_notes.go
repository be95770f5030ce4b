package formats

import (
	"path"
	"strings"

	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

// notesReader gathers the blocks of a text into notes.
type notesReader struct {
	*document
	// outline has the file's own topic and the headings in force, the innermost last.
	outline []heading
	// note is the one that what follows may still belong to.
	note *draft
	// labelIsSpent is true after the list that a label stood above.
	labelIsSpent bool
	// ours is true in our own export.
	ours bool
	err  error
}

type draft struct {
	line  int
	about topic
	words strings.Builder
	// isItem is true for an item of a list, which no later block joins.
	isItem bool
}

func (n *draft) lastLine() string {
	words := n.words.String()
	return words[strings.LastIndexByte(words, '\n')+1:]
}

func (r *notesReader) innermost() *heading { return &r.outline[len(r.outline)-1] }

func (r *notesReader) topic() topic {
	if r.labelIsSpent {
		r.leave(labelLevel)
	}
	return r.innermost().topic
}

// enter starts a section.
func (r *notesReader) enter(l line, level int) {
	isFirst := len(r.outline) == 1 && len(r.Records) == 0 && r.note == nil
	r.leave(level)
	r.innermost().hasContent = true
	about, name := r.innermost().topic, nameOf(l.words)
	isTitle := isFirst && level < labelLevel && (r.ours || isFileTitle(name) || level == 1 && r.isInstructions())
	switch stated, _, _ := strings.Cut(name, " "); {
	case isTitle && r.Name == "" && strings.EqualFold(path.Ext(stated), ".md"):
		r.Name = stated
		about = r.document.topic()
	case isFirst && level == 1 && !isTitle && about.path == r.stem():
		about.path = "" // The heading says it better than the file's name.
		about = r.topicBelow(about, name)
	case !isTitle:
		about = r.topicBelow(about, name)
	}
	if isTitle {
		r.outline[0].topic = about
	}
	about.isOneNote = about.isOneNote && level < labelLevel
	r.outline = append(r.outline, heading{line: l, level: level, topic: about, hasContent: isTitle || about.path == "" || isFirst && level == 1})
}

// leave ends the sections of a level and below. One with nothing under it may have been meant as a note, so it is reported.
func (r *notesReader) leave(level int) {
	r.closeNote()
	r.labelIsSpent = false
	for r.innermost().level >= level {
		left := *r.innermost()
		r.outline = r.outline[:len(r.outline)-1]
		switch {
		case left.hasContent || r.err != nil:
		case left.level >= boldLevel && left.level < labelLevel:
			r.err = r.addNote(left.number, left.words, r.innermost().topic)
		default:
			r.err = r.add(&Record{Place: onLine(left.number), Flaw: fault.New(report.Blank, lang.T("it is a heading with nothing under it", "这个标题下面没有内容"))})
		}
	}
}

func (r *notesReader) openNote(number int, words string, about topic) *draft {
	r.closeNote()
	r.note = &draft{line: number, about: about}
	r.note.words.WriteString(words)
	return r.note
}

func (r *notesReader) closeNote() {
	if n := r.note; n != nil && n.words.Len() > 0 && r.err == nil {
		r.innermost().hasContent = true
		r.err = r.addNote(n.line, n.words.String(), n.about)
	}
	r.note = nil
}

// attach adds code, a quotation or steps to the note above them.
func (r *notesReader) attach(number int, words string) {
	if r.note == nil || r.note.isItem || !r.leadsOn() && !r.fits(words) {
		r.openNote(number, words, r.topic())
		r.labelIsSpent = r.innermost().level >= labelLevel
		return
	}
	r.note.words.WriteString("\n" + words)
}

// leadsOn reports whether the open note ends in a colon.
func (r *notesReader) leadsOn() bool {
	return r.note != nil && !r.note.isItem && isLabel(r.note.lastLine())
}

// fits reports whether the open note has room for more words.
func (r *notesReader) fits(words string) bool {
	if r.note != nil && !r.note.isItem {
		return text.Len(r.note.words.String())+text.Len(words) <= maxGatheredChars
	}
	return text.Len(words) <= maxGatheredChars
}
