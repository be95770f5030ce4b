// Package settings defines every setting, its default and its valid values.
package settings

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/models"
)

// Settings is the whole configuration. docs/settings.md explains each field.
type Settings struct {
	Dir           string `json:"dir"`
	LocalDir      string `json:"localDir"`
	WorkspaceRoot string `json:"workspaceRoot"`
	Language      string `json:"language"`
	ToolPrefix    string `json:"toolPrefix"`
	Memory        bool   `json:"memory"`
	Agenda        bool   `json:"agenda"`
	Conversations bool   `json:"conversations"`

	InjectEnabled      bool    `json:"injectEnabled"`
	InjectLimit        int     `json:"injectLimit"`
	InjectMaxChars     int     `json:"injectMaxChars"`
	InjectRecentDays   float64 `json:"injectRecentDays"`
	InjectTopicEnabled bool    `json:"injectTopicEnabled"`
	InjectRotateSlots  int     `json:"injectRotateSlots"`
	InjectOnTools      bool    `json:"injectOnTools"`

	DecayHalfLifeDays HalfLives `json:"decayHalfLifeDays"`
	DecayArchiveBelow float64   `json:"decayArchiveBelow"`
	MaxEntries        int       `json:"maxEntries"`

	CurationEvery   int       `json:"curationEvery"`
	VectorThreshold float64   `json:"vectorThreshold"`
	Embedding       Embedding `json:"embedding"`

	MaxGoalsShown   int     `json:"maxGoalsShown"`
	MaxActive       int     `json:"maxActive"`
	Wake            string  `json:"wake"`
	IntervalMinutes float64 `json:"intervalMinutes"`
	Prompt          string  `json:"prompt"`
	QuietHours      string  `json:"quietHours"`
	MaxWakesPerDay  int     `json:"maxWakesPerDay"`
}

// Embedding configures recall by meaning.
type Embedding struct {
	Enabled    bool   `json:"enabled"`
	Model      string `json:"model"`
	ModelPath  string `json:"modelPath"`
	Dtype      string `json:"dtype"`
	Pooling    string `json:"pooling"`
	Endpoint   string `json:"endpoint"`
	DeadlineMs int    `json:"deadlineMs"`
}

// HalfLives gives, for each kind that fades, the days in which its strength halves.
type HalfLives struct {
	Fact    float64 `json:"fact"`
	Skill   float64 `json:"skill"`
	Pref    float64 `json:"pref"`
	Promise float64 `json:"promise"`
	Event   float64 `json:"event"`
}

// UnmarshalJSONFrom also accepts one number for every kind.
func (h *HalfLives) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '0' {
		type byKind HalfLives
		return json.UnmarshalDecode(dec, (*byKind)(h))
	}
	var days float64
	err := json.UnmarshalDecode(dec, &days)
	*h = HalfLives{days, days, days, days, days}
	return err
}

// Values of Language and Wake.
const (
	AutoLanguage = "auto"
	WakeAgenda   = "agenda"
	WakeAlways   = "always"
	WakeOff      = "off"
)

// Defaults gives the settings in force when nothing is configured.
func Defaults() Settings {
	return Settings{
		Language:      AutoLanguage,
		Memory:        true,
		Agenda:        true,
		Conversations: true,

		InjectEnabled:      true,
		InjectLimit:        12,
		InjectMaxChars:     2000,
		InjectRecentDays:   3,
		InjectTopicEnabled: true,
		InjectRotateSlots:  2,
		InjectOnTools:      true,

		DecayHalfLifeDays: HalfLives{Fact: 365, Skill: 365, Pref: 180, Promise: 30, Event: 14},
		DecayArchiveBelow: 0.6,
		MaxEntries:        10_000,

		CurationEvery:   12,
		VectorThreshold: 0.75,
		Embedding:       Embedding{Enabled: true, Model: models.Auto, Dtype: "int8", DeadlineMs: 150},

		MaxGoalsShown:   5,
		MaxActive:       6,
		Wake:            WakeAgenda,
		IntervalMinutes: 10,
		QuietHours:      "23:00-08:00",
		MaxWakesPerDay:  24,
	}
}
