package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/overview"
	"dsh-mindkeep/core/project"
)

type pageSummary struct {
	overview.Summary
	// Revision changes whenever either file does.
	Revision     int `json:"revision"`
	MaxFileBytes int `json:"maxFileBytes"`
	// Unreadable is true if the memories' file is damaged, so that the counts say nothing.
	Unreadable bool `json:"unreadable"`
}

type oneEntry struct {
	ID string `json:"id"`
}

type someEntries struct {
	IDs []string `json:"ids"`
}

type oneProject struct {
	Key string `json:"key"`
}

type oneTag struct {
	Tag string `json:"tag"`
}

type tagQuery struct {
	Query string `json:"query,omitempty"`
}

func filterNeeds(f overview.Filter) Needs {
	return Needs{Steady: f.Query != "", Vector: embedText(f.RankedQuery())}
}

var pageOperations = group{
	"glossary": plain("Give the words that a person reads, in English and in Chinese.",
		func(*Engine, *call.Context, none) map[string]map[string][]string { return glossary.All() }),
	"summary": op[none, pageSummary]{
		description: "Give the projects and the pins that do not fit. It answers even if a file is damaged.",
		run: func(e *Engine, c *call.Context, _ none) (pageSummary, error) {
			revision := e.bank.Revision() + e.book.Revision()
			return pageSummary{e.view.Summarise(c), revision, codec.MaxFileBytes, e.bank.Damage() != nil}, nil
		},
	},
	"findProjects": op[none, none]{
		description: "Read which repositories this computer knows, so that the page shows each once.",
		needs:       func(none) Needs { return Needs{Disk: true} },
		run: func(e *Engine, c *call.Context, _ none) (none, error) {
			e.view.UseProjects(project.Known(readFolder(c, disk.Join(e.places.LocalDir, "projects"))))
			return none{}, nil
		},
	},
	"project": plain("Give a project with its earlier keys.",
		func(e *Engine, _ *call.Context, in oneProject) call.Project { return e.view.Project(in.Key) }),
	"briefs": plain("Give the opening of each of some memories.",
		func(e *Engine, c *call.Context, in someEntries) []overview.Brief { return e.view.Briefs(c, in.IDs) }),
	"browse": op[overview.Filter, overview.Listing]{
		description: "Give a page of the memories that pass a filter: by status, then the last updated first.",
		reads:       MemoryFile,
		needs:       filterNeeds,
		run: func(e *Engine, c *call.Context, in overview.Filter) (overview.Listing, error) {
			return e.view.Browse(c, in, floatsOf(c.Blob))
		},
	},
	"matches": op[overview.Filter, overview.Matches]{
		description: "Give the ids of all the memories that pass a filter.",
		reads:       MemoryFile,
		needs:       filterNeeds,
		run: func(e *Engine, c *call.Context, in overview.Filter) (overview.Matches, error) {
			return e.view.Match(c, in, floatsOf(c.Blob))
		},
	},
	"opening": reading("Give the memories that a conversation starts with.",
		func(e *Engine, c *call.Context, _ none) overview.Opening { return e.view.Opening(c) }),
	"findTags": reading("Give the commonest tags that hold some letters.",
		func(e *Engine, c *call.Context, in tagQuery) []overview.Tag { return e.view.FindTags(c, in.Query) }),
	"tagged": reading("Give the latest recallable memories that have a tag.",
		func(e *Engine, c *call.Context, in oneTag) overview.Tagged { return e.view.Tagged(c, in.Tag) }),
	"fading": reading("Give a page of the memories that will fade soon, the soonest first.",
		func(e *Engine, c *call.Context, in overview.Paging) overview.Fading { return e.view.Fading(c, in) }),
	"inspect": op[oneEntry, overview.Detail]{
		description: "Give one memory with its history and those that share its tags.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in oneEntry) (overview.Detail, error) {
			return e.view.Inspect(c, in.ID)
		},
	},
	"imports": reading("Give the latest imports that can be undone.",
		func(e *Engine, c *call.Context, _ none) []overview.Import { return e.view.Imports(c, e.book) }),
	"starMap": reading("Give the recallable memories and their tags as a graph.",
		func(e *Engine, c *call.Context, _ none) overview.StarMap { return e.view.StarMap(c) }),
}

// readFolder gives the files that can be read, by name.
func readFolder(c *call.Context, folder string) map[string]string {
	files := map[string]string{}
	for _, name := range c.Disk.List(folder) {
		if content, err := c.Disk.Read(disk.Join(folder, name)); err == nil {
			files[name] = string(content)
		}
	}
	return files
}
