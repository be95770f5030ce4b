package modelfiles

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/models"
)

func folderWith(t *testing.T, names ...string) string {
	root := t.TempDir()
	for _, name := range names {
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), ownerOnlyDir))
		require.NoError(t, os.WriteFile(path, []byte(name), ownerOnlyFile))
	}
	return root
}

func TestTheSettingBeatsTheVariableWhichBeatsTheDefaults(t *testing.T) {
	endpoints := func(setting, variable string) []endpoint {
		t.Setenv("HF_ENDPOINT", variable)
		chosen, err := Choice{Endpoint: setting}.endpoints()
		require.NoError(t, err)
		return chosen
	}
	assert.Equal(t, []endpoint{{"https://a.example", "main"}}, endpoints("https://a.example/", "https://b.example"))
	assert.Equal(t, []endpoint{{"https://b.example", "main"}}, endpoints("", "https://b.example"))
	assert.Equal(t, []endpoint{modelScope}, endpoints("https://www.modelscope.cn/", ""))
	assert.Equal(t, []endpoint{{"https://huggingface.co", "main"}, modelScope, {"https://hf-mirror.com", "main"}}, endpoints("", ""))
}

func TestAFolderIsReadInTheLayoutsThatPeopleHave(t *testing.T) {
	for _, names := range [][]string{
		{"tokenizer.json", "onnx/model_quantized.onnx", "onnx/model.onnx"},
		{"tokenizer.json", "model_int8.onnx"},
		{"tokenizer.json", "model.onnx"},
		{"Xenova/bge-base-zh-v1.5/tokenizer.json", "Xenova/bge-base-zh-v1.5/onnx/model_int8.onnx"},
	} {
		root := folderWith(t, names...)
		files, err := Get(t.Context(), Choice{ModelPath: root}, nil)
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(root, names[1]), files.Weights.Path)
		assert.Equal(t, models.All()[0], files.Model)
	}
}

func TestAFolderNamedAfterAListedModelIsUsedAsThatModel(t *testing.T) {
	root := folderWith(t, "bge-small-zh-v1.5/tokenizer.json", "bge-small-zh-v1.5/model.onnx")
	files, err := Get(t.Context(), Choice{ModelPath: filepath.Join(root, "bge-small-zh-v1.5")}, nil)
	require.NoError(t, err)
	assert.Equal(t, "bge-small-zh-v1.5", files.Model.Name)
}

func TestAnotherPoolingDropsTheCalibration(t *testing.T) {
	calibrated := models.Model{Pooling: models.CLS, Calibration: []byte("{}")}
	same, err := Choice{Pooling: "cls"}.withPooling(calibrated)
	require.NoError(t, err)
	assert.Equal(t, calibrated, same)
	other, err := Choice{Pooling: "mean"}.withPooling(calibrated)
	require.NoError(t, err)
	assert.Equal(t, models.Model{Pooling: models.Mean}, other)
}

func TestABadChoiceNamesItsCause(t *testing.T) {
	t.Setenv("HF_ENDPOINT", newMirror(t).URL)
	for cause, choice := range map[string]Choice{
		`embedding.model cannot be "bge"`:         {Model: "bge"},
		`embedding.model cannot be "../.."`:       {Model: "../..", Pooling: "cls"},
		`embedding.dtype cannot be "q2"`:          {Dtype: "q2"},
		`embedding.pooling cannot be "max"`:       {Pooling: "max"},
		`embedding.endpoint cannot be "a.example`: {Endpoint: "user:password@a.example"},
		"its pooling is unknown":                  {Model: "some/model"},
		"No model was found":                      {ModelPath: folderWith(t, "tokenizer.json")},
		"cannot be stored":                        {},
	} {
		choice.LocalDir = folderWith(t, "models")
		_, err := Get(t.Context(), choice, func(Progress) {})
		assert.ErrorContains(t, err, cause)
	}
}

func TestAModelIsPresentOnlyWithBothOfItsFiles(t *testing.T) {
	const cached = "models/Xenova/bge-base-zh-v1.5/"
	assert.True(t, Present(Choice{LocalDir: folderWith(t, cached+tokenizerFile, cached+weightsName)}))
	assert.False(t, Present(Choice{LocalDir: folderWith(t, cached+tokenizerFile, cached+weightsName+partSuffix)}))
	assert.True(t, Present(Choice{ModelPath: folderWith(t, tokenizerFile, "model.onnx")}))
	assert.False(t, Present(Choice{ModelPath: folderWith(t, "model.onnx")}))
}
