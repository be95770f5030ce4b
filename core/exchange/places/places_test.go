package places_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/exchange/places"
)

func TestOnlyTheNotesOfAFolderAreTaken(t *testing.T) {
	for listing, taken := range map[string]string{
		"a.md B.TXT c.png d.csv sub/ .trash/ node_modules/ ~$d.csv":    "B.TXT a.md d.csv sub/",
		".git/ .claude/ CLAUDE.md README.md package.json src/":         ".claude/ CLAUDE.md",
		".git/ .obsidian/ CLAUDE.md recipes.md":                        "CLAUDE.md recipes.md",
		"AGENTS.md MEMORY.md SOUL.md TOOLS.md USER.md memory/ skills/": "MEMORY.md USER.md memory/",
		"1f2e.jsonl memory/": "memory/",
		"CLAUDE.md history.jsonl projects/ rules/ settings.json": "CLAUDE.md rules/",
	} {
		assert.Equal(t, taken, strings.Join(places.Choose(places.Listing{Names: strings.Fields(listing)}).Take, " "), listing)
	}
	assert.Equal(t, places.Choice{Take: []string{"a.md"}, Left: []string{"state.json"}}, places.Choose(places.Listing{Folder: "memory/", Names: []string{"state.json", "a.md"}}))
}

func TestAProjectsOwnFilesLeadBackToItsFolder(t *testing.T) {
	folders := func(file, here string) (all []string) {
		for _, owner := range places.Owners([]string{file}, here) {
			all = append(all, owner.Cwd)
		}
		return all
	}
	assert.Equal(t, []string{"/code/shop"}, folders("/code/shop/.claude/CLAUDE.md", ""))
	assert.Equal(t, []string{"/code/bot"}, folders("/code/bot/state/agenda.json", ""))
	assert.Equal(t, []string{"/a.b/商店"}, folders("/home/.claude/projects/-a-b---/memory/rule.md", "/a.b/商店/src"))
	assert.Contains(t, folders("C:/Users/wu/.claude/projects/C--code-my-shop/memory/rule.md", "C:/"), "C:/code/my-shop")
	assert.Empty(t, folders("/code/shop/notes.md", ""))
}

func TestWindowsFoldersAreSearchedUpToTheirDrive(t *testing.T) {
	var paths []string
	for _, store := range places.Usual(places.Search{Home: "C:/Users/wu", Cwd: "D:/code/shop"}) {
		paths = append(paths, store.Path)
	}
	assert.Subset(t, paths, []string{"C:/Users/wu/.claude/projects/D--code-shop/memory", "D:/code/state/memory.json", "C:/Users/wu/.hermes/memories"})
}
