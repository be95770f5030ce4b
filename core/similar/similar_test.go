package similar_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/similar"
)

const defaultThreshold = 0.75

func indexOf(texts ...string) *rank.Index {
	index := rank.NewIndex()
	for slot, text := range texts {
		index.Put(slot, rank.Doc{Text: text})
	}
	return index
}

func compare(a, b similar.Note) similar.Verdict {
	return similar.NewSubject(indexOf(b.Text), a, similar.NoSlot, nil, defaultThreshold).Compare(b, 0)
}

func note(text string) similar.Note { return similar.Note{Text: text} }

// model stands for an embedding model by the cosine that it gives unrelated texts.
type model struct{ unrelated, related float64 }

var (
	wideModel   = model{unrelated: 0.05, related: 0.4}
	narrowModel = model{unrelated: 0.62, related: 0.76}
	blindModel  = model{unrelated: 0.5, related: 0.5}
)

// judge compares two texts whose cosine lies a share of the way from unrelated to identical.
func (m model) judge(t *testing.T, a, b string, nearness, threshold float64) similar.Verdict {
	index := indexOf(b)
	scale := rank.Scale{Unrelated: m.unrelated, Related: m.related, Spread: (1 - m.unrelated) / 10}
	index.UseModel(2, rank.Calibration{Chinese: scale, English: scale})
	require.True(t, index.SetVector(index.Unembedded(1)[0].Key, []float32{1, 0}))
	cosine := m.unrelated + nearness*(1-m.unrelated)
	vector := []float32{float32(cosine), float32(math.Sqrt(1 - cosine*cosine))}
	return similar.NewSubject(index, note(a), similar.NoSlot, vector, threshold).Compare(note(b), 0)
}

func TestOneThresholdServesModelsWhoseCosinesDiffer(t *testing.T) {
	const earlier, later = "用户骑电瓶车通勤", "用户每天坐地铁通勤"
	for _, m := range []model{wideModel, narrowModel} {
		assert.False(t, m.judge(t, later, earlier, 0.2, defaultThreshold).SameMatter, m)
		assert.True(t, m.judge(t, later, earlier, 0.7, defaultThreshold).SameMatter, m)
		assert.False(t, m.judge(t, later, earlier, 0.7, 0.95).SameMatter, m)
	}
	assert.InDelta(t,
		wideModel.judge(t, later, earlier, 0.7, defaultThreshold).Similarity,
		narrowModel.judge(t, later, earlier, 0.7, defaultThreshold).Similarity, 0.02)
}

func TestNearVectorsNeedSharedWordsUnlessTheyAreNearlyEqual(t *testing.T) {
	assert.False(t, narrowModel.judge(t, "菜里别放芫荽", "点餐去掉香菜", 0.7, defaultThreshold).SameMatter)
	verdict := narrowModel.judge(t, "菜里别放芫荽", "点餐去掉香菜", 0.95, defaultThreshold)
	assert.True(t, verdict.SameMatter)
	assert.False(t, verdict.Duplicate)
}

func TestEqualVectorsDoNotMakeADuplicate(t *testing.T) {
	verdict := wideModel.judge(t, "用户喜欢猫", "用户不喜欢猫", 1, defaultThreshold)
	assert.True(t, verdict.SameMatter)
	assert.False(t, verdict.Duplicate)
	assert.Less(t, verdict.Similarity, 1.0)
}

func TestWordsDecideWhenTheModelCannotReadTheLanguage(t *testing.T) {
	a, b := "用户讨厌芫荽", "周会在周二"
	assert.Equal(t, compare(note(a), note(b)), blindModel.judge(t, a, b, 0.99, defaultThreshold))
}

func TestWordsDecideWhenOnlyOneSideHasAVector(t *testing.T) {
	a, b := note("房租涨到 4800"), note("房租是 4500")
	index := indexOf(b.Text)
	scale := rank.Scale{Related: 0.4, Spread: 0.1}
	index.UseModel(2, rank.Calibration{Chinese: scale, English: scale})
	assert.Equal(t, compare(a, b), similar.NewSubject(index, a, similar.NoSlot, []float32{1, 0}, defaultThreshold).Compare(b, 0))
}

func TestSharedCuesShowThatOtherWordsAreAboutTheSameMatter(t *testing.T) {
	earlier, later := note("家里宽带是电信 300 兆"), note("装了移动千兆光纤")
	assert.False(t, compare(later, earlier).SameMatter)
	earlier.Cues, later.Cues = []string{"网速慢", "断网报修"}, []string{"网速", "断网", "交网费"}
	assert.True(t, compare(later, earlier).SameMatter)
}

func TestAWordThatFillsTheStoreTellsLittle(t *testing.T) {
	a, b := note("Phoenix deploys nightly now"), note("Phoenix lints")
	texts := []string{b.Text}
	for i := range 100 {
		texts = append(texts, fmt.Sprintf("Phoenix ticket %d", i))
	}
	assert.Less(t, similar.NewSubject(indexOf(texts...), a, similar.NoSlot, nil, defaultThreshold).Compare(b, 0).Rank, compare(a, b).Rank-2)
}

func TestRewordingsAreOneStatementUnlessANumberNameOrNegationDiffers(t *testing.T) {
	tokeniser := indexOf().Tokeniser()
	rewords := func(a, b string) bool {
		return similar.ReadStatement(tokeniser, a).Rewords(similar.ReadStatement(tokeniser, b))
	}
	for _, group := range [][]string{
		{"用户喜欢喝乌龙茶", "用户爱喝乌龙茶", "乌龙茶是用户的最爱", "用户平时很喜欢乌龙茶"},
		{"The user likes oolong tea", "User loves drinking oolong tea", "Oolong tea is the user's favourite"},
	} {
		for _, other := range group[1:] {
			assert.True(t, rewords(group[0], other), other)
		}
	}
	for a, b := range map[string]string{
		"用户喜欢喝乌龙茶": "用户不喜欢喝乌龙茶", "用户喜欢猫": "用户讨厌猫", "妈妈喜欢乌龙茶": "用户喜欢乌龙茶", "用户喜欢红茶": "用户喜欢绿茶",
		"每天喝两杯咖啡": "每天喝三杯咖啡", "Alice owes Bob money": "Bob owes Alice money", "Likes tea more than coffee": "Likes coffee more than tea",
		"Drinks one coffee": "Drinks two coffees", "Standup is on Monday": "Standup is on Tuesday",
	} {
		assert.False(t, rewords(a, b), a)
	}
}

func TestLongTextsThatDifferAtTheEndAreNotDuplicates(t *testing.T) {
	body := strings.Repeat("发布前先在预发环境跑完回归测试。", 1200)
	verdict := compare(note(body+"超时 30 秒"), note(body+"超时 60 秒"))
	assert.True(t, verdict.SameMatter)
	assert.False(t, verdict.Duplicate)
	assert.True(t, compare(note(body+"超时 30 秒"), note(body+"超时30秒！")).Duplicate)
}

func TestATitleThatNamesSomeoneElseIsNotADuplicate(t *testing.T) {
	assert.False(t, compare(similar.Note{Title: "妈妈", Text: "对花生过敏"}, similar.Note{Title: "爸爸", Text: "对花生过敏"}).Duplicate)
}

func requireSoundVerdict(t *testing.T, a, b string) {
	forward, backward := compare(note(a), note(b)), compare(note(b), note(a))
	require.InDelta(t, forward.Similarity, backward.Similarity, 2e-4, "%q %q", a, b)
	require.Equal(t, forward.Duplicate, backward.Duplicate, "%q %q", a, b)
	require.Equal(t, forward.Duplicate, forward.Similarity == 1, "%q %q", a, b)
	require.Equal(t, note(a).Gist() == note(b).Gist(), forward.Duplicate, "%q %q", a, b)
	require.True(t, forward.Similarity >= 0 && forward.Similarity <= 1, "%q %q", a, b)
	require.True(t, compare(note(a), note(a)).Duplicate, "%q", a)
}

func TestVerdictsAreSymmetricAndBounded(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	words := append(strings.Fields("用户 我 的 很 不 喜欢 猫 咖啡 改到 周三 3 15 ， 。 the likes tea now 🐱 カフェ é"), " ")
	sentence := func() (s string) {
		for range 1 + random.IntN(5) {
			s += words[random.IntN(len(words))]
		}
		return s
	}
	for range 2000 {
		requireSoundVerdict(t, sentence(), sentence())
	}
}

func FuzzAnyTwoTextsGetASoundVerdict(f *testing.F) {
	f.Add("用户不吃香菜", "我不吃香菜！")
	f.Add("can't", "\xff’")
	f.Fuzz(requireSoundVerdict)
}
