package clients

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/hook"
)

const (
	maxInputBytes = 16 << 20
	edgeBytes     = 64 << 10
	// contextLimit is the most that a hook may add. Past it, a client shows the model only a preview. It counts
	// characters, except that Codex takes 2,500 tokens of four bytes.
	contextLimit = 10_000
	// transcriptHead holds the part of Codex's transcript that says how it was started.
	transcriptHead = 2048
)

// payload has what any client gives a hook. Cursor names some things differently.
type payload struct {
	Event      string         `json:"hook_event_name"`
	Session    string         `json:"session_id"`
	Subagent   string         `json:"agent_id"`
	Cwd        string         `json:"cwd"`
	Transcript string         `json:"transcript_path"`
	Source     string         `json:"source"`
	Reason     string         `json:"reason"`
	Prompt     string         `json:"prompt"`
	Answer     string         `json:"last_assistant_message"`
	Tool       string         `json:"tool_name"`
	Args       jsontext.Value `json:"tool_input"`
	Response   jsontext.Value `json:"tool_response"`
	Error      jsontext.Value `json:"error"`

	CursorVersion      string   `json:"cursor_version"`
	CursorConversation string   `json:"conversation_id"`
	CursorRoots        []string `json:"workspace_roots"`
	CursorAnswer       string   `json:"text"`
	CursorOutput       string   `json:"tool_output"`
}

// Hook is one run of a hook.
type Hook struct {
	// Event has no Kind if Mindkeep has nothing to do.
	Event  hook.Event
	client Client
	name   string
}

// ReadHook reads what the client sends to a hook.
func (c Client) ReadHook(input io.Reader) (Hook, error) {
	var p payload
	content, err := io.ReadAll(io.LimitReader(input, maxInputBytes))
	if err == nil {
		// JavaScript cuts long output between the halves of a character.
		err = json.Unmarshal(bytes.TrimPrefix(content, []byte(byteOrderMark)), &p, jsontext.AllowInvalidUTF8(true))
	}
	session := cmp.Or(p.CursorConversation, p.Session)
	switch {
	case len(content) == maxInputBytes:
		return Hook{}, c.malformed(lang.T("it is over 16 MiB", "超过了 16 MiB"))
	case err != nil:
		return Hook{}, c.malformed(codec.Explain(err))
	case p.Event == "" || session == "":
		return Hook{}, c.malformed(lang.T("it lacks hook_event_name or session_id", "缺少 hook_event_name 或 session_id"))
	case p.CursorVersion != "" && c.Name != Cursor.Name:
		return Hook{}, nil // Cursor runs Claude Code's hooks too, which the user did not ask for.
	}
	event := p.event()
	event.Client, event.Conversation, event.Subagent, event.Cwd = c.Title, c.conversation(session), p.Subagent, p.folder()
	if root := os.Getenv("CLAUDE_PROJECT_DIR"); root != "" {
		if below, err := filepath.Rel(root, event.Cwd); err == nil && below != "." && filepath.IsLocal(below) {
			event.Root = root
		}
	}
	event.Limit = render.Limit{Size: contextLimit, InBytes: c.Name == Codex.Name}
	event.Unattended = event.Kind == hook.Prompted && c.isScripted(p)
	event.MayDrop = event.Kind == hook.Prompted && c.Name == Cursor.Name
	return Hook{event, c, p.Event}, nil
}

func (c Client) conversation(session string) string { return c.Name + "-" + session }

// ConversationOfCall gives the name that hooks have for the conversation of an MCP call, if its client says. With that,
// recall leaves out the passages that the model still sees, such as the very question that it is answering.
func ConversationOfCall(meta map[string]any) string {
	if session, said := meta["sessionId"].(string); said && meta["x-codex-turn-metadata"] != nil {
		return Codex.conversation(session)
	}
	if session := os.Getenv("CLAUDE_CODE_SESSION_ID"); session != "" && meta["claudecode/toolUseId"] != nil {
		return Claude.conversation(session)
	}
	return ""
}

func (c Client) malformed(cause lang.Text) error {
	return fault.New(fault.InvalidInput, lang.T("What %s sent to the hook cannot be read: %s.", "无法读取 %s 发给钩子的内容：%s。"), c.Title, cause)
}

func (p payload) event() hook.Event {
	switch p.Event {
	case "SessionStart", "sessionStart":
		kinds := map[string]hook.Kind{"resume": hook.Resumed, "compact": hook.Compacted, "clear": hook.Cleared}
		return hook.Event{Kind: cmp.Or(kinds[p.Source], hook.Started)}
	case "SessionEnd":
		if p.Reason == "clear" || p.Reason == "resume" {
			return hook.Event{Kind: hook.Left}
		}
	case "preCompact":
		return hook.Event{Kind: hook.Compacting}
	case "UserPromptSubmit", "beforeSubmitPrompt":
		// Claude Code submits the result of a background task as if the person had.
		if !strings.HasPrefix(p.Prompt, "<task-notification>") {
			return hook.Event{Kind: hook.Prompted, Text: p.Prompt}
		}
	case "PostToolUse", "PostToolUseFailure", "postToolUse":
		event := hook.Event{Kind: hook.UsedTool, Tool: p.Tool, Args: stringsIn(p.Args), Text: stringsIn(p.Response, p.Error, jsontext.Value(p.CursorOutput))}
		if p.isOurTool() {
			event.Kind = hook.UsedOurTool
		}
		return event
	case "Stop", "afterAgentResponse":
		return hook.Event{Kind: hook.Answered, Text: cmp.Or(p.Answer, p.CursorAnswer)}
	}
	return hook.Event{}
}

// isOurTool goes by the tool's own name in Cursor, which does not say its server.
func (p payload) isOurTool() bool {
	return strings.HasPrefix(p.Tool, "mcp__"+serverName+"__") ||
		p.CursorVersion != "" && strings.HasPrefix(p.Tool, "MCP:") && engine.IsToolName(p.Tool)
}

// stringsIn gives the text in a tool's arguments or result, whose shape is each tool's own. Of a long one it gives both ends.
func stringsIn(values ...jsontext.Value) string {
	var texts []string
	for _, value := range values {
		decoder := jsontext.NewDecoder(bytes.NewBuffer(value), jsontext.AllowInvalidUTF8(true))
		for token, err := decoder.ReadToken(); err == nil; token, err = decoder.ReadToken() {
			within, read := decoder.StackIndex(decoder.StackDepth())
			if isName := within == '{' && read%2 == 1; token.Kind() == '"' && !isName {
				texts = append(texts, token.String())
			}
		}
	}
	text := strings.Join(texts, "\n")
	if len(text) > 2*edgeBytes {
		text = strings.ToValidUTF8(text[:edgeBytes]+"\n"+text[len(text)-edgeBytes:], "")
	}
	return text
}

func (p payload) folder() string {
	if len(p.CursorRoots) > 0 {
		return LocalPath(p.CursorRoots[0])
	}
	folder, _ := filepath.Abs(p.Cwd)
	return folder
}

// LocalPath makes a path of the path in a file URL, which on Windows has a slash before the drive.
func LocalPath(path string) string {
	if rest := strings.TrimPrefix(path, "/"); filepath.VolumeName(rest) != "" {
		path = rest
	}
	return filepath.FromSlash(path)
}

// isScripted knows "claude -p" and "codex exec".
func (c Client) isScripted(p payload) bool {
	if c.Name != Codex.Name {
		return os.Getenv("CLAUDE_CODE_SESSION_ATTENDED") == "0"
	}
	transcript, err := os.Open(p.Transcript)
	if err != nil {
		return false
	}
	defer transcript.Close()
	head, _ := io.ReadAll(io.LimitReader(transcript, transcriptHead))
	return bytes.Contains(head, []byte(`"source":"exec"`))
}

// Output is what the hook prints for a reply. For an empty one, that is nothing.
func (h Hook) Output(reply hook.Reply) []byte {
	if reply.Context == "" {
		return nil
	}
	output := map[string]any{"hookSpecificOutput": map[string]string{"hookEventName": h.name, "additionalContext": reply.Context}}
	if reply.Notice != "" {
		output["systemMessage"] = reply.Notice
	}
	if h.client.Name == Cursor.Name {
		if output = map[string]any{"additional_context": reply.Context}; h.Event.Kind == hook.Prompted {
			output["continue"] = true
		}
	}
	encoded, _ := json.Marshal(output, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	return append(encoded, '\n')
}
