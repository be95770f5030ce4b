package store

import (
	"bytes"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// scanner walks the two outer levels of a file by hand, so that lines seen before can be passed over unparsed.
type scanner struct {
	data    []byte
	offset  int
	decoder jsontext.Decoder
}

func (s *scanner) skipSpace() {
	s.offset = len(s.data) - len(bytes.TrimLeft(s.data[s.offset:], " \t\r\n"))
}

// take moves past the next character if it is want.
func (s *scanner) take(want byte) bool {
	s.skipSpace()
	if s.offset < len(s.data) && s.data[s.offset] == want {
		s.offset++
		return true
	}
	return false
}

func (s *scanner) expect(want byte) error {
	switch {
	case s.take(want):
		return nil
	case s.offset == len(s.data):
		return io.ErrUnexpectedEOF
	}
	return fault.New(fault.StoreUnreadable, lang.T("%q is missing", "缺少 %q"), want)
}

// list calls item for each item between open and shut.
// It allows a comma after the last, which is what deleting the last line in an editor leaves.
func (s *scanner) list(open, shut byte, item func() error) error {
	if err := s.expect(open); err != nil {
		return err
	}
	for !s.take(shut) {
		if err := item(); err != nil {
			return err
		}
		if s.take(shut) {
			break
		}
		if err := s.expect(','); err != nil {
			return err
		}
	}
	return nil
}

// peekValue gives the next JSON value, which lies inside depth levels, and does not move past it.
func (s *scanner) peekValue(depth int) (jsontext.Value, error) {
	s.skipSpace()
	s.decoder.Reset(bytes.NewBuffer(s.data[s.offset:]))
	value, err := s.decoder.ReadValue()
	if err != nil {
		return nil, err
	}
	return s.data[s.offset : s.offset+len(value)], codec.CheckDepth(value, depth)
}

// peekLine gives the rest of the line, without its comma.
func (s *scanner) peekLine() []byte {
	line, _, _ := bytes.Cut(s.data[s.offset:], []byte{'\n'})
	return bytes.TrimRight(line, ", \t\r")
}

func (s *scanner) atLineStart() bool { return s.data[s.offset-1] == '\n' }
