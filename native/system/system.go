// Package system asks the operating system what Node asks it, and gets the same answers. Locks, writer ids and project
// keys are shared with Node processes, so the two must spell every identity alike.
package system

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"sync"
)

// HostID is the first 8 hex digits of the SHA-256 of the host name.
var HostID = sync.OnceValue(func() string {
	name, _ := os.Hostname() // A nameless host is still the same host each time.
	return Digest(name)[:8]
})

// Digest is the SHA-256 of text, in hex.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// FolderIdentity stays the same while a folder is changed or moved, and not when it is copied or another takes its place.
// It is empty for a folder that is not there.
func FolderIdentity(path string) string {
	inode, born, err := origin(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%d-%d", inode, born)
}

// FileIdentity changes when the file does. Info is what os.Stat gave for the path.
func FileIdentity(path string, info os.FileInfo) string {
	return fmt.Sprintf("%d %d %d", inodeOf(path, info), info.Size(), info.ModTime().UnixNano())
}

// ReadFile is os.ReadFile for a file that another process may be replacing.
func ReadFile(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = content.ReadFrom(file)
	return content.Bytes(), err
}

// Locale is the user's language, such as zh_CN.UTF-8 or en-US.
func Locale() string {
	if set := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); set != "" {
		return set
	}
	return displayLanguage()
}
