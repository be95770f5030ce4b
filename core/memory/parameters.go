package memory

import (
	"cmp"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// reads lists, of the parameters that carry something to keep or to filter by, those that each action uses.
// Add and update also use all the details.
var reads = map[Action][]string{
	Add:       {"content", "supersedes"},
	Update:    {"content", "fields"},
	Supersede: {"by"},
	Delete:    {"content"},
	List:      {"kind", "status"},
	Search:    {"kind", "status"},
}

// checkParameters refuses what an action would ignore: the caller would believe that it had been saved.
func (in ActionInput) checkParameters() error {
	given := map[string]bool{
		"content": cmp.Or(in.Content, in.Text) != "", "supersedes": len(in.Supersedes) > 0,
		"fields": in.Fields != nil, "by": in.By != "", "status": in.Status != "",
	}
	for name := range in.withKeywords(in.Keywords).said() {
		given[name] = in.Action != Add && in.Action != Update
	}
	ignored := call.Ignored(given, reads[in.Action])
	if ignored == "" {
		return nil
	}
	return fault.New(fault.InvalidInput, lang.T(
		"%s does not take %s. To change a memory use update; to replace one with a new text use remember with supersedes.",
		"%s 不接受 %s。修改记忆请用 update；用新内容取代旧的，请用 remember 并带上 supersedes。"), in.Action, ignored)
}

func (in ActionInput) asRemember() RememberInput {
	return RememberInput{Text: in.NewText(), Details: in.withKeywords(in.Keywords), Supersedes: in.Supersedes}
}

// newFields gives an update's fields. Models also put them beside the action, where add has them.
func (in ActionInput) newFields() Fields {
	f := *cmp.Or(in.Fields, &Fields{})
	f.Text = cmp.Or(f.Text, f.Content, ifGiven(in.Content), ifGiven(in.Text))
	f.Details = f.withKeywords(f.Keywords).orSaid(in.withKeywords(in.Keywords))
	return f
}

// NewText gives the text that the action would store, if any.
func (in ActionInput) NewText() string {
	if in.Action != Add && in.Action != Update {
		return ""
	}
	return *cmp.Or(in.newFields().Text, new(""))
}

func ifGiven(words string) *string {
	if words == "" {
		return nil
	}
	return &words
}
