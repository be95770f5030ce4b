// Package diary lists and searches a diary file. It never writes one, and nothing in it fades.
package diary

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
	"dsh-mindkeep/core/when"
)

const defaultLimit = 10

// Input asks for the latest days, or those that best match a query. The file's content is the request's blob.
type Input struct {
	Query string `json:"query,omitempty"`
	Limit int    `json:"limit,omitzero"`
}

// Day is one day of a diary.
type Day struct {
	Date    string   `json:"date"`
	Summary string   `json:"summary"`
	Moments []string `json:"moments"`
	// Match is the summary or moment that best matches the query.
	Match string `json:"match,omitempty"`
}

// Days is some of a diary's days.
type Days struct {
	Total   int    `json:"total"`
	Days    []Day  `json:"days"`
	Message string `json:"message"`
}

type datedDay struct {
	Day
	at time.Time
}

// Read lists or searches the diary.
func Read(c *call.Context, in Input) (Days, error) {
	if in.Limit < 0 {
		return Days{}, fault.New(fault.InvalidInput, lang.T("limit is %d: it must be 1 or more.", "limit 是 %d：至少为 1。"), in.Limit)
	}
	days, err := parse(c)
	if err != nil {
		return Days{}, codec.CannotRead(err)
	}
	result := Days{Total: len(days)}
	if strings.TrimSpace(in.Query) != "" {
		days = search(c, days, in.Query)
	}
	var lines []string
	for _, day := range days[:min(len(days), cmp.Or(in.Limit, defaultLimit))] {
		result.Days, lines = append(result.Days, day.Day), append(lines, day.describe())
	}
	result.Message = cmp.Or(strings.Join(lines, "\n"), c.Say(lang.T("No day matches.", "没有符合的日记。")))
	return result, nil
}

// parse gives the days, the latest first.
func parse(c *call.Context) (days []datedDay, err error) {
	data, err := codec.Text(c.Blob, "")
	if err = cmp.Or(err, codec.CheckDepth(data, 0)); err != nil {
		return nil, err
	}
	file, err := codec.ReadTyped[struct{ Days map[string]Day }](c.Codec, data)
	switch {
	case err != nil:
		return nil, fault.New(fault.InvalidInput, lang.T("%s: %s", "%s：%s"), codec.Place(data, codec.Offset(err)), codec.Explain(err))
	case file.Days == nil:
		return nil, fault.New(fault.InvalidInput, lang.T(`it has no "days", so it is not a diary`, `其中没有 "days"，不是日记文件`))
	case len(file.Days) > store.MaxRecords:
		return nil, fault.New(fault.TooLarge, lang.T("it has more than %d days", "其中超过了 %d 天"), store.MaxRecords)
	}
	for _, date := range slices.Sorted(maps.Keys(file.Days)) {
		at, err := when.Timestamp(date, c.Zone)
		if err != nil {
			return nil, err
		}
		day := file.Days[date]
		days = append(days, datedDay{Day{Date: at.Format(time.DateOnly), Summary: day.Summary, Moments: day.Moments}, at})
	}
	slices.SortStableFunc(days, func(a, b datedDay) int { return b.at.Compare(a.at) })
	return days, nil
}

// search ranks summaries and moments, and gives each day once, by its best.
func search(c *call.Context, days []datedDay, query string) (found []datedDay) {
	type passage struct {
		day   int
		words string
	}
	var passages []passage
	index := rank.NewIndex()
	for i, day := range days {
		for _, words := range slices.Concat([]string{day.Summary}, day.Moments) {
			if words != "" {
				index.Put(len(passages), rank.Doc{Text: words, At: day.at.UnixMilli(), LastUsedAt: int64(c.Now), Weight: entry.DefaultWeight})
				passages = append(passages, passage{i, words})
			}
		}
	}
	for _, hit := range index.Search(rank.Query{Messages: []string{query}, Now: c.LocalNow(), Limit: len(passages)}) {
		if best := passages[hit.Slot]; days[best.day].Match == "" {
			days[best.day].Match = best.words
			found = append(found, days[best.day])
		}
	}
	return found
}

func (d *Day) describe() string {
	lines := []string{render.Join("  ", d.Date, render.Inline(d.Summary))}
	for _, moment := range d.Moments {
		if d.Match == "" || moment == d.Match {
			lines = append(lines, "  - "+render.Inline(moment))
		}
	}
	return strings.Join(lines, "\n")
}
