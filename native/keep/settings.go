package keep

import (
	"cmp"

	"dsh-mindkeep/core/config"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
)

// Sources are where the settings come from.
type Sources = config.Sources

// FindSources reads the settings that go with some flags. Without a localDir among them, it finds DSH's.
func FindSources(flags bridge.Object) (Sources, error) {
	sources := config.Find(store.Files, store.Host(), flags, true)
	return sources, cmp.Or(sources.Plugin.Err, sources.Saved.Err)
}
