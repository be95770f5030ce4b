package query

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/text"
)

// message is a user's message, cut to size and split.
type message struct {
	text, folded string
	words        []word
	roles        role // of all its words
}

type word struct {
	text.Word
	register text.Register
	roles    role
}

// names says whether the word can name a subject.
func (w word) names() bool { return !w.Stop && w.register != text.Light && w.register != text.Framing }

func (w word) isContent() bool { return !w.Stop }

func readMessage(tokeniser *text.Tokeniser, raw string, edgeChars int) message {
	m := message{text: excerpt(raw, edgeChars)}
	m.folded = text.Fold(m.text)
	split := text.Split(m.folded)
	m.words = make([]word, len(split))
	rolesOf := roles()
	for i, w := range split {
		m.words[i] = word{Word: w, roles: rolesOf[w.Text]}
		m.roles |= m.words[i].roles
		if !w.Stop {
			m.words[i].register = tokeniser.Register(w.Text)
		}
	}
	for _, phrase := range pleasantries {
		if start := strings.Index(m.folded, phrase); start >= 0 {
			m.lighten(start, start+len(phrase))
		}
	}
	return m
}

// pleasantries are made of words that would name a subject elsewhere.
var pleasantries = []string{
	"to meet you", "that works", "it works", "good work", "nice work", "great work", "good job", "nice job", "great job",
	"take care", "fair enough", "catch you", "happy new year", "在不在", "没毛病", "年快乐", "节快乐", "周末愉快", "forget it", "your name", "你叫什么名字",
}

func (m message) lighten(start, end int) {
	for i, w := range m.words {
		if w.Start < end && start < w.Start+len(w.Text) {
			m.words[i].register = text.Light
		}
	}
}

func (m message) hasSubject() bool { return slices.ContainsFunc(m.words, word.names) }

func (m message) hasAny(words []string) bool {
	return slices.ContainsFunc(m.words, func(w word) bool { return slices.Contains(words, w.Text) })
}

func (m message) hasPhrase(phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(m.folded, phrase) })
}
