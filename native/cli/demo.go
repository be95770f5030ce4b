package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// scene is a moment of the demo. Its commands have | between their arguments.
type scene struct {
	at       string
	story    lang.Text
	commands []lang.Text
}

var week = []scene{
	{"2026-11-16 09:00", lang.T("Monday. The user mentions a few things, and the agent stores them.", "周一。用户说起几件事，智能体把它们记了下来。"), []lang.Text{
		lang.T("remember|The user is allergic to peanuts|--pin", "remember|用户对花生过敏|--pin"),
		lang.T("remember|The user's cat Tuanzi eats only chicken cat food|--tags|cat,pet", "remember|用户的猫叫团子，只吃鸡肉味的猫粮|--tags|猫,宠物"),
		lang.T("remember|The user lives in Hangzhou", "remember|用户住在杭州"),
		lang.T("remember|The user had noodles for breakfast|--kind|event|--weight|1", "remember|用户早饭吃了面条|--kind|event|--weight|1"),
	}},
	{"2026-11-17 10:00", lang.T("Tuesday. A promise gets a date, and a goal gets steps.", "周二。约定有了日期，目标有了步骤。"), []lang.Text{
		lang.T("remember|Return the library books|--kind|promise|--due|Friday 6pm", "remember|去图书馆还书|--kind|promise|--due|周五下午6点"),
		lang.T("plan|create|Move to Chengdu|--step|Find a flat|--step|Book a van", "plan|create|搬家去成都|--step|找房子|--step|订搬家车"),
	}},
	{"2026-11-18 19:00", lang.T("Wednesday. Something already known is not stored twice.", "周三。早已记得的事不会再存一遍。"), []lang.Text{
		lang.T("remember|The user lives in Hangzhou.", "remember|用户住在杭州。"),
	}},
	{"2026-11-19 20:00", lang.T("Thursday. In a new conversation, this goes to the model with the user's question.", "周四。新的对话里，模型会随用户的问题收到这些。"), []lang.Text{
		lang.T("inject|Which cat food should I buy?|--limit|2", "inject|该买哪种猫粮？|--limit|2"),
		lang.T("why|cat food", "why|猫粮"),
	}},
	{"2026-11-20 18:05", lang.T("Friday. The promise comes due, is raised once, and is kept.", "周五。约定到期，提醒一次，随后了结。"), []lang.Text{
		lang.T("due|--raise", "due|--raise"),
		lang.T("forget|library books|--note|Returned", "forget|去图书馆还书|--note|已还"),
	}},
	{"2026-11-21 15:00", lang.T("Saturday. A new fact replaces an old one.", "周六。新的情况取代了旧的。"), []lang.Text{
		lang.T("remember|The user lives in Chengdu|--supersedes|The user lives in Hangzhou", "remember|用户住在成都|--supersedes|用户住在杭州"),
		lang.T("recall|where they live", "recall|住在哪里"),
	}},
	{"2026-11-22 21:00", lang.T("Sunday. Monday's breakfast will fade within days; the rest will last.", "周日。周一的早饭过些天就会淡忘，其余的还会记很久。"), []lang.Text{
		lang.T("list", "list"),
	}},
}

func (a *app) demo() *cobra.Command {
	return &cobra.Command{
		Use: "demo", Args: takes(0, 0),
		Short: tr("Play a simulated week", "演示模拟的一周"),
		Long: tr("Play a simulated week in a temporary store. It needs no network, and never touches your own store or settings.",
			"在临时记忆库里演示模拟的一周。不需要联网，也不会改动你自己的记忆库和设置。"),
		Example: examples(`mindkeep demo`),
		RunE: func(*cobra.Command, []string) error {
			folder, err := os.MkdirTemp("", "mindkeep-demo-")
			if err != nil {
				return disk.WriteFailure(os.TempDir(), err)
			}
			defer os.RemoveAll(folder)
			for _, next := range week {
				if err := a.play(next, folder); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func (a *app) play(next scene, folder string) error {
	if err := a.say(lang.T("== %s\n", "== %s\n"), next.story); err != nil {
		return err
	}
	for _, command := range next.commands {
		args := strings.Split(command.In(a.language()), "|")
		fmt.Fprintln(a.stdout, "$ mindkeep", asTyped(args))
		args = append(args, "--dir", filepath.Join(folder, "store"), "--local-dir", folder, "--now", next.at)
		if Run(args, a.stdin, a.stdout, a.stderr) != succeeded {
			return fault.New(fault.Internal, lang.T("The demo stopped.", "演示中止了。"))
		}
		fmt.Fprintln(a.stdout)
	}
	return nil
}

func asTyped(args []string) string {
	typed := make([]string, len(args))
	for i, arg := range args {
		if typed[i] = arg; strings.ContainsAny(arg, " ?") {
			typed[i] = strconv.Quote(arg)
		}
	}
	return strings.Join(typed, " ")
}
