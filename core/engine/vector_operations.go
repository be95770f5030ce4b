package engine

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
)

const float32Bytes = 4

type modelInput struct {
	// Fingerprint tells one model from another.
	Fingerprint string           `json:"fingerprint,omitempty"`
	Dimensions  int              `json:"dimensions"`
	Calibration rank.Calibration `json:"calibration,omitzero"`
}

type limitInput struct {
	Limit int `json:"limit"`
}

// pendingText is a text without a vector. Its key is a hash, in hex because JSON numbers are too short for it.
type pendingText struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

type keysInput struct {
	Keys []string `json:"keys"`
}

var vectorOperations = group{
	"useModel": op[modelInput, none]{
		description: "Drop all vectors, and expect those of another model.",
		run: func(e *Engine, _ *call.Context, in modelInput) (none, error) {
			e.bank.Index.UseModel(in.Dimensions, in.Calibration)
			e.past.UseModel(in.Fingerprint, in.Dimensions)
			return none{}, nil
		},
	},
	"calibration": op[none, rank.Calibration]{
		description: "Give the calibration in use: the model's own, or that measured from the built-in probes.",
		run: func(e *Engine, _ *call.Context, _ none) (rank.Calibration, error) {
			_, calibration := e.bank.Index.Vectors()
			return calibration, nil
		},
	},
	"unembedded": op[limitInput, []pendingText]{
		description: "List texts that have no vector yet.",
		run: func(e *Engine, _ *call.Context, in limitInput) (texts []pendingText, _ error) {
			for _, pending := range e.bank.Index.Unembedded(in.Limit) {
				texts = append(texts, pendingText{fmt.Sprintf("%016x", pending.Key), pending.Text})
			}
			return texts, nil
		},
	},
	"setVectors": op[keysInput, []bool]{
		description: "Take in the blob's vectors, one for each key, and say which an entry has a use for.",
		run:         (*Engine).setVectors,
	},
}

func (e *Engine) setVectors(c *call.Context, in keysInput) (used []bool, err error) {
	vectors := vectorOf(c)
	for i, hex := range in.Keys {
		key, err := strconv.ParseUint(hex, 16, 64)
		if err != nil || len(vectors)%len(in.Keys) != 0 {
			return nil, fault.New(fault.InvalidInput, lang.T("The keys and the vectors do not match.", "键与向量不匹配。"))
		}
		length := len(vectors) / len(in.Keys)
		used = append(used, e.bank.Index.SetVector(key, vectors[i*length:(i+1)*length]))
	}
	return used, nil
}

// vectorOf reads the blob as little-endian float32s. It gives nil for no blob.
func vectorOf(c *call.Context) []float32 {
	if len(c.Blob) == 0 {
		return nil
	}
	vector := make([]float32, len(c.Blob)/float32Bytes)
	for i := range vector {
		vector[i] = math.Float32frombits(binary.LittleEndian.Uint32(c.Blob[i*float32Bytes:]))
	}
	return vector
}
