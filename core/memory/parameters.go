package memory

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// entryFields are the parameters that describe an entry.
var entryFields = []string{"content", "kind", "title", "tags", "weight", "dueAt", "pin", "scope"}

// reads lists, of the parameters that carry something to keep or to filter by, those that each action uses.
var reads = map[Action][]string{
	Add:       append([]string{"supersedes"}, entryFields...),
	Update:    append([]string{"fields"}, entryFields...),
	Supersede: {"by"},
	Delete:    {"content"},
	List:      {"kind", "status"},
	Search:    {"kind", "status"},
}

// checkParameters refuses what an action would ignore: the caller would believe that it had been saved.
func (in ActionInput) checkParameters() error {
	ignored := call.Ignored(map[string]bool{
		"content": cmp.Or(in.Content, in.Text) != "", "kind": in.Kind != "", "title": in.Title != "",
		"tags": len(in.Tags)+len(in.Keywords) > 0, "weight": cmp.Or(in.Weight, in.Important) != nil,
		"dueAt": in.DueAt != entry.Due{}, "pin": in.Pin != nil, "scope": in.Scope != "", "supersedes": len(in.Supersedes) > 0,
		"fields": in.Fields != nil, "by": in.By != "", "status": in.Status != "",
	}, reads[in.Action])
	if ignored == "" {
		return nil
	}
	return fault.New(fault.InvalidInput, lang.T(
		"%s does not take %s. To change a memory use update; to replace one with a new text use remember with supersedes.",
		"%s 不接受 %s。修改记忆请用 update；用新内容取代旧的，请用 remember 并带上 supersedes。"), in.Action, ignored)
}

func (in ActionInput) asRemember() RememberInput {
	return RememberInput{
		Text: in.NewText(), Kind: in.Kind, Title: in.Title, Tags: slices.Concat(in.Keywords, in.Tags), Weight: in.Weight,
		Important: in.Important, DueAt: in.DueAt, Supersedes: in.Supersedes, Pin: in.Pin, Scope: in.Scope,
	}
}

// newFields gives an update's fields. Models also put them beside the action, where add has them.
func (in ActionInput) newFields() Fields {
	f := *cmp.Or(in.Fields, &Fields{})
	f.Text = cmp.Or(f.Text, f.Content, ifGiven(in.Content), ifGiven(in.Text))
	f.Title, f.DueAt = cmp.Or(f.Title, ifGiven(in.Title)), cmp.Or(f.DueAt, ifGiven(in.DueAt))
	f.Weight, f.Important, f.Pin = cmp.Or(f.Weight, in.Weight), cmp.Or(f.Important, in.Important), cmp.Or(f.Pin, in.Pin)
	f.Kind, f.Scope = cmp.Or(f.Kind, in.Kind), cmp.Or(f.Scope, in.Scope)
	if f.Tags == nil && f.Keywords == nil {
		f.Tags = slices.Concat(in.Keywords, in.Tags)
	}
	return f
}

// NewText gives the text that the action would store, if any.
func (in ActionInput) NewText() string {
	if in.Action != Add && in.Action != Update {
		return ""
	}
	return *cmp.Or(in.newFields().Text, new(""))
}

func ifGiven[T comparable](value T) *T {
	var none T
	if value == none {
		return nil
	}
	return &value
}
