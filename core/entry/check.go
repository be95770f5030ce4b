package entry

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
)

// Limits, in UTF-16 code units. What is longer is refused, never cut.
const (
	MaxTextChars  = 20_000
	MaxTitleChars = 200
	MaxNoteChars  = 500
	MaxTagChars   = 64
	MaxTags       = 32
	MaxCueChars   = 200
	MaxCues       = 16
)

// field is a piece of an entry that holds someone's words.
type field struct {
	name, value string
	limit       int
}

func (e *Entry) words() []field {
	fields := []field{
		{"text", e.Text, MaxTextChars},
		{"title", e.Title, MaxTitleChars},
		{"summary", e.Summary, MaxNoteChars},
		{"dueAt", e.Due.When, MaxTitleChars},
		{"note", e.ResolveNote, MaxNoteChars},
		{"note", e.ArchiveReason, MaxNoteChars},
		{"learnedFrom", e.LearnedFrom, MaxTitleChars},
	}
	if e.Title != "" {
		// A title may label a secret that the text gives bare. They are shown joined, so they are checked so too.
		fields = append(fields, field{"text", e.Title + ": " + text.Clip(e.Text, MaxTitleChars), MaxTextChars})
	}
	for _, tag := range e.Tags {
		fields = append(fields, field{"tags", tag, MaxTagChars})
	}
	for _, cue := range e.Cues {
		fields = append(fields, field{"cues", cue, MaxCueChars})
	}
	return fields
}

// Trim takes away the space around an entry's words, and its blank or repeated tags and cues.
func (e *Entry) Trim() {
	e.Text, e.Title, e.Summary = strings.TrimSpace(e.Text), strings.TrimSpace(e.Title), strings.TrimSpace(e.Summary)
	e.Tags, e.Cues = MergeTags(e.Tags), MergeTags(e.Cues)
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
	var old []field
	if before != nil {
		old = before.words()
	}
	if strings.TrimSpace(e.Text) == "" && (before == nil || before.Text != e.Text) {
		return fault.New(fault.InvalidInput, lang.T("text is empty: say what to remember.", "text 为空：请写明要记住什么。")).In("text")
	}
	if len(e.Tags) > MaxTags && (before == nil || len(e.Tags) > len(before.Tags)) {
		return fault.New(fault.TooLarge, lang.T("There are %d tags, and the limit is %d.", "共有 %d 个标签，上限是 %d 个。"), len(e.Tags), MaxTags).In("tags")
	}
	if len(e.Cues) > MaxCues && (before == nil || len(e.Cues) > len(before.Cues)) {
		return fault.New(fault.TooLarge, lang.T("There are %d cues, and the limit is %d.", "共有 %d 条线索，上限是 %d 条。"), len(e.Cues), MaxCues).In("cues")
	}
	for _, f := range e.words() {
		if slices.Contains(old, f) {
			continue
		}
		if err := CheckWords(f.name, f.value, f.limit); err != nil {
			return err
		}
	}
	return nil
}

// CheckWords refuses a field's value if it is over limit or holds a secret.
func CheckWords(name, value string, limit int) error {
	if length := text.Len(value); length > limit {
		return fault.New(fault.TooLarge, lang.T(
			"%s has %d characters, and the limit is %d. Shorten it or split it up.",
			"%s 有 %d 个字符，上限是 %d。请缩短或拆成几条。"), name, length, limit).In(name)
	}
	if kind, found := secret.Find(value); found {
		return fault.New(fault.Secret, lang.T(
			"Not saved: %s seems to hold %s. Leave the value out, or note only where it is kept.",
			"未保存：%s 中似乎含有%s。请去掉具体内容，或只记下它存放在哪里。"), name, kind).In(name)
	}
	return nil
}

// Secret names the kind of secret that the entry holds, as one typed into the file may.
func (e *Entry) Secret() (kind lang.Text, found bool) {
	for _, f := range e.words() {
		if kind, found = secret.Find(f.value); found {
			break
		}
	}
	return kind, found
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
