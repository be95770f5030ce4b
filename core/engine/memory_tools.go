package engine

import (
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/past"
)

var memoryTools = []toolWording{
	{
		operation: "remember",
		traits:    Traits{Essential: true},
		description: lang.T(
			"Save what will matter in later conversations: facts about the user, preferences, promises, events, lessons. "+
				"Do it unasked, one matter a call. No secrets, no small talk.",
			"记下以后的对话还用得上的事：用户的情况、偏好、约定、经历、经验教训。不必等用户开口，一次记一件。不要记密钥和闲聊。"),
		parameters: []parameter{
			{"text", lang.T(
				"Self-contained, third person, in the user's language, dates written out",
				"独立成句，第三人称，用用户的语言，日期写具体")},
			{"cues", lang.T(
				"Always give 3-6: what the user might say or do when this matters, beyond the text's own words. "+
					"For an allergy: order dinner, recipe, buy snacks. For a fix: the error, the command",
				"每次都给 3-6 条：用得上它时用户会说的话、会做的事，别重复原文。如过敏：点外卖、菜谱、买零食；如排错经验：报错原文、命令")},
			{"kind", lang.T(
				"Default fact. anchor (a lasting setting) and self (your own limits) are always in context",
				"默认 fact。anchor（长期设定）和 self（你自己的边界）始终在上下文里")},
			{"tags", lang.T("2-5 words to find it by", "2-5 个便于找到它的词")},
			{"weight", lang.T("1-5, default 3. Higher lasts longer", "1-5，默认 3，越高记得越久")},
			{"dueAt", lang.T("When to remind: 2027-03-02 18:00, next Friday 3pm", "何时提醒：2027-03-02 18:00、下周五下午3点")},
			{"supersedes", lang.T("Ids of memories this makes untrue", "因这条而不再成立的记忆的 id")},
			{"pin", lang.T("Keep it in context. Rarely", "每轮都带上，慎用")},
			{"scope", lang.T("project if about this codebase, personal if about the user", "关于当前代码库的用 project，关于用户的用 personal")},
		},
	},
	{
		operation: "recall",
		variant:   recallFrom(past.FromAll),
		traits:    Traits{Searches: true, Essential: true},
		description: lang.T(
			"Search long-term memory and past conversations, when the user refers to something not in context.",
			"搜索长期记忆和以前的对话。用户提到上下文里没有的旧事时使用。"),
		parameters: []parameter{
			{"query", lang.T("Words, a question or a date", "关键词或问题，可以带日期")},
			{"limit", lang.T("1-30, default 8", "1-30，默认 8")},
			{name: "from"},
		},
	},
	{
		operation: "forget",
		traits:    Traits{Deletes: true},
		description: lang.T(
			"resolve (default) closes a finished matter; it stays recallable. delete erases for good: use it when asked to forget.",
			"resolve（默认）把已了结的事结案，仍可被想起。delete 永久抹去：用户要你忘掉时使用。"),
		parameters: []parameter{
			{"id", lang.T("Of a memory or a passage", "记忆或片段的 id")},
			{"text", lang.T("Its text, lacking an id", "没有 id 时给出原文")},
			{name: "mode"},
			{"note", lang.T("How it ended", "结果如何")},
		},
	},
	{
		operation: "memory",
		traits:    Traits{Deletes: true},
		description: lang.T(
			"Maintain memories by id. update: correct one. expire: was true, but things moved on; stays recallable. "+
				"supersede: replaced outright. archive: hide it. restore reverses those three. delete: permanent, only for what is wrong. "+
				"get: read one whole. add: a long note with a title. curate: review what is new. undo: revert its last change.",
			"按 id 维护记忆。update：更正。expire：曾经成立、事情已有进展，仍可被想起。supersede：被彻底取代。archive：隐藏。"+
				"restore 可撤销这三种。delete：永久删除，只用于错误的记忆。get：读长条目全文。add：存带标题的长笔记。curate：整理新增的记忆。undo：撤销它的上一次改动。"),
		parameters: []parameter{
			{name: "action"},
			{name: "id"},
			{name: "content"},
			{name: "title"},
			{name: "kind"},
			{name: "keywords"},
			{name: "cues"},
			{name: "scope"},
			{"fields", lang.T(
				"update: any of text, title, kind, tags, cues, weight, dueAt, scope",
				"update：text、title、kind、tags、cues、weight、dueAt、scope 中的任意几项")},
			{"by", lang.T("supersede: the successor's id", "supersede：取代者的 id")},
			{name: "query"},
			{"status", lang.T("list: default live", "list：默认 live")},
			{name: "limit"},
			{name: "page"},
			{"reset", lang.T("curate: mark all as reviewed", "curate：全部标为已整理")},
		},
	},
}
