package heartbeat_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/heartbeat"
)

type object = enginetest.Object

const (
	day  = 24 * time.Hour
	week = 7 * day
)

var statePath = enginetest.Places.StateDir + "/heartbeat.json"

// computer plays the hosts of one computer on a fake clock. It starts at noon on 20 November 2026 in Shanghai.
type computer struct {
	*enginetest.Host
	chats map[string]*chat
	// onWake is the model's part in a woken turn.
	onWake    func(*chat)
	wakesFail bool
	// paused says that the last woken turn failed.
	paused bool
	// opens says that closed conversations can be opened.
	opens bool
}

type chat struct {
	on       *computer
	caller   engine.Caller
	presence heartbeat.Presence
}

type wake struct {
	at         time.Time
	chat, text string
}

func newComputer(t *testing.T, settings object) *computer {
	return computerOn(enginetest.New(t, settings))
}

// withFiles gives a computer whose store is on its disk, where a sync can reach it.
func withFiles(t *testing.T, name string) *computer { return computerOn(enginetest.Computer(t, name)) }

func (m *computer) files() map[string]string {
	return map[string]string{"/store/memory.json": m.Disk.Get("/store/memory.json"), "/store/agenda.json": m.Disk.Get("/store/agenda.json")}
}

func (m *computer) receive(files map[string]string) {
	for path, content := range files {
		m.Disk.Put(path, content)
	}
}

func computerOn(host *enginetest.Host) *computer {
	m := &computer{Host: host, chats: map[string]*chat{}, onWake: func(*chat) {}}
	m.Disk.Processes = []int{1, 2}
	return m
}

func (m *computer) now() codec.Time { return codec.TimeOf(m.Now) }

// change runs an operation on the state, as the current caller, and gives its message.
func (m *computer) change(op string, input any) any {
	m.T.Helper()
	return enginetest.Do[object](m.Host, op, input)["message"]
}

func (m *computer) next(input ...any) engine.NextWake {
	m.T.Helper()
	return enginetest.Do[engine.NextWake](m.Host, "nextWake", append(input, object{"opens": m.opens})[0])
}

// restart ends the process, with no word to the state.
func (m *computer) restart() {
	m.Disk.Processes = nil
	m.change("leave", object{"process": 2})
	m.Disk.Processes = []int{1, 2}
}

func (m *computer) alerts() (texts []string) {
	m.Caller = engine.Caller{}
	for _, alert := range enginetest.Do[heartbeat.Alerts](m.Host, "alerts", nil).Items {
		texts = append(texts, alert.Text)
	}
	return texts
}

// open starts a conversation in process 1, a second after whatever came before.
func (m *computer) open(id, project string) *chat {
	m.Now = m.Now.Add(time.Second)
	c := &chat{on: m, caller: engine.Caller{Conversation: id, Project: call.Project{Key: project}}}
	c.presence = heartbeat.Presence{Process: 1, ActiveAt: m.now(), UsedAt: m.now()}
	m.chats[id] = c
	c.report(nil)
	return c
}

func (c *chat) report(wakeFailed *bool) {
	c.on.Caller = c.caller
	c.on.change("attend", heartbeat.Report{Presence: c.presence, Failed: wakeFailed})
}

// speak is a person's message. What follows is done in its turn.
func (c *chat) speak() *chat {
	now := c.on.now()
	c.caller.Actor, c.presence.ActiveAt, c.presence.UsedAt, c.presence.SpokeAt = call.Agent, now, now, now
	c.presence.Process, c.presence.Reopened = max(c.presence.Process, 1), false
	c.report(nil)
	return c
}

func (c *chat) plan(input object) *chat {
	c.on.Caller = c.caller
	enginetest.Do[agenda.Result](c.on.Host, "plan", input)
	return c
}

func (c *chat) withGoal() *chat {
	return c.plan(object{"action": "create", "objective": "Tidy the attic", "steps": []string{"Sort the boxes"}})
}

func (c *chat) timer(at, reason string) *chat {
	return c.plan(object{"action": "timer", "at": at, "reason": reason})
}

func (c *chat) ask(idleMinutes float64) any {
	c.on.Caller = c.caller
	return c.on.change("heartbeat", object{"idleMinutes": idleMinutes})
}

func (c *chat) due() heartbeat.Notice {
	c.on.Caller = c.caller
	return enginetest.Do[heartbeat.Notice](c.on.Host, "due", nil)
}

// run lets time pass with the computer on, and makes every wake that core decides on.
func (m *computer) run(length time.Duration) (wakes []wake) {
	end := m.Now.Add(length)
	for next := m.next(); next.At != 0 && next.At <= codec.TimeOf(end); next = m.next() {
		require.GreaterOrEqual(m.T, next.At, m.now())
		require.Less(m.T, len(wakes), 2000, "it never rests")
		if c := m.chats[next.Conversation]; next.Closed && next.At == m.now() {
			c.presence.Reopened = true
			c.report(nil)
		} else if m.Now = next.At.In(m.Now.Location()); next.Notice != nil {
			require.NotEmpty(m.T, next.Notice.Text)
			wakes = append(wakes, wake{m.Now, next.Conversation, next.Notice.Text})
			m.wake(m.chats[next.Conversation], next)
		}
	}
	m.Now = end
	return wakes
}

func (m *computer) wake(c *chat, next engine.NextWake) {
	c.caller.Actor, c.presence.ActiveAt = call.Heartbeat, m.now()
	m.Caller = c.caller
	m.change("woke", object{"kind": next.Kind})
	m.onWake(c)
	if m.Caller = c.caller; !m.wakesFail {
		m.change("timersRaised", object{"raised": slices.Concat(next.Notice.Timers, next.Notice.Promises), "woken": true})
	}
	m.paused = m.wakesFail
	c.report(&m.paused)
}

// hears is a person's message in a turn that completes. It gives the reminders that went with it.
func (c *chat) hears() string {
	notice := c.speak().due()
	c.on.change("timersRaised", object{"raised": notice.Timers})
	c.on.change("promisesRaised", object{"raised": notice.Promises})
	return notice.Text
}

func (m *computer) setClock(zone, clock string) {
	location, err := time.LoadLocation(zone)
	require.NoError(m.T, err)
	m.Now, err = time.ParseInLocation("2006-01-02 15:04", clock, location)
	require.NoError(m.T, err)
}

func timesOf(wakes []wake) (times []string) {
	for _, w := range wakes {
		times = append(times, w.at.Format("02 15:04"))
	}
	return times
}

func chatsOf(wakes []wake) (chats []string) {
	for _, w := range wakes {
		chats = append(chats, w.chat)
	}
	return chats
}
