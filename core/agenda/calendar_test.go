package agenda_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
)

func timer(h *enginetest.Host, at, reason string) string {
	h.T.Helper()
	return plan(h, object{"action": "timer", "at": at, "reason": reason}).ID
}

func upcoming(h *enginetest.Host, period string) string {
	h.T.Helper()
	var all []string
	for _, o := range plan(h, object{"action": "upcoming", "at": period}).Items {
		all = append(all, o.At.In(h.Now.Location()).Format("01-02 15:04 ")+o.Text)
	}
	return strings.Join(all, ", ")
}

func TestTheReplyStatesTheRuleAndTheNextTime(t *testing.T) {
	h := newHost(t, object{"language": "zh"})
	weekly := object{"action": "timer", "at": "每周五下午5点", "reason": "交周报"}
	reply := plan(h, weekly)
	assert.Contains(t, reply.Message, "已定在 2026-11-20 17:00 +08:00（周五）。重复：每周五 17:00。")
	assert.Equal(t, reply.ID, plan(h, weekly).ID, "it is not set twice")
	assert.Contains(t, plan(h, object{"action": "timer", "at": "工作日9点"}).Message, "周一至周五")
	assert.Contains(t, enginetest.Do[object](h, "remember", object{"text": "妈妈生日", "dueAt": "农历八月初三"})["message"],
		"约在 2027-09-03 09:00，每年农历八月初三 09:00")
	assert.Equal(t, reply.ID, plan(h, object{"action": "cancel", "at": "every Friday 5pm"}).ID)
}

func TestASeriesKeepsTheClocksOfTheZoneInWhichItWasSet(t *testing.T) {
	h := newHost(t, nil)
	h.Caller.TimeZone = "America/New_York"
	timer(h, "every Saturday 8am", "call home")
	h.Caller.TimeZone = ""
	timer(h, "Sundays 14:00 UTC until March 2027", "match")
	assert.Equal(t, "03-13 21:00 call home, 03-14 22:00 match, 03-20 20:00 call home", upcoming(h, "2027年3月13日到20日"))
	assert.Contains(t, standing(h), "every Saturday at 08:00 America/New_York time")
}

func TestUpcomingListsEachRepeatOfTimersAndMemoriesSoonestFirst(t *testing.T) {
	h := newHost(t, nil)
	timer(h, "every Friday 5pm", "report")
	h.Remember("MOT", object{"dueAt": "2026-12-09"})
	h.Remember("rent", object{"dueAt": "每月10号"})
	enginetest.Do[object](h, "forget", object{"id": h.Remember("closed", object{"dueAt": "2026-12-09"})})
	for periods, want := range map[string]string{
		"下个月|next month|12月|December|2026-12":                             "12-04 17:00 report, 12-09 09:00 MOT, 12-10 09:00 rent, 12-11 17:00 report, 12-18 17:00 report, 12-25 17:00 report",
		"|7 days|未来一周|一周内|the next 7 days|最近|到下周五|下周五前|until next Friday": "11-20 17:00 report, 11-27 17:00 report",
		"今天|today|本周|this week|今晚|周五|这两天|今天下午":                            "11-20 17:00 report",
		"12月9日|2026-12-09|on December 9|in 19 days|农历冬月初一|12月8日到9日":       "12-09 09:00 MOT",
		"明天|周末|昨天|tomorrow 3pm":                                           "",
	} {
		for period := range strings.SplitSeq(periods, "|") {
			assert.Equal(t, want, upcoming(h, period), period)
		}
	}
	message := plan(h, object{"action": "upcoming", "at": "next month"}).Message
	assert.Regexp(t, `^Due in 2026-12-01~2026-12-31:\n- 2026-12-04 17:00 Friday report \(t_\w+ · every Friday at 17:00 · then 12-11 17:00, `, message)
	assert.Len(t, strings.Split(message, "\n"), 4, "a series takes one line")
}

func TestUpcomingSetsApartWhatIsOverdueAndHasALimit(t *testing.T) {
	h := newHost(t, nil)
	timer(h, "18:00", "tea")
	timer(h, "hourly", "drink")
	h.Days(3)
	result := plan(h, object{"action": "upcoming", "at": "100 years"})
	assert.Len(t, result.Items, agenda.MaxOccurrences)
	assert.Regexp(t, `(?s)There are more.*Overdue:.*tea`, result.Message)
}

func TestATimersScopeDecidesWhereItIsListed(t *testing.T) {
	h := newHost(t, nil)
	h.Caller.Project = call.Project{Key: "shop"}
	for _, scope := range []string{"personal", "project", ""} {
		plan(h, object{"action": "timer", "at": "18:00", "reason": "scope " + scope, "scope": scope})
	}
	h.Remember("of the shop", object{"dueAt": "19:00", "scope": "project"})
	assert.Contains(t, plan(h, object{"action": "list"}).Message, "scope personal")
	h.Caller.Project = call.Project{Key: "blog"}
	assert.Equal(t, "11-20 18:00 scope personal, 11-20 18:00 scope", upcoming(h, "today"))
	assert.Empty(t, standing(h))
	plan(h, object{"action": "cancel", "reason": "personal"})
}

func TestOneRepeatCanBeSkippedOrPutOff(t *testing.T) {
	for name, set := range map[string]func(*enginetest.Host) string{
		"timer":  func(h *enginetest.Host) string { return timer(h, "每周五下午5点", "x") },
		"memory": func(h *enginetest.Host) string { return h.Remember("x", object{"dueAt": "每周五下午5点"}) },
	} {
		h := newHost(t, nil)
		id := set(h)
		assert.Contains(t, plan(h, object{"action": "skip", "timer_id": id}).Message, "Next: 2026-11-27 17:00", name)
		plan(h, object{"action": "skip", "timer_id": id, "at": "12月11日"})
		plan(h, object{"action": "snooze", "timer_id": id, "at": "2026-11-28 10:00"})
		plan(h, object{"action": "snooze", "timer_id": id, "from": "2026-12-18 17:00", "at": "2026-12-17 08:00"})
		assert.Equal(t, "11-28 10:00 x, 12-04 17:00 x, 12-17 08:00 x, 12-25 17:00 x", upcoming(h, "40 days"), name)
		assert.Equal(t, fault.NotFound, h.Refuse("plan", object{"action": "skip", "timer_id": id, "at": "12月12日"}).Code)
		assert.Equal(t, fault.NotFound, h.Refuse("plan", object{"action": "snooze", "timer_id": id, "from": "12月12日", "at": "12月13日"}).Code)

		h.Caller.Actor = call.Heartbeat
		assert.Equal(t, fault.Refused, h.Refuse("plan", object{"action": "snooze", "timer_id": id, "at": "in 1m"}).Code, "or it could wake itself for ever")
	}
}

func TestAnUnclearDueTimeIsRefusedAndANewOneReopensAClosedMemory(t *testing.T) {
	h := newHost(t, nil)
	id := h.Remember("See the dentist", object{"dueAt": "after the exams"})
	update := func(due string) object { return object{"action": "update", "id": id, "fields": object{"dueAt": due}} }
	assert.Contains(t, h.Refuse("remember", object{"text": "Call back", "dueAt": "明天3点"}).Message, "03:00 or 15:00")
	assert.Equal(t, "dueAt", h.Refuse("memory", update("明天3点")).Field)
	enginetest.Do[object](h, "forget", object{"id": id})
	h.Act(update("明天下午3点"))
	assert.Equal(t, "11-21 15:00 See the dentist", upcoming(h, "明天"))
	for action, hour := range map[string]string{"archive": "16:00", "expire": "17:00"} {
		h.Act(object{"action": action, "id": id})
		h.Act(update("明天" + hour))
		assert.Equal(t, "11-21 "+hour+" See the dentist", upcoming(h, "明天"), action)
	}
}

func TestAMessageAboutADayIsSentTheTimersOfThatDayOnce(t *testing.T) {
	h := newHost(t, nil)
	timer(h, "每月10号", "还信用卡")
	h.Caller.Project = call.Project{Key: "shop"}
	turn := func(message string, had ...string) string {
		return enginetest.Do[object](h, "turn", object{"messages": []string{message}, "texts": had})["text"].(string)
	}
	assert.Empty(t, turn("明天有什么安排"))
	sent := turn("我打算12月10日出差")
	assert.Contains(t, sent, "还信用卡")
	assert.Empty(t, turn("下个月有什么安排", sent))
	assert.Contains(t, enginetest.Do[object](h, "recall", object{"query": "下个月有什么安排"})["message"], "还信用卡")
}

func TestFinishingAGoalOrItsPromiseClosesTheOtherAndUndoOpensBoth(t *testing.T) {
	for name, c := range map[string]struct {
		op    string
		input func(promise string) object
	}{
		"the goal":    {"plan", func(string) object { return object{"action": "finish"} }},
		"the promise": {"forget", func(id string) object { return object{"id": id} }},
		"its alert":   {"answerAlert", func(id string) object { return object{"id": id, "done": true} }},
	} {
		for _, undo := range []string{"plan", "memory"} {
			h := enginetest.New(t, nil)
			first := h.Remember("Send Li the report on Friday", object{"kind": "promise"})
			plan(h, object{"action": "create", "objective": "Write the report", "promise": first})
			promise := h.Remember("Send Li the report on Monday", object{"dueAt": "Monday", "supersedes": []string{first}})
			states := func() []any { return []any{contents(h).Goals[0].Status, h.Item(promise).Status} }
			h.Days(1)
			enginetest.Do[object](h, c.op, c.input(promise))
			require.Equal(t, []any{agenda.Done, entry.Resolved}, states(), name)
			enginetest.Do[object](h, undo, object{"action": "undo"})
			assert.Equal(t, []any{agenda.Active, entry.Active}, states(), name, undo)
		}
	}
}

func TestUndoPutsTheAgendaBackChangeByChange(t *testing.T) {
	h := newHost(t, nil)
	var before []string
	for _, input := range []object{
		{"action": "create", "objective": "Move", "steps": []string{"Pack", "Drive"}}, {"action": "done", "evidence": "12 boxes"},
		{"action": "timer", "at": "daily 8am"}, {"action": "block", "missing": []string{"a van"}}, {"action": "cancel", "at": "daily 8am"},
		{"action": "add", "title": "Unpack"}, {"action": "abandon", "reason": "staying"},
	} {
		before = append(before, plan(h, object{"action": "list", "all": true}).Agenda)
		h.Days(0.001)
		plan(h, input)
	}
	h.Caller.Actor = call.Heartbeat
	assert.Equal(t, fault.Refused, h.Refuse("plan", object{"action": "undo"}).Code)
	h.Caller = engine.Caller{}
	for i, was := range slices.Backward(before) {
		enginetest.Do[object](h, []string{"plan", "memory"}[i%2], object{"action": "undo"})
		require.Equal(t, was, plan(h, object{"action": "list", "all": true}).Agenda)
	}
	assert.Equal(t, fault.NotFound, h.Refuse("plan", object{"action": "undo"}).Code)
}

func TestARepeatInAnImportedFileIsOne(t *testing.T) {
	h := newHost(t, nil)
	_, failure := enginetest.Try[object](h, "import", nil, []byte(`[{"text": "rent", "dueAt": "每月10号"}]`))
	require.Nil(t, failure)
	assert.Equal(t, "12-10 09:00 rent, 01-10 09:00 rent", upcoming(h, "60 days"))
}

func TestUndoingAnImportTakesOutItsGoalsAndTimersAndNothingLater(t *testing.T) {
	source := enginetest.New(t, nil)
	create(source, "Move house")
	timer(source, "每周五下午5点", "report")
	source.Remember("Pay the rent", object{"dueAt": "每月10号"})
	for _, content := range []string{source.File(engine.AgendaFile), source.Export(nil)} {
		h := enginetest.Computer(t, "a")
		imported, failure := enginetest.Try[object](h, "import", nil, []byte(content))
		require.Nil(t, failure)
		require.Len(t, contents(h).Goals, 1)
		require.NotEmpty(t, upcoming(h, "next month"), "a series stays one")
		later := h.Remember("Said afterwards")
		h.Act(object{"action": "undo", "write": imported["write"]})
		assert.Empty(t, standing(h))
		assert.Empty(t, upcoming(h, "next month"))
		assert.Equal(t, entry.Active, h.Item(later).Status)
	}
}
