package agenda

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// Format names the format of agenda.json.
const Format = "mindkeep-agenda"

const randomIDChars = 8

// Meta holds the file-wide values of agenda.json.
type Meta struct {
	Unknown jsontext.Value `json:",embed"`
}

// Merge keeps the unknown values of both.
func (m Meta) Merge(other Meta) Meta { return Meta{store.MergeUnknown(m.Unknown, other.Unknown)} }

// Table is the content of agenda.json.
type Table = store.Table[Item, *Item, Meta]

// Book is the agendas of all projects.
type Book struct {
	*Table
	chinese int
	blocks  map[blockKey]fitted
}

// NewBook makes an empty book.
func NewBook() *Book {
	b := &Book{blocks: map[blockKey]fitted{}}
	b.Table = store.New[Item, *Item, Meta](Format, b.derive)
	return b
}

func (b *Book) derive(_ int, before, after *Item) {
	b.chinese += hasChinese(after) - hasChinese(before)
}

func hasChinese(it *Item) int {
	if it != nil && strings.ContainsFunc(it.Objective+it.Reason, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return 1
	}
	return 0
}

// Language gives Chinese if any goal or timer is written in it. Other letters say nothing of the user's language.
func (b *Book) Language() (language lang.Language, known bool) { return lang.Chinese, b.chinese > 0 }

// Select gives the items that pass a test, in file order.
func (b *Book) Select(wanted func(*Item) bool) (items []*Item) {
	for _, it := range b.All() {
		if wanted(it) {
			items = append(items, it)
		}
	}
	return items
}

// CanAdvance reports whether a project has a step that is neither done nor blocked.
func (b *Book) CanAdvance(project call.Project) bool {
	return slices.ContainsFunc(b.activeGoals(project), (*Item).canAdvance)
}

func (b *Book) of(project call.Project, wanted func(*Item) bool) []*Item {
	return b.Select(func(it *Item) bool { return project.Is(it.Project) && wanted(it) })
}

// activeGoals gives them oldest first, whatever order a merge left their lines in.
func (b *Book) activeGoals(project call.Project) []*Item {
	goals := b.of(project, (*Item).isActiveGoal)
	slices.SortStableFunc(goals, func(x, y *Item) int { return cmp.Compare(x.CreatedAt, y.CreatedAt) })
	return goals
}

// focusOf gives the index of the first goal that can advance, or else of the first.
func focusOf(goals []*Item) int { return max(0, slices.IndexFunc(goals, (*Item).canAdvance)) }

func (b *Book) newID(c *call.Context, kind Kind) string {
	for {
		if id := string(kind[:1]) + "_" + c.RandomID(randomIDChars); b.Get(id) == nil {
			return id
		}
	}
}
