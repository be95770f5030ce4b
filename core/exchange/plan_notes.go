package exchange

import (
	"cmp"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
)

// markCurated records the file's last curation in the entries that it covered. As a date for the whole store, it
// would also cover entries that it never saw.
func (p *plan) markCurated(meta memory.Meta) {
	for _, r := range p.additions {
		if at := meta.LastCurationAt[cmp.Or(r.Entry.Project, string(memory.Personal))]; r.Entry.UpdatedAt <= at {
			r.Entry.CuratedAt = max(r.Entry.CuratedAt, at)
		}
	}
}

// silenceOverdue keeps moving in from setting off every old reminder at once.
func (p *plan) silenceOverdue() []lang.Text {
	now, overdue := p.context.Now, 0
	for _, r := range p.additions {
		if e := r.Entry; e.IsActive() && e.Due.At != 0 && e.Due.At <= now && e.Due.Repeat == nil && e.RemindedAt == 0 {
			e.RemindedAt = now
			overdue++
		}
	}
	if overdue == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"Already overdue, and so listed but never raised as reminders: %d.",
		"有 %d 条已经过期，只会列出，不会提醒。").With(overdue)}
}

func elsewhereNote(count int) []lang.Text {
	if count == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"Already stored in another scope, and left there: %d. To move them, undo the import that added them and import again.",
		"有 %d 条已存在于其他范围，未做改动。如需移过来，请撤销当初的导入，再重新导入。").With(count)}
}

func (p *plan) capacityNote() []lang.Text {
	limit := p.context.Settings.MaxEntries
	active := 0
	for _, e := range p.bank.All() {
		if e.IsActive() {
			active++
		}
	}
	for _, r := range p.additions {
		if r.Entry.IsActive() {
			active++
		}
	}
	if active <= limit || len(p.additions) == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"That makes %d active entries and maxEntries is %d, so the weakest fade. A search still finds them.",
		"生效的记忆将有 %d 条，而 maxEntries 是 %d，最弱的会被淡忘，但仍可搜索到。").With(active, limit)}
}
