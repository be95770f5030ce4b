package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"
)

// Term identifies what the index holds: a character, a pair of characters, or a word's stem or opening.
type Term uint64

const (
	runeBits = 21
	stemFlag = 1 << 63
	// maxCachedWords bounds the memory that a stream of new words can take.
	maxCachedWords            = 1 << 15
	shortOpening, longOpening = 3, 6
)

// Hash spreads neighbouring terms apart, best in its high bits.
func (t Term) Hash() uint64 {
	const scatter = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio
	return uint64(t) * scatter
}

// Char is the term for one character of an unspaced script.
func Char(r rune) Term { return Term(r) }

// Pair is the term for two adjacent characters of an unspaced script.
func Pair(first, second rune) Term { return Term(first)<<runeBits | Term(second) }

// Tokeniser turns text into terms. It needs no dictionary. The zero value is ready to use.
type Tokeniser struct {
	spellings map[string]Spelling
	// met holds the long words of the stored texts.
	met map[string]bool
}

// AppendTerms appends every term of s, repeats included. A word in camelCase also gives the terms of its parts.
func (t *Tokeniser) AppendTerms(terms []Term, s string) []Term {
	terms = t.appendTerms(terms, Fold(s))
	for _, compound := range Compounds(s) {
		terms = t.appendTerms(terms, compound.Parts)
	}
	return terms
}

func (t *Tokeniser) appendTerms(terms []Term, folded string) []Term {
	for start, end, kind := nextRun(folded, 0); kind != separator; start, end, kind = nextRun(folded, end) {
		if kind == spaced {
			terms = t.meet(folded[start:end]).AppendTo(terms)
		} else {
			terms = appendCharsAndPairs(terms, folded[start:end])
		}
	}
	return terms
}

func appendCharsAndPairs(terms []Term, run string) []Term {
	var previous rune
	for at := 0; at < len(run); {
		var r rune
		size := hanBytes
		if run[at]>>4 == 0xE { // It starts a character of three bytes.
			r = hanAt(run, at)
		} else {
			r, size = utf8.DecodeRuneInString(run[at:])
		}
		if at == 0 {
			terms = append(terms, Char(r))
		} else {
			terms = append(terms, Char(r), Pair(previous, r))
		}
		previous, at = r, at+size
	}
	return terms
}

// Spelling is the terms of one word of a spaced script. Its openings stand in for the characters of a Chinese word:
// they tie "postgres" to "PostgreSQL" and "pup" to "puppy". They are zero for a stop word or a stem that is too short.
type Spelling struct {
	Stem, ShortOpening, LongOpening Term
	// met says that a stored text has had the word.
	met bool
}

// Spell gives the terms of a folded word of a spaced script.
func (t *Tokeniser) Spell(word string) Spelling {
	if spelling, ok := t.spellings[word]; ok {
		return spelling
	}
	if t.spellings == nil || len(t.spellings) >= maxCachedWords {
		t.spellings = map[string]Spelling{}
	}
	base := stem(word)
	spelling := Spelling{Stem: stemTerm(base)}
	if !IsStopWord(word) {
		spelling.ShortOpening, spelling.LongOpening = opening(base, shortOpening), opening(base, longOpening)
	}
	if len(word) <= maxStemmedLength {
		t.spellings[strings.Clone(word)] = spelling
	}
	return spelling
}

func stemTerm(stem string) Term { return Term(xxhash.Sum64String(stem)) | stemFlag }

// opening is the term for a word's first letters. A number has none: 2024 is not like 2025.
func opening(word string, letters int) Term {
	if unicode.IsDigit(rune(word[0])) || utf8.RuneCountInString(word) < letters {
		return 0
	}
	return Term(^xxhash.Sum64String(Clip(word, letters))) | stemFlag
}

// AppendTo appends the terms that the word has.
func (s Spelling) AppendTo(terms []Term) []Term {
	for _, term := range [...]Term{s.Stem, s.ShortOpening, s.LongOpening} {
		if term != 0 {
			terms = append(terms, term)
		}
	}
	return terms
}

// AppendKeyTerms appends the terms of s that can stand for its subject: stems and pairs, less the commonest grammar.
func (t *Tokeniser) AppendKeyTerms(terms []Term, s string) []Term {
	folded := Fold(s)
	for start, end, kind := nextRun(folded, 0); kind != separator; start, end, kind = nextRun(folded, end) {
		if kind == spaced {
			if spelling := t.Spell(folded[start:end]); spelling.ShortOpening != 0 {
				terms = append(terms, spelling.Stem)
			}
			continue
		}
		var previous rune
		for _, r := range folded[start:end] {
			if CharShare(r) > grammarShare {
				r = 0
			} else if previous != 0 {
				terms = append(terms, Pair(previous, r))
			}
			previous = r
		}
	}
	return terms
}

// grammarShare is reached only by characters such as 了, 在 and 是.
const grammarShare = 0.008
