// Package project says which project a folder belongs to. The host looks at the disk; the rules are here.
package project

import (
	"path"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
)

// Whereabouts is what the host found out about a conversation's folder. Paths have their links resolved.
// An identity stays the same while a folder is changed or moved, and not when it is copied or another takes its place.
type Whereabouts struct {
	Cwd           string `json:"cwd"`
	Home          string `json:"home,omitempty"`
	WorkspaceRoot string `json:"workspaceRoot,omitempty"`
	Windows       bool   `json:"windows,omitzero"`
	// GitRoot is the folder of the main work tree, if Cwd is in a repository, and GitConfig the text of its config.
	GitRoot   string `json:"gitRoot,omitempty"`
	GitConfig string `json:"gitConfig,omitempty"`
	// GitLog is the start of logs/HEAD, which a copy of the repository shares and no other repository does.
	GitLog string `json:"gitLog,omitempty"`
	// GitIdentity is that of the .git folder, and RootIdentity that of GitRoot, or else of Cwd.
	GitIdentity  string `json:"gitIdentity,omitempty"`
	RootIdentity string `json:"rootIdentity,omitempty"`
	// Records holds what has been recorded of each repository on this computer, by its GitIdentity.
	Records map[string]string `json:"records,omitempty"`
}

// Location is where a conversation stands.
type Location struct {
	Project call.Project `json:"project"`
	// Admitted is false outside the workspace root, if there is one.
	Admitted bool `json:"admitted"`
	// Record is to be added to the repository's record.
	Record string `json:"record,omitempty"`
}

// Locate gives the project: all that is below the workspace root, else the git origin, else the git root, else the
// folder. The home folder and those above it are in none.
func Locate(w Whereabouts) Location {
	cwd := w.folderKey(w.Cwd)
	inWorkspace := w.WorkspaceRoot != "" && w.Cwd != "" && within(cwd, w.folderKey(w.WorkspaceRoot))
	location := Location{Admitted: inWorkspace || w.WorkspaceRoot == ""}
	location.Project.Outside = !location.Admitted
	var keys []string
	if inWorkspace {
		keys = append(keys, w.folderKey(w.WorkspaceRoot))
	}
	switch {
	case w.GitRoot != "":
		var own []string
		own, location.Record = w.repositoryKeys()
		keys = append(keys, own...)
	case w.WorkspaceRoot == "" && w.Cwd != "" && !isRoot(cwd) && !within(w.folderKey(w.Home), cwd):
		keys, location.Project.Plain = []string{w.claim(cwd, w.marks())}, true
	}
	for _, key := range keys {
		switch {
		case key == "" || location.Project.Is(key):
		case location.Project.Key == "":
			location.Project.Key = key
		default:
			location.Project.Aliases = append(location.Project.Aliases, key)
		}
	}
	slices.Sort(location.Project.Aliases)
	return location
}

const folderPrefix = "dir:"

func (w Whereabouts) folderKey(folder string) string {
	if w.Windows {
		folder = strings.ToLower(strings.ReplaceAll(folder, `\`, "/"))
		folder = strings.Replace(strings.Replace(folder, "//?/unc/", "//", 1), "//?/", "", 1)
	}
	return folderPrefix + path.Clean(folder)
}

func isRoot(key string) bool { return strings.HasSuffix(key, "/") || strings.HasSuffix(key, ":") }

func within(folder, root string) bool {
	return strings.HasPrefix(folder+"/", strings.TrimSuffix(root, "/")+"/")
}
