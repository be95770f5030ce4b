package memory

import (
	"cmp"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/render"
)

// ForgetMode is how to forget.
type ForgetMode string

// The ways to forget.
const (
	ResolveMode ForgetMode = "resolve"
	DeleteMode  ForgetMode = "delete"
)

// ForgetModes lists every way to forget.
var ForgetModes = []ForgetMode{ResolveMode, DeleteMode}

// Deleted is the action of an outcome whose entry is gone for good.
const Deleted = "deleted"

// ForgetInput names an entry to close or delete.
type ForgetInput struct {
	ID   string     `json:"id,omitempty"`
	Text string     `json:"text,omitempty"`
	Mode ForgetMode `json:"mode,omitempty"`
	Note string     `json:"note,omitempty"`
}

// Forget closes an entry, or deletes it for good.
func (b *Bank) Forget(c *call.Context, in ForgetInput) (Outcome, error) {
	if err := call.CheckChoice("mode", in.Mode, ForgetModes); err != nil {
		return Outcome{}, err
	}
	e, err := b.toForget(c, in)
	switch {
	case err != nil:
		return Outcome{}, err
	case in.Mode == DeleteMode:
		return b.erase(c, e)
	case !e.Searchable():
		return Outcome{}, notLive(e)
	}
	resolved, _, err := b.Change(c, e, "resolve", func(e *entry.Entry) {
		e.Resolve(cmp.Or(e.ResolvedAt, c.Now), cmp.Or(strings.TrimSpace(in.Note), e.ResolveNote))
	})
	if err != nil {
		return Outcome{}, err
	}
	return b.outcome(c, "resolved", resolved, lang.T(
		"Closed (%s). It can still be recalled; to erase it, use mode delete:",
		"已结案（%s）。它仍可被想起；若要彻底抹去，请用 mode delete：")), nil
}

func (b *Bank) toForget(c *call.Context, in ForgetInput) (*entry.Entry, error) {
	switch {
	case in.ID != "":
		return b.ByID(c, in.ID)
	case strings.TrimSpace(in.Text) != "":
		return b.byReference(c, in.Text, in.Mode == DeleteMode)
	}
	return nil, fault.New(fault.InvalidInput, lang.T("Give the id or the text of the memory.", "请给出这条记忆的 id 或 text。"))
}

func (b *Bank) erase(c *call.Context, e *entry.Entry) (Outcome, error) {
	if c.Actor == call.Heartbeat {
		return Outcome{}, fault.New(fault.Refused, lang.T(
			"Deleting is permanent, so it needs a turn that the user started. Archive the memory instead.",
			"删除无法撤销，只能在用户发起的对话轮次里进行。请改用归档。"))
	}
	if err := b.checkSeen(c, e); err != nil {
		return Outcome{}, err
	}
	for _, replaced := range b.All() {
		if replaced.SupersededBy == e.ID && replaced != e {
			if err := b.Note(c, replaced, func(old *entry.Entry) { old.SupersededBy = "" }); err != nil {
				return Outcome{}, err
			}
		}
	}
	if err := b.Hide(c, past.MarksOf(c, e)...); err != nil {
		return Outcome{}, err
	}
	item := b.Item(c, e)
	slot, _ := b.Slot(e.ID)
	return Outcome{
		Action: Deleted, ID: e.ID, Text: item.Text, Scope: item.Scope,
		Reply: Reply{Message: c.Say(lang.T("Deleted for good (%s):", "已永久删除（%s）："), scopeName(e)) + "\n" + render.Gone(c, e.ID)},
	}, b.Delete(c, slot)
}

func notLive(e *entry.Entry) error {
	return fault.New(fault.Refused, lang.T(
		"The memory %s is %s. Restore it first.",
		"记忆 %s 的状态是 %s，请先恢复它。"), e.ID, e.Status)
}
