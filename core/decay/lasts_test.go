package decay

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/settings"
)

func TestTheQuickTestPassesNearlyAllThatHaveDaysLeftAndNoOther(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 2)), settings.Defaults()
	lasting, passed := 0, 0
	for range 20_000 {
		s.DecayArchiveBelow = 0.1 + 2*random.Float64()
		e := &entry.Entry{Kind: entry.Event, Weight: 1 + 4*random.Float64()}
		now := codec.Time(random.Int64N(int64(100 * codec.Day)))
		left := Of(e, now, &s).DaysLeft
		if left > 0 {
			lasting++
		}
		if SurelyLasts(e, now, &s) {
			require.Positive(t, left)
			passed++
		}
	}
	assert.InEpsilon(t, lasting, passed, 0.1)
}
