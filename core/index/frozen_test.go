package index_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/text"
)

func TestAFrozenIndexHoldsWhatWasAdded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var freezer index.Freezer
	for _, rows := range []int{0, 1, 30, 3000} {
		expected, leads, lengths := map[text.Term][]index.Held{}, map[text.Term]int32{}, []int{}
		for row := range int32(rows) {
			terms := make([]text.Term, random.IntN(40))
			lead := random.IntN(len(terms) + 1)
			for i := range terms {
				terms[i] = text.Term(1 + random.IntN(1+random.IntN(5000)))
				if held := expected[terms[i]]; len(held) > 0 && held[len(held)-1].Row == row {
					held[len(held)-1].Count++
				} else {
					expected[terms[i]] = append(held, index.Held{Row: row, Count: 1})
					if i < lead {
						leads[terms[i]]++
					}
				}
			}
			freezer.Add(terms, lead)
			lengths = append(lengths, len(terms))
		}
		frozen := freezer.Freeze(func() {})
		require.Equal(t, rows, frozen.Len())
		for row, length := range lengths {
			require.Equal(t, length, frozen.Length(row))
		}
		for term := range text.Term(6000) {
			held, inLead := frozen.AppendHolders(nil, term, 0)
			require.Equal(t, expected[term], held)
			require.Equal(t, leads[term], inLead)
		}
	}
}
