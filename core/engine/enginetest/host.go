// Package enginetest plays the host for tests of core: a clock, a zone, and files in memory.
package enginetest

import (
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/disk/disktest"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/memory"
)

// Object is a JSON object.
type Object = map[string]any

// Places are those of every Host.
var Places = folder.PlacesOf(disk.Files{Disk: disktest.New()}, "/store", "/local")

// Host drives one engine as the real hosts do.
type Host struct {
	T      testing.TB
	Engine *engine.Engine
	Now    time.Time
	Caller engine.Caller
	Disk   *disktest.Disk
	codec  *codec.Codec
}

// New gives a host in Shanghai at noon on Friday, 20 November 2026, with the given settings.
func New(t testing.TB, settings Object) *Host {
	zone, err := time.LoadLocation("Asia/Shanghai")
	require.NoError(t, err)
	machine := Host{T: t, Now: time.Date(2026, 11, 20, 12, 0, 0, 0, zone), Disk: disktest.New(), codec: codec.New(zone)}
	return machine.start(t.Name(), settings)
}

// Computer gives a host whose name seeds its ids.
func Computer(t testing.TB, name string) *Host { return New(t, nil).Restarted(name) }

// Restarted gives a new process on the same disk and clock, with default settings. Its name seeds its ids.
func (h *Host) Restarted(name string) *Host { return h.start(name, nil) }

func (h *Host) start(seed string, settings Object) *Host {
	next := *h
	next.Engine = engine.New(time.LoadLocation)
	Do[Object](&next, "configure", Object{"layers": []Object{settings}, "seed": seed, "locale": "en-US", "timeZone": h.Now.Location().String()})
	Do[Object](&next, "open", Object{"dir": Places.Dir, "localDir": Places.LocalDir})
	return &next
}

// Days moves the clock on.
func (h *Host) Days(days float64) { h.Now = h.Now.Add(time.Duration(days * 24 * float64(time.Hour))) }

// Put gives a data file some content, as an editor or a cloud drive does.
func (h *Host) Put(file engine.File, content string) { h.Disk.Put(pathOf(file), content) }

// File gives a data file's content, or nothing.
func (h *Host) File(file engine.File) string { return h.Disk.Get(pathOf(file)) }

// Files gives the content of both data files.
func (h *Host) Files() string { return h.File(engine.MemoryFile) + h.File(engine.AgendaFile) }

func pathOf(file engine.File) string { return disk.Join(Places.Dir, string(file)) }

// Remember stores a text, with any other fields, and gives its id.
func (h *Host) Remember(text string, fields ...Object) string {
	h.T.Helper()
	input := Object{}
	if len(fields) > 0 {
		input = fields[0]
	}
	input["text"] = text
	return Do[memory.Outcome](h, "remember", input).ID
}

// Act calls the memory tool.
func (h *Host) Act(input Object) memory.ActionResult {
	h.T.Helper()
	return Do[memory.ActionResult](h, "memory", input)
}

// Item gives the entry with an id.
func (h *Host) Item(id string) memory.Item {
	h.T.Helper()
	return *h.Act(Object{"action": "get", "id": id}).Item
}

// Items gives every entry that the caller can see.
func (h *Host) Items() []memory.Item { return Do[memory.Listing](h, "list", nil).Items }

// Do runs an operation that must succeed.
func Do[Out any](h *Host, op string, input any) Out {
	h.T.Helper()
	out, failure := Try[Out](h, op, input, nil)
	require.Nil(h.T, failure, "%s %v", op, input)
	return out
}

// Refuse runs an operation that must fail and leave the store as it was, on the disk and in the engine.
func (h *Host) Refuse(op string, input any) engine.Failure {
	h.T.Helper()
	held, files := h.held(), h.Files()
	_, failure := Try[any](h, op, input, nil)
	require.NotNil(h.T, failure, "%s %v", op, input)
	require.Equal(h.T, []string{held, files}, []string{h.held(), h.Files()})
	return *failure
}

// held is the owner's export.
func (h *Host) held() string {
	owner := *h
	owner.Caller = engine.Caller{}
	return owner.Export(nil)
}

// Export gives the content of an export, or nothing if it is refused.
func (h *Host) Export(input Object) string {
	_, content := h.perform("export", input, nil, new(any))
	return string(content)
}

// Try runs an operation on the files as they are now.
func Try[Out any](h *Host, op string, input any, blob []byte) (out Out, failure *engine.Failure) {
	h.T.Helper()
	failure, _ = h.perform(op, input, blob, &out)
	return out, failure
}

func (h *Host) perform(op string, input any, blob []byte, out any) (*engine.Failure, []byte) {
	h.T.Helper()
	h.send("refresh", nil, nil, new(any))
	return h.send(op, input, blob, out)
}

func (h *Host) send(op string, input any, blob []byte, out any) (*engine.Failure, []byte) {
	h.T.Helper()
	encodedInput, err := h.codec.Write(input)
	require.NoError(h.T, err)
	request, err := json.Marshal(engine.Request{Op: op, Input: encodedInput, Now: h.Now.UnixMilli(), Caller: h.Caller, Prepared: true})
	require.NoError(h.T, err)
	h.Disk.Now = codec.TimeOf(h.Now)
	answer, answerBlob := h.Engine.Perform(h.Disk, request, blob)
	response := engine.Response{Result: out}
	require.NoError(h.T, h.codec.ReadStrict(answer, &response), string(answer))
	return response.Error, answerBlob
}
