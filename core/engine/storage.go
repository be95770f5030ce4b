package engine

import (
	"dsh-mindkeep/core/call"
)

// Places says where a store's files are.
type Places struct {
	// Dir has the data files, and may be in a cloud drive. LocalDir has what belongs to this computer.
	Dir      string `json:"dir"`
	LocalDir string `json:"localDir"`
	// StateDir and BackupDir are the parts of LocalDir that belong to this store.
	StateDir  string `json:"stateDir"`
	BackupDir string `json:"backupDir"`
}

// storage is the engine's side of the disk.
type storage struct {
	places Places
}

// News is what the host must know after an operation that used the disk, whatever its result.
type News struct{}

// UsePlaces names the folders of an engine whose data files are passed in, as tests pass them.
func (e *Engine) UsePlaces(places Places) { e.places = places }

func (e *Engine) run(c *call.Context, op operation, request Request) (Response, error) {
	return op.perform(e, c, request)
}

func (e *Engine) news(*call.Context) *News { return nil }
