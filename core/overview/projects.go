package overview

import (
	"cmp"
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
)

// projects are the repositories of this computer. One that has been moved or given an origin has entries under several keys.
type projects struct {
	known   map[string]call.Project
	present map[string]string
}

// UseProjects makes the view show each repository once, under its present key.
func (v *View) UseProjects(known map[string]call.Project) {
	v.projects = projects{known, map[string]string{}}
	for _, key := range slices.Sorted(maps.Keys(known)) {
		for _, alias := range known[key].Aliases {
			if _, isPresent := known[alias]; !isPresent {
				v.projects.present[alias] = key
			}
		}
	}
}

func (p projects) keyOf(key string) string { return cmp.Or(p.present[key], key) }

// Project gives the project that a conversation in it would have.
func (v *View) Project(key string) call.Project {
	return call.Project{Key: key, Aliases: v.projects.known[key].Aliases}
}
