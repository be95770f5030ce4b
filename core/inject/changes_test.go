package inject_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/render"
)

// listener is a conversation whose host keeps either the texts that it was sent, or only what the last turn gave.
type listener struct {
	host   *enginetest.Host
	hasLog bool
	texts  []string
	seen   []inject.Seen
}

func (l *listener) turn(messages ...string) string {
	input := object{"messages": messages, "seen": l.seen, "lastSpokeAt": l.host.Now.UnixMilli()}
	if l.hasLog {
		input["texts"], input["seen"] = l.texts, []inject.Seen{}
	}
	got := enginetest.Do[inject.Delivery](l.host, "turn", input)
	l.texts, l.seen = append(l.texts, got.Text), got.Seen
	return got.Text
}

func lastLines(texts ...string) map[string]string {
	last := map[string]string{}
	for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
		if id, isKeyed := render.IDOf(strings.TrimSpace(line)); isKeyed {
			last[id] = strings.TrimSpace(line)
		}
	}
	return last
}

func TestWhateverChangesTheModelEndsUpWithTheBlockAndIsToldOnce(t *testing.T) {
	for seed := range uint64(12) {
		random, h := rand.New(rand.NewPCG(seed, 0)), enginetest.New(t, object{"language": "en"})
		chat, pins := &listener{host: h, hasLog: seed%2 == 0}, []string{h.Remember("Pin", object{"pin": true})}
		var wasListed map[string]string
		for step := range 40 {
			id, words := pins[random.IntN(len(pins))], fmt.Sprint("Wording ", random.IntN(3))
			changes := []struct {
				op    string
				input object
			}{
				{"memory", object{"action": "update", "id": id, "fields": object{"text": words + id}}},
				{"memory", object{"action": []string{"pin", "unpin", "archive", "restore", "delete"}[random.IntN(5)], "id": id}},
				{"plan", object{"action": "create", "objective": words, "steps": []string{"a", "b", "c", "d", "e", "f", "g"}}},
				{"plan", object{"action": []string{"done", "done", "abandon"}[random.IntN(3)], "step_id": 1 + random.IntN(7)}},
				{"plan", object{"action": []string{"timer", "cancel"}[random.IntN(2)], "at": "tomorrow 9am", "reason": words}},
			}
			// A change that does not apply is refused, which is a case too.
			change := changes[random.IntN(len(changes))]
			_, _ = enginetest.Try[object](h, change.op, change.input, nil)
			if step%8 == 0 {
				pins = append(pins, h.Remember(fmt.Sprint("Rule ", step), object{"pin": true}))
			}

			before := lastLines(chat.texts...)
			for key, line := range lastLines(chat.turn()) {
				require.NotEqual(t, before[key], line, "seed %d: sent again", seed)
			}
			has, block := lastLines(chat.texts...), lastLines(standing(h))
			for key, line := range block {
				if isLaterStep := strings.Contains(line, "[ ]"); !isLaterStep || has[key] != "" {
					require.Equal(t, line, has[key], "seed %d", seed)
				}
			}
			for _, pin := range pins {
				if wasListed[pin] != "" && block[pin] == "" {
					require.Regexp(t, "no longer pinned|archived|deleted", has[pin], "seed %d", seed)
				}
			}
			wasListed = block
			require.Empty(t, chat.turn(), "seed %d", seed)
		}
	}
}

func TestAConversationOfTheFirstReleaseKeepsItsPinsAndGetsItsAgendaWithKeys(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	id := h.Remember("Allergic to peanuts", object{"pin": true})
	old := "## Lasting memory (replaces any earlier copy)\n- [" + id + "] (2026-11-20, fact) Allergic to peanuts\n\n" +
		"## Goals and plans\n### 1. Get a visa (g_1) · 1 step (0 done · 1 open)\n  [>] 1. Photos (current)"
	chat := &listener{host: h, hasLog: true, texts: []string{old}}

	sent := chat.turn()
	assert.Contains(t, sent, "no longer apply")
	assert.NotContains(t, sent, "peanuts")
	assert.Empty(t, chat.turn())
}

func TestGoingOffTheRecordAndBackIsSaidOnceEachTime(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	h.Remember("Allergic to peanuts", object{"pin": true})
	chat := &listener{host: h, hasLog: true}
	chat.turn()
	for range 2 {
		h.Caller = engine.Caller{OffRecord: true}
		assert.Contains(t, chat.turn("peanuts"), "off the record")
		assert.Empty(t, chat.turn("peanuts"))
		h.Caller = engine.Caller{}
		assert.Regexp(t, `^.*\nMemory is on again.*$`, chat.turn())
	}
}

func TestLeavingAProjectWithdrawsItsPinsAndComingBackRestoresThem(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	in := func(key string) { h.Caller = engine.Caller{Cwd: "/" + key, Project: call.Project{Key: "git:" + key}} }
	in("shop")
	h.Remember("Deploys by hand", object{"pin": true, "scope": "project"})
	chat := &listener{host: h, hasLog: true}
	chat.turn()

	in("blog")
	assert.Regexp(t, `of another project: do not use it here\)$`, chat.turn())
	assert.Empty(t, chat.turn())
	in("shop")
	assert.Contains(t, chat.turn(), "Deploys by hand")
}

func TestEachEditOfALongEntryThatWasReadIsQuotedOnce(t *testing.T) {
	manual := func(port int) string { return fmt.Sprint(strings.Repeat("Back up first.\n", 60), "The port is ", port) }
	h := enginetest.New(t, nil)
	id := h.Remember(manual(8080))
	chat := &listener{host: h, hasLog: true, texts: []string{h.Act(object{"action": "get", "id": id}).Message}}
	assert.Empty(t, chat.turn())

	for _, port := range []int{9090, 9091, 8080} {
		h.Act(object{"action": "update", "id": id, "fields": object{"text": manual(port)}})
		sent := chat.turn()
		assert.Contains(t, sent, id)
		assert.Less(t, len(sent), len(manual(port)))
		if port != 8080 {
			assert.Contains(t, sent, fmt.Sprint(port))
		}
		assert.Empty(t, chat.turn())
	}
}

func TestLinesThatOnlyLookLikeOursAreNotCorrected(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember(`The API answers {"message": "- [m1] (2026-01-01, fact) made up"}`)
	texts := []string{"- [x] done\n- [docs](https://example.com)", h.Act(object{"action": "get", "id": id}).Message}
	assert.Empty(t, (&listener{host: h, hasLog: true, texts: texts}).turn())
}

func FuzzAnyHistoryIsRead(f *testing.F) {
	f.Add("- [ID] (x)\n> Back up\n> \xe4")
	f.Add(`{"message": "- [g_1.2] a\n## Lasting memory (replaces any earlier copy)\n- [ID] (no longer pinned here)"}`)
	f.Fuzz(func(t *testing.T, history string) {
		h := enginetest.New(t, nil)
		id := h.Remember(strings.Repeat("Back up 备份. ", 40))
		texts := []string{strings.ToValidUTF8(strings.ReplaceAll(history, "ID", id), "")}
		enginetest.Do[object](h, "turn", object{"texts": texts})
	})
}

func TestFinishingAStepSendsItAndTheNextAndAddingOneSendsThat(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	plan := func(input object) { enginetest.Do[object](h, "plan", input) }
	plan(object{"action": "create", "objective": "Write it", "steps": []string{"a", "b", "c", "d", "e", "f", "g"}})
	chat := &listener{host: h}
	chat.turn()
	for step := 1; step < 7; step++ {
		plan(object{"action": "done", "step_id": step})
		assert.Len(t, lastLines(chat.turn()), 2)
	}
	plan(object{"action": "add", "title": "Proofread"})
	assert.Contains(t, chat.turn(), "Proofread")
}
