package store

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
)

const loserSeparator, loserSuffixChars = "~", 8

// group is one record as two copies of a file have it: on each side the record, and any edits that lost to it.
// Its origin is the record's id.
type group[T any, P Record[T]] struct {
	origin string
	sides  [2][]version[T, P]
	// past has the values that some version has replaced, and deleted those that the record had when it was deleted.
	// If an edit made elsewhere keeps the record alive, a deleted value is used only for a part that has no other.
	past, deleted tokens
}

// resolve gives the rows that the merged file holds, the same in either order of the sides. Each part has the value
// that nobody has replaced. Where there are several, one is shown and the others are kept as edits that lost.
func (g *group[T, P]) resolve(c *call.Context) ([]row[T], error) {
	all := slices.Concat(g.sides[0], g.sides[1])
	var known tokens
	for _, v := range all {
		g.past, known = tokensOf(g.past, v.stamp.past), tokensOf(known, v.stamp.values())
	}
	if len(known.without(g.deleted)) == 0 {
		return nil, nil
	}
	slices.SortFunc(all, func(a, b version[T, P]) int {
		return cmp.Or(cmp.Compare(P(b.record).ChangedAt(), P(a.record).ChangedAt()),
			bytes.Compare(contentOf[T, P](a.record), contentOf[T, P](b.record)), cmp.Compare(a.stamp.String(), b.stamp.String()))
	})
	winners, live := g.chooseParts(all)
	record, err := g.mainRecord(c, all, winners)
	if err != nil {
		return nil, err
	}
	main, err := g.finish(c, renamed[T, P](record, g.origin, ""), stamp{live, g.past}, all)
	if err != nil {
		return nil, err
	}
	losers, err := g.losers(c, all, live)
	return append([]row[T]{main}, losers...), err
}

// unbeaten gives the tokens of a version's value for a part, less those that some version has replaced.
func (g *group[T, P]) unbeaten(v version[T, P], part string) tokens {
	if hash, has := v.parts[part]; has {
		return v.stamp.live.of(hash).without(g.past)
	}
	return nil
}

// chooseParts names the version whose value each part takes, given the latest first.
func (g *group[T, P]) chooseParts(all []version[T, P]) (winners map[string]version[T, P], live tokens) {
	winners = map[string]version[T, P]{}
	lost := g.lost()
	// The tests run from strict to loose, and a part takes the first value that passes one. A value that has lost a
	// conflict before is passed over if there is another, so that a later merge does not swap winner and loser.
	for _, eligible := range []func(v version[T, P], part string) bool{
		func(v version[T, P], part string) bool {
			return len(g.unbeaten(v, part).without(g.deleted).without(lost)) > 0
		},
		func(v version[T, P], part string) bool { return len(g.unbeaten(v, part).without(g.deleted)) > 0 },
		func(v version[T, P], part string) bool { return len(g.unbeaten(v, part).without(lost)) > 0 },
		func(v version[T, P], part string) bool { return len(g.unbeaten(v, part)) > 0 },
		// No value is left when each side has replaced the other's. Any will do then, unless a side removed the part.
		func(_ version[T, P], part string) bool {
			return !slices.ContainsFunc(all, func(v version[T, P]) bool { return v.parts[part] == "" && !isLoser[T, P](v.record) })
		},
	} {
		for _, v := range all {
			for part := range v.parts {
				if _, chosen := winners[part]; !chosen && eligible(v, part) {
					winners[part] = v
				}
			}
		}
	}
	for part, winner := range winners {
		var equal tokens
		for _, v := range all {
			equal = tokensOf(equal, v.stamp.live.of(winner.parts[part]))
		}
		if unreplaced := equal.without(g.past); len(unreplaced) > 0 {
			equal = unreplaced
		}
		live = tokensOf(live, equal)
	}
	return winners, live
}

// lost gives the tokens that a side holds only in a losing edit.
func (g *group[T, P]) lost() (lost tokens) {
	for _, side := range g.sides {
		var shown, held tokens
		for _, v := range side {
			if held = tokensOf(held, v.stamp.live); !isLoser[T, P](v.record) {
				shown = v.stamp.live
			}
		}
		lost = tokensOf(lost, held.without(shown))
	}
	return lost
}

// mainRecord gives a version that has every winning value, or else puts one together.
func (g *group[T, P]) mainRecord(c *call.Context, all []version[T, P], winners map[string]version[T, P]) (*T, error) {
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b version[T, P]) int {
		return cmp.Or(compareBool(isLoser[T, P](a.record), isLoser[T, P](b.record)), len(b.stamp.live)+len(b.stamp.past)-len(a.stamp.live)-len(a.stamp.past))
	})
	var sources []*T
	sourceOf := map[string]*T{}
	for _, v := range all {
		if maps.EqualFunc(winners, v.parts, func(winner version[T, P], hash string) bool { return len(winner.stamp.live.of(hash)) > 0 }) {
			return v.record, nil
		}
		for part, winner := range winners {
			if winner.record == v.record {
				sourceOf[part] = v.record
			}
		}
		if !isLoser[T, P](v.record) || slices.Contains(slices.Collect(maps.Values(sourceOf)), v.record) {
			sources = append(sources, v.record)
		}
	}
	return assemble[T, P](c, sources, sourceOf)
}

// losers gives a row for each version with a value that nobody has replaced, and that no other row shows.
func (g *group[T, P]) losers(c *call.Context, all []version[T, P], shown tokens) (rows []row[T], err error) {
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b version[T, P]) int { return compareBool(isLoser[T, P](b.record), isLoser[T, P](a.record)) })
	for _, v := range all {
		losing := v.stamp.live.without(g.past).without(g.deleted).without(shown)
		if len(losing) == 0 {
			continue
		}
		shown = tokensOf(shown, losing)
		record := v.record
		if !isLoser[T, P](record) {
			record = renamed[T, P](record, g.origin, digest(losing.String(), loserSuffixChars))
		}
		loser, err := g.finish(c, record, stamp{live: v.stamp.live}, nil)
		if err != nil {
			return nil, err
		}
		rows = append(rows, loser)
	}
	return rows, nil
}

// finish stamps a record, and merges in the hits and times of use of some versions. If a side has a line that says
// exactly that, it is reused, so that the file does not change for nothing.
func (g *group[T, P]) finish(c *call.Context, record *T, s stamp, used []version[T, P]) (row[T], error) {
	result, parts := *record, partsOf[T, P](record)
	_, stored := P(&result).Identity()
	*stored = s.String()
	for _, v := range used {
		other := *v.record
		if _, theirs := P(&other).Identity(); maps.Equal(v.parts, parts) && v.stamp.knowsMarksOf(s) {
			*theirs = *stored
		}
		P(&result).TakeUse(&other)
	}
	for _, v := range slices.Concat(g.sides[0], g.sides[1]) {
		asStored := result
		_, stored := P(&asStored).Identity()
		*stored = storedStamp[T, P](v.record)
		if !v.edited && !v.byHand && v.stamp.String() == s.String() && (row[T]{record: &asStored}).equals(v.row) {
			return v.row, nil
		}
	}
	return rowOf(c, &result)
}
