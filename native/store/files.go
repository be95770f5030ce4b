// Package store is the native host's disk: the file calls and the lock that core asks for, and where its folders are.
// js/src/store is the same for Node, and js/test/conformance holds both to docs/storage.md.
package store

import (
	"os"
	"path/filepath"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/native/system"
)

// The modes of all that Mindkeep makes.
const (
	OwnerOnlyFile   = 0o600
	OwnerOnlyFolder = 0o700
)

// Replace gives a file new content, as disk.Files does.
func Replace(path string, content []byte, tag string) error {
	return Files.Replace(Absolute(path), content, tag)
}

// ReadLimited reads a file or a pipe, unless it is larger than any that core takes.
func ReadLimited(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if err := codec.CheckSize(int(info.Size())); err != nil {
		return nil, err
	}
	return system.ReadFile(path)
}

// ReadText gives the text of a file that may well be missing, or nothing.
func ReadText(path string) string {
	content, _ := system.ReadFile(path)
	return string(content)
}

// IsWithin reports whether a path leads to a file or into a folder, by any name.
func IsWithin(path, other string) bool {
	path = Files.Resolve(path)
	first, firstErr := os.Stat(path)
	second, secondErr := os.Stat(other)
	parent := filepath.Dir(path)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second) || parent != path && IsWithin(parent, other)
}
