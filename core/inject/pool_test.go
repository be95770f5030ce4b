package inject_test

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine/enginetest"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTurnsKeepLittleOfTheEntriesThatTheyCompare(t *testing.T) {
	const pairs, mostBytesAnEntry = 2500, 4000
	random := rand.New(rand.NewPCG(1, 2))
	clause := func() string {
		chars := make([]rune, 20)
		for i := range chars {
			chars[i] = '一' + random.Int32N(3000)
		}
		return string(chars)
	}
	var subjects, lines []string
	for range pairs {
		subject := clause()
		subjects, lines = append(subjects, subject), append(lines, "- "+subject+"，"+clause(), "- "+subject+"，"+clause())
	}
	h := enginetest.New(t, object{"maxEntries": 2 * len(lines)})
	_, failure := enginetest.Try[any](h, "import", object{}, []byte(strings.Join(lines, "\n")))
	require.Nil(t, failure)
	topic(h, clause()) // The first search builds the index.

	before := liveBytes()
	for _, subject := range subjects {
		require.GreaterOrEqual(t, len(topic(h, subject)), 2)
	}
	assert.Less(t, (liveBytes()-before)/len(lines), mostBytesAnEntry)
	runtime.KeepAlive(h)
}
