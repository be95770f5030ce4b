package settings_test

import (
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/settings"
)

func TestABadSettingIsNamedWithItsValue(t *testing.T) {
	for config, want := range map[string]string{
		`{"injectLimit": 0}`:                    "injectLimit = 0: it must be from 1 to 200",
		`{"injectLimit": "many"}`:               `injectLimit = "many": injectLimit must be a whole number`,
		`{"injectLimit": 2.5}`:                  "injectLimit = 2.5",
		`{"language": "fr"}`:                    `language = "fr": it must be one of "auto", "zh", "en"`,
		`{"injectLimt": 3}`:                     "injectLimt = 3: injectLimt is not known",
		`{"embedding.enabled": false}`:          `write it as {"embedding": {"enabled": …}}`,
		`{"topK": 8}`:                           "topK = 8: Mindkeep calls this setting injectLimit",
		`{"embedding": {"deadlineMs": -1}}`:     "embedding.deadlineMs = -1",
		`{"embedding": {"enabled": "no"}}`:      "embedding.enabled must be true or false",
		`{"decayHalfLifeDays": {"event": 0.5}}`: "decayHalfLifeDays.event = 0.5",
		`{"quietHours": "late"}`:                `quietHours = "late"`,
		`{"toolPrefix": "my-"}`:                 `toolPrefix = "my-"`,
		`{"workspaceRoot": "code"}`:             `workspaceRoot = "code": it must be an absolute path`,
		`[1]`:                                   "config = [1]",
	} {
		_, err := settings.Resolve(jsontext.Value(config))
		assert.ErrorContains(t, err, want, config)
	}
}

func TestLaterLayersWinAndLeaveTheRest(t *testing.T) {
	got, err := settings.Resolve(
		jsontext.Value(`{"injectLimit": 5, "embedding": {"model": "other"}, "decayHalfLifeDays": 50}`),
		jsontext.Value(`{"injectLimit": null, "embedding": {"enabled": false}, "decayHalfLifeDays": {"event": 7}}`))
	require.NoError(t, err)

	want := settings.Defaults()
	want.InjectLimit, want.Embedding.Model, want.Embedding.Enabled = 5, "other", false
	want.DecayHalfLifeDays = settings.HalfLives{Fact: 50, Skill: 50, Pref: 50, Promise: 50, Event: 7}
	assert.Equal(t, want, got)
}

func TestQuietHoursAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"23:00-08:00", "23:00 - 8:00", "23：00～08：00", "23:00–08:00"} {
		from, to, ok := settings.QuietSpan(typed)
		assert.Equal(t, []any{23 * 60, 8 * 60, true}, []any{from, to, ok}, typed)
	}
}
