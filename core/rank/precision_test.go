package rank

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// notes are written as an agent writes them: short, and in the third person.
var notes = strings.Split(`用户对花生过敏
用户住在杭州西湖区
用户的女儿叫朵朵，今年上小学二年级
用户每周三晚上打羽毛球
用户不吃香菜
用户的生日是3月20日
用户喜欢喝美式咖啡，不加糖
用户写 Python 时喜欢用 uv 管理依赖
用户希望提交信息用英文写
用户的妈妈有高血压，每天吃降压药
用户在学吉他，刚会几个和弦
用户在考虑换工作，想去外企
The user lives in Leeds
The user is vegetarian
The user's cat is called Mochi
The user prefers tabs over spaces
The user owns an oak table
The user plays badminton every Wednesday evening
Unit tests are written with vitest
The user drives a blue Honda Civic`, "\n")

// forNoteStores runs a test on the notes as saved today, and as saved over months.
func forNoteStores(t *testing.T, test func(t *testing.T, x *Index)) {
	for _, daysApart := range []int{0, 9} {
		x := NewIndex()
		for slot, words := range notes {
			x.Put(slot, dated(words, daysAgo((len(notes)-1-slot)*daysApart)))
		}
		t.Run(fmt.Sprintf("%d days apart", daysApart), func(t *testing.T) { test(t, x) })
	}
}

func assertLeads(t *testing.T, slot int, found []int, message string) {
	t.Helper()
	require.NotEmpty(t, found, message)
	assert.Equal(t, slot, found[0], message)
	assert.LessOrEqual(t, len(found), 2, message)
}

func TestTalkOfAProgramsUsersBringsUpNoNoteAboutTheUser(t *testing.T) {
	forNoteStores(t, func(t *testing.T, x *Index) {
		for _, message := range []string{"用户登录接口报 500", "用户表加个字段", "怎么提高用户留存", "add a user table", "the user login is broken"} {
			assert.Empty(t, injected(x, message), message)
		}
		assert.Len(t, searched(x, "用户"), 12, "a search for that word alone must mean it")
	})
}

func TestLikingSomethingElseBringsUpNoPreferences(t *testing.T) {
	forNoteStores(t, func(t *testing.T, x *Index) {
		assert.Empty(t, injected(x, "我喜欢这个方案"))
		assert.ElementsMatch(t, []int{6, 7}, injected(x, "我喜欢什么"))
	})
}

func TestANoteAboutAProgramsUsersIsStillFound(t *testing.T) {
	for memory, message := range map[string]string{"用户表按租户分片": "用户表加个字段", "The user table is sharded": "add a user table"} {
		x, entry := storeOf(notes...), doc(memory)
		entry.Project = true
		x.Put(len(notes), entry)
		assertLeads(t, len(notes), injected(x, message), message)
	}
}

func TestABriefMessageGetsItsNoteAndLittleElse(t *testing.T) {
	forNoteStores(t, func(t *testing.T, x *Index) {
		for message, slot := range map[string]int{
			"花生酱能吃吗": 0, "杭州明天天气怎么样": 1, "我住哪": 1, "我住在哪里？": 1, "朵朵今天发烧了": 2, "周三晚上有空吗": 3,
			"吉他换弦难不难": 10, "weather in Leeds tomorrow": 12, "where do I live?": 12, "am I free on Wednesday?": 17,
		} {
			assertLeads(t, slot, injected(x, message), message)
			assertLeads(t, slot, searched(x, message), message)
		}
	})
}

func TestASubjectThatEveryEntrySharesStillFindsSome(t *testing.T) {
	var texts []string
	for _, words := range diary(30) {
		texts = append(texts, "考研期间"+words)
	}
	assert.NotEmpty(t, injected(storeOf(texts...), "考研还剩多久"))
}

func TestAMatchOnCodeOpensNoWayForPersonalNotes(t *testing.T) {
	x := storeOf(append(slices.Clone(notes), "The user is slow to wake up")...)
	assert.Equal(t, []int{18}, injected(x, "the vitest run for this function is slow"))
}
