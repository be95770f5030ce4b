package memory

import (
	"cmp"
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

const (
	curationBatch = 20
	// askAgainAfter is how long curation waits before it asks once more for an entry's cues.
	askAgainAfter = 30 * codec.Day
)

var curationAdvice = lang.T(
	"Give cues to those that lack them (update, with fields.cues). Merge like ones (remember, with supersedes). Make what keeps coming up an anchor or self (update its kind). "+
		"Expire what is dated, supersede what was replaced, archive what no longer matters, and leave the rest.",
	"给缺 cues 的补上（update 其 fields.cues）；把同一件事的合并（remember 并带上 supersedes）；反复出现的改成 anchor 或 self（update 其 kind）；"+
		"过时的 expire，被取代的 supersede，不再重要的 archive，其余不用动。")

// growth caches how many entries a project's conversations have added since they were curated.
type growth struct {
	revision int
	sight    call.Sight
	count    int
}

// CurationNotice asks the model to curate once enough is new. It gives no count: the standing block would be sent
// again each time that changed.
func (b *Bank) CurationNotice(c *call.Context) string {
	if !c.Settings.Memory || !c.Settings.InjectEnabled || b.countGrowth(c) < c.Settings.CurationEvery {
		return ""
	}
	last := lang.T("never", "从未整理")
	if at := b.Meta().LastCurationAt[string(Personal)]; at != 0 {
		last = lang.Same(render.Minute(c, at))
	}
	return c.Say(lang.T(
		"### Time to curate\nLast curated: %s. %d or more memories are new. When the user's request is done, run %smemory curate.",
		"### 该整理了\n上次整理：%s。之后新增了至少 %d 条记忆。办完用户的事之后，请运行 %smemory curate。"),
		last, c.Settings.CurationEvery, c.Settings.ToolPrefix)
}

// countGrowth counts the entries added and not yet curated. An import is not growth.
func (b *Bank) countGrowth(c *call.Context) int {
	current := growth{b.Revision(), c.Sight(), b.growth.count}
	if current == b.growth {
		return current.count
	}
	current.count = 0
	for _, e := range b.All() {
		imported := len(e.History) > 0 && e.History[0].By == call.Import
		if !imported && e.CuratedAt == 0 && b.awaitsCuration(c, e) && e.CreatedAt >= b.lastCuration(e) {
			current.count++
		}
	}
	b.growth = current
	return current.count
}

func (b *Bank) lastCuration(e *entry.Entry) codec.Time {
	return b.Meta().LastCurationAt[cmp.Or(e.Project, string(Personal))]
}

func isCuratable(c *call.Context, e *entry.Entry) bool {
	return e.IsActive() && !e.Kind.Resident() && e.Kind != entry.Promise && e.VisibleTo(c)
}

func (b *Bank) awaitsCuration(c *call.Context, e *entry.Entry) bool {
	return e.CuratedAt < e.UpdatedAt && isCuratable(c, e) && e.UpdatedAt >= b.lastCuration(e)
}

func awaitsCues(c *call.Context, e *entry.Entry) bool {
	return len(e.Cues) == 0 && c.Now-e.CuratedAt > askAgainAfter && isCuratable(c, e)
}

// curate lists the next batch and marks it, so that curation can stop and go on at any point. What is new comes first,
// oldest first. Entries that only lack cues fill the batch up, the last used first, and do not count as remaining.
func (b *Bank) curate(c *call.Context, reset bool) (ActionResult, error) {
	oldest, uncued := index.NewTop(curationBatch), index.NewTop(curationBatch)
	waiting, lacking := 0, 0
	for slot, e := range b.scan(c) {
		switch {
		case reset && awaitsCues(c, e):
			if err := b.markCurated(c, e); err != nil {
				return ActionResult{}, err
			}
		case reset:
		case b.awaitsCuration(c, e):
			oldest.Offer(slot, -float64(e.UpdatedAt))
			waiting++
		case awaitsCues(c, e):
			uncued.Offer(slot, float64(e.LastUsedAt))
			lacking++
		}
	}
	batch := slices.Concat(oldest.Slots(), uncued.Slots())
	batch = batch[:min(len(batch), curationBatch)]
	result := ActionResult{Action: string(Curate), Items: []Item{}, Remaining: new(max(0, waiting-len(batch)))}
	for _, slot := range batch {
		e := b.At(slot)
		item := b.Item(c, e)
		c.Disk.Pause() // Each search for neighbours goes through the whole store.
		item.Similar = b.neighbours(c, e, nil)
		result.Items = append(result.Items, item)
		result.add(b.Line(c, e), missingCues(c, e), b.neighbourLines(c, item.Similar))
		if err := b.markCurated(c, e); err != nil {
			return ActionResult{}, err
		}
	}
	result.add(curationFooter(c, len(batch), *result.Remaining))
	if *result.Remaining > 0 {
		return result, nil
	}
	if left := waiting + lacking - len(batch); left > 0 {
		result.add(c.Say(lang.T("%d older ones lack cues. Curate again only if the user asks.", "另有 %d 条较早的缺 cues，用户要求时再继续 curate。"), left))
	}
	return result, b.finishCuration(c)
}

func missingCues(c *call.Context, e *entry.Entry) string {
	if len(e.Cues) > 0 {
		return ""
	}
	return c.Say(lang.T("    ~ no cues", "    ~ 缺 cues"))
}

func (b *Bank) neighbourLines(c *call.Context, near []Neighbour) (lines string) {
	for _, neighbour := range near {
		relation := lang.T("perhaps the same matter", "可能是同一件事")
		if neighbour.Duplicate {
			relation = lang.T("nearly the same", "几乎一样")
		}
		lines = render.Join("\n", lines, c.Say(lang.T("    ~ %s: [%s] %s", "    ~ %s：[%s] %s"),
			relation, neighbour.ID, render.Inline(render.Summarise(neighbour.Text))))
	}
	return lines
}

func curationFooter(c *call.Context, listed, remaining int) string {
	switch {
	case listed == 0:
		return c.Say(lang.T("Nothing is left to curate.", "没有待整理的记忆了。"))
	case remaining == 0:
		return c.Say(curationAdvice) + c.Say(lang.T(" This is the last batch.", "这是最后一批。"))
	}
	return c.Say(curationAdvice) + c.Say(lang.T(
		" %d more are waiting: curate again, now or another day.",
		"还有 %d 条：可以接着 curate，也可以改天继续。"), remaining)
}

func (b *Bank) markCurated(c *call.Context, e *entry.Entry) error {
	c.PaceChange(len(e.Text))
	return b.Note(c, e, func(e *entry.Entry) { e.CuratedAt = max(c.Now, e.UpdatedAt) })
}

// finishCuration dates the curation of each scope that the caller sees, which covers all that is older.
func (b *Bank) finishCuration(c *call.Context) error {
	meta := b.Meta()
	dates := map[string]codec.Time{}
	maps.Copy(dates, meta.LastCurationAt)
	dates[string(Personal)] = c.Now
	for _, e := range b.scan(c) {
		if e.Project != "" && e.VisibleTo(c) {
			dates[e.Project] = c.Now
		}
		if e.UpdatedAt >= c.Now && b.awaitsCuration(c, e) {
			if err := b.markCurated(c, e); err != nil {
				return err
			}
		}
	}
	meta.LastCurationAt = dates
	return b.SetMeta(c, meta)
}
