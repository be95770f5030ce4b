package past_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/project"
)

func (h host) delete(id string) {
	enginetest.Do[object](h.Host, "forget", object{"id": id, "mode": "delete"})
}

func TestAForgottenPassageLeavesTheDiskAndStaysGoneAfterARebuild(t *testing.T) {
	h := newHost(t)
	asked := h.messages(1, "my walrus is ill", "Poor animal.", "how is the narwhal")
	h.add(object{"id": "c", "title": "my walrus is ill", "messages": asked[:1]})
	enginetest.Do[object](h.Host, "forget", object{"id": h.recall("walrus").Passages[0].ID})
	assert.NotContains(t, h.onDisk(), "walrus")

	grown := object{"id": "c", "title": "my walrus is ill", "messages": asked}
	h.add(grown)
	for _, h := range []host{h, h.rebuilt(grown)} {
		assert.NotContains(t, h.onDisk(), "walrus")
		assert.Empty(t, h.found("poor animal"))
		assert.NotEmpty(t, h.found("narwhal"))
	}
}

func TestForgettingBySearchTakesOnlyPassagesThatSayAllOfIt(t *testing.T) {
	h := newHost(t)
	h.chat("both", 3, "我在协和医院做了手术")
	h.chat("apart", 2, "协和医院在东单。手术刀怎么画")
	preview := enginetest.Do[past.Forgotten](h.Host, "forgetPassages", object{"query": "协和 手术", "dryRun": true})
	require.Len(t, preview.Passages, 1)
	assert.Len(t, h.found("协和"), 2)
	assert.Equal(t, 1, enginetest.Do[past.Forgotten](h.Host, "forgetPassages", object{"query": "协和 手术"}).Count)
	assert.Equal(t, []string{"apart"}, h.found("协和"))

	h.Caller.Actor = call.Heartbeat
	assert.Equal(t, fault.Refused, h.Refuse("forgetPassages", object{"query": "协和"}).Code)
}

func TestDeletingAMemoryHidesTheExchangesThatSavedOrToldIt(t *testing.T) {
	h := newHost(t)
	all := []object{
		h.chat("quoted", 9, "我能吃什么", "记录里写着：用户对花生过敏。"),
		h.chat("retold", 8, "我从小就对花生严重过敏"),
		h.chat("mentioned", 7, "花生油多少钱？另外我有点花粉过敏"),
		h.chat("saved", 0, "今天天气不错", "是啊", "那种坚果我一碰就进急诊", "记下了"),
	}
	h.Caller = engine.Caller{Actor: call.Agent, Conversation: "saved"}
	id := h.Remember("用户对花生过敏")
	h.Caller = engine.Caller{}
	h.delete(id)
	assert.NotContains(t, h.onDisk(), "急诊")
	for _, h := range []host{h, h.rebuilt(all...)} {
		assert.Equal(t, []string{"mentioned"}, h.found("花生过敏"))
		assert.Empty(t, h.found("坚果"))
		assert.NotEmpty(t, h.found("天气"))
	}
	assert.NotContains(t, h.Disk.Get("/store/memory.json"), "花生")

	h.Days(1)
	h.chat("later", 0, "再说一次：用户对花生过敏")
	assert.Contains(t, h.found("花生过敏"), "later")
}

func TestAQuoteIsHiddenEvenIfItIsIndexedAfterTheDeletion(t *testing.T) {
	h := newHost(t)
	h.delete(h.Remember("The locker code is kept under the mat."))
	h.chat("old", 5, "hm", "You said: the Locker code is kept\nunder the mat!")
	assert.NotContains(t, h.onDisk(), "ocker")
}

func TestWhatThePersonSaidOfThemselvesIsHiddenEvenIfItIsIndexedAfterTheDeletion(t *testing.T) {
	for memory, said := range map[string]string{
		"用户对花生严重过敏": "我对花生严重过敏", "用户的女儿叫小雨": "记住，我女儿叫小雨",
		"The user's daughter is called Mirabel.": "Remember that my daughter is called Mirabel",
		"User is allergic to peanuts":            "I'm allergic to peanuts", "The user lives in Reykjavik": "I live in Reykjavik",
	} {
		h := newHost(t)
		h.delete(h.Remember(memory))
		h.chat("old", 1, said)
		assert.Empty(t, h.found("昨天"), memory)
	}
}

func TestDeletingAMemoryHidesItsEarlierWordingsToo(t *testing.T) {
	h := newHost(t)
	h.chat("quoted", 3, "hm", "You said: the spare key is under the walrus.")
	h.chat("retold", 2, "I keep the spare key under a walrus")
	id := h.Remember("The spare key is under the walrus")
	enginetest.Do[object](h.Host, "memory", object{"action": "update", "id": id, "text": "A neighbour lets people in"})
	h.delete(id)
	assert.NotContains(t, h.onDisk(), "walrus")
}

func TestTheExchangeThatAsksForADeletionIsHiddenAndNotTheOneBefore(t *testing.T) {
	h := newHost(t)
	id := h.Remember("用户对花生过敏")
	h.in("a").chat("now", 0, "walrus", "ok")
	h.Now = h.Now.Add(5 * time.Minute)
	asking := h.messages(0, "把坚果那件事忘掉", "已删除")
	h.delete(id)
	h.add(object{"id": "now", "append": true, "messages": asking})
	assert.Empty(t, h.found("坚果"))
	assert.NotEmpty(t, h.found("walrus"))
}

func TestTheExchangeThatAsksToForgetAPassageIsHiddenToo(t *testing.T) {
	h := newHost(t)
	h.chat("told", 3, "我妈有高血压", "少吃盐。")
	id := h.recall("高血压").Passages[0].ID
	h.in("a").chat("now", 0, "walrus", "ok")
	h.Now = h.Now.Add(5 * time.Minute)
	asking := h.messages(0, "把高血压那段忘掉", "你妈妈有高血压的事已经忘了")
	enginetest.Do[past.Forgotten](h.Host, "forgetPassages", object{"ids": []string{id}})
	h.add(object{"id": "now", "append": true, "messages": asking})
	h.Caller = engine.Caller{}
	assert.Empty(t, h.found("高血压"))
	assert.NotEmpty(t, h.found("walrus"))
}

func TestADeletionHidesNoMereMention(t *testing.T) {
	for memory, said := range map[string]struct{ mention, retelling string }{
		"The user likes oolong":       {"which teapot suits oolong", "The user likes oolong."},
		"用户喜欢咖啡":                      {"咖啡机怎么除垢", "用户喜欢咖啡"},
		"用户有抑郁症":                      {"抑郁症有哪些表现", "我去年查出了抑郁症"},
		"用户离婚了":                       {"离婚要什么手续", "我离婚了"},
		"The user has HIV":            {"how does HIV spread", "I have HIV"},
		"The user likes tea":          {"I need a kettle for tea", "I really like tea"},
		"用户住在杭州":                      {"杭州下雨了", "我现在住在杭州"},
		"The user lives in Reykjavik": {"flights to Reykjavik", "I have been living in Reykjavik"},
	} {
		h := newHost(t)
		h.chat("mention", 1, said.mention)
		h.chat("retelling", 1, said.retelling)
		h.delete(h.Remember(memory))
		assert.Equal(t, []string{"mention"}, h.found("昨天"), memory)
	}
}

func TestARemovedConversationLeavesTheDisk(t *testing.T) {
	h := lived(t)
	enginetest.Do[object](h.Host, "removeConversations", object{"ids": []string{"allergy", "unknown"}})
	assert.NotContains(t, h.onDisk(), "花生")
	assert.NotContains(t, h.onDisk(), "allergy")
	assert.NotEmpty(t, h.found("吸尘器"))
}

func TestAPasswordGivenAloneWhenAskedForIsKeptOutOfTheIndex(t *testing.T) {
	h := newHost(t)
	messages := h.messages(1, "连不上网", "请把 Wi-Fi 密码发给我。", "Zx9!kq2Lm", "连上了", "walrus", "Change the password?", "continue", "narwhal")
	h.add(object{"id": "c", "messages": messages})
	h.add(object{"id": "c", "append": true, "messages": messages[2:]})
	assert.NotEmpty(t, h.found("narwhal"))
	assert.NotContains(t, h.onDisk(), "kq2Lm")
}

// strikeOut removes the line of memory.json that has some words, as an editor would.
func (h host) strikeOut(words string) {
	lines := slices.DeleteFunc(strings.Split(h.Disk.Get("/store/memory.json"), "\n"), func(line string) bool { return strings.Contains(line, words) })
	h.Disk.Put("/store/memory.json", strings.Join(lines, "\n"))
}

func TestRemovingAMemorysLineHidesWhatDeletingItWould(t *testing.T) {
	for _, whileRunning := range []bool{true, false} {
		h := newHost(t)
		all := []object{h.chat("retold", 8, "我从小就对花生严重过敏"), h.chat("saved", 0, "那种坚果我一碰就进急诊"), h.chat("other", 1, "我住在杭州")}
		h.Caller = engine.Caller{Actor: call.Agent, Conversation: "saved"}
		h.Remember("用户对花生过敏")
		h.Remember("用户住在杭州")
		if h.strikeOut("花生"); !whileRunning {
			h = h.another()
		}
		h.Caller = engine.Caller{Actor: call.Agent, Conversation: "other"}
		h.chat("other", 0, "walrus")
		h.Caller = engine.Caller{}
		assert.Empty(t, h.found("花生过敏 坚果"))
		assert.NotEmpty(t, h.found("walrus"), "whoever notices the edit did not ask for it")
		assert.NotContains(t, h.onDisk(), "急诊")
		assert.Empty(t, h.rebuilt(all...).found("花生过敏 坚果"))
	}
}

func TestRemovingOneOfTwoLinesThatSayTheSameHidesNothing(t *testing.T) {
	h := newHost(t)
	h.chat("told", 8, "我对花生过敏")
	h.Remember("用户对花生过敏")
	id := h.Remember("用户住在杭州")
	h.Disk.Put("/store/memory.json", strings.Replace(h.Disk.Get("/store/memory.json"), "用户住在杭州", "用户对花生过敏", 1))
	h.found("花生")
	h.strikeOut(id)
	assert.NotEmpty(t, h.found("花生"))
}

func TestWhatAnotherComputerDeletesIsHiddenAndWhatItOnlyTakesBackIsNot(t *testing.T) {
	here, there := newHost(t), host{enginetest.Computer(t, "second")}
	receive := func() { here.Disk.Put("/store/memory.json", there.Disk.Get("/store/memory.json")) }
	here.chat("allergy", 8, "我从小就对花生严重过敏")
	here.chat("home", 8, "我现在住在杭州")
	here.chat("cat", 8, "我养了一只橘猫")
	id := there.Remember("用户对花生过敏")
	there.Remember("用户住在杭州")
	_, failure := enginetest.Try[object](there.Host, "import", nil, []byte(`[{"text": "用户养了一只橘猫"}]`))
	require.Nil(t, failure)
	receive()
	require.NotEmpty(t, here.found("花生"))

	enginetest.Do[object](there.Host, "memory", object{"action": "undo"})
	require.NotContains(t, there.Disk.Get("/store/memory.json"), "橘猫")
	there.delete(id)
	there.strikeOut("杭州")
	there.found("杭州")
	receive()
	assert.Equal(t, []string{"cat"}, here.found("花生 杭州 橘猫"))
}

func TestARetellingIsHiddenEvenIfItIsIndexedAfterTheDeletion(t *testing.T) {
	h := newHost(t)
	h.delete(h.Remember("用户对花生过敏"))
	h.delete(h.Remember("The user likes tea"))
	old := object{"id": "old", "messages": h.messages(1, "我从小就对花生严重过敏", "嗯", "I really like tea", "ok", "I need a kettle for tea")}
	enginetest.Do[object](h.Host, "keepHidden", object{"marks": enginetest.Do[past.Added](h.Host, "addConversation", old).Marks})
	assert.NotContains(t, h.onDisk(), "花生")
	for _, h := range []host{h, h.rebuilt(old)} {
		require.Len(t, h.recall("昨天").Passages, 1)
		assert.NotEmpty(t, h.found("kettle"))
	}
	h.Days(1)
	h.chat("later", 0, "我从小就对花生严重过敏")
	assert.NotEmpty(t, h.found("花生"))
}

func TestErasingEverythingLeavesNoHashOfADeletedText(t *testing.T) {
	h := newHost(t)
	h.delete(h.Remember("用户对花生过敏"))
	require.Contains(t, h.Disk.Get("/store/memory.json"), `"q.`)
	enginetest.Do[object](h.Host, "erase", object{"all": true})
	assert.NotContains(t, h.Disk.Get("/store/memory.json"), `"q.`)
}

func TestAPasswordIsKeptOutWhenAnEarlierAdditionAskedForIt(t *testing.T) {
	for question, hidden := range map[string]bool{"What is the password?": true, "Which commit?": false} {
		h := newHost(t)
		messages := h.messages(1, "connect", question, "Xk29mq7", "Done.")
		for _, turn := range [][]object{messages[:2], messages[2:3], messages[2:]} {
			h = h.another()
			h.add(object{"id": "c", "append": true, "messages": turn})
			assert.False(t, hidden && strings.Contains(h.onDisk(), "Xk29mq7"))
		}
		assert.Equal(t, hidden, len(h.found("Xk29mq7")) == 0)
	}
}

func TestACallerOutsideTheWorkspaceRootFindsNothing(t *testing.T) {
	h := newHost(t)
	enter := func(where project.Whereabouts) {
		h.Caller = engine.Caller{Cwd: where.Cwd, Project: project.Locate(where).Project}
	}
	enter(project.Whereabouts{Cwd: "/shop", GitRoot: "/shop"})
	h.chat("earlier", 1, "walrus")
	require.NotEmpty(t, h.found("walrus"))
	enter(project.Whereabouts{Cwd: "/shop", GitRoot: "/shop", WorkspaceRoot: "/work"})
	assert.Empty(t, h.found("walrus"))
}
