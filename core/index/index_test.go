package index

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/text"
)

func scores(x *Index, term text.Term, slots int) []Tally {
	tallies := make([]Tally, slots)
	x.Credit(term, Tally{Score: 1, Evidence: 1}, tallies)
	return tallies
}

func randomTerms(random *rand.Rand, vocabulary int) []text.Term {
	terms := make([]text.Term, random.IntN(40))
	for i := range terms {
		terms[i] = text.Term(1 + random.IntN(1+random.IntN(vocabulary)))
	}
	return terms
}

func TestRepeatsAndShortnessRaiseTheScoreButNotTheEvidence(t *testing.T) {
	var x Index
	x.Add(0, []text.Term{1, 2, 3, 4, 5, 6})
	x.Add(1, []text.Term{1, 2})
	x.Add(2, []text.Term{1, 1})
	x.Add(3, slices.Repeat([]text.Term{2}, 100))
	got := scores(&x, 1, 4)
	assert.Greater(t, got[1].Score, got[0].Score)
	assert.Greater(t, got[2].Score, got[1].Score)
	assert.Equal(t, got[0].Evidence, got[2].Evidence)
	assert.Zero(t, got[3])
	assert.Equal(t, 3, x.Frequency(2), "many repeats do not spill into another row")
}

func TestAnIndexAfterAnyChangesEqualsOneBuiltAfresh(t *testing.T) {
	const slots, vocabulary = 120, 1500
	random := rand.New(rand.NewPCG(3, 4))
	var changed Index
	held := map[int][]text.Term{}
	for step := range 3000 {
		slot := random.IntN(slots)
		if _, ok := held[slot]; ok {
			changed.Remove(slot)
			delete(held, slot)
		}
		if random.IntN(4) > 0 {
			held[slot] = randomTerms(random, vocabulary)
			changed.Add(slot, held[slot])
		}
		if step%500 != 499 {
			continue
		}
		var fresh Index
		for slot, terms := range held {
			fresh.Add(slot, terms)
		}
		require.Equal(t, len(held), changed.Len())
		for term := text.Term(1); term <= vocabulary; term += 7 {
			var holders []int
			for slot, terms := range held {
				require.Equal(t, slices.Contains(terms, term), changed.Has(slot, term))
				if slices.Contains(terms, term) {
					holders = append(holders, slot)
				}
			}
			require.ElementsMatch(t, holders, changed.AppendHolders(nil, term))
			require.Equal(t, len(holders), changed.Frequency(term))
			require.Equal(t, scores(&fresh, term, slots), scores(&changed, term, slots))
		}
	}
	assert.Less(t, len(changed.rows), 2*slots, "dead rows are swept out")
}

func TestAListCanOutgrowAPage(t *testing.T) {
	const slots = 3 << pageOrder
	var x Index
	for slot := range slots {
		x.Add(slot, []text.Term{1, text.Term(2 + slot)})
	}
	assert.Len(t, x.AppendHolders(nil, 1), slots)
	assert.True(t, x.Has(slots-1, 1))
	assert.Equal(t, []int{7}, x.AppendHolders(nil, 9))
}

func BenchmarkAdd(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	texts := make([][]text.Term, 10_000)
	for i := range texts {
		texts[i] = randomTerms(random, 100_000)
	}
	for b.Loop() {
		var x Index
		for slot, terms := range texts {
			x.Add(slot, terms)
		}
	}
}
