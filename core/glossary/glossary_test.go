package glossary_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/glossary"
)

func TestEveryKindAndStatusHasItsWords(t *testing.T) {
	for _, kind := range entry.Kinds {
		assert.Contains(t, glossary.Kinds, kind)
		assert.Contains(t, glossary.KindMeanings, kind)
	}
	for _, status := range entry.Statuses {
		assert.Contains(t, glossary.Statuses, status)
	}
}

func TestAnUnknownKeyStandsForItself(t *testing.T) {
	assert.Equal(t, "snoozed", glossary.Statuses.Of("snoozed").Chinese)
}
