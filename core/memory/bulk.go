package memory

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

// BulkAction is something that can be done to many entries at once.
type BulkAction string

// BulkActions lists them.
var BulkActions = []BulkAction{"archive", "restore", "pin", "unpin", "tag", "untag", "move"}

// BulkInput asks for one change to many entries.
type BulkInput struct {
	Action BulkAction `json:"action"`
	IDs    []string   `json:"ids"`
	// Tags are those to add or take away.
	Tags []string `json:"tags,omitempty"`
	// Project is the key of the project to move to. Empty is personal.
	Project *string `json:"project,omitzero"`
}

// BulkResult tells what a change to many entries did.
type BulkResult struct {
	Changed int `json:"changed"`
	// Skipped counts the entries that were so already, are gone, or are in no state for the action.
	Skipped int `json:"skipped"`
	// Write names the change for undo. It is missing if nothing changed.
	Write string `json:"write,omitempty"`
	Reply
}

// Bulk changes many entries in one write, which one undo takes back.
func (b *Bank) Bulk(c *call.Context, in BulkInput) (result BulkResult, err error) {
	if c.Actor != call.Person {
		return result, fault.New(fault.Refused, lang.T("Only the user can change many memories at once.", "只有用户本人可以一次修改多条记忆。"))
	}
	apply, err := in.edit(c)
	if err != nil {
		return result, err
	}
	ids := slices.Compact(slices.Sorted(slices.Values(in.IDs)))
	for _, id := range ids {
		e := b.lookUp(c, id)
		if e == nil {
			continue
		}
		c.PaceChange(len(e.Text))
		_, changed, err := b.Change(c, e, string(in.Action), apply)
		if err != nil {
			return result, err
		}
		if changed {
			result.Changed, result.Write = result.Changed+1, b.WriteID(c)
		}
	}
	result.Skipped = len(ids) - result.Changed
	result.Message = c.Say(lang.T("Changed: %d. Left as they were: %d.", "已修改 %d 条，%d 条保持原样。"), result.Changed, result.Skipped)
	return result, b.MakeRoom(c, "")
}

func (in BulkInput) edit(c *call.Context) (func(*entry.Entry), error) {
	tags := entry.MergeTags(in.Tags)
	switch {
	case len(in.IDs) == 0:
		return nil, fault.New(fault.InvalidInput, lang.T("ids is empty: choose some memories.", "ids 为空：请先选择记忆。"))
	case (in.Action == "tag" || in.Action == "untag") && len(tags) == 0:
		return nil, fault.New(fault.InvalidInput, lang.T("tags is empty: give at least one.", "tags 为空：请至少给出一个。"))
	case in.Action == "move" && in.Project == nil:
		return nil, fault.New(fault.InvalidInput, lang.T(
			`project is missing: give a project's key, or "" for personal.`, `缺少 project：请给出项目的 key，或用 "" 表示个人。`))
	}
	isListed := func(tag string) bool {
		return slices.ContainsFunc(tags, func(listed string) bool { return text.Fold(listed) == text.Fold(tag) })
	}
	edit := map[BulkAction]func(*entry.Entry){
		"archive": func(e *entry.Entry) { archive(c, e, entry.Manual) },
		"restore": func(e *entry.Entry) {
			if !e.IsActive() || e.Expired(c.Now) {
				e.Restore(c.Now)
			}
		},
		"pin": func(e *entry.Entry) {
			if e.Live() {
				e.SetPinned(c.Now, true)
			}
		},
		"unpin": func(e *entry.Entry) { e.SetPinned(c.Now, false) },
		"tag":   func(e *entry.Entry) { e.Tags = entry.MergeTags(e.Tags, tags) },
		"untag": func(e *entry.Entry) { e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), isListed) },
		"move":  func(e *entry.Entry) { e.Project = *in.Project },
	}[in.Action]
	return edit, call.CheckChoice("action", cmp.Or(in.Action, " "), BulkActions)
}
