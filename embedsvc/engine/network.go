//go:build cgo && ORT

package engine

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/knights-analytics/hugot"
	"github.com/knights-analytics/hugot/backends"
	"github.com/knights-analytics/hugot/options"
	ort "github.com/yalue/onnxruntime_go"

	"dsh-mindkeep/embedsvc/problem"
)

var libraryNames = map[string]string{
	"linux":   "libonnxruntime.so.1",
	"darwin":  "libonnxruntime.1.dylib",
	"windows": "onnxruntime.dll",
}

// network is a model in hugot's ONNX Runtime backend. hugot's pipelines are left out: they cannot pool by CLS,
// be interrupted, or truncate with the closing token kept, and they never free their output tensors.
type network struct{ model *backends.Model }

func loadNetwork(weights string, threads int) (*network, error) {
	settings, err := startRuntime(threads)
	if err != nil {
		return nil, problem.Runtime(err)
	}
	model := &backends.Model{Path: filepath.Dir(weights), OnnxFilename: filepath.Base(weights)}
	if err := backends.CreateModelBackend(context.Background(), model, settings); err != nil {
		return nil, problem.Unloadable(weights, err)
	}
	return &network{model}, nil
}

// startRuntime loads the library that lies beside this program.
func startRuntime(threads int) (*options.Options, error) {
	// Only this variable, set before the library loads, stops all of its telemetry.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return nil, err
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var settings *options.Options
	_, err = hugot.NewORTSession(context.Background(), func(o *options.Options) error {
		settings = o
		o.ORTOptions.LibraryPath = new(filepath.Join(filepath.Dir(program), libraryNames[runtime.GOOS]))
		o.ORTOptions.IntraOpNumThreads = &threads
		// Threads that poll for work take the cores from entries that run side by side, and slow queries on a busy computer.
		o.ORTOptions.IntraOpSpinning = new(false)
		// An interrupted run would be logged as an error, and real errors are returned anyway.
		o.ORTOptions.LogSeverityLevel = new(options.LoggingLevelFatal)
		return nil
	})
	return settings, err
}

// run pads the texts to a length, and gives one vector for each of their tokens, concatenated.
func (n *network) run(ctx context.Context, texts [][]uint32, padded int) (tokenVectors []float32, err error) {
	batch := backends.NewBatch(len(texts))
	batch.MaxSequenceLength = padded
	for _, ids := range texts {
		batch.Input = append(batch.Input, backends.TokenizedInput{
			TokenIDs:      ids,
			TypeIDs:       make([]uint32, len(ids)),
			AttentionMask: slices.Repeat([]uint32{1}, len(ids)),
		})
	}
	if err := backends.CreateInputTensors(batch, n.model, "ORT"); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, batch.Destroy()) }()

	outputs := make([]ort.Value, len(n.model.OutputsMeta))
	if err := n.runUntil(ctx, batch.InputValues.([]ort.Value), outputs); err != nil {
		return nil, err
	}
	for _, output := range outputs {
		tensor, isFloat := output.(*ort.Tensor[float32])
		if shape := output.GetShape(); tokenVectors == nil && isFloat && len(shape) == 3 && shape[1] == int64(padded) {
			tokenVectors = tensor.GetData() // Go's memory, which outlives the tensor.
		}
		err = errors.Join(err, output.Destroy())
	}
	if len(tokenVectors) == 0 {
		return nil, errors.New("the model gives no vector for each token")
	}
	return tokenVectors, err
}

// runUntil stops between two of the model's operators once ctx is cancelled.
func (n *network) runUntil(ctx context.Context, inputs, outputs []ort.Value) error {
	control, err := ort.NewRunOptions()
	if err != nil {
		return err
	}
	terminated := make(chan error, 1)
	keepRunning := context.AfterFunc(ctx, func() { terminated <- control.Terminate() })
	err = n.model.ORTModel.Session.RunWithOptions(inputs, outputs, control)
	if !keepRunning() {
		err = errors.Join(err, <-terminated)
	}
	return errors.Join(err, control.Destroy())
}
