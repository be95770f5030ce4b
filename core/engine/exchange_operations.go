package engine

import (
	"reflect"

	"dsh-mindkeep/core/audit"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/diary"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/lang"
)

var _ = register(map[string]operation{
	"import": byContent{
		memories: op[exchange.ImportInput, exchange.Imported]{
			description: "Add the memories, or the goals and timers, of a file that is passed as the blob.",
			reads:       MemoryFile,
			needs:       importNeeds(MemoryFile),
			run:         (*Engine).importMemories,
		},
		agenda: op[exchange.ImportInput, exchange.Imported]{
			reads: AgendaFile,
			needs: importNeeds(AgendaFile),
			run: func(e *Engine, c *call.Context, in exchange.ImportInput) (exchange.Imported, error) {
				result, err := exchange.ImportAgenda(c, e.book, in)
				result.Message = result.Describe(c)
				return result, err
			},
		},
	},
	"export": op[exchange.ExportInput, exchange.Exported]{
		description: "Give the memories as the blob: JSON without loss, or Markdown to read.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in exchange.ExportInput) (result exchange.Exported, err error) {
			result, e.blob, err = exchange.Export(c, e.bank, in)
			return result, err
		},
	},
	"diff": byContent{
		memories: op[none, exchange.Difference]{
			description: "Compare the store with a file that is passed as the blob, and change neither.",
			reads:       MemoryFile,
			run:         func(e *Engine, c *call.Context, _ none) (exchange.Difference, error) { return exchange.Diff(c, e.bank) },
		},
		agenda: op[none, exchange.Difference]{
			reads: AgendaFile,
			run: func(e *Engine, c *call.Context, _ none) (exchange.Difference, error) {
				return exchange.DiffAgenda(c, e.book)
			},
		},
	},
	"audit": op[audit.Input, audit.Report]{
		description: "Find what is wrong in the memories as they are stored, each with its remedy.",
		reads:       MemoryFile,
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
})

// byContent is an operation whose blob decides which data file it works on. Both halves have one signature.
type byContent struct{ memories, agenda operation }

func (o byContent) signature() (description string, input, output reflect.Type) {
	return o.memories.signature()
}

func (o byContent) perform(e *Engine, c *call.Context, request Request) (Response, error) {
	if exchange.IsAgenda(c.Blob) {
		return o.agenda.perform(e, c, request)
	}
	return o.memories.perform(e, c, request)
}

func importNeeds(file File) func(exchange.ImportInput) Needs {
	return func(in exchange.ImportInput) Needs {
		return unlessDryRun(in.DryRun, Needs{Lock: file, Backup: true})
	}
}

func (e *Engine) importMemories(c *call.Context, in exchange.ImportInput) (exchange.Imported, error) {
	result, err := exchange.Import(c, e.bank, in)
	if err != nil {
		return result, err
	}
	if result.Write != "" {
		if dropped := e.injector.LeftOut(c); len(dropped) > 0 {
			result.Notes = append(result.Notes, c.Say(lang.T(
				"Pinned or resident entries that do not fit in the budget: %d. Unpin some, or raise injectLimit and injectMaxChars.",
				"有 %d 条固定或常驻的记忆超出了预算。请取消一些固定，或调大 injectLimit 和 injectMaxChars。"), len(dropped)))
		}
	}
	result.Message = result.Describe(c)
	return result, nil
}
