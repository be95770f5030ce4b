package store

import (
	"bytes"
	"maps"
	"reflect"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
)

// version is a row with the stamp that it ought to have, which after an edit by hand is not the stored one.
type version[T any, P Record[T]] struct {
	row[T]
	stamp stamp
	parts map[string]string
	// stamped is false for a line that was typed, or that format version 1 wrote.
	stamped bool
	// edited is true if the line is no longer as it was stamped.
	edited bool
}

func versionOf[T any, P Record[T]](r row[T]) version[T, P] {
	v := version[T, P]{row: r, parts: partsOf[T, P](r.record)}
	stored := storedStamp[T, P](r.record)
	if v.stamped = stored != "" && !isFirstFormat(stored); v.stamped {
		was := parseStamp(stored)
		v.stamp = was.revised(v.parts, handSalt)
		v.edited = !slices.Equal(v.stamp.live, was.live)
		return v
	}
	v.stamp = stamp{}.revised(v.parts, "")
	if mark, hash := splitFirstFormat(stored); mark != "" {
		actual, _ := ContentHash[T, P](r.record)
		if v.edited = actual != hash; !v.edited {
			v.stamp.past = tokens{mark}
		}
	}
	return v
}

// succeededBy gives the stamp of a record that takes v's place.
func (v version[T, P]) succeededBy(record P, parts map[string]string, salt string) stamp {
	next := v.stamp.revised(parts, salt)
	if salt == handSalt && !v.stamped {
		// Another computer, which never saw the line before this edit, stamps the new values with no salt. Those tokens
		// are listed as replaced, so that the two stamps merge into one.
		for _, token := range next.live.without(v.stamp.live) {
			next = next.replacing(tokens{token[:hashChars]})
		}
	}
	if maps.Equal(parts, v.parts) && !followsByUse[T](record, v.record) {
		// No value has changed, so there is no new token. A mark makes this version win a merge with the old one. Unlike a
		// token, it does not bring back a record that was deleted elsewhere.
		next = next.replacing(tokens{markPrefix + digest(salt+next.String(), saltChars+1)})
	}
	return next
}

// followsByUse reports whether a record differs from the one before only by more use, and so needs no new stamp: a
// merge keeps the higher use anyway. A change that takes some use back, as when a faded entry returns, does need one.
func followsByUse[T any, P Record[T]](record, before P) bool {
	// Most changes move a date, which is far quicker to compare than the whole.
	if P(new(record.Content())).ChangedAt() != P(new(before.Content())).ChangedAt() || !sameContent[T](record, before) {
		return false
	}
	own := *record
	_, stored := P(&own).Identity()
	*stored = storedStamp[T](before)
	merged := own
	P(&merged).TakeUse(before)
	return reflect.DeepEqual(merged, own)
}

// restamped gives a row for a copy of a record, with another stamp.
func restamped[T any, P Record[T]](c *call.Context, record *T, s stamp) (row[T], error) {
	changed := *record
	_, stored := P(&changed).Identity()
	*stored = s.String()
	return rowOf(c, &changed)
}

func rowOf[T any](c *call.Context, record *T) (row[T], error) {
	line, err := c.Codec.Write(record)
	if err == nil {
		// What is written must be readable again.
		err = codec.CheckDepth(line, recordDepth)
	}
	return row[T]{record: record, line: line}, err
}

func contentOf[T any, P Record[T]](record P) []byte {
	content := record.Content()
	id, stored := P(&content).Identity()
	*id, *stored, *P(&content).Conflict() = "", "", ""
	return canonical(&content)
}

func sameContent[T any, P Record[T]](a, b P) bool {
	return bytes.Equal(contentOf[T](a), contentOf[T](b))
}

func (r row[T]) equals(other row[T]) bool {
	return r.record == other.record || other.record != nil && (bytes.Equal(r.line, other.line) || bytes.Equal(canonical(r.record), canonical(other.record)))
}

func equalButForUse[T any, P Record[T]](a, b row[T]) bool {
	return a.equals(b) || b.record != nil && storedStamp[T, P](a.record) == storedStamp[T, P](b.record) && sameContent[T, P](a.record, b.record)
}

func storedStamp[T any, P Record[T]](record P) string {
	_, stored := record.Identity()
	return *stored
}

func idOf[T any, P Record[T]](record P) string {
	id, _ := record.Identity()
	return *id
}

// originOf gives the id that a record shares with the edits that lost to it.
func originOf[T any, P Record[T]](record P) string {
	if winner := *record.Conflict(); winner != "" {
		return winner
	}
	return idOf[T](record)
}

func isLoser[T any, P Record[T]](record P) bool { return *record.Conflict() != "" }

// renamed gives a copy of a record as the winner under an origin or, with a suffix, as an edit that lost to it.
func renamed[T any, P Record[T]](record *T, origin, suffix string) *T {
	changed := *record
	id, _ := P(&changed).Identity()
	*id, *P(&changed).Conflict() = origin, ""
	if suffix != "" {
		*id, *P(&changed).Conflict() = origin[:min(len(origin), maxIDBytes-len(suffix)-1)]+loserSeparator+suffix, origin
	}
	return &changed
}
