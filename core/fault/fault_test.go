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
