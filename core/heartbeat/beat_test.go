package heartbeat_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/text"
)

func TestAnIdleWeekWithAStalledGoalCostsAFewWakes(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().withGoal()
	assert.Equal(t, []string{"20 12:10", "20 12:30", "20 13:10", "20 14:30", "20 17:10", "20 22:30", "21 09:10"}, timesOf(m.run(week)))
	assert.Empty(t, m.run(week))
	assert.Equal(t, heartbeat.Away, m.next().Reason)

	m.chats["a"].speak()
	assert.Equal(t, []string{"04 12:10"}, timesOf(m.run(15*time.Minute)))

	fixed := newComputer(t, object{"wake": "always", "quietHours": "", "maxWakesPerDay": 0})
	fixed.open("a", "").speak().withGoal()
	assert.Len(t, fixed.run(week), 1008)
}

func TestAStalledWeekCostsAtMostSevenWakesAtWhateverHourItStarts(t *testing.T) {
	for hour := range 24 {
		m := newComputer(t, nil)
		m.Now = m.Now.Add(time.Duration(hour) * time.Hour)
		m.open("a", "").speak().withGoal()
		m.onWake = func(c *chat) { c.ask(1) }
		assert.LessOrEqual(t, len(m.run(week)), 7, "even if the agent keeps asking")
	}
}

func TestWithNoReasonThereIsNoWake(t *testing.T) {
	for name, c := range map[string]struct {
		settings object
		setUp    func(*computer)
		reason   heartbeat.Reason
	}{
		"nothing open":  {nil, func(*computer) {}, heartbeat.NoConversation},
		"empty agenda":  {nil, func(m *computer) { m.open("a", "").speak() }, heartbeat.NothingToDo},
		"all blocked":   {nil, func(m *computer) { m.open("a", "").speak().withGoal().plan(object{"action": "block"}) }, heartbeat.NothingToDo},
		"other project": {nil, func(m *computer) { m.open("a", "shop").speak().withGoal(); m.open("b", "blog").speak() }, heartbeat.NothingToDo},
		"agenda off":    {object{"agenda": false}, func(m *computer) { m.open("a", "").speak().withGoal().timer("18:00", "") }, heartbeat.NothingToDo},
		"wake off":      {object{"wake": "off"}, func(m *computer) { m.open("a", "").speak().withGoal().timer("18:00", "") }, heartbeat.Off},
		"damaged agenda": {nil, func(m *computer) {
			m.open("a", "").speak().withGoal().timer("18:00", "")
			m.Put(engine.AgendaFile, "{")
		}, heartbeat.NothingToDo},
	} {
		m := newComputer(t, c.settings)
		c.setUp(m)
		assert.Empty(t, m.run(2*week), name)
		assert.Equal(t, c.reason, m.next().Reason, name)
		assert.NotEmpty(t, m.next().Message, name)
	}
}

func TestFailedTurnsPauseWakesForLongerEachTimeAndThePauseEndsByItself(t *testing.T) {
	m := newComputer(t, object{"wake": "always", "intervalMinutes": 1})
	m.wakesFail = true
	m.open("a", "").speak()
	assert.Equal(t, []string{"20 12:01", "20 12:02", "20 12:04", "20 12:08", "20 12:16", "20 12:32", "20 13:04", "20 14:04"}, timesOf(m.run(3*time.Hour)))
	assert.Equal(t, heartbeat.Failing, m.next().DelayedBy)
	m.wakesFail = false
	assert.Equal(t, []string{"20 15:04", "20 15:05"}, timesOf(m.run(5*time.Minute)))
}

func TestAHeartbeatShowsTheAgendaAsItStands(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().withGoal()
	assert.Regexp(t, `(?s)^\[Heartbeat\].*Tidy the attic.*Sort the boxes`, m.run(time.Hour)[0].text)
}

func TestTheStateOfTheFirstReleaseGoesOn(t *testing.T) {
	m := newComputer(t, nil)
	m.Disk.Put(statePath, `{"conversations":{"a":{"process":0,"activeAt":"1970-01-01T08:00:00+08:00","usedAt":"1970-01-01T08:00:00+08:00",
		"request":{"idleMs":300000,"at":"2026-11-20T11:00:00+08:00","by":"agent"}},
		"b":{"process":7,"activeAt":"2026-11-20T11:00:00+08:00","usedAt":"2026-11-20T11:00:00+08:00","timeZone":"Asia/Shanghai",
		"delivery":{"kind":"reminder","raised":[{"id":"t_1","at":"2026-11-20T10:00:00+08:00"}],"failed":true}}},"failures":3}`)
	m.open("a", "")
	assert.Equal(t, []string{"20 12:05"}, timesOf(m.run(day)), "its request holds, and its pause is over")
}

func TestAChangedStepOrMemoryEndsTheBackOffAndATimerOrSearchDoesNot(t *testing.T) {
	for name, c := range map[string]struct {
		work  func(*chat)
		wakes int
	}{
		"step":   {func(c *chat) { c.plan(object{"action": "add", "title": "more"}) }, 6},
		"memory": {func(c *chat) { c.on.Remember(fmt.Sprint("Box number ", c.on.Now.Minute())) }, 6},
		"timer":  {func(c *chat) { c.timer("2027-01-01", c.on.Now.String()) }, 2},
		"search": {func(c *chat) { enginetest.Do[object](c.on.Host, "recall", object{"query": "attic"}) }, 2},
	} {
		m := newComputer(t, nil)
		m.open("a", "").speak().withGoal()
		m.Remember("The attic key is in the drawer")
		m.onWake = c.work
		assert.Len(t, m.run(time.Hour), c.wakes, name)
	}
}

func TestOnlyTheLatestConversationIsWokenAndNeverWhileItRuns(t *testing.T) {
	m := newComputer(t, nil)
	m.open("old", "").speak().withGoal()
	latest := m.open("new", "").speak()
	latest.presence.Running = true
	latest.report(nil)
	assert.Empty(t, m.run(time.Hour))
	assert.Equal(t, heartbeat.Running, m.next().Reason)

	latest.presence.Running = false
	latest.speak().ask(120)
	assert.Empty(t, m.run(119*time.Minute), "the older one does not stand in for it")
	assert.Equal(t, []string{"new"}, chatsOf(m.run(2*time.Minute)))
}

func TestOfSeveralProcessesOnlyThatWithTheLatestConversationWakes(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().withGoal()
	b := m.open("b", "")
	b.presence.Process = 2
	b.speak()
	assert.Zero(t, m.next(object{"process": 1}).At)
	assert.Equal(t, "b", m.next(object{"process": 2}).Conversation)
	assert.Equal(t, []int{1, 2}, m.next().Processes)
	m.Disk.Processes = []int{1}
	assert.Equal(t, "a", m.next(object{"process": 1}).Conversation)
}

func TestARequestCountsFromTheLastActivityAndIsAnsweredOnce(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak()
	a.ask(30)
	assert.Empty(t, m.run(20*time.Minute))
	a.speak()
	wakes := m.run(week)
	require.Equal(t, []string{"20 12:50"}, timesOf(wakes))
	assert.Contains(t, wakes[0].text, "You asked")

	a.speak().ask(1440)
	assert.Len(t, m.run(2*day), 1)
	a.speak().ask(5)
	a.ask(0)
	assert.Empty(t, m.run(day))
}

func TestARequestSurvivesARestartAndIsDroppedAfterAMonth(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().ask(0.5)
	m.change("leave", object{"process": 1})
	assert.Empty(t, m.run(day))
	m.open("a", "")
	assert.Empty(t, m.run(29*time.Second), "time switched off does not count")
	assert.Len(t, m.run(time.Second), 1)

	m.chats["a"].speak().ask(5)
	m.change("leave", object{"process": 1, "id": "a", "forget": true})
	m.run(31 * day)
	m.open("b", "")
	assert.NotContains(t, m.Disk.Get(statePath), "idleMs")
}

func TestAnOldConversationThatIsOnlyReadIsNotWoken(t *testing.T) {
	for name, c := range map[string]struct {
		setUp  func(*chat)
		closed time.Duration
		wakes  int
	}{
		"an open step":         {func(c *chat) { c.withGoal() }, 90 * day, 0},
		"an old request":       {func(c *chat) { c.ask(5) }, 25 * day, 0},
		"last night's request": {func(c *chat) { c.ask(5) }, 21 * time.Hour, 1},
	} {
		m := newComputer(t, nil)
		old := m.open("old", "shop").speak()
		c.setUp(old)
		m.change("leave", object{"process": 1})
		m.run(c.closed)
		m.open("new", "blog").speak()
		reopened := m.open("old", "shop")
		reopened.presence.SpokeAt = old.presence.SpokeAt
		reopened.report(nil)
		assert.Len(t, m.run(2*day), c.wakes, name)
	}
}

func TestARequestSaysThatItHoldsOnlyInTheLatestConversation(t *testing.T) {
	m := newComputer(t, nil)
	assert.Contains(t, m.open("a", "").speak().ask(30), "only while this is the user's latest conversation")
	m.open("b", "").speak()
	assert.Empty(t, m.run(day))
}

func TestABadRequestIsRefused(t *testing.T) {
	m := newComputer(t, nil)
	assert.Contains(t, m.Refuse("heartbeat", object{"idleMinutes": 5}).Message, "conversation")
	m.open("a", "")
	for _, input := range []object{{}, {"idleMinutes": -1}, {"idleMinutes": 1441}, {"idleMinutes": "soon"}} {
		assert.Contains(t, m.Refuse("heartbeat", input).Message, "idleMinutes")
	}
	off := newComputer(t, object{"wake": "off"})
	off.open("a", "")
	assert.Equal(t, fault.Refused, off.Refuse("heartbeat", object{"idleMinutes": 5}).Code)
}

func TestARequestIntoTheQuietHoursSaysSo(t *testing.T) {
	for language, want := range map[string]string{"en": "put off to 2026-11-21 08:00 by the quiet hours", "zh": "因免打扰时段推迟到 2026-11-21 08:00。"} {
		m := newComputer(t, object{"language": language})
		assert.Contains(t, m.open("a", "").speak().ask(12*60), want)
	}
}

func TestThePromptTakesNowAndIdle(t *testing.T) {
	for minutes, want := range map[float64]string{18: "12:18 18 分钟", 120: "14:00 2 小时", 125: "14:05 2 小时 5 分"} {
		m := newComputer(t, object{"language": "zh", "prompt": "{{now}} {{idle}} {{other}} 100%", "intervalMinutes": minutes})
		m.open("a", "").speak().withGoal()
		assert.Regexp(t, "^"+want+" {{other}} 100%\n", m.run(3 * time.Hour)[0].text)
	}
	m := newComputer(t, object{"language": "zh", "wake": "always"})
	m.open("a", "")
	assert.Regexp(t, `^\[心跳\] 现在是 12:10，已安静 10 分钟。`, m.run(time.Hour)[0].text)
}

func TestTheCapHoldsWakesUntilTheNextMorning(t *testing.T) {
	m := newComputer(t, object{"wake": "always", "maxWakesPerDay": 2})
	m.open("a", "").speak()
	assert.Equal(t, []string{"20 12:10", "20 12:20"}, timesOf(m.run(time.Hour)))
	assert.Equal(t, "Next wake: 2026-11-21 08:00 (wake is set to always). It was put off by the daily cap.", m.next().Message)
	assert.Equal(t, []string{"21 08:00", "21 08:10"}, timesOf(m.run(day)))
}

func TestAClockThatJumpsForwardGivesOneWake(t *testing.T) {
	m := newComputer(t, object{"wake": "always"})
	m.open("a", "").speak()
	m.Now = m.Now.Add(3 * day)
	assert.Equal(t, []string{"23 12:00", "23 12:10"}, timesOf(m.run(15*time.Minute)))
}

func TestAClockThatJumpsBackNeitherStopsWakesNorRepeatsATimer(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak().timer("12:05", "once")
	require.Len(t, m.run(time.Hour), 1)
	a.withGoal()
	m.Now = m.Now.Add(-2 * day)
	a.report(nil)
	wakes := m.run(3 * day)
	assert.Equal(t, "18 13:10", timesOf(wakes)[0])
	for _, w := range wakes {
		assert.NotContains(t, w.text, "[Reminder]")
	}
}

func TestQuietHoursFollowTheUsersClockAcrossDaylightSaving(t *testing.T) {
	for _, c := range []struct{ evening, quiet, want string }{
		{"2027-03-13 22:55", "23:00-08:00", "2027-03-14 08:00 EDT"},
		{"2027-11-06 22:55", "23:00-08:00", "2027-11-07 08:00 EST"},
		{"2027-03-13 22:55", "23:00-02:30", "2027-03-14 03:00 EDT"},
		{"2027-11-06 22:55", "23:00-01:30", "2027-11-07 01:30 EDT"},
		{"2027-03-14 01:55", "", "2027-03-14 03:05 EDT"},
	} {
		m := newComputer(t, object{"quietHours": c.quiet})
		m.setClock("America/New_York", c.evening)
		a := m.open("a", "")
		a.caller.TimeZone = "America/New_York"
		a.speak().withGoal()
		assert.Equal(t, c.want, m.run(day)[0].at.Format("2006-01-02 15:04 MST"))
	}
}

func TestWhateverHappensHeartbeatsKeepTheirRules(t *testing.T) {
	random := rand.New(rand.NewPCG(22, 22))
	for round := range 20 {
		interval, limit := 5+random.IntN(60), 1+random.IntN(8)
		m := newComputer(t, object{"wake": []string{"agenda", "always"}[round%2], "intervalMinutes": interval, "maxWakesPerDay": limit})
		chats := []*chat{m.open("a", "").withGoal(), m.open("b", "")}
		m.onWake = func(*chat) { m.wakesFail = random.IntN(4) == 0 }
		perDay := map[int]int{}
		for range 15 {
			m.Now = m.Now.Add(time.Second)
			latest, lastActive := chats[random.IntN(2)].speak(), m.Now
			m.Now = m.Now.Add(time.Duration(random.IntN(3)) * time.Hour)
			for _, w := range m.run(time.Duration(1+random.IntN(1500)) * time.Minute) {
				perDay[w.at.YearDay()]++
				require.Equal(t, latest.caller.Conversation, w.chat)
				require.GreaterOrEqual(t, w.at.Sub(lastActive), time.Duration(interval)*time.Minute)
				require.True(t, w.at.Hour() >= 8 && w.at.Hour() < 23, w.at)
				require.LessOrEqual(t, perDay[w.at.YearDay()], limit)
				lastActive = w.at
			}
		}
		require.NotEmpty(t, perDay)
	}
}

func TestPlanAndHeartbeatCostUnder2000CharactersOfDefinitions(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		var ours []object
		for _, tool := range enginetest.Do[[]object](enginetest.New(t, object{"language": language}), "tools", nil) {
			if tool["name"] == "plan" || tool["name"] == "heartbeat" {
				ours = append(ours, tool)
			}
		}
		require.Len(t, ours, 2)
		encoded, err := json.Marshal(ours)
		require.NoError(t, err)
		t.Log(language, text.Len(string(encoded)))
		assert.Less(t, text.Len(string(encoded)), 2000)
	}
}

func FuzzAnyStateFileIsSurvived(f *testing.F) {
	f.Add(`{"conversations":{"a":{"process":1,"activeAt":1,"usedAt":1,"request":{"idleMs":9223372036854775807}}},"fruitless":-4}`)
	f.Add(`{"conversations":{"":null},"wakes":99,"day":"2026-11-20"`)
	f.Add(`null`)
	f.Fuzz(func(t *testing.T, state string) {
		m := newComputer(t, nil)
		m.Disk.Put(statePath, state)
		require.NotEmpty(t, m.next().Message)
		m.open("a", "").speak().ask(5)
		require.NotEmpty(t, m.next().Message)
	})
}
