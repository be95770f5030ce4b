package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/warm"
)

// searchPatience is past the time that a model may take to load.
const searchPatience = time.Minute

func (a *app) warm() *cobra.Command {
	command := &cobra.Command{
		Use: "warm", Args: takes(0, 0),
		Short: tr("Keep the store and the model loaded for hooks and searches", "让记忆库和模型保持加载，供钩子和搜索使用"),
		Long: tr("Keep the store and the model loaded. Hooks and searches by meaning start this in the background by themselves.\n"+
			"It opens no network port, answers only you, and ends when it has been idle.",
			"让记忆库和模型保持加载。钩子和按意思的搜索会自动在后台启动它。\n它不开网络端口，只应答你本人，闲置一段时间后自动退出。"),
		Example: examples(`mindkeep warm --stop`),
	}
	stop := command.Flags().Bool("stop", false, tr("end the processes that are running", "结束正在运行的后台进程"))
	idle := command.Flags().Duration("idle", warm.Idle, tr("end after this `time` with no request", "这么长`时间`没有请求就退出"))
	command.RunE = func(*cobra.Command, []string) error {
		sources, err := a.sources()
		if err != nil {
			return err
		}
		if *stop {
			ended := warm.StopAll(sources.LocalDir())
			return a.presentValue(bridge.Object{"ended": ended}, func() error {
				return a.say(lang.T("Background processes ended: %d", "已结束的后台进程：%d 个"), ended)
			})
		}
		ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer release()
		if err := warm.PlaceOf(sources.LocalDir(), a.overrides).Serve(ctx, a.overrides, *idle); err != nil {
			return fault.Of(err)
		}
		return nil
	}
	return command
}

// storeFlags make another run of the program use this store, whatever its folder and environment.
func (a *app) storeFlags() (flags []string) {
	for _, flag := range [][2]string{{"--dsh-home", os.Getenv(dshHome)}, {"--dir", a.dir}, {"--local-dir", a.localDir}} {
		if flag[1] != "" {
			flags = append(flags, flag[0], pathOf(flag[1]))
		}
	}
	return flags
}

// askWarm gives warm.ErrAbsent under --now too, as the background process keeps real time.
func (a *app) askWarm(ctx context.Context, localDir string, request warm.Request, warn func(error), deliver func(warm.Response) error) error {
	if a.now != "" {
		return warm.ErrAbsent
	}
	args := append([]string{"warm"}, a.storeFlags()...)
	return warm.PlaceOf(localDir, a.overrides).Ask(ctx, args, request, func(response warm.Response) error {
		a.spoken = response.Language
		for _, warning := range response.Warnings {
			warn(warning)
		}
		if response.Failure != nil {
			return response.Failure
		}
		return deliver(response)
	})
}

// search runs an operation that uses the model. Loading that takes longest, so the background process does it once.
func (a *app) search(op string, input any) (answer bridge.Answer, err error) {
	k := a.keep
	encoded, err := json.Marshal(input)
	if err != nil || !k.Vectors.MayBeUsed() || a.overridesSettings() {
		return k.Do(op, input, nil)
	}
	ctx, cancel := context.WithTimeout(context.Background(), searchPatience)
	defer cancel()
	err = a.askWarm(ctx, k.Places.LocalDir, warm.Request{Op: op, Input: encoded, Caller: k.Caller}, a.warn, func(response warm.Response) error {
		answer.Result = response.Result
		return nil
	})
	if errors.Is(err, warm.ErrAbsent) {
		return k.Do(op, input, nil)
	}
	return answer, err
}

func (a *app) overridesSettings() bool {
	for name := range a.overrides {
		if name != "dir" && name != "localDir" {
			return true
		}
	}
	return false
}
