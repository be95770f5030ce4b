package similar

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

// A text says what it is about in its opening. Reading no further keeps a long one as cheap as a short one.
const (
	openingBytes = 300
	maxPhrases   = 8
)

// Note is what is compared of an entry.
type Note struct {
	Title, Text string
	Tags, Cues  []string
	Kind        entry.Kind
	Project     string
	// At is when it was last put right, in epoch milliseconds.
	At int64
}

// reading is what comparisons need to know of a note.
type reading struct {
	claim
	units []unit // sorted by term, each once
	// The words that can name a matter, each once, of the text, the tags and the cues.
	topics, tags, cues []topic
	// Sorted terms: said has the text's, and terms also those of the tags and cues.
	said, terms []text.Term
	// numbers are in digits, and figures are all the words for amounts and times.
	numbers, figures  []string
	negated, compares bool
	change            change
	chinese           bool
}

// change is how plainly a text tells of a change.
type change uint8

const (
	changeHinted change = iota + 1 // by grammar: 了, or a past tense
	changeTold                     // by a word such as 改成 or "resigned"
)

func changeIn(word text.Word, place int) change {
	const verbReach = 5
	switch {
	case tellsOfChange(word.Text) || isTurningPoint(word.Text):
		return changeTold
	case word.Text == "了" || place < verbReach && strings.HasSuffix(word.Text, "ed"):
		return changeHinted
	}
	return 0
}

// unit is a Chinese character or the stem of a word. Synonyms in Chinese tend to share a character.
type unit struct {
	term   text.Term
	weight float64
}

// topic is a word or tag, as the terms that a text must have to mention it.
type topic struct {
	terms  []text.Term
	weight float64
	// idle marks a word that a rewording may drop, such as one more word for liking.
	idle bool
}

// key is the term that the fewest texts are likely to have: a pair of characters, or a stem.
func (t topic) key() text.Term {
	if startsWithChar := t.terms[0] <= text.Char(unicode.MaxRune); startsWithChar {
		return t.terms[len(t.terms)-1]
	}
	return t.terms[0]
}

func read(t *text.Tokeniser, note Note) *reading {
	folded := text.Fold(note.opening())
	words := text.Split(folded)
	r := &reading{claim: readClaim(t, folded, words), said: t.AppendTerms(nil, folded), units: make([]unit, 0, 2*len(words))}
	unspaced := 0
	for i, word := range words {
		r.negated = r.negated || negates(word.Text)
		r.compares = r.compares || isComparing(word.Text)
		r.change = max(r.change, changeIn(word, i))
		if isFigure(word.Text) || isCount(word.Text) {
			r.figures = append(r.figures, word.Text)
		}
		if word.Unspaced {
			unspaced++
		} else if unicode.IsDigit(firstRune(word.Text)) {
			r.numbers = append(r.numbers, word.Text)
		}
		if !namesUser(word.Text) {
			r.addUnits(t, word)
		}
	}
	r.chinese = 2*unspaced >= len(words)
	r.topics, r.terms = topicsOf(t, words), slices.Clone(r.said)
	tags := r.readPhrases(t, note.Tags)
	r.tags, r.taggedAttributes, r.cues = topicsOf(t, tags), attributesIn(tags), topicsOf(t, r.readPhrases(t, note.Cues))
	slices.Sort(r.said)
	slices.Sort(r.terms)
	r.units = distinct(r.units)
	return r
}

func (r *reading) readPhrases(t *text.Tokeniser, phrases []string) []text.Word {
	folded := text.Fold(joined(phrases))
	r.terms = t.AppendTerms(r.terms, folded)
	return text.Split(folded)
}

func joined(phrases []string) string {
	return opening(strings.Join(phrases[:min(len(phrases), maxPhrases)], "\n"))
}

func topicsOf(t *text.Tokeniser, words []text.Word) (topics []topic) {
	for i, word := range words {
		if namesUser(word.Text) {
			continue
		}
		topics = withTopic(topics, t, word.Text, topicWeight(t, word))
		if i > 0 && formUnknownWord(words[i-1], word) {
			topics = withTopic(topics, t, words[i-1].Text+word.Text, unknownWordWeight)
		}
	}
	return topics
}

func (n Note) opening() string { return opening(opening(n.Title) + "\n" + opening(n.Text)) }

func (n Note) openingLength() int { return min(openingBytes, len(n.Title)+1+len(n.Text)) }

func opening(s string) string { return text.ClipBytes(s, openingBytes) }

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

// Weights of units, against 1 for a rare character.
const (
	stemWeight = 1.5
	stopWeight = 0.3
	// A character weighs least if it makes up e^-commonChar of all text, and most at e^-rareChar.
	commonChar, rareChar = 3, 12
	leastWeight          = 0.1
)

func (r *reading) addUnits(t *text.Tokeniser, word text.Word) {
	weight := 1.0
	if word.Stop {
		weight = stopWeight
	}
	if !word.Unspaced {
		r.units = append(r.units, unit{t.Spell(word.Text).Stem, weight * stemWeight})
		return
	}
	for _, char := range word.Text {
		r.units = append(r.units, unit{text.Char(char), weight * rarity(text.CharShare(char), commonChar, rareChar)})
	}
}

// rarity places something that makes up a share of all text between two degrees of surprise.
func rarity(share, common, rare float64) float64 {
	return min(1, max(leastWeight, (-math.Log(share)-common)/(rare-common)))
}

// Weights of topics, against 1 for a rare word.
const (
	commonWord, rareWord = 5, 11
	lightWordWeight      = 0.3
	everydayWordWeight   = 0.5
	unknownWordWeight    = 0.5
)

// topicWeight is zero for numbers, dates and words of change, which are how an update differs from what it updates.
func topicWeight(t *text.Tokeniser, word text.Word) float64 {
	if word.Stop || isFigure(word.Text) || tellsOfChange(word.Text) {
		return 0
	}
	weight, register := 1.0, t.Register(word.Text)
	switch {
	case word.IsChar():
		weight = rarity(text.CharShare(firstRune(word.Text)), commonWord, rareWord)
	case word.Unspaced:
		weight = rarity(word.Share, commonWord, rareWord)
	case register == text.Common || register == text.Borrowed:
		weight = everydayWordWeight
	}
	if register == text.Light {
		weight *= lightWordWeight
	}
	return weight
}

// formUnknownWord says whether two words are lone characters side by side: likely a name that the dictionary lacks.
func formUnknownWord(a, b text.Word) bool {
	isPart := func(w text.Word) bool {
		return w.IsChar() && !w.Stop && !isFigure(w.Text) && !tellsOfChange(w.Text) && lists()[w.Text] == nil && !isWordOfHabit(w.Text)
	}
	return a.Start+len(a.Text) == b.Start && isPart(a) && isPart(b)
}

func withTopic(topics []topic, t *text.Tokeniser, word string, weight float64) []topic {
	if weight == 0 {
		return topics
	}
	terms := t.AppendTerms(nil, word)
	if len(terms) == 0 || slices.ContainsFunc(topics, func(known topic) bool { return slices.Equal(known.terms, terms) }) {
		return topics
	}
	return append(topics, topic{terms, weight, lists()[word] != nil || isWordOfHabit(word)})
}

// overlaps reports whether one word is the other, or holds it.
func (t topic) overlaps(other topic) bool {
	return slices.Contains(t.terms, other.key()) || slices.Contains(other.terms, t.key())
}

// mentions takes sorted terms.
func mentions(terms []text.Term, wanted topic) bool {
	return !slices.ContainsFunc(wanted.terms, func(term text.Term) bool {
		_, found := slices.BinarySearch(terms, term)
		return !found
	})
}
