package hook

import (
	"os"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/store"
	"dsh-mindkeep/native/system"
)

const (
	nameDigits = 32
	// stateLasts is how long a conversation may rest before it is sent everything again.
	stateLasts = 30 * 24 * time.Hour
	// failureLasts is how long status tells of a failure.
	failureLasts = 24 * time.Hour
)

// state is what is kept of a conversation between events. It has no text, so erasing need not reach it.
type state struct {
	Seen []inject.Seen `json:"seen"`
	// Since is when the model's context last began afresh, and SpokeAt when the person last spoke in it.
	Since   codec.Time    `json:"since,omitzero"`
	SpokeAt codec.Time    `json:"spokeAt,omitzero"`
	Speaks  lang.Language `json:"speaks,omitempty"`
	// Pointers has a digest of each pointer to a past conversation that was sent.
	Pointers []string `json:"pointers,omitempty"`
	// Spent is what the tool steps of this turn have been sent.
	Spent inject.Spent `json:"spent,omitzero"`
}

func stateFolder(places store.Places) string { return filepath.Join(places.StateDir, "agents") }

func statePath(places store.Places, event Event) string {
	return filepath.Join(stateFolder(places), system.Digest(event.Conversation + "\n" + event.Subagent)[:nameDigits])
}

// readState takes a missing or torn file for a new conversation, which costs only that something is sent twice.
func readState(path string) (s state) {
	if json.Unmarshal([]byte(store.ReadText(path)), &s) != nil {
		return state{}
	}
	return s
}

func writeSmall(path string, value any) error {
	content, err := json.Marshal(value)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), store.OwnerOnlyFolder)
	}
	if err == nil {
		err = os.WriteFile(path, content, store.OwnerOnlyFile)
	}
	return disk.WriteFailure(filepath.Dir(path), err)
}

func dropOldStates(places store.Places) {
	entries, _ := os.ReadDir(stateFolder(places))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > stateLasts {
			_ = os.Remove(filepath.Join(stateFolder(places), entry.Name()))
		}
	}
}

// Failure is what last went wrong in a hook. A hook tells its client nothing of that, so status does.
type Failure struct {
	At      time.Time `json:"at"`
	Message lang.Text `json:"message"`
}

func failurePath(localDir string) string { return filepath.Join(localDir, "hook-failure.json") }

// RecordFailure has nobody to tell if it fails itself.
func RecordFailure(localDir string, message lang.Text) {
	_ = writeSmall(failurePath(localDir), Failure{time.Now(), message})
}

// LastFailure gives the last failure, if that was recent.
func LastFailure(localDir string) (last Failure, found bool) {
	err := json.Unmarshal([]byte(store.ReadText(failurePath(localDir))), &last)
	return last, err == nil && time.Since(last.At) < failureLasts
}
