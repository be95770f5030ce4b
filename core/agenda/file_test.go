package agenda_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/width"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/text"
)

func fileOf(lines ...string) string {
	return `{"format":"mindkeep-agenda","version":1,"entries":[` + strings.Join(lines, ",\r\n") + `]}`
}

func TestAnAgendaTypedByHandReadsLikeACleanOne(t *testing.T) {
	h := newHost(t, nil)
	h.Put(engine.AgendaFile, "\uFEFF"+fileOf(
		`{"Objective":"Fix the bike","colour":"red","steps":[{"id":"1","title":"Buy a tube","status":"DONE","cost":4},"Fit it"]}`,
		`{"at":"2026/11/21 8:30","reason":"ride"}`))
	assert.Regexp(t, `\[x\] Buy a tube\n.*\[ \] Fit it \(current\)\n.*2026-11-21 08:30:00 ride`, standing(h))

	plan(h, object{"action": "done"})
	assert.Regexp(t, `"cost":4.*"colour":"red"`, h.File(engine.AgendaFile))
}

func TestNamesInBothFilesMayHaveAnyCaseOrWidthAndAFullStop(t *testing.T) {
	read := func(spell func(string) string) []any {
		h := newHost(t, nil)
		typed := func(lines ...string) string {
			return regexp.MustCompile(`<.*?>`).ReplaceAllStringFunc(fileOf(lines...), func(name string) string { return spell(strings.Trim(name, "<>")) })
		}
		const series = `"at":"2026-11-21 08:30","setBy":"<heartbeat>","repeat":{"every":"<day>","times":["<08:30>"],"from":"<2026-11-21>"}`
		h.Put(engine.AgendaFile, typed(
			`{"id":"g1","kind":"<goal>","status":"<active>","objective":"Fix the bike","steps":[{"title":"Buy a tube","status":"<done>"}]}`,
			`{"id":"t1","kind":"<timer>","status":"<cancelled>","at":"2026-11-21 08:30","reason":"ride"}`,
			`{"id":"t2","kind":"<timer>","status":"<active>","reason":"pills",`+series+`}`))
		h.Put(engine.MemoryFile, strings.Replace(typed(
			`{"id":"a","kind":"<pref>","status":"<archived>","text":"Tea"}`,
			`{"id":"b","kind":"<promise>","text":"Stretch","dueAt":{`+series+`}}`), agenda.Format, memory.Format, 1))
		return []any{contents(h), plan(h, object{"action": "upcoming"}).Items, enginetest.Do[memory.Listing](h, "list", nil).Items}
	}
	clean := read(func(name string) string { return name })
	for _, spell := range []func(string) string{
		strings.ToUpper,
		func(name string) string { return " " + name + ". " },
		func(name string) string { return width.Widen.String(name) + "。\u3000" },
	} {
		assert.Equal(t, clean, read(spell), spell("name"))
	}
}

func TestARecordWithAnUnknownValueIsListedWithTheCause(t *testing.T) {
	const timer = `"at":"2026-11-21 08:30","reason":"ride"`
	for _, c := range []struct {
		fields, want string
		rings        bool
	}{
		{`"status":"actve",` + timer, `unknown status "actve" in agenda.json, read as active`, true},
		{`"kind":"提醒",` + timer, `unknown kind "提醒" in agenda.json, read as timer`, true},
		{`"kind":"gaol","objective":"x"`, `unknown kind "gaol" in agenda.json, read as goal`, false},
		{`"status":"open","objective":"x"`, `unknown status "open" in agenda.json, read as active`, false},
		{`"objective":"x","steps":[{"title":"y","status":"dne"}]`, `unknown status "dne" in agenda.json, read as pending`, false},
		{`"repeat":{"every":"wek","times":["8:30"],"from":"2026-11-21"},` + timer, `will not fire: correct repeat.every in agenda.json`, false},
		{`"repeat":{"every":"day","times":["8h"],"from":"2026-11-21"},` + timer, `will not fire: correct repeat.times in agenda.json`, false},
		{`"repeat":{"every":"day","times":["8:30"]},` + timer, `will not fire: correct repeat.from in agenda.json`, false},
		{`"repeat":{"every":"day","times":["8:30"],"from":"2026-11-21","until":"12/31/2027"},` + timer, `will not fire: correct repeat.until in agenda.json`, false},
		{`"repeat":{"every":"week","weekdays":[8],"times":["8:30"],"from":"2026-11-21"},` + timer, `will not fire: correct repeat in agenda.json`, false},
	} {
		h := newHost(t, object{"language": "en"})
		h.Put(engine.AgendaFile, fileOf(`{"id":"typed",`+c.fields+`}`))
		assert.Contains(t, plan(h, object{"action": "list", "all": true}).Message, c.want)
		assert.Contains(t, standing(h), c.want)
		assert.Equal(t, c.rings, len(plan(h, object{"action": "upcoming", "at": "2026-11-21"}).Items) == 1, c.fields)
		if strings.Contains(c.fields, timer) {
			plan(h, object{"action": "cancel", "timer_id": "typed"})
		} else {
			plan(h, object{"action": "abandon", "plan_id": "typed"})
		}
		assert.NotContains(t, standing(h), "typed")
	}
}

func TestADamagedAgendaIsNamedAndNeverOverwritten(t *testing.T) {
	h := withExample(t, object{"language": "en"})
	require.Contains(t, standing(h), "g_focus")
	cut := example(t)[:900]
	h.Put(engine.AgendaFile, cut)
	failure := h.Refuse("plan", object{"action": "create", "objective": "x"})
	assert.Equal(t, fault.StoreUnreadable, failure.Code)
	assert.Contains(t, failure.Message, "agenda.json")
	assert.Equal(t, cut, h.File(engine.AgendaFile))
	assert.Regexp(t, `(?s)g_focus.*Cannot read`, standing(h))
	h.Remember("Memories are not affected")
}

func TestASecretTypedIntoTheFileIsNotShownAndItsGoalCanBeClosed(t *testing.T) {
	h := newHost(t, nil)
	h.Put(engine.AgendaFile, fileOf(`{"id":"g1","objective":"Log in with password: Tr0ub4dor-x91"}`))
	assert.Contains(t, standing(h), "not shown")
	assert.NotContains(t, standing(h)+plan(h, object{"action": "abandon"}).Message, "Tr0ub4dor")
}

func TestAdoptingTwiceAddsOnceAndOverdueTimersAreOnlyListed(t *testing.T) {
	const now = codec.Time(1_800_000_000_000)
	c := &call.Context{Now: now, Codec: codec.New(time.UTC), Writer: "w", Random: rand.New(rand.NewPCG(1, 1))}
	items := []agenda.Item{
		{ID: "same", Kind: agenda.Goal, Objective: "One", Steps: []agenda.Step{{Title: "a"}}},
		{ID: "same", Kind: agenda.Goal, Objective: "Two"},
		{ID: "past", Kind: agenda.Timer, At: now - codec.Hour},
		{ID: "ahead", Kind: agenda.Timer, At: now + codec.Hour},
		{Kind: agenda.Goal, Objective: "password: Tr0ub4dor-x91"},
		{Kind: agenda.Goal},
	}
	book := agenda.NewBook()
	first, err := book.Adopt(c, items)
	require.NoError(t, err)
	assert.Equal(t, 4, first.Added)
	require.Len(t, first.Refused, 2)
	assert.Equal(t, fault.Secret, fault.Of(first.Refused[0].Cause).Code)
	assert.Equal(t, "One", book.Get("same").Objective)
	assert.False(t, book.Get("past").Armed())
	assert.True(t, book.Get("ahead").Armed())

	second, err := book.Adopt(c, items)
	require.NoError(t, err)
	assert.Equal(t, []int{0, 4, 4}, []int{second.Added, second.Known, book.Len()})
}

func TestImportingAgainFromAnotherTimeZoneAddsNothing(t *testing.T) {
	const file = `{"goals": [{"id": "g_1", "objective": "Move house", "createdAt": "2026-11-01 09:00:00"}], "timers": [
		{"id": "t_1", "at": "2026-12-01 08:00:00", "reason": "pills"}, {"id": "t_1", "at": "2026-12-01 20:00:00", "reason": "pills"}]}`
	h := newHost(t, nil)
	for _, zone := range []string{"Asia/Shanghai", "Europe/London"} {
		h.Caller.TimeZone = zone
		_, failure := enginetest.Try[object](h, "import", nil, []byte(file))
		require.Nil(t, failure)
		assert.Len(t, contents(h).Goals, 1, zone)
		assert.Len(t, contents(h).Timers, 2, zone)
	}
}

func FuzzAnyAgendaIsShownWithinItsCapOrRefused(f *testing.F) {
	f.Add(example(f))
	f.Add(fileOf(`{"objective":"x","steps":[null,{"id":-1},"a"]}`, `{"kind":"timer"}`))
	f.Fuzz(func(t *testing.T, content string) {
		h := newHost(t, nil)
		h.Put(engine.AgendaFile, content)
		block, _, _ := strings.Cut(standing(h), "Tell the user once")
		require.LessOrEqual(t, text.Len(block), agenda.MaxBlockChars)
		needs := map[agenda.Action]object{
			agenda.Create: {"objective": "x"}, agenda.Add: {"title": "x"}, agenda.List: {"all": true},
			agenda.SetTimer: {"at": "18:00"}, agenda.Cancel: {"at": "18:00"},
		}
		for _, action := range agenda.Actions {
			input := object{"action": action}
			maps.Copy(input, needs[action])
			if _, failure := enginetest.Try[any](h, "plan", input, nil); failure != nil {
				require.NotEqual(t, fault.Internal, failure.Code, failure.Message)
			}
		}
	})
}
