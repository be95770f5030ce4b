package query

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dsh-mindkeep/core/text"
)

// Traits say what kind of talk a topic is.
type Traits struct {
	// Brevity runs from 0 for a long topic to 1 for a brief one.
	Brevity  float32
	Chinese  bool // most of it is in an unspaced script
	Readable bool // it is more than figures and obscure characters
	Coding   bool
	Personal bool // users speak of themselves
	// These are of the latest message.
	Question, AsksAboutUser, AsksAboutPast bool
	// General is true of a request that anyone might make, such as 写个快排 or "why is the sky blue?".
	General bool
}

func traitsOf(topic []message, unasked bool) Traits {
	var spaced, chars int
	for _, m := range topic {
		if m.hasSubject() || len(topic) == 1 {
			moreSpaced, moreChars := m.size()
			spaced, chars = spaced+moreSpaced, chars+moreChars
		}
	}
	long := float32(longSearchWords)
	if unasked {
		long = longMessageWords
	}
	words, latest := float32(spaced)+float32(chars)/charsPerWord, topic[0]
	personal := slices.ContainsFunc(topic, message.isPersonal)
	return Traits{
		Brevity: min(1, max(0, (long-words)/(long-briefWords))), Chinese: chars > spaced, Personal: personal,
		Readable: slices.ContainsFunc(topic, message.isReadable), Coding: slices.ContainsFunc(topic, message.isCoding),
		Question: latest.has(questioning), AsksAboutUser: latest.asksAboutUser(), AsksAboutPast: latest.asksAboutPast(),
		General: !personal && latest.isGeneral(),
	}
}

// size counts the words of spaced scripts and the characters of the others.
func (m message) size() (spaced, chars int) {
	for _, w := range m.words {
		if w.Unspaced {
			chars += utf8.RuneCountInString(w.Text)
		} else {
			spaced++
		}
	}
	return spaced, chars
}

// isReadable is false of a row of figures or of obscure characters.
func (m message) isReadable() bool {
	return slices.ContainsFunc(m.words, func(w word) bool {
		first, _ := utf8.DecodeRuneInString(w.Text)
		if w.IsChar() && unicode.Is(unicode.Han, first) {
			return text.CharShare(first) >= obscureShare
		}
		return !unicode.IsDigit(first)
	})
}

// isCoding takes one coding word, or talk of a user, as a sign, or two lesser ones: borrowed words, or Latin letters amid Chinese.
func (m message) isCoding() bool {
	inChinese := slices.ContainsFunc(m.words, func(w word) bool { return w.Unspaced })
	borrowed, foreign := 0, 0
	for _, w := range m.words {
		switch {
		case w.register == text.Coding || w.register == text.Framing:
			return true
		case w.register == text.Borrowed:
			borrowed++
		case inChinese && 'a' <= w.Text[0] && w.Text[0] <= 'z':
			foreign = 1
		}
	}
	return borrowed+foreign > 1
}

var (
	// theoryPhrases ask how things are in the world.
	theoryPhrases = []string{"为什么", "区别", "原理", "什么是", "什么意思", "why is", "why do", "how does", "what does", "what is", "difference"}
	pastPhrases   = []string{"以前", "之前", "从前", "原来", "原先", "曾经", "过去", "当初", "最早", "上一", "前任", "旧", "used to"}
)

// isPersonal says whether the user speaks of themselves, other than to frame a request.
func (m message) isPersonal() bool {
	for i, w := range m.words {
		if w.is(firstPerson) && (i == 0 || !m.words[i-1].is(requesting)) {
			return true
		}
	}
	return false
}

// isGeneral is true of a request for a piece of work or for knowledge, as against advice.
func (m message) isGeneral() bool {
	return m.has(tasking) || m.hasPhrase(theoryPhrases) || strings.HasSuffix(strings.TrimRight(m.folded, "?。 "), "是什么")
}

// asksAboutUser is true of "我叫什么" and "what did I do yesterday?", which need memory though they name no subject.
func (m message) asksAboutUser() bool { return m.has(firstPerson) && m.has(questioning) }

func (m message) asksAboutPast() bool { return m.hasPhrase(pastPhrases) || m.has(lookingBack) }
