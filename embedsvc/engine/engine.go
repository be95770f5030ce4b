// Package engine turns text into unit vectors with a model's files.
package engine

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/problem"
	"dsh-mindkeep/embedsvc/protocol"
	"dsh-mindkeep/embedsvc/tokenize"
	"dsh-mindkeep/models"
)

const (
	// maxQueryTokens keeps a long message from taking a base-sized model past the deadline.
	maxQueryTokens = 128
	// maxThreads leaves a large computer's other cores to its user while a store is being embedded.
	maxThreads = 4
	// maxSmallDimensions is the widest model that runs on one thread. Its operators are so short that sharing them
	// among threads takes longer, at twice the processor time.
	maxSmallDimensions = 512
	// batchTokens bounds a batch with its padding. A longer one is no faster, and a query would undo more of its work.
	batchTokens = 512
	// recipe must go up with any change here or in tokenize that alters vectors, so that cached ones are dropped.
	recipe           = 1
	fingerprintBytes = 8
)

// Engine is a loaded model.
type Engine struct {
	files      modelfiles.Files
	tokenizer  *tokenize.Tokenizer
	network    *network
	dimensions int
}

// Load reads the model and warms it. A process can load only one.
func Load(files modelfiles.Files) (*Engine, error) {
	e := &Engine{files: files}
	parsed := make(chan error, 1)
	go func() { parsed <- e.loadTokenizer() }()
	var err error
	if e.network, err = loadNetwork(files.Weights.Path, threadsPerText(files.Model)); err != nil {
		return nil, err
	}
	if err := <-parsed; err != nil {
		return nil, problem.Unloadable(files.Tokenizer.Path, err)
	}

	vector, err := e.Query("warm up 预热")
	if err != nil {
		return nil, problem.Unloadable(files.Weights.Path, err)
	}
	e.dimensions = len(vector)
	if model := files.Model; model.Dimensions != 0 && model.Dimensions != e.dimensions {
		return nil, problem.WrongModel(filepath.Dir(files.Tokenizer.Path), model.Name, model.Dimensions, e.dimensions)
	}
	return e, nil
}

func (e *Engine) loadTokenizer() error {
	data, err := os.ReadFile(e.files.Tokenizer.Path)
	if err == nil {
		e.tokenizer, err = tokenize.Parse(data)
	}
	return err
}

// Describe names the model and its vectors.
func (e *Engine) Describe() protocol.Model {
	model := e.files.Model
	sum := sha256.Sum256(fmt.Appendln(nil,
		recipe, e.files.Weights.Checksum, e.files.Tokenizer.Checksum, model.Pooling, model.Lowercase, model.MaxTokens))
	return protocol.Model{
		Name:        model.Name,
		Fingerprint: hex.EncodeToString(sum[:fingerprintBytes]),
		Dimensions:  e.dimensions,
		Calibration: model.Calibration,
	}
}

// Parallel is how many calls of Entries keep the threads busy.
func (*Engine) Parallel() int { return threads() }

func threads() int { return min(runtime.GOMAXPROCS(0), maxThreads) }

func isSmall(model models.Model) bool {
	return model.Dimensions != 0 && model.Dimensions <= maxSmallDimensions
}

// threadsPerText lets a large model, or one of unknown size, use every thread to answer a long query in time.
func threadsPerText(model models.Model) int {
	if isSmall(model) {
		return 1
	}
	return threads()
}

// Query embeds what is searched for. It adds no instruction, as thresholds are measured on texts embedded as entries.
func (e *Engine) Query(text string) ([]float32, error) {
	vectors, err := e.embed(context.Background(), [][]uint32{e.encode(text, maxQueryTokens)})
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}

// Entries embeds what is stored. A large model spends most of a short text's time reading its weights, so it takes
// texts of like length in batches. A small one gains nothing, and int8 vectors shift a little with their batch mates.
func (e *Engine) Entries(ctx context.Context, texts []string, done func(index int, vector []float32)) error {
	ids, order := make([][]uint32, len(texts)), make([]int, len(texts))
	for i, text := range texts {
		ids[i], order[i] = e.encode(text, e.files.Model.MaxTokens), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(ids[a]) - len(ids[b]) })
	for len(order) > 0 {
		batch := [][]uint32{ids[order[0]]}
		for _, next := range order[1:] {
			if isSmall(e.files.Model) || (len(batch)+1)*len(ids[next]) > batchTokens {
				break
			}
			batch = append(batch, ids[next])
		}
		vectors, err := e.embed(ctx, batch)
		if err != nil {
			return err
		}
		for i, vector := range vectors {
			done(order[i], vector)
		}
		order = order[len(batch):]
	}
	return nil
}

func (e *Engine) encode(text string, maxTokens int) []uint32 {
	if e.files.Model.Lowercase {
		text = strings.ToLower(text)
	}
	return e.tokenizer.Encode(text, min(e.files.Model.MaxTokens, maxTokens))
}

// embed takes texts of which the last is the longest.
func (e *Engine) embed(ctx context.Context, texts [][]uint32) ([][]float32, error) {
	padded := len(texts[len(texts)-1])
	tokenVectors, err := e.network.run(ctx, texts, padded)
	if err != nil {
		return nil, err
	}
	vectors, dimensions := make([][]float32, len(texts)), len(tokenVectors)/(len(texts)*padded)
	for i, ids := range texts {
		if vectors[i], err = pool(tokenVectors[i*padded*dimensions:][:len(ids)*dimensions], dimensions, e.files.Model.Pooling); err != nil {
			return nil, err
		}
	}
	return vectors, nil
}

func pool(tokenVectors []float32, dimensions int, pooling models.Pooling) ([]float32, error) {
	if pooling == models.CLS {
		tokenVectors = tokenVectors[:dimensions]
	}
	vector := make([]float32, dimensions)
	for token := range slices.Chunk(tokenVectors, dimensions) {
		for i, value := range token {
			vector[i] += value
		}
	}
	squares := 0.0
	for _, value := range vector {
		squares += float64(value) * float64(value)
	}
	if squares == 0 || math.IsNaN(squares) || math.IsInf(squares, 0) {
		return nil, errors.New("the model gave a vector that is zero or not finite")
	}
	for i := range vector {
		vector[i] /= float32(math.Sqrt(squares))
	}
	return vector, nil
}
