package inject

import (
	"math"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/settings"
)

// candidatesPerEntry leaves spare candidates for those that another layer took, or that do not fit.
const candidatesPerEntry = 3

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

	// Candidates, best first. Rotation holds this hour's cold entries.
	recent, fallback, rotation []int
	lines                      map[int]line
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
	p := &pool{key: key, bank: bank, expiry: math.MaxInt64, inPinned: map[int]bool{}, lines: map[int]line{}}
	hourStart := key.hour * codec.Hour
	recentSince := hourStart - codec.Time(c.Settings.InjectRecentDays*float64(codec.Day))
	wanted := c.Settings.InjectLimit * candidatesPerEntry
	recent, fallback := index.NewTop(wanted), index.NewTop(wanted)
	var standing []int
	active := make([]int, 0, bank.Len())
	for slot, e := range bank.All() {
		if !e.Live() || !e.VisibleTo(c) {
			continue
		}
		if e.ValidTo > c.Now {
			p.expiry = min(p.expiry, e.ValidTo)
		}
		if e.Standing(c.Now) {
			standing = append(standing, slot)
		}
		if touched := max(e.CreatedAt, e.UpdatedAt, e.LastUsedAt, e.ResolvedAt); touched >= recentSince && c.Settings.InjectRecentDays > 0 {
			recent.Offer(slot, float64(touched))
		}
		if e.IsActive() {
			fallback.Offer(slot, rank.Standing(memory.Doc(e, e.Expired(c.Now)), int64(hourStart+codec.Hour)))
			active = append(active, slot)
		}
	}
	p.fillPinned(c, standing)
	p.recent, p.fallback = recent.Slots(), fallback.Slots()
	p.rotation = p.rotate(c, active)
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
