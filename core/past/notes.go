package past

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/disk"
)

// note is a change to one conversation, in a file of its own until it is folded into the shards. Writing one needs
// neither the lock nor the index.
type note struct {
	Conversation record `json:"conversation"`
	// Passages replace those of the same exchanges. One with no text is a hidden exchange.
	Passages []passage `json:"passages,omitempty"`
	// With Whole, the conversation has no exchanges but those in Kept.
	Whole   bool          `json:"whole,omitzero"`
	Kept    []exchangeKey `json:"kept,omitempty"`
	Removed bool          `json:"removed,omitzero"`
}

const (
	noteSuffix = ".note"
	// maxNotes may wait before whoever adds another folds them.
	maxNotes      = 200
	maxIDChars    = 256
	maxTitleChars = 80
)

var lenient = jsontext.AllowInvalidUTF8(true)

// notes gives the names of those that wait, the oldest first.
func (s *Session) notes() []string {
	return slices.DeleteFunc(slices.Clone(s.names), func(name string) bool { return !strings.HasSuffix(name, noteSuffix) })
}

// leave numbers a note after those that wait: clocks may stand still or go back.
func (s *Session) leave(n note) error {
	s.names = s.folder.list()
	waiting, last := s.notes(), 0
	if len(waiting) > 0 {
		digits, _, _ := strings.Cut(waiting[len(waiting)-1], "-")
		last, _ = strconv.Atoi(digits) // A stray file has the number zero.
	}
	encoded, err := json.Marshal(n, lenient)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%010d-%s%s", last+1, s.c.RandomID(nameChars), noteSuffix)
	if err := s.c.Disk.Append(s.folder.at(name), sealed(encoded)); err != nil || len(waiting) < maxNotes {
		return err
	}
	_, err = s.Tend()
	return err
}

const nameChars = 10

// foldNotes takes in the notes that wait, a shard's worth at a time.
func (s *Session) foldNotes() error {
	waiting := s.notes()
	if len(waiting) == 0 {
		return nil
	}
	var paths []string
	for _, name := range waiting {
		paths = append(paths, s.folder.at(name))
	}
	// The claim was just made, so it tells the time by the clock that dates the notes.
	now, seen := s.c.Disk.Stat(s.claim)[0].ChangedAt, s.c.Disk.Stat(paths...)
	for next := 0; next < len(paths) && !s.unfinished; {
		change := s.newChange()
		var taken []string
		for size := 0; next < len(paths) && size < maxShardBytes; next++ {
			encoded, err := s.c.Disk.ReadSeen(paths[next], seen[next])
			if err != nil && !disk.Is(err, disk.Missing) {
				return err
			}
			var n note
			size += len(encoded)
			switch {
			case unseal(encoded, &n):
				change.take(n)
			case seen[next].ChangedAt > now-longestWrite:
				continue // It may be in the making.
			default:
				change.epoch = s.c.RandomID(nameChars)
			}
			taken = append(taken, paths[next])
		}
		if err := change.commit(); err != nil {
			return err
		}
		if err := s.c.Disk.Remove(taken...); err != nil {
			return err
		}
		s.unfinished = s.brief && next < len(paths) && len(taken) > 0
	}
	s.names = s.folder.list()
	return nil
}

const longestWrite = 10_000 // ms
