package inject

import (
	"math"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/core/similar"
)

// pool is all that a turn needs and that does not depend on its query. It is kept until something in its key
// changes, so that a turn costs the same whatever the size of the store.
type pool struct {
	key  poolKey
	bank *memory.Bank
	// expiry is when the next entry's validTo arrives, which changes the pool and not its key.
	expiry codec.Time

	pinned   *section
	inPinned map[int]bool
	dropped  []string

	// inProject is true in a codebase. A plain folder is one only once it has entries of its own.
	inProject bool
	// otherProjects holds the keys of the projects whose entries the caller does not see.
	otherProjects map[string]bool
	opening       *opening // nil until it is needed
	lines         map[int]line
	statements    map[int]similar.Statement
}

type poolKey struct {
	revision int
	hour     codec.Time
	sight    call.Sight
	language lang.Language
	zone     *time.Location
	settings *settings.Settings
}

func (in *Injector) poolFor(c *call.Context) *pool {
	key := poolKey{
		revision: in.bank.Revision(), hour: c.Now / codec.Hour, sight: c.Sight(),
		language: c.Language, zone: c.Zone, settings: c.Settings,
	}
	if in.pool == nil || in.pool.key != key || c.Now >= in.pool.expiry {
		in.pool = newPool(c, in.bank, key)
	}
	return in.pool
}

func newPool(c *call.Context, bank *memory.Bank, key poolKey) *pool {
	p := &pool{key: key, bank: bank, expiry: math.MaxInt64, inPinned: map[int]bool{}, lines: map[int]line{}, statements: map[int]similar.Statement{}}
	p.inProject, p.otherProjects = c.Project.Key != "" && !c.Project.Plain, map[string]bool{}
	var standing []int
	for slot, e := range bank.All() {
		if !e.VisibleTo(c) {
			p.otherProjects[e.Project] = true
			continue
		}
		if !e.Live() {
			continue
		}
		if e.ValidTo > c.Now {
			p.expiry = min(p.expiry, e.ValidTo)
		}
		if e.Standing(c.Now) {
			standing = append(standing, slot)
		}
		p.inProject = p.inProject || e.Project != "" && !c.AllScopes
	}
	p.fillPinned(c, standing)
	return p
}

// line gives the line of a slot's entry, unless the entry is in the pinned layer or may not be shown.
func (p *pool) line(c *call.Context, slot int) (l line, ok bool) {
	if l, ok = p.lines[slot]; ok || p.inPinned[slot] || !p.showable(slot) {
		return l, ok
	}
	e := p.bank.At(slot)
	p.lines[slot] = newLine(e.ID, p.bank.Line(c, e))
	return p.lines[slot], true
}
