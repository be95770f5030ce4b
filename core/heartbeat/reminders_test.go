package heartbeat_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/heartbeat"
)

func TestWhatIsDueTogetherSharesOneWakeAndIsRecordedInTheFiles(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().timer("明天", "water the fern")
	m.Remember("Return the ladder", object{"kind": "promise", "dueAt": "2026-11-21"})
	wakes := m.run(week)
	require.Equal(t, []string{"21 09:00"}, timesOf(wakes))
	assert.Regexp(t, `(?s)water the fern.*Return the ladder`, wakes[0].text)
	assert.Contains(t, m.File(engine.AgendaFile), `"firedAt":"2026-11-21T09:00:00+08:00"`)
	assert.Contains(t, m.File(engine.MemoryFile), `"remindedAt":"2026-11-21T09:00:00+08:00"`)
}

func TestAfterSleepThereIsOneLateReminderInTheUsersZone(t *testing.T) {
	m := newComputer(t, nil)
	enginetest.Do[object](m.Host, "configure", object{"layers": []object{}, "seed": "s", "locale": "en", "timeZone": "UTC"})
	m.setClock("Asia/Shanghai", "2026-11-21 00:30")
	a := m.open("a", "")
	a.caller.TimeZone = "Asia/Shanghai"
	a.speak().timer("今天 18:00", "pick up the parcel")
	assert.Empty(t, m.run(16*time.Hour+30*time.Minute))
	m.Now = m.Now.Add(4 * time.Hour)
	wakes := m.run(week)
	require.Equal(t, []string{"21 21:00"}, timesOf(wakes))
	assert.Regexp(t, `(?s)It is 2026-11-21 21:00.*2026-11-21 18:00:00 pick up the parcel`, wakes[0].text)
}

func TestATimerKeepsItsTimeOfDayAcrossDaylightSaving(t *testing.T) {
	m := newComputer(t, nil)
	m.setClock("Europe/Berlin", "2027-03-27 09:00")
	a := m.open("a", "")
	a.caller.TimeZone = "Europe/Berlin"
	a.speak().timer("tomorrow 9am", "")
	assert.Empty(t, m.run(22*time.Hour))
	assert.Equal(t, []string{"28 09:00"}, timesOf(m.run(time.Hour)))
}

func TestOnlyAPersonsRemindersIgnoreQuietHoursAndTheCap(t *testing.T) {
	m := newComputer(t, object{"maxWakesPerDay": 1})
	a := m.open("a", "").speak().timer("23:30", "").timer("2026-11-21 10:00", "")
	a.caller.Actor = call.Heartbeat
	a.timer("2026-11-21 02:00", "")
	m.Remember("Check the build", object{"dueAt": "2026-11-21 11:00"})
	assert.Equal(t, []string{"20 23:30", "21 08:00", "21 10:00", "22 08:00"}, timesOf(m.run(week)))
}

func TestAReminderWakesTheLatestConversationOfItsProjectAndLeavesTheLatestAsItWas(t *testing.T) {
	m := newComputer(t, nil)
	m.open("old shop", "shop").speak().timer("13:00", "deploy")
	m.open("new shop", "shop").speak()
	m.open("blog", "blog").speak()
	m.Remember("Call grandma", object{"dueAt": "14:00"})
	assert.Equal(t, []string{"new shop", "blog"}, chatsOf(m.run(day)))
}

func TestAPersonsReminderReachesThemOutsideItsProjectWithOnlyItsOwnWords(t *testing.T) {
	for wake, woken := range map[string][]string{"agenda": {"blog"}, "off": nil} {
		m := newComputer(t, object{"wake": wake})
		shop := m.open("shop", "shop").speak().withGoal().timer("13:00", "take the pills")
		m.Remember("Call the supplier", object{"dueAt": "13:00", "scope": "project", "tags": []string{"merger"}})
		shop.caller.Actor = call.Heartbeat
		shop.timer("13:00", "look at the build")
		m.restart()
		blog := m.open("blog", "blog").speak()
		wakes := m.run(5 * day)
		require.Equal(t, woken, chatsOf(wakes))
		text := blog.hears()
		if woken != nil {
			assert.Empty(t, text)
			text = wakes[0].text
		}
		assert.Regexp(t, `only pass it on.*\n- take the pills.*\n- Call the supplier`, text)
		assert.NotRegexp(t, "merger|shop|attic|build", text)
		assert.Regexp(t, `do what was planned.\n.*look at the build \(timer\)$`, shop.hears(), "the agent's own waits for its project")
	}
}

func TestAReminderWakesAClosedConversationAndIsMentionedInTheNextThatThePersonUses(t *testing.T) {
	m := newComputer(t, nil)
	m.opens = true
	m.open("shop", "shop").speak().withGoal().timer("13:00", "deploy")
	m.open("blog", "blog").speak()
	m.open("never used", "shop")
	m.restart()
	wakes := m.run(day)
	require.Equal(t, []string{"shop"}, chatsOf(wakes), "and no heartbeat follows")
	assert.Contains(t, wakes[0].text, "do what was planned")
	assert.Equal(t, []string{"deploy"}, m.alerts())

	fresh := m.open("fresh", "")
	assert.Regexp(t, `only mention it.\n- deploy`, fresh.hears())
	assert.Empty(t, fresh.hears())
	assert.Empty(t, m.alerts())
}

func TestAConversationThatWillNotOpenOrWasForgottenIsPassedOver(t *testing.T) {
	m := newComputer(t, nil)
	m.open("oldest", "").speak().timer("13:00", "tea")
	m.open("deleted", "").speak()
	m.open("off the record", "").speak()
	m.change("leave", object{"process": 1, "id": "off the record", "forget": true})
	m.restart()
	assert.Equal(t, "oldest", m.next(object{"opens": true, "cannotOpen": []string{"deleted"}}).Conversation)
	assert.Zero(t, m.next().At, "a host that can open none")
}

func TestAProcessIdFromBeforeTheComputerStartedHoldsNothing(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "")
	a.presence.BootedAt, a.presence.Running = m.now(), true
	a.speak()
	m.change("leave", object{"process": 2, "bootedAt": m.now() + 1000})
	assert.Equal(t, []int{1}, m.next().Processes)
	m.Days(1)
	m.change("leave", object{"process": 2, "bootedAt": m.now()})
	assert.Empty(t, m.next().Processes)
}

func TestAReminderInARunningTurnIsRaisedNowhereElseUntilThatTurnIsLost(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak().timer("13:00", "tea")
	b := m.open("b", "")
	m.Days(1)
	a.presence.Running, a.presence.Carrying = true, []string{a.due().Timers[0].ID}
	a.report(nil)
	assert.Empty(t, b.due().Text)
	assert.Empty(t, m.run(time.Hour))
	m.restart()
	assert.Contains(t, b.hears(), "tea")
}

func TestAPromiseIsRaisedAgainOnlyForANewTimeAndNeverOnceClosed(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak()
	moved, closed := m.Remember("Pay the rent", object{"dueAt": "13:00"}), m.Remember("Book a table", object{"dueAt": "15:00"})
	enginetest.Do[object](m.Host, "forget", object{"id": closed})
	assert.Len(t, m.run(day), 1)
	m.Act(object{"action": "update", "id": moved, "fields": object{"dueAt": "16:00"}})
	assert.Equal(t, []string{"21 16:00"}, timesOf(m.run(week)))
}

func TestWhatWasOverdueFromTheStartWakesNobody(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak()
	_, failure := enginetest.Try[object](m.Host, "import", nil, []byte(`[
		{"text": "Imported and overdue", "dueAt": "2026-11-01 09:00"}, {"text": "Imported and ahead", "dueAt": "2026-11-22 09:00"}]`))
	require.Nil(t, failure)
	m.Remember("Said too late", object{"dueAt": "今天 9:00"})
	assert.Empty(t, m.run(day))
	require.Len(t, a.due().Lines, 1)
	assert.Contains(t, a.due().Text, "Said too late")
	assert.Equal(t, []string{"22 09:00"}, timesOf(m.run(week)))
}

func TestOffTheRecordNothingIsRaisedOrAskedFor(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak().timer("13:00", "tea")
	m.Days(1)
	a.caller.OffRecord = true
	assert.Empty(t, a.due().Text)
	assert.Contains(t, m.Refuse("heartbeat", object{"idleMinutes": 5}).Message, "off the record")
}

func TestManyRemindersComeInBatchesAndNoneIsLost(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak()
	for i := range 60 {
		a.timer("13:00", fmt.Sprint("number ", i))
	}
	wakes := m.run(day)
	require.Len(t, wakes, 2)
	assert.Contains(t, wakes[1].text, "number 59")
}

func TestAPromiseThatFadesAtALateStartIsStillRaisedAndComesBack(t *testing.T) {
	m := newComputer(t, nil)
	id := m.Remember("Renew the passport", object{"kind": "promise", "dueAt": "2027-06-01 09:00"})
	m.setClock("Asia/Shanghai", "2027-06-01 09:30")
	enginetest.Do[object](m.Host, "start", nil)
	require.True(t, m.Item(id).Faded)

	m.open("a", "").speak()
	wakes := m.run(time.Hour)
	require.Len(t, wakes, 1)
	assert.Contains(t, wakes[0].text, "Renew the passport")
	assert.False(t, m.Item(id).Faded)
}

func TestATimerThatRenewsItselfWakesOnceADayWhileNobodyIsThere(t *testing.T) {
	polling := func(settings object) (*computer, *chat) {
		m := newComputer(t, settings)
		m.onWake = func(c *chat) { c.timer("in 30 minutes", "look at the build") }
		a := m.open("a", "").speak().timer("in 30 minutes", "look at the build")
		m.run(day)
		return m, a
	}
	m, a := polling(nil)
	assert.Equal(t, []string{"22 08:00", "23 08:00", "24 08:00"}, timesOf(m.run(3*day)))
	assert.Equal(t, heartbeat.Absence, m.next().DelayedBy)
	assert.Contains(t, a.due().Text, "look at the build", "it rides on the next message")

	always, _ := polling(object{"wake": "always", "intervalMinutes": 600})
	assert.Greater(t, len(always.run(day)), 20)
}

func TestOnlyAPersonsDailySeriesRingsInTheQuietHours(t *testing.T) {
	for name, c := range map[string]struct {
		by   call.Actor
		at   string
		want []string
	}{
		"a person's":  {call.Agent, "daily 7:00", []string{"21 07:00", "22 07:00"}},
		"the agent's": {call.Heartbeat, "daily 7:00", []string{"21 08:00", "22 08:00"}},
		"by the hour": {call.Agent, "every 8 hours", []string{"20 20:00", "21 08:00", "21 12:00", "21 20:00", "22 08:00", "22 12:00"}},
	} {
		m := newComputer(t, nil)
		a := m.open("a", "").speak()
		a.caller.Actor = c.by
		a.timer(c.at, "get up")
		assert.Equal(t, c.want, timesOf(m.run(2*day)), name)
	}
}

func TestASeriesThatTheAgentSetItselfStaysUnderTheCap(t *testing.T) {
	m := newComputer(t, object{"wake": "always", "intervalMinutes": 1440, "maxWakesPerDay": 3})
	a := m.open("a", "").speak()
	a.caller.Actor = call.Heartbeat
	a.timer("hourly", "poll")
	assert.Equal(t, []string{"20 13:00", "20 14:00", "20 15:00", "21 08:00", "21 09:00", "21 10:00"}, timesOf(m.run(30*time.Hour)))
}

func TestMissedRepeatsComeAsOne(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak()
	id := m.Remember("Water the fern", object{"dueAt": "每天晚上8点"})
	m.Days(200)
	enginetest.Do[object](m.Host, "start", nil)
	assert.False(t, m.Item(id).Faded)
	assert.Equal(t, []string{"08 12:00", "08 20:00", "09 20:00"}, timesOf(m.run(2*day)))
}

func TestRemindersThatRangWhileTheClockWasAheadStillComeOnTheirRealDay(t *testing.T) {
	for _, ahead := range []time.Duration{365 * day, 9 * day} {
		m := withFiles(t, "desk")
		a := m.open("a", "").speak().timer("2026-11-25 10:00", "dentist").timer("every Saturday", "market")
		m.Remember("Pay the rent", object{"dueAt": "2026-11-26"})
		require.Equal(t, []string{"21 09:00"}, timesOf(m.run(2*day)))
		m.Now = m.Now.Add(ahead)
		require.Len(t, m.run(time.Hour), 1)
		wrong := m.files()
		m.Now = m.Now.Add(-ahead)
		a.speak()
		assert.Equal(t, []string{"25 10:00", "26 09:00", "28 09:00"}, timesOf(m.run(week)))
		m.receive(wrong)
		assert.Equal(t, []string{"05 09:00"}, timesOf(m.run(week)), "a copy from the wrong days changes nothing")
	}
}

func TestATimerOfNoProjectPrefersItsOwnKindOfConversationAndElsewhereIsOnlyPassedOn(t *testing.T) {
	m := newComputer(t, nil)
	m.open("home", "").speak().timer("13:00", "clear the folder").timer("15:00", "take the pills")
	m.open("shop", "shop").speak()
	wakes := m.run(2 * time.Hour)
	require.Equal(t, []string{"home"}, chatsOf(wakes))
	assert.Contains(t, wakes[0].text, "do what was planned")

	m.change("leave", object{"process": 1, "id": "home"})
	wakes = m.run(2 * time.Hour)
	require.Equal(t, []string{"shop"}, chatsOf(wakes))
	assert.Regexp(t, `only pass it on.*\n.*take the pills`, wakes[0].text)
	assert.NotContains(t, wakes[0].text, "do what was planned")
}

func TestAReminderWhoseTurnFailsIsSentAgainUntilOneSucceeds(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().timer("23:30", "take the pills")
	m.Remember("Lock the door", object{"dueAt": "23:30"})
	turns := 0
	m.onWake = func(*chat) { turns++; m.wakesFail = turns == 1 }
	wakes := m.run(week)
	require.Equal(t, []string{"20 23:30", "20 23:31"}, timesOf(wakes))
	assert.Regexp(t, `(?s)failed.*take the pills.*Lock the door`, wakes[1].text)
}

func TestAReminderThatIsDueInAnOutageArrivesAfterItAndSoDoesTheNext(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak().timer("13:00", "take the pills").timer("16:00", "fetch the children")
	m.wakesFail = true
	require.Equal(t, []string{"20 13:00", "20 13:01", "20 13:03", "20 13:07"}, timesOf(m.run(73*time.Minute)))
	m.wakesFail = false
	wakes := m.run(week)
	require.Equal(t, []string{"20 13:15", "20 16:00"}, timesOf(wakes))
	assert.Contains(t, wakes[0].text, "take the pills")
}

func TestTriesInALongOutageKeepToTheCap(t *testing.T) {
	m := newComputer(t, object{"maxWakesPerDay": 5})
	m.open("a", "").speak().timer("13:00", "take the pills")
	m.wakesFail = true
	m.run(36 * time.Hour)
	assert.Len(t, m.run(3*day), 3*5)
	m.wakesFail = false
	assert.Len(t, m.run(week), 1)
}

func TestAnAlertNeedsNoModelAndItsAnswerEndsTheTries(t *testing.T) {
	for name, c := range map[string]struct {
		answer object
		again  []string
		status entry.Status
	}{
		"seen":    {object{}, nil, entry.Active},
		"done":    {object{"done": true}, nil, entry.Resolved},
		"snoozed": {object{"snooze": "in 10 minutes"}, []string{"20 13:10"}, entry.Active},
	} {
		m := newComputer(t, nil)
		m.wakesFail = true
		m.open("a", "").speak()
		id := m.Remember("Lock the door", object{"dueAt": "13:00"})
		assert.Empty(t, m.alerts())
		m.run(time.Hour)
		require.Equal(t, []string{"Lock the door"}, m.alerts())
		c.answer["id"], m.wakesFail = id, false
		m.change("answerAlert", c.answer)
		assert.Empty(t, m.alerts(), name)
		assert.Equal(t, c.again, timesOf(m.run(week)), name)
		assert.Equal(t, c.status, m.Item(id).Status, name)
	}
}

func TestAnAlertOutlastsItsWokenTurnUntilThePersonSpeaksThere(t *testing.T) {
	m := newComputer(t, nil)
	a := m.open("a", "").speak()
	id := m.Remember("Lock the door", object{"dueAt": "13:00"})
	m.onWake = func(*chat) { enginetest.Do[object](m.Host, "forget", object{"id": id}) }
	require.Len(t, m.run(day), 1)
	assert.Equal(t, []string{"Lock the door"}, m.alerts(), "although the model closed it")
	assert.Empty(t, a.hears())
	assert.Empty(t, m.alerts())
}

func TestDoneAndSnoozeTouchOneRepeatOnly(t *testing.T) {
	m := newComputer(t, nil)
	m.open("a", "").speak()
	id := m.Remember("Take the pills", object{"dueAt": "daily 13:00"})
	m.run(time.Hour)
	m.change("answerAlert", object{"id": id, "snooze": "in 1 hour"})
	assert.Equal(t, []string{"20 14:00"}, timesOf(m.run(2*time.Hour)))
	m.change("answerAlert", object{"id": id, "done": true})
	assert.Equal(t, []string{"21 13:00", "22 13:00"}, timesOf(m.run(2*day)))
}
