package cli

import (
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/native/bridge"
)

// onTurn makes a command that has core explain the opening turn of a conversation, and shows some of the answer.
func (a *app) onTurn(command *cobra.Command, show func(bridge.Answer, error) error) *cobra.Command {
	earlier := command.Flags().StringArray("earlier", nil, tr("a `message` that came before; may be repeated, oldest first", "此前的一条`消息`；可以多次给出，从早到晚"))
	settings := &fields{command: command}
	settings.integer("limit", "injectLimit", tr("the most memories, in place of injectLimit", "最多几条记忆，代替 injectLimit"))
	settings.integer("chars", "injectMaxChars", tr("the most characters, in place of injectMaxChars", "最多多少字，代替 injectMaxChars"))
	command.Args = takes(1, many)
	command.PreRun = func(*cobra.Command, []string) { settings.into(a.overrides) }
	command.RunE = a.opened(func(args []string) error {
		message, err := a.words(args)
		if err != nil {
			return err
		}
		return show(a.search("explain", inject.Question{Messages: append(*earlier, message)}))
	})
	return command
}

func (a *app) inject() *cobra.Command {
	return a.onTurn(&cobra.Command{
		Use: "inject MESSAGE", Aliases: []string{"render"},
		Short: tr("Show what the model would be told along with a message", "显示模型会随一条消息收到什么"),
		Long: tr("Print the block for the first message of a conversation, or nothing if there is none. Nothing is changed.\n"+
			"Give --cwd to see what a conversation in that folder would get.",
			"显示对话的第一条消息会带上的记忆，没有则不输出。不会改动任何内容。\n加上 --cwd，可以看到那个文件夹里的对话会收到什么。"),
		Example: examples(`mindkeep inject "What should I cook tonight?"`, `mindkeep inject "And tomorrow?" --earlier "What does my cat eat?" --cwd .`),
	}, func(answer bridge.Answer, err error) error {
		explanation, err := bridge.Decode[struct{ Injection jsontext.Value }](answer, err)
		return present(a, func(injection inject.Injection) error {
			if injection.Text == "" {
				return nil
			}
			return a.print(injection.Text)
		})(bridge.Answer{Result: explanation.Injection}, err)
	})
}

func (a *app) why() *cobra.Command {
	return a.onTurn(&cobra.Command{
		Use:     "why MESSAGE",
		Short:   tr("Show the score of each memory that matches a message, and why it is sent or not", "显示与消息匹配的每条记忆的得分，以及发送或不发送的原因"),
		Example: examples(`mindkeep why "What does my cat eat?"`),
	}, a.printMessage)
}
