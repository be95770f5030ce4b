package inject

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// Revs that no entry has. To outdatedRev is added the place at which a passage that the model read stops being true.
const (
	goneRev     = "deleted"
	outdatedRev = "outdated"
)

const (
	maxSightings = 5000
	// The characters that a correction quotes of a long entry, before and after the first that changed.
	excerptBefore, excerptAfter = 40, 100
)

// Seen is an entry that the model already has. Without a Rev it is taken to be up to date.
type Seen struct {
	ID  string `json:"id"`
	Rev string `json:"rev,omitempty"`
}

// sighting is a line that was found to show an entry as it is.
type sighting struct {
	entry   *entry.Entry
	project string
	rev     string
}

// revShownBy gives the Rev that the model has after a line, given the one it had before.
func (in *Injector) revShownBy(c *call.Context, l sentLine, before string) string {
	e := in.bank.Get(l.id)
	if e != nil && isLong(e) {
		whole := render.Inline(e.Text)
		switch {
		case l.passage == whole || strings.Contains(l.text, whole) || strings.Contains(l.text, revMark(e)):
			before = ""
		case !strings.Contains(whole, l.passage):
			before = outdatedRev + strconv.Itoa(firstDifference(l.passage, whole))
		}
		// A summary may read the same after an edit, so it does not put right a passage.
		if _, readOldText := changedAt(before); readOldText {
			return before
		}
	}
	if known, found := in.shown[l.text]; found && known.entry == e && known.project == c.Project.Key {
		return known.rev
	}
	rev := in.revOf(c, l.id)
	if inAnyLanguage(c, func(c *call.Context) bool { return in.visible(c, l.id) == nil && l.text == in.withdrawal(c, l.id) }) {
		return rev
	}
	if e == nil || !inAnyLanguage(c, func(c *call.Context) bool { return in.shows(c, l.text, e) }) {
		return outdatedRev
	}
	if len(in.shown) == maxSightings {
		clear(in.shown)
	}
	in.shown[strings.Clone(l.text)] = sighting{e, c.Project.Key, rev}
	return rev
}

func (in *Injector) shows(c *call.Context, shown string, e *entry.Entry) bool {
	brief := in.bank.Line(c, e)
	return shown == brief || strings.HasPrefix(shown, brief+revMark(e)) || shown == render.Whole(c, e)
}

// inAnyLanguage lets a conversation change language without all that it was sent going out of date.
func inAnyLanguage(c *call.Context, holds func(*call.Context) bool) bool {
	return holds(c) || slices.ContainsFunc(lang.All, func(language lang.Language) bool {
		then := *c
		then.Language = language
		return language != c.Language && holds(&then)
	})
}

func isLong(e *entry.Entry) bool {
	return len(e.Text) > render.LongChars && text.Len(e.Text) > render.LongChars
}

// revMark tells the corrections of a long entry apart, as its summary may not.
func revMark(e *entry.Entry) string { return " ‹rev " + e.Rev() + "›" }

// firstDifference gives the character of whole at which the longest opening of passage in it ends.
func firstDifference(passage, whole string) int {
	length := sort.Search(len(passage), func(n int) bool { return !strings.Contains(whole, passage[:n+1]) })
	return text.Len(whole[:strings.Index(whole, passage[:length])+length])
}

func changedAt(rev string) (at int, known bool) {
	place, isOutdated := strings.CutPrefix(rev, outdatedRev)
	at, err := strconv.Atoi(place)
	return at, isOutdated && err == nil && at >= 0
}

func (in *Injector) visible(c *call.Context, id string) *entry.Entry {
	if e := in.bank.Get(id); e != nil && e.VisibleTo(c) {
		return e
	}
	return nil
}

// withdrawal is the line for an entry that the caller cannot see, and tells nothing of it.
func (in *Injector) withdrawal(c *call.Context, id string) string {
	if in.bank.Get(id) == nil {
		return render.Gone(c, id)
	}
	return remark(id, c.Say(lang.T("(of another project: do not use it here)", "（属于另一个项目，不要用在这里）")))
}

func remark(id, words string) string { return "- [" + id + "] " + words }

// revOf differs out of the entry's scope, so that it is withdrawn on leaving a project and sent again on coming back.
func (in *Injector) revOf(c *call.Context, id string) string {
	if slot, found := in.bank.Slot(id); found && in.bank.At(slot).VisibleTo(c) {
		return in.bank.Rev(slot)
	}
	return goneRev
}

// knowledge sorts what the model has into what is current and what has changed.
type knowledge struct {
	injector *Injector
	current  map[string]bool
	outdated []Seen
}

func (in *Injector) knowledgeOf(c *call.Context, seen []Seen) knowledge {
	k := knowledge{injector: in, current: make(map[string]bool, len(seen))}
	// Of several sightings of one entry, the last counts.
	for _, s := range slices.Backward(seen) {
		if _, sighted := k.current[s.ID]; sighted || isStandingKey(s.ID) {
			continue
		}
		if k.current[s.ID] = s.Rev == "" || s.Rev == in.revOf(c, s.ID); !k.current[s.ID] {
			k.outdated = append(k.outdated, s)
		}
	}
	return k
}

func (k knowledge) isCurrent(l line) bool { return k.current[l.id] }

// corrections gives a line for each entry that has changed since the model saw it, and for what replaced it.
func (k knowledge) corrections(c *call.Context, p *pool) (lines []line) {
	bank := k.injector.bank
	if bank.Damage() != nil || bank.StoreID() == "" {
		// A file that is unreadable or missing says nothing of any one entry.
		return nil
	}
	told := map[string]bool{}
	tell := func(e *entry.Entry, had string) {
		slot, _ := bank.Slot(e.ID)
		if told[e.ID] || p.inPinned[slot] {
			return
		}
		shown := bank.Line(c, e)
		if isLong(e) && p.showable(slot) {
			shown += revMark(e) + excerpt(e, had)
		}
		told[e.ID], lines = true, append(lines, newLine(e.ID, shown))
	}
	for _, had := range k.outdated {
		switch e := k.injector.visible(c, had.ID); {
		case e == nil:
			lines = append(lines, newLine(had.ID, k.injector.withdrawal(c, had.ID)))
		case !e.Faded(): // Fading makes nothing untrue.
			tell(e, had.Rev)
			if successor := k.injector.visible(c, e.SupersededBy); successor != nil && successor.Live() && !k.current[successor.ID] {
				tell(successor, "")
			}
		}
	}
	return lines
}

// excerpt quotes a long entry where it first differs from what the model read.
func excerpt(e *entry.Entry, had string) string {
	at, known := changedAt(had)
	whole := []rune(render.Inline(e.Text))
	if !known || at > len(whole) {
		return ""
	}
	return " …" + string(whole[max(0, at-excerptBefore):min(len(whole), at+excerptAfter)]) + "…"
}
