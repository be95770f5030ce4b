package entry

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/text"
)

const (
	maxTailTagChars = 12
	minTailTags     = 2
)

// Key is equal for entries that a comparison takes for one.
type Key struct {
	Text string
	Kind Kind
}

// Key gives an entry's key. It leaves out a list of its tags at the end of its text, which a model adds when it
// saves a line that it was shown.
func (e *Entry) Key() Key {
	words := Canonical(e.Text)
	if at := strings.LastIndexByte(words, '('); at > 0 && strings.HasSuffix(words, ")") && isTagTail(words[at+1:len(words)-1], e.Tags) {
		words = Canonical(words[:at])
	}
	return Key{words, e.Kind.Known()}
}

func isTagTail(tail string, tags []string) bool {
	own := 0
	for _, part := range codec.SplitList(tail) {
		if text.Len(part) > maxTailTagChars {
			return false
		}
		if slices.Contains(tags, part) {
			own++
		}
	}
	return own >= minTailTags
}
