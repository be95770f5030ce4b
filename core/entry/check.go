package entry

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
)

// Words is a stored text, with the name and the limit that an error gives for it.
type Words struct {
	Name, Value string
	Limit       int
}

func (e *Entry) words() []Words {
	all := []Words{
		{"dueAt", e.Due.When, MaxTitleChars},
		{"note", e.ResolveNote, MaxNoteChars},
		{"note", e.ArchiveReason, MaxNoteChars},
		{"learnedFrom", e.LearnedFrom, MaxTitleChars},
	}
	for _, f := range Fields {
		if f.List == nil {
			all = append(all, Words{f.Name, *f.Text(e), f.MaxChars})
			continue
		}
		for _, value := range *f.List(e) {
			all = append(all, Words{f.Name, value, f.MaxChars})
		}
	}
	if e.Title != "" {
		// A title may label a secret that the text gives bare. They are shown joined, so they are checked so too.
		all = append(all, Words{"text", e.Title + ": " + text.Clip(e.Text, MaxTitleChars), MaxTextChars})
	}
	return all
}

// AddCues adds those that are new, as far as there is room. A model words them afresh each time that it repeats a note.
func (e *Entry) AddCues(cues []string) {
	if merged := MergeTags(e.Cues, cues); len(merged) > len(e.Cues) {
		e.Cues = merged[:min(len(merged), max(MaxCues, len(e.Cues)))]
	}
}

// Check refuses an entry that is empty, oversized or holds a secret. Words that before already had are let
// through, so that an entry typed into the file can still be closed or corrected; before may be nil.
func (e *Entry) Check(before *Entry) error {
	if strings.TrimSpace(e.Text) == "" && (before == nil || before.Text != e.Text) {
		return fault.New(fault.InvalidInput, lang.T("text is empty: say what to remember.", "text 为空：请写明要记住什么。")).In("text")
	}
	before = cmp.Or(before, &Entry{})
	for _, f := range Fields {
		if f.List != nil && len(*f.List(e)) > max(f.MaxCount, len(*f.List(before))) {
			return fault.New(fault.TooLarge, lang.T("There are %[1]d %[2]s, and the limit is %[4]d.", "共有 %[1]d 个%[3]s，上限是 %[4]d 个。"),
				len(*f.List(e)), f.Name, f.Label, f.MaxCount).In(f.Name)
		}
	}
	return CheckNewWords(e.words(), before.words())
}

// CheckNewWords refuses words that are over their limit or hold a secret, unless they are among the old.
func CheckNewWords(all, old []Words) error {
	known := map[Words]bool{}
	for _, w := range old {
		known[w] = true
	}
	for _, w := range all {
		if known[w] {
			continue
		}
		if length := text.Len(w.Value); length > w.Limit {
			return fault.New(fault.TooLarge, lang.T(
				"%s has %d characters, and the limit is %d. Shorten it or split it up.",
				"%s 有 %d 个字符，上限是 %d。请缩短或拆成几条。"), w.Name, length, w.Limit).In(w.Name)
		}
		if kind, found := secret.Find(w.Value); found {
			return fault.New(fault.Secret, lang.T(
				"Not saved: %s seems to hold %s. Leave the value out, or note only where it is kept.",
				"未保存：%s 中似乎含有%s。请去掉具体内容，或只记下它存放在哪里。"), w.Name, kind).In(w.Name)
		}
	}
	return nil
}

// Secret names the kind of secret that the entry holds, as one typed into the file may.
func (e *Entry) Secret() (kind lang.Text, found bool) {
	for _, w := range e.words() {
		if kind, found = secret.Find(w.Value); found {
			break
		}
	}
	return kind, found
}

// HiddenSecret looks for a secret where only a file can put one: in unknown fields, and in the history.
func (e *Entry) HiddenSecret() (kind lang.Text, found bool) {
	if kind, found = secret.FindInJSON("", e.Unknown); found {
		return kind, true
	}
	for _, change := range e.History {
		for name, value := range change.Before {
			if kind, found = secret.FindInJSON(name, value); found {
				return kind, true
			}
		}
	}
	return kind, false
}

// MergeTags joins lists of tags, without blanks or repeats in another letter case.
func MergeTags(lists ...[]string) (merged []string) {
	seen := map[string]bool{}
	for _, tag := range slices.Concat(lists...) {
		tag = strings.TrimSpace(tag)
		if folded := text.Fold(tag); tag != "" && !seen[folded] {
			seen[folded] = true
			merged = append(merged, tag)
		}
	}
	return merged
}

// MaxImportant is the top of the "important" scale.
const MaxImportant = 1000.0

// WeightOf checks an importance given as weight (1-5) or important (0-1000). It gives 0 if neither was given.
func WeightOf(weight, important *float64) (float64, error) {
	switch {
	case weight != nil:
		return *weight, checkRange("weight", *weight, MinWeight, MaxWeight)
	case important != nil:
		return DefaultWeight + (MaxWeight-DefaultWeight)**important/MaxImportant, checkRange("important", *important, 0, MaxImportant)
	}
	return 0, nil
}

// CheckKind reads the kind that a caller named. It gives the empty kind if none was named.
func CheckKind(name Kind) (Kind, error) {
	if kind, known := ParseKind(string(name)); known {
		return kind, nil
	}
	return "", call.CheckChoice("kind", name, Kinds)
}

func checkRange(name string, value, low, high float64) error {
	if value < low || value > high {
		return fault.New(fault.InvalidInput, lang.T(
			"%s is %v: it must be from %v to %v.",
			"%s 是 %v：必须在 %v 到 %v 之间。"), name, value, low, high).In(name)
	}
	return nil
}
