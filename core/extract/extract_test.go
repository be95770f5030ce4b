package extract_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/fault"
)

const apiKey = "sk-Zx81kQp0Lm3VbT7yHc5RwN2a"

func ingest(h *enginetest.Host, reply string) extract.Ingested {
	h.T.Helper()
	result, failure := enginetest.Try[extract.Ingested](h, "ingest", nil, []byte(reply))
	require.Nil(h.T, failure, reply)
	return result
}

func TestThePromptQuotesTheConversationAndShowsTheLatestMemories(t *testing.T) {
	for _, language := range []string{"zh", "en"} {
		h := enginetest.New(t, enginetest.Object{"language": language})
		var ids []string
		for i := range 61 {
			h.Days(0.001)
			ids = append(ids, h.Remember(fmt.Sprint("第", i, "件事")))
		}
		result, failure := enginetest.Try[extract.Request](h, "extractPrompt", nil, []byte("小林：我搬到成都了\r\n对话：\r\n小林：key 是 "+apiKey))
		require.Nil(t, failure)
		assert.Contains(t, result.Prompt, "\n> 小林：我搬到成都了\n> 对话：\n")
		assert.Contains(t, result.Prompt, "2026-11-20")
		assert.Contains(t, result.Prompt, ids[1])
		for _, absent := range []string{ids[0], apiKey, "%!"} {
			assert.NotContains(t, result.Prompt, absent)
		}
	}
}

func TestTheItemsAreFoundHoweverTheModelWrapsThem(t *testing.T) {
	const one = `{"text":"喜欢猫","kind":"pref"}`
	for _, reply := range []string{
		"[" + one + "]", one, "好的[1]，不是 []，格式是 {kind, text}：\n```json\n[" + one + "]\n```",
		`{"memories":[` + one + `]}`, `{"result":{"items":[` + one + `]}}`,
		`<think>[{"text":"草稿"}]</think>[` + one + `]`, `[{"content":"喜欢猫","type":"偏好","weight":"9","dueAt":null,"supersedes":""}]`,
	} {
		h := enginetest.New(t, nil)
		assert.Empty(t, ingest(h, reply).Skipped, reply)
		require.Len(t, h.Items(), 1, reply)
		assert.Equal(t, []any{"喜欢猫", entry.Pref}, []any{h.Items()[0].Text, h.Items()[0].Kind})
	}
}

func TestAnEmptyListIsSuccessAndABrokenReplySavesNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	assert.Empty(t, ingest(h, "没有值得记的：[]").Saved)
	for _, reply := range []string{"", "没有", `[{"text":"a","tags":[]},{"text":`, `[{'text':'a','tags':[]}]`, `{"error":"busy"}`} {
		_, failure := enginetest.Try[any](h, "ingest", nil, []byte(reply))
		require.NotNil(t, failure, reply)
		assert.Equal(t, fault.InvalidInput, failure.Code)
	}
	assert.Empty(t, h.Files())
}

func TestAReplyReplacesAndClosesWhatItNamesAndOneBadItemSpoilsNoOther(t *testing.T) {
	h := enginetest.New(t, nil)
	old, promise := h.Remember("住在杭州"), h.Remember("说好周六，一起复盘")
	result := ingest(h, `[
		{"text":"住在成都","supersedes":["`+old+`","no-such-id"]}, {"resolves":"说好周六，一起复盘"},
		{"text":"`+apiKey+`"}, {"text":"交稿","kind":"promise","dueAt":"2026-12-01 18:00"}]`)
	assert.Equal(t, []entry.Status{entry.Superseded, entry.Resolved}, []entry.Status{h.Item(old).Status, h.Item(promise).Status})
	require.Len(t, result.Saved, 2)
	assert.NotZero(t, h.Item(result.Saved[1].ID).DueAt)
	assert.Equal(t, []int{1, 3}, []int{result.Skipped[0].Item, result.Skipped[1].Item})
	assert.NotContains(t, result.Message, apiKey)
}

func TestOnlyTwelveItemsAreTakenAndTheReportSaysSo(t *testing.T) {
	var items []string
	for i := range 14 {
		items = append(items, fmt.Sprintf(`{"text":"第%d件事"}`, i))
	}
	result := ingest(enginetest.New(t, nil), "["+strings.Join(items, ",")+"]")
	assert.Len(t, result.Saved, 12)
	assert.Contains(t, result.Skipped[0].Message, "14")
}

func FuzzIngest(f *testing.F) {
	f.Add(`see [1] {"items":[{"text":"a","resolves":["b"],"supersedes":"c","dueAt":"明天"}]}`)
	f.Fuzz(func(t *testing.T, reply string) {
		h := enginetest.New(t, nil)
		if _, failure := enginetest.Try[any](h, "ingest", nil, []byte(reply)); failure != nil {
			require.NotEqual(t, fault.Internal, failure.Code, failure.Message)
			require.Empty(t, h.Files())
		}
	})
}
