// Package exchange imports what package formats has read: it finds what the store lacks, and adds it as one write.
package exchange

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
)

// Input has the options of an import. The file's content is the request's blob.
type Input struct {
	formats.Options
	DryRun bool `json:"dryRun,omitzero"`
	// Scope is where entries go that name no project. Without it, those about a codebase go to the caller's project.
	Scope memory.Scope `json:"scope,omitempty"`
	// User chooses one of the people whose memories a file has.
	User string `json:"user,omitempty"`
}

// Imported tells what an import did, or would do.
type Imported struct {
	Format  formats.Format `json:"format"`
	DryRun  bool           `json:"dryRun"`
	Added   int            `json:"added"`
	Skipped int            `json:"skipped"`
	// Duplicates is how many of those skipped were known already.
	Duplicates int `json:"duplicates"`
	// Total is how many records the files that the import concerns hold afterwards.
	Total int `json:"total"`
	// Write names the import for undo.
	Write string `json:"write,omitempty"`
	// Users lists the people in a file that has several.
	Users []string `json:"users,omitempty"`
	// Preview has the first of what was added, and Skips the first of what was not.
	Preview []report.Row  `json:"preview"`
	Skips   []report.Skip `json:"skips"`
	Notes   []string      `json:"notes"`
	Message string        `json:"message"`
}

// tallies keeps the skips apart, so that those which lose nothing cannot crowd out those which do.
type tallies struct {
	added                     report.Tally[report.Row]
	refused, blank, duplicate report.Tally[report.Skip]
	notes                     []lang.Text
	total                     int
}

func (t *tallies) skip(c *call.Context, r *formats.Record, flaw *fault.Error) {
	list := &t.refused
	switch flaw.Code {
	case report.Duplicate:
		list = &t.duplicate
	case report.Blank, report.Pointer:
		list = &t.blank
	}
	list.Add(func() report.Skip {
		skip := r.Skip(c, flaw)
		if flaw.Code == report.Duplicate {
			skip.Text = rowOf(c, r).Text
		}
		return skip
	})
}

func rowOf(c *call.Context, r *formats.Record) report.Row {
	if r.Item != nil {
		return report.OfItem(c, r.Item)
	}
	return report.OfEntry(c, r.Entry)
}

// Import adds the memories, goals and timers of a file that the store lacks. Afterwards may add notes on what was written.
func Import(c *call.Context, bank *memory.Bank, book *agenda.Book, in Input, afterwards func() []lang.Text) (Imported, error) {
	if err := checkScope(c, in.Scope); err != nil {
		return Imported{}, err
	}
	f, err := formats.Read(c, in.Options)
	if err != nil {
		return Imported{}, err
	}
	result := Imported{Format: f.Format, DryRun: in.DryRun}
	if result.Users, err = chooseUser(c, f, in.User); err != nil {
		if result.Message = c.Say(fault.Of(err).Message); in.DryRun && in.User == "" {
			return result, nil
		}
		return Imported{}, err
	}
	assignProjects(c, bank, f, in.Scope)
	t := &tallies{notes: f.Notes}
	for _, r := range f.Records {
		if r.Flaw != nil {
			t.skip(c, r, r.Flaw)
		}
	}
	if f.Format != formats.Agenda {
		err = importEntries(c, bank, f, in.DryRun, t)
	}
	// Goals and memories share one write, so that one undo takes out both.
	var write string
	if !in.DryRun && bank.Dirty() {
		write = bank.WriteID(c)
	} else if !in.DryRun {
		write = book.WriteID(c)
	}
	if items := f.Items(); err == nil && (len(items) > 0 || f.Format == formats.Agenda) {
		err = importItems(c, book, items, write, in.DryRun, t)
	}
	if err != nil {
		return Imported{}, err
	}
	if !in.DryRun && t.added.Count > 0 {
		result.Write, t.notes = write, append(t.notes, afterwards()...)
	}
	result.fill(c, t)
	return result, nil
}

func importEntries(c *call.Context, bank *memory.Bank, f *formats.Contents, dryRun bool, t *tallies) error {
	if err := bank.Damage(); err != nil {
		return err
	}
	p := newPlan(c, bank, f.Entries(), t)
	t.total = bank.Len()
	for _, r := range p.additions {
		if t.added.Add(func() report.Row { return rowOf(c, r) }); bank.Get(r.Entry.ID) == nil {
			t.total++
		}
	}
	if t.total > store.MaxRecords {
		return codec.CannotRead(formats.TooMany())
	}
	t.notes = slices.Concat(t.notes, elsewhereNote(p.elsewhere), p.silenceOverdue(), p.capacityNote())
	if dryRun || len(p.additions) == 0 {
		return nil
	}
	if bank.Len() > 0 {
		p.markCurated(f.Meta)
	}
	if err := formats.AdoptMeta(c, bank, f.Meta); err != nil {
		return err
	}
	importer := *c
	importer.Actor = call.Import
	if err := p.apply(&importer); err != nil {
		return err
	}
	return bank.MakeRoom(c, "")
}

// fill completes the report. Its words only count the repeats, as nothing is lost with them.
func (r *Imported) fill(c *call.Context, t *tallies) {
	slices.SortStableFunc(t.refused.First, func(a, b report.Skip) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Number-b.Number) })
	r.Added, r.Duplicates, r.Skipped, r.Total = t.added.Count, t.duplicate.Count, t.refused.Count+t.blank.Count+t.duplicate.Count, t.total
	r.Preview, r.Skips = t.added.First, slices.Concat(t.refused.First, t.blank.First, t.duplicate.First)
	for _, note := range t.notes[:min(len(t.notes), report.MaxListed)] {
		r.Notes = append(r.Notes, c.Say(note))
	}
	summary, preview, repeats := lang.T("Added %d, skipped %d; %d in all.", "新增 %d 条，跳过 %d 条，现共 %d 条。"), "", ""
	if r.DryRun {
		summary = lang.T(
			"Dry run: would add %d and skip %d; %d in all. Nothing was changed.",
			"试运行：将新增 %d 条，跳过 %d 条，届时共 %d 条。未做任何改动。")
		preview = t.added.Section(c, lang.T("To add:", "将新增："), report.Row.Describe)
	}
	if r.Duplicates > 0 {
		repeats = c.Say(lang.T("Skipped as repeats of what is known: %d.", "其中 %d 条因重复而跳过。"), r.Duplicates)
	}
	r.Message = render.Join("\n", c.Say(summary, r.Added, r.Skipped, r.Total), repeats, render.Join("\n", r.Notes...), preview,
		t.refused.Section(c, lang.T("Not imported:", "未导入："), report.Skip.Describe),
		t.blank.Section(c, lang.T("Left out, with nothing to remember:", "没有可记的内容，已略过："), report.Skip.Describe))
}
