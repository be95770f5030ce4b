package memory_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
)

func standing(h *enginetest.Host) string {
	return enginetest.Do[object](h, "standing", nil)["text"].(string)
}

func TestTheCurationNoticeAppearsAtTheThresholdAndThenStaysAsItIs(t *testing.T) {
	h := enginetest.New(t, object{"curationEvery": 3, "language": "en"})
	h.Remember("one")
	h.Remember("two", object{"kind": "skill"})
	h.Remember("a promise does not count", object{"kind": "promise"})
	assert.Empty(t, standing(h))

	h.Remember("three", object{"kind": "event"})
	notice := standing(h)
	assert.Contains(t, notice, "Last curated: never")
	h.Remember("four")
	h.Days(2)
	assert.Equal(t, notice, standing(h))

	h.Act(object{"action": "curate", "reset": true})
	assert.Empty(t, standing(h))
	for _, words := range []string{"five", "six", "seven"} {
		h.Remember(words)
	}
	assert.Contains(t, standing(h), "Last curated: 2026-11-22 12:00")
	assert.Len(t, h.Act(object{"action": "curate"}).Items, 3)
	assert.Empty(t, standing(h))
}

func TestTheCurationNoticeOfOneCloneIsNotThatOfAnother(t *testing.T) {
	h := enginetest.New(t, object{"curationEvery": 2})
	enter := func(project call.Project) { h.Caller = engine.Caller{Actor: call.Agent, Cwd: "/app", Project: project} }
	enter(call.Project{Key: "dir:/first"})
	h.Remember("one", object{"scope": "project"})
	h.Remember("two", object{"scope": "project"})

	enter(call.Project{Key: "git:app", Aliases: []string{"dir:/first"}})
	assert.NotEmpty(t, standing(h))
	enter(call.Project{Key: "git:app", Aliases: []string{"dir:/second"}})
	assert.Empty(t, standing(h))
}

func TestCurationGoesInBatchesAndKeepsItsPlaceAcrossARestart(t *testing.T) {
	h := enginetest.New(t, nil)
	for i := range 50 {
		h.Remember(fmt.Sprint("note ", i))
		h.Days(0.01)
	}
	first := h.Act(object{"action": "curate"})
	assert.Equal(t, "note 0", first.Items[0].Text)
	assert.Equal(t, []int{20, 30}, []int{len(first.Items), *first.Remaining})

	restarted := enginetest.New(t, nil)
	restarted.Now = h.Now
	restarted.Put(engine.MemoryFile, h.File(engine.MemoryFile))
	assert.Equal(t, "note 20", restarted.Act(object{"action": "curate"}).Items[0].Text)
	assert.Len(t, restarted.Act(object{"action": "curate"}).Items, 10)
	assert.Empty(t, restarted.Act(object{"action": "curate"}).Items)
}

func TestAConversationSeesOnlyPersonalEntriesAndItsProjects(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	enter := func(key string, aliases ...string) {
		h.Caller = engine.Caller{Actor: call.Agent, Cwd: "/" + key, Project: call.Project{Key: key, Aliases: aliases}}
	}
	enter("a")
	pnpm := remember(h, object{"text": "包管理器用 pnpm", "kind": "skill"})
	assert.Contains(t, pnpm.Message, "(this project)")
	personal := remember(h, object{"text": "对花生过敏"})
	assert.Equal(t, memory.Personal, personal.Scope)
	assert.Equal(t, pnpm.ID, h.Remember("包管理器用 pnpm"), "a recalled line saved again is a repeat")

	enter("b")
	yarn := remember(h, object{"text": "包管理器用 yarn", "kind": "skill"})
	assert.Empty(t, yarn.Similar)
	assert.Equal(t, []string{yarn.ID}, recallIDs(h, "包管理器"))
	assert.Equal(t, fault.NotFound, h.Refuse("memory", object{"action": "get", "id": pnpm.ID}).Code)
	narrowing := object{"text": "这个项目里可以吃花生", "scope": "project", "supersedes": []string{personal.ID}}
	assert.Equal(t, fault.Refused, h.Refuse("remember", narrowing).Code)
	curated := h.Act(object{"action": "curate"})
	require.Len(t, curated.Items, 2)
	assert.NotContains(t, curated.Message+h.Act(object{"action": "history"}).Message, "pnpm")

	enter("renamed", "a")
	assert.Equal(t, []string{pnpm.ID}, recallIDs(h, "包管理器"))
	assert.Len(t, h.Act(object{"action": "curate"}).Items, 1, "another project's curation did not cover this one")

	h.Caller = engine.Caller{}
	assert.Len(t, h.Items(), 3, "the owner sees every scope")
}
