package memory_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
)

func TestOneUndoTakesBackAChangeToMany(t *testing.T) {
	h := enginetest.New(t, nil)
	ids := []string{h.Remember("one", object{"tags": []string{"Old"}}), h.Remember("two", object{"pin": true}), h.Remember("three"), "gone"}
	h.Act(object{"action": "archive", "id": ids[2]})
	h.Days(10)
	before := h.Items()
	for changed, inputs := range map[int][]object{
		1: {{"action": "pin"}, {"action": "unpin"}, {"action": "restore"}, {"action": "untag", "tags": []string{"old"}}},
		2: {{"action": "archive"}},
		3: {{"action": "tag", "tags": []string{"new"}}, {"action": "move", "project": "git:example.com/shop"}},
	} {
		for _, input := range inputs {
			input["ids"] = ids
			result := enginetest.Do[memory.BulkResult](h, "bulk", input)
			assert.Equal(t, []int{changed, len(ids) - changed}, []int{result.Changed, result.Skipped}, input)
			assert.NotEqual(t, before, h.Items())
			h.Act(object{"action": "undo", "write": result.Write})
			assert.Equal(t, before, h.Items(), input)
		}
	}
}

func TestAChangeToManyIsForAPersonAndIsCheckedWhole(t *testing.T) {
	h := enginetest.New(t, nil)
	ids := []string{h.Remember("one")}
	for _, input := range []object{{"action": "pin"}, {"ids": ids}, {"action": "tag", "ids": ids}, {"action": "move", "ids": ids}} {
		assert.Equal(t, fault.InvalidInput, h.Refuse("bulk", input).Code)
	}
	assert.Equal(t, fault.Secret, h.Refuse("bulk", object{"action": "tag", "ids": ids, "tags": []string{"password: hunter2"}}).Code)
	h.Caller.Actor = call.Agent
	assert.Equal(t, fault.Refused, h.Refuse("bulk", object{"action": "archive", "ids": ids}).Code)
}

func TestAListingIsNarrowedBySubject(t *testing.T) {
	h := enginetest.New(t, nil)
	old := h.Remember("The cat is called Tom", object{"tags": []string{"Pets"}})
	h.Act(object{"action": "archive", "id": old})
	h.Days(30)
	school := h.Remember("Works in education")
	vet := h.Remember("Takes both cats to the vet in May")
	h.Caller = engine.Caller{Cwd: "/shop", Project: call.Project{Key: "shop"}}
	code := h.Remember("Deploys on Fridays", object{"scope": "project"})
	listed := func(input object) (found []string) {
		for _, item := range enginetest.Do[memory.Listing](h, "list", input).Items {
			found = append(found, item.ID+string(item.Match))
		}
		return found
	}
	assert.Equal(t, []string{old}, listed(object{"tag": "#pets"}))
	assert.Equal(t, []string{code}, listed(object{"scope": "project"}))
	assert.Equal(t, []string{vet, school}, listed(object{"since": "last week", "scope": "personal"}))
	assert.Equal(t, []string{code}, listed(object{"since": "2026-12-01", "limit": 1}))
	assert.Equal(t, []string{old + "words", vet + "some words"}, listed(object{"search": "Cat"}))
	assert.Zero(t, h.Item(vet).Hits)
	assert.Equal(t, fault.InvalidInput, h.Refuse("list", object{"since": "whenever"}).Code)
}

func TestTheOwnerIsNotWarnedOfPinsThatNoConversationGetsTogether(t *testing.T) {
	h := enginetest.New(t, object{"injectLimit": 2})
	var ids []string
	for _, project := range []string{"a", "a", "a", "b"} {
		h.Caller = engine.Caller{Cwd: "/" + project, Project: call.Project{Key: project}}
		ids = append(ids, h.Remember(numbered("note", len(ids)+1)[len(ids)], object{"scope": "project"}))
	}
	h.Caller = engine.Caller{}
	for i, warned := range []bool{false, false, true, false} {
		assert.Equal(t, warned, len(h.Act(object{"action": "pin", "id": ids[i]}).Warnings) > 0, i)
	}
}
