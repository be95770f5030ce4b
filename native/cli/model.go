package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/problem"
	"dsh-mindkeep/models"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/vectors"
)

const redrawEvery = 100 * time.Millisecond

type listedModel struct {
	Name       string `json:"name"`
	Dimensions int    `json:"dimensions"`
	Licence    string `json:"licence"`
	Chosen     bool   `json:"chosen"`
	Downloaded bool   `json:"downloaded"`
}

func (a *app) model() *cobra.Command {
	list := a.withStoreRead(func([]string) error { return a.listModels() })
	command := &cobra.Command{
		Use: "model", Args: takes(0, 0), RunE: list,
		Short: tr("List or download the models that search by meaning", "列出或下载按意思搜索用的模型"), Example: examples(`mindkeep model list`, `mindkeep model pull`),
	}
	command.AddCommand(
		&cobra.Command{Use: "list", Args: takes(0, 0), RunE: list, Short: tr("List the models", "列出模型"), Example: examples(`mindkeep model list`)},
		&cobra.Command{
			Use: "pull [NAME]", Args: takes(0, 1), RunE: a.withStoreRead(a.pull),
			Short: tr("Download a model, and give every memory its vector", "下载模型，并为每条记忆计算向量"),
			Long: tr("Download the model that the settings choose, or another. An interrupted download resumes.\n"+
				"To use a mirror, set embedding.endpoint or HF_ENDPOINT. No other command downloads anything.",
				"下载设置里选用的模型，或指定的模型。中断后可以续传。\n要用镜像，请设置 embedding.endpoint 或 HF_ENDPOINT。其他命令都不会下载任何东西。"),
			Example: examples(`mindkeep model pull`, `mindkeep model pull bge-small-zh-v1.5`),
		})
	return command
}

// withStoreRead has core read the store first, as its language may choose the model.
func (a *app) withStoreRead(run func([]string) error) runner {
	return a.opened(func(args []string) error {
		if _, err := a.keep.Do("chooseModel", nil, nil); err != nil {
			return err
		}
		return run(args)
	})
}

func (a *app) isChosen(name string) bool {
	chosen := a.keep.Vectors.Choice().Model
	model, listed := models.Find(name)
	other, _ := models.Find(chosen)
	return name == chosen || listed && model.Name == other.Name
}

// choiceOf gives another model than the chosen one, from the same place.
func (a *app) choiceOf(name string) modelfiles.Choice {
	choice := a.keep.Vectors.Choice()
	if !a.isChosen(name) {
		choice.Model, choice.ModelPath, choice.Pooling = name, "", ""
	}
	return choice
}

func (a *app) listModels() error {
	var listed []listedModel
	t := a.newTable(lang.T("NAME", "名称"), lang.T("DIMENSIONS", "维数"), lang.T("LICENCE", "许可"), lang.T("CHOSEN", "已选用"), lang.T("DOWNLOADED", "已下载"))
	mark := map[bool]string{true: t.say(lang.T("yes", "是")), false: "-"}
	for _, model := range models.All() {
		row := listedModel{model.Name, model.Dimensions, model.Licence, a.isChosen(model.Name), modelfiles.Present(a.choiceOf(model.Name))}
		listed = append(listed, row)
		t.add(row.Name, fmt.Sprint(row.Dimensions), row.Licence, mark[row.Chosen], mark[row.Downloaded])
	}
	return a.presentValue(bridge.Object{"models": listed}, func() error { return a.print(t.format(0)) })
}

func (a *app) pull(args []string) error {
	name := a.keep.Vectors.Choice().Model
	if len(args) > 0 {
		name = args[0]
	}
	files, err := a.download(a.choiceOf(name))
	if err != nil {
		return err
	}
	outcome := lang.T(`To use it, run "mindkeep config set embedding.model %s".`, `要使用它，请运行 "mindkeep config set embedding.model %s"。`).With(name)
	count := 0
	if state := a.keep.Vectors.State(); a.isChosen(name) && state != vectors.Installed {
		outcome = lang.T("Search is still %s.", "搜索仍然是%s。").With(embeddingStates[state])
	} else if a.isChosen(name) {
		if count, err = a.embedAll(); err != nil {
			return err
		}
		outcome = lang.T("Memories with a vector: %d.", "已有向量的记忆：%d 条。").With(count)
	}
	return a.presentValue(bridge.Object{"model": files.Model.Name, "weights": files.Weights.Path, "vectors": count}, func() error {
		return a.say(lang.T("%s is ready. %s", "%s 已就绪。%s"), files.Model.Name, outcome)
	})
}

func (a *app) download(choice modelfiles.Choice) (modelfiles.Files, error) {
	var bar *progressbar.ProgressBar
	var shown string
	files, err := modelfiles.Get(context.Background(), choice, func(progress modelfiles.Progress) {
		if progress.Total <= 0 {
			return
		}
		if progress.File != shown {
			bar, shown = a.newBar(progress.File, progress.Total, progressbar.OptionShowBytes(true)), progress.File
		}
		_ = bar.Set64(progress.Received)
	})
	if bar != nil {
		_ = bar.Clear()
	}
	if err != nil {
		p := problem.Of(err)
		return files, fault.New(vectors.Unavailable, lang.T("%s %s", "%s %s"), p.Cause, p.Remedy)
	}
	return files, nil
}

func (a *app) embedAll() (count int, err error) {
	before, err := bridge.Decode[engine.Status](a.keep.Do("status", nil, nil))
	if err != nil {
		return 0, err
	}
	bar := a.newBar(lang.T("vectors", "向量").In(a.language()), int64(max(1, before.Counts.Total)))
	err = a.keep.Vectors.Fill(func(computed int) bool {
		_ = bar.Set(min(computed, before.Counts.Total))
		return true
	})
	if _ = bar.Clear(); err != nil {
		return 0, err
	}
	bar = a.newBar(lang.T("past conversations", "过往对话").In(a.language()), -1)
	a.keep.Vectors.FillPassages(func(computed int) bool {
		_ = bar.Set(computed)
		return true
	})
	_ = bar.Clear()
	after, err := bridge.Decode[engine.Status](a.keep.Do("status", nil, nil))
	return after.Vectors, err
}

// newBar draws only on a terminal.
func (a *app) newBar(title string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	screen := io.Discard
	if terminalWidth(a.stderr) > 0 {
		screen = a.stderr
	}
	return progressbar.NewOptions64(total, append(options, progressbar.OptionSetWriter(screen), progressbar.OptionSetDescription(title),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(redrawEvery), progressbar.OptionClearOnFinish())...)
}
