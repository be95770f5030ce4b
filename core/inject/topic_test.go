package inject_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/memory"
)

func enter(h *enginetest.Host, repository string) {
	h.Caller = engine.Caller{Actor: call.Agent, Conversation: "c", Cwd: "/" + repository, Project: call.Project{Key: "example.com/team/" + repository}}
}

func later(h *enginetest.Host, message string) inject.Injection {
	h.T.Helper()
	return enginetest.Do[inject.Injection](h, "inject", object{"messages": []string{message}, "opening": false})
}

func topic(h *enginetest.Host, message string) []string { return later(h, message).Layers.Topic }

// lived gives a store with some unrelated notes.
func lived(t *testing.T) *enginetest.Host {
	h := enginetest.New(t, nil)
	for _, words := range []string{
		"用户每周三晚上打羽毛球", "用户在学吉他", "用户的女儿上小学二年级", "爸爸的生日是十一月十八日", "妈妈有高血压", "妈妈爱跳广场舞",
		"用户开一辆蓝色的思域", "备用钥匙在邻居家", "The user owns an oak table", "The user's cat is called Mochi",
	} {
		h.Remember(words)
	}
	return h
}

func TestAPlainQuestionGetsItsAnswerAndLittleElse(t *testing.T) {
	for _, c := range [][2]string{
		{"用户住在上海", "用户住在上海吗"}, {"组会在每周二上午十点", "组会是什么时候"}, {"妈妈的生日是八月初三", "我妈生日是哪天"},
		{"RetryPolicy lives in core", "retry policy"}, {"retry_policy lives in core", "where is RetryPolicy?"},
		{"护照在书房", "護照"}, {"護照在書房", "护照放哪了"}, {"消息队列用 RocketMQ", "rocktmq"},
	} {
		h := lived(t)
		id := h.Remember(c[0])
		sent := topic(h, c[1])
		require.NotEmpty(t, sent, c[1])
		assert.Equal(t, id, sent[0], c[1])
		assert.LessOrEqual(t, len(sent), 4, c[1])
	}
}

func TestACueBringsItsMemoryAndIsNotSent(t *testing.T) {
	h := lived(t)
	id := h.Remember("用户对花生过敏", object{"cues": []string{"点外卖", "挑零食"}})
	got := later(h, "帮我点个外卖")
	assert.Equal(t, []string{id}, got.IDs)
	assert.NotContains(t, got.Text, "外卖")
}

func TestRewordingsGoOnceUnlessTheyDiffer(t *testing.T) {
	h := lived(t)
	for _, words := range []string{"用户喜欢喝乌龙茶", "用户很喜欢乌龙茶", "用户爱喝乌龙茶"} {
		h.Remember(words)
	}
	assert.Len(t, topic(h, "乌龙茶"), 1)
	for _, words := range []string{"用户不喜欢喝乌龙茶", "妈妈喜欢喝乌龙茶"} {
		h.Remember(words)
	}
	assert.Len(t, topic(h, "乌龙茶"), 3)
}

func TestAFadedEntryIsSentWhenItIsAskedFor(t *testing.T) {
	for words, question := range map[string]string{"体检查出轻度脂肪肝": "上次体检有什么问题", "老张欠用户两万块钱": "谁欠我钱来着"} {
		h := lived(t)
		id := h.Remember(words, object{"kind": "event"})
		h.Days(120)
		enginetest.Do[object](h, "tidy", nil)
		require.True(t, h.Item(id).Faded)
		assert.NotContains(t, turn(h, "在吗").IDs, id)
		got := later(h, question)
		assert.Contains(t, got.IDs, id, question)
		assert.Regexp(t, `2026-11-20.*已淡忘`, got.Text)
	}
}

func TestAQuestionAboutBeforeGetsTheFormerEntryAndAnyOtherItsSuccessor(t *testing.T) {
	h := lived(t)
	old := h.Remember("用户住在苏州")
	h.Remember("用户的哥哥住在苏州")
	moved := h.Remember("用户搬到青岛了", object{"supersedes": []string{old}})

	now := topic(h, "我现在住在哪")
	assert.Equal(t, moved, now[0])
	assert.NotContains(t, now, old)
	before := later(h, "我以前住在哪")
	assert.Equal(t, old, before.IDs[0])
	assert.Contains(t, before.Text, "已不成立")
	again := enginetest.Do[inject.Injection](h, "inject", object{"messages": []string{"好的"}, "opening": false, "seen": before.Seen})
	assert.Empty(t, again.Text)
}

func TestBeingTheAnswerIsUseAndCostsTheTurnNoWrite(t *testing.T) {
	h := lived(t)
	allergy, unasked := h.Remember("用户对花生过敏"), h.Remember("用户会滑雪")
	for range 130 {
		h.Days(7)
		file := h.File(engine.MemoryFile)
		require.Contains(t, turn(h, "花生酱拌面怎么做").Layers.Topic, allergy)
		require.Equal(t, file, h.File(engine.MemoryFile))
		enginetest.Do[object](h, "tidy", nil)
	}
	assert.False(t, h.Item(allergy).Faded)
	assert.True(t, h.Item(unasked).Faded)
}

func TestAnotherProjectsEntryComesOnlyWhenThePersonNamesTheProject(t *testing.T) {
	h := lived(t)
	enter(h, "shop-api")
	paging := h.Remember("列表接口用游标分页", object{"scope": "project"})
	enter(h, "notes")
	h.Remember("列表分页每页二十条", object{"scope": "project"})
	enter(h, "admin")
	for _, message := range []string{"列表接口怎么分页", "shop 的列表接口怎么分页", "shop-api-docs 的列表怎么分页", "my notes say 列表分页"} {
		assert.Empty(t, topic(h, message), message)
	}
	const named = "shop-api的列表接口怎么分页"
	got := later(h, named)
	assert.Equal(t, []string{paging}, got.IDs)
	assert.Contains(t, got.Text, "项目 shop-api")
	assert.Len(t, topic(h, "notes 仓库的列表怎么分页"), 1)
	enter(h, "yaohe")
	clock := h.Remember("取时间一律通过注入的时钟", object{"scope": "project"})
	enter(h, "admin")
	assert.Equal(t, []string{clock}, topic(h, "yaohe 里是怎么注入时钟的"), "amid Chinese, a short name is meant as one")
	assert.Empty(t, enginetest.Do[memory.Found](h, "recall", object{"query": named}).Items)
	h.Caller.Actor = call.Heartbeat
	assert.Empty(t, topic(h, named))
}

func TestANameThatOneEntryHasBringsIt(t *testing.T) {
	h := lived(t)
	flight := h.Remember("Flights to Porto are booked for February with Ryanair, reference K7QW2N, for all three, staying near the river")
	books := h.Remember("Her accountant is Phuong Le, who wants receipts uploaded")
	assert.Equal(t, []string{flight}, topic(h, "whats the ryanair ref"))
	assert.Equal(t, []string{books}, topic(h, "whats my acountants number"))
}

func TestDueDatesAndDatesInATextAreFoundInAnySpelling(t *testing.T) {
	h := lived(t)
	inspection := h.Remember("给车做年检", object{"dueAt": "2027-03-09 09:00"})
	licence := h.Remember("2027年3月9日要去换驾照")
	plumber := h.Remember("Plumber comes tomorrow")
	assert.Equal(t, []string{plumber}, topic(h, "What do I have tomorrow?"))
	h.Days(80)
	assert.Subset(t, topic(h, "下个月我有什么安排"), []string{inspection, licence})
	h.Days(28)
	for _, words := range []string{"我明天有什么安排", "What do I have tomorrow?", "3月9日", "2027-03-09", "March 9th", "三月九号"} {
		assert.ElementsMatch(t, []string{inspection, licence}, topic(h, words), words)
		var found []string
		for _, item := range enginetest.Do[memory.Found](h, "recall", object{"query": words, "touch": false}).Items {
			found = append(found, item.ID)
		}
		assert.Subset(t, found, []string{inspection, licence}, words)
		assert.NotContains(t, found, plumber, words)
	}
	assert.Contains(t, topic(h, "明天去郊外爬山"), inspection)
}

func TestASearchThatFindsNothingSaysToTryOtherWords(t *testing.T) {
	h := lived(t)
	h.Remember("用户最满意的是那台吸尘器")
	found := enginetest.Do[memory.Found](h, "recall", object{"query": "我喜欢哪个家电"})
	assert.Empty(t, found.Items)
	assert.Regexp(t, `(?s)换几个词.*弱匹配.*邻居家`, found.Message)
}

func TestEveryReasonForAnEntryIsTheTrueOne(t *testing.T) {
	h := lived(t)
	const message = "乌龙茶怎么泡"
	want := map[string]inject.Verdict{h.Remember("喜欢乌龙茶"): inject.InTopic, h.Remember("叫我队长", object{"pin": true}): inject.InPinned}
	archived, old := h.Remember("乌龙茶放在柜子里"), h.Remember("乌龙茶是妈妈送的")
	h.Act(object{"action": "archive", "id": archived})
	h.Remember("那是姐姐的", object{"supersedes": []string{old}})
	want[archived], want[old], want[h.Remember("用户会滑雪")] = inject.Archived, inject.Superseded, inject.NoMatch
	enter(h, "shop")
	want[h.Remember("乌龙茶的商品图要重拍", object{"scope": "project"})] = inject.OtherScope
	enter(h, "admin")
	h.Caller.Actor = call.Person

	for id, verdict := range want {
		explained := enginetest.Do[inject.Explanation](h, "explain", object{"messages": []string{message}, "id": id})
		assert.Equal(t, verdict, explained.Subject.Verdict, explained.Subject.Item.Text)
		assert.Equal(t, turn(h, message), explained.Injection)
	}
	assert.Contains(t, enginetest.Do[inject.Explanation](h, "explain", object{"messages": []string{message}}).Message, "已归档")

	for _, setting := range []string{"injectEnabled", "injectTopicEnabled"} {
		h = enginetest.New(t, object{setting: false})
		enter(h, "shop")
		id := h.Remember("喜欢乌龙茶", object{"scope": "personal"})
		assert.Equal(t, setting, enginetest.Do[inject.Explanation](h, "explain", object{"messages": []string{message}, "id": id}).Subject.Setting)
	}
}
