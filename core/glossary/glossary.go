// Package glossary holds the words that a person reads for the product's own ideas. The Memory page, /memory and the
// command line all take them from here. What the model reads is worded where it is made.
package glossary

import (
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
)

// Terms gives the word for each of some keys.
type Terms[Key ~string] map[Key]lang.Text

// Of gives a key's word. A key from a newer version, or from an edit by hand, stands for itself.
func (t Terms[Key]) Of(key Key) lang.Text {
	if term, known := t[key]; known {
		return term
	}
	return lang.Same(string(key))
}

// AsTyped gives a key's Chinese word, and in English the key itself, which flags take too.
func (t Terms[Key]) AsTyped(key Key) lang.Text { return lang.T(string(key), t.Of(key).Chinese) }

// Statuses names each status.
var Statuses = Terms[entry.Status]{
	entry.Active:     lang.T("Active", "生效中"),
	entry.Resolved:   lang.T("Resolved", "已结案"),
	entry.Archived:   lang.T("Archived", "已归档"),
	entry.Superseded: lang.T("Replaced", "已取代"),
}

// Marks names what a memory can be besides its status.
var Marks = Terms[string]{
	"pinned":   lang.T("Pinned", "已固定"),
	"held":     lang.T("Held", "保留中"),
	"fading":   lang.T("Fading", "快淡忘"),
	"faded":    lang.T("Faded", "已淡忘"),
	"expired":  lang.T("Out of date", "已过时"),
	"personal": lang.T("Personal", "个人"),
	"project":  lang.T("Project", "项目"),
}

// Kinds names each kind.
var Kinds = Terms[entry.Kind]{
	entry.Fact:    kind("Fact", entry.Fact),
	entry.Pref:    kind("Preference", entry.Pref),
	entry.Promise: kind("Promise", entry.Promise),
	entry.Event:   kind("Event", entry.Event),
	entry.Skill:   kind("Skill", entry.Skill),
	entry.Anchor:  kind("Anchor", entry.Anchor),
	entry.Self:    kind("Self", entry.Self),
}

func kind(english string, k entry.Kind) lang.Text { return lang.T(english, entry.ChineseNames[k]) }

// RecordKinds names the kinds in a list that may hold goals and timers too.
var RecordKinds = joined(Kinds, Terms[string]{
	"goal":  lang.T("Goal", "目标"),
	"timer": lang.T("Reminder", "提醒"),
})

// RecordStatuses names the statuses in such a list.
var RecordStatuses = joined(Statuses, Terms[string]{
	"done":      lang.T("Done", "已完成"),
	"abandoned": lang.T("Abandoned", "已放弃"),
	"cancelled": lang.T("Cancelled", "已取消"),
	"missed":    lang.T("Missed", "已错过"),
})

func joined[Key ~string](some Terms[Key], more Terms[string]) Terms[string] {
	for key, term := range some {
		more[string(key)] = term
	}
	return more
}

// KindMeanings says what each kind is for.
var KindMeanings = Terms[entry.Kind]{
	entry.Fact:    lang.T("Something that is true of you or your work", "关于你或你的工作的情况"),
	entry.Pref:    lang.T("What you like, or how you want things done", "你的喜好，或你希望的做事方式"),
	entry.Promise: lang.T("Something agreed, or still to do", "说好的事，或待办的事"),
	entry.Event:   lang.T("Something that happened", "发生过的事"),
	entry.Skill:   lang.T("A method or a fix that worked", "管用的做法或解决办法"),
	entry.Anchor:  lang.T("A ground rule: in every conversation, and never fades", "基本规则：每次对话都带上，不会淡忘"),
	entry.Self:    lang.T("The agent’s note on itself: in every conversation, and never fades", "智能体对自己的认识：每次对话都带上，不会淡忘"),
}

// Fields names the parts of a memory, by their names in the API.
var Fields = withWordedFields(Terms[string]{
	"kind":      lang.T("Kind", "类型"),
	"weight":    lang.T("Importance", "重要程度"),
	"dueAt":     lang.T("Due", "到期时间"),
	"scope":     lang.T("Scope", "范围"),
	"status":    lang.T("Status", "状态"),
	"note":      lang.T("Note", "备注"),
	"createdAt": lang.T("Created", "创建时间"),
	"updatedAt": lang.T("Updated", "更新时间"),
})

func withWordedFields(terms Terms[string]) Terms[string] {
	for _, f := range entry.Fields {
		terms[f.Name] = f.Label
	}
	return terms
}

// Layers names the reasons for which a memory is sent.
var Layers = Terms[string]{
	"pinned":      lang.T("In every conversation", "每次对话都带上"),
	"topic":       lang.T("Related to the message", "与这句话相关"),
	"recent":      lang.T("Recent", "最近记下的"),
	"fallback":    lang.T("Good to know", "背景信息"),
	"corrections": lang.T("Corrections", "更正"),
	"tool":        lang.T("During the work", "干活时想起的"),
	"reminder":    lang.T("Reminders", "提醒"),
	"agenda":      lang.T("Goals and reminders", "目标与提醒"),
}

// Actions names what a person can do to a memory.
var Actions = Terms[string]{
	"pin":     lang.T("Pin", "固定"),
	"unpin":   lang.T("Unpin", "取消固定"),
	"renew":   lang.T("Keep longer", "继续保留"),
	"resolve": lang.T("Resolve", "结案"),
	"archive": lang.T("Archive", "归档"),
	"restore": lang.T("Restore", "恢复"),
	"erase":   lang.T("Erase", "彻底删除"),
	"undo":    lang.T("Undo", "撤销"),
}

// Actors names who made a change.
var Actors = Terms[string]{
	"person":    lang.T("You", "你"),
	"agent":     lang.T("The agent", "智能体"),
	"heartbeat": lang.T("The agent, by itself", "智能体（自主）"),
	"import":    lang.T("From a file", "来自文件"),
	"system":    lang.T("Automatic", "自动"),
}

// All gives every group of terms, each as its English and its Chinese. The page's build reads it.
func All() map[string]map[string][]string {
	return map[string]map[string][]string{
		"statuses": Statuses.pairs(), "marks": Marks.pairs(), "kinds": Kinds.pairs(), "kindMeanings": KindMeanings.pairs(),
		"fields": Fields.pairs(), "layers": Layers.pairs(), "actions": Actions.pairs(), "actors": Actors.pairs(),
		"recordKinds": RecordKinds.pairs(), "recordStatuses": RecordStatuses.pairs(),
	}
}

func (t Terms[Key]) pairs() map[string][]string {
	pairs := make(map[string][]string, len(t))
	for key, term := range t {
		pairs[string(key)] = []string{term.English, term.Chinese}
	}
	return pairs
}
