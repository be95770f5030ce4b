package engine_test

import (
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/text"
)

type object = enginetest.Object

func toolsWith(t *testing.T, settings object) []object {
	return enginetest.Do[[]object](enginetest.New(t, settings), "tools", nil)
}

func TestToolDefinitionsAreShortAndSafeAsTemplates(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		encoded, err := json.Marshal(toolsWith(t, object{"language": language}))
		require.NoError(t, err)
		assert.Less(t, text.Len(string(encoded)), 5600, language)
		assert.NotContains(t, string(encoded), "{{")
		assert.NotContains(t, string(encoded), `"null"`)
	}
}

func TestToolsFollowThePrefixAndTheSwitches(t *testing.T) {
	var names []any
	for _, tool := range toolsWith(t, object{"toolPrefix": "mk_", "agenda": false, "wake": "off"}) {
		names = append(names, tool["name"])
	}
	assert.Equal(t, []any{"mk_remember", "mk_recall", "mk_forget", "mk_memory"}, names)
	assert.Empty(t, toolsWith(t, object{"memory": false, "agenda": false, "wake": "off"}))
}

func TestWhatIsStoredDoesNotChangeTheToolsLanguage(t *testing.T) {
	h := enginetest.New(t, nil)
	before := enginetest.Do[[]object](h, "tools", nil)
	h.Remember("喜欢乌龙茶")
	assert.Equal(t, before, enginetest.Do[[]object](h, "tools", nil))
}

func TestAModelGetsTheUsefulFieldsOfAToolsResult(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("Return the library books", object{"dueAt": "tomorrow 9am"})
	call := func(operation string, args object) object {
		return enginetest.Do[struct {
			Items []object `json:"items"`
			Rest  object   `json:",embed"`
		}](h, "callTool", object{"operation": operation, "args": args}).Items[0]
	}
	found := call("recall", object{"query": "library"})
	assert.Equal(t, "Return the library books", found["text"])
	assert.NotContains(t, found, "strength")
	assert.Equal(t, "2026-11-21T09:00:00+08:00", call("plan", object{"action": "upcoming"})["at"])
}

func TestOnlyAnOfferedToolCanBeCalled(t *testing.T) {
	h := enginetest.New(t, object{"agenda": false, "language": "zh"})
	for _, operation := range []string{"plan", "erase", "callTool"} {
		assert.Equal(t, "没有 "+operation+" 这个工具。", h.Refuse("callTool", object{"operation": operation}).Message)
	}
}
