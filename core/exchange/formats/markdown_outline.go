package formats

import (
	"cmp"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

const (
	pathSeparator = " / "
	// Levels 1 to 6 are Markdown's. Below them come bold lines, and then lines that end in a colon.
	boldLevel  = 7
	labelLevel = 100
)

var (
	// fileTitle matches a first heading that says no more than what kind of file this is.
	fileTitle = lazyPattern(`(?i)^[^\p{L}]*(?:\w+\.md\b.*|repository guidelines|(?:(?:my|saved|project|auto|long-term|chatgpt|claude) ?|我的|长期|项目)*` +
		`(?:memory|memories|notes|记忆|笔记|备忘录?)(?: export| list| index|导出|列表|清单|索引)?[^\p{L}]*)$`)
	// collectionTitle matches a heading above many separate notes.
	collectionTitle = lazyPattern(`(?i)memor(?:y|ies)|\bnotes\b|\bfacts\b|记忆|笔记|备忘`)
)

func isFileTitle(name string) bool { return fileTitle().MatchString(name) }

// topic is what the file, and the headings above a line, say of it.
type topic struct {
	kind entry.Kind
	// path names them all, and tag the nearest.
	path, tag string
	fileTags  []string
	day       codec.Time
	// isOneNote is true under a heading that names a subject, where paragraphs and steps belong together.
	isOneNote bool
}

// heading is a line that the lines below it belong to.
type heading struct {
	line
	level int
	topic topic
	// hasContent is false until something stands below it.
	hasContent bool
}

// topicBelow gives what a heading adds: a kind, a day, or a part of the path.
func (d *document) topicBelow(about topic, name string) topic {
	about.isOneNote = false
	if day, rest := d.dayOfHeading(name); day != 0 {
		if about.day = day; rest != name {
			about.kind = cmp.Or(about.kind, entry.Event)
		}
		name = rest
	}
	if kind := kindNamed(name); kind != "" || name == "" {
		about.kind = cmp.Or(kind, about.kind)
		return about
	}
	about.path, about.isOneNote = below(about.path, name), !collectionTitle().MatchString(name)
	if text.Len(name) <= entry.MaxTagChars {
		about.tag = name
	}
	return about
}

// levelBelow places a bold line or a label, which states no level. One right below another is inside it, and
// so are those that follow until a blank line.
func levelBelow(last *heading, l line, base int) int {
	switch isAlike := last.level >= base && (last.level >= labelLevel) == (base == labelLevel) && last.indent == l.indent; {
	case isAlike && last.number == l.number-1:
		return last.level + 1
	case isAlike && !l.opensBlock:
		return last.level
	}
	return base + l.indent
}

// nameOf gives a heading, or an item with others below it, on one line and without its emphasis and colon.
func nameOf(words string) string {
	name := strings.Join(strings.Fields(text.Clip(words, 2*entry.MaxTitleChars)), " ")
	if inner, isBold := strings.CutPrefix(name, "**"); isBold {
		name = strings.Replace(inner, "**", "", 1)
	}
	return strings.TrimRight(name, ":： ")
}

// below adds a name to a path. Where a title has no room for both, the longer gives way.
func below(path, name string) string {
	if path == "" || name == "" {
		return shortened(path+name, entry.MaxTitleChars)
	}
	room := entry.MaxTitleChars - len(pathSeparator)
	name = shortened(name, max(room/2, room-text.Len(path)))
	return render.Join(pathSeparator, shortened(path, room-text.Len(name)), name)
}

func shortened(words string, limit int) string {
	if text.Len(words) <= limit {
		return words
	}
	return text.Clip(words, limit-1) + "…"
}

// kindNamed reads a kind's name, which may be in the plural or have a count after it. It gives "" for other words.
func kindNamed(words string) entry.Kind {
	name := strings.TrimRight(text.Fold(words), " 0123456789()条")
	name = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(name, "user"), "用户"), " _")
	if kind, known := entry.ParseKind(strings.TrimSuffix(name, "s")); known {
		return kind
	}
	return ""
}
