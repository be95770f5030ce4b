package cli

import (
	"bufio"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
)

const (
	standardInput = "-"
	many          = math.MaxInt
)

// fields binds a command's flags to an operation's input. A flag that is not given stays out, so core's defaults apply.
type fields struct {
	command *cobra.Command
	bound   []field
}

type field struct {
	flag, name string
	value      func() any
}

func bind[T any](f *fields, flag, name string, value *T) {
	f.bound = append(f.bound, field{flag, name, func() any { return *value }})
}

func (f *fields) text(flag, name, usage string) {
	bind(f, flag, name, f.command.Flags().String(flag, "", usage))
}

func (f *fields) integer(flag, name, usage string) {
	bind(f, flag, name, f.command.Flags().Int(flag, 0, usage))
}

func (f *fields) number(flag, name, usage string) {
	bind(f, flag, name, f.command.Flags().Float64(flag, 0, usage))
}

func (f *fields) toggle(flag, name, usage string) {
	bind(f, flag, name, f.command.Flags().Bool(flag, false, usage))
}

// repeated takes one whole value each time that the flag is given.
func (f *fields) repeated(flag, name, usage string) {
	bind(f, flag, name, f.command.Flags().StringArray(flag, nil, usage))
}

// commaList also splits at the commas that a Chinese keyboard gives.
func (f *fields) commaList(flag, name, usage string) {
	given := f.command.Flags().StringArray(flag, nil, usage)
	f.bound = append(f.bound, field{flag, name, func() any {
		return strings.FieldsFunc(strings.Join(*given, ","), func(r rune) bool { return strings.ContainsRune(",，、", r) })
	}})
}

// choice lists the values in the help and for completion. Core checks them.
func choice[S ~string](f *fields, flag, usage string, values []S) {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	f.text(flag, flag, usage+tr(": ", "：")+strings.Join(names, ", "))
	_ = f.command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

// into adds the flags that were given to an input.
func (f *fields) into(input bridge.Object) bridge.Object {
	for _, bound := range f.bound {
		if f.command.Flags().Changed(bound.flag) {
			input[bound.name] = bound.value()
		}
	}
	return input
}

func (f *fields) given() bridge.Object { return f.into(bridge.Object{}) }

// words joins arguments, so that quotes are optional. A lone "-" stands for standard input.
func (a *app) words(args []string) (string, error) {
	words := strings.Join(args, " ")
	if words == standardInput {
		content, err := a.read(standardInput)
		if err != nil {
			return "", err
		}
		words = string(content)
	}
	decoded, err := codec.Text([]byte(words), "")
	if err != nil {
		return "", fault.New(fault.InvalidInput, lang.T("The text is not UTF-8. Save or send it as UTF-8.", "文本不是 UTF-8 编码，请用 UTF-8 保存或发送。"))
	}
	return strings.ReplaceAll(string(decoded), "\r\n", "\n"), nil
}

// readAnswer gives the line that a person types, in lower case and half-width. An input that ends has said nothing.
func (a *app) readAnswer() string {
	answer, _ := bufio.NewReader(a.stdin).ReadString('\n')
	return strings.TrimSpace(text.Fold(answer))
}

func isYes(answer string) bool { return answer == "y" || answer == "yes" || answer == "是" }

var nothingChanged = lang.T("Nothing was changed.", "未做任何改动。")

// readArgument reads the file that args name, or else standard input.
func (a *app) readArgument(args []string) ([]byte, error) {
	if len(args) == 0 {
		return a.read(standardInput)
	}
	return a.read(args[0])
}

func (a *app) read(path string) (content []byte, err error) {
	if path != standardInput {
		content, err = store.ReadLimited(store.ExpandHome(path))
	} else if content, err = io.ReadAll(io.LimitReader(a.stdin, codec.MaxFileBytes+1)); err == nil {
		err = codec.CheckSize(len(content))
	}
	if err != nil {
		return nil, fault.New(fault.InvalidInput, lang.T("Cannot read %s (%s). Check the path and the file.", "无法读取 %s（%s）。请检查路径和文件。"), path, store.Reason(err))
	}
	return content, nil
}
