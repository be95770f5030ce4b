package query

import (
	"slices"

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

// turningPhrases change the subject.
var turningPhrases = []string{"对了", "换个话题", "另外", "顺便", "话说", "by the way", "btw", "unrelated", "another topic"}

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
	return m.words[0].is(linking) || m.has(pointing)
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
