package inject_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/memory"
)

// conversation keeps nothing but what a host's history does.
type conversation struct {
	host        *enginetest.Host
	texts       []string
	lastSpokeAt int64
	compactedAt int64
}

func (c *conversation) say(message string) inject.Injection {
	h := c.host
	review := enginetest.Do[inject.Review](h, "review", object{"texts": c.texts, "lastSpokeAt": c.lastSpokeAt, "compactedAt": c.compactedAt})
	got := enginetest.Do[inject.Injection](h, "inject", object{"messages": []string{message}, "seen": review.Seen, "opening": review.Opening, "standing": false})
	c.texts, c.lastSpokeAt = append(c.texts, got.Text), h.Now.UnixMilli()
	h.Now = h.Now.Add(time.Minute)
	return got
}

func TestAnEntryIsSentOnceAndEachChangeOnceAsACorrection(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("考研目标是浙大")
	chat := &conversation{host: h}
	assert.Equal(t, []string{id}, chat.say("考研").IDs)
	assert.Empty(t, chat.say("考研").Text)

	h.Act(object{"action": "renew", "id": id})
	assert.Empty(t, chat.say("考研").Text, "a weight is nothing that the model was told")

	h.Act(object{"action": "update", "id": id, "fields": object{"text": "考研目标是复旦"}})
	corrected := chat.say("考研")
	assert.Equal(t, [][]string{{id}, {id}}, [][]string{corrected.Corrections, corrected.IDs})
	assert.Contains(t, corrected.Text, "复旦")
	assert.Empty(t, chat.say("考研").Text)

	successor := h.Remember("决定直接工作", object{"supersedes": []string{id}})
	assert.Equal(t, []string{id, successor}, chat.say("嗯").Corrections)

	enginetest.Do[object](h, "forget", object{"id": successor, "mode": "delete"})
	deleted := chat.say("嗯")
	assert.Equal(t, []string{successor, id}, deleted.Corrections, "what it replaced no longer points at it")
	assert.NotContains(t, deleted.Text, "工作")
	assert.Empty(t, chat.say("嗯").Text)
}

func TestRoomFreedByWhatWasSeenIsNotRefilled(t *testing.T) {
	h := enginetest.New(t, nil)
	for i := range 40 {
		h.Remember(fmt.Sprint("考研笔记第", i, "条"))
	}
	first := turn(h, "考研")
	assert.Len(t, first.IDs, 12)
	assert.Empty(t, enginetest.Do[inject.Injection](h, "inject", object{"messages": []string{"考研"}, "seen": first.Seen}).Text)
}

func TestWhatAToolShowedCountsAsSeenInEitherLanguage(t *testing.T) {
	h := enginetest.New(t, nil)
	english := enginetest.Do[memory.Outcome](h, "remember", object{"text": "喜欢乌龙茶"})
	assert.Contains(t, english.Message, "Remembered", "an empty store speaks the host's language")
	assert.Empty(t, (&conversation{host: h, texts: []string{english.Message}}).say("乌龙茶").Text)
}

func TestOnlyAnOpeningCarriesTheRecentAndFallbackLayers(t *testing.T) {
	h := enginetest.New(t, nil)
	for i := range 100 {
		h.Remember(fmt.Sprint("第", i, "件事"))
	}
	chat := &conversation{host: h}
	assert.NotEmpty(t, chat.say("嗯").Text)
	for range 5 {
		h.Now = h.Now.Add(50 * time.Minute)
		assert.Empty(t, chat.say("嗯").Text)
	}
	h.Now = h.Now.Add(time.Hour)
	assert.NotEmpty(t, chat.say("嗯").Layers.Fallback, "after an hour's silence")

	chat.texts, chat.compactedAt = nil, h.Now.UnixMilli()-1
	assert.Len(t, chat.say("嗯").IDs, 12, "after compaction")
	assert.Empty(t, chat.say("嗯").Text)
}

func TestAnUnreadableFileIsNotTakenForDeletions(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Put(engine.MemoryFile, "{")
	assert.Empty(t, (&conversation{host: h, texts: []string{"- [m1] (2026-01-01, fact) likes tea"}}).say("tea").Text)
	assert.Contains(t, standing(h), "Cannot read /store/memory.json")
}
