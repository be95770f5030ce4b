package places

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf16"

	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/memory"
)

// Search says where to look. All paths here are absolute, with forward slashes on every system.
type Search struct {
	Home    string `json:"home"`
	DSHHome string `json:"dshHome"`
	// ClaudeHome and CodexHome are CLAUDE_CONFIG_DIR and CODEX_HOME, if those are set.
	ClaudeHome    string `json:"claudeHome,omitempty"`
	CodexHome     string `json:"codexHome,omitempty"`
	Cwd           string `json:"cwd,omitempty"`
	WorkspaceRoot string `json:"workspaceRoot,omitempty"`
}

// Store is a place where another tool may have kept memories.
type Store struct {
	Plugin string `json:"plugin"`
	// Holds is memories, agenda or instructions.
	Holds string `json:"holds"`
	Path  string `json:"path"`
	// Cwd is the folder to import it from, and Scope the option to give.
	Cwd   string       `json:"cwd,omitempty"`
	Scope memory.Scope `json:"scope,omitempty"`
	// Mark is a pattern that the start of the file must match, where other programs use the same name.
	Mark string `json:"mark,omitempty"`
	// Of the stores with one Group, only the first that exists counts: it is the nearest to the conversation's folder.
	Group string `json:"group,omitempty"`
}

// Usual lists the places in which stores are looked for.
func Usual(in Search) []Store {
	claude, codex := cmp.Or(in.ClaudeHome, path.Join(in.Home, ".claude")), cmp.Or(in.CodexHome, path.Join(in.Home, ".codex"))
	stores := []Store{{Plugin: "lens", Holds: "memories", Path: path.Join(in.DSHHome, "memory-lens/memory.json")}}
	ofProject := func(plugin, holds, file, cwd, mark string) {
		stores = append(stores, Store{plugin, holds, file, cwd, "", mark, plugin + " " + holds})
	}
	workspaces := foldersAbove(in.Cwd)
	if in.WorkspaceRoot != "" {
		workspaces = []string{in.WorkspaceRoot}
	}
	for _, cwd := range workspaces {
		ofProject("sinecause", "memories", path.Join(cwd, "state/memory.json"), cwd, `"schema_version"|"mem_[0-9a-f]{16}`)
		ofProject("sinecause", "agenda", path.Join(cwd, "state/agenda.json"), cwd, `"goals"\s*:\s*\[`)
	}
	for _, cwd := range foldersAbove(in.Cwd) {
		if cwd == in.Home {
			break
		}
		ofProject("claude", "memories", path.Join(claude, "projects", claudeName(cwd), "memory"), cwd, "")
		ofProject("claude", "instructions", path.Join(cwd, "CLAUDE.md"), cwd, "")
		ofProject("codex", "instructions", path.Join(cwd, "AGENTS.md"), cwd, "")
	}
	for _, personal := range [][3]string{
		{"claude", "instructions", path.Join(claude, "CLAUDE.md")},
		{"claude", "memories", path.Join(claude, "projects", claudeName(in.Home), "memory")},
		{"codex", "instructions", path.Join(codex, "AGENTS.md")},
		{"openclaw", "memories", path.Join(in.Home, ".openclaw/workspace")},
		{"hermes", "memories", path.Join(in.Home, ".hermes/memories")},
	} {
		stores = append(stores, Store{Plugin: personal[0], Holds: personal[1], Path: personal[2], Scope: memory.Personal})
	}
	return stores
}

// foldersAbove gives the folder and those above it, the nearest first.
func foldersAbove(folder string) (all []string) {
	for ; strings.Contains(folder, "/") && !slices.Contains(all, folder); folder = path.Dir(folder) {
		all = append(all, folder)
	}
	return all
}

// claudeName gives the name under which Claude Code keeps a folder's files: a dash for all but ASCII letters and digits.
func claudeName(folder string) string {
	var name strings.Builder
	for _, unit := range utf16.Encode([]rune(folder)) {
		if unit|0x20 >= 'a' && unit|0x20 <= 'z' || unit >= '0' && unit <= '9' {
			name.WriteByte(byte(unit))
		} else {
			name.WriteByte('-')
		}
	}
	return name.String()
}

// Owner is a folder whose project the files belong to, if Proof exists.
type Owner struct {
	Cwd, Proof string
}

// Owners gives the folders that files may belong to, the likeliest first.
func Owners(files []string, here string) (owners []Owner) {
	for _, file := range files {
		folder, name := path.Dir(file), strings.ToLower(path.Base(file))
		switch {
		case path.Base(folder) == "state" && path.Ext(name) == ".json":
			return []Owner{{path.Dir(folder), folder}}
		case path.Base(folder) == "memory" && path.Base(path.Dir(path.Dir(folder))) == "projects":
			return claudeFolders(path.Base(path.Dir(folder)), here)
		case slices.Contains(formats.InstructionFiles, name) && !strings.Contains(folder, "/.codex"):
			folder = strings.TrimSuffix(folder, "/.claude")
			return []Owner{{folder, path.Join(folder, ".git")}}
		}
	}
	return nil
}

// claudeFolders undoes claudeName as far as it can be: the folder is one above here, or has dashes only in its own name.
func claudeFolders(name, here string) (owners []Owner) {
	for _, folder := range foldersAbove(here) {
		if claudeName(folder) == name {
			return []Owner{{folder, folder}}
		}
	}
	if len(name) > 2 && name[0] != '-' && name[1:3] == "--" {
		name = name[:1] + ":" + name[2:]
	}
	parts := strings.Split(name, "-")
	for split := len(parts) - 1; split > 0; split-- {
		folder := strings.Join(parts[:split], "/") + "/" + strings.Join(parts[split:], "-")
		owners = append(owners, Owner{folder, folder})
	}
	return owners
}
