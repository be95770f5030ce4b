// Package modelfiles finds a model's files: in the folder that the user named, else in the cache, else on a hub.
package modelfiles

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"dsh-mindkeep/embedsvc/problem"
	"dsh-mindkeep/models"
)

const (
	tokenizerFile = "tokenizer.json"
	// unlistedMaxTokens is within what any BERT-like model takes.
	unlistedMaxTokens = 256
)

var (
	// weightFiles gives each dtype's file on the hub, then other names that it goes by in a user's folder.
	weightFiles = map[string][]string{
		"int8": {"onnx/model_quantized.onnx", "onnx/model_int8.onnx"},
		"fp32": {"onnx/model.onnx"},
	}
)

// Choice is the user's embedding settings. Empty fields take their defaults.
type Choice struct {
	Model     string `json:"model"`
	ModelPath string `json:"modelPath"`
	Dtype     string `json:"dtype"`
	Pooling   string `json:"pooling"`
	Endpoint  string `json:"endpoint"`
	LocalDir  string `json:"localDir"`
}

// Files is a model on disk.
type Files struct {
	Model              models.Model
	Tokenizer, Weights File
}

// File is a path and the checksum of what it holds.
type File struct{ Path, Checksum string }

// Progress counts the bytes of a file that is being downloaded.
type Progress struct {
	File     string `json:"file"`
	Received int64  `json:"received"`
	Total    int64  `json:"total"`
}

// Get finds or downloads the chosen model. While it downloads, or waits for another process that does, it calls
// report several times a second.
func Get(ctx context.Context, choice Choice, report func(Progress)) (Files, error) {
	model, err := choice.model()
	if err != nil {
		return Files{}, err
	}
	weights, err := choice.weights()
	if err != nil {
		return Files{}, err
	}
	if choice.ModelPath != "" {
		files, err := findInFolder(choice.ModelPath, model, weights)
		if err == nil {
			files, err = identify(files, model)
		}
		if err != nil {
			return Files{}, err
		}
		files.Model, err = choice.withPooling(files.Model)
		return files, err
	}

	if model, err = choice.withPooling(model); err != nil {
		return Files{}, err
	}
	endpoints, err := choice.endpoints()
	if err != nil {
		return Files{}, err
	}
	return cache{choice.cacheFolder(model), model, newHub(endpoints), report}.get(ctx, weights[0])
}

// Present tells whether the chosen model's files are on disk. It reads none of them, so they may yet prove damaged.
func Present(choice Choice) bool {
	model, err := choice.model()
	if err != nil {
		return false
	}
	weights, err := choice.weights()
	if err != nil {
		return false
	}
	if choice.ModelPath != "" {
		_, err := findInFolder(choice.ModelPath, model, weights)
		return err == nil
	}
	_, hasTokenizer := firstFile(choice.cacheFolder(model), tokenizerFile)
	_, hasWeights := firstFile(choice.cacheFolder(model), weights[0])
	return hasTokenizer && hasWeights
}

func (c Choice) cacheFolder(model models.Model) string {
	return filepath.Join(c.LocalDir, "models", model.Repository)
}

func (c Choice) weights() ([]string, error) {
	if names, known := weightFiles[cmp.Or(c.Dtype, "int8")]; known {
		return names, nil
	}
	return nil, problem.Setting("dtype", c.Dtype, strings.Join(slices.Sorted(maps.Keys(weightFiles)), ", "))
}

func (c Choice) model() (models.Model, error) {
	name := strings.TrimSpace(c.Model)
	if name == "" || name == models.Auto {
		name = models.All()[0].Name
	}
	if model, listed := models.Find(name); listed {
		return model, nil
	}
	if models.CanBeFound(name, c.ModelPath != "") {
		return models.Model{Name: name, Repository: name, MaxTokens: unlistedMaxTokens}, nil
	}
	return models.Model{}, problem.Setting("model", name, models.Choices())
}

func (c Choice) withPooling(model models.Model) (models.Model, error) {
	switch pooling := cmp.Or(models.Pooling(c.Pooling), model.Pooling); {
	case pooling == "":
		return model, problem.UnknownPooling(model.Name)
	case pooling != models.CLS && pooling != models.Mean:
		return model, problem.Setting("pooling", c.Pooling, "cls, mean")
	case pooling != model.Pooling:
		// Thresholds hold only for the pooling that they were measured with.
		model.Pooling, model.Calibration = pooling, nil
	}
	return model, nil
}
