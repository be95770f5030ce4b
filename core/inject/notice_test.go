package inject_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/text"
)

func notice(h *enginetest.Host, step object) inject.Injection {
	h.T.Helper()
	step["tool"] = "bash"
	return enginetest.Do[inject.Injection](h, "notice", step)
}

func workshop(t *testing.T, settings object) (h *enginetest.Host, ids map[string]string) {
	h, ids = enginetest.New(t, settings), map[string]string{}
	enter(h, "shop")
	for name, words := range map[string]string{
		"parts":     "ClickHouse Too many parts：攒够十万行再批量写入",
		"port":      "EADDRINUSE 一般是上次的服务没退出",
		"generated": "src/generated/client.ts 是生成的，不要手改",
		"callback":  "handlePayNotify must be idempotent",
		"window":    "'window is not defined' means that the map was imported on the server",
		"type":      "A TypeError about cart.items means an old session; see package.json for the version",
	} {
		ids[name] = h.Remember(words, object{"scope": "project"})
	}
	h.Remember("The user failed a driving test and cannot park", object{"scope": "personal"})
	return h, ids
}

var routine = strings.Repeat("2026-11-20T02:11:00Z [runner] step finished with status ok\n", 1500)

func TestAnErrorPathOrSymbolBringsItsMemoryOnce(t *testing.T) {
	h, ids := workshop(t, nil)
	for _, c := range []struct {
		want string
		step object
	}{
		{"parts", object{"output": routine + "DB::Exception: Too many parts (300). Merges are slower than inserts.\r\n" + routine}},
		{"port", object{"output": "\x1b[31mError: listen \x1b[1mEADDRINUSE\x1b[0m: address already in use"}},
		{"window", object{"output": "ReferenceError: window is not defined\n    at chunk.js:1:2290"}},
		{"generated", object{"args": object{"file_path": `C:\work\shop\src\generated\client.ts`}, "output": "Updated."}},
		{"generated", object{"args": `{"file_path":"src/generated/client.ts"}`}},
		{"callback", object{"output": routine + "export async function handlePayNotify(body) {\n" + routine}},
	} {
		turn(h, "看看")
		first := notice(h, c.step)
		assert.Equal(t, []string{ids[c.want]}, first.IDs, c.want)
		c.step["seen"] = first.Seen
		assert.Empty(t, notice(h, c.step).Text, c.want)
	}
}

func TestABriefFailureIsReadWithItsCommand(t *testing.T) {
	h, _ := workshop(t, nil)
	id := h.Remember("Start WireGuard before ssh to the bastion", object{"scope": "project"})
	step := func(output string) []string {
		return notice(h, object{"args": object{"command": "ssh bastion uptime"}, "output": output}).IDs
	}
	assert.Empty(t, step("up 3 days"))
	assert.Equal(t, []string{id}, step("connect to 10.8.0.2: Operation timed out"))
}

func TestANumberedErrorBringsItsFix(t *testing.T) {
	h, _ := workshop(t, nil)
	id := h.Remember("推送报 45009 是当天的额度用完了，每批不要超过 20000 条", object{"scope": "project"})
	step := func(output string) []string {
		return notice(h, object{"output": routine + output + "\n" + routine}).IDs
	}
	assert.Empty(t, step("pid 45009 started"))
	assert.Empty(t, step("Error: gave up after 20000 tries"), "a round number is an amount")
	assert.Equal(t, []string{id}, step(`{"errcode":45009,"errmsg":"reach max api daily quota limit"}`))
}

func TestOrdinaryOutputBringsNothing(t *testing.T) {
	h, _ := workshop(t, nil)
	file := h.File(engine.MemoryFile)
	for _, output := range []string{
		"", routine, "package.json\nsrc\nREADME.md", "Tests: 12 passed, 0 failed", "TypeError: x is not a function",
		"ReferenceError: foo is not defined", "1 test failed", "Error: cannot find module 'left-pad'", "src/db/client.ts",
		"const window = parts.length > many", strings.Repeat("\x00\x01\u00ffPNG", 100_000), strings.Repeat("error ", 100_000),
	} {
		assert.Empty(t, notice(h, object{"args": object{"command": "make"}, "output": output}).Text, text.Clip(output, 60))
	}
	assert.Equal(t, file, h.File(engine.MemoryFile))
}

func TestATurnsStepsShareOneBudget(t *testing.T) {
	h := enginetest.New(t, nil)
	enter(h, "shop")
	for i := range 9 {
		h.Remember(fmt.Sprintf("ERR_JOB_%d_STALLED: restart it", i))
	}
	sent, chars := 0, 0
	for i := range 8 {
		got := notice(h, object{"output": fmt.Sprintf("ERR_JOB_%d_STALLED", i)})
		sent, chars = sent+len(got.IDs), chars+text.Len(got.Text)
	}
	assert.Equal(t, 4, sent)
	assert.LessOrEqual(t, chars, 600)
	turn(h, "go on")
	assert.Len(t, notice(h, object{"output": "ERR_JOB_8_STALLED"}).IDs, 1)
}

func TestStepsBringNothingOffTheRecordOrWithTheSettingOff(t *testing.T) {
	step := object{"output": "Error: listen EADDRINUSE"}
	h, _ := workshop(t, object{"injectOnTools": false})
	assert.Empty(t, notice(h, step).Text)
	h, _ = workshop(t, nil)
	h.Caller.OffRecord = true
	assert.Empty(t, notice(h, step).Text)
}

func TestAnErrorInTheMiddleOfAPasteBringsItsFix(t *testing.T) {
	h, ids := workshop(t, nil)
	const failure = "DB::Exception: Too many parts (300). Merges are processing significantly slower than inserts."
	for _, message := range []string{failure, "看下\n" + routine + failure + "\n" + routine} {
		assert.Equal(t, []string{ids["parts"]}, topic(h, message))
	}
	assert.Empty(t, topic(h, "看下\n"+routine))
}
