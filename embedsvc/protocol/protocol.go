// Package protocol defines the service's messages: one JSON object a line, over standard input and output.
//
// The service says hello with its version. The client sends start, and hears downloading any number of times and
// then ready. Each query or entry is then answered by one vector with the same id. After failed, the service exits.
package protocol

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/problem"
)

const (
	// Version changes with every change that an older client or service would misread.
	Version = 1
	// MaxLineBytes holds 20,000 characters however they are escaped.
	MaxLineBytes = 256 << 10
)

// The types of request.
const (
	Start = "start"
	Query = "query"
	Entry = "entry"
)

// ErrClosed means that the client has closed its end.
var ErrClosed = errors.New("the client has gone")

// Request is a line from the client.
type Request struct {
	Type     string            `json:"type"`
	Protocol int               `json:"protocol"`
	Choice   modelfiles.Choice `json:"choice"`
	ID       uint64            `json:"id"`
	Text     string            `json:"text"`
	// Urgent marks an entry that somebody waits for. It goes first, as a query does.
	Urgent bool `json:"urgent,omitempty"`
}

// Reader parses requests.
type Reader struct{ lines *bufio.Scanner }

// NewReader reads requests from input.
func NewReader(input io.Reader) *Reader {
	lines := bufio.NewScanner(input)
	lines.Buffer(nil, MaxLineBytes)
	return &Reader{lines}
}

// Next gives the next request, or ErrClosed once the client has gone.
func (r *Reader) Next() (Request, error) {
	if !r.lines.Scan() {
		if err := r.lines.Err(); err != nil {
			return Request{}, fmt.Errorf("reading a request of up to %d bytes: %w", MaxLineBytes, err)
		}
		return Request{}, ErrClosed
	}
	var request Request
	if err := json.Unmarshal(r.lines.Bytes(), &request); err != nil {
		return Request{}, fmt.Errorf("malformed request: %w", err)
	}
	return request, request.check()
}

func (r Request) check() error {
	switch r.Type {
	case Start:
		if r.Protocol != Version {
			return fmt.Errorf("the client speaks protocol %d, but the service speaks protocol %d", r.Protocol, Version)
		}
	case Query, Entry:
		if r.ID == 0 {
			return errors.New("a query or entry needs an id above 0")
		}
	default:
		return fmt.Errorf("unknown type of request %.40q", r.Type)
	}
	return nil
}

// Model describes the vectors that the service gives.
type Model struct {
	Name string `json:"name"`
	// Fingerprint differs whenever the same entry would get another vector.
	Fingerprint string          `json:"fingerprint"`
	Dimensions  int             `json:"dimensions"`
	Calibration json.RawMessage `json:"calibration,omitempty"`
}

// Reply is a line from the service.
type Reply struct {
	Type     string               `json:"type"`
	Protocol int                  `json:"protocol,omitempty"`
	Progress *modelfiles.Progress `json:"progress,omitempty"`
	Model    *Model               `json:"model,omitempty"`
	Problem  *Explanation         `json:"problem,omitempty"`
	ID       uint64               `json:"id,omitempty"`
	// Vector is little-endian float32s, which JSON carries as base64.
	Vector []byte `json:"vector,omitempty"`
}

// Explanation is a problem in every language.
type Explanation struct {
	Cause  map[lang.Language]string `json:"cause"`
	Remedy map[lang.Language]string `json:"remedy"`
}

// Hello opens the conversation.
func Hello() Reply { return Reply{Type: "hello", Protocol: Version} }

// Downloading reports on a file that is being fetched.
func Downloading(progress modelfiles.Progress) Reply {
	return Reply{Type: "downloading", Progress: &progress}
}

// Ready says that the model is loaded and warm.
func Ready(model Model) Reply { return Reply{Type: "ready", Model: &model} }

// Vector answers the request with that id.
func Vector(id uint64, vector []float32) Reply {
	data := make([]byte, 0, 4*len(vector))
	for _, value := range vector {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(value))
	}
	return Reply{Type: "vector", ID: id, Vector: data}
}

// Failed says why the service is about to exit.
func Failed(err error) Reply {
	p := problem.Of(err)
	return Reply{Type: "failed", Problem: &Explanation{inAllLanguages(p.Cause), inAllLanguages(p.Remedy)}}
}

func inAllLanguages(text lang.Text) map[lang.Language]string {
	phrases := map[lang.Language]string{}
	for _, language := range lang.All {
		phrases[language] = text.In(language)
	}
	return phrases
}
