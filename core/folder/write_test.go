package folder_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
)

func holding(h *host, words string) []string {
	return slices.DeleteFunc(h.Disk.Under(""), func(path string) bool { return !strings.Contains(h.Disk.Get(path), words) })
}

// withCopies gives a computer on which "private" is in the store's history, backups, copies and an export.
func withCopies(t *testing.T) (a, b *host, id string) {
	a, b, ids := twoComputers(t, "private draft", "public")
	edit(a, ids[0], "private final")
	enginetest.Do[object](a, "plan", object{"action": "timer", "at": "18:00", "reason": "pills"})
	a.Days(1)
	a.Remember("next day")
	b.Remember("from b")
	receive(a, map[string]string{
		"/store/memory (1).json": content(b), "/store/memory.json.bak": content(a), "/store/.memory.json.0a1b2c3d.tmp": content(a)[:500],
		"/store/sent.json": `{"format":"mindkeep-export","entries":[{"id": "` + ids[0] + `","text":"private"}]}`,
	})
	return a, b, ids[0]
}

func TestErasingReachesEveryCopyAndNamesWhatItCannot(t *testing.T) {
	a, b, id := withCopies(t)
	before := holding(a, "private")
	preview := enginetest.Do[engine.Erased](a, "erase", object{"ids": []string{id}, "dryRun": true})
	assert.Contains(t, preview.Message, "private final")
	require.Equal(t, before, holding(a, "private"))

	erased := enginetest.Do[engine.Erased](a, "erase", object{"ids": []string{id}})
	assert.Equal(t, []any{true, 1, preview.Copies}, []any{erased.Done, erased.Memories, erased.Copies})
	assert.Equal(t, []string{"/store/sent.json"}, holding(a, "private"))
	assert.Contains(t, erased.Unreachable[0], "/store/sent.json")
	assert.Contains(t, a.Disk.Get("/store/memory (1).json"), "from b")

	a.Days(1)
	receive(a, filesOf(b))
	a.Remember("a write, with its backup")
	assert.Equal(t, []string{"/store/sent.json"}, holding(a, "private"), "a late file brings nothing back")
	assert.Zero(t, enginetest.Do[folder.Restoration](a, "restore", object{"orLatest": true}).Files[0].Added)
}

func TestWhatWasOnlyDeletedCanStillBeErasedAndAnotherProcessKeepsNoCopy(t *testing.T) {
	a, _, id := withCopies(t)
	other := a.Restarted("other")
	other.Items()
	a.Act(object{"action": "delete", "id": id})
	enginetest.Do[object](a, "erase", object{"ids": []string{id}})
	other.Remember("later")
	assert.Equal(t, []string{"/store/sent.json"}, holding(a, "private"))
}

func TestErasingAllWipesTheStoreHereAndOnTheOtherComputer(t *testing.T) {
	a, b, _ := withCopies(t)
	a.Disk.Delete("/store/sent.json")
	erased := enginetest.Do[engine.Erased](a, "erase", object{"all": true})
	assert.Equal(t, []int{4, 1}, []int{erased.Memories, erased.Agenda})
	for _, words := range []string{"private", "public", "pills", "from b"} {
		assert.Empty(t, holding(a, words))
	}
	cross(t, a, b)
	assert.Empty(t, b.Items())
}

func TestOnlyAPersonErasesAndOnlyWhatIsClearlyNamed(t *testing.T) {
	a, _, ids := twoComputers(t, "kept")
	refusal := func(input object) fault.Code {
		_, failure := enginetest.Try[object](a, "erase", input, nil)
		require.NotNil(t, failure)
		return failure.Code
	}
	assert.Equal(t, fault.InvalidInput, refusal(object{}))
	assert.Equal(t, fault.InvalidInput, refusal(object{"ids": ids, "all": true}))
	assert.Equal(t, fault.NotFound, refusal(object{"ids": []string{ids[0], "mistyped"}}))
	a.Caller.Actor = call.Agent
	assert.Equal(t, fault.Refused, refusal(object{"ids": ids}))
	assert.Len(t, a.Items(), 1)
}

func TestADamagedFileIsSetAsideAndRestoredInOneStep(t *testing.T) {
	a, _, _ := twoComputers(t, "first", "second")
	assert.False(t, enginetest.Do[folder.Restoration](a, "restore", nil).Done, "a sound store is left alone")
	cut := content(a)[:300]
	a.Disk.Put(memoryFile, cut)
	a = a.Restarted("after the damage")
	assert.Contains(t, enginetest.Do[object](a, "inject", object{"messages": []string{"second"}})["text"], "second")

	restored := enginetest.Do[folder.Restoration](a, "restore", nil)
	assert.Equal(t, cut, a.Disk.Get(restored.Backups[0]+"/memory.json"))
	assert.Equal(t, []string{"first", "second"}, texts(a.Restarted("again"), entry.Active))

	a.Disk.Put(memoryFile, cut)
	a.Disk.Delete("/local/stores")
	a = a.Restarted("with no last state")
	enginetest.Do[object](a, "restore", nil)
	assert.Equal(t, []string{"first"}, texts(a, entry.Active), "the latest backup that can be read serves")
}

func TestAWriteIsWholeOrAbsentWhicheverFileCallFails(t *testing.T) {
	for failing, calls := 0, 1; failing < calls; failing++ {
		a, b, _ := twoComputers(t, "old")
		b.Remember("from b")
		a.Disk.Put(memoryFile, content(b))
		a.Days(1)
		calls = 0
		a.Disk.Before = func(call disk.Call) *disk.Failure {
			if calls++; calls-1 == failing && call.Do != disk.Unlock {
				return &disk.Failure{Reason: "input/output error"}
			}
			return nil
		}
		want := []string{"from b", "old"}
		if _, failure := enginetest.Try[object](a, "remember", object{"text": "new"}, nil); failure == nil {
			want = []string{"from b", "new", "old"}
		} else {
			require.NotEqual(t, fault.Internal, failure.Code, failure.Message)
		}
		a.Disk.Before = nil
		for _, h := range []*host{a.Restarted("again"), a} {
			require.Equal(t, want, texts(h, entry.Active), fmt.Sprint("call ", failing))
		}
	}
}

func TestAVectorLeavesTheDiskWhenItsEntryIsDeletedOnAnotherComputer(t *testing.T) {
	a, b, ids := twoComputers(t, "private")
	enginetest.Do[object](b, "useModel", object{"fingerprint": "ab", "dimensions": 2})
	for _, wanted := range enginetest.Do[[]map[string]string](b, "wantVectors", object{"limit": 1000}) {
		if wanted["text"] == "private" {
			enginetest.Try[[]bool](b, "keepVectors", object{"keys": []string{wanted["key"]}}, []byte("\x00\x00\x80\x3f\x00\x00\x00\x00"))
		}
	}
	require.Len(t, holding(b, "MKV1"), 1)

	a.Act(object{"action": "delete", "id": ids[0]})
	receive(b.Restarted("with no model"), filesOf(a))
	assert.Empty(t, holding(b, "MKV1"))
}
