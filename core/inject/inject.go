// Package inject chooses which memories go into a turn, and words them. docs/memory.md explains the layers.
package inject

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/rank"
)

// Injector picks from one bank.
type Injector struct {
	bank *memory.Bank
	pool *pool
	// shown remembers which version of an entry a line shows, as every turn reviews the same lines again.
	shown map[string]sighting
	// spent is what each conversation's tool steps were sent since its last turn began.
	spent map[string]budget
}

// New makes the Injector of a bank.
func New(bank *memory.Bank) *Injector {
	return &Injector{bank: bank, shown: map[string]sighting{}, spent: map[string]budget{}}
}

// Turn describes the turn to choose memories for.
type Turn struct {
	// Messages are the person's, the latest last.
	Messages []string `json:"messages"`
	Seen     []Seen   `json:"seen,omitempty"`
	// Opening, unless false, adds the recent and fallback layers.
	Opening *bool `json:"opening,omitzero"`
	// Standing, if false, leaves the pinned layer out of the text, for a host that sends it another way.
	Standing *bool `json:"standing,omitzero"`
}

// Layers lists the ids in each layer.
type Layers struct {
	Pinned   []string `json:"pinned"`
	Recent   []string `json:"recent"`
	Topic    []string `json:"topic"`
	Fallback []string `json:"fallback"`
}

// Injection is what to tell the model. An empty text means that there is nothing new.
type Injection struct {
	Text string `json:"text"`
	// IDs lists the entries in the text, in order.
	IDs         []string `json:"ids"`
	Layers      Layers   `json:"layers"`
	Corrections []string `json:"corrections"`
	// PinnedDropped counts the pinned and resident entries that do not fit.
	PinnedDropped int `json:"pinnedDropped"`
	// Seen is what the model has been told by this text. Add it to the next turn's seen.
	Seen []Seen `json:"seen"`
}

// Inject chooses as if the model had seen nothing, and then leaves out what it has. Vector is the messages', or nil.
func (in *Injector) Inject(c *call.Context, turn Turn, vector []float32) Injection {
	if !injects(c) {
		return Injection{}
	}
	delete(in.spent, c.Conversation)
	injection, found, topic := in.choose(c, turn, vector)
	in.noteUse(c, in.pool, found, topic)
	return injection
}

// choose also gives what the messages matched, and the topic layer with the lines that the model already has.
func (in *Injector) choose(c *call.Context, turn Turn, vector []float32) (Injection, matches, *section) {
	p := in.poolFor(c)
	known := in.knowledgeOf(c, turn.Seen)
	l := newLayout(c, p)
	for _, correction := range known.corrections(c, p) {
		l.corrections.add(correction, l.urgentRoom())
	}
	var found matches
	opens := turn.Opening == nil || *turn.Opening
	if c.Settings.InjectTopicEnabled {
		room := l.leftFor(l.topic, l.urgentRoom())
		found = in.match(c, p, rank.Query{Messages: turn.Messages, Vector: vector, Limit: room.entries, Spares: opens})
		l.fill(l.topic, found.needed, room)
	}
	if opens {
		l.fillOpening(p.openingFor(c).rotation, found.spares)
	}
	pinned := p.pinned.without(known.isCurrent)
	topic, recent, fallback := l.topic.without(known.isCurrent), l.recent.without(known.isCurrent), l.fallback.without(known.isCurrent)
	injection := Injection{
		Layers:      Layers{Pinned: pinned.ids(), Recent: recent.ids(), Topic: topic.ids(), Fallback: fallback.ids()},
		Corrections: l.corrections.ids(), PinnedDropped: len(p.dropped),
	}
	if turn.Standing != nil && !*turn.Standing {
		injection.Layers.Pinned, pinned = p.pinned.ids(), &section{}
	}
	in.write(c, &injection, pinned, l.corrections, topic, recent, fallback)
	return injection, found, l.topic
}

func (in *Injector) write(c *call.Context, injection *Injection, pinned *section, recalled ...*section) {
	const usualLines = 24
	injection.IDs = pinned.ids()
	lines := pinned.appendLines(make([]string, 0, usualLines))
	if slices.ContainsFunc(recalled, func(s *section) bool { return len(s.lines) > 0 }) {
		lines = append(lines, c.Say(recallHeading))
	}
	for _, s := range recalled {
		lines, injection.IDs = s.appendLines(lines), append(injection.IDs, s.ids()...)
	}
	injection.Text = strings.Join(lines, "\n")
	injection.Seen = make([]Seen, len(injection.IDs))
	for i, id := range injection.IDs {
		injection.Seen[i] = Seen{id, in.revOf(c, id)}
	}
}
