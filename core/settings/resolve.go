package settings

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

const maxQuotedChars = 120

// renamed maps the names of the plugins that Mindkeep replaces to ours.
var renamed = map[string]string{"storeFile": "dir", "statePath": "dir", "maxChars": "injectMaxChars", "topK": "injectLimit"}

// Resolve lays JSON objects over the defaults, later ones winning. A null leaves a setting as it was.
func Resolve(layers ...jsontext.Value) (Settings, error) {
	resolved := Defaults()
	reader := codec.New(time.UTC)
	for _, layer := range layers {
		var given map[string]any
		if err := reader.ReadStrict(layer, &given); err != nil {
			return resolved, invalid("config", layer, codec.Explain(err))
		}
		dropNulls(given)
		// One at a time, so that an error can quote the value that caused it.
		for _, name := range slices.Sorted(maps.Keys(given)) {
			if err := resolved.set(reader, name, given[name]); err != nil {
				return resolved, err
			}
		}
	}
	return resolved, resolved.validate()
}

func (s *Settings) set(reader *codec.Codec, name string, value any) error {
	if ours, ok := renamed[name]; ok {
		return invalid(name, value, lang.T("Mindkeep calls this setting %s", "这项设置在 Mindkeep 中叫 %s").With(ours))
	}
	// The docs and the command line name a setting in a group with a dot.
	if group, member, dotted := strings.Cut(name, "."); dotted {
		return invalid(name, value, lang.T("write it as {%q: {%q: …}}", "请写成 {%q: {%q: …}}").With(group, member))
	}
	single, err := reader.Write(map[string]any{name: value})
	if err == nil {
		err = reader.ReadStrict(single, s)
	}
	if err != nil {
		return invalid(name, value, codec.Explain(err))
	}
	return nil
}

func dropNulls(object map[string]any) {
	for name, value := range object {
		if value == nil {
			delete(object, name)
		} else if inner, ok := value.(map[string]any); ok {
			dropNulls(inner)
		}
	}
}

func invalid(name string, value any, reason lang.Text) error {
	quoted, _ := json.Marshal(value, json.Deterministic(true)) // The value came from JSON.
	return fault.New(fault.InvalidSetting, lang.T("Bad setting %s = %s: %s.", "设置有误，%s = %s：%s。"),
		name, text.Clip(string(quoted), maxQuotedChars), reason).In(name)
}
