package memory_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
)

func idsWhere(h *enginetest.Host, keep func(memory.Item) bool) (ids []string) {
	for _, item := range h.Items() {
		if keep(item) {
			ids = append(ids, item.ID)
		}
	}
	return ids
}

func isFaded(item memory.Item) bool  { return item.Faded }
func isPinned(item memory.Item) bool { return item.Pinned }

func TestAnEntryMayFadeExactlyWhenItsShownCountdownIsZero(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	h := enginetest.New(t, nil)
	for i := range 60 {
		h.Remember(fmt.Sprint("note ", i), object{"kind": entry.Kinds[random.IntN(len(entry.Kinds))], "weight": 1 + 4*random.Float64(), "pin": i%9 == 0})
	}
	for range 60 {
		h.Days(25 * random.Float64())
		spent := idsWhere(h, func(i memory.Item) bool { return i.FalloutInDays != nil && *i.FalloutInDays == 0 && !i.Held })
		var faded []string
		for more := true; more; {
			round := enginetest.Do[memory.Tidied](h, "tidy", nil).Faded
			require.LessOrEqual(t, len(round), 3)
			for _, item := range round {
				faded = append(faded, item.ID)
			}
			more = len(round) > 0
		}
		require.ElementsMatch(t, spent, faded)
	}
	assert.NotEmpty(t, idsWhere(h, isFaded))
}

func TestWritingTidiesAtMostOnceAMinuteAndReadingNever(t *testing.T) {
	h := enginetest.New(t, nil)
	for i := range 8 {
		h.Remember(fmt.Sprint("went out ", i), object{"kind": "event"})
	}
	h.Days(40)
	enginetest.Do[object](h, "inject", object{"messages": []string{"hello"}})
	recallIDs(h, "went")
	assert.Empty(t, idsWhere(h, isFaded))

	h.Remember("one")
	h.Remember("two")
	assert.Len(t, idsWhere(h, isFaded), 3)
	h.Days(0.001)
	h.Remember("three")
	assert.Len(t, idsWhere(h, isFaded), 6)
}

func TestAFadedEntryIsFoundAndRevivedButAHiddenOneIsOnlyListed(t *testing.T) {
	h := enginetest.New(t, object{"language": "en", "decayHalfLifeDays": 1})
	faded, hidden := h.Remember("likes oolong tea"), h.Remember("likes jasmine tea")
	h.Act(object{"action": "archive", "id": hidden})
	h.Days(10)
	enginetest.Do[object](h, "start", nil)

	found := enginetest.Do[memory.Found](h, "recall", object{"query": "tea"})
	require.Len(t, found.Items, 1)
	assert.Contains(t, found.Message, "faded) likes oolong tea")
	assert.Len(t, h.Act(object{"action": "list", "status": "archived"}).Items, 2)

	revived := remember(h, object{"text": "likes oolong tea"})
	assert.Equal(t, []string{memory.Revived, faded}, []string{revived.Action, revived.ID})
	assert.Empty(t, enginetest.Do[memory.Tidied](h, "tidy", nil).Faded)
	assert.NotEqual(t, hidden, h.Remember("likes jasmine tea"))
}

func TestRenewAddsWeightAndRestartsTheCountdown(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("went hiking", object{"kind": "event"})
	h.Days(30)
	renewed := h.Act(object{"action": "renew", "id": id}).Item
	assert.Equal(t, 3.5, renewed.Weight)
	assert.InDelta(t, 35.6, *renewed.FalloutInDays, 0.05)
}

func TestExpireHalvesTheScoreOnceAndRestoreUndoesIt(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("this workspace is for the library app", object{"kind": "anchor"})
	score := func() float64 {
		return enginetest.Do[memory.Found](h, "recall", object{"query": "library", "touch": false}).Items[0].Score.Expiry
	}
	standing := func() any { return enginetest.Do[object](h, "standing", nil)["text"] }

	expired := h.Act(object{"action": "expire", "id": id}).Item
	assert.InDelta(t, 3.6, expired.Weight, 1e-9)
	assert.Equal(t, 0.5, score())
	assert.Empty(t, standing())
	assert.Equal(t, expired, h.Act(object{"action": "expire", "id": id}).Item)

	assert.Equal(t, 5.0, h.Act(object{"action": "restore", "id": id}).Item.Weight)
	assert.Equal(t, 1.0, score())
	assert.Contains(t, standing(), "library app")

	h.Act(object{"action": "update", "id": id, "fields": object{"kind": "fact"}})
	assert.Empty(t, standing(), "it is resident by its kind alone")
}

func TestPastMaxEntriesTheWeakestFadeAndNothingIsDeleted(t *testing.T) {
	h := enginetest.New(t, object{"maxEntries": 5})
	h.Remember("pinned", object{"weight": 1, "pin": true})
	h.Remember("resident", object{"weight": 1, "kind": "self"})
	h.Remember("due", object{"weight": 1, "dueAt": "2027-01-01"})
	weak := h.Remember("weak", object{"weight": 2})
	h.Remember("strong", object{"weight": 4})
	h.Remember("the newest is spared", object{"weight": 1})

	assert.Equal(t, []string{weak}, idsWhere(h, isFaded))
	assert.Len(t, h.Items(), 6)
}

func TestTheFirstStartWithEntriesPinsNameAndConstraintsAndNoLaterOneDoes(t *testing.T) {
	h := enginetest.New(t, nil)
	enginetest.Do[object](h, "start", nil)
	assert.Empty(t, h.Files(), "an empty store records nothing")

	bond := h.Remember("用户希望被叫作队长", object{"weight": 5, "tags": []string{"称呼"}})
	h.Remember("答应过每年生日订蛋糕", object{"weight": 5, "kind": "promise"})
	h.Remember("妈妈对芒果过敏，和邻居关系不好", object{"weight": 5})
	allergy := h.Remember("对花生过敏")
	enginetest.Do[object](h, "start", nil)
	assert.ElementsMatch(t, []string{bond, allergy}, idsWhere(h, isPinned))
	assert.True(t, h.Item(bond).PinnedAuto)

	h.Act(object{"action": "unpin", "id": bond})
	h.Act(object{"action": "unpin", "id": allergy})
	enginetest.Do[object](h, "start", nil)
	assert.False(t, slices.ContainsFunc(h.Items(), isPinned))
}

// reopened gives a host that has started on another's files, with other settings.
func reopened(h *enginetest.Host, settings object) *enginetest.Host {
	next := enginetest.New(h.T, settings)
	next.Now = h.Now
	next.Put(engine.MemoryFile, h.File(engine.MemoryFile))
	enginetest.Do[object](next, "start", nil)
	return next
}

func TestWhatAMistakenSettingFadedComesBackWhenItIsPutRight(t *testing.T) {
	for _, mistake := range []object{{"maxEntries": 5}, {"decayHalfLifeDays": 1}} {
		h := enginetest.New(t, nil)
		for _, text := range numbered("note ", 12) {
			h.Remember(text)
		}
		h.Days(20)
		h = reopened(h, mistake)
		h.Remember("one more")
		require.NotEmpty(t, idsWhere(h, isFaded))
		assert.Empty(t, idsWhere(reopened(h, nil), isFaded), mistake)
	}
}

func TestANoteSavedUnderAClockFarBehindStays(t *testing.T) {
	for _, behind := range []float64{9000, 400} {
		h := enginetest.New(t, nil)
		if behind < 1000 {
			h.Remember("an earlier note")
		}
		h.Days(-behind)
		h.Remember("saw the dentist", object{"kind": "event"})
		h.Days(behind + 1)
		h = reopened(h, nil)
		assert.Empty(t, idsWhere(h, isFaded))
		h.Days(40)
		assert.Len(t, idsWhere(reopened(h, nil), isFaded), 1, "it still fades in its time")
	}
}

func TestWhatAClockFarAheadFadedComesBack(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("saw the dentist", object{"kind": "event"})
	h.Days(365)
	h = reopened(h, nil)
	require.Len(t, idsWhere(h, isFaded), 1)
	h.Days(-364)
	assert.Empty(t, idsWhere(reopened(h, nil), isFaded))
}

func TestACorrectionLastsAsLongAsWhatItCorrects(t *testing.T) {
	h := enginetest.New(t, nil)
	partner, job := h.Remember("Sam is the user's partner"), h.Remember("Works at the library")
	h.Remember("Broke up with Sam", object{"kind": "event", "supersedes": []string{partner}})
	h.Act(object{"action": "supersede", "id": job, "by": h.Remember("Resigned today", object{"kind": "event"})})
	h.Days(400)
	assert.Empty(t, idsWhere(reopened(h, nil), isFaded))
}

func TestSayingAKnownTextWithAFormsDefaultsChangesNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("Likes tea", object{"kind": "pref", "weight": 2, "pin": true})
	again := h.Act(object{"action": "add", "text": "Likes tea", "kind": "fact", "weight": 3, "pin": false, "tags": []string{}, "title": "", "dueAt": ""})
	assert.Equal(t, memory.Unchanged, again.Action)
}
