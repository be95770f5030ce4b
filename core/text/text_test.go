package text

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-ego/gse"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
)

const sentence = "上个月我和同事去杭州参加了研究生命起源的会议，顺便修好了 sync-job 的 PostgreSQL 连接。"

func terms(s string) []Term { return new(Tokeniser).AppendTerms(nil, s) }

func TestFoldAndNormaliseAgreeWithNFKCForEveryCharacter(t *testing.T) {
	for r := range rune(0x10000) {
		s := "A" + string(r) + "中"
		if want := norm.NFKC.String(s); Normalise(s) != want || Fold(s) != simplify(strings.ToLower(want)) {
			t.Fatalf("%U normalises to %q and folds to %q", r, Normalise(s), Fold(s))
		}
	}
}

func TestLenAndClipCountAsJavaScriptDoes(t *testing.T) {
	assert.Equal(t, 4, Len("a猫🐱"))
	assert.Equal(t, "a猫", Clip("a猫🐱", 3))
	assert.Equal(t, "a猫🐱", Clip("a猫🐱", 4))
	assert.Empty(t, Clip("a", 0))
}

func TestWordsAreThoseThatNameSomething(t *testing.T) {
	for given, want := range map[string]string{
		"我在准备考研":                            "准备 考研",
		"研究生命起源":                            "研究 生命 起源",
		"這是我們的電腦":                           "电脑",
		"你好，谢谢":                             "",
		"Anna's cat doesn't like C++ or C#": "anna's cat like c++ c#",
		"重启ＳＹＮＣ-job":                        "重启 sync job",
		"Привет, мир":                       "привет мир",
	} {
		assert.Equal(t, want, strings.Join(Words(given), " "), given)
	}
}

func TestFormsOfAWordShareAStem(t *testing.T) {
	var tokeniser Tokeniser
	for _, pair := range [][2]string{{"running", "ran"}, {"bought", "buys"}, {"café", "cafes"}, {"anna’s", "anna"}, {"children", "child"}} {
		assert.Equal(t, tokeniser.Spell(pair[0]), tokeniser.Spell(pair[1]), pair)
	}
	assert.NotEqual(t, tokeniser.Spell("c++").Stem, tokeniser.Spell("c").Stem)
	assert.Equal(t, tokeniser.Spell("postgres").LongOpening, tokeniser.Spell("postgresql").LongOpening)
	assert.Zero(t, tokeniser.Spell("2024").ShortOpening)
}

func TestUnspacedScriptsAreIndexedByCharactersAndPairs(t *testing.T) {
	assert.Equal(t, []Term{Char('乌'), Char('龙'), Pair('乌', '龙'), Char('茶')}, terms("乌龙，茶"))
	assert.Subset(t, terms("ラーメンが好き"), terms("ラーメン"))
	assert.Subset(t, terms("서울에서"), terms("서울"))
	assert.Contains(t, terms("my 🐱"), Char('🐱'))
}

func TestKeyTermsLeaveOutGrammar(t *testing.T) {
	var tokeniser Tokeniser
	assert.Equal(t, []Term{Pair('杭', '州'), tokeniser.Spell("tea").Stem}, tokeniser.AppendKeyTerms(nil, "在杭州了 the tea"))
}

func TestRegistersFollowInflections(t *testing.T) {
	var tokeniser Tokeniser
	for word, want := range map[string]Register{
		"suggestions": Light, "推荐": Light, "houses": Common, "tests": Borrowed, "compiling": Coding, "函数": Coding, "oolong": Plain,
	} {
		assert.Equal(t, want, tokeniser.Register(word), word)
	}
	assert.True(t, SpeaksOfCode(terms("部署前先跑迁移")))
	assert.False(t, SpeaksOfCode(terms("The driving test is on Monday")))
}

// wordsStartingWith lists the dictionary's words that start with a character, with their counts.
func wordsStartingWith(char rune) map[string]uint32 {
	words := map[string]uint32{}
	for record := int(numberAt(headOf(char))); record < int(numberAt(headOf(char+1))); record++ {
		var word []rune
		for position := 0; position < maxWordChars && charOf(record, position) != 0; position++ {
			word = append(word, charOf(record, position))
		}
		words[string(word)] = numberAt(recordsStart + record*recordBytes + wordBytes)
	}
	return words
}

func TestEveryDictionaryWordIsFound(t *testing.T) {
	total := 0
	for char := rune(firstCommonHan); char <= lastCommonHan; char++ {
		for word, count := range wordsStartingWith(char) {
			if chars := []rune(word); prefixCounts(chars)[len(chars)-1] != count {
				t.Fatalf("%s is not found", word)
			}
			total++
		}
	}
	assert.Greater(t, total, 100_000)
}

func TestSplittingByStretchesAgreesWithALoadedDictionary(t *testing.T) {
	const source = "研究生命起源的会议结婚的和尚未结婚的南京市长江大桥下雨天留客乒乓球拍卖完了"
	loaded := gse.Segmenter{Dict: gse.NewDict()}
	for _, char := range source {
		for word, count := range wordsStartingWith(char) {
			require.NoError(t, loaded.AddToken(word, float64(count)))
		}
	}
	require.NoError(t, loaded.AddToken(" ", corpusSize-loaded.Dict.TotalFreq()))
	loaded.CalcToken()

	random, chars := rand.New(rand.NewPCG(1, 2)), []rune(source)
	for range 200 {
		start := random.IntN(len(chars) - 8)
		piece := string(chars[start : start+2+random.IntN(7)])
		var got []string
		for _, word := range Split(piece) {
			got = append(got, word.Text)
		}
		assert.Equal(t, loaded.Slice(piece), got)
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{sentence, "don't c++ é ﬁ ①", "\xff'", "𠮷野家 ภาษาไทย", "a'", "\u0301\u0301é"} {
		f.Add(seed, 5)
	}
	f.Fuzz(func(t *testing.T, s string, chars int) {
		chars &= 0xFF
		clipped := Clip(s, chars)
		require.True(t, strings.HasPrefix(s, clipped))
		require.LessOrEqual(t, Len(clipped), chars)
		require.Len(t, utf16.Encode([]rune(s)), Len(string([]rune(s))))
		require.NotContains(t, terms(s), Term(0))

		folded, end := Fold(s), 0
		for _, word := range Split(folded) {
			require.GreaterOrEqual(t, word.Start, end)
			end = word.Start + len(word.Text)
			require.Equal(t, folded[word.Start:end], word.Text)
			require.True(t, word.Text != "" && utf8.ValidString(word.Text))
		}
	})
}

func BenchmarkAppendTerms(b *testing.B) {
	var tokeniser Tokeniser
	var buffer []Term
	for b.Loop() {
		buffer = tokeniser.AppendTerms(buffer[:0], sentence)
	}
}

func BenchmarkWords(b *testing.B) {
	for b.Loop() {
		Words(sentence)
	}
}

func TestFoldingTwiceChangesNothingMore(t *testing.T) {
	for r := rune(firstCommonHan); r <= lastCommonHan; r++ {
		once := Fold(string(r))
		assert.Equal(t, once, Fold(once))
	}
}

func TestWordsInCamelCaseAreSplitIntoTheirParts(t *testing.T) {
	assert.Equal(t,
		[]Compound{{"retrypolicy", "retry policy"}, {"handlewxnotify", "handle wx notify"}, {"httpserver", "http server"}},
		Compounds("RetryPolicy 和handleWxNotify, URLs of an HTTPServer in README"))
	assert.Empty(t, Compounds(strings.Repeat("aB", 1000)))
}

func TestASlipIsTakenForAStoredWordOnlyIfThatIsLong(t *testing.T) {
	var tokeniser Tokeniser
	tokeniser.AppendTerms(nil, "RocketMQ Pinia bread winner")
	for typed, want := range map[string]string{
		"rocktmq": "rocketmq", "orcketmq": "rocketmq", "rocketmqq": "rocketmq", "tocketmq": "rocketmq", "pinai": "pinia",
		"break": "", "dinner": "", "rocketmq": "", "rocktm": "",
	} {
		assert.Equal(t, want, strings.Join(tokeniser.Resembling(typed), " "), typed)
	}
}
