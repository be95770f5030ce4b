package past

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
)

// A mark says what is hidden, in hashes and times. Marks are kept with the memories and not in the index, so they hold
// after a rebuild and on other computers. A mark is a letter, and then hexadecimal numbers after dots.
const (
	exchangeMark = 'x' // the exchange with this key
	momentMark   = 'm' // the last exchange of this conversation to begin between these times
	openMark     = 'o' // the same, for one that is still going on, and so is not in the index yet
	quoteMark    = 'q' // exchanges with these words (anchor, length, hash), up to this time
	allMark      = 'a' // everything up to this time
)

func mark(kind byte, numbers ...uint64) string {
	written := []byte{kind}
	for _, number := range numbers {
		written = fmt.Appendf(written, ".%x", number)
	}
	return string(written)
}

// parseMark gives zero for what is not a number, which hides nothing.
func parseMark(written string) (kind string, numbers [4]uint64) {
	kind, rest, _ := strings.Cut(written, ".")
	for i, field := range strings.SplitN(rest, ".", len(numbers)) {
		numbers[i], _ = strconv.ParseUint(field, 16, 63)
	}
	return kind, numbers
}

// Union gives the marks of both lists, sorted. It leaves out the quotes that a mark on everything covers, as a quote's
// hash can confirm a guess at its words.
func Union(a, b []string) []string {
	marks := slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
	var until uint64
	return slices.DeleteFunc(marks, func(written string) bool {
		kind, n := parseMark(written)
		if kind == string(allMark) { // These sort first.
			until = max(until, n[0])
		}
		return kind == string(quoteMark) && n[3] <= until
	})
}

func (k exchangeKey) mark() string { return mark(exchangeMark, uint64(k)) }

// MarkAll hides all that has been said so far.
func MarkAll(c *call.Context) string { return mark(allMark, uint64(c.Now)) }

// MarksOf hides the exchanges that saved an entry, those that quote any wording of it, and the one that deletes it.
func MarksOf(c *call.Context, e *entry.Entry) []string {
	var marks []string
	for _, wording := range wordingsOf(e) {
		for _, said := range append(inFirstPerson(wording), wording) {
			marks = append(marks, quoteOf(said).mark(c.Now))
		}
	}
	for _, change := range e.History {
		if _, reworded := change.Before["text"]; change.Conversation != "" && (change.New || reworded) {
			marks = append(marks, moment(momentMark, change.Conversation, change.By, change.At))
		}
	}
	return append(marks, marksOfAsking(c)...)
}

// marksOfAsking hides the exchange in which a model is asked to forget something, as that names it again.
func marksOfAsking(c *call.Context) []string {
	if c.Conversation == "" || c.Actor != call.Agent {
		return nil
	}
	return []string{moment(openMark, c.Conversation, c.Actor, c.Now)}
}

// An agent may work on one message for hours. What a person saves is about the last exchange only if that was just now.
const agentReach, personReach = 12 * codec.Hour, 10 * codec.Minute

func moment(kind byte, conversation string, by call.Actor, at codec.Time) string {
	reach := personReach
	if by == call.Agent {
		reach = agentReach
	}
	return mark(kind, shortHash(conversation), uint64(at-reach), uint64(at))
}

type period struct{ from, to int64 }

// quote stands for some words, whatever their case, spacing and punctuation.
type quote struct{ anchor, length, hash uint64 }

const (
	// The first letters of a quote give an anchor, which spares hashing at most places and is too short to reveal them.
	anchorLetters, anchorBits = 4, 12
	// A shorter text would be found by chance.
	leastQuoteLetters = anchorLetters
)

func appendLetters(letters []rune, words string) []rune {
	for _, r := range words {
		if '一' <= r && r <= '鿿' || 'a' <= r && r <= 'z' {
			letters = append(letters, r)
		} else if r != ' ' && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			letters = append(letters, unicode.ToLower(r))
		}
	}
	return letters
}

const scatter = 0x9E3779B97F4A7C15

func anchorOf(l []rune) uint64 {
	return (uint64(l[0])<<48 ^ uint64(l[1])<<32 ^ uint64(l[2])<<16 ^ uint64(l[3])) * scatter >> (64 - anchorBits)
}

func quoteOf(words string) quote {
	letters := appendLetters(nil, words)
	q := quote{length: uint64(len(letters)), hash: shortHash(string(letters))}
	if len(letters) >= leastQuoteLetters {
		q.anchor = anchorOf(letters)
	}
	return q
}

func (q quote) mark(until codec.Time) string {
	return mark(quoteMark, q.anchor, q.length, q.hash, uint64(until))
}

// hidden is a list of marks, ready to be asked.
type hidden struct {
	exchanges map[exchangeKey]bool
	moments   map[uint64][]period // by the hash of a conversation's id
	quotes    map[quote]int64
	lengths   [][]int // of the quotes with each anchor; nil if there are none at all
	until     int64
	letters   []rune
}

func readMarks(marks []string) *hidden {
	h := &hidden{exchanges: map[exchangeKey]bool{}, moments: map[uint64][]period{}, quotes: map[quote]int64{}}
	for _, written := range marks {
		switch kind, n := parseMark(written); kind {
		case string(exchangeMark):
			h.exchanges[exchangeKey(n[0])] = true
		case string(momentMark), string(openMark):
			h.moments[n[0]] = append(h.moments[n[0]], period{int64(n[1]), int64(n[2])})
		case string(quoteMark):
			h.addQuote(quote{n[0], n[1], n[2]}, int64(n[3]))
		case string(allMark):
			h.until = max(h.until, int64(n[0]))
		}
	}
	return h
}

func (h *hidden) addQuote(q quote, until int64) {
	h.quotes[q] = max(h.quotes[q], until)
	if q.length < leastQuoteLetters || q.length > maxMessageBytes || q.anchor >= 1<<anchorBits {
		return
	}
	if h.lengths == nil {
		h.lengths = make([][]int, 1<<anchorBits)
	}
	if !slices.Contains(h.lengths[q.anchor], int(q.length)) {
		h.lengths[q.anchor] = append(h.lengths[q.anchor], int(q.length))
	}
}

// replyDelay is how long after a deletion a reply that comes by itself may still be the one that confirms it.
const replyDelay = int64(10 * codec.Minute)

// isQuoted says whether the parts of an exchange hold words that were deleted after it began.
func (h *hidden) isQuoted(at int64, parts []string) bool {
	if h.lengths == nil {
		return false
	}
	if strings.HasPrefix(parts[0], assistantMark) {
		at -= replyDelay
	}
	letters := h.letters[:0]
	for _, part := range parts {
		letters = appendLetters(letters, part)
	}
	h.letters = letters
	for rest := letters; len(rest) >= anchorLetters; rest = rest[1:] {
		anchor := anchorOf(rest)
		for _, length := range h.lengths[anchor] {
			if length <= len(rest) && h.quotes[quote{anchor, uint64(length), shortHash(string(rest[:length]))}] >= at {
				return true
			}
		}
	}
	return false
}

// underWay picks, from passages of one conversation in their order, the exchanges that a moment falls in.
func (h *hidden) underWay(conversation string, passages []passage) (keys []exchangeKey) {
	for _, moment := range h.moments[shortHash(conversation)] {
		latest := passage{At: moment.from}
		for _, p := range passages {
			if latest.At <= p.At && p.At <= moment.to {
				latest = p
			}
		}
		if latest.Exchange != 0 {
			keys = append(keys, latest.Exchange)
		}
	}
	return keys
}

// among gives those exchanges among some passages that are hidden by their key, their time or their words.
func (h *hidden) among(passages []passage) (keys []exchangeKey) {
	var parts []string
	for i, p := range passages {
		if parts = append(parts, p.Text); i+1 < len(passages) && passages[i+1].Exchange == p.Exchange {
			continue
		}
		if h.exchanges[p.Exchange] || p.At <= h.until || h.isQuoted(p.At, parts) {
			keys = append(keys, p.Exchange)
		}
		parts = parts[:0]
	}
	return keys
}
