package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/disk/disktest"
	"dsh-mindkeep/core/engine"
)

// Each golden case is a file of steps, one a line, and a file of what they give.
// After a deliberate change, run UPDATE_GOLDEN=1 make test-go and review the diff.
const requestsSuffix, responsesSuffix = ".requests.jsonl", ".responses.txt"

// step performs a Request, or gives the file at Put some Content, or gives the content of the file at Show.
type step struct {
	Request jsontext.Value `json:"request"`
	// Quiet leaves out a response that differs from disk to disk.
	Quiet   bool   `json:"quiet"`
	Put     string `json:"put"`
	Content string `json:"content"`
	Show    string `json:"show"`
}

func goldenCases(t testing.TB) map[string][]step {
	paths, err := filepath.Glob("../testdata/golden/*" + requestsSuffix)
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	cases := map[string][]step{}
	for _, path := range paths {
		lines, err := os.ReadFile(path)
		require.NoError(t, err)
		responses := strings.TrimSuffix(path, requestsSuffix) + responsesSuffix
		for line := range bytes.Lines(lines) {
			var s step
			require.NoError(t, json.Unmarshal(line, &s))
			cases[responses] = append(cases[responses], s)
		}
	}
	return cases
}

func play(t *testing.T, steps []step, call caller) string {
	var transcript strings.Builder
	files := disktest.New()
	for _, s := range steps {
		switch {
		case s.Put != "":
			files.Put(s.Put, s.Content)
		case s.Show != "":
			transcript.WriteString(files.Get(s.Show))
		case s.Quiet:
			perform(t, call, files, s.Request)
		default:
			transcript.WriteString(perform(t, call, files, s.Request) + "\n")
		}
	}
	return transcript.String()
}

// perform takes a request to its end as a job, as the plugin does.
func perform(t *testing.T, call caller, files disk.Disk, request jsontext.Value) string {
	type object = map[string]any
	next, read := object{"op": "begin", "input": object{"request": request}}, []byte(nil)
	for {
		encoded, err := json.Marshal(next)
		require.NoError(t, err)
		response, written := call(encoded, read)
		var answer struct {
			Result struct {
				Job      int            `json:"job"`
				Calls    []disk.Call    `json:"calls"`
				Response jsontext.Value `json:"response"`
			} `json:"result"`
		}
		require.NoError(t, json.Unmarshal(response, &answer))
		job := answer.Result
		if len(job.Calls) == 0 {
			return string(job.Response)
		}
		var replies []disk.Reply
		read = nil
		for _, made := range job.Calls {
			made.Content = bytes.Clone(written)
			reply := files.Do(made)[0]
			if made.Do == disk.Read {
				reply.Size, read = len(reply.Content), append(read, reply.Content...)
			}
			replies = append(replies, reply)
		}
		next = object{"op": "resume", "input": object{"job": job.Job, "replies": replies}}
	}
}

func TestGoldenCasesGiveTheSameBytesNativelyAndUnderWazero(t *testing.T) {
	for path, steps := range goldenCases(t) {
		native := play(t, steps, engine.New(time.LoadLocation).Call)
		if os.Getenv("UPDATE_GOLDEN") != "" {
			require.NoError(t, os.WriteFile(path, []byte(native), 0o644))
		}
		want, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, string(want), native, "%s, natively", path)
		assert.Equal(t, string(want), play(t, steps, startModule(t)), "%s, under wazero", path)
	}
}

func TestAPanicInCoreDoesNotEndTheInstance(t *testing.T) {
	core := engine.New(func(string) (*time.Location, error) { panic("a bug") })
	response, _ := core.Call([]byte(`{"op":"list","prepared":true,"caller":{"timeZone":"UTC"}}`), nil)
	assert.Contains(t, string(response), `"code":"internal"`)
	response, _ = core.Call([]byte(`{"op":"list","prepared":true}`), nil)
	assert.JSONEq(t, `{"result":{"items":[]}}`, string(response))
}

func FuzzTheModuleAnswersAnyRequest(f *testing.F) {
	for _, steps := range goldenCases(f) {
		for _, s := range steps {
			f.Add([]byte(s.Request), []byte(s.Content))
		}
	}
	f.Add([]byte{}, []byte{})
	f.Add([]byte(strings.Repeat(`{"input":`, 20_000)), []byte{1})
	call := startModule(f)
	f.Fuzz(func(t *testing.T, request, blob []byte) {
		response, _ := call(request, blob)
		require.True(t, jsontext.Value(response).IsValid())
		require.NotContains(t, string(response), "panic")
	})
}
