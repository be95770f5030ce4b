package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// A token stands for one write of one value to one part of a record. It is the value's hash and a salt, which differs
// when the same value is written again. Tokens are compared as sets, so no counter or clock decides what is newer.
const (
	hashChars, saltChars = 6, 3
	// handSalt is the same everywhere, so that an edit by hand is one edit however many computers find it.
	handSalt      = "h"
	pastSeparator = "~"
	markPrefix    = ":"
)

// stamp holds the tokens of a record's present values, and those of all that it is known to have replaced.
// Past also holds marks, which have a colon: they tell versions apart, and stand for no value.
type stamp struct{ live, past tokens }

// tokens is a sorted set.
type tokens []string

func tokensOf(lists ...[]string) tokens {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}

func (t tokens) has(token string) bool {
	_, found := slices.BinarySearch(t, token)
	return found
}

func (t tokens) where(wanted func(string) bool) (kept tokens) {
	for _, token := range t {
		if wanted(token) {
			kept = append(kept, token)
		}
	}
	return kept
}

func (t tokens) without(other tokens) tokens {
	return t.where(func(token string) bool { return !other.has(token) })
}

// of gives the tokens of one value.
func (t tokens) of(hash string) tokens {
	return t.where(func(token string) bool { return strings.HasPrefix(token, hash) })
}

func (t tokens) String() string { return strings.Join(t, " ") }

func parseTokens(stored string) tokens { return tokensOf(strings.Fields(stored)) }

func isMark(token string) bool { return strings.Contains(token, ":") }

func parseStamp(stored string) stamp {
	live, past, _ := strings.Cut(stored, pastSeparator)
	return stamp{parseTokens(live), parseTokens(past)}
}

func (s stamp) String() string {
	if len(s.past) == 0 {
		return s.live.String()
	}
	return s.live.String() + " " + pastSeparator + " " + s.past.String()
}

// values gives the tokens of all values that the record has or had.
func (s stamp) values() tokens {
	return tokensOf(s.live, s.past).where(func(token string) bool { return !isMark(token) })
}

// knowsMarksOf reports whether s has all of another stamp's marks, apart from those of format version 1.
func (s stamp) knowsMarksOf(other stamp) bool {
	return len(other.past.of(markPrefix).without(s.past)) == 0
}

func (s stamp) replacing(others tokens) stamp { return stamp{s.live, tokensOf(s.past, others)} }

// revised gives the stamp of a successor whose parts have the given hashes.
func (s stamp) revised(parts map[string]string, salt string) stamp {
	var live []string
	for hash := range maps.Values(parts) {
		kept := s.live.of(hash)
		if len(kept) == 0 {
			token := hash + salt
			for attempt := token; s.past.has(token); {
				attempt += "+"
				token = hash + digest(attempt, saltChars)
			}
			kept = tokens{token}
		}
		live = append(live, kept...)
	}
	next := tokensOf(live)
	return stamp{next, tokensOf(s.past, s.live.without(next))}
}

func digest(text string, chars int) string { return spell(xxhash.Sum64String(text), chars) }

func spell(hash uint64, chars int) string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	spelled := make([]byte, chars)
	for i := range spelled {
		spelled[i], hash = alphabet[hash%32], hash/32
	}
	return string(spelled)
}
