package learn_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/learn"
)

type object = enginetest.Object

func chat(h *enginetest.Host, id string, said ...string) {
	var messages []object
	for _, words := range said {
		messages = append(messages, object{"role": "user", "text": words, "at": h.Now.UnixMilli()})
	}
	enginetest.Do[object](h, "addConversation", object{"id": id, "title": "About " + id, "messages": messages, "append": true})
	h.Days(1)
}

func state(h *enginetest.Host) learn.State { return enginetest.Do[learn.State](h, "learnState", nil) }

func next(h *enginetest.Host) learn.Request {
	return enginetest.Do[learn.Request](h, "learnRequest", nil)
}

func answer(h *enginetest.Host, reply string) *engine.Failure {
	_, failure := enginetest.Try[object](h, "learnReply", learn.Reply{Batch: next(h).Batch, Tokens: 100}, []byte(reply))
	return failure
}

func proposed(t *testing.T) *enginetest.Host {
	h := enginetest.New(t, nil)
	chat(h, "food", "Hello", "I cannot eat peanuts")
	chat(h, "family", "My daughter Mia turns six")
	require.Nil(t, answer(h, `[
		{"text": "The user is allergic to peanuts", "cues": ["ordering food"]},
		{"text": "The user's daughter is called Mia", "kind": "anchor", "source": 1, "dueAt": "tomorrow"},
		{"text": "The user's daughter is called Mia."}, {"text": "The key is sk-Zx81kQp0Lm3VbT7yHc5RwN2a"}]`))
	return h
}

func TestTheCostIsToldBeforeAnythingIsRead(t *testing.T) {
	h := enginetest.New(t, nil)
	assert.Contains(t, state(h).Message, "nothing new")
	chat(h, "food", "Hello", "I cannot eat peanuts")
	left := state(h).Estimate
	assert.Equal(t, learn.Estimate{Conversations: 1, Exchanges: 2, Requests: 1, Tokens: left.Tokens}, left)
	assert.InDelta(t, len(next(h).Prompt)/4+600, left.Tokens, 150)
	assert.Contains(t, next(h).Prompt, "> [2] 2026-11-20\n> user: I cannot eat peanuts")
}

func TestOnlyWhatIsApprovedIsStoredAndOneUndoTakesItBack(t *testing.T) {
	h := proposed(t)
	require.Len(t, state(h).Proposals, 2)
	assert.Contains(t, state(h).Message, "1. The user is allergic to peanuts (2026-11-20 About food)")
	assert.Empty(t, h.Items())

	assert.Equal(t, 2, enginetest.Do[learn.Approved](h, "learnApprove", object{"typed": "1-2"}).Added)
	assert.Empty(t, state(h).Proposals)
	sources := map[string][]string{}
	for _, item := range h.Items() {
		sources[item.Conversation] = item.Cues
		assert.False(t, item.Kind.Resident())
		assert.Zero(t, item.DueAt)
	}
	assert.Equal(t, []string{"ordering food"}, sources["food"])
	assert.Contains(t, sources, "family")

	enginetest.Do[object](h, "learnUndo", nil)
	for _, item := range h.Items() {
		assert.EqualValues(t, "archived", item.Status)
	}
}

func TestSomeCanBeKeptAndTheRestDiscarded(t *testing.T) {
	h := proposed(t)
	assert.Equal(t, fault.InvalidInput, h.Refuse("learnApprove", object{"typed": "first"}).Code)
	assert.Equal(t, fault.NotFound, h.Refuse("learnApprove", object{"typed": ""}).Code)
	enginetest.Do[object](h, "learnApprove", object{"keys": []int{2}})
	enginetest.Do[object](h, "learnDiscard", object{"typed": "all"})
	assert.Len(t, h.Items(), 1)
	assert.Empty(t, state(h).Proposals)
}

func TestItGoesOnFromWhereItStopped(t *testing.T) {
	h := proposed(t)
	assert.Empty(t, next(h).Prompt)
	chat(h, "food", "I took up rowing")
	assert.Contains(t, next(h).Prompt, "rowing")
	assert.NotContains(t, next(h).Prompt, "cannot eat")
	assert.Contains(t, next(h).Prompt, "- The user is allergic to peanuts")
}

func TestAMalformedReplyIsShownCountedAndAskedForAgain(t *testing.T) {
	h := enginetest.New(t, nil)
	chat(h, "food", "I cannot eat peanuts")
	assert.Contains(t, answer(h, `[{"text": "The user is aller`).Message, "Cannot read the model's reply")
	assert.Empty(t, state(h).Proposals)
	assert.Equal(t, 100, state(h).TokensUsed)
	assert.Equal(t, 1, state(h).Requests)
}

func TestAProposalGoesWithItsSource(t *testing.T) {
	h := proposed(t)
	enginetest.Do[object](h, "forgetPassages", object{"query": "peanuts"})
	assert.NotContains(t, h.Disk.Get(enginetest.Places.StateDir+"/learning/notebook.json"), "peanuts")
	assert.Len(t, state(h).Proposals, 1)
}

func TestAProjectsProposalsStayInIt(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller = engine.Caller{Cwd: "/a", Project: call.Project{Key: "a"}}
	chat(h, "build", "we build with pnpm here")
	h.Caller = engine.Caller{}
	require.Nil(t, answer(h, `[{"text": "This repo builds with pnpm", "source": 1}]`))
	h.Caller = engine.Caller{Cwd: "/b", Project: call.Project{Key: "b"}}
	assert.Empty(t, state(h).Proposals)
	h.Caller = engine.Caller{}
	enginetest.Do[object](h, "learnApprove", object{"typed": "all"})
	assert.Equal(t, "a", h.Items()[0].Project)
}

func TestMissingCuesAreAskedForOnce(t *testing.T) {
	h := enginetest.New(t, nil)
	bare, passedOver := h.Remember("用户对花生过敏"), h.Remember("用户住在青岛")
	h.Remember("用户养猫", object{"cues": []string{"宠物"}})
	assert.Equal(t, []string{bare, passedOver}, next(h).Batch.Cued)
	require.Nil(t, answer(h, `[{"id": "`+bare+`", "cues": ["点外卖"]}, {"id": "other", "text": "编造的", "cues": ["x"]}]`))
	assert.Empty(t, next(h).Prompt)
	assert.Equal(t, 1, enginetest.Do[learn.Approved](h, "learnApprove", object{"typed": "all"}).Cued)
	assert.Equal(t, []string{"点外卖"}, h.Item(bare).Cues)
	assert.Len(t, h.Items(), 3)
}
