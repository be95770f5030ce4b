package agenda_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
)

type object = enginetest.Object

// newHost gives a conversation in no project.
func newHost(t testing.TB, settings object) *enginetest.Host {
	h := enginetest.New(t, settings)
	h.Caller = engine.Caller{Actor: call.Agent, Conversation: "chat"}
	return h
}

func plan(h *enginetest.Host, input object) agenda.Result {
	h.T.Helper()
	return enginetest.Do[agenda.Result](h, "plan", input)
}

func create(h *enginetest.Host, objective string, steps ...string) string {
	h.T.Helper()
	return plan(h, object{"action": "create", "objective": objective, "steps": steps}).ID
}

func contents(h *enginetest.Host) agenda.Contents {
	return enginetest.Do[agenda.Contents](h, "agenda", nil)
}

func standing(h *enginetest.Host) string {
	return enginetest.Do[object](h, "standing", nil)["text"].(string)
}

func firstGoalsSteps(h *enginetest.Host) string {
	var statuses []string
	for _, step := range contents(h).Goals[0].Steps {
		statuses = append(statuses, string(step.Status))
	}
	return strings.Join(statuses, " ")
}

func TestAGoalAdvancesStepByStepAndNeverClosesByItself(t *testing.T) {
	h := newHost(t, nil)
	create(h, " Paint the shed ", "Buy paint", "  ", "Sand", "Paint")
	assert.Equal(t, "doing pending pending", firstGoalsSteps(h))

	done := plan(h, object{"action": "done", "evidence": "two tins"})
	assert.Regexp(t, `\[x\] Buy paint \(evidence: two tins\)\n.*\[>\] Sand`, done.Agenda)
	assert.Contains(t, done.Message, "step 1 is done.\n")

	plan(h, object{"action": "block", "missing": []string{"sandpaper"}, "reason": "the shop is shut"})
	assert.Equal(t, "done blocked pending", firstGoalsSteps(h))
	plan(h, object{"action": "unblock"})
	assert.Equal(t, "done doing pending", firstGoalsSteps(h))
	assert.Empty(t, contents(h).Goals[0].Steps[1].Missing)

	plan(h, object{"action": "done", "step_id": 3})
	assert.Contains(t, plan(h, object{"action": "done"}).Agenda, "All steps are done")
	assert.Equal(t, agenda.Active, contents(h).Goals[0].Status)

	assert.Contains(t, plan(h, object{"action": "finish", "note": "green"}).Agenda, "There is no goal now")
	goal := contents(h).Goals[0]
	assert.Equal(t, []any{"Paint the shed", agenda.Done, "green", h.Now.UnixMilli()}, []any{goal.Objective, goal.Status, goal.Note, int64(goal.FinishedAt)})
}

func TestAnAddedStepStartsOnlyIfItIsTheFirst(t *testing.T) {
	h := newHost(t, nil)
	create(h, "Learn to swim")
	plan(h, object{"action": "add", "title": "Find a pool"})
	plan(h, object{"action": "add", "title": "Book a lesson"})
	assert.Equal(t, "doing pending", firstGoalsSteps(h))
}

func TestADeadlineIsWrittenOutIfItCanBeRead(t *testing.T) {
	h := newHost(t, nil)
	create(h, "Thesis", "Start")
	for words, want := range map[string]string{"明天下午3点": "2026-11-21 15:00", "next Friday": "2026-11-27", "after the exams": "after the exams"} {
		assert.Contains(t, plan(h, object{"action": "add", "title": words, "dueAt": words}).Agenda, words+" (due "+want+")")
	}
}

func TestTheDefaultTargetIsTheGoalInFocus(t *testing.T) {
	h := newHost(t, nil)
	first, second := create(h, "First", "a"), create(h, "Second", "b", "c")
	plan(h, object{"action": "block"})
	assert.Equal(t, []string{second}, contents(h).Focus)
	assert.Equal(t, second, plan(h, object{"action": "done"}).ID)
	assert.Equal(t, first, plan(h, object{"action": "unblock"}).ID, "only the first has something to unblock")
}

func TestFinishDoesNotCloseTheWrongGoalJustAfterTheFocusMoved(t *testing.T) {
	h := newHost(t, nil)
	first, second := create(h, "First", "a"), create(h, "Second", "b")
	plan(h, object{"action": "done"})
	failure := h.Refuse("plan", object{"action": "finish"})
	assert.Equal(t, fault.Ambiguous, failure.Code)
	assert.Contains(t, failure.Message, first)
	assert.Contains(t, failure.Message, second)
}

func TestMaxActiveRefusesUntilAGoalIsClosed(t *testing.T) {
	h := newHost(t, object{"maxActive": 2})
	assert.NotEqual(t, create(h, "One"), create(h, "Two"), "ids differ within one millisecond")
	assert.Contains(t, h.Refuse("plan", object{"action": "create", "objective": "Three"}).Message, "maxActive")
	plan(h, object{"action": "abandon", "reason": "no time"})
	create(h, "Three")
}

func TestBadInputIsExplainedAndChangesNothing(t *testing.T) {
	h := newHost(t, nil)
	assert.Contains(t, h.Refuse("plan", object{"action": "done"}).Message, "no active goal")
	closed := create(h, "Closed", "a")
	plan(h, object{"action": "abandon"})
	bare, _ := create(h, "Bare"), create(h, "Open", "a")
	for _, c := range []struct {
		input object
		code  fault.Code
		says  string
	}{
		{object{}, fault.InvalidInput, "action is missing"},
		{object{"action": "wait"}, fault.InvalidInput, "use one of create"},
		{object{"action": "create", "objective": " \n"}, fault.InvalidInput, "objective is empty"},
		{object{"action": "create", "objective": strings.Repeat("长", 501)}, fault.TooLarge, "limit is 500"},
		{object{"action": "create", "objective": "x", "steps": strings.Split(strings.Repeat("a", 101), "")}, fault.TooLarge, "limit is 100"},
		{object{"action": "add", "title": "　"}, fault.InvalidInput, "title is empty"},
		{object{"action": "done", "plan_id": "g_nope"}, fault.NotFound, "no goal g_nope"},
		{object{"action": "list", "plan_id": "g_nope"}, fault.NotFound, "no goal g_nope"},
		{object{"action": "done", "step_id": 9}, fault.NotFound, "no step 9"},
		{object{"action": "done", "step_id": "one"}, fault.InvalidInput, "step_id"},
		{object{"action": "done", "plan_id": bare}, fault.NotFound, "no step that can advance"},
		{object{"action": "unblock"}, fault.NotFound, "no blocked step"},
		{object{"action": "block", "missing": strings.Split(strings.Repeat("a", 21), "")}, fault.TooLarge, "limit is 20"},
		{object{"action": "done", "plan_id": closed}, fault.Refused, "is closed (abandoned)"},
		{object{"action": "finish", "plan_id": closed}, fault.Refused, "is closed"},
		{object{"action": "timer"}, fault.InvalidInput, "at is empty"},
		{object{"action": "timer", "at": "after lunch"}, fault.InvalidInput, "after lunch"},
		{object{"action": "timer", "at": "2027-02-30 10:00"}, fault.InvalidInput, "2027-02-30"},
		{object{"action": "timer", "at": "今天 9:00"}, fault.InvalidInput, "2026-11-20 09:00 has passed"},
		{object{"action": "timer", "at": "每分钟"}, fault.InvalidInput, "once an hour at most"},
		{object{"action": "timer", "at": "明天3点"}, fault.InvalidInput, "03:00 or 15:00"},
		{object{"action": "timer", "at": "18:00", "scope": "world"}, fault.InvalidInput, "scope cannot be"},
		{object{"action": "upcoming", "at": "whenever"}, fault.InvalidInput, "whenever"},
		{object{"action": "skip"}, fault.InvalidInput, "timer_id is empty"},
		{object{"action": "snooze", "timer_id": "t_nope", "at": "18:00"}, fault.NotFound, "no reminder t_nope"},
		{object{"action": "create", "objective": "x", "promise": "nope"}, fault.NotFound, "nope"},
		{object{"action": "cancel"}, fault.InvalidInput, "timer_id is empty"},
		{object{"action": "cancel", "timer_id": bare}, fault.NotFound, "No waiting timer"},
	} {
		failure := h.Refuse("plan", c.input)
		assert.Equal(t, c.code, failure.Code, failure.Message)
		assert.Contains(t, failure.Message, c.says)
	}
}

func TestTheSecretGuardCoversEveryField(t *testing.T) {
	const secret = "password: Tr0ub4dor-x91"
	h := newHost(t, nil)
	create(h, "Open", "a")
	for _, input := range []object{
		{"action": "create", "objective": secret},
		{"action": "create", "objective": "x", "steps": []string{secret}},
		{"action": "add", "title": secret},
		{"action": "add", "title": "x", "dueAt": secret},
		{"action": "done", "evidence": secret},
		{"action": "block", "missing": []string{secret}},
		{"action": "block", "reason": secret},
		{"action": "finish", "note": secret},
		{"action": "abandon", "reason": secret},
		{"action": "timer", "at": "18:00", "reason": secret},
	} {
		failure := h.Refuse("plan", input)
		assert.Equal(t, fault.Secret, failure.Code, input)
		assert.NotContains(t, failure.Message, "Tr0ub4dor")
	}
}

func TestEachProjectHasAnAgendaOfItsOwn(t *testing.T) {
	h := newHost(t, object{"maxActive": 1})
	create(h, "Personal goal")
	h.Caller.Project = call.Project{Key: "dir:/shop"}
	shop := create(h, "Shop goal")
	assert.NotContains(t, standing(h), "Personal goal")

	h.Caller.Project = call.Project{Key: "example.org/shop", Aliases: []string{"dir:/shop"}}
	assert.Contains(t, standing(h), "Shop goal")

	h.Caller.Project = call.Project{Key: "example.org/blog"}
	assert.Empty(t, standing(h))
	assert.Empty(t, contents(h).Goals)
	assert.Equal(t, fault.NotFound, h.Refuse("plan", object{"action": "finish", "plan_id": shop}).Code)

	h.Caller = engine.Caller{}
	assert.Len(t, contents(h).Focus, 2)
	assert.Regexp(t, `(?s)Personal goal.*# Project dir:/shop.*Shop goal`, plan(h, object{"action": "list"}).Agenda)
	assert.Contains(t, plan(h, object{"action": "add", "plan_id": shop, "title": "By the owner"}).Agenda, "By the owner")
}

func TestATimerStatesTheTimeUnderstood(t *testing.T) {
	h := newHost(t, nil)
	for at, want := range map[string]string{
		"2027-03-02 18:00":  "2027-03-02 18:00 +08:00 (Tuesday)",
		"2027-03-02T11:00Z": "2027-03-02 19:00 +08:00",
		"18:00":             "2026-11-20 18:00",
		"11:00":             "2026-11-21 11:00",
		"明天 9 点":            "2026-11-21 09:00",
		"周五":                "2026-11-27 09:00",
		"next Friday 3pm":   "2026-11-27 15:00",
		"in 20 minutes":     "2026-11-20 12:20",
	} {
		assert.Contains(t, plan(h, object{"action": "timer", "at": at}).Message, "is set for "+want, at)
	}
}

func TestTheSameTimerIsNotSetTwice(t *testing.T) {
	h := newHost(t, nil)
	tea := object{"action": "timer", "at": "18:00", "reason": "tea"}
	h.Caller.Actor = call.Heartbeat
	first := plan(h, tea)
	assert.Contains(t, first.Message, "Quiet hours")
	h.Caller.Actor = call.Agent
	assert.Equal(t, first.ID, plan(h, tea).ID)
	assert.Equal(t, call.Agent, contents(h).Timers[0].SetBy)
}

func TestATimerIsCancelledByIdTimeOrReason(t *testing.T) {
	h := newHost(t, nil)
	var ids []string
	for _, timer := range [][2]string{{"18:00", "call mum"}, {"18:00", "call the bank"}, {"19:00", "bins"}, {"20:00", "water the fern"}} {
		ids = append(ids, plan(h, object{"action": "timer", "at": timer[0], "reason": timer[1]}).ID)
	}
	ambiguous := h.Refuse("plan", object{"action": "cancel", "at": "18:00"})
	assert.Contains(t, ambiguous.Message, ids[1]+"] 2026-11-20 18:00:00 call the bank")
	for i, input := range []object{{"at": "18:00", "reason": "mum"}, {"timer_id": ids[1]}, {"at": "2026-11-20 19:00:00"}, {"reason": "fern"}} {
		input["action"] = "cancel"
		assert.Equal(t, ids[i], plan(h, input).ID)
	}
	assert.Empty(t, standing(h))
}

func TestCancelNeedsAllThatIsGivenToMatch(t *testing.T) {
	h := newHost(t, nil)
	id := plan(h, object{"action": "timer", "at": "18:00", "reason": "pills"}).ID
	for _, input := range []object{{"at": "18:00", "reason": "school run"}, {"timer_id": id, "at": "19:00"}, {"timer_id": id, "reason": "bins"}} {
		input["action"] = "cancel"
		assert.Equal(t, fault.NotFound, h.Refuse("plan", input).Code, input)
	}
	assert.Equal(t, id, plan(h, object{"action": "cancel", "timer_id": id, "at": "18:00", "reason": "pill"}).ID)
}

func TestATimersMessageInvitesNoGoal(t *testing.T) {
	h := newHost(t, nil)
	for _, action := range []string{"timer", "cancel"} {
		assert.NotContains(t, plan(h, object{"action": action, "at": "18:00"}).Message, "no goal", action)
	}
	assert.Contains(t, plan(h, object{"action": "list"}).Message, "no goal")
}

func TestTimersAreLimited(t *testing.T) {
	h := newHost(t, nil)
	for i := range agenda.MaxTimers {
		plan(h, object{"action": "timer", "at": fmt.Sprintf("in %d minutes", i+1)})
	}
	assert.Equal(t, fault.Refused, h.Refuse("plan", object{"action": "timer", "at": "tomorrow"}).Code)
}

func TestRepeatingAChangeWritesNothing(t *testing.T) {
	h := newHost(t, nil)
	create(h, "Goal", "a")
	block := object{"action": "block", "step_id": 1, "reason": "rain"}
	plan(h, block)
	before := h.File(engine.AgendaFile)
	h.Days(1)
	plan(h, block)
	require.Equal(t, before, h.File(engine.AgendaFile))
}
