package cli

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dsh-mindkeep/core/lang"
)

// tr puts a phrase in both languages into one string, for cobra's fields and flags, which take only strings. It can be
// joined to other text. The language is not known until the flags are parsed, so it is picked when help is shown.
func tr(english, chinese string) string { return "\x02" + english + "\x1f" + chinese + "\x03" }

// pick leaves one language of each tr in a text.
func pick(text string, language lang.Language) string {
	var picked strings.Builder
	for {
		before, rest, found := strings.Cut(text, "\x02")
		picked.WriteString(before)
		if !found {
			return picked.String()
		}
		var pair string
		pair, text, _ = strings.Cut(rest, "\x03")
		english, chinese, _ := strings.Cut(pair, "\x1f")
		picked.WriteString(lang.T(english, chinese).In(language))
	}
}

// cobraInChinese translates the words that cobra and pflag add to help and to errors.
var cobraInChinese = [][2]string{
	{`(?m)^Usage:`, "用法："},
	{`(?m)^Aliases:`, "别名："},
	{`(?m)^Examples:`, "示例："},
	{`(?m)^Available Commands:`, "命令："},
	{`(?m)^Additional Commands:`, "其他命令："},
	{`(?m)^Flags:`, "选项："},
	{`(?m)^Global Flags:`, "通用选项："},
	{`Use (".*") for more information about a command\.`, "用 $1 查看某个命令的说明。"},
	{`(?m)(help for \S+|Help about any command)$`, "显示帮助"},
	{`version for mindkeep`, "显示版本"},
	{`Generate the autocompletion script for the specified shell`, "生成 shell 的自动补全脚本"},
	{`\(default (.*)\)`, "（默认 $1）"},
	{`^unknown (?:shorthand )?flag: `, "没有这个选项："},
	{`^unknown command (".*") for ".*?"`, "没有 $1 这个命令"},
	{`; try (.*)`, "，是不是 $1"},
	{`^flag needs an argument: `, "这个选项需要一个值："},
	{`^invalid argument (".*") for (".*?") flag: .*`, "$2 不能取值 $1"},
}

func translate(text string, language lang.Language) string {
	if language == lang.Chinese {
		for _, pair := range cobraInChinese {
			text = regexp.MustCompile(pair[0]).ReplaceAllString(text, pair[1])
		}
	}
	return pick(text, language)
}

func localise(command *cobra.Command, language lang.Language) {
	texts := []*string{&command.Short, &command.Long, &command.Example}
	for _, group := range command.Groups() {
		texts = append(texts, &group.Title)
	}
	addUsage := func(flag *pflag.Flag) { texts = append(texts, &flag.Usage) }
	command.Flags().VisitAll(addUsage)
	command.PersistentFlags().VisitAll(addUsage)
	for _, text := range texts {
		*text = pick(*text, language)
	}
	for _, child := range command.Commands() {
		localise(child, language)
	}
}

// helpLanguage is that of the store's replies. Asking for help makes no store where there is none.
func (a *app) helpLanguage() lang.Language {
	if sources, err := a.sources(); err == nil {
		_, missing := os.Stat(sources.Dir())
		if (missing == nil || len(sources.Saved.Values) > 0) && a.open() == nil {
			_, _ = a.keep.Do("language", nil, nil) // This reads the store. If that fails, the locale decides.
		}
	}
	return a.language()
}

func (a *app) showHelp(command *cobra.Command, _ []string) {
	language := a.helpLanguage()
	localise(command.Root(), language)
	fmt.Fprint(a.stdout, translate(cmp.Or(command.Long, command.Short)+"\n\n"+alignFlags(command.UsageString()), language))
}

// alignFlags pads by width on screen. pflag pads by bytes, of which a Chinese character has one more than it has cells.
func alignFlags(usage string) string {
	return regexp.MustCompile(`(?m)^ +(-\w, )?--\S+ \S+ `).ReplaceAllStringFunc(usage, func(flag string) string {
		return flag + strings.Repeat(" ", len(flag)-uniseg.StringWidth(flag))
	})
}
