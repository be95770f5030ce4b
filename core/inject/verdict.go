package inject

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/rank"
)

// Verdict says why an entry goes into a turn, or does not.
type Verdict string

// The verdicts. The first four are the layers in which an entry is sent.
const (
	InPinned   Verdict = "pinned"
	InTopic    Verdict = "topic"
	InRecent   Verdict = "recent"
	InFallback Verdict = "fallback"
	NoRoom     Verdict = "no_room"
	Duplicate  Verdict = "duplicate"
	Weak       Verdict = "weak"
	NoMatch    Verdict = "no_match"
	Faded      Verdict = "faded"
	Expired    Verdict = "expired"
	Archived   Verdict = "archived"
	Superseded Verdict = "superseded"
	Secret     Verdict = "secret"
	OtherScope Verdict = "other_scope"
	Disabled   Verdict = "disabled"
)

// Verdicts lists every verdict.
var Verdicts = []Verdict{
	InPinned, InTopic, InRecent, InFallback, NoRoom, Duplicate, Weak, NoMatch, Faded, Expired, Archived, Superseded, Secret, OtherScope, Disabled,
}

// Remedy is something that a person can do: cue, pin, restore, scope or setting.
type Remedy string

type ruling struct {
	reason   lang.Text
	remedies []Remedy
}

var rulings = map[Verdict]ruling{
	InPinned:   {lang.T("Sent: it goes with every conversation", "会带上：每次对话都带"), nil},
	InTopic:    {lang.T("Sent: it bears on this message", "会带上：与这句话相关"), nil},
	InRecent:   {lang.T("Sent: a conversation starts with what is recent", "会带上：对话开始时会带上近期的记忆"), []Remedy{"cue"}},
	InFallback: {lang.T("Sent: a conversation here starts with it, in case it is needed", "会带上：在这里开始对话时先带上，以备要用"), []Remedy{"cue"}},
	NoRoom:     {lang.T("Not sent: it bears on this, but there is no room left", "没带上：虽然相关，但已经放不下了"), []Remedy{"pin", "setting"}},
	Duplicate:  {lang.T("Not sent: another memory that is sent says the same", "没带上：已带上的另一条说的是同一件事"), nil},
	Weak: {
		lang.T("Not sent: too weak a match to bring up unasked, though a search finds it", "没带上：关系不够大，不会主动提起，但搜索能找到"),
		[]Remedy{"cue", "pin"},
	},
	NoMatch: {lang.T("Not sent: nothing in it or its cues matches this message", "没带上：它的内容和线索都与这句话对不上"), []Remedy{"cue", "pin"}},
	Faded: {
		lang.T("Not sent: it has faded, and does not plainly answer this message", "没带上：它已淡忘，又不是这句话明确在问的"),
		[]Remedy{"cue", "restore"},
	},
	Expired:    {lang.T("Not sent: it has ended, and does not plainly answer this message", "没带上：它已到期，又不是这句话明确在问的"), []Remedy{"cue", "restore"}},
	Archived:   {lang.T("Not sent: it is archived", "没带上：它已归档"), []Remedy{"restore"}},
	Superseded: {lang.T("Not sent: it is no longer true, so only a question about the past brings it", "没带上：它已不成立，只在问起以前的情况时才带"), []Remedy{"restore"}},
	Secret:     {lang.T("Not sent: it seems to hold a password or key", "没带上：它似乎含有密码或密钥"), nil},
	OtherScope: {lang.T("Not sent: it belongs to another project", "没带上：它属于另一个项目"), []Remedy{"scope"}},
	Disabled:   {lang.T("Not sent: that is turned off in the settings", "没带上：设置里关掉了这项功能"), []Remedy{"setting"}},
}

// judge accounts for one turn.
type judge struct {
	injector *Injector
	context  *call.Context
	question Question
	vector   []float32
	layers   Layers
	matches  matches
}

func (j judge) candidate(slot int, score *rank.Breakdown) Candidate {
	c, bank := j.context, j.injector.bank
	candidate := Candidate{Item: bank.Item(c, bank.At(slot)), Verdict: j.layerOf(bank.At(slot).ID)}
	if candidate.Item.Score, candidate.Sent = score, candidate.Verdict != ""; !candidate.Sent {
		candidate.Verdict, candidate.Setting = j.obstacle(slot, score != nil)
	}
	candidate.Reason, candidate.Remedies = c.Say(rulings[candidate.Verdict].reason), rulings[candidate.Verdict].remedies
	if bank.At(slot).Pinned {
		candidate.Remedies = slices.DeleteFunc(slices.Clone(candidate.Remedies), func(r Remedy) bool { return r == "pin" })
	}
	return candidate
}

func (j judge) layerOf(id string) Verdict {
	for verdict, ids := range map[Verdict][]string{InPinned: j.layers.Pinned, InTopic: j.layers.Topic, InRecent: j.layers.Recent, InFallback: j.layers.Fallback} {
		if slices.Contains(ids, id) {
			return verdict
		}
	}
	return ""
}

// obstacle gives the first thing that keeps an entry out, and the setting if it is one.
func (j judge) obstacle(slot int, matched bool) (verdict Verdict, setting string) {
	c, e := j.context, j.injector.bank.At(slot)
	_, secret := j.injector.bank.Secret(slot)
	switch {
	case !c.Settings.Memory:
		return Disabled, "memory"
	case !c.Settings.InjectEnabled:
		return Disabled, "injectEnabled"
	case secret:
		return Secret, ""
	case slices.Contains(j.matches.repeats, slot):
		return Duplicate, ""
	case slices.Contains(j.matches.needed, slot) || e.VisibleTo(c) && e.Standing(c.Now):
		return NoRoom, ""
	case !e.VisibleTo(c) && !slices.Contains(j.injector.poolFor(c).projectsNamed(c, j.question.Messages), e.Project):
		return OtherScope, ""
	case e.Status == entry.Superseded:
		return Superseded, ""
	case !e.Searchable():
		return Archived, ""
	case !c.Settings.InjectTopicEnabled:
		return Disabled, "injectTopicEnabled"
	case e.Faded():
		return Faded, ""
	case e.Expired(c.Now):
		return Expired, ""
	case matched || len(j.injector.bank.Search(c, j.searchFor(slot), e.Project)) > 0:
		return Weak, ""
	}
	return NoMatch, ""
}

func (j judge) searchFor(only int) rank.Query {
	return rank.Query{Messages: j.question.Messages, Vector: j.vector, Limit: 1, Allow: func(slot int) bool { return slot == only }}
}

// hiddenMatches gives the archived and replaced entries that the words would find if they still held.
func (j judge) hiddenMatches() (slots []int) {
	c, hidden := j.context, rank.NewIndex()
	var slotOf []int
	for slot, e := range j.injector.bank.All() {
		if !e.Searchable() && e.VisibleTo(c) {
			doc := memory.Doc(e, false)
			doc.Former = false
			hidden.Put(len(slotOf), doc)
			slotOf = append(slotOf, slot)
		}
	}
	for _, hit := range hidden.Search(rank.Query{Messages: j.question.Messages, Now: c.LocalNow(), Limit: nearMisses / 2, Unasked: true}) {
		if _, secret := j.injector.bank.Secret(slotOf[hit.Slot]); !secret {
			slots = append(slots, slotOf[hit.Slot])
		}
	}
	return slots
}
