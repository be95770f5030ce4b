package cli

import (
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/keep"
	"dsh-mindkeep/native/store"
	"dsh-mindkeep/native/system"
)

const dshHome = "DSH_HOME"

// app is one run of the program.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	dshHome, dir, localDir, cwd, now string
	json                             bool
	// overrides are settings that a command's own flags give.
	overrides bridge.Object

	keep *keep.Keep
	// spoken is the language of the background process's answer, if that was asked.
	spoken lang.Language
	// warned keeps a failure that recurs from being shown again.
	warned []lang.Text
}

type runner = func(command *cobra.Command, args []string) error

// opened runs a command with the store open.
func (a *app) opened(run func(args []string) error) runner {
	return func(_ *cobra.Command, args []string) error {
		err := a.open()
		if err == nil {
			err = run(args)
		}
		if err != nil {
			return fault.Of(err)
		}
		return nil
	}
}

func (a *app) open() error {
	clock, err := a.clock()
	if err != nil {
		return err
	}
	sources, err := a.sources()
	if err != nil {
		return err
	}
	if a.keep, err = keep.Open(sources, clock, a.warn); err != nil || a.cwd == "" {
		return err
	}
	if info, err := os.Stat(pathOf(a.cwd)); err != nil || !info.IsDir() {
		return fault.New(fault.InvalidInput, lang.T("--cwd %s is not a folder. Check the path.", "--cwd %s 不是文件夹，请检查路径。"), a.cwd)
	}
	_, err = a.keep.Enter(pathOf(a.cwd))
	return err
}

// live is the store for a command that runs on while the settings change.
func (a *app) live(report func(error)) (*keep.Live, error) {
	clock, err := a.clock()
	return &keep.Live{Flags: a.overrides, Now: clock, Report: report}, err
}

func (a *app) sources() (keep.Sources, error) {
	if a.dshHome != "" {
		if err := os.Setenv(dshHome, pathOf(a.dshHome)); err != nil {
			return keep.Sources{}, fault.Of(err)
		}
	}
	for name, folder := range map[string]string{"dir": a.dir, "localDir": a.localDir} {
		if folder != "" {
			a.overrides[name] = pathOf(folder)
		}
	}
	return keep.FindSources(a.overrides)
}

// pathOf makes a path that was typed absolute.
func pathOf(typed string) string { return store.Absolute(store.ExpandHome(typed)) }

// clock reads --now as a time in a data file is read.
func (a *app) clock() (func() time.Time, error) {
	if a.now == "" {
		return time.Now, nil
	}
	value := a.now
	if _, err := strconv.ParseUint(value, 10, 64); err != nil {
		value = strconv.Quote(value)
	}
	var at codec.Time
	if err := codec.New(time.Local).ReadStrict([]byte(value), &at); err != nil {
		return nil, fault.New(usageCode, lang.T("--now: %s", "--now：%s"), fault.Of(err).Message)
	}
	return func() time.Time { return at.In(time.Local) }, nil
}

func (a *app) close() {
	if a.keep != nil {
		a.keep.Close()
	}
}

// language is that of core's replies, once there is a core.
func (a *app) language() lang.Language {
	switch {
	case a.spoken != "":
		return a.spoken
	case a.keep != nil:
		return a.keep.Core.Language()
	case strings.HasPrefix(system.Locale(), string(lang.Chinese)):
		return lang.Chinese
	}
	return lang.English
}

// present prints an answer as JSON if that was asked for, and otherwise has it described.
func present[T any](a *app, describe func(T) error) func(bridge.Answer, error) error {
	return func(answer bridge.Answer, err error) error {
		if err == nil && a.json {
			return writeJSON(a.stdout, answer.Result)
		}
		result, err := bridge.Decode[T](answer, err)
		if err != nil {
			return err
		}
		return describe(result)
	}
}

// presentValue is present for a result that the host has put together.
func (a *app) presentValue(value any, describe func() error) error {
	if a.json {
		return writeJSON(a.stdout, value)
	}
	return describe()
}

// reply runs an operation whose result has a message, and prints that.
func (a *app) reply(op string, input any, blob []byte) error {
	return a.printMessage(a.keep.Do(op, input, blob))
}

func (a *app) printMessage(answer bridge.Answer, err error) error {
	return present(a, func(result struct{ Message string }) error { return a.print(result.Message) })(answer, err)
}
