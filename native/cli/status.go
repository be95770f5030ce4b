package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/overview"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/vectors"
)

type statusReport struct {
	engine.Status
	Statistics overview.Statistics `json:"statistics"`
	Dir        string              `json:"dir"`
	LocalDir   string              `json:"localDir"`
	NextWake   string              `json:"nextWake"`
	Embedding  embeddingReport     `json:"embedding"`
	Agents     agentsReport        `json:"agents"`
}

type embeddingReport struct {
	State vectors.State `json:"state"`
	Model string        `json:"model"`
}

var embeddingStates = map[vectors.State]lang.Text{
	vectors.Off:       lang.T("by words: embedding.enabled is false", "按字词：embedding.enabled 为 false"),
	vectors.NoService: lang.T("by words: mindkeep-embed is not beside this program", "按字词：本程序旁边没有 mindkeep-embed"),
	vectors.NoModel:   lang.T(`by words: "mindkeep model pull" adds meaning`, `按字词：运行 "mindkeep model pull" 后可按意思搜索`),
	vectors.Installed: lang.T("by words and meaning", "按字词和意思"),
}

func (a *app) status() *cobra.Command {
	return &cobra.Command{
		Use: "status", Args: takes(0, 0),
		Short:   tr("Show where the store is, what it holds and what is wrong", "显示记忆库的位置、内容和存在的问题"),
		Example: examples(`mindkeep status`, `mindkeep status --json`),
		RunE: a.opened(func([]string) error {
			report, err := a.gatherStatus()
			if err == nil {
				err = a.presentValue(report, func() error { return a.printStatus(report) })
			}
			// A file that is only away has been warned of, and stops nothing.
			report.Problems = slices.DeleteFunc(report.Problems, func(p engine.Failure) bool { return p.Code == folder.StoreMissing })
			if err != nil || len(report.Problems) == 0 {
				return err
			}
			var messages []string
			for _, problem := range report.Problems {
				messages = append(messages, problem.Message)
			}
			return fault.New(report.Problems[0].Code, lang.Same(strings.Join(messages, " ")))
		}),
	}
}

func (a *app) gatherStatus() (report statusReport, err error) {
	k := a.keep
	if report.Statistics, err = bridge.Decode[overview.Statistics](k.Do("statistics", nil, nil)); err != nil {
		return report, err
	}
	wake, err := bridge.Decode[engine.NextWake](k.Do("nextWake", nil, nil))
	if err != nil {
		return report, err
	}
	report.NextWake = wake.Message
	report.Embedding = embeddingReport{k.Vectors.State(), k.Vectors.Choice().Model}
	if report.Embedding.State == vectors.Installed {
		k.Vectors.Borrow()
	}
	report.Status, err = bridge.Decode[engine.Status](k.Do("status", nil, nil))
	report.Dir, report.LocalDir = k.Places.Dir, k.Places.LocalDir
	report.Agents = a.gatherAgents()
	return report, err
}

func (a *app) printStatus(r statusReport) error {
	t := a.newTable()
	row := func(label lang.Text, values ...string) {
		for _, value := range values {
			if value != "" {
				t.add(t.say(label), value)
			}
		}
	}
	row(lang.T("Store", "记忆库"), r.Dir)
	row(lang.T("This computer", "本机数据"), r.LocalDir)
	row(lang.T("Memories", "记忆"), t.say(lang.T("%d: %s", "%d 条：%s"), r.Counts.Total, counted(glossary.Statuses, entry.Statuses, map[entry.Status]int{
		entry.Active: r.Counts.Active, entry.Resolved: r.Counts.Resolved, entry.Archived: r.Counts.Archived, entry.Superseded: r.Counts.Superseded,
	})))
	if r.Counts.Active > 0 {
		spread := func(of overview.Range) string {
			return t.say(lang.T("%.5g to %.5g, mean %.1f", "%.5g 到 %.5g，平均 %.1f"), hundredths(of.Min), hundredths(of.Max), of.Mean)
		}
		row(lang.T("Kinds", "类型"), t.say(counted(glossary.Kinds, entry.Kinds, r.Statistics.Kinds)))
		row(glossary.Marks.Of("pinned"), fmt.Sprint(r.Counts.Pinned))
		row(lang.T("Strength", "强度"), spread(r.Statistics.Strength))
		row(lang.T("Characters", "字数"), spread(r.Statistics.Chars))
		row(lang.T("Hits", "使用次数"), spread(r.Statistics.Hits))
	}
	row(lang.T("Pins over budget", "超出预算的固定"), strings.Join(r.PinnedDropped, ", "))
	row(lang.T("Search", "搜索"), t.say(embeddingStates[r.Embedding.State]))
	if r.Embedding.State == vectors.Installed {
		row(lang.T("Vectors", "向量"), fmt.Sprint(r.Vectors))
	}
	row(lang.T("Heartbeat", "心跳"), r.NextWake)
	row(lang.T("Other agents", "其他智能体"), r.Agents.describe(a.language())...)
	row(lang.T("Hook failure", "钩子故障"), r.Agents.LastFailure)
	row(lang.T("Latest backup", "最近的备份"), r.LatestBackup)
	row(lang.T("Merged copy", "已合并的副本"), r.ConflictCopies...)
	for _, path := range r.OtherStores {
		row(lang.T("Other store", "其他记忆库"), t.say(lang.T("To add what it holds: mindkeep import %s", "要加入其中的内容：mindkeep import %s"), shellPath(path)))
	}
	return a.print(t.format(0))
}

func hundredths(number float64) float64 { return math.Round(number*100) / 100 }

// counted lists the counts that are not zero, such as "3 active, 1 archived".
func counted[Key ~string](terms glossary.Terms[Key], keys []Key, counts map[Key]int) lang.Text {
	var english, chinese []string
	for _, key := range keys {
		if term := terms.Of(key); counts[key] > 0 {
			english = append(english, fmt.Sprint(counts[key], " ", strings.ToLower(term.English)))
			chinese = append(chinese, fmt.Sprint(term.Chinese, " ", counts[key]))
		}
	}
	return lang.T(cmp.Or(strings.Join(english, ", "), "none"), cmp.Or(strings.Join(chinese, "，"), "没有"))
}
