package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"dsh-mindkeep/native/system"
)

const writerFile = "writer"

var writerName = regexp.MustCompile(`^[0-9a-f]{8}$`)

// writerID is this computer's name in a store's stamps, and needs the lock. A home folder that was copied or is on
// another host gets a new one: two computers that shared a name would take each other's writes for their own.
func writerID(stateDir string) (string, error) {
	place, err := placeOf(stateDir)
	if err != nil {
		return "", err
	}
	if id, madeAt, _ := strings.Cut(ReadText(filepath.Join(stateDir, writerFile)), " "); writerName.MatchString(id) && madeAt == place {
		return id, nil
	}
	return renewWriterID(stateDir)
}

func renewWriterID(stateDir string) (string, error) {
	place, err := placeOf(stateDir)
	if err != nil {
		return "", err
	}
	id := fmt.Sprintf("%08x", rand.Uint32())
	return id, os.WriteFile(filepath.Join(stateDir, writerFile), []byte(id+" "+place), OwnerOnlyFile)
}

func placeOf(stateDir string) (string, error) {
	return system.HostID() + "-" + system.FolderIdentity(stateDir), nil
}
