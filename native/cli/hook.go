package cli

import (
	"context"
	"errors"
	"fmt"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/clients"
	"dsh-mindkeep/native/hook"
	"dsh-mindkeep/native/keep"
	"dsh-mindkeep/native/warm"
)

const hookCommand = "hook"

func clientNames() (names []string) {
	for _, client := range clients.All {
		names = append(names, client.Name)
	}
	return names
}

// clientIn gives the client that args name, or else Claude Code, whose form of hooks others have taken up.
func clientIn(args []string) (clients.Client, error) {
	if len(args) == 0 {
		return clients.Claude, nil
	}
	client, known := clients.Named(args[0])
	if !known {
		return client, fault.New(usageCode, lang.T("There is no client %q. Name one of %s.", "没有 %q 这个客户端，请从 %s 中选一个。"),
			args[0], strings.Join(clientNames(), ", "))
	}
	return client, nil
}

func (a *app) hook() *cobra.Command {
	return &cobra.Command{
		Use: hookCommand + " [claude|codex|cursor]", Args: takes(0, 1), ValidArgs: clientNames(),
		Short: tr("Answer another agent's hook with what it should remember", "应答其他智能体的钩子，给出它该想起的记忆"),
		Long: tr("Read a hook's event from standard input, and print what the model should be told. \"mindkeep setup\" has a client run this.\n"+
			"It takes two seconds at most and always exits with 0. \"mindkeep status\" shows the last failure.",
			"从标准输入读取钩子事件，输出该告诉模型的内容。\"mindkeep setup\" 会让客户端来运行它。\n"+
				"最多用时两秒，退出码总是 0。最近一次失败的原因见 \"mindkeep status\"。"),
		Example: examples(`mindkeep hook claude`),
		RunE: func(_ *cobra.Command, args []string) error {
			signal.Ignore(syscall.SIGPIPE)
			sources, err := a.sources()
			if err != nil {
				return err
			}
			if err = inTime(func(ctx context.Context) error { return a.answerHook(ctx, args, sources) }); err != nil {
				err = fault.Of(err)
				hook.RecordFailure(sources.LocalDir(), fault.Of(err).Message)
			}
			return err
		},
	}
}

// inTime leaves work behind at the hook's deadline, whatever it waits for, and survives its panic.
func inTime(work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), hook.Deadline)
	defer cancel()
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("panic: %v", cause)
			}
		}()
		done <- work(ctx)
	}()
	select {
	case err := <-done:
		if err == nil || ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
	}
	return fault.New(fault.Internal, lang.T("The hook was not done within %v, and the client went on without it.", "钩子没能在 %v 内完成，客户端没有再等。"), hook.Deadline)
}

func (a *app) answerHook(ctx context.Context, args []string, sources keep.Sources) error {
	client, err := clientIn(args)
	if err != nil {
		return err
	}
	run, err := client.ReadHook(a.stdin)
	if err != nil || run.Event.Kind == "" {
		return err
	}
	if a.cwd != "" {
		run.Event.Cwd, run.Event.Root = pathOf(a.cwd), ""
	}
	warn := func(err error) { hook.RecordFailure(sources.LocalDir(), fault.Of(err).Message) }
	deliver := func(reply hook.Reply) error { return written(a.stdout.Write(run.Output(reply))) }
	err = a.askWarm(ctx, sources.LocalDir(), warm.Request{Event: run.Event}, warn, func(r warm.Response) error { return deliver(r.Reply) })
	if !errors.Is(err, warm.ErrAbsent) || ctx.Err() != nil {
		return err
	}
	// With no background process, this one does the work.
	live, err := a.live(warn)
	if err != nil {
		return err
	}
	defer live.Close()
	k, err := live.Current()
	if err != nil {
		return err
	}
	reply, delivered, err := new(hook.Handler).Handle(k, run.Event)
	if err == nil && delivered != nil {
		if err = deliver(reply); err == nil {
			delivered()
		}
	}
	return err
}
