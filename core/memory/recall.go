package memory

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/render"
)

const (
	defaultRecallLimit = 8
	weakLimit          = 3
	// MaxModelLimit keeps a tool's reply under the size at which the host cuts it.
	MaxModelLimit = 30
)

var (
	nothingFound = lang.T("No memory matches.", "没有匹配的记忆。")
	tryOthers    = lang.T(
		"That may only be the wording: try other words, such as a synonym, a particular name, or the other language.",
		"可能只是说法不同：换几个词再试，比如近义词、具体的名称或另一种语言。")
	weakHeading = lang.T("Weak matches, which may be unrelated:", "以下是弱匹配，可能无关：")
)

// RecallInput asks for the entries that bear on a query.
type RecallInput struct {
	Query string `json:"query"`
	Limit *int   `json:"limit,omitzero"`
	// Touch, unless false, counts each entry found as used.
	Touch *bool `json:"touch,omitzero"`
}

// Touches reports whether the search would write.
func (in RecallInput) Touches() bool { return in.Touch == nil || *in.Touch }

// Found is the result of a search.
type Found struct {
	Count   int    `json:"count"`
	Items   []Item `json:"items"`
	Message string `json:"message"`
}

// Recall searches. Vector is the query's, or nil. Without the file's lock it still answers, and records no use.
func (b *Bank) Recall(c *call.Context, in RecallInput, vector []float32) (Found, error) {
	return b.search(c, in, ListInput{}, vector)
}

func (b *Bank) search(c *call.Context, in RecallInput, filter ListInput, vector []float32) (Found, error) {
	if strings.TrimSpace(in.Query) == "" {
		return Found{}, fault.New(fault.InvalidInput, lang.T("query is empty: say what to look for.", "query 为空：请写明要找什么。"))
	}
	limit, limitErr := limitOf(c, in.Limit, defaultRecallLimit)
	passes, err := filter.test()
	if err := cmp.Or(limitErr, err); err != nil {
		return Found{}, err
	}
	allow := func(slot int) bool { return passes(b.At(slot)) }
	q := rank.Query{Messages: []string{in.Query}, Vector: vector, Limit: limit, Allow: allow}
	hits := b.Search(c, q)
	if len(hits) == 0 {
		return Found{Message: b.describeMiss(c, q)}, nil
	}
	entries := make([]*entry.Entry, len(hits))
	for i, hit := range hits {
		if in.Touches() && c.Writer != "" {
			if err := b.Note(c, b.At(hit.Slot), func(e *entry.Entry) { e.Use(c.Now) }); err != nil {
				return Found{}, err
			}
		}
		entries[i] = b.At(hit.Slot)
	}
	found := Found{Count: len(hits), Items: b.Items(c, entries), Message: b.describeFound(c, entries)}
	for i := range hits {
		found.Items[i].Score = &hits[i].Score
	}
	return found, nil
}

// describeMiss keeps a model from concluding that nothing is known. Weak matches are not results, and are not used.
func (b *Bank) describeMiss(c *call.Context, q rank.Query) string {
	if b.Len() == 0 {
		return c.Say(nothingFound)
	}
	message := c.Say(nothingFound) + "\n" + c.Say(tryOthers)
	q.Weak, q.Limit = true, min(q.Limit, weakLimit)
	var weak []*entry.Entry
	for _, hit := range b.Search(c, q) {
		weak = append(weak, b.At(hit.Slot))
	}
	if weak == nil {
		return message
	}
	return render.Join("\n", message, c.Say(weakHeading), b.Lines(c, weak))
}

func (b *Bank) describeFound(c *call.Context, entries []*entry.Entry) string {
	var hint string
	if slices.ContainsFunc(entries, (*entry.Entry).Faded) {
		hint = c.Say(lang.T(
			"A faded one comes back if you %sremember it again.",
			"已淡忘的条目，再 %sremember 一次即可恢复。"), c.Settings.ToolPrefix)
	}
	return render.Join("\n", b.Lines(c, entries), hint)
}

func limitOf(c *call.Context, given *int, otherwise int) (int, error) {
	switch {
	case given == nil:
		return otherwise, nil
	case *given < 1:
		return 0, fault.New(fault.InvalidInput, lang.T("limit is %d: it must be 1 or more.", "limit 是 %d：必须不小于 1。"), *given)
	case c.Actor != call.Person:
		return min(*given, MaxModelLimit), nil
	}
	return *given, nil
}
