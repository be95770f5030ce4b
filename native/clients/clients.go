// Package clients knows other agents' programs: where their settings are, and what their hooks say and accept.
// docs/agents.md has what each one gets.
package clients

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"dsh-mindkeep/native/store"
)

// serverName is ours among a client's MCP servers.
const serverName = "mindkeep"

// hookSeconds is when a client gives up on a hook. The hook itself gives up well before.
const hookSeconds = 10

// Client is a program that Mindkeep can be set up in.
type Client struct {
	Name, Title string
	// Events are those that get a hook.
	Events []string
	// files gives the paths of the settings that hold its hooks and its MCP servers.
	files func() (hooks, servers string)
	// flat says that an event lists its hooks directly, and not in groups with a matcher.
	flat bool
}

// The clients.
var (
	Claude = Client{
		Name: "claude", Title: "Claude Code",
		Events: []string{"SessionStart", "UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "Stop", "SessionEnd"},
		files: func() (string, string) {
			return inFolder("CLAUDE_CONFIG_DIR", "~/.claude", "settings.json"), inFolder("CLAUDE_CONFIG_DIR", "~", ".claude.json")
		},
	}
	Codex = Client{
		Name: "codex", Title: "Codex",
		Events: []string{"SessionStart", "UserPromptSubmit", "PostToolUse", "Stop"},
		files: func() (string, string) {
			return inFolder("CODEX_HOME", "~/.codex", "hooks.json"), inFolder("CODEX_HOME", "~/.codex", "config.toml")
		},
	}
	Cursor = Client{
		Name: "cursor", Title: "Cursor", flat: true,
		Events: []string{"sessionStart", "beforeSubmitPrompt", "postToolUse", "preCompact", "afterAgentResponse"},
		files: func() (string, string) {
			return inFolder("", "~/.cursor", "hooks.json"), inFolder("", "~/.cursor", "mcp.json")
		},
	}
	All = []Client{Claude, Codex, Cursor}
)

func inFolder(variable, usual, name string) string {
	return filepath.Join(store.ExpandHome(cmp.Or(os.Getenv(variable), usual)), name)
}

// Named finds a client.
func Named(name string) (Client, bool) {
	at := slices.IndexFunc(All, func(c Client) bool { return strings.EqualFold(c.Name, name) })
	return All[max(at, 0)], at >= 0
}

// Launch is how a client starts Mindkeep: a program, and the flags that choose the store.
type Launch struct {
	Program string
	Flags   []string
}

// process is a program with its arguments, in the words of every client's settings.
type process struct {
	Command string   `json:"command" toml:"command"`
	Args    []string `json:"args,omitempty" toml:"args"`
}

type handler struct {
	Type string `json:"type,omitempty"`
	process
	Timeout int `json:"timeout"`
}

func (l Launch) server() process {
	return process{l.Program, append([]string{"mcp", "--hooked"}, l.Flags...)}
}

func (c Client) handler(l Launch) handler {
	h := handler{process: c.hookProcess(l, runtime.GOOS == "windows"), Timeout: hookSeconds}
	if !c.flat {
		h.Type = "command"
	}
	return h
}

func (c Client) hookProcess(l Launch, windows bool) process {
	hook := process{l.Program, append([]string{"hook", c.Name}, l.Flags...)}
	// On Windows its shell may be Git Bash or PowerShell, which quote differently. With args, it uses neither.
	if windows && c.Name == Claude.Name {
		return hook
	}
	return process{Command: hook.line(windows)}
}

// line writes a process for a POSIX shell, or for PowerShell, in which Codex and Cursor run hooks on Windows.
func (p process) line(powerShell bool) string {
	plain, escape := regexp.MustCompile(`^[\pL\pN/:._+-]+$`), strings.NewReplacer(`'`, `'\''`)
	if powerShell {
		plain, escape = regexp.MustCompile(`^[\pL\pN\\/:._+-]+$`), strings.NewReplacer(`'`, `''`, `‘`, `‘‘`, `’`, `’’`)
	}
	words := append([]string{p.Command}, p.Args...)
	for i, word := range words {
		if !plain.MatchString(word) {
			words[i] = "'" + escape.Replace(word) + "'"
		}
	}
	if powerShell && words[0] != p.Command {
		words[0] = "& " + words[0]
	}
	return strings.Join(words, " ")
}

func (p process) String() string {
	if len(p.Args) == 0 {
		return p.Command
	}
	return p.line(runtime.GOOS == "windows")
}

// isOurHook also knows one that was typed by hand, or set up from another folder.
func (p process) isOurHook() bool {
	return regexp.MustCompile(`(?i)(^|[\\/'" ])mindkeep(\.exe)?['"]? hook( |$)`).MatchString(p.String())
}
