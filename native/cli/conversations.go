package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/past"
	"dsh-mindkeep/native/bridge"
)

func (a *app) conversations() *cobra.Command {
	command := &cobra.Command{
		Use: "conversations", Args: takes(0, 0),
		Short:   tr("Count the past conversations that recall searches", "统计 recall 能搜到的过往对话"),
		Example: examples(`mindkeep conversations`, tr(`mindkeep conversations forget "old job"`, `mindkeep conversations forget 前公司`)),
		RunE:    a.opened(func([]string) error { return a.reply("conversationStatus", bridge.Object{"settle": true}, nil) }),
	}
	command.AddCommand(a.forgetPassages())
	return command
}

func (a *app) forgetPassages() *cobra.Command {
	command := &cobra.Command{
		Use: "forget WORDS|ID...", Args: takes(1, many),
		Short: tr("Hide passages of past conversations for good", "永久隐藏过往对话的片段"),
		Long: tr(
			"Hide the passages with these ids, or those with all these words in one sentence. For words, it only shows them until you add --yes.",
			"隐藏指定 id 的片段，或某一句里含有全部这些词的片段。按词查找时先列出，加上 --yes 才会隐藏。"),
		Example: examples(tr(`mindkeep conversations forget "old job" --yes`, `mindkeep conversations forget 前公司 --yes`)),
	}
	yes := command.Flags().BoolP("yes", "y", false, tr("hide all that match", "隐藏所有匹配的片段"))
	command.RunE = a.opened(func(args []string) error {
		if past.IsID(args[0]) {
			return a.reply("forgetPassages", bridge.Object{"ids": args}, nil)
		}
		return a.reply("forgetPassages", bridge.Object{"query": strings.Join(args, " "), "dryRun": !*yes}, nil)
	})
	return command
}

// removeIndex has core act on the setting that turns the index off.
func (a *app) removeIndex([]string) error {
	_, err := a.keep.Do("tendConversations", nil, nil)
	return err
}
