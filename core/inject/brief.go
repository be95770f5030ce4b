package inject

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/rank"
)

const (
	// candidatesPerEntry leaves spare candidates for those that another layer took, or that do not fit.
	candidatesPerEntry = 3
	// What is coming up is due within upcomingDays, or was due in the last overdueDays.
	upcomingDays, overdueDays = 31, 3
	// stoppedDays is how long a project's last event tells where its work stopped.
	stoppedDays = 30
)

// A subject is one thing that an opening tells the model. Each takes its share of places in turn, in this order.
type subject int

const (
	constraints subject = iota // outside a project
	upcoming
	identity
	conventions // in a project
	progress
	manner
	subjects
)

var shares = [subjects]int{constraints: 3, upcoming: 2, identity: 1, conventions: 4, progress: 1, manner: 2}

// opening holds the candidates for the layers that go only with a conversation's start, best first.
type opening struct {
	// brief tells the model what any conversation here may need. Rotation holds this hour's cold entries.
	brief, recent, fallback, rotation []int
	roles                             *memory.Roles
}

// openingFor works out the opening when it is first needed.
func (p *pool) openingFor(c *call.Context) *opening {
	if p.opening != nil {
		return p.opening
	}
	o := &opening{roles: p.bank.Roles()}
	p.opening = o
	hourStart := p.key.hour * codec.Hour
	recentSince := hourStart - codec.Time(c.Settings.InjectRecentDays*float64(codec.Day))
	wanted := c.Settings.InjectLimit * candidatesPerEntry
	recent, fallback := index.NewTop(wanted), index.NewTop(wanted)
	var tops [subjects]*index.Top
	for s := range tops {
		tops[s] = index.NewTop(wanted)
	}
	active := make([]int, 0, p.bank.Len())
	for slot, e := range p.bank.All() {
		if !e.Live() || !e.VisibleTo(c) || p.inPinned[slot] || !p.suits(slot) {
			continue
		}
		if touched := max(e.CreatedAt, e.UpdatedAt, e.ResolvedAt, e.LastUsedAt); touched >= recentSince && c.Settings.InjectRecentDays > 0 {
			recent.Offer(slot, float64(touched))
		}
		if !e.IsActive() {
			continue
		}
		prominence := rank.Prominence(e.Weight, e.Kind == entry.Promise, e.Expired(c.Now), int64(hourStart+codec.Hour-max(e.CreatedAt, e.LastUsedAt)))
		if e.Project != "" && p.inProject {
			prominence++
		}
		fallback.Offer(slot, prominence)
		active = append(active, slot)
		if s, claim := p.subjectOf(c, slot, hourStart); claim > 0 && !e.Expired(c.Now) {
			tops[s].Offer(slot, claim+prominence)
		}
	}
	o.brief, o.recent, o.fallback = inTurns(tops), recent.Slots(), fallback.Slots()
	o.rotation = p.rotate(c, active)
	return o
}

// suits says whether an entry may open a conversation here. In a project, private life may not.
func (p *pool) suits(slot int) bool {
	return !p.inProject || p.bank.At(slot).Project != "" || p.opening.roles.TellsManner(slot)
}

// subjectOf gives what an entry would tell, and its claim to a place against others of that subject, or zero for none.
func (p *pool) subjectOf(c *call.Context, slot int, now codec.Time) (s subject, claim float64) {
	e, roles := p.bank.At(slot), p.opening.roles
	switch happened := e.Kind == entry.Event || e.Kind == entry.Promise; {
	case !p.inProject && (e.Due.At != 0 || e.Kind == entry.Promise):
		return upcoming, urgency(c, e, now)
	case !p.inProject && roles.Constraint(slot) > 0:
		return constraints, roles.Constraint(slot)
	case !p.inProject:
		return identity, roles.Identity(slot)
	case e.Project == "":
		return manner, 1 + roles.Convention(slot)
	case happened:
		return progress, max(0, stoppedDays-now.DaysSince(e.CreatedAt))
	}
	return conventions, roles.Convention(slot)
}

// urgency puts what is due soonest first, and open promises with no date after those.
func urgency(c *call.Context, e *entry.Entry, now codec.Time) float64 {
	if e.Due.At == 0 {
		return 1 / (2 + max(0, now.DaysSince(e.CreatedAt))/upcomingDays)
	}
	next := e.Due.After(c, now-overdueDays*codec.Day)
	if days := next.DaysSince(now); next != 0 && days <= upcomingDays {
		return 1 + upcomingDays - days
	}
	return 0
}

// inTurns merges the subjects' lists, so that however long the result is cut, each has about its share.
func inTurns(tops [subjects]*index.Top) (slots []int) {
	turns := map[int]float64{}
	for s, top := range tops {
		for place, slot := range top.Slots() {
			slots, turns[slot] = append(slots, slot), float64(place)/float64(shares[s])
		}
	}
	slices.SortStableFunc(slots, func(a, b int) int { return cmp.Compare(turns[a], turns[b]) })
	return slots
}
