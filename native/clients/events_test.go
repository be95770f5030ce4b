package clients

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/native/hook"
)

func eventOf(t *testing.T, c Client, fields string) hook.Event {
	run, err := c.ReadHook(strings.NewReader("\uFEFF{\"session_id\":\"1\"," + fields + "}\r\n"))
	require.NoError(t, err)
	return run.Event
}

func TestAToolsTextIsFoundInAnyShapeAndALongOneKeepsBothEnds(t *testing.T) {
	event := eventOf(t, Claude, `"hook_event_name":"PostToolUse","tool_input":{"file_path":"a.go"},"tool_response":{"file":{"lines":["x",2,"y"]},"stderr":"z"}`)
	assert.Equal(t, []string{"a.go", "x\ny\nz"}, []string{event.Args, event.Text})

	event = eventOf(t, Claude, `"hook_event_name":"PostToolUseFailure","error":"first`+strings.Repeat("长", 1<<20)+`last"`)
	assert.Regexp(t, `^first长+\n长+last$`, event.Text)
	assert.Less(t, len(event.Text), 200_000)
}

func TestCursorGivesAToolsResultAsJSONInAString(t *testing.T) {
	event := eventOf(t, Cursor, `"hook_event_name":"postToolUse","cursor_version":"3","tool_name":"MCP:recall","tool_output":"{\"text\":\"a\\nb\"}"`)
	assert.Equal(t, []any{hook.UsedOurTool, "a\nb"}, []any{event.Kind, event.Text})
}

func TestAScriptedRunIsUnattended(t *testing.T) {
	transcript := filepath.Join(t.TempDir(), "rollout.jsonl")
	prompt := fmt.Sprintf(`"hook_event_name":"UserPromptSubmit","transcript_path":%q`, transcript)
	for _, c := range []struct {
		attended, source string
		unattended       bool
	}{{"1", "cli", false}, {"0", "exec", true}} {
		t.Setenv("CLAUDE_CODE_SESSION_ATTENDED", c.attended)
		require.NoError(t, os.WriteFile(transcript, []byte(`{"payload":{"source":"`+c.source+`"}}`), 0o600))
		assert.Equal(t, c.unattended, eventOf(t, Claude, prompt).Unattended)
		assert.Equal(t, c.unattended, eventOf(t, Codex, prompt).Unattended)
	}
}

func FuzzAnyInputGivesAnErrorOrValidOutput(f *testing.F) {
	f.Add([]byte(`{"hook_event_name":"PostToolUse","session_id":"1","tool_response":[{"a":"\ud83e"}]}`))
	f.Add([]byte(`{"hook_event_name":"sessionStart","conversation_id":"1","workspace_roots":["/c:/x"]}`))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, c := range All {
			if run, err := c.ReadHook(bytes.NewReader(input)); err == nil {
				assert.True(t, jsontext.Value(run.Output(hook.Reply{Context: "x" + run.Event.Text})).IsValid())
			}
		}
	})
}
