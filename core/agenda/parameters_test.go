package agenda_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine"
)

func TestAParameterThatTheActionWouldIgnoreIsRefused(t *testing.T) {
	h := newHost(t, nil)
	create(h, "Thesis", "a", "b", "c")
	create(h, "Guitar", "d")
	before := h.File(engine.AgendaFile)
	for says, input := range map[string]object{
		"abandon does not take objective":  {"action": "abandon", "objective": "Guitar"},
		"for one step, use done or block":  {"action": "abandon", "step_id": 2},
		"finish does not take step_id":     {"action": "finish", "step_id": 3},
		"takes plan_id, step_id, evidence": {"action": "done", "title": "c"},
		"create does not take dueAt":       {"action": "create", "objective": "x", "dueAt": "Friday"},
		"create does not take title":       {"action": "create", "objective": "x", "title": "y"},
		"add does not take steps":          {"action": "add", "title": "x", "steps": []string{"y"}},
		"timer does not take dueAt":        {"action": "timer", "at": "18:00", "dueAt": "19:00"},
	} {
		assert.Contains(t, h.Refuse("plan", input).Message, says)
	}
	assert.Equal(t, before, h.File(engine.AgendaFile))

	empty := object{"action": "done", "objective": " ", "steps": []string{""}, "step_id": 0, "at": nil, "all": false}
	assert.Contains(t, plan(h, empty).Message, "step 1 is done")
}

func TestWordsUnderAnObviousSynonymAreKept(t *testing.T) {
	h := newHost(t, nil)
	assert.Contains(t, plan(h, object{"action": "create", "title": "Thesis", "steps": []string{"a", "b"}}).Agenda, "] Thesis")
	assert.Contains(t, plan(h, object{"action": "done", "evidence": "sent", "note": "by post"}).Agenda, "evidence: sent; by post")
	plan(h, object{"action": "finish", "evidence": "passed"})
	assert.Equal(t, "passed", contents(h).Goals[0].Note)

	plan(h, object{"action": "timer", "at": "18:00", "title": "pills"})
	plan(h, object{"action": "timer", "dueAt": "18:00", "objective": "school run"})
	assert.Regexp(t, `(?s)18:00:00 pills .*18:00:00 school run .*18:00:00 \(timer\)$`, plan(h, object{"action": "timer", "at": "18:00"}).Agenda)
	assert.NotContains(t, plan(h, object{"action": "cancel", "title": "pills"}).Agenda, "pills")
}
