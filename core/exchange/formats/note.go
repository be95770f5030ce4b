package formats

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// The patterns are compiled when first used, as most runs import nothing.
var (
	boldLabel = lazyPattern(`^\*\*([^*\n]{1,60}?)(?:([:：])\*\*|\*\*([:：]))`)
	// blankPattern matches a field with no value, and a template's hint in its place.
	blankPattern = lazyPattern(`^(?:[^:：\n]{1,60}[:：]\s*(?:[_*]?[(（][^)）]*[)）][_*]?|(?i:n/?a|tbd|todo)|待补充|待填写|[-—?？.…_]*)|[_*][(（][^)）]*[)）][_*])$`)
	// pointerPattern matches a line of an index, "[Title](note.md) — a hint", and Claude Code's "@AGENTS.md".
	pointerPattern = lazyPattern(`(?i)^(?:\[[^\]\n]*\]\(<?([^():\n]+\.md)>?\)(?:\s*[-–—:：].*)?|@(\S+\.md))$`)
)

// templateOpenings begin the sentences that Claude Code and OpenClaw put into every new file.
var templateOpenings = []string{"This file provides guidance to ", "Learn about the person you", "The more you know, the better"}

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// addNote adds the words of one note, with what its place in the file says of it.
func (d *document) addNote(line int, words string, about topic) error {
	e := &entry.Entry{Kind: about.kind, Title: about.path, Tags: slices.Concat(about.fileTags, []string{about.tag})}
	day, words := d.cutDay(cutBrackets(e, strings.TrimSpace(words)))
	e.Text, e.CreatedAt = boldLabel().ReplaceAllString(words, "$1$2$3"), cmp.Or(day, about.day)
	r := &Record{Place: onLine(line), Format: Markdown}
	switch pointer := pointerPattern().FindStringSubmatch(words); {
	case words == "":
		return nil
	case blankPattern().MatchString(e.Text):
		r.Flaw = fault.New(report.Blank, lang.T("it has no value", "没有填写内容"))
	case slices.ContainsFunc(templateOpenings, func(opening string) bool { return strings.HasPrefix(strings.TrimLeft(words, "_*"), opening) }):
		r.Flaw = fault.New(report.Blank, lang.T("it is a template's own sentence", "这是模板自带的文字"))
	case pointer != nil:
		r.target = pointer[1] + pointer[2]
		if decoded, err := url.PathUnescape(r.target); err == nil {
			r.target = decoded
		}
		r.Flaw = fault.New(report.Pointer, lang.T("it only points to another file; import the folder that has that file", "这一行只是指向另一个文件；请导入那个文件所在的文件夹"))
	default:
		r.Entry = e
		r.translate(d.context)
	}
	return d.add(r)
}

// cutBrackets takes a task's box, or a kind's name, from the start of a note.
func cutBrackets(e *entry.Entry, words string) (rest string) {
	inside, rest, closed := strings.Cut(words, "]")
	inside, opens := strings.CutPrefix(inside, "[")
	switch {
	case !opens || !closed || strings.HasPrefix(rest, "("):
		return words
	case inside == " " || inside == "":
		e.Kind = taskKind(e.Kind)
	case strings.EqualFold(inside, "x"):
		e.Kind, e.Status = taskKind(e.Kind), entry.Resolved
	case kindNamed(inside) != "":
		e.Kind = kindNamed(inside)
	default:
		return words
	}
	return strings.TrimSpace(rest)
}

// taskKind keeps the kind of a checklist's heading. A task in a day's notes is not an event.
func taskKind(above entry.Kind) entry.Kind {
	if above == "" || above == entry.Event {
		return entry.Promise
	}
	return above
}
