package fault_test

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

func TestAnErrorUnwrapsToTheCauseThatItQuotes(t *testing.T) {
	err := fault.New(fault.NotFound, lang.T("Cannot read %s: %v", "无法读取 %s：%v"), "notes.md", fs.ErrNotExist)
	require.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorIs(t, fault.Of(fs.ErrClosed), fs.ErrClosed)
}

func TestACauseIsGivenInTheLanguageOfTheMessageThatQuotesIt(t *testing.T) {
	cause := fault.New(fault.TooLarge, lang.T("it is too large", "它太大了"))
	err := fault.New(fault.InvalidInput, lang.T("Cannot read it (%v).", "无法读取（%v）。"), cause)
	assert.Equal(t, lang.T("Cannot read it (it is too large).", "无法读取（它太大了）。"), err.Message)
	assert.ErrorIs(t, err, cause)
}
