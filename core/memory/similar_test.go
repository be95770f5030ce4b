package memory_test

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/similar"
)

type labelledPair struct {
	Kind    entry.Kind           `json:"kind"`
	Earlier memory.RememberInput `json:"earlier"`
	Later   memory.RememberInput `json:"later"`
}

// labelledPairs reads a model-labelled set that the benchmark also uses.
func labelledPairs(t *testing.T, name string) (pairs []labelledPair) {
	content, err := os.ReadFile("../../js/bench/similarity/" + name + ".jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(content)) {
		var pair labelledPair
		require.NoError(t, json.Unmarshal([]byte(line), &pair))
		pair.Earlier.Kind, pair.Later.Kind = cmp.Or(pair.Earlier.Kind, pair.Kind), cmp.Or(pair.Later.Kind, pair.Kind)
		pairs = append(pairs, pair)
	}
	return pairs
}

func rememberAndCompare(h *enginetest.Host, input any) memory.Outcome {
	h.T.Helper()
	return enginetest.Do[memory.Outcome](h, "remember", input)
}

func neighbourIDs(near []memory.Neighbour) (ids []string) {
	for _, neighbour := range near {
		ids = append(ids, neighbour.ID)
	}
	return ids
}

func curatedNeighbours(h *enginetest.Host) map[string][]string {
	near := map[string][]string{}
	for _, item := range h.Act(enginetest.Object{"action": "curate"}).Items {
		near[item.ID] = neighbourIDs(item.Similar)
	}
	return near
}

func TestUpdatesAreSuggestedAndOtherMattersOfTheirDomainAreNot(t *testing.T) {
	suggestedShare := func(name string) float64 {
		pairs, suggested := labelledPairs(t, name), 0
		for _, pair := range pairs {
			h := enginetest.New(t, nil)
			rememberAndCompare(h, pair.Earlier)
			for _, neighbour := range rememberAndCompare(h, pair.Later).Similar {
				assert.False(t, neighbour.Duplicate, pair)
				suggested++
			}
		}
		return float64(suggested) / float64(len(pairs))
	}
	assert.GreaterOrEqual(t, suggestedShare("updates"), 0.9)
	assert.GreaterOrEqual(t, suggestedShare("cued-updates"), 0.7)
	assert.LessOrEqual(t, suggestedShare("cued-different"), 0.15)
	assert.LessOrEqual(t, suggestedShare("different"), 0.05)
}

func TestSavingARecalledEntryAgainNeverGoesUnnoticed(t *testing.T) {
	h := enginetest.New(t, nil)
	const original = "用户每天早上喝一杯美式咖啡"
	id := h.Remember(original)
	for _, rewording := range []string{
		"用户每天早上都喝一杯美式咖啡", "用户早上习惯喝美式咖啡", "每天早晨用户会来一杯美式", "用户的习惯：早上一杯美式咖啡",
		"美式咖啡是用户每天早上必喝的", "我每天早上喝一杯美式咖啡", "用户每日清晨喝美式咖啡", "早上喝美式咖啡，每天一杯",
		"用户爱在早上喝美式", "用户起床后要喝一杯美式咖啡", "用户每天上午喝杯美式咖啡", "用户喜欢早上喝美式咖啡",
		"用户早餐时喝美式咖啡", "用户天天早上喝美式", "用户有早上喝美式咖啡的习惯", "一杯美式咖啡开启用户的一天",
		"用户早上固定喝美式咖啡", "用户通常早上喝一杯美式", "用户晨间饮品是美式咖啡", "记住：用户早上喝美式咖啡",
	} {
		repeat := rememberAndCompare(h, enginetest.Object{"text": original})
		assert.Equal(t, id, repeat.ID)
		reworded := rememberAndCompare(h, enginetest.Object{"text": rewording})
		assert.Equal(t, memory.Created, reworded.Action)
		require.NotEmpty(t, reworded.Similar, rewording)
		assert.LessOrEqual(t, len(reworded.Similar), 3)
		assert.Contains(t, reworded.Message, reworded.Similar[0].ID)
	}
	assert.Len(t, h.Items(), 21)
	assert.Equal(t, original, h.Item(id).Text)
}

func TestBeingInjectedStrengthensNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("用户每天早上喝一杯美式咖啡")
	h.Days(30)
	before := h.Item(id)
	for range 20 {
		injected := enginetest.Do[enginetest.Object](h, "inject", enginetest.Object{"messages": []string{"美式咖啡怎么做"}})
		require.Contains(t, injected["text"], id)
	}
	assert.Equal(t, before, h.Item(id))
}

func TestTheReplyTellsADuplicateFromAnUpdate(t *testing.T) {
	h := enginetest.New(t, enginetest.Object{"language": "en"})
	same, older := h.Remember("The user's rent is $1,950 a month"), h.Remember("The user's rent is $1,800 a month")
	h.Caller.Actor = "agent"
	outcome := rememberAndCompare(h, enginetest.Object{"text": "My rent is $1,950 a month!"})
	require.Equal(t, []string{same, older}, neighbourIDs(outcome.Similar))
	assert.True(t, outcome.Similar[0].Duplicate)
	assert.False(t, outcome.Similar[1].Duplicate)
	assert.Regexp(t, `(?s)nearly the same words.*`+same+`.*If the new one replaces.*`+older, outcome.Message)
	assert.Equal(t, entry.Active, h.Item(same).Status)
	assert.Equal(t, entry.Active, h.Item(older).Status)
}

func TestASaveOffersWhatItMayMakeUntrueBySubjectAndAttribute(t *testing.T) {
	for _, c := range []struct {
		stored  []string
		saved   string
		offered int // how many of the first stored
	}{
		{[]string{"用户住在苏州", "用户的哥哥住在苏州", "小王住在青岛"}, "用户搬到青岛了", 1},
		{[]string{"用户住在苏州", "妈妈住在青岛"}, "用户住在青岛", 1},
		{[]string{"用户的哥哥住在苏州", "用户住在苏州"}, "哥哥搬去南京了", 1},
		{[]string{"The user lives in Leeds", "The user's sister lives in Leeds", "Alice lives in York"}, "The user moved to York", 1},
		{[]string{"The user works at Siemens", "The user's wife works at Bosch"}, "The user joined Bosch", 1},
		{[]string{"用户的女朋友叫林薇", "妹妹有男朋友了"}, "用户和林薇分手了", 1},
		{[]string{"The user lives in Leeds"}, "The standup moved to Friday", 0},
		{[]string{"用户对花生过敏", "用户对青霉素过敏", "朋友小李对芒果过敏", "小张对芒果过敏"}, "用户对芒果过敏", 0},
		{[]string{"The user is allergic to peanuts", "Bob is allergic to mango"}, "The user is allergic to mango", 0},
		{[]string{"用户对芒果过敏", "用户对花生过敏"}, "用户对芒果已经不过敏了", 1},
		{[]string{"用户喜欢吃火锅"}, "用户喜欢吃日料", 0},
	} {
		h := enginetest.New(t, nil)
		var ids []string
		for _, text := range c.stored {
			ids = append(ids, h.Remember(text))
		}
		assert.ElementsMatch(t, ids[:c.offered], neighbourIDs(rememberAndCompare(h, object{"text": c.saved}).Similar), c.saved)
	}
}

func TestAnEventThatCorrectsAFactOutlastsItEvenIfTheOfferIsIgnored(t *testing.T) {
	h := enginetest.New(t, nil)
	partner := h.Remember("用户的女朋友叫林薇")
	h.Days(1)
	breakUp := rememberAndCompare(h, object{"text": "用户和林薇分手了", "kind": "event"})
	assert.Equal(t, []string{partner}, neighbourIDs(breakUp.Similar))
	assert.Greater(t, *h.Item(breakUp.ID).FalloutInDays, *h.Item(partner).FalloutInDays)
}

func TestAnotherDayOrDueDateIsNotADuplicate(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("用户跑了五公里", enginetest.Object{"kind": "event"})
	h.Remember("给物业交停车费", enginetest.Object{"kind": "promise", "dueAt": "2026-12-01"})
	h.Days(1)
	for _, input := range []enginetest.Object{
		{"text": "用户跑了五公里", "kind": "event"},
		{"text": "给物业交停车费！", "kind": "promise", "dueAt": "2027-01-01"},
	} {
		near := rememberAndCompare(h, input).Similar
		require.Len(t, near, 1)
		assert.False(t, near[0].Duplicate)
	}
}

func TestAChangeToAResidentIsNoticed(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("回答一律使用简体中文", enginetest.Object{"kind": "anchor"})
	assert.Equal(t, []string{id}, neighbourIDs(rememberAndCompare(h, enginetest.Object{"text": "回答改用繁体中文", "kind": "pref"}).Similar))
}

func TestReplacedAndArchivedEntriesAreNotSuggested(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Act(enginetest.Object{"action": "archive", "id": h.Remember("房租每月 4200 元")})
	old := h.Remember("房租每月 4500 元")
	assert.Empty(t, rememberAndCompare(h, enginetest.Object{"text": "房租每月 4800 元", "supersedes": []string{old}}).Similar)
}

func TestAnEntryThatHoldsASecretIsNotSuggested(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("测试环境数据库的登录方式 PLACEHOLDER")
	h.Put(engine.MemoryFile, strings.ReplaceAll(h.File(engine.MemoryFile), "PLACEHOLDER", "password: Xk29fjq81Lz"))
	require.NotEmpty(t, h.Items()[0].Secret)
	assert.Empty(t, rememberAndCompare(h, enginetest.Object{"text": "测试环境数据库的登录方式改了"}).Similar)
}

func TestNoMergeAcrossProjectsIsOffered(t *testing.T) {
	h := enginetest.New(t, nil)
	write := func(project, text string, scope memory.Scope) memory.Outcome {
		h.Caller = engine.Caller{Cwd: "/" + project, Project: call.Project{Key: project}}
		return rememberAndCompare(h, enginetest.Object{"text": text, "kind": "skill", "scope": scope})
	}
	pnpm := write("a", "项目的包管理器用 pnpm", memory.Project)
	yarn := write("b", "项目的包管理器用 yarn", memory.Project)
	assert.Empty(t, yarn.Similar)
	personal := write("b", "项目的包管理器用 bun", memory.Personal)
	assert.Equal(t, []string{yarn.ID}, neighbourIDs(personal.Similar))
	npm := write("a", "项目的包管理器用 npm", memory.Project)

	h.Caller = engine.Caller{} // A person outside any conversation sees every project.
	assert.Equal(t, map[string][]string{pnpm.ID: {npm.ID}, npm.ID: {pnpm.ID}, yarn.ID: nil, personal.ID: nil}, curatedNeighbours(h))
}

func TestTheUpdatedEntryIsFoundAmongManyOfItsDomain(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("订单服务的超时时间是 30 秒")
	for i := range 200 {
		h.Remember(fmt.Sprintf("订单服务第 %d 次发布顺利完成", i))
	}
	assert.Equal(t, []string{id}, neighbourIDs(rememberAndCompare(h, enginetest.Object{"text": "订单服务的超时时间改为 10 秒"}).Similar))
}

func TestCompareScoresATextAndStoresNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("用户不吃香菜")
	verdict := enginetest.Do[similar.Verdict](h, "compare", enginetest.Object{"id": id, "text": "我不吃香菜！"})
	assert.Equal(t, similar.Verdict{Similarity: 1, SameMatter: true, Duplicate: true}, verdict)
	assert.Len(t, h.Items(), 1)
	h.Refuse("compare", enginetest.Object{"id": id, "text": " "})
	h.Refuse("compare", enginetest.Object{"id": "missing", "text": "香菜"})
}

func TestCurationComparesTheVectorsThatEntriesHave(t *testing.T) {
	h := enginetest.Computer(t, "a")
	first, second, other := h.Remember("点餐去掉香菜"), h.Remember("菜里别放芫荽"), h.Remember("周会在周二")
	scale := rank.Scale{Unrelated: 0.1, Spread: 0.1, Related: 0.5}
	enginetest.Do[enginetest.Object](h, "useModel", enginetest.Object{"fingerprint": "ab", "dimensions": 2, "calibration": rank.Calibration{Chinese: scale, English: scale}})
	vectors := map[string][]float32{"点餐去掉香菜": {1, 0}, "菜里别放芫荽": {1, 0.1}, "周会在周二": {0, 1}}
	for _, pending := range enginetest.Do[[]map[string]string](h, "wantVectors", enginetest.Object{"limit": 3}) {
		blob, err := binary.Append(nil, binary.LittleEndian, vectors[pending["text"]])
		require.NoError(t, err)
		used, _ := enginetest.Try[[]bool](h, "keepVectors", enginetest.Object{"keys": []string{pending["key"]}}, blob)
		require.Equal(t, []bool{true}, used)
	}
	assert.Equal(t, map[string][]string{first: {second}, second: {first}, other: nil}, curatedNeighbours(h))
}

func TestADuplicateIsFoundWhateverItsLength(t *testing.T) {
	for _, words := range []string{"好", "it is so", "7", strings.Repeat("发布前先在预发环境跑完回归测试，", 1200)} {
		h := enginetest.New(t, nil)
		h.Remember(words)
		near := rememberAndCompare(h, enginetest.Object{"text": words + "!"}).Similar
		require.Len(t, near, 1)
		assert.True(t, near[0].Duplicate)
	}
}
