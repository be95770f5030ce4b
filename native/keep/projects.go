package keep

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/project"
	"dsh-mindkeep/native/store"
	"dsh-mindkeep/native/system"
)

// locate looks at the disk to tell core where a folder is, and records what core says of its repository.
func (k *Keep) locate(folder string) (project.Location, error) {
	where := project.Whereabouts{Cwd: realPath(folder), Home: realPath(store.ExpandHome("~")), Windows: runtime.GOOS == "windows"}
	if root := k.Core.Settings.WorkspaceRoot; root != "" {
		where.WorkspaceRoot = realPath(store.SettingPath(root))
	}
	if git := findGitFolder(where.Cwd); git != "" {
		where.GitRoot, where.GitIdentity = git, system.FolderIdentity(git)
		where.GitConfig, where.GitLog = store.ReadText(filepath.Join(git, "config")), store.ReadText(filepath.Join(git, "logs", "HEAD"))
		if filepath.Base(git) == ".git" {
			where.GitRoot = filepath.Dir(git)
		}
	}
	where.RootIdentity, where.Records = system.FolderIdentity(cmp.Or(where.GitRoot, where.Cwd)), map[string]string{}
	records := filepath.Join(k.Places.LocalDir, "projects")
	entries, _ := os.ReadDir(records) // With no folder there are no records.
	for _, entry := range entries {
		where.Records[entry.Name()] = store.ReadText(filepath.Join(records, entry.Name()))
	}
	location := project.Locate(where)
	if location.Record == "" {
		return location, nil
	}
	return location, disk.WriteFailure(records, store.Files.Append(filepath.Join(records, where.GitIdentity), []byte(location.Record)))
}

// findGitFolder finds the .git folder that all work trees of the repository share.
func findGitFolder(folder string) string {
	own := filepath.Join(folder, ".git")
	if _, err := os.Stat(own); err != nil {
		if folder == filepath.Dir(folder) {
			return ""
		}
		return findGitFolder(filepath.Dir(folder))
	}
	if linked, found := strings.CutPrefix(store.ReadText(own), "gitdir:"); found {
		own = resolve(folder, linked)
	}
	shared, err := system.RealPath(resolve(own, store.ReadText(filepath.Join(own, "commondir"))))
	if err != nil {
		return ""
	}
	return shared
}

// resolve reads a path as git writes it: on a line of its own, and perhaps relative to base.
func resolve(base, line string) string {
	if path := strings.TrimSpace(line); !filepath.IsAbs(path) {
		return filepath.Join(base, path)
	}
	return strings.TrimSpace(line)
}

func realPath(path string) string {
	path = store.Absolute(path)
	if resolved, err := system.RealPath(path); err == nil {
		return resolved
	}
	return path
}
