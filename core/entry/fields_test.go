package entry_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
)

func TestEveryWordedFieldCanBeSavedChangedAndRead(t *testing.T) {
	for _, f := range entry.Fields {
		h := enginetest.New(t, nil)
		valueOf := func(words string) any {
			if f.List != nil {
				return []any{words}
			}
			return words
		}
		stored := func() any {
			return enginetest.Do[map[string][]enginetest.Object](h, "list", nil)["items"][0][f.Name]
		}
		input := enginetest.Object{"text": "A note"}
		input[f.Name] = valueOf(" first ")
		id := enginetest.Do[enginetest.Object](h, "remember", input)["id"]
		assert.Equal(t, valueOf("first"), stored(), f.Name)

		h.Act(enginetest.Object{"action": "update", "id": id, "fields": enginetest.Object{f.Name: valueOf("second")}})
		assert.Equal(t, valueOf("second"), stored(), f.Name)
	}
}
