package engine

import (
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
)

// File is the name of a data file in the store's folder.
type File string

// The data files.
const (
	MemoryFile File = "memory.json"
	AgendaFile File = "agenda.json" // goals and timers
)

type document = folder.Table

type fileInput struct {
	File File `json:"file"`
	// Path is for messages.
	Path string `json:"path,omitempty"`
}

// These pass a data file's bytes in and out of an engine that has no disk.
var fileOperations = group{
	"load": fileOperation("Take the blob as a file's content.", func(_ *Engine, c *call.Context, file document, path string) error {
		file.Load(c, path, c.Blob)
		return nil
	}),
	"encode": fileOperation("Give a file's content as the blob.", func(e *Engine, c *call.Context, file document, _ string) (err error) {
		e.blob, err = file.Encode(c)
		return err
	}),
	"commit": fileOperation("Keep the open transaction.", func(_ *Engine, _ *call.Context, file document, _ string) error {
		file.Commit()
		return nil
	}),
}

func fileOperation(description string, run func(*Engine, *call.Context, document, string) error) operation {
	return op[fileInput, none]{description: description, run: func(e *Engine, c *call.Context, in fileInput) (none, error) {
		if file, known := e.files[in.File]; known && e.folder == nil {
			return none{}, run(e, c, file, in.Path)
		}
		return none{}, fault.New(fault.InvalidInput, lang.T("There is no file %q to pass.", "没有可传入的文件 %q。"), in.File)
	}}
}

func (e *Engine) fileNames() []File { return slices.Sorted(maps.Keys(e.files)) }
