// Package codec reads and writes JSON: strictly for operations, forgivingly for files that people edit.
package codec

import (
	"errors"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Codec converts JSON for one time zone, which is the zone of times written without one.
type Codec struct {
	write, strict, file, loose json.Options
}

// New makes the Codec of zone.
func New(zone *time.Location) *Codec {
	times := json.UnmarshalFromFunc(func(dec *jsontext.Decoder, t *Time) (err error) {
		*t, err = readTime(dec, zone)
		return err
	})
	// JavaScript strings may hold half a surrogate pair, as when a message was cut short.
	read := jsontext.AllowInvalidUTF8(true)
	file := json.JoinOptions(read, json.MatchCaseInsensitiveNames(true))
	return &Codec{
		write: json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true),
			json.WithMarshalers(json.MarshalToFunc(func(enc *jsontext.Encoder, t Time) error {
				return writeTime(enc, t, zone)
			}))),
		strict: json.JoinOptions(read, json.WithUnmarshalers(times), json.RejectUnknownMembers(true)),
		file:   file,
		loose:  json.JoinOptions(file, json.WithUnmarshalers(json.JoinUnmarshalers(times, looseValues))),
	}
}

// Write encodes value on one line. The same value always gives the same bytes.
func (c *Codec) Write(value any) ([]byte, error) { return json.Marshal(value, c.write) }

// ReadStrict decodes data onto target, and refuses unknown fields and wrong types.
func (c *Codec) ReadStrict(data []byte, target any) error {
	return json.Unmarshal(data, target, c.strict)
}

// ReadTyped decodes what a person may have typed: names in any case, "4" for 4, "a, b" for a list.
func ReadTyped[T any](c *Codec, data []byte) (*T, error) {
	value := new(T)
	err := json.Unmarshal(data, value, c.file)
	// The forgiving pass, which also knows the zone, is slower, so clean data never pays for it.
	if _, wrongType := errors.AsType[*json.SemanticError](err); wrongType {
		value = new(T)
		err = json.Unmarshal(data, value, c.loose)
	}
	return value, err
}
