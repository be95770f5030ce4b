package memory_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
)

func numbered(word string, count int) (words []string) {
	for i := range count {
		words = append(words, fmt.Sprint(word, i))
	}
	return words
}

func TestCuesAreSavedAddedToReplacedAndUndone(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("Allergic to peanuts", object{"cues": []string{" ordering food ", "", "Ordering Food"}})
	saved := h.Item(id)
	assert.Equal(t, []string{"ordering food"}, saved.Cues)

	h.Days(3)
	h.Act(object{"action": "add", "content": "Allergic to peanuts", "cues": []string{"snacks"}})
	assert.Equal(t, []string{"ordering food", "snacks"}, h.Item(id).Cues)
	h.Act(object{"action": "update", "id": id, "weight": 4, "cues": []string{}})
	assert.Len(t, h.Item(id).Cues, 2, "a blank beside the action is not meant")
	h.Act(object{"action": "update", "id": id, "fields": object{"cues": []string{}}})
	assert.Empty(t, h.Item(id).Cues)
	assert.Equal(t, []string{"cues"}, h.Act(object{"action": "undo", "id": id}).Writes[0].Fields)
	assert.Len(t, h.Item(id).Cues, 2)
	assert.Equal(t, saved.Rev, h.Item(id).Rev, "cues are nothing to tell the model")
}

func TestCuesHaveLimitsAndPassTheSecretGuard(t *testing.T) {
	h := enginetest.New(t, nil)
	refused := func(cues ...string) fault.Code {
		return h.Refuse("remember", object{"text": "A note", "cues": cues}).Code
	}
	assert.Equal(t, fault.TooLarge, refused(numbered("cue", entry.MaxCues+1)...))
	assert.Equal(t, fault.TooLarge, refused(strings.Repeat("长", entry.MaxCueChars+1)))
	assert.Equal(t, fault.Secret, refused("password: hunter2"))

	id := h.Remember("A note", object{"cues": numbered("old", entry.MaxCues-1)})
	h.Remember("A note", object{"cues": numbered("new", 3)})
	assert.Equal(t, append(numbered("old", entry.MaxCues-1), "new0"), h.Item(id).Cues)
}

func TestCuesAreNotInWhatTheModelReads(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("Allergic to peanuts", object{"cues": []string{"ordering food"}})
	found := enginetest.Do[memory.Found](h, "recall", object{"query": "peanuts"})
	assert.Contains(t, found.Message, "peanuts")
	assert.NotContains(t, found.Message, "ordering")
}

func TestAReplacementWithNoCuesTakesThoseOfWhatItReplaces(t *testing.T) {
	h := enginetest.New(t, nil)
	old := h.Remember("Lives in Leeds", object{"cues": []string{"weather"}})
	assert.Equal(t, []string{"weather"}, h.Item(h.Remember("Lives in York", object{"supersedes": []string{old}})).Cues)
}

func TestAMemoryKeepsTheConversationThatItCameFrom(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller.Conversation = "first"
	id := h.Remember("Plays the cello")
	learned := h.Remember("Runs on Sundays", object{"learnedFrom": "earlier"})
	h.Caller.Conversation = "second"
	for _, title := range numbered("title", 2*entry.MaxHistory) {
		h.Act(object{"action": "update", "id": id, "title": title})
	}
	assert.Equal(t, "first", h.Item(id).Conversation)
	assert.Equal(t, "earlier", h.Item(learned).Conversation)
}

func TestCurationAsksForMissingCuesAlsoOfWhatItHasSeenBefore(t *testing.T) {
	h := enginetest.New(t, nil)
	bare := h.Remember("Allergic to peanuts")
	h.Remember("Plays the cello", object{"cues": []string{"concert"}})
	curate := func() memory.ActionResult { return h.Act(object{"action": "curate"}) }
	assert.Equal(t, 1, strings.Count(curate().Message, "~ no cues"))
	assert.Empty(t, curate().Items)
	h.Days(31)
	assert.Equal(t, bare, curate().Items[0].ID)
	h.Act(object{"action": "update", "id": bare, "fields": object{"cues": []string{"ordering food"}}})
	h.Days(31)
	assert.Empty(t, curate().Items)
}
