package inject_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine/enginetest"
)

func TestAProjectOpensWithItsRulesAndNeverWithPrivateLife(t *testing.T) {
	h := enginetest.New(t, nil)
	enter(h, "shop")
	wanted := []string{
		h.Remember("Amounts must be whole cents", object{"scope": "project"}),
		h.Remember("Stopped halfway through refunds", object{"scope": "project", "kind": "event"}),
		h.Remember("Wants commit messages in English", object{"scope": "personal", "kind": "pref"}),
		h.Remember("回答要简短", object{"scope": "personal"}),
	}
	for i := range 30 {
		h.Remember(fmt.Sprint("Error E", i, " means a full disk"), object{"scope": "project", "kind": "skill"})
	}
	var private []string
	for words, kind := range map[string]string{
		"Mother's surgery went well": "event", "Allergic to peanuts": "fact", "Likes red wine": "pref", "Owes Sam a reply": "promise",
		"Never answers calls from the bank about the debt": "fact", "The doctor changed the medication branch": "pref",
	} {
		private = append(private, h.Remember(words, object{"scope": "personal", "kind": kind}))
	}
	for range 30 {
		h.Now = h.Now.Add(time.Hour)
		sent := turn(h, "CI is red").IDs
		assert.Subset(t, sent, wanted)
		for _, id := range private {
			assert.NotContains(t, sent, id, h.Item(id).Text)
		}
	}
}

func TestAnyOtherConversationOpensWithTheUserAndWhatIsComingUp(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller.Cwd, h.Caller.Project = "/chat", call.Project{Key: "dir:/chat", Plain: true}
	wanted := []string{
		h.Remember("用户对青霉素过敏"), h.Remember("用户希望被叫作老陈", object{"tags": []string{"称呼"}}),
		h.Remember("去武汉参加婚礼", object{"dueAt": "2026-12-20 10:00"}),
	}
	for i := range 40 {
		h.Days(0.5)
		h.Remember(fmt.Sprint("读完了第", i, "本书"))
	}
	assert.Subset(t, turn(h, "在吗").IDs, wanted)
}
