package render

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// LongChars is the length above which an entry is shown by its summary, unless it is in the standing block.
const LongChars = 300

const lineStart = "- ["

type punctuation struct{ open, shut, comma, colon, tagsOpen, tagsComma, tagsShut string }

var punctuationOf = map[lang.Language]punctuation{
	lang.English: {" (", ") ", ", ", ": ", " [", ", ", "]"},
	lang.Chinese: {"（", "）", "，", "：", "（", "、", "）"},
}

// Whole gives an entry's line with all of its text.
func Whole(c *call.Context, e *entry.Entry) string {
	return line(c, e.ID, labels(c, e, e.Text), body(c, e, e.Text))
}

// Brief gives an entry's line, with a summary that says it is one in place of a long text.
func Brief(c *call.Context, e *entry.Entry) string {
	length := text.Len(e.Text)
	if length <= LongChars {
		return Whole(c, e)
	}
	mark := c.Say(lang.T("summary of %d characters: read all with %smemory get", "摘要，全文 %d 字，用 %smemory get 读取"),
		length, c.Settings.ToolPrefix)
	summary := cmp.Or(e.Summary, Summarise(e.Text))
	return line(c, e.ID, append(labels(c, e, summary), mark), body(c, e, summary))
}

// Withheld stands for an entry that holds a secret of the given kind.
func Withheld(c *call.Context, e *entry.Entry, secret lang.Text) string {
	return line(c, e.ID, []string{Day(c, e.Date()), c.Say(lang.T("not shown: it seems to hold %s", "不予显示：似乎含有%s"), secret)}, "")
}

// Gone stands for an entry that was deleted, and tells nothing but its id.
func Gone(c *call.Context, id string) string {
	return line(c, id, []string{c.Say(lang.T("deleted: do not use it", "已删除，不要再使用"))}, "")
}

// IDOf gives the id of the entry that a line shows, if it is such a line.
func IDOf(line string) (id string, ok bool) {
	rest, isEntry := strings.CutPrefix(line, lineStart)
	id, _, closed := strings.Cut(rest, "]")
	return id, isEntry && closed
}

// line puts what Mindkeep says before what was stored, so that stored text cannot add a label.
func line(c *call.Context, id string, labels []string, body string) string {
	p := punctuationOf[c.Language]
	return strings.TrimRight(lineStart+id+"]"+p.open+strings.Join(labels, p.comma)+p.shut+body, " ")
}

func labels(c *call.Context, e *entry.Entry, shown string) []string {
	kind := e.Kind.Known()
	all := []string{Day(c, e.Date()), c.Say(lang.T(string(kind), entry.ChineseNames[kind]))}
	if e.Project != "" && !c.Project.Is(e.Project) {
		all = append(all, c.Say(lang.T("project %s", "项目 %s"), Inline(ProjectName(e.Project))))
	}
	all = append(all, relativeDates(shown, e.WrittenAt().In(c.Zone))...)
	if due := dueLabel(c, e.Due); due != "" {
		all = append(all, due)
	}
	if e.ValidTo != 0 {
		all = append(all, c.Say(lang.T("held until %s", "有效至 %s"), Day(c, e.ValidTo)))
	}
	if status := statusLabel(c, e); status != "" {
		all = append(all, status)
	}
	return all
}

// ProjectName gives the last part of a project's key, which is what people call it.
func ProjectName(key string) string {
	name := key[strings.LastIndexAny(strings.TrimRight(key, "/"), "/:")+1:]
	// A folder that took another's place has a mark after its name.
	if mark := strings.LastIndexByte(name, '#'); mark > 0 && len(name)-mark == len("#abcdef") {
		return name[:mark]
	}
	return name
}

// relativeDates says which days were meant by words such as "tomorrow", which would otherwise be read as of today.
func relativeDates(words string, written time.Time) (all []string) {
	const most = 3
	for _, span := range when.Mentions(words, written) {
		if label := "“" + Inline(words[span.Start:span.End]) + "”=" + span.Days(); span.Relative && len(all) < most && !slices.Contains(all, label) {
			all = append(all, label)
		}
	}
	return all
}

func dueLabel(c *call.Context, due entry.Due) string {
	switch {
	case due.Repeat != nil:
		return c.Say(lang.T("due %s, %s", "约在 %s，%s"), Minute(c, due.Coming(c)), due.RuleWords(c))
	case due.At != 0:
		return c.Say(lang.T("due %s", "约在 %s"), Minute(c, due.At))
	case due.When != "":
		return c.Say(lang.T("due “%s”", "约在“%s”"), Inline(due.When))
	}
	return ""
}

func statusLabel(c *call.Context, e *entry.Entry) string {
	switch {
	case e.Faded():
		return c.Say(lang.T("faded", "已淡忘"))
	case e.Status == entry.Archived:
		return c.Say(lang.T("archived", "已归档"))
	case e.Status == entry.Superseded && e.SupersededBy != "":
		return c.Say(lang.T("former, no longer true: see %s", "以前的情况，已不成立，见 %s"), Inline(e.SupersededBy))
	case e.Status == entry.Superseded:
		return c.Say(lang.T("former, no longer true", "以前的情况，已不成立"))
	case e.Status == entry.Resolved && e.ResolveNote != "":
		return c.Say(lang.T("closed “%s”", "已结案“%s”"), Inline(e.ResolveNote))
	case e.Status == entry.Resolved:
		return c.Say(lang.T("closed", "已结案"))
	}
	return ""
}

func body(c *call.Context, e *entry.Entry, words string) string {
	p := punctuationOf[c.Language]
	shown := Join(p.colon, e.Title, words)
	var tags []string
	for _, tag := range e.Tags {
		// A tag that the line already has would only cost tokens.
		if !strings.Contains(shown, tag) {
			tags = append(tags, tag)
		}
	}
	if len(tags) > 0 {
		shown += p.tagsOpen + strings.Join(tags, p.tagsComma) + p.tagsShut
	}
	return Inline(shown)
}
