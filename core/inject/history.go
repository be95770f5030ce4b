package inject

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
)

// reopenAfter is the silence after which a conversation counts as starting afresh.
const reopenAfter = codec.Hour

// What the model has of the standing block is listed beside the entries that it has seen, under keys that no entry has.
const (
	standingKey  = "§"
	pinKey       = standingKey + "pin:"
	agendaKey    = standingKey + "agenda:"
	noteKey      = standingKey + "note:"
	offRecordKey = standingKey + "off"
	oldAgendaKey = standingKey + "old"
)

// oldAgendaLine is a goal or the timers as release 0.1.0 wrote them, with no keys by which to correct them.
var oldAgendaLine = regexp.MustCompile(`^(### \d+\. |Timers: |定时器：)`)

// Agenda holds the goals, steps and timers.
type Agenda interface {
	// LineOf gives the line of one as it stands. Mine is false for any other key.
	LineOf(c *call.Context, key string) (line string, mine bool)
	// WaitsIn gives the goal of a step whose turn has not come.
	WaitsIn(key string) (goal string, waits bool)
}

// History is what a host knows of a conversation.
type History struct {
	// Texts are the injections and tool replies from Mindkeep that the model can still see, in order.
	Texts []string `json:"texts,omitempty"`
	// LastSpokeAt is when the person last spoke before this turn, if ever.
	LastSpokeAt codec.Time `json:"lastSpokeAt,omitzero"`
	CompactedAt codec.Time `json:"compactedAt,omitzero"`
}

func (h History) opens(c *call.Context) bool {
	return h.LastSpokeAt == 0 || h.CompactedAt >= h.LastSpokeAt || c.Now-h.LastSpokeAt >= reopenAfter
}

// Review holds the parts of a Turn that follow from a History.
type Review struct {
	Seen    []Seen `json:"seen"`
	Opening bool   `json:"opening"`
}

// Review gives the entries that the model has.
func (in *Injector) Review(c *call.Context, agenda Agenda, h History) Review {
	had := in.newLedger(c, agenda, nil)
	had.read(h.Texts...)
	return Review{slices.DeleteFunc(had.list(), func(s Seen) bool { return isStandingKey(s.ID) }), h.opens(c)}
}

// Shown gives what a model has after a text of ours, for a host that keeps no texts.
func (in *Injector) Shown(c *call.Context, agenda Agenda, seen []Seen, text string) []Seen {
	had := in.newLedger(c, agenda, seen)
	had.read(text)
	return had.list()
}

func isStandingKey(id string) bool { return strings.HasPrefix(id, standingKey) }

// ledger works out what the model has from the very lines that it was sent. So a host with a log needs no state of
// its own to get through a restart, a fork or a compaction, and no tokens are spent on revision marks.
type ledger struct {
	injector *Injector
	context  *call.Context
	agenda   Agenda
	revs     map[string]string
	order    []string
	// notes holds each line without a key that was read, as only some of them belong to the standing block.
	notes map[string]bool
}

func (in *Injector) newLedger(c *call.Context, agenda Agenda, seen []Seen) *ledger {
	l := &ledger{injector: in, context: c, agenda: agenda, revs: map[string]string{}, notes: map[string]bool{}}
	for _, s := range seen {
		if s.Rev == "" {
			s.Rev = in.revOf(c, s.ID)
		}
		l.set(s.ID, s.Rev)
	}
	return l
}

// set notes a Rev, or with none that the model was told to forget a key.
func (l *ledger) set(key, rev string) {
	if _, listed := l.revs[key]; !listed {
		l.order = append(l.order, key)
	}
	l.revs[key] = rev
}

func (l *ledger) has(key string) bool { return l.revs[key] != "" }

func (l *ledger) list() []Seen {
	seen := make([]Seen, 0, len(l.order))
	for _, key := range l.order {
		if l.has(key) {
			seen = append(seen, Seen{key, l.revs[key]})
		}
	}
	return seen
}

func (l *ledger) read(texts ...string) {
	for sent := range linesIn(texts...) {
		switch {
		case sent.id == "":
			l.readNote(sent.text)
		case l.injector.isOnAgenda(l.context, l.agenda, sent.id):
			l.set(agendaKey+sent.id, fingerprint(sent.text))
		case isUnpinning(sent):
			l.set(pinKey+sent.id, "")
		case sent.showsMemory():
			l.set(sent.id, l.injector.revShownBy(l.context, sent, l.revs[sent.id]))
			if sent.layer == PinnedLayer {
				l.set(pinKey+sent.id, l.revs[sent.id])
			}
		}
	}
}

func (l *ledger) readNote(note string) {
	switch {
	case isPhrase(note, OffRecordNotice):
		l.set(offRecordKey, "1")
	case isPhrase(note, onRecordNotice):
		l.set(offRecordKey, "")
	case isPhrase(note, oldAgendaNotice):
		l.set(oldAgendaKey, "")
	case oldAgendaLine.MatchString(note):
		l.set(oldAgendaKey, "1")
	default:
		l.notes[note] = true
	}
}

func (in *Injector) isOnAgenda(c *call.Context, agenda Agenda, key string) bool {
	if in.bank.Get(key) != nil {
		return false
	}
	_, mine := agenda.LineOf(c, key)
	return mine
}

func isPhrase(s string, phrase lang.Text) bool { return s == phrase.English || s == phrase.Chinese }

func fingerprint(line string) string { return strconv.FormatUint(xxhash.Sum64String(line)>>24, 36) }

// guardWrites lets the bank refuse a write that the model makes from a version which has since changed.
func (l *ledger) guardWrites() {
	for id, rev := range l.revs {
		if !isStandingKey(id) {
			l.injector.bank.Saw(l.context, id, rev)
		}
	}
}
