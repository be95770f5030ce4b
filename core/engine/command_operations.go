package engine

import (
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// hostStatus is what only the host knows of the state of things.
type hostStatus struct {
	Dir string `json:"dir"`
	// Embedding is the state of recall by meaning: off, starting, downloading, ready or failed.
	Embedding string `json:"embedding"`
	// Conversations is the line about the index of past conversations.
	Conversations string `json:"conversations,omitempty"`
	// Problems are the host's own, each with its remedy.
	Problems []string `json:"problems,omitempty"`
	// OldStores are files of the plugins that Mindkeep replaces, and OtherStores its own that are not this store.
	OldStores   []string `json:"oldStores,omitempty"`
	OtherStores []string `json:"otherStores,omitempty"`
	// OtherTools are the notes of other agents, which have not been read.
	OtherTools []toolNotes `json:"otherTools,omitempty"`
	// NothingToImport says that the status stands in for an import that found nothing.
	NothingToImport bool `json:"nothingToImport,omitzero"`
}

type toolNotes struct {
	Name string `json:"name"`
	Path string `json:"path"`
}

// recordInput names what keeps memory out of a conversation, other than the person's wish.
type recordInput struct {
	Outside bool `json:"outside,omitzero"`
	Unknown bool `json:"unknown,omitzero"`
}

// sentInput is the last injection into a conversation. It has no messages if there was none.
type sentInput struct {
	inject.Question
	Layers      inject.Layers `json:"layers,omitzero"`
	Corrections []string      `json:"corrections,omitempty"`
}

var embeddingStates = map[string]lang.Text{
	"off":         lang.T("off", "已关闭"),
	"starting":    lang.T("starting", "正在启动"),
	"downloading": lang.T("downloading its model", "正在下载模型"),
	"ready":       lang.T("ready", "就绪"),
	"failed":      lang.T("not working, so search is by words", "不可用，目前只按字词搜索"),
}

// These word the replies of DSH's /memory command, which go to the person and into the conversation's log.
var commandOperations = group{
	"describeStatus": plain("Word the status for a person.",
		func(e *Engine, c *call.Context, in hostStatus) textOutput { return textOutput{e.describeStatus(c, in)} }),
	"recordState": plain("Tell a person whether their conversation is on the record.",
		func(_ *Engine, c *call.Context, in recordInput) textOutput { return textOutput{recordState(c, in)} }),
	"explainSent": op[sentInput, textOutput]{
		description: "Tell a person what a turn was sent, and why.",
		offRecord:   true,
		needs:       func(in sentInput) Needs { return needsVector(in.Question) },
		run: func(e *Engine, c *call.Context, in sentInput) (textOutput, error) {
			return textOutput{e.explainSent(c, in)}, nil
		},
	},
}

var offRecordState = lang.T(
	"This conversation is off the record: nothing is stored or recalled here. /memory on ends that.",
	"本对话不留记忆：这里不会记下或想起任何事。输入 /memory on 恢复。")

func recordState(c *call.Context, in recordInput) string {
	if in.Outside {
		return c.Say(lang.T(
			"Mindkeep is off in this conversation, whose folder is outside workspaceRoot (%s).",
			"本对话的文件夹不在 workspaceRoot（%s）之下，所以 Mindkeep 在这里不工作。"), c.Settings.WorkspaceRoot)
	}
	if in.Unknown {
		return c.Say(lang.T(
			"Mindkeep cannot read this conversation's log in this release of DSH, so it keeps it off the record. The user can allow memory with /memory on.",
			"Mindkeep 在这个版本的 DSH 里读不到本对话的日志，所以本对话不留记忆。用户输入 /memory on 即可开启。"))
	}
	if c.OffRecord {
		return c.Say(offRecordState)
	}
	return c.Say(lang.T(
		"Memory is on in this conversation. /memory off takes it off the record, and /memory why explains the last recall.",
		"本对话已开启记忆。/memory off 可让本对话不留记忆，/memory why 可查看上一次想起了什么、为什么。"))
}

func (e *Engine) describeStatus(c *call.Context, in hostStatus) string {
	s := e.status(c)
	lines := []string{
		recordState(c, recordInput{}),
		c.Say(lang.T(
			"Memories: %d active (%d pinned), %d closed, %d archived, in %s",
			"记忆：生效 %d 条（固定 %d 条），已结案 %d 条，已归档 %d 条，存放于 %s"),
			s.Counts.Active, s.Counts.Pinned, s.Counts.Resolved, s.Counts.Archived, in.Dir),
		c.Say(lang.T("Recall by meaning: %s (%d vectors)", "按意思搜索：%s（%d 个向量）"), embeddingStates[in.Embedding], s.Vectors),
		in.Conversations,
	}
	if in.NothingToImport {
		lines[0] = c.Say(lang.T(
			"Nothing to import was found in the usual places. To import a file, use the Memory page.",
			"在通常的位置没有找到可导入的内容。要导入文件，请使用记忆页面。"))
	}
	if c.Project.Key != "" {
		lines = append(lines, c.Say(lang.T("Project: %s", "项目：%s"), c.Project.Key))
	}
	lines = append(lines, e.entriesUnder(c, lang.T("Pinned, and over the budget:", "已固定但超出预算："), s.PinnedDropped))
	for _, problem := range s.Problems {
		lines = append(lines, problem.Message)
	}
	lines = append(lines, in.Problems...)
	// A damaged store takes no import, and cannot tell what it holds already.
	if e.bank.Damage() != nil || e.book.Damage() != nil {
		return render.Join("\n", lines...)
	}
	for _, path := range in.OldStores {
		lines = append(lines, c.Say(lang.T(
			"Found %s. /memory import copies it in, and leaves the file as it is.",
			"发现 %s。/memory import 可将它导入，原文件保持不变。"), path))
	}
	for _, notes := range in.OtherTools {
		lines = append(lines, c.Say(lang.T("Found %s. /memory import %s copies it in.", "发现 %s。/memory import %s 可将它导入。"), notes.Path, notes.Name))
	}
	for _, path := range in.OtherStores {
		lines = append(lines, c.Say(lang.T(
			"%s is another Mindkeep store. Import it to have its memories here.",
			"%s 是另一个 Mindkeep 记忆库，导入后才能在这里使用。"), path))
	}
	return render.Join("\n", lines...)
}

func (e *Engine) explainSent(c *call.Context, in sentInput) string {
	if c.OffRecord {
		return recordState(c, recordInput{})
	}
	if len(in.Messages) == 0 {
		return c.Say(lang.T(
			"Nothing has been recalled in this conversation since Mindkeep started.",
			"Mindkeep 启动以来，本对话还没有想起过任何事。"))
	}
	latest := render.Summarise(in.Messages[len(in.Messages)-1])
	return render.Join("\n",
		c.Say(lang.T("The last recall was for “%s”.", "上一次想起是因为“%s”。"), latest),
		e.entriesUnder(c, lang.T("Always there, as they are pinned or resident:", "一直带着（固定或常驻）："), in.Layers.Pinned),
		e.entriesUnder(c, lang.T("Sent again, as they had changed:", "因有改动而重新发送："), in.Corrections),
		e.entriesUnder(c, lang.T("Sent as related:", "因相关而发送："), in.Layers.Topic),
		e.entriesUnder(c, lang.T("Sent as recent:", "因是近期的而发送："), in.Layers.Recent),
		e.entriesUnder(c, lang.T("Sent to fill the opening, by weight or in rotation:", "开场补位（按重要度或轮换）："), in.Layers.Fallback),
		c.Say(lang.T("How that message scores now:", "这条消息现在的匹配情况：")),
		e.injector.Explain(c, in.Question, floatsOf(c.Blob)).Message,
	)
}

// entriesUnder gives a heading with the lines of the entries that the conversation may see, or nothing if there are none.
func (e *Engine) entriesUnder(c *call.Context, heading lang.Text, ids []string) string {
	var lines []string
	for _, id := range ids {
		if stored, err := e.bank.ByID(c, id); err == nil && !c.OffRecord {
			lines = append(lines, e.bank.Line(c, stored))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return c.Say(heading) + "\n" + strings.Join(lines, "\n")
}
