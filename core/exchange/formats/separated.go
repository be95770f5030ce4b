package formats

import (
	"bytes"
	"strings"
)

// separatedNotes has a § on a line of its own between notes, as Hermes writes them. A note is taken as it stands.
type separatedNotes struct{}

var separator = lazyPattern(`(?m)^[ \t]*§[ \t]*$`)

func (separatedNotes) recognises(d *document) bool {
	return bytes.ContainsRune(d.text, '§') && separator().Match(d.text)
}

func (separatedNotes) read(d *document) error {
	about, line := d.topic(), 1
	for _, part := range separator().Split(string(d.text), -1) {
		note := strings.TrimLeft(part, "\n \t")
		start := line + strings.Count(part[:len(part)-len(note)], "\n")
		line += strings.Count(part, "\n")
		if first, rest, _ := strings.Cut(note, "\n"); len(d.Records) == 0 && strings.HasPrefix(first, "# ") && isFileTitle(first[2:]) {
			note = rest
		}
		if note = strings.TrimSpace(note); note == "" {
			continue
		}
		if err := d.addNote(start, note, about); err != nil {
			return err
		}
	}
	return nil
}
