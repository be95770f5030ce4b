package store

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
)

const storeIDChars, writeIDChars = 20, 10

// header is all of a file but its records and deletions.
type header[M any] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	StoreID string `json:"storeId"`
	// Write names the write that made the file: a count, which only orders the history, and random characters.
	Write string `json:"write,omitempty"`
	// Joined are the ids of stores that were begun apart, and merged into this one.
	Joined []string `json:"joined,omitempty"`
	// Writers holds the write counts of format version 1.
	Writers map[string]int `json:"writers,omitempty"`
	Meta    M              `json:"meta"`
	Unknown jsontext.Value `json:",embed"`
}

// edition is equal for two files only if one is the other, or was made from it by hand.
func (h header[M]) edition() string { return cmp.Or(h.Write, fmt.Sprint(h.StoreID, h.Writers)) }

func countOf(write string) int {
	digits, _, _ := strings.Cut(write, "-")
	count, _ := strconv.Atoi(digits)
	return count
}

func writeAfter(c *call.Context, earlier ...string) string {
	count := 0
	for _, write := range earlier {
		count = max(count, countOf(write))
	}
	// A machine that resumes from a snapshot repeats its random numbers, but not its time.
	return fmt.Sprint(count+1, "-", digest(fmt.Sprint(c.Random.Uint64(), c.Now, c.Writer), writeIDChars))
}

// mergeHeaders gives the same in either order, but for Write, which is the first's.
func mergeHeaders[M Meta[M]](a, b header[M]) header[M] {
	merged := a
	if order := cmp.Or(compareBool(len(b.Writers) > 0, len(a.Writers) > 0), compareBool(a.StoreID == "", b.StoreID == ""), cmp.Compare(a.StoreID, b.StoreID)); order > 0 {
		merged.StoreID, merged.Writers = b.StoreID, b.Writers
	}
	if a.StoreID == b.StoreID && len(a.Writers) > 0 {
		merged.Writers = maps.Clone(a.Writers)
		for writer, count := range b.Writers {
			merged.Writers[writer] = max(merged.Writers[writer], count)
		}
	}
	merged.Joined = tokensOf(a.Joined, b.Joined, []string{a.StoreID, b.StoreID}).without(tokensOf([]string{"", merged.StoreID}))
	merged.Meta, merged.Unknown = a.Meta.Merge(b.Meta), MergeUnknown(a.Unknown, b.Unknown)
	return merged
}

func (h header[M]) equals(other header[M]) bool {
	plain := func(h header[M]) []byte {
		h.Write = ""
		encoded := jsontext.Value(canonical(&h))
		_ = encoded.Canonicalize() // It was just written as JSON.
		return encoded
	}
	return bytes.Equal(plain(h), plain(other))
}

// MergeUnknown joins two objects of fields that this build does not know, the same way in either order.
func MergeUnknown(a, b jsontext.Value) jsontext.Value {
	var ours, theirs map[string]jsontext.Value
	if json.Unmarshal(a, &ours) != nil {
		return b
	}
	if json.Unmarshal(b, &theirs) != nil {
		return a
	}
	for name, value := range theirs {
		if bytes.Compare(value, ours[name]) > 0 {
			ours[name] = value
		}
	}
	return canonical(ours)
}

// deletions holds, by id, the tokens that each deleted record had. A version with any other outlives the deletion.
type deletions struct {
	byID map[string]string
	// encoded is kept, as there may be many and they seldom change.
	encoded []byte
}

func (d *deletions) of(id string) tokens { return parseTokens(d.byID[id]) }

func (d *deletions) clone() *deletions {
	byID := make(map[string]string, len(d.byID))
	maps.Copy(byID, d.byID)
	return &deletions{byID: byID}
}

func (d *deletions) add(id string, values tokens) {
	d.byID[id], d.encoded = tokensOf(d.of(id), values).String(), nil
}

func (d *deletions) drop(id string) {
	delete(d.byID, id)
	d.encoded = nil
}

func (d *deletions) encode() []byte {
	if d.encoded == nil {
		d.encoded = canonical(d.byID)
	}
	return d.encoded
}

var headField = regexp.MustCompile(`"(format|storeId|write)"\s*:\s*"([^"]*)"`)

// Head is what the first bytes of a file say of it.
type Head struct{ Format, StoreID, Write string }

// ReadHead gives the first of each field, which in a file of ours is the header's.
func ReadHead(start []byte) Head {
	start, _, _ = bytes.Cut(ASCIIOf(start), []byte(`"`+recordsField+`"`))
	found := map[string]string{}
	for _, match := range slices.Backward(headField.FindAllSubmatch(start, 3)) {
		found[string(match[1])] = string(match[2])
	}
	return Head{found["format"], found["storeId"], found["write"]}
}

// ASCIIOf lets ASCII be searched for in a piece of a file, which may be UTF-16 and need not be valid.
func ASCIIOf(piece []byte) []byte { return bytes.ReplaceAll(piece, []byte{0}, nil) }

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
