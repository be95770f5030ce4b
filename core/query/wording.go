package query

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"dsh-mindkeep/core/text"
)

// wording turns the words of messages into the clues of a query.
type wording struct {
	*Query
	tokeniser  *text.Tokeniser
	holds      func(text.Term) bool
	resembling func(string) []string
	dateWords  bool
	// counts says which words are evidence.
	counts func(word) bool
}

// countingWords says which words are evidence: those that name a subject. A search, or a question about the user,
// that has none must mean its lesser words.
func countingWords(topic []message, unasked bool) func(word) bool {
	has := func(test func(word) bool) bool {
		return slices.ContainsFunc(topic, func(m message) bool { return slices.ContainsFunc(m.words, test) })
	}
	switch {
	case has(word.names) || unasked && !topic[0].asksAboutUser():
		return word.names
	case has(word.isContent) || unasked:
		return word.isContent
	}
	return func(word) bool { return true }
}

// evidenceOf gives the evidence of a word or character that makes up a share of all text.
func evidenceOf(share float64) float32 {
	surprise := min(rareSurprise, float32(-math.Log(share)))
	return max(leastEvidence, (surprise-everydaySurprise)/(rareSurprise-everydaySurprise))
}

// add notes a term. One that comes again counts for a little more, but is no further evidence.
func (c wording) add(term text.Term, weight, evidence float32) {
	if term == 0 {
		return
	}
	known := c.At(term)
	known.Weight = max(known.Weight, weight) + float32(repeatWeight*min(known.Weight, weight))
	known.Evidence = max(known.Evidence, evidence)
}

// addMessage notes the words of a message.
func (c wording) addMessage(m message, dates []Date, weight float32) {
	for i, w := range m.words {
		wordWeight, credit := weight, weight
		inDate := slices.IndexFunc(dates, func(d Date) bool { return d.covers(w) })
		switch {
		case inDate >= 0 && (dates[inDate].Spelled != nil || dates[inDate].Relative && !c.dateWords):
			continue // A note's "tomorrow" was another day.
		case inDate >= 0 && dates[inDate].Idle:
			inDate = -1 // Its words may still be in a note, as 周三 is in 每周三.
		}
		if i > 0 && adjoin(m.words[i-1], w) {
			c.addStraddlingPair(m.words[i-1], w, wordWeight)
		}
		switch {
		case c.counts(w):
		case w.Stop:
			continue
		default:
			wordWeight, credit = wordWeight*lightWordWeight, 0
		}
		evidence := c.addWord(w, wordWeight, credit)
		if inDate < 0 && !slices.ContainsFunc(m.words[:i], func(before word) bool { return before.Text == w.Text }) {
			c.Subject += evidence
		}
	}
	for _, compound := range text.Compounds(m.text) {
		c.addParts(compound, weight)
	}
}

// addParts lets RetryPolicy find "retry policy" and retry_policy. If no text has it whole, its parts together are as
// much evidence as a word.
func (c wording) addParts(compound text.Compound, weight float32) {
	parts := slices.DeleteFunc(text.Split(compound.Parts), func(w text.Word) bool { return w.Stop })
	evidence := weight / float32(max(2, len(parts)))
	if c.holds != nil && c.holds(c.tokeniser.Spell(compound.Whole).Stem) {
		evidence = 0
	}
	for _, part := range parts {
		c.add(c.tokeniser.Spell(part.Text).Stem, weight*partWeight, evidence)
	}
}

// mended gives the stored word that a word is taken for, if no stored text has the word itself.
func (c wording) mended(w word) (spelling text.Spelling, found bool) {
	if c.holds == nil || w.register != text.Plain || c.holds(c.tokeniser.Spell(w.Text).Stem) {
		return spelling, false
	}
	candidates := c.resembling(w.Text)
	// The ending of "my acountants name" is no second slip.
	if bare, cut := strings.CutSuffix(w.Text, "s"); cut && len(candidates) == 0 {
		candidates = c.resembling(bare)
	}
	for _, near := range candidates {
		if spelling = c.tokeniser.Spell(near); c.holds(spelling.Stem) {
			return spelling, true
		}
	}
	return spelling, false
}

func adjoin(a, b word) bool { return a.Unspaced && b.Unspaced && a.Start+len(a.Text) == b.Start }

// formUnknownWord is true of two lone characters: likely a name, or a word that the dictionary lacks.
func formUnknownWord(a, b word) bool {
	return adjoin(a, b) && a.names() && b.names() && a.IsChar() && b.IsChar()
}

// addStraddlingPair notes the pair across two words, which rewards a matching phrase and mends a wrong split.
func (c wording) addStraddlingPair(a, b word, weight float32) {
	last, _ := utf8.DecodeLastRuneInString(a.Text)
	first, _ := utf8.DecodeRuneInString(b.Text)
	switch pair := text.Pair(last, first); {
	case formUnknownWord(a, b) || a.register == text.Framing && b.names(): // 用户表 is a subject, though 用户 is none.
		evidence := float32(weight * (1 - partEvidence))
		c.add(pair, weight, evidence)
		c.Subject += evidence
	case !a.Stop || !b.Stop:
		c.add(pair, weight*straddlingPairWeight, 0)
	}
}

// addWord notes a word's terms, and gives the evidence that they add up to.
func (c wording) addWord(w word, weight, credit float32) float32 {
	if !w.Unspaced {
		return c.addSpaced(w, weight, credit)
	}
	if !w.IsChar() {
		return c.addChinese(w, weight, credit)
	}
	char, _ := utf8.DecodeRuneInString(w.Text)
	evidence := float32(credit * evidenceOf(text.CharShare(char)))
	c.add(text.Char(char), weight, evidence)
	return evidence
}

func (c wording) addSpaced(w word, weight, evidence float32) float32 {
	if w.register != text.Plain && w.register != text.Coding || isSmallNumber(w.Text) {
		evidence = float32(evidence * commonWordEvidence)
	}
	spelling := c.tokeniser.Spell(w.Text)
	if meant, found := c.mended(w); found {
		spelling, weight = meant, weight*slipWeight
	}
	var part float32
	if spelling.LongOpening != 0 {
		part = float32(evidence * partEvidence)
	}
	c.add(spelling.Stem, weight, evidence-part)
	c.add(spelling.LongOpening, weight*longOpeningWeight, part)
	c.add(spelling.ShortOpening, weight*shortOpeningWeight, 0)
	return evidence
}

func isSmallNumber(word string) bool { return len(word) <= 2 && '0' <= word[0] && word[0] <= '9' }

func (c wording) addChinese(w word, weight, credit float32) float32 {
	if w.register == text.Common {
		credit = float32(credit * stockWordEvidence)
	}
	chars := []rune(w.Text)
	evidence := float32(credit * evidenceOf(w.Share))
	rest := evidence
	for _, char := range chars {
		alone := float32(credit * evidenceOf(text.CharShare(char)))
		part := float32(partEvidence * min(alone, evidence/float32(len(chars))))
		c.add(text.Char(char), weight*charWeight, part)
		rest -= part
	}
	for i, char := range chars[1:] {
		c.add(text.Pair(chars[i], char), weight, rest/float32(len(chars)-1))
	}
	return evidence
}
