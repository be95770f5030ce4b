package text

import (
	"unicode/utf8"

	"github.com/go-ego/gse"
)

// Word is one word of a text.
type Word struct {
	Text     string  // folded
	Start    int     // byte offset in the folded text
	Unspaced bool    // indexed by characters and pairs, not by stem
	Stop     bool    // names no subject
	Share    float64 // its share of all words in general Chinese; zero if the dictionary lacks it
}

// IsChar says whether the word is one character of an unspaced script.
func (w Word) IsChar() bool { return w.Unspaced && utf8.RuneCountInString(w.Text) == 1 }

// Split gives all the words of a folded text. An unspaced stretch that is not in the dictionary comes as single
// characters.
func Split(folded string) []Word {
	words := make([]Word, 0, len(folded)/4+1)
	for start, end, kind := nextRun(folded, 0); kind != separator; start, end, kind = nextRun(folded, end) {
		run := folded[start:end]
		if kind == unspaced {
			words = appendUnspaced(words, run, start)
		} else {
			words = append(words, Word{Text: run, Start: start, Stop: IsStopWord(run)})
		}
	}
	return words
}

func appendUnspaced(words []Word, run string, start int) []Word {
	chars := []rune(run)
	counts := make([][maxWordChars]uint32, len(chars))
	for i := range chars {
		counts[i] = prefixCounts(chars[i:])
	}
	for at := 0; at < len(chars); {
		end := at + overlapLength(counts[at:])
		for _, length := range cut(chars[at:end], counts[at:end]) {
			size := 0
			for _, r := range chars[at : at+length] {
				size += utf8.RuneLen(r)
			}
			share := float64(counts[at][length-1]) / corpusSize
			words = append(words, Word{run[:size], start, true, stopWords()[run[:size]], share})
			run, start, at = run[size:], start+size, at+length
		}
	}
	return words
}

// overlapLength gives the distance to the first place that no dictionary word reaches across.
func overlapLength(counts [][maxWordChars]uint32) int {
	end := 1
	for at := 0; at < end; at++ {
		for last, count := range counts[at] {
			if count > 0 {
				end = max(end, at+last+1)
			}
		}
	}
	return end
}

// cut gives the lengths of the words in a stretch of overlapping dictionary words.
func cut(chars []rune, counts [][maxWordChars]uint32) []int {
	if n := len(chars); n == 1 || n <= maxWordChars && counts[0][n-1] > 0 {
		return wholeWord[n-1 : n]
	}
	var lengths []int
	for _, segment := range segmenterFor(chars, counts).Segment([]byte(string(chars))) {
		lengths = append(lengths, utf8.RuneCountInString(segment.Token().Text()))
	}
	return lengths
}

var wholeWord = []int{1, 2, 3, 4}

// segmenterFor gives gse just the words of one stretch: loading them all would hold up the first answer for
// half a second. A filler stands for the rest of the corpus, so each word is as likely as in the whole dictionary.
func segmenterFor(chars []rune, counts [][maxWordChars]uint32) *gse.Segmenter {
	segmenter := &gse.Segmenter{Dict: gse.NewDict()}
	// Adding fails only for an empty word or a negative position, and there are none.
	add := func(word string, count float64) { _ = segmenter.AddToken(word, count) }
	for at := range chars {
		for last, count := range counts[at] {
			if count > 0 {
				add(string(chars[at:at+last+1]), float64(count))
			}
		}
	}
	add(" ", corpusSize-segmenter.Dict.TotalFreq())
	segmenter.CalcToken()
	return segmenter
}
