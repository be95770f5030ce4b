package engine

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// A preview shows so many records, and so much of each.
const maxPreviewed, previewChars = 20, 80

// EraseInput names memories, goals and timers, or all. One that was only deleted can still be erased.
type EraseInput struct {
	IDs    []string `json:"ids,omitempty"`
	All    bool     `json:"all,omitzero"`
	DryRun bool     `json:"dryRun,omitzero"`
}

// Erased is what erasing does, or would.
type Erased struct {
	IDs []string `json:"ids"`
	// Memories and Agenda count the records that were still in the store.
	Memories int `json:"memories"`
	Agenda   int `json:"agenda"`
	// Copies are the backups and other copies that held any.
	Copies []string `json:"copies"`
	// Unreachable has a sentence for each place that may still hold them.
	Unreachable []string `json:"unreachable"`
	Done        bool     `json:"done"`
	Message     string   `json:"message"`
}

var neverReached = []lang.Text{
	lang.T("Conversations in DSH and other agents keep what was said in them.", "DSH 和其他智能体里的对话仍保留着当时说过的内容。"),
	lang.T("Exports, backups that you made elsewhere and a cloud drive's own history are yours to delete.", "导出的文件、你存在别处的备份和网盘自己的历史版本需要你自行删除。"),
	lang.T("Your other computers drop it when they sync, and from their backups seven days later, or at once if you erase it there too.",
		"你的其他电脑会在同步时删除它，七天后再从它们的备份中清除；在那边也执行一次彻底删除则立即生效。"),
}

func (e *Engine) erase(c *call.Context, in EraseInput) (out Erased, err error) {
	if in.All == (len(in.IDs) > 0) {
		return out, fault.New(fault.InvalidInput, lang.T("Give either the ids to erase, or all.", "请给出要彻底删除的 id，或者选择全部，二者取其一。"))
	}
	if err := cmp.Or(e.bank.Damage(), e.book.Damage()); err != nil {
		return out, err
	}
	if out.IDs = slices.Compact(slices.Sorted(slices.Values(in.IDs))); in.All {
		out.IDs = slices.Concat(e.bank.IDs(), e.book.IDs())
	}
	ids, lines := map[string]bool{}, e.describeErased(c, &out)
	for _, id := range out.IDs {
		ids[id] = true
	}
	var scrubbed folder.Scrubbed
	unknown := slices.DeleteFunc(slices.Clone(out.IDs), e.knows)
	if in.DryRun || len(unknown) > 0 {
		scrubbed = e.folder.Scrub(c, ids, in.All, true)
	}
	if at := slices.IndexFunc(unknown, func(id string) bool { return !scrubbed.Found[id] }); at >= 0 {
		return out, fault.New(fault.NotFound, lang.T(
			"Nothing has the id %.64q, so nothing was erased.", "没有 id 为 %.64q 的内容，因此什么也没有删除。"), unknown[at])
	}
	heading := lang.T("This would erase for good, with no way back. Memories: %d. Goals and timers: %d. Backups and other copies: %d.",
		"将彻底删除，且无法恢复。记忆 %d 条，目标和提醒 %d 项，涉及备份和其他副本 %d 个。")
	if !in.DryRun {
		if err := e.eraseRecords(c, out.IDs, in.All); err != nil {
			return out, err
		}
		scrubbed, e.erased, out.Done, lines = e.folder.Scrub(c, ids, in.All, false), true, true, nil
		heading = lang.T("Erased. Memories: %d. Goals and timers: %d. Backups and other copies: %d.", "已彻底删除。记忆 %d 条，目标和提醒 %d 项，涉及备份和其他副本 %d 个。")
	}
	for _, place := range slices.Concat(scrubbed.Unreached, neverReached) {
		out.Unreachable = append(out.Unreachable, c.Say(place))
	}
	out.Copies = scrubbed.Copies
	out.Message = render.Join("\n", c.Say(heading, out.Memories, out.Agenda, len(out.Copies)), strings.Join(lines, "\n"),
		c.Say(lang.T("Out of reach:", "无法触及的地方：")), "- "+strings.Join(out.Unreachable, "\n- "))
	return out, nil
}

func (e *Engine) knows(id string) bool {
	return e.bank.Get(id) != nil || e.book.Get(id) != nil || e.bank.WasDeleted(id) || e.book.WasDeleted(id)
}

// describeErased counts the records, and gives lines for the first few.
func (e *Engine) describeErased(c *call.Context, out *Erased) (lines []string) {
	for _, id := range out.IDs {
		words := c.Say(lang.T("(deleted earlier)", "（此前已删除）"))
		if held := e.bank.Get(id); held != nil {
			if out.Memories++; len(lines) < maxPreviewed {
				words = e.bank.Item(c, held).Text
			}
		} else if item := e.book.Get(id); item != nil {
			out.Agenda++
			words = item.Objective + item.Reason
		}
		if len(lines) < maxPreviewed {
			lines = append(lines, "  "+render.Inline(id+"  "+text.Clip(words, previewChars)))
		}
	}
	if more := len(out.IDs) - len(lines); more > 0 {
		lines = append(lines, "  "+c.Say(lang.T("and %d more", "另有 %d 条"), more))
	}
	return lines
}

func (e *Engine) eraseRecords(c *call.Context, ids []string, all bool) (err error) {
	var marks []string
	for _, id := range ids {
		if slot, found := e.bank.Slot(id); found {
			c.PaceChange(len(e.bank.At(slot).Text))
			if !all {
				marks = append(marks, past.MarksOf(c, e.bank.At(slot))...)
			}
			err = cmp.Or(err, e.bank.Delete(c, slot))
		}
		if slot, found := e.book.Slot(id); found {
			err = cmp.Or(err, e.book.Delete(c, slot))
		}
	}
	if all {
		e.bank.TakeDeparted()
		marks, err = []string{past.MarkAll(c)}, cmp.Or(err, e.bank.SetMeta(c, memory.Meta{Hidden: e.bank.Hidden()}))
	}
	if err := cmp.Or(err, e.bank.Unlink(c, ids), e.bank.Hide(c, marks...)); err != nil {
		return err
	}
	return e.folder.Save(c)
}
