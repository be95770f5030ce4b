package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/bridge"
)

var (
	idHeading   = lang.T("ID", "ID")
	textHeading = lang.T("TEXT", "内容")
)

func (a *app) recall() *cobra.Command {
	command := &cobra.Command{
		Use: "recall QUERY", Aliases: []string{"search"}, Args: takes(1, many),
		Short:   "Search the memories",
		Long:    "Search by words, by dates and, if a model is installed, by meaning. What is found counts as used.",
		Example: examples(`mindkeep recall cat`, `mindkeep recall "what happened last week" --limit 20 --no-touch`),
	}
	f := limitField(command)
	noTouch := command.Flags().Bool("no-touch", false, "do not count what is found as used (the default with --now)")
	command.RunE = a.opened(func(args []string) error {
		query, err := a.words(args)
		if err != nil {
			return err
		}
		touch := a.now == ""
		if command.Flags().Changed("no-touch") {
			touch = !*noTouch
		}
		return a.reply("recall", f.into(bridge.Object{"query": query, "touch": touch}), nil)
	})
	return command
}

func limitField(command *cobra.Command) *fields {
	f := &fields{command: command}
	f.integer("limit", "limit", "the most to show")
	return f
}

func (a *app) list() *cobra.Command {
	command := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Args: takes(0, 0),
		Short:   "List the memories, the last changed first",
		Example: examples(`mindkeep list`, `mindkeep list --status active --kind promise`),
	}
	f := &fields{command: command}
	choice(f, "status", "only this status (live is active and resolved)", memory.StatusFilters)
	choice(f, "kind", "only this kind", entry.Kinds)
	command.RunE = a.opened(func([]string) error {
		return present(a, func(listing memory.Listing) error { return a.printItems(listing.Items) })(a.keep.Do("list", f.given(), nil))
	})
	return command
}

func (a *app) printItems(items []memory.Item) error {
	if len(items) == 0 {
		return a.say(lang.T("There are no such memories.", "没有这样的记忆。"))
	}
	t := a.newTable(idHeading, lang.T("KIND", "类型"), lang.T("STATE", "状态"), lang.T("STRENGTH", "强度"), lang.T("DAYS LEFT", "剩余天数"), textHeading)
	for _, item := range items {
		t.add(item.ID, string(item.Kind), stateOf(item), decimal(item.Strength), daysLeft(item), cmp.Or(item.Title, item.Text))
	}
	return a.printCut(t)
}

// stateOf uses the API's names, which flags take too.
func stateOf(item memory.Item) string {
	states := []string{string(item.Status)}
	for _, mark := range []struct {
		name string
		set  bool
	}{{"pinned", item.Pinned}, {"held", item.Held}, {"faded", item.Faded}, {"expired", item.Expired}, {"project", item.Project != ""}} {
		if mark.set {
			states = append(states, mark.name)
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
		Short: "Show one memory whole", Example: examples(`mindkeep show ID`),
		RunE: a.opened(func(args []string) error {
			return present(a, func(result struct{ Item memory.Item }) error { return a.printItem(result.Item) })(
				a.keep.Do("memory", bridge.Object{"action": memory.Get, "id": args[0]}, nil))
		}),
	}
}

func (a *app) printItem(item memory.Item) error {
	t := a.newTable()
	due := item.DueWhen
	if item.DueAt != 0 {
		due = minute(item.DueAt)
	}
	for _, row := range [][]string{
		{"id", item.ID}, {"title", item.Title}, {"kind", string(item.Kind)}, {"state", stateOf(item)}, {"project", item.Project},
		{"tags", strings.Join(item.Tags, ", ")}, {"cues", strings.Join(item.Cues, ", ")}, {"weight", fmt.Sprint(item.Weight)}, {"strength", decimal(item.Strength)},
		{"falloutInDays", daysLeft(item)}, {"hits", fmt.Sprint(item.Hits)}, {"dueAt", due},
		{"createdAt", minute(item.CreatedAt)}, {"updatedAt", minute(item.UpdatedAt)}, {"lastUsedAt", minute(item.LastUsedAt)},
		{"supersededBy", item.SupersededBy}, {"conflictOf", item.ConflictOf}, {"archiveReason", item.ArchiveReason},
		{"resolveNote", item.ResolveNote}, {"secret", item.Secret},
	} {
		if row[1] != "" {
			t.add(row...)
		}
	}
	return a.print(render.Join("\n\n", t.format(0), item.Text))
}

func (a *app) history() *cobra.Command {
	command := &cobra.Command{
		Use: "history [ID]", Args: takes(0, 1),
		Short: "Show who changed what, the latest first", Example: examples(`mindkeep history`, `mindkeep history ID --limit 3`),
	}
	command.RunE = a.memoryAction(memory.History, limitField(command))
	return command
}

func (a *app) audit() *cobra.Command {
	command := &cobra.Command{
		Use: "audit", Aliases: []string{"doctor"}, Args: takes(0, 0),
		Short:   "Check the store for faults, and advise on weak memories",
		Example: examples(`mindkeep audit`, `mindkeep audit --no-advice`),
	}
	noAdvice := command.Flags().Bool("no-advice", false, "show only faults")
	command.RunE = a.opened(func([]string) error { return a.reply("audit", bridge.Object{"doctor": !*noAdvice}, nil) })
	return command
}
