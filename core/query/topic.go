package query

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/text"
)

// currentTopic gives the messages since the last change of topic, latest first.
func currentTopic(tokeniser *text.Tokeniser, messages []string) []message {
	var recent []message
	for _, raw := range slices.Backward(messages) {
		edgeChars := earlierEdgeChars
		if len(recent) == 0 {
			edgeChars = latestEdgeChars
		}
		recent = append(recent, readMessage(tokeniser, raw, edgeChars))
	}
	for i, m := range recent {
		if !m.follows(recent[i+1:]) {
			return recent[:i+1]
		}
	}
	return recent
}

// The words by which a message turns to something else, points back, or carries a sentence on.
var (
	turningPhrases = []string{"对了", "换个话题", "另外", "顺便", "话说", "by the way", "btw", "unrelated", "another topic"}
	pointingWords  = strings.Fields(`它 他 她 它们 他们 她们 那 这 那个 这个 那些 这些 那样 这样 那么 这么 那里 那儿 那种 这种 呢 继续
		it it's its that that's those they them their he him his she her one ones instead else continue`)
	linkingWords = strings.Fields(`但 但是 可是 不过 还 还有 还是 然后 而且 所以 因为 就是 如果 要是 也 嗯 是 不是 没有
		and but also so then because or yes yeah no`)
)

// follows says whether m goes on with the topic of the messages before it.
func (m message) follows(earlier []message) bool {
	switch {
	case len(earlier) == 0:
		return false
	case !m.hasSubject() || m.sharesSubject(earlier):
		return true
	case m.hasPhrase(turningPhrases):
		return false
	case m.isCoding() && !slices.ContainsFunc(earlier, message.isCoding):
		return false // "Fix this function" points at code, not at the chat before it.
	}
	return slices.Contains(linkingWords, m.words[0].Text) || m.hasAny(pointingWords)
}

func (m message) sharesSubject(earlier []message) bool {
	var subjects []string
	for _, w := range m.words {
		if w.names() && !w.IsChar() {
			subjects = append(subjects, w.Text)
		}
	}
	return slices.ContainsFunc(earlier, func(e message) bool { return e.hasAny(subjects) })
}
