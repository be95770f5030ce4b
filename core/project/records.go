package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// A repository's record has a line for each key that it has had, the latest origin last, and for each mark by which
// it is known again when it has been restored from a backup or cloned afresh.
const (
	markPrefix   = "is:"
	originPrefix = "git:"
)

func linesOf(record string) []string {
	return strings.FieldsFunc(record, func(r rune) bool { return r == '\n' })
}

func latestOrigin(lines []string) (origin string) {
	for _, line := range lines {
		if strings.HasPrefix(line, originPrefix) {
			origin = line
		}
	}
	return origin
}

func (w Whereabouts) marks() (marks []string) {
	firstLog, _, _ := strings.Cut(w.GitLog, "\n")
	for _, fact := range []string{w.RootIdentity, firstLog} {
		if fact != "" {
			marks = append(marks, fmt.Sprintf("%s%x", markPrefix, xxhash.Sum64String(fact)))
		}
	}
	return marks
}

// repositoryKeys gives the repository's keys, the present one first, and what its record lacks.
func (w Whereabouts) repositoryKeys() (keys []string, record string) {
	recorded, origin, marks := linesOf(w.Records[w.GitIdentity]), remoteKey(originOf(w.GitConfig)), w.marks()
	folder := w.folderKey(w.GitRoot)
	if !slices.Contains(recorded, folder) {
		folder = w.claim(folder, append(marks, origin))
	}
	keys = []string{origin, folder}
	for _, key := range recorded {
		if !strings.HasPrefix(key, markPrefix) && !w.leftBehind(key, origin) {
			keys = append(keys, key)
		}
	}
	for _, line := range append(marks, folder) {
		if !slices.Contains(recorded, line) {
			record += line + "\n"
		}
	}
	if origin != "" && origin != latestOrigin(recorded) {
		record += origin + "\n"
	}
	return keys, record
}

// claim gives a folder's key, unless that belongs to another repository which stood there before. Then it gives a
// key that no other has.
func (w Whereabouts) claim(key string, marks []string) string {
	taken, successor := false, ""
	for _, record := range w.Records {
		lines := linesOf(record)
		same := slices.ContainsFunc(marks, func(mark string) bool { return slices.Contains(lines, mark) })
		for _, line := range lines {
			switch {
			case line == key && same:
				return key
			case line == key:
				taken = true
			case same && strings.HasPrefix(line, key+"#"):
				successor = max(successor, line)
			}
		}
	}
	if !taken {
		return key
	}
	return cmp.Or(successor, fmt.Sprintf("%s#%06x", key, xxhash.Sum64String(w.RootIdentity)>>40))
}

// leftBehind reports whether an earlier origin belongs to an older repository, of which this one was only a copy.
// A clone that has moved to the same new origin shows that the origin itself was renamed.
func (w Whereabouts) leftBehind(key, origin string) (left bool) {
	for identity, record := range w.Records {
		lines := linesOf(record)
		if strings.HasPrefix(key, originPrefix) && slices.Contains(lines, key) && bornBefore(identity, w.GitIdentity) {
			if latestOrigin(lines) == origin {
				return false
			}
			left = true
		}
	}
	return left
}

// bornBefore compares identities, which end in a time of birth.
func bornBefore(a, b string) bool {
	_, first, _ := strings.Cut(a[min(1, len(a)):], "-")
	_, second, _ := strings.Cut(b[min(1, len(b)):], "-")
	return cmp.Or(len(first)-len(second), strings.Compare(first, second)) < 0
}
