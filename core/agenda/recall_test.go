package agenda_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine/enginetest"
)

// livedIn gives a store with some days of other memories, on 20 November 2026.
func livedIn(t *testing.T) *enginetest.Host {
	h := newHost(t, nil)
	for i, note := range []string{"喜欢喝乌龙茶", "家里的猫叫团子", "Deploys go out from the main branch", "女儿在读三年级", "Prefers window seats", "公司在浦东"} {
		h.Remember(fmt.Sprint(note, " ", i))
	}
	return h
}

// assertBrings checks both what a message is sent unasked and what a search for it finds.
func assertBrings(h *enginetest.Host, wanted bool, words, messages string) {
	h.T.Helper()
	for message := range strings.SplitSeq(messages, "|") {
		sent := enginetest.Do[object](h, "inject", object{"messages": []string{message}, "opening": false, "standing": false})["text"]
		found := enginetest.Do[object](h, "recall", object{"query": message})["message"]
		for _, text := range []any{sent, found} {
			assert.Equal(h.T, wanted, strings.Contains(text.(string), words), "%s\n%s", message, text)
		}
	}
}

func goTo(h *enginetest.Host, month time.Month, day int) {
	h.Now = time.Date(2027, month, day, 12, 0, 0, 0, h.Now.Location())
}

func TestAQuestionOrAPlanAboutADayRecallsWhatIsDueThen(t *testing.T) {
	for name, set := range map[string]func(*enginetest.Host){
		"a memory": func(h *enginetest.Host) { h.Remember("给车做年检", object{"dueAt": "2027-03-09"}) },
		"a series": func(h *enginetest.Host) { h.Remember("给车做年检", object{"dueAt": "每年3月9日"}) },
		"a timer":  func(h *enginetest.Host) { timer(h, "2027-03-09", "给车做年检") },
	} {
		t.Run(name, func(t *testing.T) {
			h := livedIn(t)
			set(h)
			goTo(h, time.February, 20)
			assertBrings(h, true, "年检", "下个月我有什么安排|What do I have on March 9?")
			assertBrings(h, false, "年检", "我明天有什么安排")
			goTo(h, time.March, 8)
			assertBrings(h, true, "年检", "我明天有什么安排|3月9日|这周有什么事|周二有空吗|帮我订明天去杭州的高铁|Anything on tomorrow?|农历二月初二有什么安排")
		})
	}
}

func TestADateInAMemorysTextIsFoundInAnySpelling(t *testing.T) {
	for _, written := range []string{"2027年3月9日", "2027-03-09", "March 9, 2027", "三月九号"} {
		h := livedIn(t)
		h.Remember(written + " 要去换驾照")
		goTo(h, time.March, 8)
		assertBrings(h, true, "驾照", "2027-03-09|2027年3月9日有什么事|3月9号|What is on 9 March?|明天有什么安排")
	}
}

func TestTomorrowInAMemoryIsTheDayAfterItWasSaved(t *testing.T) {
	h := livedIn(t)
	h.Remember("Plumber comes tomorrow")
	assertBrings(h, true, "Plumber", "What do I have tomorrow?")
	h.Days(1)
	assertBrings(h, true, "Plumber", "What do I have today?")
	h.Days(34)
	assertBrings(h, false, "Plumber", "What do I have tomorrow?")
	assertBrings(h, true, "=2026-11-21", "What happened on November 21?|When did the plumber come?")
}
