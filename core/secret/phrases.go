package secret

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cosmos/go-bip39"
)

// A wallet's seed has at least seedWords words, of at most maxSeedWord letters.
const seedWords, maxSeedWord = 12, 8

// betweenSeedWords allows for a numbered list, a table and an array.
func betweenSeedWords(b byte) bool { return isDigit(b) || strings.IndexByte(" \r\n,.)-|\"'", b) >= 0 }

// seedLength measures the run of words from the standard list at the start of s, or gives 0 if it is too short to be a seed.
func seedLength(s string) (length int) {
	const maxGap = 12
	words, varied, first := 0, false, ""
	for at := 0; varied || words < 2*seedWords; words++ {
		word := s[at : at+span(window(s, at), isLetter)]
		if len(word) > maxSeedWord {
			break
		}
		if _, listed := bip39.ReverseWordMap[strings.ToLower(word)]; !listed {
			break
		}
		first = cmp.Or(first, word)
		length, varied = at+len(word), varied || word != first
		at = length + span(s[length:min(len(s), length+maxGap)], betweenSeedWords)
	}
	if words < seedWords || !varied {
		return 0
	}
	return length
}

// sentenceWords are in nearly any sentence, and in few lists of random words.
const sentenceWords wordList = "the a an is are was be in on at to of for with from and or not no it its his her their my our by as " +
	"must should see ask same"

// isSeed judges what follows a seed's label. It may be in another language's list, or be mistyped.
func isSeed(rest string) bool {
	words := strings.FieldsFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) < seedWords {
		return false
	}
	for _, word := range words[:seedWords] {
		if first, size := utf8.DecodeRuneInString(word); unicode.Is(unicode.Han, first) && size < len(word) || sentenceWords.has(word) {
			return false
		}
	}
	return true
}

// isPassphrase takes a clause of a few plain words for a passphrase, unless it reads as a remark about one.
// With mayBeSentence, it may have a sentence's small words.
func isPassphrase(rest string, leastWords int, mayBeSentence bool) bool {
	const (
		mostWords          = 12
		remarks   wordList = "ask see same not no none kept stored written whatever must should least minimum characters letters digits " +
			"enter password passphrase"
		openings wordList = "the a my our i"
	)
	clause := rest[:span(rest, func(b byte) bool { return isWordByte(b) || b == ' ' })]
	words := strings.Fields(clause)
	if len(words) < leastWords || len(words) > mostWords || !endsClause(rest[len(clause):]) || slices.ContainsFunc(words, remarks.has) {
		return false
	}
	if !slices.ContainsFunc(words, sentenceWords.has) {
		// "correct horse battery staple" opens like a description, and "rotated every quarter" is one.
		return !hasSuffixFold(words[0], "ed") && !hasSuffixFold(words[0], "ly") || mayBeSentence && len(words) > leastWords
	}
	return mayBeSentence && (openings.has(words[0]) || !sentenceWords.has(words[0]) && !isDescription(words[0], stated))
}

// isRecoveryCode judges what follows the label of recovery codes: "a1b2c-3d4e5", "ABCD-EFGH-JKLM" or "4821 9930".
func isRecoveryCode(rest string) bool {
	const minLength, group = 8, 4
	rest = strings.TrimLeft(rest, " \r\n-*`\"[")
	for _, number := range [...]string{"1. ", "1) "} {
		rest = strings.TrimPrefix(rest, number)
	}
	code := rest[:span(rest, isWordByte)]
	if after := rest[len(code):]; len(code) >= group && byteAt(after, 0) == ' ' && (all(code, isDigit) || !some(code, isLower)) {
		if next := after[1 : 1+span(after[1:], isAlphanumeric)]; len(next) == len(code) {
			code += "-" + next
		}
	}
	if len(code) < minLength || isPlaceholder(code) || isTerm(code) || isDate(code) || isReference(readValue(rest)) {
		return false
	}
	first, others, grouped := strings.Cut(code, "-")
	even := grouped && span(others, isAlphanumeric) == len(first)
	return some(code, isDigit) && (even || !grouped || !isMadeOfWords(code)) || even && (!some(code, isLower) || !isMadeOfWords(code))
}

func isDate(s string) bool {
	return len(s) == len("2006-01-02") && isBirthDate(strings.ReplaceAll(s, "-", ""))
}
