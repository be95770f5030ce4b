package project

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
)

// Known gives each repository in this computer's records, by its present key, with its earlier keys as aliases.
func Known(records map[string]string) map[string]call.Project {
	known := map[string]call.Project{}
	for identity, record := range records {
		keys := slices.DeleteFunc(linesOf(record), func(line string) bool { return strings.HasPrefix(line, markPrefix) })
		if len(keys) == 0 {
			continue
		}
		origin, w := latestOrigin(keys), Whereabouts{GitIdentity: identity, Records: records}
		present := cmp.Or(origin, keys[len(keys)-1])
		earlier := slices.DeleteFunc(keys, func(key string) bool { return key == present || w.leftBehind(key, origin) })
		aliases := slices.Sorted(slices.Values(append(earlier, known[present].Aliases...)))
		known[present] = call.Project{Key: present, Aliases: slices.Compact(aliases)}
	}
	return known
}
