package rank

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var now = time.Date(2026, 6, 10, 12, 0, 0, 0, time.FixedZone("", 8*60*60))

func daysAgo(days int) int64 { return now.AddDate(0, 0, -days).UnixMilli() }

func doc(words string) Doc { return Doc{Text: words, At: daysAgo(400), Weight: 3} }

func dated(words string, at int64) Doc { return Doc{Text: words, At: at, Weight: 3} }

func indexOf(docs ...Doc) *Index {
	x := NewIndex()
	for slot, d := range docs {
		x.Put(slot, d)
	}
	return x
}

func storeOf(texts ...string) *Index {
	x := NewIndex()
	for slot, words := range texts {
		x.Put(slot, doc(words))
	}
	return x
}

// diary gives distinct entries about everyday life.
func diary(count int) []string {
	people := strings.Fields("妈妈 同事小李 老同学 邻居 表姐 爸爸 教练 室友 外婆 朋友")
	places := strings.Fields("公园 商场 图书馆 医院 快递站 菜市场 健身房 电影院 火车站 小区门口")
	deeds := strings.Fields("排队买了奶茶 聊了很久的往事 写了一张明信片 很快吃完了午饭 拍了几张照片 商量旅行安排 挑了一件外套 躲了一场大雨 散步半小时 捡到一把钥匙")
	texts := make([]string, count)
	for i := range texts {
		texts[i] = fmt.Sprintf("和%s在%s%s", people[i%10], places[i/10%10], deeds[(i/100+i+i/10)%10])
		if i >= 1000 {
			texts[i] += fmt.Sprintf("，花了%d元", i)
		}
	}
	return texts
}

func slotsOf(hits []Hit) (slots []int) {
	for _, hit := range hits {
		slots = append(slots, hit.Slot)
	}
	return slots
}

func searched(x *Index, words string) []int {
	return slotsOf(x.Search(Query{Messages: []string{words}, Now: now, Limit: 12}))
}

func injected(x *Index, messages ...string) []int {
	return slotsOf(x.Search(Query{Messages: messages, Now: now, Limit: 12, Unasked: true}))
}

func TestASearchFindsJustTheEntryInStoresSmallAndLarge(t *testing.T) {
	texts := []string{"我家猫叫团子", "重跑sync-job后恢复", "喜欢乌龙茶", "Bought a PostgreSQL licence", "ラーメンが好き", "Живу в Москве", "The Who"}
	for _, others := range []int{0, 500} {
		x := storeOf(slices.Concat(texts, diary(others))...)
		for words, slot := range map[string]int{
			"猫": 0, "团子": 0, "猫叫什么": 0, "sync-job": 1, "ＳＹＮＣ": 1, "乌龙": 2, "postgres": 3,
			"what did I buy?": 3, "ラーメン": 4, "москве": 5, "the who": 6,
		} {
			assert.Equal(t, []int{slot}, searched(x, words), "%s among %d", words, others)
		}
	}
	assert.Equal(t, []int{0}, searched(storeOf("喜欢乌龙茶"), "茶"))
	assert.Equal(t, []int{0}, searched(storeOf(texts...), "猫咪"))
}

func TestNonsenseFindsNothing(t *testing.T) {
	for _, others := range []int{0, 500} {
		x := storeOf(append(diary(others), "我家猫叫团子", "Blood type is O")...)
		for _, words := range []string{"", "  ", "?!", "xyzzy", "blorptastic", "量子色动力学", "魑魅魍魉"} {
			assert.Empty(t, searched(x, words), "%s among %d", words, others)
		}
	}
}

func TestARelatedMessageGetsItsMemoryUnaskedInAStoreOfOne(t *testing.T) {
	for memory, message := range map[string]string{
		"我不吃香菜":                      "晚饭吃什么",
		"我家猫叫团子":                     "团子今天又吐了",
		"我叫小明":                       "我叫什么",
		"包管理器用 pnpm":                 "pnpm install 报错了",
		"Allergic to peanuts":        "does pad thai contain peanuts?",
		"I like green tea":           "what do I like?",
		"Unit tests run with vitest": "add unit tests for this function",
	} {
		assert.Equal(t, []int{0}, injected(storeOf(memory), message), message)
	}
}

func TestGreetingsAndCodingRequestsGetNoPersonalMemories(t *testing.T) {
	x := storeOf(append(diary(500), "Planted a tree by the garden path", "Works nights at the harbour", "Had a good morning run")...)
	for _, message := range []string{
		"嗯", "你好", "继续", "写个快排", "帮我写一个排序函数", "明天见", "good morning", "thanks, that works", "traverse a binary tree",
	} {
		assert.Empty(t, injected(x, message), message)
	}
	assert.Equal(t, []int{500}, injected(x, "when should I prune my tree?"))
}

func TestAProjectsEntryNeedsNoMoreEvidenceForACodingMessage(t *testing.T) {
	x := storeOf(diary(500)...)
	const message = "fix the rounding bug in billing"
	entry := doc("Billing amounts are in cents")
	x.Put(500, entry)
	assert.Empty(t, injected(x, message))
	entry.Project = true
	x.Put(500, entry)
	assert.Equal(t, []int{500}, injected(x, message))
}

func TestAFollowUpKeepsTheTopicAndAChangeDropsIt(t *testing.T) {
	x := storeOf("我家猫叫团子", "正在准备考研", "The ukulele needs new strings", "Sister lives in Lisbon")
	for _, c := range []struct {
		messages []string
		want     []int
	}{
		{[]string{"团子最近掉毛", "继续"}, []int{0}},
		{[]string{"团子最近掉毛", "嗯", "好的", "继续"}, []int{0}},
		{[]string{"团子最近掉毛", "它需要看医生吗"}, []int{0}},
		{[]string{"团子最近掉毛", ""}, []int{0}},
		{[]string{"tell me about my ukulele", "that one?"}, []int{2}},
		{[]string{"团子最近掉毛", "考研报名截止了吗"}, []int{1}},
		{[]string{"团子最近掉毛", "考研报名截止了吗", "继续"}, []int{1}},
		{[]string{"团子最近掉毛", "写个快排"}, nil},
		{[]string{"团子最近掉毛", "给这个函数加注释"}, nil},
		{[]string{"tell me about my ukulele", "by the way, is it warm in Lisbon?"}, []int{3}},
	} {
		assert.Equal(t, c.want, injected(x, c.messages...), c.messages)
	}
}

func TestAQuestionAfterALongPasteIsRead(t *testing.T) {
	paste := strings.Repeat("INFO 200 ok\n", 100_000)
	assert.Equal(t, []int{0}, injected(storeOf("Staging runs on Hetzner"), paste+"is this the Hetzner staging box?"))
	assert.Less(t, len(EmbedText([]string{paste, paste})), 1000)
}

func TestDatesChooseAmongMatchesAndFindADaysEntries(t *testing.T) {
	march20 := time.Date(2026, 3, 20, 0, 30, 0, 0, now.Location())
	x := indexOf(
		dated("去体育馆打羽毛球", march20.UnixMilli()),
		dated("陪客户打羽毛球，扭了脚", daysAgo(7)),
		dated("修好了自行车", daysAgo(1)),
		dated("换了新手机", daysAgo(2)),
		dated("妈妈的生日是5月4日", daysAgo(300)),
		dated("Visited the aquarium", time.Date(2024, 11, 3, 9, 0, 0, 0, time.UTC).UnixMilli()),
		dated("每周五开组会", daysAgo(200)),
		dated("冬天怕冷", daysAgo(200)),
	)
	assert.Equal(t, []int{0, 1}, searched(x, "3月20日打羽毛球"))
	assert.Equal(t, []int{1, 0}, searched(x, "上周打羽毛球"))
	assert.Equal(t, []int{0}, searched(x, "3月20日"))
	assert.Equal(t, []int{2}, searched(x, "yesterday"))
	assert.Equal(t, []int{2}, searched(x, "昨天"))
	assert.Equal(t, []int{2}, injected(x, "昨天我做了什么"))
	assert.Equal(t, []int{4}, searched(x, "5月4日"), "a date that an entry mentions")
	assert.Equal(t, []int{5}, searched(x, "November 3"), "the same day in an earlier year")
	assert.Contains(t, injected(x, "周五有什么安排"), 6)
	assert.Empty(t, searched(x, "2019年8月8日"))
}

func TestADayThatANoteNamesFollowsItsEditsAndTheAskersZone(t *testing.T) {
	// In New York it was still the day before.
	written := time.Date(2026, 6, 8, 7, 0, 0, 0, now.Location()).UnixMilli()
	newYork := time.FixedZone("", -4*60*60)
	for _, readAhead := range []bool{false, true} {
		x := indexOf(dated("后天去看牙", written), dated("换了新手机", daysAgo(100)))
		planned := func(words string, zone *time.Location) bool {
			for done := !readAhead; !done; {
				done = x.ReadDates(time.UTC, 1)
			}
			candidates := x.Weigh(Query{Messages: []string{words}, Now: now.AddDate(0, 0, 5).In(zone), Limit: 1})
			return len(candidates) > 0 && candidates[0].Signals[isPlanned] > 0
		}
		assert.True(t, planned("2026年6月10日", now.Location()))
		assert.False(t, planned("2026年6月10日", newYork))
		assert.True(t, planned("2026年6月9日", newYork))
		x.Put(0, dated("大后天去看牙", written))
		assert.False(t, planned("2026年6月9日", newYork))
		assert.True(t, planned("2026年6月11日", now.Location()))
	}
}

func TestProminenceReordersEqualMatchesAndAdmitsNothing(t *testing.T) {
	for name, raise := range map[string]func(*Doc){
		"weight":  func(d *Doc) { d.Weight = 5 },
		"recency": func(d *Doc) { d.LastUsedAt = daysAgo(1) },
		"promise": func(d *Doc) { d.Promise = true },
	} {
		for raised := range 2 {
			docs := []Doc{doc("吉他放在书房"), doc("吉他借给老王"), doc("对花生过敏")}
			raise(&docs[raised])
			raise(&docs[2])
			assert.Equal(t, []int{raised, 1 - raised}, searched(indexOf(docs...), "吉他"), name)
		}
	}
}

func TestExpiryHalvesTheScore(t *testing.T) {
	entry := doc("住在杭州")
	query := Query{Messages: []string{"杭州"}, Now: now, Limit: 1}
	before, prominence := indexOf(entry).Search(query)[0].Score, entry.prominence(now.UnixMilli())
	entry.Expired = true
	assert.InDelta(t, before.Total/2, indexOf(entry).Search(query)[0].Score.Total, 1e-4)
	assert.InDelta(t, prominence/2, entry.prominence(now.UnixMilli()), 1e-9)
}

func TestTagsAndTitlesCountForMore(t *testing.T) {
	tagged := doc("周末去了西湖边的小店")
	tagged.Tags = []string{"咖啡"}
	assert.Equal(t, []int{1, 0}, searched(indexOf(doc("周末去了喝咖啡的小店"), tagged), "咖啡"))
	assert.Equal(t, []int{1, 0}, searched(storeOf("Notes\nthe garden needs compost", "Garden\nthe soil needs compost"), "garden"))
}

func TestNearDuplicatesDoNotCrowdOutOtherMatches(t *testing.T) {
	texts := []string{"羽毛球拍的线断了，放在体育用品店重新穿线，店主说下个星期可以取"}
	for i := range 40 {
		texts = append(texts, fmt.Sprintf("每个星期和同事去公司旁边打羽毛球锻炼 %d", i))
	}
	found := searched(storeOf(texts...), "羽毛球")
	assert.Len(t, found, 12)
	assert.Contains(t, found[:4], 0)
}

func TestAForbiddenEntryIsNeitherFoundNorOpensTheWayForOthers(t *testing.T) {
	x := storeOf(append([]string{"我家猫叫团子", "孩子参加了合唱团"}, diary(30)...)...)
	query := Query{Messages: []string{"团子"}, Now: now, Limit: 5, Unasked: true, Allow: func(slot int) bool { return slot != 0 }}
	assert.Empty(t, x.Search(query))
}

func TestResultsDependOnTheEntriesAloneNotOnSlotsOrHistory(t *testing.T) {
	random, texts := rand.New(rand.NewPCG(1, 2)), diary(300)
	docs := make([]Doc, len(texts))
	for i, words := range texts {
		docs[i] = Doc{Text: words, At: daysAgo(random.IntN(200)), Weight: float64(1 + random.IntN(5))}
	}
	fresh, churned, moved := indexOf(docs...), NewIndex(), random.Perm(len(docs))
	for range 1000 {
		churned.Put(random.IntN(2*len(docs)), docs[random.IntN(len(docs))])
	}
	for slot := range 2 * len(docs) {
		churned.Remove(slot)
	}
	for i, slot := range moved {
		churned.Put(slot, docs[i])
	}
	for range 100 {
		words := []string{"", "上个月", "3月"}[random.IntN(3)] + string([]rune(texts[random.IntN(len(texts))])[random.IntN(6):])
		query := Query{Messages: []string{words}, Now: now, Limit: 1 + random.IntN(30), Unasked: random.IntN(2) == 0}
		want := fresh.Search(query)
		require.NotEmpty(t, want, words)
		checkHits(t, query, want)
		for i := range want {
			want[i].Slot = moved[want[i].Slot]
		}
		require.Equal(t, want, churned.Search(query), words)
	}
}

// checkHits holds for every result.
func checkHits(t *testing.T, query Query, hits []Hit) {
	t.Helper()
	require.LessOrEqual(t, len(hits), query.Limit)
	require.Len(t, slices.Compact(slices.Sorted(slices.Values(slotsOf(hits)))), len(hits))
	previous := math.Inf(1)
	for _, hit := range hits {
		s := hit.Score
		require.LessOrEqual(t, s.Total, previous)
		require.InDelta(t, s.Words+s.Meaning+s.Date+s.Association, s.Relevance, 1e-3)
		require.InDelta(t, s.Relevance*(1+s.Weight+s.Recency+s.Promise)*s.Expiry*s.Novelty, s.Total, 1e-3*(1+s.Relevance))
		previous = s.Total
	}
}

func FuzzSearch(f *testing.F) {
	f.Add("我家猫叫团子", "团子呢", "继续", true)
	f.Add("a: b\nc", "last May, 3月20日", "\xff", false)
	f.Add("", "the", "我叫什么", false)
	f.Fuzz(func(t *testing.T, stored, earlier, latest string, unasked bool) {
		x := storeOf(stored, "每周五开组会", earlier)
		query := Query{Messages: []string{earlier, latest}, Now: now, Limit: 2, Unasked: unasked}
		checkHits(t, query, x.Search(query))
		EmbedText(query.Messages)
	})
}

func BenchmarkSearch(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		x := NewIndex()
		for slot, words := range diary(size) {
			x.Put(slot, dated(words, daysAgo(slot%365)))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				injected(x, "上个月我和表姐在图书馆商量了什么安排？")
			}
		})
	}
}
