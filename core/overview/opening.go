package overview

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/inject"
)

// Layer has the entries that are sent for one reason.
type Layer struct {
	Key     string  `json:"key"`
	Entries []Brief `json:"entries"`
}

// Opening is what a conversation is told, whatever its first message is.
type Opening struct {
	Layers []Layer `json:"layers"`
	// Off is true if the settings let nothing be sent unasked.
	Off bool `json:"off"`
}

// Opening gives that of a conversation in the caller's project.
func (v *View) Opening(c *call.Context) Opening {
	opening := Opening{Off: !c.Settings.Memory || !c.Settings.InjectEnabled}
	layers := v.injector.Inject(c, inject.Turn{}, nil).Layers
	add := func(key string, ids []string) {
		if len(ids) > 0 {
			opening.Layers = append(opening.Layers, Layer{key, v.Briefs(c, ids)})
		}
	}
	add("pinned", layers.Pinned)
	add("recent", layers.Recent)
	add("fallback", layers.Fallback)
	return opening
}
