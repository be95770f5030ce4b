package diff

import (
	"fmt"
	"strings"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/render"
)

func (d *comparison) compareItems(left []*agenda.Item, right []*formats.Record) {
	c, unpaired, paired := d.context, map[formats.ItemKey][]*agenda.Item{}, map[*agenda.Item]bool{}
	for _, item := range left {
		unpaired[formats.KeyOf(item)] = append(unpaired[formats.KeyOf(item)], item)
	}
	for _, r := range right {
		key := formats.KeyOf(r.Item)
		if queue := unpaired[key]; len(queue) > 0 {
			unpaired[key], paired[queue[0]] = queue[1:], true
			d.pair(differingProgress(c, queue[0], r.Item), r.Item.ID, func() report.Row { return report.OfItem(c, queue[0]) })
		} else if r.Format != formats.Mindkeep || r.Item.VisibleTo(c) {
			d.onlyRight.Add(func() report.Row { return report.OfItem(c, r.Item) })
		}
	}
	for _, item := range left {
		if !paired[item] {
			d.onlyLeft.Add(func() report.Row { return report.OfItem(c, item) })
		}
	}
}

func differingProgress(c *call.Context, left, right *agenda.Item) (fields []Field) {
	// Importing an overdue timer is what marks it as missed.
	if left.Status != right.Status && (left.Status != agenda.Missed || right.Status != agenda.Active) {
		fields = append(fields, Field{"status", string(left.Status), string(right.Status)})
	}
	for i := range max(len(left.Steps), len(right.Steps)) {
		if ours, theirs := showStep(left, i), showStep(right, i); ours != theirs && len(fields) < report.MaxListed {
			fields = append(fields, Field{fmt.Sprintf("steps.%d", i+1), render.Excerpt(c, ours), render.Excerpt(c, theirs)})
		}
	}
	return fields
}

func showStep(item *agenda.Item, index int) string {
	if index >= len(item.Steps) {
		return ""
	}
	return render.Join(" · ", string(item.Steps[index].Status), strings.TrimSpace(item.Steps[index].Title))
}
