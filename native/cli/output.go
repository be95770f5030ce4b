package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/term"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/store"
)

const minuteLayout = "2006-01-02 15:04"

func (a *app) print(text string) error { return written(fmt.Fprintln(a.stdout, printable(text))) }

func (a *app) say(phrase lang.Text, args ...any) error {
	return a.print(phrase.In(a.language(), args...))
}

// warn shows a failure that did not stop the command.
func (a *app) warn(err error) {
	if failure := fault.Of(err); !slices.Contains(a.warned, failure.Message) {
		a.warned = append(a.warned, failure.Message)
		fmt.Fprintln(a.stderr, "mindkeep:", printable(failure.Message.In(a.language())))
	}
}

// printable keeps stored text from giving orders to a terminal.
func printable(text string) string { return render.Printable(strings.ReplaceAll(text, "\r\n", "\n")) }

// escapeUnprintable does the same for JSON, which by itself escapes only the ASCII controls, and loses nothing.
func escapeUnprintable(encoded []byte) (escaped []byte) {
	for _, r := range string(encoded) {
		if render.IsUnprintable(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

func writeJSON(output io.Writer, value any) error {
	encoded, err := json.Marshal(value, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	return written(output.Write(append(escapeUnprintable(encoded), '\n')))
}

func written(_ int, err error) error {
	if err != nil {
		return fault.New(disk.WriteFailed, lang.T("Could not write the output (%s).", "无法写出结果（%s）。"), store.Reason(err))
	}
	return nil
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// terminalWidth is zero for a stream that is no terminal.
func terminalWidth(stream any) int {
	file, isFile := stream.(*os.File)
	if !isFile {
		return 0
	}
	width, _, _ := term.GetSize(int(file.Fd()))
	return width
}

func minute(at codec.Time) string { return at.In(time.Local).Format(minuteLayout) }

func decimal(number float64) string { return fmt.Sprintf("%.2f", number) }
