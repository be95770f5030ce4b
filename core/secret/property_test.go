package secret_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/secret"
)

func holdsSecret(text string) bool {
	_, found := secret.Find(text)
	return found
}

func randomText(random *rand.Rand, alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

const (
	decimal = "0123456789"
	hex     = decimal + "abcdef"
	base62  = hex + "ghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func TestASecretIsFoundAmongAnyNotes(t *testing.T) {
	notes := ordinaryNotes()
	for _, texts := range secrets {
		for i, text := range texts {
			page := notes[7*i%len(notes)] + "\n" + assemble(text) + "\n" + notes[11*i%len(notes)]
			assert.True(t, holdsSecret(page), page)
		}
	}
}

// Now and then a random key reads as words, and so as a name.
func TestFewerThanOneRandomKeyInAThousandIsMissed(t *testing.T) {
	var missed []string
	tried := 0
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		for _, prefix := range []string{"s¦k-", "gh¦p_", "Bearer ", "token: ", "密钥是"} {
			for _, alphabet := range []string{hex, base62, base62 + "-_"} {
				text := assemble(prefix) + randomText(random, alphabet, 32+random.IntN(20))
				if tried++; !holdsSecret(text) {
					missed = append(missed, text)
				}
			}
		}
	}
	t.Logf("missed %d of %d", len(missed), tried)
	assert.Less(t, len(missed), tried/1000, missed)
}

func TestHashesTimestampsAndIdsPass(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		h := randomText(random, hex, 40)
		millis := 1_500_000_000_000 + random.Int64N(500_000_000_000)
		for _, text := range []string{
			h, strings.Join([]string{h[:8], h[8:12], h[12:16], h[16:20], h[20:32]}, "-"),
			fmt.Sprint(millis), fmt.Sprint(millis * 1000), fmt.Sprint((millis-1_288_834_974_657)<<22 | 1<<60), fmt.Sprint(random.Float64()),
			"20261120" + randomText(random, decimal, 10), "订单号：" + randomText(random, decimal, 16),
		} {
			require.False(t, holdsSecret(text), text)
		}
	}
}

func TestOnlyOneCheckCharacterMakesANumberReal(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		for _, body := range []string{
			"4" + randomText(random, decimal, 14), "62" + randomText(random, decimal, 16), "33010619900228" + randomText(random, decimal, 3),
		} {
			caught := 0
			for _, check := range decimal + "X" {
				if holdsSecret(body + string(check)) {
					caught++
				}
			}
			require.Equal(t, 1, caught, body)
		}
	}
}

func FuzzFindNamesAKindExactlyWhenItFindsOne(f *testing.F) {
	for _, texts := range secrets {
		for _, text := range texts {
			f.Add(assemble(text))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		kind, found := secret.Find(text)
		require.Equal(t, found, kind.English != "")
		require.Equal(t, found, secret.Mask(text) != text)
	})
}
