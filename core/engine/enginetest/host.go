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
	"dsh-mindkeep/core/memory"
)

// Object is a JSON object.
type Object = map[string]any

// Places are those of every Host.
var Places = engine.Places{Dir: "/store", LocalDir: "/local", StateDir: "/local/state", BackupDir: "/local/backups"}

// Host drives one engine as the real hosts do.
type Host struct {
	T      testing.TB
	Engine *engine.Engine
	Now    time.Time
	Caller engine.Caller
	Writer string
	// Files holds what was last written or loaded.
	Files map[engine.File][]byte
	// Disk has the other files, under Places.
	Disk  *disktest.Disk
	codec *codec.Codec
	// stored is true if the data files are on the Disk too.
	stored bool
}

// New gives a host in Shanghai at noon on Friday, 20 November 2026, with the given settings.
func New(t testing.TB, settings Object) *Host {
	zone, err := time.LoadLocation("Asia/Shanghai")
	require.NoError(t, err)
	h := &Host{
		T: t, Engine: engine.New(time.LoadLocation), Now: time.Date(2026, 11, 20, 12, 0, 0, 0, zone),
		Writer: "tester", Files: map[engine.File][]byte{}, Disk: disktest.New(), codec: codec.New(zone),
	}
	h.Engine.UsePlaces(Places)
	Do[Object](h, "configure", Object{"layers": []Object{settings}, "seed": t.Name(), "locale": "en-US", "timeZone": zone.String()})
	return h
}

// Computer gives a host with a name of its own, whose data files are on its Disk as a real host's are.
func Computer(t testing.TB, name string) *Host { return New(t, nil).Restarted(name) }

// Restarted gives a new process on the same disk and clock. Its name seeds its ids.
func (h *Host) Restarted(name string) *Host {
	next := *h
	next.Engine, next.stored = engine.New(time.LoadLocation), false
	Do[Object](&next, "configure", Object{"seed": name, "locale": "en-US", "timeZone": h.Now.Location().String()})
	Do[Object](&next, "open", Object{"dir": Places.Dir, "localDir": Places.LocalDir})
	next.stored = true
	return &next
}

// Days moves the clock on.
func (h *Host) Days(days float64) { h.Now = h.Now.Add(time.Duration(days * 24 * float64(time.Hour))) }

// Load gives the engine a file's content, as after an edit from outside.
func (h *Host) Load(file engine.File, content string) {
	h.Files[file] = []byte(content)
	_, failure := Try[Object](h, "load", Object{"file": file, "path": "/store/" + string(file)}, h.Files[file])
	require.Nil(h.T, failure)
}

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

// Refuse runs an operation that must fail and leave every file as it was.
func (h *Host) Refuse(op string, input any) engine.Failure {
	h.T.Helper()
	before := h.encodeAll()
	_, failure := Try[any](h, op, input, nil)
	require.NotNil(h.T, failure, "%s %v", op, input)
	require.Equal(h.T, before, h.encodeAll())
	return *failure
}

// Try runs an operation, with the lock if it asks for one, and saves what it changed.
func Try[Out any](h *Host, op string, input any, blob []byte) (out Out, failure *engine.Failure) {
	h.T.Helper()
	request := engine.Request{Op: op}
	if h.stored {
		h.send(engine.Request{Op: "refresh", Prepared: true}, nil, nil, new(any))
		response, _ := h.send(engine.Request{Op: op, Prepared: true}, input, blob, &out)
		return out, response.Error
	}
	response, _ := h.send(request, input, blob, &out)
	if response.Needs != (engine.Needs{}) {
		request.Prepared = true
		if response.Needs.Lock != "" {
			request.Writer = h.Writer
		}
		response, _ = h.send(request, input, blob, &out)
	}
	for saved := response; saved.Changed != ""; {
		h.Files[saved.Changed] = []byte(h.encode(saved.Changed, h.Writer))
		saved, _ = h.send(engine.Request{Op: "commit", Writer: h.Writer}, Object{"file": saved.Changed}, nil, new(any))
	}
	return out, response.Error
}

func (h *Host) encode(file engine.File, writer string) string {
	_, content := h.send(engine.Request{Op: "encode", Writer: writer}, Object{"file": file}, nil, new(any))
	return string(content)
}

func (h *Host) encodeAll() (contents map[engine.File]string) {
	contents = map[engine.File]string{engine.MemoryFile: h.encode(engine.MemoryFile, "")}
	for file := range h.Files {
		contents[file] = h.encode(file, "")
	}
	return contents
}

func (h *Host) send(request engine.Request, input any, blob []byte, out any) (engine.Response, []byte) {
	h.T.Helper()
	var err error
	request.Now, request.Caller = h.Now.UnixMilli(), h.Caller
	request.Input, err = h.codec.Write(input)
	require.NoError(h.T, err)
	encoded, err := json.Marshal(request)
	require.NoError(h.T, err)
	var files disk.Disk
	if request.Prepared {
		files, h.Disk.Now = h.Disk, codec.TimeOf(h.Now)
	}
	answer, answerBlob := h.Engine.Perform(files, encoded, blob)
	response := engine.Response{Result: out}
	require.NoError(h.T, h.codec.ReadStrict(answer, &response), string(answer))
	return response, answerBlob
}
