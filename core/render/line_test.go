package render_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
)

func lineOf(h *enginetest.Host, id string) string {
	return h.Act(enginetest.Object{"action": "get", "id": id}).Message
}

func TestARelativeDateIsTiedToTheDayOfSaving(t *testing.T) {
	h := enginetest.New(t, nil)
	for text, label := range map[string]string{
		"Plumber comes tomorrow": "“tomorrow”=2026-11-21",
		"下周要去成都出差":               "“下周”=2026-11-23~2026-11-29",
	} {
		id := h.Remember(text)
		defer func() { assert.Contains(t, lineOf(h, id), label) }()
	}
	for _, text := range []string{"Swims on Fridays", "The standup is every Monday", "每周五去游泳", "组会在每周二上午十点", "周末喜欢爬山", "Renews on 2027-03-09", "Works from home on Friday mornings"} {
		assert.NotContains(t, lineOf(h, h.Remember(text)), "=")
	}
	h.Days(35)
}

func TestALineNamesItsProjectOnlyOutsideIt(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller = engine.Caller{Cwd: "/shop", Project: call.Project{Key: "git:example.com/team/shop-api"}}
	id := h.Remember("Deploys by hand", enginetest.Object{"scope": "project"})
	assert.NotContains(t, lineOf(h, id), "shop-api")
	h.Caller = engine.Caller{}
	assert.Contains(t, lineOf(h, id), "project shop-api")
}
