package rank

import (
	"math"
	"slices"

	"dsh-mindkeep/core/vector"
)

// Calibration says how to read one model's cosines, for messages in each language.
type Calibration struct {
	Chinese Scale `json:"zh"`
	English Scale `json:"en"` // also for other scripts with spaces
}

// Scale describes the cosines between messages and memories that share no word.
type Scale struct {
	Unrelated float64 `json:"unrelated"` // the mean, when the memory has no bearing on the message
	Spread    float64 `json:"spread"`    // the standard deviation of those
	Related   float64 `json:"related"`   // the mean, when it has
}

// ProbeTexts gives the texts whose vectors calibrate a model.
func ProbeTexts() []string {
	var texts []string
	for _, p := range slices.Concat(chineseProbes, englishProbes) {
		texts = append(texts, p.message, p.memory)
	}
	return texts
}

// calibrate measures a model by its vectors for ProbeTexts, in that order.
func calibrate(vectors []vector.Vector) Calibration {
	chinese := 2 * len(chineseProbes)
	return Calibration{Chinese: measure(vectors[:chinese]), English: measure(vectors[chinese:])}
}

// measure takes the vectors of messages, each followed by that of its memory.
func measure(vectors []vector.Vector) Scale {
	var related, unrelated, squares float64
	for message := 0; message < len(vectors); message += 2 {
		for memory := 1; memory < len(vectors); memory += 2 {
			cosine := float64(vectors[message].Cosine(vectors[memory]))
			if memory == message+1 {
				related += cosine
			} else {
				unrelated += cosine
				squares += float64(cosine * cosine)
			}
		}
	}
	pairs := float64(len(vectors) / 2)
	others := pairs * (pairs - 1)
	mean := unrelated / others
	spread := math.Sqrt(max(0, squares/others-float64(mean*mean)))
	return Scale{Unrelated: rounded(mean), Spread: rounded(spread), Related: rounded(related / pairs)}
}

// Trust runs from 0, for a model that cannot read the language, to 1.
func (s Scale) Trust() float64 {
	if s.Spread <= 0 {
		return 0
	}
	gap := (s.Related - s.Unrelated) / s.Spread
	return min(1, max(0, (gap-uselessGap)/(soundGap-uselessGap)))
}
