package engine

import (
	"math"

	"dsh-mindkeep/core/audit"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/diary"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/exchange/diff"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/places"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/lang"
)

type pathImport struct {
	exchange.Input
	Path string `json:"path"`
}

type pathOrigin struct {
	Path string `json:"path"`
	// Here is the folder that the person is in.
	Here string `json:"here,omitempty"`
}

type fileSize struct {
	Bytes int64 `json:"bytes"`
}

var exchangeOperations = group{
	"import": op[exchange.Input, exchange.Imported]{
		description: "Add the memories, goals and timers of a file or a folder that is passed as the blob.",
		needs:       importNeeds,
		run:         (*Engine).importBlob,
	},
	"importPath": op[pathImport, exchange.Imported]{
		description: "Import the file or the folder at an absolute path.",
		needs:       func(in pathImport) Needs { return importNeeds(in.Input) },
		run:         (*Engine).importPath,
	},
	"checkImportSize": op[fileSize, none]{
		description: "Refuse a file or a folder that is too large to import, before it is read.",
		run: func(_ *Engine, _ *call.Context, in fileSize) (none, error) {
			if err := codec.CheckSize(int(min(in.Bytes, math.MaxInt32))); err != nil {
				return none{}, codec.CannotRead(err)
			}
			return none{}, nil
		},
	},
	"importChoice": plain("Choose the notes in one level of a folder that is to be imported.",
		func(_ *Engine, _ *call.Context, in places.Listing) places.Choice { return places.Choose(in) }),
	"importOwner": op[pathOrigin, string]{
		description: "Give the folder whose project the files at a path belong to, if the path shows one.",
		needs:       func(pathOrigin) Needs { return Needs{Disk: true} },
		run: func(_ *Engine, c *call.Context, in pathOrigin) (string, error) {
			notes, err := places.Find(c.Disk, in.Path)
			if err != nil {
				return "", err
			}
			return notes.Owner(in.Here), nil
		},
	},
	"usualStores": plain("List the places where other tools keep their memories.",
		func(_ *Engine, _ *call.Context, in places.Search) []places.Store { return places.Usual(in) }),
	"export": op[export.Input, export.Exported]{
		description: "Give the store as the blob: JSON without loss, or its memories as Markdown to read.",
		reads:       MemoryFile,
		needs:       steady[export.Input],
		run: func(e *Engine, c *call.Context, in export.Input) (result export.Exported, err error) {
			result, e.blob, err = export.Write(c, e.bank, e.book, in)
			return result, err
		},
	},
	"diff": op[formats.Options, diff.Difference]{
		description: "Compare the store with a file that is passed as the blob, and change neither.",
		reads:       MemoryFile,
		needs:       steady[formats.Options],
		run: func(e *Engine, c *call.Context, in formats.Options) (diff.Difference, error) {
			return diff.Compare(c, e.bank, e.book, in)
		},
	},
	"audit": op[audit.Input, audit.Report]{
		description: "Find what is wrong in the memories as they are stored, each with its remedy.",
		reads:       MemoryFile,
		needs:       steady[audit.Input],
		run: func(e *Engine, c *call.Context, in audit.Input) (audit.Report, error) {
			return audit.Run(c, e.bank, e.injector.LeftOut(c), in)
		},
	},
	"extractPrompt": op[none, extract.Request]{
		description: "Write the request that has a model draw memories out of a conversation, which is passed as the blob.",
		reads:       MemoryFile,
		run:         func(e *Engine, c *call.Context, _ none) (extract.Request, error) { return extract.Prompt(c, e.bank) },
	},
	"ingest": op[none, extract.Ingested]{
		description: "Store a model's reply to that request, which is passed as the blob.",
		reads:       MemoryFile,
		needs:       locking[none](MemoryFile),
		run:         func(e *Engine, c *call.Context, _ none) (extract.Ingested, error) { return extract.Ingest(c, e.bank) },
	},
	"diary": op[diary.Input, diary.Days]{
		description: "List or search a diary file that is passed as the blob.",
		run:         func(_ *Engine, c *call.Context, in diary.Input) (diary.Days, error) { return diary.Read(c, in) },
	},
}

func importNeeds(in exchange.Input) Needs {
	if in.DryRun {
		return steady(in)
	}
	return risky(in)
}

func (e *Engine) importBlob(c *call.Context, in exchange.Input) (exchange.Imported, error) {
	return exchange.Import(c, e.bank, e.book, in, func() []lang.Text { return e.importedPinsNote(c) })
}

func (e *Engine) importPath(c *call.Context, in pathImport) (exchange.Imported, error) {
	notes, err := places.Find(c.Disk, in.Path)
	if err == nil {
		c.Blob, err = notes.Read()
	}
	if err != nil {
		return exchange.Imported{}, err
	}
	in.Name, in.Files, in.Left = notes.Name, notes.Files, notes.Left
	return e.importBlob(c, in.Input)
}

func (e *Engine) importedPinsNote(c *call.Context) []lang.Text {
	dropped := e.injector.LeftOut(c)
	if len(dropped) == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"Pinned or resident entries that do not fit in the budget: %d. Unpin some, or raise injectLimit and injectMaxChars.",
		"有 %d 条固定或常驻的记忆超出了预算。请取消一些固定，或调大 injectLimit 和 injectMaxChars。").With(len(dropped))}
}
