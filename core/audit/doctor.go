package audit

import (
	"strings"

	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

const (
	shortChars = 60
	// manySentences is how many sentences suggest more than one matter.
	manySentences = 3
	weakStrength  = 1.0
)

var (
	sentenceEnds = []string{"。", "；", "！", "？", ". ", "; ", "! ", "? ", "\n"}
	// asides bring in another matter.
	asides = []string{"，另外", "。另外", "，此外", "。此外", "，还有", "。还有", ". Also", "; also", ". Besides"}
)

// advise says how the active memories could be better written. It is a matter of taste, so it is given only when asked.
func (a *auditor) advise() {
	var active []*entry.Entry
	for _, e := range a.entries {
		if !e.IsActive() {
			continue
		}
		a.context.Pace(len(e.Text))
		active = append(active, e)
		// An entry with a title is a note that is meant to be long.
		if length := text.Len(e.Text); length > shortChars && e.Title == "" {
			a.report(longText, e, length)
		}
		if e.Title == "" && holdsSeveralMatters(e.Text) {
			a.report(severalMatters, e)
		}
	}
	c := a.context
	a.adviseOn(noTags, func(e *entry.Entry) bool { return len(e.Tags) == 0 })
	a.adviseOn(noCues, func(e *entry.Entry) bool { return len(e.Cues) == 0 && !e.Standing(c.Now) })
	a.adviseOn(weak, func(e *entry.Entry) bool { return decay.Of(e, c.Now, c.Settings).Strength < weakStrength })
	a.adviseOn(neverRecalled, func(e *entry.Entry) bool { return e.Hits == 0 && !e.Standing(c.Now) })
	for _, alike := range wordedAlike(c, active) {
		a.reportAlike(nearDuplicate, alike)
	}
}

func (a *auditor) adviseOn(p problem, applies func(*entry.Entry) bool) {
	if ids := a.activeWith(applies); len(ids) > 0 {
		a.reportAll(p, ids)
	}
}

func holdsSeveralMatters(words string) bool {
	words = strings.TrimRight(words, "。！？.!? \n")
	sentences := 1
	for _, end := range sentenceEnds {
		sentences += strings.Count(words, end)
	}
	for _, aside := range asides {
		if strings.Contains(words, aside) {
			return true
		}
	}
	return sentences >= manySentences
}
