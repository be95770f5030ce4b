package store

import (
	"slices"
	"strconv"
	"strings"
)

// Format version 1 stamped a record "writer:count:hash", and kept each writer's highest count in the header: a file
// that had counted a record's write and lacked that version had replaced or deleted it. Such a stamp stays until its
// record changes, and then lives on as the mark "writer:count". Its values have tokens with no salt.

func isFirstFormat(stored string) bool {
	return strings.Count(stored, ":") == 2 && !strings.Contains(stored, " ")
}

func splitFirstFormat(stored string) (mark, hash string) {
	at := strings.LastIndex(stored, ":")
	return stored[:max(at, 0)], stored[at+1:]
}

func isFirstFormatMark(token string) bool { return strings.Index(token, ":") > 0 }

// followFirstFormat turns what the sides' counts say of a group into replaced tokens and deletions.
func (m merger[T, P, M]) followFirstFormat(g *group[T, P], heads [2]header[M], storeID string, deleted *deletions) {
	for side, versions := range g.sides {
		own, other, others := heads[side], heads[1-side], g.sides[1-side]
		for i, v := range versions {
			if own.StoreID != storeID {
				// The merged file keeps the other store's write counts, against which this side's marks mean nothing.
				versions[i].stamp.past = v.stamp.past.without(v.stamp.past.where(isFirstFormatMark))
			} else if v.edited && !v.stamped {
				versions[i].stamp = editedInFirstFormat(v, others)
			}
		}
		// If the other side has no write that this one lacks, it may be an old copy that someone trimmed, and deletes nothing.
		if own.StoreID != other.StoreID || hasCounted(own.Writers, marksOf(other.Writers)) {
			continue
		}
		var held tokens
		for _, v := range others {
			held = tokensOf(held, v.stamp.live)
		}
		for _, v := range versions {
			if marks := v.stamp.past.where(isFirstFormatMark); len(marks) == 0 || !hasCounted(other.Writers, marks) {
				continue
			}
			if len(others) == 0 {
				deleted.add(g.origin, v.stamp.values().where(isUnsalted))
			} else {
				g.past = tokensOf(g.past, v.stamp.live.where(isUnsalted).without(held))
			}
		}
	}
}

// editedInFirstFormat stamps an edit by hand against the line that it was made from, if the other side has that.
func editedInFirstFormat[T any, P Record[T]](edited version[T, P], others []version[T, P]) stamp {
	at := slices.IndexFunc(others, func(v version[T, P]) bool {
		return !v.edited && storedStamp[T, P](v.record) == storedStamp[T, P](edited.record)
	})
	if at < 0 {
		return edited.stamp
	}
	return others[at].succeededBy(edited.record, edited.parts, handSalt)
}

func isUnsalted(token string) bool { return len(token) == hashChars }

func marksOf(writers map[string]int) (marks []string) {
	for writer, count := range writers {
		marks = append(marks, writer+":"+strconv.Itoa(count))
	}
	return marks
}

func hasCounted(writers map[string]int, marks []string) bool {
	return !slices.ContainsFunc(marks, func(mark string) bool {
		writer, digits, _ := strings.Cut(mark, ":")
		count, err := strconv.Atoi(digits)
		return err != nil || writers[writer] < count
	})
}
