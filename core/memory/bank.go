// Package memory holds the entries with their search index, and carries out the operations on them.
package memory

import (
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
)

// Format names the format of memory.json.
const Format = "mindkeep-memory"

// Meta holds the file-wide values of memory.json.
type Meta struct {
	PinnedSeededAt    codec.Time `json:"pinnedSeededAt,omitzero"`
	PinnedSeededCount int        `json:"pinnedSeededCount,omitzero"`
	// LastCurationAt is by project key, or "personal".
	LastCurationAt map[string]codec.Time `json:"lastCurationAt,omitempty"`
	// Hidden holds the marks, with no text in them, that hide passages of past conversations.
	Hidden  []string       `json:"hidden,omitempty"`
	Unknown jsontext.Value `json:",embed"`
}

// Merge keeps the later of each time.
func (m Meta) Merge(other Meta) Meta {
	curated := maps.Clone(m.LastCurationAt)
	for scope, at := range other.LastCurationAt {
		if curated == nil {
			curated = map[string]codec.Time{}
		}
		curated[scope] = max(curated[scope], at)
	}
	return Meta{
		PinnedSeededAt: max(m.PinnedSeededAt, other.PinnedSeededAt), PinnedSeededCount: max(m.PinnedSeededCount, other.PinnedSeededCount),
		LastCurationAt: curated, Hidden: past.Union(m.Hidden, other.Hidden), Unknown: store.MergeUnknown(m.Unknown, other.Unknown),
	}
}

// Table is the content of memory.json.
type Table = store.Table[entry.Entry, *entry.Entry, Meta]

// Bank is every memory, and what is derived from them.
type Bank struct {
	*Table
	Index *rank.Index
	// byText finds the slots whose texts may be the same; entry.Canonical decides.
	byText map[uint64][]int
	// indexedAsExpired has the slots of entries with an end date, and what the index was last told of them.
	indexedAsExpired map[int]bool
	derived          []derived // by slot
	active           int
	chinese          int
	tidiedAt         codec.Time
	growth           growth
	departed         []*entry.Entry
	// crowdedOut counts the entries that faded for lack of room.
	crowdedOut int
	sightings  sightings
	// answered holds, by id, the uses that are yet to be stored.
	answered map[string]codec.Time
}

// derived is worked out when first needed.
type derived struct {
	rev     string
	checked bool
	secret  *lang.Text
}

// NewBank makes an empty bank.
func NewBank() *Bank {
	b := &Bank{Index: rank.NewIndex(), byText: map[uint64][]int{}, indexedAsExpired: map[int]bool{}}
	b.sightings.revs = map[string]map[string]string{}
	b.answered = map[string]codec.Time{}
	b.Table = store.New[entry.Entry, *entry.Entry, Meta](Format, b.derive)
	return b
}

// Language guesses the user's language from what is stored. People who code in Chinese also keep English notes.
func (b *Bank) Language() (language lang.Language, known bool) {
	if 3*b.chinese >= b.Len() {
		return lang.Chinese, b.Len() > 0
	}
	return lang.English, true
}

// Secret names the kind of secret in a slot's entry. The guard stops writes, but not someone who edits the file.
func (b *Bank) Secret(slot int) (kind lang.Text, found bool) {
	d := &b.derived[slot]
	if !d.checked {
		if secret, found := b.At(slot).Secret(); found {
			d.secret = new(secret)
		}
		d.checked = true
	}
	if d.secret == nil {
		return kind, false
	}
	return *d.secret, true
}

// Rev gives the Rev of a slot's entry.
func (b *Bank) Rev(slot int) string {
	d := &b.derived[slot]
	if d.rev == "" {
		d.rev = b.At(slot).Rev()
	}
	return d.rev
}

// Line shows a stored entry to the model.
func (b *Bank) Line(c *call.Context, e *entry.Entry) string {
	slot, _ := b.Slot(e.ID)
	if kind, found := b.Secret(slot); found {
		return render.Withheld(c, e, kind)
	}
	return render.Brief(c, e.Shelved())
}

// WithText gives the entries whose text counts as the same as words, in any status and scope.
func (b *Bank) WithText(words string) (same []*entry.Entry) {
	for _, slot := range b.byText[entry.TextKey(words)] {
		if e := b.At(slot); e.Text == words || entry.Canonical(e.Text) == entry.Canonical(words) {
			same = append(same, e)
		}
	}
	return same
}

func (b *Bank) derive(slot int, before, after *entry.Entry) {
	if before != nil && after == nil {
		b.departed = append(b.departed, before)
	}
	b.derived = append(b.derived, make([]derived, max(0, slot+1-len(b.derived)))...)
	b.derived[slot] = derived{}
	if before != nil {
		b.count(before, -1)
		key := entry.TextKey(before.Text)
		if b.byText[key] = slices.DeleteFunc(b.byText[key], func(s int) bool { return s == slot }); len(b.byText[key]) == 0 {
			delete(b.byText, key)
		}
	}
	if after != nil {
		b.count(after, +1)
		key := entry.TextKey(after.Text)
		b.byText[key] = append(b.byText[key], slot)
	}
	b.reindex(slot, after)
}

func (b *Bank) count(e *entry.Entry, step int) {
	if e.IsActive() {
		b.active += step
	} else if isCrowdedOut(e) {
		b.crowdedOut += step
	}
	if isChinese(e) {
		b.chinese += step
	}
}
