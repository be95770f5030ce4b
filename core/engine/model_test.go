package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
)

const chineseModel, englishModel = "bge-base-zh-v1.5", "all-MiniLM-L6-v2"

func modelOf(h *enginetest.Host) any {
	return enginetest.Do[enginetest.Object](h, "chooseModel", nil)["model"]
}

func TestTheModelFollowsTheStoresLanguageWithoutWavering(t *testing.T) {
	h := enginetest.New(t, nil)
	assert.Equal(t, englishModel, modelOf(h))
	assert.Equal(t, chineseModel, modelOf(enginetest.New(t, enginetest.Object{"language": "zh"})))
	for i := range 30 {
		// The share of Chinese crosses a third again and again.
		if i%3 == 0 {
			h.Remember(fmt.Sprint("第", i, "件事"))
		} else {
			h.Remember(fmt.Sprint("Matter ", i))
			h.Remember(fmt.Sprint("Another matter ", i))
		}
		assert.Equal(t, chineseModel, modelOf(h))
	}
	restarted := enginetest.New(t, nil)
	restarted.Put(engine.MemoryFile, h.File(engine.MemoryFile))
	assert.Equal(t, chineseModel, modelOf(restarted))
	for i := range 60 {
		h.Remember(fmt.Sprint("Later matter ", i))
	}
	assert.Equal(t, englishModel, modelOf(h))
}

func TestAModelThatTheUserChoseIsKeptAndNamedIfItDoesNotSuit(t *testing.T) {
	h := enginetest.New(t, enginetest.Object{"embedding": enginetest.Object{"model": englishModel}})
	h.Remember("用户住在杭州")
	assert.Equal(t, englishModel, modelOf(h))
	assert.Contains(t, enginetest.Do[enginetest.Object](h, "chooseModel", enginetest.Object{"running": englishModel})["unsuited"], chineseModel)
}

func TestANonsenseModelOrMirrorIsRefusedWhenItIsSet(t *testing.T) {
	h := enginetest.New(t, nil)
	for name, value := range map[string]string{"model": "no such model", "endpoint": "me:hunter2@mirror"} {
		failure := h.Refuse("configure", enginetest.Object{"layers": []any{enginetest.Object{"embedding": enginetest.Object{name: value}}}})
		assert.Equal(t, "embedding."+name, failure.Field)
		assert.NotContains(t, failure.Message, "hunter2")
	}
}
