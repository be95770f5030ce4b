package folder_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
)

func TestWhatComesBackFromFadingStaysBackAfterAMerge(t *testing.T) {
	a, b, _ := twoComputers(t)
	enginetest.Do[object](a, "configure", object{"layers": []object{{"maxEntries": 10}}})
	for i := range 12 {
		a.Remember(fmt.Sprint("note", i))
	}
	require.Len(t, texts(a, entry.Active), 10)
	receive(b, filesOf(a))
	b.Remember("there is room here")
	require.Len(t, texts(b, entry.Active), 13)
	cross(t, a, b)
	assert.Len(t, texts(b, entry.Active), 13)
}

func TestAnUndoneRenewalStaysUndoneWhenOtherChangesFollowIt(t *testing.T) {
	a, b, ids := twoComputers(t, "note")
	before := a.Item(ids[0]).LastUsedAt
	a.Days(10)
	a.Act(object{"action": "renew", "id": ids[0]})
	receive(b, filesOf(a))
	a.Act(object{"action": "undo", "id": ids[0]})
	a.Act(object{"action": "pin", "id": ids[0]})
	require.Equal(t, before, a.Item(ids[0]).LastUsedAt)
	cross(t, a, b)
	assert.Equal(t, before, b.Item(ids[0]).LastUsedAt)
}

func TestARemovedLineIsADeletionForAProcessThatRemembersMoreUse(t *testing.T) {
	a, _, _ := twoComputers(t, "kept", "removed")
	byHand(a, `"text":"kept"`, `"text":"kept","hits":7`)
	running := a.Restarted("running")
	running.Items()
	byHand(a, `"hits":7`, `"hits":1`)
	a.Remember("later")
	a.Disk.Put(memoryFile, withoutLine(content(a), "removed"))
	assert.Equal(t, []string{"kept", "later"}, texts(running, entry.Active))
}

func TestAFirstPinThatIsTakenOffStaysOffAfterAMerge(t *testing.T) {
	for name, unpin := range map[string]func(h *host, id string){
		"asked for": func(h *host, id string) { h.Act(object{"action": "unpin", "id": id}) },
		"by hand":   func(h *host, _ string) { byHand(h, `"pinned":true`, `"pinned":false`) },
	} {
		t.Run(name, func(t *testing.T) {
			a, b, ids := twoComputers(t, "对花生过敏")
			enginetest.Do[object](a, "start", nil)
			receive(b, filesOf(a))
			require.True(t, b.Item(ids[0]).Pinned)
			unpin(a, ids[0])
			require.False(t, a.Item(ids[0]).Pinned)
			cross(t, a, b)
			assert.False(t, b.Item(ids[0]).Pinned)
		})
	}
}
