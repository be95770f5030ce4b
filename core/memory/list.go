package memory

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// pageChars keeps a page of Chinese text well under the 50,000 bytes at which DSH cuts a tool's result.
const pageChars = 8000

// Listing is entries, the last changed first, or the surest first after a search.
type Listing struct {
	Items []Item `json:"items"`
	// Omitted counts those past the limit.
	Omitted int `json:"omitted,omitzero"`
}

// List gives the entries that the caller may see and has selected. Vector is that of the search, or nil.
func (b *Bank) List(c *call.Context, in Selection, vector []float32) (Listing, error) {
	entries, err := b.newest(c, in)
	limit, limitErr := limitOf(c, in.Limit, len(entries))
	if err := cmp.Or(err, limitErr); err != nil {
		return Listing{}, err
	}
	var how map[string]Match
	if strings.TrimSpace(in.Search) != "" {
		entries, how = b.matching(c, entries, in.Search, vector)
	}
	items := make([]Item, min(limit, len(entries)))
	for i, e := range entries[:len(items)] {
		c.Pace(len(e.Text))
		items[i] = b.Item(c, e)
		items[i].Match = how[e.ID]
		b.Saw(c, e.ID, items[i].Rev)
	}
	return Listing{items, len(entries) - len(items)}, nil
}

// newest gives the selected entries, without regard to a search, the last updated first.
func (b *Bank) newest(c *call.Context, in Selection) (entries []*entry.Entry, err error) {
	passes, err := in.test(c)
	if err != nil {
		return nil, err
	}
	for _, e := range b.All() {
		if passes(e) {
			entries = append(entries, e)
		}
	}
	slices.Reverse(entries)
	slices.SortStableFunc(entries, func(x, y *entry.Entry) int { return cmp.Compare(y.UpdatedAt, x.UpdatedAt) })
	return entries, nil
}

func (b *Bank) listPage(c *call.Context, in ActionInput) (ActionResult, error) {
	limit, limitErr := limitOf(c, in.Limit, defaultListLimit)
	entries, err := b.newest(c, Selection{ListInput: ListInput{Status: cmp.Or(in.Status, LiveStatuses), Kind: in.Kind}})
	if err := cmp.Or(limitErr, err); err != nil {
		return ActionResult{}, err
	}
	if len(entries) == 0 {
		return ActionResult{Action: string(List), Items: []Item{}, Reply: Reply{Message: c.Say(nothingFound)}}, nil
	}
	pages := slices.Collect(slices.Chunk(entries, limit))
	page, footer, err := pickPage(c, pages, in.Page)
	return ActionResult{
		Action: string(List), Items: b.Items(c, page), Pages: len(pages), Reply: Reply{Message: render.Join("\n", b.Lines(c, page), footer)},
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
	result := ActionResult{Action: string(Get), ID: e.ID, Text: page, Scope: item.Scope, Item: &item, Pages: len(pages)}
	result.add(b.Line(c, e))
	if text.Len(e.Text) > render.LongChars && item.Secret == "" {
		result.add(render.Quote(page), footer)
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
