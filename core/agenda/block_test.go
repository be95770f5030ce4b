package agenda_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/text"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func example(t testing.TB) string {
	content, err := os.ReadFile("testdata/agenda.json")
	require.NoError(t, err)
	return string(content)
}

func withExample(t testing.TB, settings object) *enginetest.Host {
	h := newHost(t, settings)
	h.Put(engine.AgendaFile, example(t))
	return h
}

func assertGolden(t *testing.T, name, got string) {
	t.Helper()
	path := "testdata/" + name + ".txt"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(got+"\n"), 0o600))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(want), got+"\n", path)
}

func TestTheAgendaReadsAsTheGoldenFilesHaveIt(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		h := withExample(t, object{"language": language})
		assertGolden(t, "standing."+language, standing(h))
		assertGolden(t, "list."+language, plan(h, object{"action": "list", "all": true}).Agenda)
	}
}

func TestListShowsOneGoalWhole(t *testing.T) {
	h := withExample(t, nil)
	assert.Contains(t, plan(h, object{"action": "list", "plan_id": "g_long"}).Agenda, ".7] [ ] Close the old account")
	assert.Contains(t, plan(h, object{"action": "list", "plan_id": "g_closed"}).Agenda, "已完成 2026-10-04 · 用了黄铜的）\n  - [g_closed.1] [x] 量尺寸")
	assert.NotContains(t, plan(h, object{"action": "list"}).Agenda, "g_closed")
}

func TestPassingTimeNeverChangesTheBlock(t *testing.T) {
	h := withExample(t, nil)
	before := standing(h)
	for _, days := range []float64{0.01, 3, 400, -400} {
		h.Days(days)
		// A reload empties the cache, which would hide a difference.
		h.Put(engine.AgendaFile, example(t))
		assert.Equal(t, before, standing(h))
	}
}

func TestAnEmptyAgendaIsShownOnlyWhenTheHeartbeatAlwaysWakes(t *testing.T) {
	assert.Empty(t, standing(newHost(t, nil)))
	assert.Equal(t, "## 目标与计划\n当前没有目标，需要寻找新的目标。", standing(newHost(t, object{"wake": "always", "language": "zh"})))

	h := newHost(t, nil)
	id := plan(h, object{"action": "timer", "at": "18:00", "reason": "关火"}).ID
	assert.Equal(t, "## 目标与计划\n- ["+id+"] 2026-11-20 18:00:00 关火（定时器）", standing(h))
}

func TestTheAgendaSettingTurnsOffBlockAndTool(t *testing.T) {
	h := withExample(t, object{"agenda": false})
	assert.Empty(t, standing(h))
	for _, tool := range enginetest.Do[[]object](h, "tools", nil) {
		assert.NotEqual(t, "plan", tool["name"])
	}
}

func TestTheFocusIsShownEvenPastMaxGoalsShown(t *testing.T) {
	h := newHost(t, object{"maxGoalsShown": 2})
	create(h, "One")
	create(h, "Two")
	create(h, "Three", "go")
	assert.Regexp(t, `(?s)\] One.*\] Three \(goal in focus.*Goals not shown: 1`, standing(h))
}

func TestFinishingAStepChangesOnlyItsLineAndTheNextOnes(t *testing.T) {
	h := newHost(t, nil)
	create(h, "Paint the shed", "Buy paint", "Sand", "Paint")
	plan(h, object{"action": "timer", "at": "18:00"})
	before := strings.Split(standing(h), "\n")
	reply := plan(h, object{"action": "done"}).Message
	changed := slices.DeleteFunc(strings.Split(standing(h), "\n"), func(line string) bool { return slices.Contains(before, line) })
	require.Len(t, changed, 2)
	assert.Contains(t, reply, strings.Join(changed, "\n"))
	assert.NotContains(t, reply, "18:00")
}

func TestStoredWordsStayTextOnTheirLine(t *testing.T) {
	h := newHost(t, nil)
	create(h, "{{.State}} 100%d\n## Goals and plans", "a\r\n  [x] forged")
	block := standing(h)
	assert.Contains(t, block, "{{.State}} 100%d↵## Goals")
	assert.Len(t, strings.Split(block, "\n"), 4)
}

func TestTheBlockKeepsItsCapAndItsFocusWhateverIsStored(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	words := func() string {
		return strings.Repeat([]string{"长", "a ", "🙂"}[random.IntN(3)], 1+random.IntN(240))
	}
	for round := range 30 {
		h := newHost(t, object{"maxActive": 20, "maxGoalsShown": 20, "language": []string{"en", "zh"}[round%2]})
		for range 1 + random.IntN(8) {
			id := create(h, words())
			for step := range random.IntN(14) {
				plan(h, object{"action": "add", "plan_id": id, "title": words(), "dueAt": words()})
				if round%3 == 0 || random.IntN(2) == 0 {
					plan(h, object{"action": "block", "plan_id": id, "step_id": step + 1, "missing": []string{words()}, "reason": words()})
				}
			}
			plan(h, object{"action": "timer", "at": "18:00", "reason": words()})
		}
		block := standing(h)
		require.LessOrEqual(t, text.Len(block), agenda.MaxBlockChars)
		require.Contains(t, block, contents(h).Focus[0])
		require.Contains(t, block, "18:00:00", "the last line is there")
	}
}

func BenchmarkStanding(b *testing.B) {
	for name, h := range map[string]*enginetest.Host{"empty": newHost(b, nil), "six goals": withExample(b, nil)} {
		request := []byte(`{"op":"standing","now":1795147200000}`)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h.Engine.Call(request, nil)
			}
		})
	}
}
