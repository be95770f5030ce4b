package exchange_test

import (
	"os"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/exchange/diff"
	"dsh-mindkeep/core/memory"
)

type object = enginetest.Object

const (
	library = "git:example.org/library"
	apiKey  = "sk-Zx81kQp0Lm3VbT7yHc5RwN2a"
)

var inLibrary = engine.Caller{Cwd: "/library", Project: call.Project{Key: library}}

func sample(t testing.TB, name string) string {
	content, err := os.ReadFile("../../testdata/samples/" + name + ".json")
	require.NoError(t, err)
	return string(content)
}

func run[Out any](h *enginetest.Host, op string, input object, content string) Out {
	h.T.Helper()
	out, failure := enginetest.Try[Out](h, op, input, []byte(content))
	require.Nil(h.T, failure)
	return out
}

func importInto(h *enginetest.Host, content string) exchange.Imported {
	h.T.Helper()
	return run[exchange.Imported](h, "import", nil, content)
}

func compare(h *enginetest.Host, content string) diff.Difference {
	h.T.Helper()
	return run[diff.Difference](h, "diff", nil, content)
}

func refusal(h *enginetest.Host, content string) engine.Failure {
	h.T.Helper()
	before := h.Files()
	_, failure := enginetest.Try[any](h, "import", nil, []byte(content))
	require.NotNil(h.T, failure)
	require.Equal(h.T, before, h.Files())
	return *failure
}

func export(h *enginetest.Host, format string) string {
	content := h.Export(object{"format": format})
	require.NotEmpty(h.T, content)
	return content
}

// storedIn gives the entries of a store's file or an export, as plain JSON.
func storedIn(t testing.TB, content string) []object {
	var file struct {
		Entries []object `json:"entries"`
	}
	require.NoError(t, json.Unmarshal([]byte(content), &file))
	return file.Entries
}

func stored(h *enginetest.Host) []object { return storedIn(h.T, h.File(engine.MemoryFile)) }

func texts(h *enginetest.Host) (all []string) {
	for _, e := range stored(h) {
		all = append(all, e["text"].(string))
	}
	return all
}

func byID(h *enginetest.Host) map[string]memory.Item {
	items := map[string]memory.Item{}
	for _, item := range h.Items() {
		items[item.ID] = item
	}
	return items
}

func at(h *enginetest.Host, local string) codec.Time {
	parsed, err := time.ParseInLocation("2006-01-02 15:04", local, h.Now.Location())
	require.NoError(h.T, err)
	return codec.TimeOf(parsed)
}
