package exchange

import (
	"cmp"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/store"
)

// importItems adds the goals and timers that the book lacks.
func importItems(c *call.Context, book *agenda.Book, records []*formats.Record, write string, dryRun bool, t *tallies) (err error) {
	if err := book.Damage(); err != nil {
		return err
	}
	items := placeItems(c, book, records, t)
	for i := range items {
		items[i].MarkImported(c, write)
	}
	if dryRun {
		if c, book, err = rehearsal(c, book); err != nil {
			return err
		}
	}
	before := book.Len()
	adopted, err := book.Adopt(c, items)
	if err != nil {
		return err
	}
	t.total += book.Len()
	t.countItems(c, records, adopted.Refused, book.Select(func(*agenda.Item) bool { return true })[before:])
	return nil
}

// placeItems gives each item its project. One that the book has in another agenda is given that one, and so is a repeat.
func placeItems(c *call.Context, book *agenda.Book, records []*formats.Record, t *tallies) (items []agenda.Item) {
	known, elsewhere := map[origin]*agenda.Item{}, 0
	for _, item := range book.All() {
		known[originOf(item)] = item
	}
	for _, r := range records {
		item, target := *r.Item, ""
		if r.Scope == memory.Project {
			target = c.Project.Key
		}
		if same := known[originOf(&item)]; item.Project == "" && same != nil && (item.CreatedAt != 0 || item.ID == same.ID) {
			if item.Project = same.Project; same.Project != target && (target == "" || !c.Project.Is(same.Project)) {
				elsewhere++
			}
		} else {
			item.Project = cmp.Or(item.Project, target)
		}
		items = append(items, item)
	}
	t.notes = append(t.notes, elsewhereNote(elsewhere)...)
	return items
}

// origin is equal for copies of one item in any agenda. It has no id, as one that is missing or taken is replaced.
type origin struct {
	formats.ItemKey
	createdAt codec.Time
}

func originOf(item *agenda.Item) origin { return origin{formats.KeyOf(item), item.CreatedAt} }

// rehearsal gives a copy of the book, and leave to write to it.
func rehearsal(c *call.Context, book *agenda.Book) (*call.Context, *agenda.Book, error) {
	content, err := book.Encode(c)
	if err != nil {
		return nil, nil, err
	}
	writer, scratch := *c, agenda.NewBook()
	writer.Writer = "rehearsal"
	_, err = scratch.Merge(c, content, store.DataFile, nil)
	return &writer, scratch, err
}

// countItems tells which records were added, given that those are in the order of the file.
func (t *tallies) countItems(c *call.Context, records []*formats.Record, refusals []agenda.Refusal, added []*agenda.Item) {
	silent := 0
	for i, r := range records {
		switch {
		case len(refusals) > 0 && refusals[0].Index == i:
			t.skip(c, r, fault.Of(refusals[0].Cause))
			refusals = refusals[1:]
		case len(added) > 0 && originOf(added[0]) == originOf(r.Item):
			if r.Item.KnownKind() == agenda.Timer && r.Item.Status.Known() == agenda.Active && r.Item.FiredAt == 0 && r.Item.Repeat == nil && !added[0].Armed() {
				silent++
			}
			t.added.Add(func() report.Row { return report.OfItem(c, added[0]) })
			added = added[1:]
		default:
			t.skip(c, r, fault.New(report.Duplicate, lang.T("It is in the agenda already.", "日程里已经有了。")))
		}
	}
	if silent > 0 {
		t.notes = append(t.notes, lang.T(
			"Timers that are overdue or name no definite time, and so are listed but never fire: %d.",
			"有 %d 个提醒已经过期或没有明确时间，只会列出，不会触发。").With(silent))
	}
}
