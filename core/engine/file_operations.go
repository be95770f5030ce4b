package engine

import (
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/store"
)

// File is the name of a data file in the store's folder.
type File string

// The data files.
const (
	MemoryFile File = "memory.json"
	AgendaFile File = "agenda.json" // goals and timers
)

// document is a store.Table of any record.
type document interface {
	Load(c *call.Context, path string, data []byte)
	Clear()
	MarkUnreadable(path string, cause lang.Text)
	Damage() error
	Newer() bool
	Dirty() bool
	Encode(c *call.Context) ([]byte, error)
	Commit()
	Rollback()
	StoreID() string
	Merge(c *call.Context, data []byte, lastState bool) (store.Merged, error)
	Restore(c *call.Context, data []byte, dryRun bool) (store.Restored, error)
}

type fileInput struct {
	File File `json:"file"`
}

type loadInput struct {
	File File   `json:"file"`
	Path string `json:"path"`
	// Size is given even when the file is too large to be sent.
	Size    int  `json:"size,omitzero"`
	Missing bool `json:"missing,omitzero"`
	// Failure is the system's reason why the file could not be read.
	Failure string `json:"failure,omitempty"`
}

// fileState names the store that a file belongs to. The id is empty while the file is missing or unreadable.
type fileState struct {
	StoreID    string `json:"storeId"`
	Unreadable bool   `json:"unreadable,omitzero"`
	// Newer marks a file in a later format, which not even a restore may replace.
	Newer bool `json:"newer,omitzero"`
}

type mergeInput struct {
	File File `json:"file"`
	// LastState marks the copy that this computer kept, rather than a conflict copy.
	LastState bool `json:"lastState,omitzero"`
}

type restoreInput struct {
	File   File `json:"file"`
	DryRun bool `json:"dryRun,omitzero"`
}

// These move a data file's bytes between the host and core.
var _ = register(map[string]operation{
	"load": op[loadInput, fileState]{
		description: "Take in a file's content, passed as the blob. A damaged file shows in later operations and in the status.",
		run:         (*Engine).load,
	},
	"encode": fileOperation("Give a file's content as the blob.", func(e *Engine, c *call.Context, file document) (err error) {
		e.blob, err = file.Encode(c)
		return err
	}),
	"commit": fileOperation("Keep the open transaction, now that it is on disk.", func(_ *Engine, _ *call.Context, file document) error {
		file.Commit()
		return nil
	}),
	"rollback": fileOperation("Take back the open transaction.", func(_ *Engine, _ *call.Context, file document) error {
		file.Rollback()
		return nil
	}),
	"merge": op[mergeInput, store.Merged]{
		description: "Merge into a file another copy of it, passed as the blob.",
		needs:       func(in mergeInput) Needs { return Needs{Lock: in.File} },
		run: func(e *Engine, c *call.Context, in mergeInput) (store.Merged, error) {
			file, err := e.file(in.File)
			if err != nil {
				return store.Merged{}, err
			}
			return file.Merge(c, c.Blob, in.LastState)
		},
	},
	"restore": op[restoreInput, store.Restored]{
		description: "Make a file hold what a backup of it does, passed as the blob. It is a new write, so it syncs.",
		needs: func(in restoreInput) Needs {
			return unlessDryRun(in.DryRun, Needs{Lock: in.File, Backup: true})
		},
		run: func(e *Engine, c *call.Context, in restoreInput) (store.Restored, error) {
			file, err := e.file(in.File)
			if err != nil {
				return store.Restored{}, err
			}
			return file.Restore(c, c.Blob, in.DryRun)
		},
	},
})

func fileOperation(description string, run func(*Engine, *call.Context, document) error) operation {
	return op[fileInput, fileState]{description: description, run: func(e *Engine, c *call.Context, in fileInput) (fileState, error) {
		file, err := e.file(in.File)
		if err != nil {
			return fileState{}, err
		}
		err = run(e, c, file)
		return stateOf(file), err
	}}
}

func (e *Engine) file(name File) (document, error) {
	if file, known := e.files[name]; known {
		return file, nil
	}
	return nil, fault.New(fault.InvalidInput, lang.T("There is no file %q.", "没有 %q 这个文件。"), name)
}

func (e *Engine) fileNames() []File { return slices.Sorted(maps.Keys(e.files)) }

func (e *Engine) load(c *call.Context, in loadInput) (fileState, error) {
	file, err := e.file(in.File)
	if err != nil {
		return fileState{}, err
	}
	switch tooLarge := codec.CheckSize(in.Size); {
	case in.Missing:
		file.Clear()
	case in.Failure != "":
		file.MarkUnreadable(in.Path, lang.T("%s", "%s").With(in.Failure))
	case tooLarge != nil:
		file.MarkUnreadable(in.Path, codec.Explain(tooLarge))
	default:
		file.Load(c, in.Path, c.Blob)
	}
	return stateOf(file), nil
}

func stateOf(file document) fileState {
	if file.Damage() != nil {
		return fileState{Unreadable: true, Newer: file.Newer()}
	}
	return fileState{StoreID: file.StoreID()}
}
