package memory_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
)

var (
	theModel   = engine.Caller{Actor: call.Agent, Conversation: "c1"}
	otherModel = engine.Caller{Actor: call.Agent, Conversation: "c2"}
)

func TestAModelsWriteOverAVersionItHasNotSeenIsRefusedWithTheNewText(t *testing.T) {
	reads := map[string]func(id string) object{
		"recall": func(string) object { return object{"query": "metformin"} },
		"inject": func(string) object { return object{"messages": []string{"how much metformin do I take"}} },
		"memory": func(id string) object { return object{"action": "get", "id": id} },
		"list":   func(string) object { return nil },
	}
	type write struct {
		op    string
		input object
	}
	writes := func(id string) []write {
		return []write{
			{"memory", object{"action": "update", "id": id, "fields": object{"text": "Takes 500 mg of metformin with dinner"}}},
			{"memory", object{"action": "archive", "id": id}},
			{"memory", object{"action": "undo", "id": id}},
			{"forget", object{"id": id, "mode": "delete"}},
			{"remember", object{"text": "Takes 500 mg of metformin twice a day", "supersedes": []string{id}}},
		}
	}
	for read, input := range reads {
		for i := range writes("") {
			h := enginetest.New(t, nil)
			id := h.Remember("Takes 500 mg of metformin")
			h.Caller = theModel
			enginetest.Do[object](h, read, input(id))
			h.Caller = otherModel
			h.Act(object{"action": "update", "id": id, "fields": object{"text": "Takes 850 mg of metformin"}})

			h.Caller = theModel
			w := writes(id)[i]
			failure := h.Refuse(w.op, w.input)
			assert.Equal(t, fault.Stale, failure.Code, read)
			assert.Contains(t, failure.Message, "850 mg")
			enginetest.Do[object](h, w.op, w.input)
		}
	}
}

func TestAModelWritesFreelyOverWhatItHasSeenOrWritten(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("one")
	h.Caller = theModel
	h.Act(object{"action": "update", "id": id, "content": "two"})
	h.Act(object{"action": "update", "id": id, "content": "three"})
	h.Caller = engine.Caller{}
	h.Act(object{"action": "pin", "id": id})
	h.Caller = theModel
	assert.Equal(t, "four", h.Act(object{"action": "update", "id": id, "content": "four"}).Text)
}

func TestAPersonsEditIsGuardedFromAConversationWithNoRecord(t *testing.T) {
	h := enginetest.New(t, nil)
	opening := strings.Repeat("The service is deployed by hand. ", 20)
	id := h.Remember(opening + "Port 8080")
	h.Act(object{"action": "update", "id": id, "content": opening + "Port 9090"})
	h.Days(3)
	h.Caller = theModel
	assert.Contains(t, h.Refuse("memory", object{"action": "update", "id": id, "content": "Port 8080"}).Message, "Port 9090")
	h.Act(object{"action": "update", "id": id, "content": "Port 9191"})

	h.Caller.Conversation = "another"
	assert.Equal(t, "Port 9292", h.Act(object{"action": "update", "id": id, "content": "Port 9292"}).Text)
}

func TestRepeatingWhatAPersonWroteIsNoStaleWrite(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("Lives in Leeds")
	h.Act(object{"action": "update", "id": id, "content": "Lives in York"})
	h.Caller = theModel
	assert.Equal(t, id, h.Remember("Lives in York"))
}

func TestAReplacedEntryCannotBeEditedAndNamesItsSuccessor(t *testing.T) {
	h := enginetest.New(t, nil)
	old := h.Remember("Lives in Leeds")
	h.Remember("Lives in York", object{"supersedes": []string{old}})
	failure := h.Refuse("memory", object{"action": "update", "id": old, "content": "Lives in north Leeds"})
	assert.Equal(t, fault.Stale, failure.Code)
	assert.Contains(t, failure.Message, "Lives in York")
}
