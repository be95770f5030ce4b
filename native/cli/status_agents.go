package cli

import (
	"time"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/clients"
	"dsh-mindkeep/native/hook"
	"dsh-mindkeep/native/warm"
)

type agentsReport struct {
	Clients []clients.Connection `json:"clients"`
	// Warm says that a background process is running.
	Warm        bool   `json:"warm"`
	LastFailure string `json:"lastFailure,omitempty"`
}

func (a *app) gatherAgents() (report agentsReport) {
	for _, client := range clients.All {
		report.Clients = append(report.Clients, client.Inspect(a.language()))
	}
	report.Warm = len(warm.Running(a.keep.Places.LocalDir)) > 0
	if failure, found := hook.LastFailure(a.keep.Places.LocalDir); found {
		report.LastFailure = failure.At.In(time.Local).Format(minuteLayout) + " " + failure.Message.In(a.language())
	}
	return report
}

func (r agentsReport) describe(language lang.Language) (lines []string) {
	for i, found := range r.Clients {
		var state lang.Text
		switch {
		case found.Problem != "":
			state = lang.Same(found.Problem)
		case found.Tools && found.Hooks:
			state = lang.T("tools and hooks", "工具和钩子")
		case found.Tools:
			state = lang.T(`tools only: "mindkeep setup %s" adds hooks`, `只有工具：运行 "mindkeep setup %s" 可加上钩子`).With(found.Client)
		case found.Hooks:
			state = lang.T(`hooks only: "mindkeep setup %s" adds tools`, `只有钩子：运行 "mindkeep setup %s" 可加上工具`).With(found.Client)
		default:
			continue
		}
		lines = append(lines, lang.T("%s: %s", "%s：%s").In(language, clients.All[i].Title, state))
	}
	if len(lines) == 0 {
		lines = append(lines, lang.T(`none: "mindkeep setup" connects one`, `没有：可用 "mindkeep setup" 接入`).In(language))
	}
	if r.Warm {
		lines = append(lines, lang.T("the background process is running", "后台进程正在运行").In(language))
	}
	return lines
}
