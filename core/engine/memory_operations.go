package engine

import (
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/project"
	"dsh-mindkeep/core/similar"
)

var memoryOperations = group{
	"remember": op[memory.RememberInput, memory.Outcome]{
		description: "Store a memory, or refresh the one with the same text.",
		reads:       MemoryFile,
		needs:       func(in memory.RememberInput) Needs { return needsEntryVector(MemoryFile, in.Text) },
		run: func(e *Engine, c *call.Context, in memory.RememberInput) (memory.Outcome, error) {
			outcome, err := e.bank.Remember(c, in, floatsOf(c.Blob))
			warnOfPins(c, &outcome.Reply, e.pinsLeftOut(c, outcome.ID))
			return outcome, err
		},
	},
	"memory": op[memory.ActionInput, memory.ActionResult]{
		description: "Read or change memories, by action.",
		reads:       MemoryFile,
		needs: func(in memory.ActionInput) Needs {
			switch in.Action {
			case memory.Get, memory.List, memory.History:
				return Needs{}
			case memory.Search:
				return Needs{Lock: MemoryFile, LockOptional: true, Vector: embedText(in.Query)}
			default:
				return needsEntryVector(MemoryFile, in.NewText())
			}
		},
		run: func(e *Engine, c *call.Context, in memory.ActionInput) (memory.ActionResult, error) {
			result, err := e.calendar().Act(c, in, floatsOf(c.Blob))
			warnOfPins(c, &result.Reply, e.pinsLeftOut(c, result.ID))
			return result, err
		},
	},
	"list": op[memory.Selection, memory.Listing]{
		description: "List memories of every status, the last updated first, or those that a search matches. It counts as no use.",
		reads:       MemoryFile,
		needs:       func(in memory.Selection) Needs { return Needs{Steady: true, Vector: embedText(in.Search)} },
		run: func(e *Engine, c *call.Context, in memory.Selection) (memory.Listing, error) {
			return e.bank.List(c, in, floatsOf(c.Blob))
		},
	},
	"bulk": op[memory.BulkInput, memory.BulkResult]{
		description: "Archive, restore, pin, unpin, tag, untag or move many memories, in one write that one undo takes back.",
		reads:       MemoryFile,
		needs:       locking[memory.BulkInput](MemoryFile),
		run: func(e *Engine, c *call.Context, in memory.BulkInput) (memory.BulkResult, error) {
			result, err := e.bank.Bulk(c, in)
			if in.Action == "pin" || in.Action == "move" || in.Action == "restore" {
				warnOfPins(c, &result.Reply, e.injector.LeftOut(c))
			}
			return result, err
		},
	},
	"compare": op[memory.CompareInput, similar.Verdict]{
		description: "Say how alike a text and a memory are, without storing anything.",
		reads:       MemoryFile,
		needs:       func(in memory.CompareInput) Needs { return needsEntryVector("", in.Text) },
		run: func(e *Engine, c *call.Context, in memory.CompareInput) (similar.Verdict, error) {
			return e.bank.Compare(c, in, floatsOf(c.Blob))
		},
	},
	"tidy": op[memory.TidyInput, memory.Tidied]{
		description: "Let the weakest few memories whose countdown has run out fade.",
		reads:       MemoryFile,
		needs: func(in memory.TidyInput) Needs {
			return unlessDryRun(in.DryRun, Needs{Lock: MemoryFile})
		},
		run: func(e *Engine, c *call.Context, in memory.TidyInput) (memory.Tidied, error) {
			return e.bank.Tidy(c, in)
		},
	},
	"locate": plain("Say which project a folder is in, and whether conversations there get Mindkeep.",
		func(_ *Engine, _ *call.Context, in project.Whereabouts) project.Location { return project.Locate(in) }),
	"start": op[none, none]{
		description: "Do what is due when a store is opened: tidy, and choose a store's first pins.",
		needs:       func(none) Needs { return Needs{Lock: MemoryFile, LockOptional: true} },
		run: func(e *Engine, c *call.Context, _ none) (none, error) {
			if c.Writer == "" || e.bank.Damage() != nil {
				return none{}, nil
			}
			return none{}, e.bank.Start(c)
		},
	},
}

// pinsLeftOut gives the pins that do not fit in the conversations that get an entry, if it belongs in the standing block.
func (e *Engine) pinsLeftOut(c *call.Context, id string) []string {
	written := e.bank.Get(id)
	if written == nil || !written.Standing(c.Now) {
		return nil
	}
	if c.AllScopes && written.Project != "" {
		inProject := *c
		inProject.AllScopes, inProject.Project = false, call.Project{Key: written.Project}
		c = &inProject
	}
	return e.injector.LeftOut(c)
}

func warnOfPins(c *call.Context, reply *memory.Reply, leftOut []string) {
	const maxNamed = 5
	if len(leftOut) > 0 {
		reply.Warn(c,
			lang.T("Pinned memories that do not fit in the budget: %d.", "有 %d 条固定的记忆超出了预算。").With(len(leftOut)),
			lang.T(
				" They are %s. The user can unpin some, or raise injectLimit and injectMaxChars.",
				"它们是 %s。用户可以取消一些固定，或调大 injectLimit 和 injectMaxChars。",
			).With(strings.Join(leftOut[:min(len(leftOut), maxNamed)], ", ")))
	}
}
