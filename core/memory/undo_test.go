package memory_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
)

func TestAHeartbeatsMergeIsListedAndUndoneAsOne(t *testing.T) {
	h := enginetest.New(t, nil)
	a, b := h.Remember("likes tea"), h.Remember("likes oolong")
	h.Caller = engine.Caller{Actor: call.Heartbeat, Conversation: "c1"}
	merged := h.Remember("likes oolong tea", object{"supersedes": []string{a, b}})

	h.Caller = engine.Caller{}
	write := h.Act(object{"action": "history"}).Writes[0]
	assert.Equal(t, []any{call.Heartbeat, "c1", "remember"}, []any{write.By, write.Conversation, write.Action})
	assert.ElementsMatch(t, []string{a, b, merged}, write.IDs)

	h.Act(object{"action": "undo", "write": write.Write})
	assert.ElementsMatch(t, []string{a, b}, recallIDs(h, "likes"))
	assert.Equal(t, entry.Undone, h.Item(merged).ArchiveReason)

	undoing := h.Act(object{"action": "history"}).Writes[0]
	h.Act(object{"action": "undo", "write": undoing.Write})
	assert.Equal(t, []string{merged}, recallIDs(h, "likes"), "an undo can be undone")
}

func TestUndoWalksBackThroughAnyChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 40 {
		h := enginetest.New(t, nil)
		id := h.Remember("first", object{"weight": 5})
		states := []memory.Item{h.Item(id)}
		for step := range 4 {
			changes := []object{
				{"action": "update", "fields": object{"text": fmt.Sprint("text ", step), "tags": []string{fmt.Sprint(step)}, "dueAt": "2027-01-01"}},
				{"action": "expire"}, {"action": "archive"}, {"action": "supersede"}, {"action": "restore"},
			}
			change := changes[random.IntN(len(changes))]
			change["id"] = id
			if change["action"] == "update" && h.Item(id).Status == entry.Superseded {
				continue
			}
			h.Act(change)
			if item := h.Item(id); item.Stamp != states[len(states)-1].Stamp {
				states = append(states, item)
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			h.Act(object{"action": "undo", "id": id})
			got := h.Item(id)
			got.Stamp = states[i].Stamp
			require.Equal(t, states[i], got)
		}
	}
}

func TestUndoRefusesToOverwriteALaterChange(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("one")
	earlier := h.Act(object{"action": "update", "id": id, "fields": object{"text": "two"}}).Write
	h.Act(object{"action": "update", "id": id, "fields": object{"text": "three"}})
	assert.Equal(t, fault.Stale, h.Refuse("memory", object{"action": "undo", "write": earlier}).Code)
}

func TestAModelMustSayWhatToUndoAndAHeartbeatLeavesAPersonsChangesAlone(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("allergic to penicillin")
	h.Caller.Actor = call.Agent
	assert.Equal(t, fault.InvalidInput, h.Refuse("memory", object{"action": "undo"}).Code)
	h.Caller.Actor = call.Heartbeat
	assert.Equal(t, fault.Refused, h.Refuse("memory", object{"action": "undo", "id": id}).Code)
}

func TestHistoryIsBounded(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("version")
	for i := range 30 {
		h.Act(object{"action": "update", "id": id, "fields": object{"text": fmt.Sprint("version ", i)}})
	}
	assert.Len(t, h.Act(object{"action": "history", "id": id, "limit": 100}).Writes, entry.MaxHistory)
}

func TestASecretTypedIntoTheFileIsKeptFromTheModelAndCanBeEditedOut(t *testing.T) {
	h := enginetest.New(t, nil)
	key := "ghp_" + strings.Repeat("a1B2", 9)
	id := h.Remember("deploy with KEY", object{"pin": true})
	h.Put(engine.MemoryFile, strings.Replace(h.File(engine.MemoryFile), "KEY", key, 1))
	assert.Contains(t, h.Item(id).Text, key, "its owner can see it")

	h.Caller.Actor = call.Agent
	told := []any{standing(h), recallIDs(h, "deploy"), enginetest.Do[object](h, "inject", object{"messages": []string{"deploy"}})}
	for _, action := range []string{"get", "list", "history", "curate"} {
		told = append(told, enginetest.Do[object](h, "memory", object{"action": action, "id": id}))
	}
	assert.NotContains(t, fmt.Sprint(told), key)

	h.Act(object{"action": "update", "id": id, "fields": object{"text": "deploy with the key in the vault"}})
	assert.NotContains(t, h.File(engine.MemoryFile), key)
}

func TestUndoPutsBackTheCountdown(t *testing.T) {
	for _, weight := range []float64{3, 5} {
		for _, action := range []string{"renew", "archive", "resolve", "update", "expire"} {
			h := enginetest.New(t, nil)
			id := h.Remember("went hiking", object{"kind": "event", "weight": weight})
			h.Days(28)
			before := h.Item(id)
			switch action {
			case "resolve":
				enginetest.Do[object](h, "forget", object{"id": id})
			case "update":
				h.Act(object{"action": action, "id": id, "content": "went climbing"})
			default:
				h.Act(object{"action": action, "id": id})
			}
			h.Act(object{"action": "undo", "id": id})
			after := h.Item(id)
			after.Stamp = before.Stamp
			assert.Equal(t, before, after, action)
		}
	}
}

func TestUndoKeepsUseThatCameAfterTheChange(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("went hiking", object{"kind": "event"})
	h.Days(10)
	h.Act(object{"action": "renew", "id": id})
	h.Days(10)
	enginetest.Do[object](h, "recall", object{"query": "hiking"})
	used := h.Item(id).LastUsedAt
	h.Act(object{"action": "undo", "id": id})
	assert.Equal(t, []any{3.0, used}, []any{h.Item(id).Weight, h.Item(id).LastUsedAt})
}

func TestAPersonsUndoOfAnImportTakesOutWhatNobodyHasChangedSince(t *testing.T) {
	h := enginetest.New(t, object{"maxEntries": 2})
	h.Remember("an older note", object{"weight": 1})
	before := h.Items()
	imported, failure := enginetest.Try[object](h, "import", object{}, []byte(`[{"id":"a","text":"one"},{"id":"b","text":"two"}]`))
	require.Nil(t, failure)
	h.Act(object{"action": "update", "id": "b", "content": "two, with a person's own words"})
	h.Act(object{"action": "undo", "write": imported["write"]})
	after := h.Items()
	require.Len(t, after, 2)
	assert.Equal(t, []any{"b", entry.Undone}, []any{after[0].ID, after[0].ArchiveReason})
	assert.Equal(t, before[0], after[1], "what the import crowded out is back")
}

func TestUndoingOneMemoryOfAnImportLeavesTheRestToBeUndoneLater(t *testing.T) {
	h := enginetest.New(t, nil)
	imported, _ := enginetest.Try[object](h, "import", object{}, []byte(`[{"id":"a","text":"one"},{"id":"b","text":"two"}]`))
	h.Act(object{"action": "undo", "id": "a"})
	assert.Equal(t, []entry.Status{entry.Archived, entry.Active}, []entry.Status{h.Item("a").Status, h.Item("b").Status})
	h.Act(object{"action": "undo", "write": imported["write"]})
	assert.Len(t, h.Items(), 1)
}
