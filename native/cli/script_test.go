package cli

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/lang"
)

// scriptTime is when every script runs, unless it gives its own --now.
const scriptTime = "2027-03-02 18:00"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"mindkeep": func() {
		args := os.Args[1:]
		if len(args) > 0 && args[0] != cobra.ShellCompRequestCmd {
			args = append([]string{"--now=" + scriptTime}, args...)
		}
		os.Exit(Run(args, os.Stdin, os.Stdout, os.Stderr))
	}})
}

// runScripts gives each script the sample files, with memory.json as DSH's store, and a model hub that has nothing.
func runScripts(t *testing.T, folder string) {
	hub := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(hub.Close)
	testscript.Run(t, testscript.Params{
		Dir: folder, RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails},
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "dsh")
			store := filepath.Join(home, "mindkeep")
			env.Vars = append(env.Vars, "DSH_HOME="+home, "STORE="+store, "LOCAL="+store+"-local", "TZ=UTC", "HF_ENDPOINT="+hub.URL)
			env.Vars = append(env.Vars, "HOME="+filepath.Join(env.WorkDir, "home"), "USERPROFILE="+filepath.Join(env.WorkDir, "home"))
			if err := os.CopyFS(env.WorkDir, os.DirFS("testdata/sample")); err != nil {
				return err
			}
			if err := os.MkdirAll(store, 0o700); err != nil {
				return err
			}
			return os.Rename(filepath.Join(env.WorkDir, "memory.json"), filepath.Join(store, "memory.json"))
		},
	})
}

// fails is the script command "fails CODE PATTERN ARGS...". It expects one line on standard error, and no other output.
func fails(script *testscript.TestScript, _ bool, args []string) {
	err := script.Exec("mindkeep", args[2:]...)
	complaint := script.ReadFile("stderr")
	switch {
	case err == nil || err.Error() != "exit status "+args[0]:
		script.Fatalf("expected exit status %s, got %v", args[0], err)
	case !regexp.MustCompile(`^mindkeep: .*`+args[1]+`.*\n$`).MatchString(complaint) || script.ReadFile("stdout") != "":
		script.Fatalf("expected only one line, with %q", args[1])
	}
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/scripts") }

var (
	shellWord   = regexp.MustCompile(`"[^"]*"|\S+`)
	consoleText = regexp.MustCompile("(?s)```console\n\\$ (.*?)```")
	// These differ from run to run, or from computer to computer.
	newID    = regexp.MustCompile(`\b(m\d[0-9a-z]{7}|[gt]_[0-9a-z]{8})\b`)
	homePath = regexp.MustCompile(`~/\S+`)
)

func quoted(word string) string { return "'" + strings.ReplaceAll(word, "'", "''") + "'" }

// execLine turns a command as it is typed in a shell into a script's line.
func execLine(typed string) string {
	return "exec " + shellWord.ReplaceAllStringFunc(typed, func(word string) string { return quoted(strings.Trim(word, `"`)) }) + "\n"
}

func runGenerated(t *testing.T, scripts []string) {
	require.NotEmpty(t, scripts)
	folder := t.TempDir()
	for i, script := range scripts {
		require.NoError(t, os.WriteFile(filepath.Join(folder, strconv.Itoa(i+1)+".txtar"), []byte(script), 0o600))
	}
	runScripts(t, folder)
}

func TestTheManualShowsWhatCommandsPrint(t *testing.T) {
	manual, err := os.ReadFile("../../docs/cli.md")
	require.NoError(t, err)
	var scripts []string
	for _, block := range consoleText.FindAllStringSubmatch(string(manual), -1) {
		var script strings.Builder
		for exchange := range strings.SplitSeq(strings.TrimSpace(block[1]), "\n$ ") {
			typed, printed, _ := strings.Cut(exchange, "\n")
			pattern := homePath.ReplaceAllString(newID.ReplaceAllString(regexp.QuoteMeta(printed), `\w+`), `\S+`)
			script.WriteString(execLine(typed) + "stdout " + quoted(`\A`+strings.ReplaceAll(pattern, "\n", `\n`)+`\n\z`) + "\n")
		}
		scripts = append(scripts, script.String())
	}
	runGenerated(t, scripts)
}

func everyCommand(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, child := range command.Commands() {
		all = append(all, everyCommand(child)...)
	}
	return all
}

func TestEveryCommandHasExamplesThatWork(t *testing.T) {
	const setUp = `exec mindkeep edit m3tuanzi --weight 4 --due 'every Friday'
exec mindkeep plan create Paint --step Sand --step Prime
exec mindkeep plan block Rain --step 2 --missing sun
exec mindkeep plan timer Rest --at 'tomorrow 9am'
`
	var scripts []string
	for _, command := range everyCommand(new(app).rootCommand()) {
		require.NotEmpty(t, command.Example, command.CommandPath())
		examples := strings.Split(pick(command.Example, lang.English)+"\n"+pick(command.Example, lang.Chinese), "\n")
		for _, example := range slices.Compact(slices.Sorted(slices.Values(examples))) {
			line := execLine(strings.ReplaceAll(strings.TrimSpace(example), " ID", " m3tuanzi"))
			if strings.Contains(example, "model pull") {
				line = "! " + line + "stderr 'could not be downloaded'\n"
			}
			scripts = append(scripts, setUp+line)
		}
	}
	runGenerated(t, scripts)
}

func TestTheVersionIsThePackages(t *testing.T) {
	manifest, err := os.ReadFile("../../js/package.json")
	require.NoError(t, err)
	var described map[string]any
	require.NoError(t, json.Unmarshal(manifest, &described))
	var printed strings.Builder
	assert.Equal(t, succeeded, Run([]string{"--version"}, nil, &printed, &printed))
	assert.Equal(t, "mindkeep version "+described["version"].(string)+"\n", printed.String())
}
