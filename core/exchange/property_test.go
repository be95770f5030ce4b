package exchange_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/exchange/report"
)

func TestEveryLineOfAnyNotesIsStoredOrReported(t *testing.T) {
	shapes := []string{
		"", "", "%s", "%s.", "%s，", "%s：", "Some longer words that lead into %s and more:", "## %s", "### %s", "**%s**", "**Why:** %s", "- %s", "- %s:",
		"  - %s", "    %s", "\t- %s", "1. %s", "   2. %s", "• %s", "> %s", "```", "---", "===", "-", "| %s | b |", "|-|-|", "<div>%s", "[%s]: x", "- - %s", "- [ ] %s",
	}
	for seed := range uint64(1500) {
		random, lines := rand.New(rand.NewPCG(seed, 2)), []string{"First.", ""}
		for n := range 2 + random.IntN(9) {
			lines = append(lines, strings.Replace(shapes[random.IntN(len(shapes))], "%s", fmt.Sprintf("W%dx", n), 1))
		}
		h, content := enginetest.New(t, nil), strings.Join(lines, "\n")
		result := importInto(h, content)
		for n, line := range lines[2:] {
			word := fmt.Sprintf("W%dx", n)
			// A heading is reported with the last of what is under it.
			isReported := slices.ContainsFunc(result.Skips, func(skip report.Skip) bool { return skip.Line >= n+2 })
			require.True(t, !strings.Contains(line, word) || isReported || strings.Contains(h.File(engine.MemoryFile), word), "%s in:\n%s", word, content)
		}
	}
}
