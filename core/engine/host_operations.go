package engine

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

type configureInput struct {
	// Layers are objects of settings, later ones winning.
	Layers []jsontext.Value `json:"layers,omitempty"`
	// Seed is the source of all ids, so it must be random and never used again.
	Seed     string `json:"seed"`
	Locale   string `json:"locale"`
	TimeZone string `json:"timeZone"`
}

type configured struct {
	Settings settings.Settings `json:"settings"`
}

// These set the engine up, and tell a host what it offers.
var hostOperations = group{
	"configure": op[configureInput, configured]{
		description: "Check and apply the settings, and say what the host is like.",
		run:         (*Engine).configure,
	},
	"describe": op[none, []Description]{
		description: "List every operation with the schemas of its input and output.",
		run:         func(*Engine, *call.Context, none) ([]Description, error) { return describe() },
	},
	"status": op[none, Status]{
		description: "Count what is stored, and name what is wrong.",
		needs:       onDisk[none],
		offRecord:   true,
		run:         func(e *Engine, c *call.Context, _ none) (Status, error) { return e.status(c), nil },
	},
}

func (e *Engine) configure(c *call.Context, in configureInput) (configured, error) {
	e.hostLocale = lang.English
	if strings.HasPrefix(in.Locale, string(lang.Chinese)) {
		e.hostLocale = lang.Chinese
	}
	c.Language = e.language()
	resolved, err := settings.Resolve(in.Layers...)
	if err != nil {
		return configured{}, err
	}
	e.settings, e.random, e.zones.host = &resolved, seeded(in.Seed), e.zones.named(in.TimeZone)
	return configured{Settings: resolved}, nil
}
