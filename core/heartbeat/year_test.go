package heartbeat_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// habit is a reminder, with its days worked out apart from the code under test.
type habit struct {
	name, words  string
	hour, minute int
	on           func(date time.Time) bool
}

func onDates(dates string) func(time.Time) bool {
	return func(d time.Time) bool { return strings.Contains(dates, d.Format(time.DateOnly)) }
}

var habits = []habit{
	{"pills", "每天凌晨2点半", 2, 30, func(time.Time) bool { return true }},
	{"standup", "weekdays 9:45", 9, 45, func(d time.Time) bool { return d.Weekday()%6 != 0 }},
	{"report", "每周五下午5点", 17, 0, func(d time.Time) bool { return d.Weekday() == time.Friday }},
	{"bins", "every other Monday 7pm", 19, 0, func(d time.Time) bool { return d.YearDay()%14 == 4 }},
	{"rent", "每月最后一天20:00", 20, 0, func(d time.Time) bool { return d.AddDate(0, 0, 1).Day() == 1 }},
	{"gift", "每年11月18日提前三天", 9, 0, onDates("2027-11-15")},
	{"birthday", "农历八月初三", 9, 0, onDates("2027-09-03")},
	{"licence", "2027-03-09 10:00", 10, 0, onDates("2027-03-09")},
}

// through counts the habit's times from the start of 2027 up to an instant.
func (h habit) through(end time.Time) (count int) {
	for d := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC); d.Add(-day).Before(end); d = d.Add(day) {
		at := time.Date(d.Year(), d.Month(), d.Day(), h.hour, h.minute, 0, 0, end.Location())
		if at.Hour() < h.hour { // The clocks skip that time.
			at = at.Add(time.Hour)
		}
		if h.on(d) && !at.After(end) {
			count++
		}
	}
	return count
}

// Two computers share a store by a sync that comes and goes. Each sleeps, restarts and loses its model at random.
func TestInAYearOfMishapsEveryRepeatIsRaisedAndNoneTwiceOnOneComputer(t *testing.T) {
	for seed, zone := range []string{"Asia/Shanghai", "America/New_York", "Europe/Berlin", "Australia/Sydney"} {
		t.Run(zone, func(t *testing.T) { liveAYear(t, zone, rand.New(rand.NewPCG(uint64(seed), 15))) })
	}
}

func liveAYear(t *testing.T, zone string, random *rand.Rand) {
	// raised holds, for each computer and habit, how many of its times the last delivery there covered.
	pair, raised := [2]*computer{}, [2]map[string]int{{}, {}}
	for i := range pair {
		m := withFiles(t, fmt.Sprint("computer ", i))
		m.setClock(zone, "2027-01-01 00:00")
		m.opens, pair[i] = true, m
		a := m.open("a", "")
		a.caller.TimeZone = zone
		a.speak()
	}
	for i, h := range habits {
		if i%2 == 0 {
			pair[0].chats["a"].timer(h.words, h.name)
		} else {
			pair[0].Remember(h.name, object{"dueAt": h.words})
		}
	}
	pair[1].receive(pair[0].files())
	for pair[0].Now.Year() == 2027 {
		length := time.Duration(1+random.IntN(40*60)) * time.Minute
		for i, m := range pair {
			switch m.wakesFail = random.IntN(8) == 0; random.IntN(4) {
			case 0:
				m.Now = m.Now.Add(length)
				continue
			case 1:
				m.restart()
				m.Host = m.Restarted(m.Now.String())
			}
			runChecked(t, m, length, raised[i], raised[1-i])
		}
		if from := random.IntN(4); from < 2 {
			pair[1-from].receive(pair[from].files())
		}
	}
	require.Equal(t, 1, max(raised[0]["birthday"], raised[1]["birthday"]))
}

// runChecked lets a computer run, and checks that each time is raised when it comes, once, here or on the other.
func runChecked(t *testing.T, m *computer, length time.Duration, here, there map[string]int) {
	start, pausedBefore := m.Now, m.paused
	for _, w := range m.run(length) {
		for _, h := range habits {
			if count := h.through(w.at); !m.wakesFail && strings.Contains(w.text, " "+h.name) {
				require.Greater(t, count, here[h.name], "%s twice at %s", h.name, w.at)
				late := h.through(w.at.Add(-time.Second)) == count
				require.False(t, late && !pausedBefore && w.at.After(start), "%s late at %s", h.name, w.at)
				here[h.name] = count
			}
		}
	}
	for _, h := range habits {
		if !m.wakesFail && !m.paused {
			require.Equal(t, h.through(m.Now), max(here[h.name], min(there[h.name], h.through(m.Now))), "%s by %s", h.name, m.Now)
		}
	}
}
