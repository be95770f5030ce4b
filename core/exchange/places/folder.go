// Package places knows where other tools keep their notes. Hosts only look at the paths that it names.
package places

import (
	"path"
	"slices"
	"strings"

	"dsh-mindkeep/core/exchange/formats"
)

var (
	noteEndings = []string{".md", ".markdown", ".mdc", ".txt"}
	// dataEndings are read only at the top of a folder: deeper down they are mostly some program's own.
	dataEndings = []string{".json", ".jsonl", ".csv", ".tsv"}
	// memoryNames are where an agent keeps its memories, among its other files.
	memoryNames = []string{"memory.md", "user.md", "memory/", "memories/", ".claude/", ".cursor/"}
)

// Listing is one level of a folder that is to be imported. The names of folders end in a slash.
type Listing struct {
	// Folder is the path below the folder that was chosen, which is "" for that one.
	Folder string   `json:"folder"`
	Names  []string `json:"names"`
}

// Choice names the files to read and the folders to enter, and what is left that a person might miss.
type Choice struct {
	Take []string `json:"take"`
	Left []string `json:"left"`
}

// Choose picks the notes of one level of a folder.
func Choose(in Listing) (choice Choice) {
	wanted := ruleFor(in)
	for _, name := range slices.Sorted(slices.Values(in.Names)) {
		switch lower := strings.ToLower(name); {
		case wanted(lower):
			choice.Take = append(choice.Take, name)
		case !strings.HasPrefix(name, "."):
			choice.Left = append(choice.Left, name)
		}
	}
	return choice
}

func ruleFor(in Listing) func(name string) bool {
	folder := strings.Trim(in.Folder, "/")
	has := func(names ...string) bool {
		return slices.ContainsFunc(in.Names, func(name string) bool { return slices.Contains(names, strings.ToLower(name)) })
	}
	isInstructions := func(name string) bool { return slices.Contains(formats.InstructionFiles, name) }
	isTranscript := func(name string) bool { return path.Ext(name) == ".jsonl" }
	switch {
	case folder == ".claude" || folder == ".cursor" || folder == "" && has(formats.InstructionFiles...) && has("projects/", "sessions/") && !has("soul.md"):
		return func(name string) bool { return isInstructions(name) || name == "rules/" }
	case folder == "" && (has("soul.md") || has("memory/") && slices.ContainsFunc(in.Names, isTranscript)):
		// An assistant's workspace. Its AGENTS.md tells that assistant how to run, and is no memory.
		return func(name string) bool { return slices.Contains(memoryNames, name) }
	case folder == "" && has(formats.InstructionFiles...) && has(".git", ".git/") && !has(".obsidian/"):
		return func(name string) bool { return isInstructions(name) || slices.Contains(memoryNames, name) }
	}
	return func(name string) bool {
		if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "node_modules/" {
			return folder == "" && (isInstructions(name) || slices.Contains(memoryNames, name))
		}
		return strings.HasSuffix(name, "/") ||
			slices.Contains(noteEndings, path.Ext(name)) || folder == "" && slices.Contains(dataEndings, path.Ext(name))
	}
}
