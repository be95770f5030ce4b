package entry

import (
	"slices"

	"dsh-mindkeep/core/text"
)

// Kind tells what an entry is about, and so how long it lasts.
type Kind string

// The kinds.
const (
	Fact    Kind = "fact"
	Pref    Kind = "pref"
	Promise Kind = "promise"
	Event   Kind = "event"
	Skill   Kind = "skill"
	Anchor  Kind = "anchor" // a lasting setting
	Self    Kind = "self"   // the agent's own limits and judgements
)

// Kinds lists every kind.
var Kinds = []Kind{Fact, Pref, Promise, Event, Skill, Anchor, Self}

// ChineseNames gives each kind's name in Chinese.
var ChineseNames = map[Kind]string{
	Fact: "事实", Pref: "偏好", Promise: "约定", Event: "事件", Skill: "技能", Anchor: "设定", Self: "自我",
}

// ParseKind reads a kind's name in either language. It gives Fact for one that is not known.
func ParseKind(name string) (kind Kind, known bool) {
	name = text.Keyword(name)
	switch name {
	case "episode":
		return Event, true
	case "preference":
		return Pref, true
	}
	if i := slices.IndexFunc(Kinds, func(k Kind) bool { return name == string(k) || name == ChineseNames[k] }); i >= 0 {
		return Kinds[i], true
	}
	return Fact, false
}

// Known gives the kind that k behaves as.
func (k Kind) Known() Kind {
	if slices.Contains(Kinds, k) {
		return k
	}
	return Fact
}

// Resident reports whether entries of this kind are always in context and never fade.
func (k Kind) Resident() bool { return k == Anchor || k == Self }

// DefaultWeight is the weight of an entry that was given none.
func (k Kind) DefaultWeight() float64 {
	if k.Resident() {
		return MaxWeight
	}
	return DefaultWeight
}
