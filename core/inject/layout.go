package inject

import (
	"slices"

	"dsh-mindkeep/core/call"
)

// The recent layer may take recentPercent of the budget, and surelyRecentPercent of it goes before the brief.
const recentPercent, surelyRecentPercent = 35, 15

// topicFloor is the room that topic matches have however many pins there are.
var topicFloor = budget{entries: 4, chars: 600}

// layout shares out what the pinned layer leaves. Whoever asks first has first claim.
type layout struct {
	context *call.Context
	pool    *pool
	room    budget
	placed  map[int]bool

	corrections, topic, recent, fallback *section
}

func newLayout(c *call.Context, p *pool) *layout {
	return &layout{
		context: c, pool: p, placed: map[int]bool{},
		room:        wholeBudget(c).less(p.pinned.used).less(budget{chars: lineChars(c.Say(recallHeading))}),
		corrections: newSection(c, correctionsHeading), topic: newSection(c, topicHeading),
		recent: newSection(c, recentHeading), fallback: newSection(c, fallbackHeading),
	}
}

func (l *layout) sections() []*section {
	return []*section{l.corrections, l.topic, l.recent, l.fallback}
}

// leftFor gives what the other sections leave of room.
func (l *layout) leftFor(s *section, room budget) budget {
	for _, other := range l.sections() {
		if other != s {
			room = room.less(other.used)
		}
	}
	return room
}

// urgentRoom is the room for corrections and topic matches.
func (l *layout) urgentRoom() budget {
	c := l.context
	chars := min(topicFloor.chars, c.Settings.InjectMaxChars) - lineChars(c.Say(recallHeading))
	return budget{max(l.room.entries, min(topicFloor.entries, c.Settings.InjectLimit)), max(l.room.chars, chars)}
}

// fill adds to s each entry that fits in room and is not shown already.
func (l *layout) fill(s *section, slots []int, room budget) {
	for _, slot := range slots {
		if s.used.entries >= room.entries {
			return
		}
		if l.placed[slot] {
			continue
		}
		if shown, ok := l.pool.line(l.context, slot); ok && !l.corrections.has(shown.id) && s.add(shown, room) {
			l.placed[slot] = true
		}
	}
}

// fillOpening adds the layers that go only with a conversation's opening. The spare matches of its first message claim
// first, as they are likelier to be needed than any brief. Rotation claims next, and is shown last.
func (l *layout) fillOpening(rotation, spares []int) {
	o := l.pool.openingFor(l.context)
	fillFallback := func(slots []int) { l.fill(l.fallback, slots, l.leftFor(l.fallback, l.room)) }
	whole := wholeBudget(l.context)
	fillRecent := func(percent int) {
		left, share := l.leftFor(l.recent, l.room), func(n int) int { return (n*percent + 99) / 100 }
		l.fill(l.recent, o.recent, budget{min(left.entries, share(whole.entries)), min(left.chars, share(whole.chars))})
	}
	fillFallback(slices.DeleteFunc(slices.Clone(spares), func(slot int) bool { return !l.pool.suits(slot) }))
	spared := len(l.fallback.lines)
	fillFallback(rotation)
	rotated := len(l.fallback.lines)
	fillRecent(surelyRecentPercent)
	fillFallback(o.brief)
	fillRecent(recentPercent)
	fillFallback(o.fallback)
	lines := l.fallback.lines
	l.fallback.lines = slices.Concat(lines[:spared], lines[rotated:], lines[spared:rotated])
}
