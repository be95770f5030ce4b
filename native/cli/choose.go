package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/native/bridge"
)

// selectionFields are the flags that choose memories by subject.
func selectionFields(command *cobra.Command) *fields {
	f := &fields{command: command}
	f.text("search", "search", tr("only what matches these `words`, or means the same", "只要含有这些`词`或意思相近的"))
	f.text("tag", "tag", tr("only those with this `tag`", "只要带这个`标签`的"))
	f.text("since", "since", tr("only those changed since this `time`, such as 2027-03-02 or \"last week\"", "只要这个`时间`以来改动过的，如 2027-03-02 或“上周”"))
	choice(f, "scope", tr("only this scope", "只要这个范围的"), memory.Scopes)
	return f
}

// chooser lets a person pick, by subject, the memories that a command acts on.
type chooser struct {
	*fields
	exact, yes *bool
	// forGood says that the command has no undo, so --yes must not reach a loose match that nobody has seen.
	forGood bool
}

func newChooser(command *cobra.Command) *chooser {
	return &chooser{
		fields: selectionFields(command),
		exact:  command.Flags().Bool("exact", false, tr("with --search, only what has every word", "与 --search 同用：只要含有每个词的")),
		yes:    command.Flags().BoolP("yes", "y", false, tr("act on all that match, without asking", "不询问，处理所有匹配的记忆")),
	}
}

// wanted reports whether the flags name a subject. A blank value, as from a script's unset variable, names none.
func (c *chooser) wanted() bool {
	for _, value := range c.given() {
		if strings.Trim(fmt.Sprint(value), " #") != "" {
			return true
		}
	}
	return false
}

// choose gives the ids of the matching memories of a status that the person confirms. Without --yes it shows them
// first, and asks the question at a terminal. If it gives none, it has said so.
func (a *app) choose(c *chooser, status memory.StatusFilter, question lang.Text) (ids []string, err error) {
	listing, err := bridge.Decode[struct{ Items []memory.Item }](a.search("list", c.into(bridge.Object{"status": status})))
	if err != nil {
		return nil, err
	}
	items := slices.DeleteFunc(listing.Items, func(item memory.Item) bool { return *c.exact && isLoose(item) })
	for _, item := range items {
		ids = append(ids, item.ID)
	}
	mustBeSeen := c.forGood && slices.ContainsFunc(items, isLoose)
	if *c.yes && mustBeSeen {
		return nil, fault.New(fault.Ambiguous, lang.T(
			"Nothing was erased, as some matches lack a word of the search. Add --exact to leave those out, or see them without --yes.",
			"未删除任何内容：有些匹配并不含有你搜的每个词。加上 --exact 可以排除它们，去掉 --yes 可以先看一看。"))
	}
	if *c.yes && len(ids) > 0 {
		return ids, nil
	}
	asks := false
	err = a.presentValue(bridge.Object{"done": false, "items": items}, func() error {
		if err := a.printMatches(items); err != nil || len(items) == 0 {
			return err
		}
		if isTerminal(a.stdin) {
			asks = true
			return a.say(lang.T("%s Type y for all, numbers such as 1 3 for some, or Enter for none.", "%s输入 y 表示全部，输入 1 3 这样的序号表示其中几条，直接回车则取消。"), question)
		}
		if mustBeSeen {
			return a.say(lang.T(
				"Nothing was changed. Add --exact --yes for those that have every word, or name the ones that you mean by id.",
				"尚未做任何改动。加上 --exact --yes 处理含有每个词的那些，或用 id 指明其中几条。"))
		}
		return a.say(lang.T("Nothing was changed. Add --yes for all of these, or name the ones that you mean by id.", "尚未做任何改动。加上 --yes 处理以上全部，或用 id 指明其中几条。"))
	})
	if err != nil || !asks {
		return nil, err
	}
	if ids, err = picked(ids, a.readAnswer()); err == nil && len(ids) == 0 {
		err = a.say(nothingChanged)
	}
	return ids, err
}

func isLoose(item memory.Item) bool { return item.Match != "" && item.Match != memory.ByWords }

func picked(ids []string, answer string) (chosen []string, err error) {
	if isYes(answer) {
		return ids, nil
	}
	if answer == "n" || answer == "no" || answer == "否" {
		return nil, nil
	}
	for word := range strings.FieldsFuncSeq(answer, func(r rune) bool { return strings.ContainsRune(" ,、", r) }) {
		number, err := strconv.Atoi(word)
		if err != nil || number < 1 || number > len(ids) {
			return nil, fault.New(fault.InvalidInput, lang.T("%q is no number from 1 to %d. Nothing was changed.", "%q 不是 1 到 %d 之间的序号，未做任何改动。"), word, len(ids))
		}
		chosen = append(chosen, ids[number-1])
	}
	return chosen, nil
}

var matchNames = map[memory.Match]lang.Text{
	memory.ByWords: lang.T("words", "字面"), memory.BySomeWords: lang.T("some words", "部分字面"), memory.ByMeaning: lang.T("meaning", "意思相近"), "": lang.T("-", "-"),
}

func (a *app) printMatches(items []memory.Item) error {
	if len(items) == 0 {
		return a.say(noSuchMemories)
	}
	t := a.newTable(lang.T("#", "#"), idHeading, lang.T("MATCH", "匹配"), stateHeading, projectHeading, textHeading)
	for i, item := range items {
		t.add(strconv.Itoa(i+1), item.ID, t.say(matchNames[item.Match]), t.stateOf(item), projectName(item), titled(item))
	}
	return a.printCut(t)
}

func (a *app) archive() *cobra.Command {
	command := &cobra.Command{
		Use: "archive [ID...]", Args: takes(0, many),
		Short: tr("Hide memories from recall", "归档记忆，不再想起"),
		Long: tr(
			"Hide the memories with these ids, or those on a subject, which are shown first. One undo brings them all back.",
			"归档指定 id 的记忆，或某个主题的记忆（会先列出）。一次 undo 即可全部恢复。"),
		Example: examples(`mindkeep archive ID`, tr(`mindkeep archive --search "old job"`, `mindkeep archive --search 前公司`), `mindkeep archive --tag travel --yes`),
	}
	subject := newChooser(command)
	command.PreRunE = func(_ *cobra.Command, args []string) error {
		if subject.wanted() == (len(args) > 0) {
			return errors.New(tr("give either ids, or a subject such as --search", "请给出 id，或用 --search 等选项指定主题，二者取一"))
		}
		return nil
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 1 {
			return a.memoryAction(memory.Archive, &fields{})(command, args)
		}
		return a.opened(func(ids []string) (err error) {
			if len(ids) == 0 {
				ids, err = a.choose(subject, memory.Searchable, lang.T("Archive them?", "要归档吗？"))
			}
			if err != nil || len(ids) == 0 {
				return err
			}
			return a.reply("bulk", bridge.Object{"action": memory.Archive, "ids": ids}, nil)
		})(command, args)
	}
	return command
}
