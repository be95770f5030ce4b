package memory

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// pageChars keeps a page of Chinese text well under the 50,000 bytes at which DSH cuts a tool's result.
const pageChars = 8000

// StatusFilter is a status, or a group of them.
type StatusFilter string

// The groups of statuses.
const (
	LiveStatuses StatusFilter = "live" // active and resolved
	AllStatuses  StatusFilter = "all"
)

// StatusFilters lists every filter.
var StatusFilters = []StatusFilter{
	LiveStatuses, AllStatuses,
	StatusFilter(entry.Active), StatusFilter(entry.Resolved), StatusFilter(entry.Archived), StatusFilter(entry.Superseded),
}

func (f StatusFilter) passes(e *entry.Entry) bool {
	switch f {
	case AllStatuses:
		return true
	case LiveStatuses:
		return e.Live()
	case StatusFilter(entry.Active):
		return e.IsActive()
	default:
		return e.Shelved().Status == entry.Status(f)
	}
}

// ListInput narrows a listing. By default it has every status and kind.
type ListInput struct {
	Status StatusFilter `json:"status,omitempty"`
	Kind   entry.Kind   `json:"kind,omitempty"`
}

func (in ListInput) test() (passes func(*entry.Entry) bool, err error) {
	kind, err := entry.CheckKind(in.Kind)
	status := cmp.Or(in.Status, AllStatuses)
	passes = func(e *entry.Entry) bool { return status.passes(e) && (kind == "" || e.Kind.Known() == kind) }
	return passes, cmp.Or(err, call.CheckChoice("status", in.Status, StatusFilters))
}

// Listing is entries, newest first.
type Listing struct {
	Items []Item `json:"items"`
}

// List gives the entries that the caller may see.
func (b *Bank) List(c *call.Context, in ListInput) (Listing, error) {
	entries, err := b.newest(c, in)
	return Listing{b.Items(c, entries)}, err
}

// newest gives the entries that the caller may see and that pass the filter, the last updated first.
func (b *Bank) newest(c *call.Context, in ListInput) (entries []*entry.Entry, err error) {
	passes, err := in.test()
	if err != nil {
		return nil, err
	}
	for _, e := range b.All() {
		if e.VisibleTo(c) && passes(e) {
			entries = append(entries, e)
		}
	}
	slices.Reverse(entries)
	slices.SortStableFunc(entries, func(x, y *entry.Entry) int { return cmp.Compare(y.UpdatedAt, x.UpdatedAt) })
	return entries, nil
}

func (b *Bank) listPage(c *call.Context, in ActionInput) (ActionResult, error) {
	limit, limitErr := limitOf(c, in.Limit, defaultListLimit)
	entries, err := b.newest(c, ListInput{Status: cmp.Or(in.Status, LiveStatuses), Kind: in.Kind})
	if err := cmp.Or(limitErr, err); err != nil {
		return ActionResult{}, err
	}
	if len(entries) == 0 {
		return ActionResult{Action: string(List), Items: []Item{}, Message: c.Say(nothingFound)}, nil
	}
	pages := slices.Collect(slices.Chunk(entries, limit))
	page, footer, err := pickPage(c, pages, in.Page)
	return ActionResult{
		Action: string(List), Items: b.Items(c, page), Pages: len(pages), Message: render.Join("\n", b.Lines(c, page), footer),
	}, err
}

// read shows one entry with a page of its text.
func (b *Bank) read(c *call.Context, id string, number int) (ActionResult, error) {
	e, err := b.ByID(c, id)
	if err != nil {
		return ActionResult{}, err
	}
	item := b.Item(c, e)
	item.Stamp = stampOf(e)
	pages := paginate(item.Text)
	page, footer, err := pickPage(c, pages, number)
	result := ActionResult{Action: string(Get), ID: e.ID, Text: page, Scope: item.Scope, Item: &item, Pages: len(pages), Message: b.Line(c, e)}
	if text.Len(e.Text) > render.LongChars && item.Secret == "" {
		result.Message = render.Join("\n", result.Message, render.Quote(page), footer)
	}
	return result, err
}

func paginate(words string) (pages []string) {
	for words != "" || pages == nil {
		page := text.Clip(words, pageChars)
		pages, words = append(pages, page), words[len(page):]
	}
	return pages
}

func pickPage[T any](c *call.Context, pages []T, number int) (page T, footer string, err error) {
	number = cmp.Or(number, 1)
	if number < 1 || number > len(pages) {
		return page, "", fault.New(fault.InvalidInput, lang.T(
			"page is %d: it must be from 1 to %d.",
			"page 是 %d：必须在 1 到 %d 之间。"), number, len(pages))
	}
	if len(pages) > 1 {
		footer = c.Say(lang.T("Page %d of %d.", "第 %d 页，共 %d 页。"), number, len(pages))
	}
	return pages[number-1], footer, nil
}
