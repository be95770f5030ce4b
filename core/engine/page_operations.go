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
	"glossary": op[none, map[string]map[string][]string]{
		description: "Give the words that a person reads, in English and in Chinese.",
		run: func(*Engine, *call.Context, none) (map[string]map[string][]string, error) {
			return glossary.All(), nil
		},
	},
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
	"project": op[oneProject, call.Project]{
		description: "Give a project with its earlier keys.",
		run: func(e *Engine, _ *call.Context, in oneProject) (call.Project, error) {
			return e.view.Project(in.Key), nil
		},
	},
	"briefs": op[someEntries, []overview.Brief]{
		description: "Give the opening of each of some memories.",
		run: func(e *Engine, c *call.Context, in someEntries) ([]overview.Brief, error) {
			return e.view.Briefs(c, in.IDs), nil
		},
	},
	"browse": op[overview.Filter, overview.Listing]{
		description: "Give a page of the memories that pass a filter: by status, then the last updated first.",
		reads:       MemoryFile,
		needs:       filterNeeds,
		run: func(e *Engine, c *call.Context, in overview.Filter) (overview.Listing, error) {
			return e.view.Browse(c, in, vectorOf(c))
		},
	},
	"matches": op[overview.Filter, overview.Matches]{
		description: "Give the ids of all the memories that pass a filter.",
		reads:       MemoryFile,
		needs:       filterNeeds,
		run: func(e *Engine, c *call.Context, in overview.Filter) (overview.Matches, error) {
			return e.view.Match(c, in, vectorOf(c))
		},
	},
	"opening": op[none, overview.Opening]{
		description: "Give the memories that a conversation starts with.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, _ none) (overview.Opening, error) {
			return e.view.Opening(c), nil
		},
	},
	"findTags": op[tagQuery, []overview.Tag]{
		description: "Give the commonest tags that hold some letters.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in tagQuery) ([]overview.Tag, error) {
			return e.view.FindTags(c, in.Query), nil
		},
	},
	"tagged": op[oneTag, overview.Tagged]{
		description: "Give the latest recallable memories that have a tag.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in oneTag) (overview.Tagged, error) {
			return e.view.Tagged(c, in.Tag), nil
		},
	},
	"fading": op[overview.Paging, overview.Fading]{
		description: "Give a page of the memories that will fade soon, the soonest first.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in overview.Paging) (overview.Fading, error) {
			return e.view.Fading(c, in), nil
		},
	},
	"inspect": op[oneEntry, overview.Detail]{
		description: "Give one memory with its history and those that share its tags.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, in oneEntry) (overview.Detail, error) {
			return e.view.Inspect(c, in.ID)
		},
	},
	"imports": op[none, []overview.Import]{
		description: "Give the latest imports that can be undone.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, _ none) ([]overview.Import, error) {
			return e.view.Imports(c, e.book), nil
		},
	},
	"starMap": op[none, overview.StarMap]{
		description: "Give the recallable memories and their tags as a graph.",
		reads:       MemoryFile,
		run: func(e *Engine, c *call.Context, _ none) (overview.StarMap, error) {
			return e.view.StarMap(c), nil
		},
	},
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
