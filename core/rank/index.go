package rank

import (
	"math"
	"slices"
	"strings"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/text"
)

// Index ranks the entries put in it. It is not safe for concurrent use.
type Index struct {
	entries []entry
	count   int
	timeline
	words index.Index
	// waiting holds the slots whose words may be yet to be indexed.
	waiting []int
	// due and former hold the slots of the entries that are so.
	due, former map[int]bool
	mentions    mentions
	model       *model // nil while there is none
	reader      query.Reader

	// Reused between calls, so that a search makes little garbage.
	terms      []text.Term
	units      []text.Unit
	scores     scores
	near, band []int
	peaks      []float32
	scratch    query.Clues
}

type entry struct {
	Doc
	used, indexed bool
	// Whether the text speaks of code is worked out when first needed.
	examined, speaksOfCode bool
	cueUnits               []text.Unit   // likewise; an empty unit closes each cue
	keys                   [views]uint64 // of the texts to embed
	fingerprint            fingerprint
}

// NewIndex gives an empty index.
func NewIndex() *Index {
	return &Index{timeline: timeline{earliest: math.MaxInt64}, due: map[int]bool{}, former: map[int]bool{}}
}

// Put sets the entry in a slot. Slots are small numbers that the caller chooses and reuses.
// Its words are indexed by CatchUp, or else by the next search.
func (x *Index) Put(slot int, doc Doc) {
	if slot >= cap(x.entries) { // Doubling copies far less than append's small steps.
		x.entries = slices.Grow(x.entries, slot+1)
	}
	for len(x.entries) <= slot {
		x.entries = append(x.entries, entry{})
	}
	e := &x.entries[slot]
	if !e.used || e.Text != doc.Text || !slices.Equal(e.Tags, doc.Tags) || !slices.Equal(e.Cues, doc.Cues) {
		x.Remove(slot)
		*e = entry{used: true, keys: doc.keys(), Doc: Doc{Tags: slices.Clone(doc.Tags), Cues: slices.Clone(doc.Cues)}}
		x.count, x.waiting = x.count+1, append(x.waiting, slot)
		x.model.add(slot, e.keys)
	}
	if e.Text != doc.Text || e.At != doc.At || e.WrittenAt != doc.WrittenAt {
		x.mentions.forget(slot)
	}
	doc.Tags, doc.Cues = e.Tags, e.Cues
	e.Doc = doc
	x.setTime(slot, doc.At)
	mark(x.due, slot, doc.Due)
	mark(x.former, slot, doc.Former)
}

func mark(set map[int]bool, slot int, member bool) {
	if member {
		set[slot] = true
	} else {
		delete(set, slot)
	}
}

// Remove empties a slot.
func (x *Index) Remove(slot int) {
	if slot >= len(x.entries) || !x.entries[slot].used {
		return
	}
	if x.entries[slot].indexed {
		x.words.Remove(slot)
	}
	x.model.remove(slot, x.entries[slot].keys)
	x.entries[slot], x.times[slot] = entry{}, noTime
	x.count--
	x.mentions.forget(slot)
	delete(x.due, slot)
	delete(x.former, slot)
}

// CatchUp indexes the words of entries with about maxBytes of text, and gives the number still waiting.
func (x *Index) CatchUp(maxBytes int) (left int) {
	for ; len(x.waiting) > 0 && maxBytes > 0; x.waiting = x.waiting[1:] {
		slot := x.waiting[0]
		e := &x.entries[slot]
		if !e.used || e.indexed {
			continue
		}
		x.terms = x.appendTerms(x.terms[:0], &e.Doc)
		e.indexed, e.fingerprint = true, fingerprintOf(x.terms)
		for _, cue := range e.Cues {
			x.terms = x.reader.Tokeniser.AppendTerms(x.terms, cue)
			maxBytes -= len(cue)
		}
		x.words.Add(slot, x.terms)
		maxBytes -= len(e.Text)
	}
	return len(x.waiting)
}

func (x *Index) catchUpFully() { x.CatchUp(math.MaxInt) }

// appendTerms counts twice what says best what an entry is about: its tags, and a title or label before a colon or
// line break.
func (x *Index) appendTerms(terms []text.Term, doc *Doc) []text.Term {
	tokeniser, body, start := &x.reader.Tokeniser, doc.Text, len(terms)
	if end := titleEnd(body); end >= 0 {
		terms, body = tokeniser.AppendTerms(terms, body[:end]), body[end:]
	}
	for _, tag := range doc.Tags {
		terms = tokeniser.AppendTerms(terms, tag)
	}
	return tokeniser.AppendTerms(append(terms, terms[start:]...), body)
}

// titleEnd is strings.IndexAny, which would decode each character.
func titleEnd(words string) int {
	words = text.ClipBytes(words, maxTitleBytes)
	for at := range len(words) {
		if b := words[at]; b == ':' || b == '\n' || b == "："[0] && strings.HasPrefix(words[at:], "：") {
			return at
		}
	}
	return -1
}

// IsAboutCode says whether the entry in a slot belongs to a project or uses the words of programming.
func (x *Index) IsAboutCode(slot int) bool {
	const examinedBytes = 600
	e := &x.entries[slot]
	if !e.examined && !e.Project {
		x.terms = x.reader.Tokeniser.AppendTerms(x.terms[:0], text.ClipBytes(e.embedded(textView), examinedBytes)+"\n"+e.embedded(cueView))
		e.examined, e.speaksOfCode = true, text.SpeaksOfCode(x.terms)
	}
	return e.Project || e.speaksOfCode
}

// idf is BM25's weight for something that a number of entries have.
func (x *Index) idf(holders int) float32 {
	return idfAmong(x.count, holders)
}

// rounded keeps four decimals, so that what is reported is the same on every processor.
func rounded[T float32 | float64](value T) float64 {
	return math.Floor(float64(float64(value)*1e4)+0.5) / 1e4
}
