package memory

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

// StatusFilter is a status, or a group of them.
type StatusFilter string

// The groups of statuses.
const (
	LiveStatuses StatusFilter = "live" // active and resolved
	AllStatuses  StatusFilter = "all"
	Searchable   StatusFilter = "searchable" // live and faded
)

// StatusFilters lists the filters that are offered to people and models.
var StatusFilters = []StatusFilter{
	LiveStatuses, AllStatuses,
	StatusFilter(entry.Active), StatusFilter(entry.Resolved), StatusFilter(entry.Archived), StatusFilter(entry.Superseded),
}

func (f StatusFilter) passes(e *entry.Entry) bool {
	switch f {
	case AllStatuses:
		return true
	case Searchable:
		return e.Searchable()
	case LiveStatuses:
		return e.Live()
	case StatusFilter(entry.Active):
		return e.IsActive()
	default:
		return e.Shelved().Status == entry.Status(f)
	}
}

// ListInput narrows by status and kind. By default it has all of both.
type ListInput struct {
	Status StatusFilter `json:"status,omitempty"`
	Kind   entry.Kind   `json:"kind,omitempty"`
}

func (in ListInput) test() (passes func(*entry.Entry) bool, err error) {
	kind, err := entry.CheckKind(in.Kind)
	status := cmp.Or(in.Status, AllStatuses)
	passes = func(e *entry.Entry) bool { return status.passes(e) && (kind == "" || e.Kind.Known() == kind) }
	return passes, cmp.Or(err, call.CheckChoice("status", in.Status, append(slices.Clip(StatusFilters), Searchable)))
}

// Selection chooses entries by subject, for a listing or a preview. All that it names must hold.
type Selection struct {
	ListInput
	Tag   string `json:"tag,omitempty"`
	Scope Scope  `json:"scope,omitempty"`
	// Since is a date, or a period such as "last week", from whose start the entry must have been changed.
	Since string `json:"since,omitempty"`
	// Search keeps the entries that have all its words, in any status, and those that ranking finds for it.
	Search string `json:"search,omitempty"`
	Limit  *int   `json:"limit,omitzero"`
}

func (s Selection) test(c *call.Context) (func(*entry.Entry) bool, error) {
	passes, err := s.ListInput.test()
	since, sinceErr := startOf(c, s.Since)
	tag := text.Fold(strings.TrimPrefix(strings.TrimSpace(s.Tag), "#"))
	return func(e *entry.Entry) bool {
		return e.VisibleTo(c) && passes(e) && (since == 0 || e.UpdatedAt >= since) && (s.Scope == "" || scopeOf(e) == s.Scope) &&
			(tag == "" || slices.ContainsFunc(e.Tags, func(its string) bool { return text.Fold(its) == tag }))
	}, cmp.Or(err, sinceErr, call.CheckChoice("scope", s.Scope, Scopes))
}

func startOf(c *call.Context, words string) (codec.Time, error) {
	if strings.TrimSpace(words) == "" {
		return 0, nil
	}
	if at, err := when.Timestamp(words, c.Zone); err == nil {
		return codec.TimeOf(at), nil
	}
	if spans := when.Spans(words, c.LocalNow()); len(spans) == 1 {
		return codec.TimeOf(spans[0].From), nil
	}
	return 0, fault.New(fault.InvalidInput, lang.T(
		`since cannot be %q: give a date such as 2027-03-02, or a period such as "last week".`,
		`since 不能是 %q：请给出 2027-03-02 这样的日期，或“上周”这样的时间段。`), text.Clip(words, maxEchoedChars))
}

// Match is how a search found an entry.
type Match string

// The ways, the surest first.
const (
	ByWords     Match = "words"      // it has every word
	BySomeWords Match = "some words" // ranking found it by its words, cues or dates
	ByMeaning   Match = "meaning"    // only its vector is near
)

// maxRanked bounds what ranking adds to a search. The entries that have every word are all listed.
const maxRanked = 100

// matching keeps the entries that a search finds, the surest first, and says how it found each.
func (b *Bank) matching(c *call.Context, entries []*entry.Entry, search string, vector []float32) ([]*entry.Entry, map[string]Match) {
	var found []*entry.Entry
	how, others := map[string]Match{}, map[*entry.Entry]bool{}
	words := strings.Fields(text.Fold(search))
	for _, e := range entries {
		c.Pace(len(e.Text))
		// An entry whose words the caller may not read must not be found by them.
		if hasAll(e, words) && (c.Actor == call.Person || b.Item(c, e).Secret == "") {
			found, how[e.ID] = append(found, e), ByWords
		} else {
			others[e] = true
		}
	}
	add := func(match Match, vector []float32) {
		q := rank.Query{Messages: []string{search}, Vector: vector, Limit: maxRanked + len(found)}
		for _, hit := range b.Search(c, q) {
			if e := b.At(hit.Slot); others[e] && how[e.ID] == "" {
				found, how[e.ID] = append(found, e), match
			}
		}
	}
	add(BySomeWords, nil)
	if vector != nil {
		add(ByMeaning, vector)
	}
	return found, how
}

func hasAll(e *entry.Entry, words []string) bool {
	all := text.Fold(strings.Join(slices.Concat([]string{e.Title, e.Text, e.Summary, e.ResolveNote}, e.Tags), "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !hasWord(all, word) })
}

// hasWord does not find "cat" in "education". Chinese has no spaces to go by.
func hasWord(words, word string) bool {
	joins := func(a, b rune) bool { return isSpelled(a) && isSpelled(b) }
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	for from := 0; ; from++ {
		at := strings.Index(words[from:], word)
		if at < 0 {
			return false
		}
		from += at
		before, _ := utf8.DecodeLastRuneInString(words[:from])
		after, _ := utf8.DecodeRuneInString(words[from+len(word):])
		if !joins(before, first) && !joins(last, after) {
			return true
		}
	}
}

func isSpelled(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Han, r) }
