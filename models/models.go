// Package models lists the embedding models that Mindkeep knows how to fetch and use.
package models

import (
	_ "embed"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Auto stands for the listed model that suits a store's language.
const Auto = "auto"

// Pooling is how a text's token vectors become one.
type Pooling string

// The poolings: the first token's vector, or the mean of all.
const (
	CLS  Pooling = "cls"
	Mean Pooling = "mean"
)

// File identifies a file's content.
type File struct {
	// Checksum is in hex: a SHA-256, or the git blob id that the hub gives for a small file.
	Checksum string `json:"checksum"`
	Size     int64  `json:"size"`
}

// Model says where a model comes from and how it is used.
type Model struct {
	Name       string   `json:"name"`
	Repository string   `json:"repository"`
	Aliases    []string `json:"aliases"`
	// Languages are those of ours that it reads well.
	Languages  []string `json:"languages"`
	Licence    string   `json:"licence"`
	Dimensions int      `json:"dimensions"`
	MaxTokens  int      `json:"maxTokens"`
	Pooling    Pooling  `json:"pooling"`
	// Lowercase is for a vocabulary that has no capitals although its tokenizer keeps them.
	Lowercase bool `json:"lowercase"`
	// Pinned holds, by path, the files as they are at Revision. Others are checked against the hub.
	Pinned   map[string]File `json:"pinned"`
	Revision string          `json:"revision"`
	// Calibration holds the ranking's thresholds, for a model that has been calibrated.
	Calibration json.RawMessage `json:"calibration"`
}

//go:embed models.json
var list []byte

// All gives the listed models, the default first.
var All = sync.OnceValue(func() []Model {
	var all []Model
	if err := json.Unmarshal(list, &all); err != nil {
		panic(err)
	}
	return all
})

// Find looks a model up by its name, repository or alias, in any letter case.
func Find(name string) (Model, bool) {
	matches := func(candidate string) bool { return strings.EqualFold(candidate, name) }
	for _, model := range All() {
		if matches(model.Name) || matches(model.Repository) || slices.ContainsFunc(model.Aliases, matches) {
			return model, true
		}
	}
	return Model{}, false
}

// For gives the first listed model that reads a language.
func For(language string) Model {
	return All()[max(0, slices.IndexFunc(All(), func(m Model) bool { return slices.Contains(m.Languages, language) }))]
}

var repositoryName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\w[\w.-]*(/\w[\w.-]*)?$`) })

// CanBeFound reports whether a name that is not listed can be a hub's repository or, given a folder, a model in that.
func CanBeFound(name string, inFolder bool) bool {
	return repositoryName().MatchString(name) && (inFolder || strings.Contains(name, "/"))
}

// Choices lists what can name a model, for a message.
func Choices() string {
	names := []string{Auto}
	for _, model := range All() {
		names = append(names, model.Name)
	}
	return strings.Join(append(names, "<owner>/<repository>"), ", ")
}

// ParseEndpoint reads the address of a mirror. Shown is what a message may repeat: before an @ there may be a password.
func ParseEndpoint(typed string) (address *url.URL, shown string, valid bool) {
	address, err := url.Parse(strings.TrimRight(strings.TrimSpace(typed), "/"))
	valid = err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
	return address, typed[strings.LastIndex(typed, "@")+1:], valid
}
