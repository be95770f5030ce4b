package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/bridge"
)

var (
	idHeading      = lang.T("ID", "ID")
	stateHeading   = lang.T("STATE", "状态")
	projectHeading = lang.T("PROJECT", "项目")
	noSuchMemories = lang.T("There are no such memories.", "没有这样的记忆。")
	textHeading    = lang.T("TEXT", "内容")
)

func (a *app) recall() *cobra.Command {
	command := &cobra.Command{
		Use: "recall QUERY", Aliases: []string{"search"}, Args: takes(1, many),
		Short: tr("Search the memories and past conversations", "搜索记忆和过往对话"),
		Long: tr(
			"Search by words, by dates and, if a model is installed, by meaning. What is found counts as used.",
			"按字词和日期搜索；装有模型时也按意思搜索。搜到的记忆算作用过一次。"),
		Example: examples(`mindkeep recall cat`, `mindkeep recall "what happened last week" --limit 20 --no-touch`),
	}
	f := limitField(command)
	choice(f, "from", tr("where to look (default all)", "在哪里找（默认 all）"), past.Froms)
	noTouch := command.Flags().Bool("no-touch", false, tr("do not count what is found as used (the default with --now)", "搜到的不算用过（带 --now 时默认如此）"))
	command.RunE = a.opened(func(args []string) error {
		query, err := a.words(args)
		if err != nil {
			return err
		}
		touch := a.now == ""
		if command.Flags().Changed("no-touch") {
			touch = !*noTouch
		}
		return a.printMessage(a.search("recall", f.into(bridge.Object{"query": query, "from": past.FromAll, "touch": touch})))
	})
	return command
}

func limitField(command *cobra.Command) *fields {
	f := &fields{command: command}
	f.integer("limit", "limit", tr("the most to show", "最多显示几条"))
	return f
}

func (a *app) list() *cobra.Command {
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Args: takes(0, 0),
		Short:   tr("List the memories, the last changed first", "列出记忆，最近改动的在前"),
		Example: examples(`mindkeep list --status active --kind promise`, `mindkeep list --tag work --since "last week"`, `mindkeep list --search cat --limit 5`),
	}
	f := selectionFields(command)
	choice(f, "status", tr("only this status (live is active and resolved)", "只要这个状态的（live 指生效中和已结案）"), memory.StatusFilters)
	choice(f, "kind", tr("only this kind", "只要这个类型的"), entry.Kinds)
	f.integer("limit", "limit", tr("the most to show", "最多显示几条"))
	command.RunE = a.opened(func([]string) error {
		return present(a, func(listing memory.Listing) error {
			if err := a.printItems(listing.Items); err != nil || listing.Omitted == 0 {
				return err
			}
			return a.say(lang.AndMore, listing.Omitted)
		})(a.search("list", f.given()))
	})
	return command
}

func (a *app) printItems(items []memory.Item) error {
	if len(items) == 0 {
		return a.say(noSuchMemories)
	}
	t := a.newTable(idHeading, lang.T("KIND", "类型"), stateHeading, lang.T("STRENGTH", "强度"), lang.T("DAYS LEFT", "剩余天数"), projectHeading, textHeading)
	for _, item := range items {
		t.add(item.ID, t.say(glossary.Kinds.AsTyped(item.Kind)), t.stateOf(item), decimal(item.Strength), daysLeft(item), projectName(item), titled(item))
	}
	if !slices.ContainsFunc(items, func(item memory.Item) bool { return item.Project != "" }) {
		for i, row := range t.rows {
			t.rows[i] = slices.Delete(row, len(row)-2, len(row)-1)
		}
	}
	return a.printCut(t)
}

func titled(item memory.Item) string { return render.Join(": ", item.Title, item.Text) }

func projectName(item memory.Item) string { return cmp.Or(render.ProjectName(item.Project), "-") }

func (t *table) stateOf(item memory.Item) string {
	states := []string{t.say(glossary.Statuses.AsTyped(item.Status))}
	for _, mark := range []struct {
		name string
		set  bool
	}{{"pinned", item.Pinned}, {"held", item.Held}, {"faded", item.Faded}, {"expired", item.Expired}, {"project", item.Project != ""}} {
		if mark.set {
			states = append(states, t.say(glossary.Marks.AsTyped(mark.name)))
		}
	}
	return strings.Join(states, ",")
}

func daysLeft(item memory.Item) string {
	if item.FalloutInDays == nil {
		return "-"
	}
	return fmt.Sprint(math.Ceil(*item.FalloutInDays))
}

func (a *app) show() *cobra.Command {
	return &cobra.Command{
		Use: "show ID", Aliases: []string{"get"}, Args: takes(1, 1),
		Short: tr("Show one memory whole", "显示一条记忆的全部内容"), Example: examples(`mindkeep show ID`),
		RunE: a.opened(func(args []string) error {
			answer, err := a.keep.Do("memory", bridge.Object{"action": memory.Get, "id": args[0]}, nil)
			return present(a, func(result struct{ Item memory.Item }) error {
				// An item has an entry's words under the same names.
				worded, err := bridge.Decode[struct{ Item entry.Entry }](answer, nil)
				return cmp.Or(err, a.printItem(result.Item, &worded.Item))
			})(answer, err)
		}),
	}
}

func (a *app) printItem(item memory.Item, worded *entry.Entry) error {
	t := a.newTable()
	due := item.DueWhen
	if item.DueAt != 0 {
		due = minute(item.DueAt)
	}
	rows := [][]string{{"id", item.ID}, {"kind", t.say(glossary.Kinds.AsTyped(item.Kind))}, {"state", t.stateOf(item)}, {"project", item.Project}}
	for _, f := range entry.Fields {
		if f.Name != "text" {
			rows = append(rows, []string{f.Name, f.Joined(worded, ", ")})
		}
	}
	for _, row := range append(rows, [][]string{
		{"weight", fmt.Sprint(item.Weight)}, {"strength", decimal(item.Strength)},
		{"falloutInDays", daysLeft(item)}, {"hits", fmt.Sprint(item.Hits)}, {"dueAt", due},
		{"createdAt", minute(item.CreatedAt)}, {"updatedAt", minute(item.UpdatedAt)}, {"lastUsedAt", minute(item.LastUsedAt)},
		{"conversation", item.Conversation}, {"supersededBy", item.SupersededBy}, {"conflictOf", item.ConflictOf}, {"archiveReason", item.ArchiveReason},
		{"resolveNote", item.ResolveNote}, {"secret", item.Secret},
	}...) {
		if row[1] != "" {
			t.add(row...)
		}
	}
	return a.print(render.Join("\n\n", t.format(0), item.Text))
}

func (a *app) history() *cobra.Command {
	command := &cobra.Command{
		Use: "history [ID]", Args: takes(0, 1),
		Short: tr("Show who changed what, the latest first", "显示谁改了什么，最近的在前"), Example: examples(`mindkeep history`, `mindkeep history ID --limit 3`),
	}
	command.RunE = a.memoryAction(memory.History, limitField(command))
	return command
}

func (a *app) audit() *cobra.Command {
	command := &cobra.Command{
		Use: "audit", Aliases: []string{"doctor"}, Args: takes(0, 0),
		Short:   tr("Check the store for faults, and advise on weak memories", "检查记忆库的问题，并给出改进建议"),
		Example: examples(`mindkeep audit`, `mindkeep audit --no-advice`),
	}
	noAdvice := command.Flags().Bool("no-advice", false, tr("show only faults", "只显示问题"))
	command.RunE = a.opened(func([]string) error { return a.reply("audit", bridge.Object{"doctor": !*noAdvice}, nil) })
	return command
}
