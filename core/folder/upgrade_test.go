package folder_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/store"
)

// firstFormat gives files that release 0.1.0 wrote: those that two computers shared, or those of one of them after it
// had changed a dose, deleted the gym, and added a note and a step.
func firstFormat(t *testing.T, name string) string {
	file, err := os.ReadFile("../../testdata/version1/" + name)
	require.NoError(t, err)
	return string(file)
}

// upgraded gives a computer as 0.1.0 left it, with data files from one state and last states from another.
func upgraded(t *testing.T, name, data, last string) *host {
	h := enginetest.Computer(t, name)
	h.Days(1)
	for _, file := range []string{"memory.json", "agenda.json"} {
		kept := firstFormat(t, last+"/"+file)
		h.Disk.Put("/store/"+file, firstFormat(t, data+"/"+file))
		h.Disk.Put(enginetest.Places.StateDir+"/last/"+store.ReadHead([]byte(kept)).StoreID+"."+file, kept)
	}
	return h
}

func idOf(h *host, words string) string {
	for _, item := range h.Items() {
		if strings.Contains(item.Text, words) {
			return item.ID
		}
	}
	return ""
}

func assertLaterState(t *testing.T, h *host, more ...string) {
	t.Helper()
	active := append([]string{"Added on the laptop", "Likes green tea", "Takes 3 mg of melatonin", "用户搬到成都了", "用户的猫叫团子", "答应周五还小王的书"}, more...)
	assert.ElementsMatch(t, active, texts(h, entry.Active))
	assert.Equal(t, []string{"Likes jasmine tea"}, texts(h, entry.Archived))
	assert.Equal(t, 1, strings.Count(h.Disk.Get(agendaFile), "打扫"))
	assert.NotContains(t, h.Disk.Get(agendaFile), "conflictOf")
}

func TestAStoreOfTheFirstFormatOpensWholeAndIsBackedUpBeforeItChanges(t *testing.T) {
	h := upgraded(t, "a", "shared", "shared")
	var shown []object
	require.NoError(t, json.Unmarshal([]byte(firstFormat(t, "shared-items.json")), &shown))
	listed := enginetest.Do[map[string][]object](h, "list", nil)["items"]
	require.Len(t, listed, len(shown))
	for _, was := range shown {
		assert.Subset(t, listed[slices.IndexFunc(listed, func(item object) bool { return item["id"] == was["id"] })], was)
	}
	assert.Equal(t, firstFormat(t, "shared/memory.json"), content(h), "reading changes nothing")

	h.Remember("after the upgrade")
	status := enginetest.Do[engine.Status](h, "status", nil)
	assert.Equal(t, firstFormat(t, "shared/memory.json"), h.Disk.Get(status.LatestBackup+"/memory.json"))
	assert.Equal(t, firstFormat(t, "shared/agenda.json"), h.Disk.Get(status.LatestBackup+"/agenda.json"))
	assert.Empty(t, status.OtherStores)
	assert.Contains(t, content(h), `"version":2`)
	for line := range strings.Lines(firstFormat(t, "shared/memory.json")) {
		if strings.HasPrefix(line, `{"id"`) {
			assert.Contains(t, content(h), strings.TrimRight(line, ",\n"))
		}
	}
}

func TestAMergeThatTheOldReleaseHadNotMadeYetIsMade(t *testing.T) {
	for _, states := range [][2]string{{"shared", "later"}, {"later", "shared"}} {
		assertLaterState(t, upgraded(t, "a", states[0], states[1]))
	}
}

func TestAStoreThatTheOldReleaseWipedStaysEmptyUnlessItsFileReturns(t *testing.T) {
	h := upgraded(t, "a", "shared", "later")
	require.NoError(t, disk.Files{Disk: h.Disk}.Remove(memoryFile))
	assert.Empty(t, h.Items())
	assert.Len(t, enginetest.Do[engine.Status](h, "status", nil).OtherStores, 1, "what it held can be imported")

	receive(h, map[string]string{memoryFile: firstFormat(t, "shared/memory.json")})
	assertLaterState(t, h)
}

func TestAStoreOfTheOldReleaseIsServedWhileItsDriveIsAway(t *testing.T) {
	h := upgraded(t, "a", "later", "later")
	require.NoError(t, disk.Files{Disk: h.Disk}.Remove("/store"))
	assert.Contains(t, texts(h, entry.Active), "Added on the laptop")
}

func TestWritesOfAComputerThatStillHasTheOldReleaseAreTakenIn(t *testing.T) {
	h := upgraded(t, "a", "shared", "shared")
	h.Remember("after the upgrade")
	h.Act(object{"action": "pin", "id": idOf(h, "melatonin")})
	for _, state := range []string{"later", "shared"} {
		receive(h, map[string]string{memoryFile: firstFormat(t, state+"/memory.json"), agendaFile: firstFormat(t, state+"/agenda.json")})
		assertLaterState(t, h, "after the upgrade")
		assert.True(t, h.Item(idOf(h, "3 mg")).Pinned)
	}
}

func TestTwoComputersThatAreUpgradedApartMerge(t *testing.T) {
	a, b := upgraded(t, "a", "shared", "shared"), upgraded(t, "b", "later", "later")
	a.Remember("from a")
	b.Remember("from b")
	cross(t, a, b)
	assertLaterState(t, a, "from a", "from b")
}

func TestAnOldFileBringsBackNothingThatWasChangedSinceTheUpgrade(t *testing.T) {
	h := upgraded(t, "a", "later", "later")
	h.Items()
	byHand(h, `"text":"Added on the laptop"`, `"text":"Typed over"`)
	edit(h, idOf(h, "melatonin"), "Takes none")
	h.Act(object{"action": "delete", "id": idOf(h, "green tea")})
	before := h.Items()
	for _, state := range []string{"shared", "later"} {
		receive(h, map[string]string{memoryFile: firstFormat(t, state+"/memory.json")})
		assert.ElementsMatch(t, before, h.Items(), state)
	}
}
