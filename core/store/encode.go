package store

import (
	"bytes"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
)

// Encode gives the whole file, with one record a line. The bytes are valid until the next call.
func (t *Table[T, P, M]) Encode(c *call.Context) ([]byte, error) {
	if c.Writer != "" {
		if err := t.writeDown(c); err != nil {
			return nil, err
		}
	}
	head, err := c.Codec.Write(&t.header)
	if err != nil {
		return nil, err
	}
	size := len(head)
	for slot := range t.All() {
		size += len(t.rows[slot].line) + len(",\n")
	}
	if err := codec.CheckSize(size); err != nil {
		return nil, err
	}
	// Left to itself the buffer would double, which near the size limit wastes a gigabyte.
	if t.encoded.Reset(); t.encoded.Cap() < size {
		t.encoded = *bytes.NewBuffer(make([]byte, 0, size+size/8))
	}
	t.encoded.Write(head[:len(head)-1])
	if len(t.deleted.byID) > 0 {
		t.encoded.WriteString(`,"` + deletionsField + `":`)
		t.encoded.Write(t.deleted.encode())
	}
	t.encoded.WriteString(`,"` + recordsField + `":`)
	writeList(&t.encoded, func(yield func([]byte) bool) {
		for slot := range t.All() {
			yield(t.rows[slot].line)
		}
	})
	t.encoded.WriteString("}\n")
	return t.encoded.Bytes(), codec.CheckSize(t.encoded.Len())
}

func writeList(to *bytes.Buffer, lines func(yield func([]byte) bool)) {
	to.WriteString("[")
	separator := "\n"
	for line := range lines {
		to.WriteString(separator)
		to.Write(line)
		separator = ",\n"
	}
	to.WriteString("\n]")
}

// writeDown gives typed lines the ids and dates that they were read with, and the file a name of its own.
func (t *Table[T, P, M]) writeDown(c *call.Context) error {
	if t.header.StoreID == "" {
		t.header.StoreID = c.RandomID(storeIDChars)
	}
	if t.header.Write == "" {
		t.header.Write = writeAfter(c)
	}
	m := merger[T, P, M]{c, new(int)}
	for slot, record := range t.All() {
		if t.rows[slot].byHand {
			written, err := restamped[T, P](c, record, versionOf[T, P](t.rows[slot]).stamp)
			if err != nil {
				return err
			}
			t.setRow(slot, written)
			m.pace()
		}
	}
	return nil
}

// Without gives a copy of the file as it is but for the records with some ids, and the edits that lost to those.
// It also names the ids that it found.
func (t *Table[T, P, M]) Without(c *call.Context, data []byte, ids map[string]bool) (rest []byte, found []string, err error) {
	p, err := t.parse(c, data)
	if err != nil {
		return nil, nil, err
	}
	// Before an edit lost, it stood under the id of the record that it lost to.
	disputed := map[string]bool{}
	for id := range ids {
		if at := strings.LastIndex(id, loserSeparator); at > 0 {
			disputed[id[:at]] = true
		}
	}
	var lines [][]byte
	for _, r := range p.rows {
		id := idOf[T, P](r.record)
		mayHaveLost := disputed[id] && (t.Get(id) == nil || !sameContent[T, P](t.Get(id), r.record))
		if ids[id] || ids[originOf[T, P](r.record)] || mayHaveLost {
			found = append(found, id)
		} else {
			lines = append(lines, r.line)
		}
	}
	c.Disk.Pause()
	kept := bytes.NewBuffer(append(make([]byte, 0, len(p.data)), p.data[:p.recordsAt[0]]...))
	writeList(kept, slices.Values(lines))
	kept.Write(p.data[p.recordsAt[1]:])
	return kept.Bytes(), found, nil
}
