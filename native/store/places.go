package store

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"dsh-mindkeep/core/folder"
)

// Places says where a store's files are.
type Places folder.Places

// IsLocal reports whether a path leads into LocalDir, by any name.
func (p Places) IsLocal(path string) bool { return IsWithin(path, p.LocalDir) }

// SettingPath makes a path from the settings absolute: a relative one starts at DSH's home, and ~ is the user's.
func SettingPath(setting string) string {
	path := ExpandHome(setting)
	if !filepath.IsAbs(path) {
		path = filepath.Join(ExpandHome(cmp.Or(os.Getenv("DSH_HOME"), "~/.dsh")), path)
	}
	return Absolute(path)
}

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

// DirOf gives the folder that a dir setting names.
func DirOf(setting string) string { return SettingPath(cmp.Or(setting, "mindkeep")) }

// LocalDirOf gives the folder that a localDir setting names.
func LocalDirOf(setting string) string { return SettingPath(cmp.Or(setting, "mindkeep-local")) }
