package memory

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// Outcome tells what an operation did to one entry.
type Outcome struct {
	Action     string   `json:"action"`
	ID         string   `json:"id"`
	Text       string   `json:"text"`
	Scope      Scope    `json:"scope"`
	Pinned     bool     `json:"pinned"`
	Superseded []string `json:"superseded"`
	// Similar lists other entries that may be about the same matter.
	Similar []Neighbour `json:"similar"`
	// Write names the change for undo. It is missing if nothing changed.
	Write string `json:"write,omitempty"`
	Reply
}

// Reply is what an operation says.
type Reply struct {
	// Warnings are the parts of Message that a person must not miss, without the names of tools and parameters.
	Warnings []string `json:"warnings,omitzero"`
	Message  string   `json:"message"`
}

// Warn adds a warning. The remedy follows it in Message only.
func (r *Reply) Warn(c *call.Context, warning, remedy lang.Text) {
	r.Warnings = append(r.Warnings, c.Say(warning))
	r.add(c.Say(warning) + c.Say(remedy))
}

func (r *Reply) add(lines ...string) {
	r.Message = render.Join("\n", append([]string{r.Message}, lines...)...)
}

// What remembering can do.
const (
	Created   = "created"
	Updated   = "updated"
	Revived   = "revived"
	Unchanged = "unchanged"
)

var rememberedAs = map[string]lang.Text{
	Created:   lang.T("Remembered (%s):", "已记住（%s）："),
	Updated:   lang.T("Already known, and now updated (%s):", "早已记得，现已更新（%s）："),
	Revived:   lang.T("It had faded or expired, and is back (%s):", "原已淡忘或过时，现已恢复（%s）："),
	Unchanged: lang.T("Already known (%s):", "早已记得（%s）："),
}

// outcome describes an entry after an action. The heading is a format for the name of the entry's scope.
func (b *Bank) outcome(c *call.Context, action string, e *entry.Entry, heading lang.Text) Outcome {
	item := b.Item(c, e)
	var write string
	if b.changedByThisWrite(c, e) {
		write = b.WriteID(c)
	}
	return Outcome{
		Action: action, ID: e.ID, Text: item.Text, Scope: item.Scope, Pinned: e.Pinned, Write: write,
		Reply: Reply{Message: c.Say(heading, scopeName(e)) + "\n" + b.Line(c, e)},
	}
}

func (b *Bank) describeRemembered(c *call.Context, action string, e *entry.Entry, replaced []*entry.Entry, near []Neighbour) Outcome {
	outcome := b.outcome(c, action, e, rememberedAs[action])
	if e.Status == entry.Resolved {
		outcome.Warn(c, lang.T("It stays closed.", "它仍是已结案状态。"),
			lang.T(" To reopen it, use %smemory restore.", "要重新打开，请用 %smemory restore。").With(c.Settings.ToolPrefix))
	} else if action != Unchanged {
		outcome.warnOfDue(c, e.Due)
	}
	if len(replaced) > 0 {
		outcome.add(c.Say(lang.T("It replaces:", "它取代了：")), b.Lines(c, replaced))
	}
	if e.Due.At == 0 && slices.ContainsFunc(replaced, func(old *entry.Entry) bool { return old.Due.Ahead(c.Now) }) {
		outcome.Warn(c, lang.T("That cancels a reminder.", "原来的提醒随之取消。"),
			lang.T(" If it is still wanted, give the new memory a dueAt.", "如果仍需要提醒，请给新的这条设上 dueAt。"))
	}
	for _, old := range replaced {
		outcome.Superseded = append(outcome.Superseded, old.ID)
	}
	outcome.Similar = near
	outcome.add(b.describeNeighbours(c, outcome.Similar))
	return outcome
}

// warnOfDue says when a due date will not do what the caller meant.
func (r *Reply) warnOfDue(c *call.Context, due entry.Due) {
	switch {
	case due.At == 0 && due.When != "":
		r.Warn(c, lang.T(
			"The due time cannot be read, so there will be no reminder. For one, give a time like 2027-03-02 18:00.",
			"到期时间无法识别，因此不会提醒。如需提醒，请写成 2027-03-02 18:00 这样的时间。"), lang.Text{})
	case due.At != 0 && due.At < c.Now && due.Repeat == nil:
		r.Warn(c, lang.T("That due date has passed: it is now %s.", "这个时间已经过了：现在是 %s。").With(render.Minute(c, c.Now)), lang.Text{})
	}
}
