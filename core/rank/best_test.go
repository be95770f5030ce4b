package rank

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPickingTheBestAgreesWithSortingAll(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		x, size, count := NewIndex(), 1+random.IntN(400), 1+random.IntN(30)
		values, factors, allowed := make([]float32, size), make([]float32, size), make([]bool, size)
		s := &search{Index: x, Query: Query{Allow: func(slot int) bool { return allowed[slot] }}}
		var all []pick
		for slot := range size {
			x.Put(slot, Doc{Text: strconv.Itoa(slot), At: random.Int64N(3)})
			// Coarse values give ties, zeros, and values on the edge of a band.
			values[slot], factors[slot] = float32(random.IntN(21))/20, float32(random.IntN(4))*0.4
			allowed[slot] = random.IntN(4) > 0
			if value := values[slot] * factors[slot]; value > 0 && allowed[slot] {
				all = append(all, pick{slot, value})
			}
		}
		slices.SortFunc(all, s.compare)
		want := []int{}
		for _, p := range all[:min(count, len(all))] {
			want = append(want, p.slot)
		}
		require.Equal(t, want, s.bestScaled(values, count, 0, prominenceCeiling, func(slot int) float32 { return factors[slot] }))
	}
}
