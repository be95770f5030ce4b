package text

import _ "embed"

//go:generate go run -tags ne ./gendict generated

// dictionary holds gse's commoner words. It is searched where it lies, so there is nothing to load.
//
// It opens with a head for each common Han character, and one to close: the number of the first record that starts
// with the character or a later one, and the character's count, inside words or alone. The sorted records follow:
// a word of up to four UTF-16 code units, padded with zeros, and its count. All is big-endian.
//
//go:embed generated/dictionary.bin
var dictionary string

const (
	maxWordChars = 4
	unitBytes    = 2
	numberBytes  = 4
	headBytes    = 2 * numberBytes
	wordBytes    = maxWordChars * unitBytes
	recordBytes  = wordBytes + numberBytes
	recordsStart = (lastCommonHan - firstCommonHan + 2) * headBytes
	// corpusSize is about the sum of the counts in gse's whole dictionary.
	corpusSize = 60_000_000
)

func numberAt(offset int) uint32 {
	b := dictionary[offset : offset+numberBytes]
	return uint32(b[0])<<24 | uint32(b[1])<<16 | uint32(b[2])<<8 | uint32(b[3])
}

func headOf(r rune) int { return int(r-firstCommonHan) * headBytes }

// charOf gives a record's character at a position, or zero past the end of its word.
func charOf(record, position int) rune {
	offset := recordsStart + record*recordBytes + position*unitBytes
	return rune(dictionary[offset])<<8 | rune(dictionary[offset+1])
}

// CharShare gives how often a character occurs per word of general Chinese; zero if the dictionary lacks it.
func CharShare(r rune) float64 {
	if !isCommonHan(r) {
		return 0
	}
	return float64(numberAt(headOf(r)+numberBytes)) / corpusSize
}

// prefixCounts gives the counts of the words that chars starts with, by length less one; zero where there is none.
func prefixCounts(chars []rune) (counts [maxWordChars]uint32) {
	if !isCommonHan(chars[0]) {
		return counts
	}
	// The records from first to end start with the characters read so far, and the shortest comes first.
	first, end := int(numberAt(headOf(chars[0]))), int(numberAt(headOf(chars[0]+1)))
	for read := 1; first < end; read++ {
		if read == maxWordChars || charOf(first, read) == 0 {
			counts[read-1] = numberAt(recordsStart + first*recordBytes + wordBytes)
		}
		if read == min(len(chars), maxWordChars) {
			break
		}
		if first = seek(first, end, read, chars[read]); first == end || charOf(first, read) != chars[read] {
			break
		}
		end = seek(first, end, read, chars[read]+1)
	}
	return counts
}

// seek gives the first record of a range whose character at a position is not below r.
func seek(first, end, position int, r rune) int {
	for first < end {
		if middle := (first + end) >> 1; charOf(middle, position) < r {
			first = middle + 1
		} else {
			end = middle
		}
	}
	return first
}
