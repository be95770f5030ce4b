package store

import (
	"os"
	"path/filepath"
	"strings"

	"dsh-mindkeep/core/config"
	"dsh-mindkeep/core/folder"
)

// Places says where a store's files are.
type Places folder.Places

// IsLocal reports whether a path leads into LocalDir, by any name.
func (p Places) IsLocal(path string) bool { return IsWithin(path, p.LocalDir) }

// Host tells core where this program runs.
func Host() config.Host {
	home, _ := os.UserHomeDir() // With none, paths start at the working folder.
	host := config.Host{Home: Absolute(home), Workspace: os.Getenv("SINECAUSE_WORKSPACE")}
	if dshHome := os.Getenv("DSH_HOME"); dshHome != "" {
		host.DSHHome = Absolute(ExpandHome(dshHome))
	}
	return host
}

// SettingPath makes a path from the settings absolute.
func SettingPath(setting string) string { return Host().Path(setting) }

// ExpandHome replaces a leading ~, which Windows shells leave as it is.
func ExpandHome(path string) string {
	if path != "~" && !strings.HasPrefix(path, "~/") && !strings.HasPrefix(path, `~\`) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return home + path[1:]
}

// Absolute resolves a path against the working folder, if there still is one.
func Absolute(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
