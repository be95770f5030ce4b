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

	"dsh-mindkeep/core/engine"
)

// Each golden case is a file of requests, one a line, and a file of the responses, each followed by its blob.
// After a deliberate change, run UPDATE_GOLDEN=1 make test-go and review the diff.
const requestsSuffix, responsesSuffix = ".requests.jsonl", ".responses.txt"

type step struct {
	Request jsontext.Value `json:"request"`
	Blob    string         `json:"blob"`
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

func play(steps []step, call caller) string {
	var transcript strings.Builder
	for _, s := range steps {
		response, blob := call(s.Request, []byte(s.Blob))
		transcript.WriteString(string(response) + "\n" + string(blob))
	}
	return transcript.String()
}

func TestGoldenCasesGiveTheSameBytesNativelyAndUnderWazero(t *testing.T) {
	for path, steps := range goldenCases(t) {
		native := play(steps, engine.New(time.LoadLocation).Call)
		if os.Getenv("UPDATE_GOLDEN") != "" {
			require.NoError(t, os.WriteFile(path, []byte(native), 0o644))
		}
		want, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, string(want), native, "%s, natively", path)
		assert.Equal(t, string(want), play(steps, startModule(t)), "%s, under wazero", path)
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
			f.Add([]byte(s.Request), []byte(s.Blob))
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
