package clients

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/lang"
)

var launch = &Launch{Program: "/opt/tools/mindkeep"}

// inScratchHome gives a client's two files, with the content that is given, if any.
func inScratchHome(t *testing.T, c Client, hooks, servers string) (hooksFile, serversFile string) {
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "USERPROFILE": home, "CLAUDE_CONFIG_DIR": "", "CODEX_HOME": ""} {
		t.Setenv(name, value)
	}
	hooksFile, serversFile = c.files()
	for path, content := range map[string]string{hooksFile: hooks, serversFile: servers} {
		require.True(t, strings.HasPrefix(path, home))
		if content != "" {
			require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
			require.NoError(t, os.WriteFile(path, []byte(content), 0o640))
		}
	}
	return hooksFile, serversFile
}

func apply(t *testing.T, c Client, l *Launch) []Edit {
	edits, err := c.Plan(l)
	require.NoError(t, err)
	for i := range edits {
		require.NoError(t, edits[i].Apply())
	}
	return edits
}

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

const (
	othersHooks = `{
    // Mine.
    "model": "opus",
    "hooks": {
        "Stop": [
            {"hooks": [{"type": "command", "command": "say 完成"}]} // Last.
        ]
    },
    "big": 12345678901234567890 // Keep every digit.
}
`
	othersServers = "{\n\t\"z\": 1.50,\n\t\"mcpServers\": {\n\t\t\"other\": {\"command\": \"x\"}\n\t},\n\t\"a\": \"\\u00e9\"\n}"
	othersTOML    = `# Mine.
notes = """
[mcp_servers.mindkeep]
"""

[mcp_servers.other] # Theirs.
command = "x"
`
)

func asWindowsSavesIt(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }

func TestSetupCanBeRepeatedAndRemovingItGivesBackEveryByte(t *testing.T) {
	cursorHooks := "{\n  \"version\": 1,\n  \"hooks\": {\n    \"postToolUse\": [\n      {\"command\": \"lint\"}\n    ]\n  }\n}\n"
	for _, c := range []struct {
		client         Client
		hooks, servers string
	}{{Claude, othersHooks, othersServers}, {Codex, othersHooks, othersTOML}, {Cursor, cursorHooks, othersServers}} {
		for _, saved := range []func(string) string{strings.Clone, asWindowsSavesIt} {
			hooks, servers := saved(c.hooks), saved(c.servers)
			hooksFile, serversFile := inScratchHome(t, c.client, hooks, servers)
			before, err := os.Stat(hooksFile)
			require.NoError(t, err)

			edits := apply(t, c.client, launch)
			assert.Equal(t, []string{servers, hooks}, []string{read(t, edits[0].Backup), read(t, edits[1].Backup)})
			found := c.client.Inspect(lang.English)
			assert.True(t, found.Tools && found.Hooks)
			assert.Contains(t, found.Problem, "/opt/tools/mindkeep is gone")
			assert.Empty(t, apply(t, c.client, launch))

			apply(t, c.client, &Launch{Program: "/new place/mindkeep", Flags: []string{"--dir", "/it's"}})
			assert.Equal(t, len(c.client.Events), strings.Count(read(t, hooksFile), "mindkeep"))
			assert.NotContains(t, read(t, hooksFile)+read(t, serversFile), "/opt/tools")

			apply(t, c.client, nil)
			assert.Equal(t, []string{servers, hooks}, []string{read(t, serversFile), read(t, hooksFile)})
			assert.Empty(t, apply(t, c.client, nil))
			after, err := os.Stat(hooksFile)
			require.NoError(t, err)
			assert.Equal(t, before.Mode(), after.Mode())
		}
	}
}

func TestRemovingMakesNoFile(t *testing.T) {
	for _, c := range All {
		inScratchHome(t, c, "", "")
		assert.Empty(t, apply(t, c, nil))
		assert.Equal(t, Connection{Client: c.Name}, c.Inspect(lang.English))
	}
}

func TestAServerThatWasAddedByHandKeepsItsOtherSettings(t *testing.T) {
	const rest = "startup_timeout_sec = 20\n\n[mcp_servers.mindkeep.env]\nTZ = 'UTC'\n"
	_, file := inScratchHome(t, Codex, "", "[mcp_servers.\"mindkeep\"]\ncommand = 'mindkeep'\nargs = [\n  'mcp',\n]\n"+rest+"\n# Next.\n[tui]\n")
	apply(t, Codex, launch)
	assert.Equal(t, "[mcp_servers.\"mindkeep\"]\ncommand = '/opt/tools/mindkeep'\nargs = ['mcp', '--hooked']\n"+rest+"\n# Next.\n[tui]\n", read(t, file))
	apply(t, Codex, nil)
	assert.Equal(t, "\n\n# Next.\n[tui]\n", read(t, file))

	_, file = inScratchHome(t, Claude, "", `{"mcpServers":{"mindkeep":{"command":"mindkeep","env":{"TZ":"UTC"}}}}`)
	apply(t, Claude, launch)
	assert.JSONEq(t, `{"mcpServers":{"mindkeep":{"command":"/opt/tools/mindkeep","args":["mcp","--hooked"],"env":{"TZ":"UTC"}}}}`, read(t, file))
}

func TestRemovingLeavesOtherHooksOfTheSameGroup(t *testing.T) {
	const theirs = `{"command":"mindkeep backup"},{"command":"not-mindkeep hook"}`
	file, _ := inScratchHome(t, Claude, `{"hooks":{"Stop":[{"hooks":[{"command":"mindkeep hook"},`+theirs+`]}]}}`, "")
	apply(t, Claude, nil)
	assert.JSONEq(t, `{"hooks":{"Stop":[{"hooks":[`+theirs+`]}]}}`, read(t, file))
}

func TestAFileThatCannotBeUsedIsNamedAndNoneIsChanged(t *testing.T) {
	for _, c := range []struct{ hooks, servers, cause string }{
		{`{"hooks": `, "", "hooks.json (line 1"},
		{`[]`, "", "hooks.json (the file should start with {"},
		{`{"hooks": {"Stop": {}}}`, "", "hooks.json (Stop should start with ["},
		{"", "a = 1\nb = \n", "config.toml (line 2"},
		{"", "mcp_servers = { other = { command = 'x' } }\n", "config.toml (write each server"},
	} {
		inScratchHome(t, Codex, c.hooks, c.servers)
		edits, err := Codex.Plan(launch)
		require.ErrorContains(t, err, c.cause)
		assert.Empty(t, edits)
	}
}

func TestAHookIsWrittenForTheShellThatRunsIt(t *testing.T) {
	odd := Launch{Program: `C:\Users\Li O'Neil\mindkeep.exe`, Flags: []string{"--dir", `D:\记忆`}}
	assert.Equal(t, `& 'C:\Users\Li O''Neil\mindkeep.exe' hook codex --dir D:\记忆`, Codex.hookProcess(odd, true).Command)
	assert.Equal(t, process{odd.Program, []string{"hook", "claude", "--dir", `D:\记忆`}}, Claude.hookProcess(odd, true))
	assert.Equal(t, `'/home/o'\''neil/$x/mindkeep' hook claude`, Claude.hookProcess(Launch{Program: "/home/o'neil/$x/mindkeep"}, false).Command)
	assert.True(t, Codex.hookProcess(odd, true).isOurHook() && Claude.hookProcess(odd, true).isOurHook())
}

func FuzzSetupLeavesSettingsReadable(f *testing.F) {
	for _, seed := range []string{othersHooks, othersServers, othersTOML, "", "{/**/}", `{"hooks":{"Stop":[1,],},}`, "a=1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, edit := range []editor{Claude.editHooks, Cursor.editHooks, editJSONServer, editTOMLServer} {
			added, err := edit(plainText(text), launch)
			if err != nil {
				continue
			}
			removed, err := edit(added, nil)
			require.NoError(t, err)
			_, err = edit(removed, launch)
			require.NoError(t, err)
		}
	})
}
