package memory

import (
	"cmp"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Action is an action of the memory tool.
type Action string

// The actions.
const (
	Add       Action = "add"
	Update    Action = "update"
	Expire    Action = "expire"
	Supersede Action = "supersede"
	Archive   Action = "archive"
	Restore   Action = "restore"
	Delete    Action = "delete"
	Renew     Action = "renew"
	Pin       Action = "pin"
	Unpin     Action = "unpin"
	Get       Action = "get"
	List      Action = "list"
	Search    Action = "search"
	Curate    Action = "curate"
	History   Action = "history"
	Undo      Action = "undo"
)

// Actions lists every action.
var Actions = []Action{Add, Update, Expire, Supersede, Archive, Restore, Delete, Renew, Pin, Unpin, Get, List, Search, Curate, History, Undo}

const defaultListLimit = 10

// ActionInput is one call of the memory tool. Each action reads only its own fields.
type ActionInput struct {
	Action Action `json:"action"`
	ID     string `json:"id,omitempty"`

	// Add takes all that remember does, and dsh-sinecause's names for text and tags.
	Text     string   `json:"text,omitempty"`
	Content  string   `json:"content,omitempty"`
	Keywords []string `json:"keywords,omitempty"`
	Details
	Supersedes []string `json:"supersedes,omitempty"`

	Fields *Fields      `json:"fields,omitzero"`
	By     string       `json:"by,omitempty"`
	Note   string       `json:"note,omitempty"`
	Query  string       `json:"query,omitempty"`
	Status StatusFilter `json:"status,omitempty"`
	Limit  *int         `json:"limit,omitzero"`
	Page   int          `json:"page,omitzero"`
	Reset  bool         `json:"reset,omitzero"`
	// Write names the write to undo. Without it, undo takes the latest of the entry ID, or of all.
	Write string `json:"write,omitempty"`
	// Stamp, if given, refuses the change when the entry has changed since the Item that it came from.
	Stamp string `json:"stamp,omitempty"`
}

// ActionResult is what the memory tool returns. Each action fills only its own fields.
type ActionResult struct {
	Action     string      `json:"action"`
	ID         string      `json:"id,omitempty"`
	Text       string      `json:"text,omitempty"`
	Scope      Scope       `json:"scope,omitempty"`
	Superseded []string    `json:"superseded,omitzero"`
	Similar    []Neighbour `json:"similar,omitzero"`
	Write      string      `json:"write,omitempty"`
	Item       *Item       `json:"item,omitzero"`
	Items      []Item      `json:"items,omitzero"`
	Pages      int         `json:"pages,omitzero"`
	// Remaining counts the entries that curation has yet to list.
	Remaining *int    `json:"remaining,omitzero"`
	Writes    []Write `json:"writes,omitzero"`
	Reply
}

// Act carries out one call of the memory tool. Vector is that of the query or of the new text, or nil.
func (b *Bank) Act(c *call.Context, in ActionInput, vector []float32) (ActionResult, error) {
	if in.Action == "" {
		return ActionResult{}, fault.New(fault.InvalidInput, lang.T("action is missing: use one of %v.", "缺少 action：只能是 %v 之一。"), Actions)
	}
	if err := cmp.Or(call.CheckChoice("action", in.Action, Actions), in.checkParameters()); err != nil {
		return ActionResult{}, err
	}
	if e := b.lookUp(c, in.ID); e != nil && in.Stamp != "" && in.Stamp != stampOf(e) {
		return ActionResult{}, fault.New(fault.Stale, lang.T(
			"This memory has changed since you saw it, so nothing was saved. Look at it again first.",
			"这条记忆在你查看之后已被改动，因此没有保存。请先重新查看。"))
	}
	switch in.Action {
	case Curate:
		return b.curate(c, in.Reset)
	case History:
		return b.history(c, in)
	case Undo:
		return b.undo(c, in)
	case Add:
		return b.asResult(c)(b.Remember(c, in.asRemember(), vector))
	case Delete:
		return b.asResult(c)(b.Forget(c, ForgetInput{ID: in.ID, Text: cmp.Or(in.Content, in.Text), Mode: DeleteMode}))
	case Get:
		return b.read(c, in.ID, in.Page)
	case List, Search:
		if in.Action == List || strings.TrimSpace(in.Query) == "" {
			return b.listPage(c, in)
		}
		found, err := b.search(c, RecallInput{Query: in.Query, Limit: cmp.Or(in.Limit, new(defaultListLimit))}, ListInput{in.Status, in.Kind}, vector)
		return ActionResult{Action: string(Search), Items: found.Items, Reply: Reply{Message: found.Message}}, err
	default:
		return b.asResult(c)(b.applyEdit(c, in, vector))
	}
}

func (b *Bank) asResult(c *call.Context) func(Outcome, error) (ActionResult, error) {
	return func(o Outcome, err error) (ActionResult, error) {
		result := ActionResult{
			Action: o.Action, ID: o.ID, Text: o.Text, Scope: o.Scope, Superseded: o.Superseded, Write: o.Write, Reply: o.Reply,
			Similar: append([]Neighbour{}, o.Similar...),
		}
		if e := b.Get(o.ID); e != nil {
			result.Item = new(b.Item(c, e))
		}
		return result, err
	}
}
