// Package diff compares a store with a file, and changes neither.
package diff

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// Difference compares the store, on the left, with a file. Its lists hold the first of what its counts count.
type Difference struct {
	Format     formats.Format `json:"format"`
	Clean      bool           `json:"clean"`
	Identical  int            `json:"identical"`
	Counts     Counts         `json:"counts"`
	OnlyLeft   []report.Row   `json:"onlyLeft"`
	OnlyRight  []report.Row   `json:"onlyRight"`
	Differing  []Pair         `json:"differing"`
	Unreadable []report.Skip  `json:"unreadable"`
	Message    string         `json:"message"`
}

// Counts counts the entries of a Difference.
type Counts struct {
	Identical  int `json:"identical"`
	OnlyLeft   int `json:"onlyLeft"`
	OnlyRight  int `json:"onlyRight"`
	Differing  int `json:"differing"`
	Unreadable int `json:"unreadable"`
}

// Pair is an entry that both sides have, but not alike.
type Pair struct {
	Text    string  `json:"text"`
	Kind    string  `json:"kind"`
	ID      string  `json:"id"`
	OtherID string  `json:"otherId"`
	Fields  []Field `json:"fields"`
}

// Field is a field's value on each side.
type Field struct {
	Field string `json:"field"`
	Left  string `json:"left"`
	Right string `json:"right"`
}

// comparison pairs the entries of two sides one to one, in order.
type comparison struct {
	context             *call.Context
	unpaired            map[entry.Key][]*entry.Entry
	paired              map[*entry.Entry]bool
	identical           int
	onlyLeft, onlyRight report.Tally[report.Row]
	differing           report.Tally[Pair]
	unreadable          report.Tally[report.Skip]
}

// Compare compares what the caller sees with the file in the request's blob: memories, goals and timers, or both, as it has them.
func Compare(c *call.Context, bank *memory.Bank, book *agenda.Book, in formats.Options) (Difference, error) {
	f, err := formats.Read(c, in)
	if err != nil {
		return Difference{}, err
	}
	if len(f.Records) == 0 && f.Format != formats.Mindkeep && f.Format != formats.Agenda {
		return Difference{}, codec.CannotRead(fault.New(fault.InvalidInput, lang.T("it has no entries to compare with", "其中没有可对比的记忆")))
	}
	d := comparison{context: c}
	for _, r := range f.Records {
		if r.Flaw != nil {
			d.unreadable.Add(func() report.Skip { return r.Skip(c, r.Flaw) })
		}
	}
	if f.Format != formats.Agenda {
		if err := bank.Damage(); err != nil {
			return Difference{}, err
		}
		d.compareEntries(export.Entries(c, bank), f.Entries())
	}
	if items := f.Items(); f.Format == formats.Agenda || len(items) > 0 {
		if err := book.Damage(); err != nil {
			return Difference{}, err
		}
		d.compareItems(export.Items(c, book), items)
	}
	return d.difference(f.Format), nil
}

func (d *comparison) compareEntries(left []*entry.Entry, right []*formats.Record) {
	d.unpaired, d.paired = make(map[entry.Key][]*entry.Entry, len(left)), make(map[*entry.Entry]bool, len(left))
	for _, e := range left {
		d.context.Pace(len(e.Text))
		key := e.Key()
		d.unpaired[key] = append(d.unpaired[key], e)
	}
	for _, r := range right {
		d.context.Pace(len(r.Entry.Text))
		d.compare(r)
	}
	for _, e := range left {
		if !d.paired[e] {
			d.onlyLeft.Add(func() report.Row { return report.OfEntry(d.context, e) })
		}
	}
}

func (d *comparison) compare(r *formats.Record) {
	c := d.context
	if !r.Entry.VisibleTo(c) {
		return
	}
	left := d.partnerOf(r)
	if left == nil {
		d.onlyRight.Add(func() report.Row { return report.OfEntry(c, r.Entry) })
		return
	}
	d.paired[left] = true
	d.pair(differingFields(c, left, r), r.Entry.ID, func() report.Row { return report.OfEntry(c, left) })
}

func (d *comparison) pair(fields []Field, otherID string, left func() report.Row) {
	if len(fields) == 0 {
		d.identical++
		return
	}
	d.differing.Add(func() Pair {
		row := left()
		return Pair{Text: row.Text, Kind: row.Kind, ID: row.ID, OtherID: otherID, Fields: fields}
	})
}

func (d *comparison) partnerOf(r *formats.Record) *entry.Entry {
	key := r.Entry.Key()
	kinds := []entry.Kind{key.Kind}
	if r.Kindless {
		kinds = entry.Kinds
	}
	for _, key.Kind = range kinds {
		if queue := d.unpaired[key]; len(queue) > 0 {
			d.unpaired[key] = queue[1:]
			return queue[0]
		}
	}
	return nil
}

func differingFields(c *call.Context, left *entry.Entry, r *formats.Record) (fields []Field) {
	right := r.Entry
	if left.ShownStatus() != right.ShownStatus() {
		fields = append(fields, Field{"status", string(left.ShownStatus()), string(right.ShownStatus())})
	}
	if left.Weight != right.Weight {
		fields = append(fields, Field{"weight", report.Weight(left.Weight), report.Weight(right.Weight)})
	}
	if !slices.Equal(left.Tags, right.Tags) && !slices.Equal(slices.Sorted(slices.Values(left.Tags)), slices.Sorted(slices.Values(right.Tags))) {
		fields = append(fields, Field{"tags", showTags(c, left), showTags(c, right)})
	}
	if apart := left.CreatedAt - right.CreatedAt; !r.Undated && max(apart, -apart) > codec.Day {
		fields = append(fields, Field{"createdAt", render.Minute(c, left.CreatedAt), render.Minute(c, right.CreatedAt)})
	}
	return fields
}

func showTags(c *call.Context, e *entry.Entry) string {
	return render.Excerpt(c, strings.Join(e.Tags, ", "))
}

func (d *comparison) difference(format formats.Format) Difference {
	c := d.context
	counts := Counts{d.identical, d.onlyLeft.Count, d.onlyRight.Count, d.differing.Count, d.unreadable.Count}
	return Difference{
		Format: format, Clean: counts == Counts{Identical: d.identical}, Identical: d.identical, Counts: counts,
		OnlyLeft: d.onlyLeft.First, OnlyRight: d.onlyRight.First, Differing: d.differing.First, Unreadable: d.unreadable.First,
		Message: render.Join("\n",
			c.Say(lang.T(
				"Identical: %d. Only in the store: %d. Only in the file: %d. Differing: %d.",
				"一致 %d 条，仅库里有 %d 条，仅文件里有 %d 条，不一致 %d 条。"),
				counts.Identical, counts.OnlyLeft, counts.OnlyRight, counts.Differing),
			d.onlyLeft.Section(c, lang.T("Only in the store:", "仅库里有："), report.Row.Describe),
			d.onlyRight.Section(c, lang.T("Only in the file:", "仅文件里有："), report.Row.Describe),
			d.differing.Section(c, lang.T("Differing (store → file):", "不一致（库 → 文件）："), Pair.describe),
			d.unreadable.Section(c, lang.T("Not compared:", "未对比："), report.Skip.Describe)),
	}
}

func (p Pair) describe(c *call.Context) string {
	parts := []string{"- [" + p.ID + "] " + p.Text}
	for _, f := range p.Fields {
		if f.Field == "status" {
			f.Left, f.Right = c.Say(glossary.RecordStatuses.AsTyped(f.Left)), c.Say(glossary.RecordStatuses.AsTyped(f.Right))
		}
		parts = append(parts, c.Say(glossary.Fields.AsTyped(f.Field))+": "+f.Left+" → "+f.Right)
	}
	return strings.Join(parts, " · ")
}
