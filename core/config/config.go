// Package config finds the settings in force: the files that they are saved in, which source wins, and the folders
// that they name. core/settings says what each means.
package config

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

const (
	savedName, pluginName = "settings.json", "plugin-settings.json"
	// environmentField holds, in the plugin's file, the settings that its environment gives.
	environmentField = "environment"
)

// Values is a JSON object of settings.
type Values = map[string]any

// Host is what a program knows of where it runs. Its paths are absolute.
type Host struct {
	Home string `json:"home"`
	// DSHHome and Workspace are $DSH_HOME and $SINECAUSE_WORKSPACE, if they are set.
	DSHHome   string `json:"dshHome,omitempty"`
	Workspace string `json:"workspace,omitempty"`
}

// Path makes a path from the settings absolute: a relative one starts at DSH's home, and ~ is the user's.
func (h Host) Path(setting string) string {
	windows := strings.Contains(disk.Join(h.Home, ""), `\`)
	slashed := func(typed string) string {
		if typed == "~" || strings.HasPrefix(typed, "~/") || strings.HasPrefix(typed, `~\`) {
			typed = h.Home + typed[1:]
		}
		if windows {
			return strings.ReplaceAll(typed, `\`, "/")
		}
		return typed
	}
	full, base := slashed(setting), slashed(cmp.Or(h.DSHHome, "~/.dsh"))
	switch {
	case !windows && strings.HasPrefix(full, "/"):
	case windows && (strings.HasPrefix(full, "//") || strings.HasPrefix(full[min(1, len(full)):], ":")):
	case windows && strings.HasPrefix(full, "/"):
		full = base[:2] + full
	default:
		full = base + "/" + full
	}
	if !windows {
		return path.Clean(full)
	}
	// A share's two leading slashes, and the one after a drive, must stay.
	return strings.ReplaceAll(full[:2]+path.Clean("/" + full[2:])[strings.Count(full[:2], "/")/2:], "/", `\`)
}

// DirOf gives the folder that a dir setting names.
func (h Host) DirOf(setting string) string { return h.Path(cmp.Or(setting, "mindkeep")) }

// LocalDirOf gives the folder that a localDir setting names.
func (h Host) LocalDirOf(setting string) string { return h.Path(cmp.Or(setting, "mindkeep-local")) }

// File is a file of settings. One that is missing has none.
type File struct {
	Path   string
	Values Values
	// Err says why it cannot be read.
	Err error
}

// Sources are where the settings come from, each overriding those before it.
type Sources struct {
	Host        Host
	Environment Values
	// Saved is the file that the page and the command line write, and Plugin what DSH's row says.
	Saved, Plugin File
	// Flags are what the program itself was given.
	Flags    Values
	localDir string
}

// Find reads the settings that go with a program's own. One that follows the plugin also takes what that has published.
func Find(files disk.Files, host Host, flags Values, followsPlugin bool) Sources {
	given, _ := flags["localDir"].(string)
	s := Sources{Host: host, Environment: Values{}, Flags: Patched(nil, flags), localDir: host.LocalDirOf(given)}
	if followsPlugin {
		s.Plugin = read(files, disk.Join(s.localDir, pluginName))
		if moved, _ := s.Plugin.Values["localDir"].(string); given == "" && moved != "" {
			s.localDir = host.Path(moved)
		}
		inherited, _ := s.Plugin.Values[environmentField].(Values)
		maps.Copy(s.Environment, inherited)
		delete(s.Plugin.Values, environmentField)
	}
	if host.Workspace != "" {
		s.Environment["workspaceRoot"] = host.Workspace
	}
	s.Saved = read(files, SavedPath(s.localDir))
	return s
}

// SavedPath is where the page and the command line save settings.
func SavedPath(localDir string) string { return disk.Join(localDir, savedName) }

func read(files disk.Files, path string) File {
	file := File{Path: path, Values: Values{}}
	content, err := files.Read(path)
	if err == nil {
		content, err = codec.Text(content, "")
	}
	if disk.Is(err, disk.Missing) {
		return file
	}
	var cause any = err
	if err == nil && len(bytes.TrimSpace(content)) == 0 {
		// A crash, or an editor in mid-save, leaves it so. The defaults would lift limits such as workspaceRoot.
		cause = lang.T("it is empty", "它是空的")
	} else if err == nil {
		if err = json.Unmarshal(content, &file.Values); err == nil {
			return file
		}
		cause = lang.T("%s: %s", "%s：%s").With(codec.Place(content, codec.Offset(err)), codec.Explain(err))
	}
	return File{path, Values{}, fault.New(fault.InvalidSetting, lang.T(
		"Cannot read %s (%v). Repair or delete that file.", "无法读取 %s（%v）。请修复或删除该文件。"), path, cause)}
}

// LocalDir gives the folder of this computer's files, even if other settings are wrong.
func (s Sources) LocalDir() string { return s.localDir }

// Dir gives the data folder that is in force, even if other settings are wrong.
func (s Sources) Dir() string {
	dir, _ := Patched(Patched(s.Saved.Values, s.Plugin.Values), s.Flags)["dir"].(string)
	return s.Host.DirOf(dir)
}

// Layers gives the sources in the order in which they apply.
func (s Sources) Layers() []Values {
	// No file can move the folder that it is in.
	return []Values{s.Environment, s.Saved.Values, s.Plugin.Values, {"localDir": s.localDir}, s.Flags}
}

// Resolve gives the settings in force. Its error names the file that is at fault, if one is.
func (s Sources) Resolve() (settings.Settings, error) {
	resolved, err := resolve(s.Layers()...)
	for _, file := range []File{s.Saved, s.Plugin} {
		if file.Err != nil {
			return resolved, file.Err
		}
		if _, own := resolve(file.Values); err != nil && own != nil {
			return resolved, fault.New(fault.InvalidSetting, lang.T(
				`In %s: %s Correct it there, or with "mindkeep config".`, `在 %s 中：%s请直接修改该文件，或使用 "mindkeep config"。`),
				file.Path, fault.Of(own).Message).In(fault.Of(own).Field)
		}
	}
	return resolved, err
}

// Usable gives the settings in force, with the default for each that is bad.
func (s Sources) Usable() settings.Settings {
	var good []Values
	for _, layer := range s.Layers() {
		for name, value := range layer {
			if _, err := resolve(append(good, Values{name: value})...); err == nil {
				good = append(good, Values{name: value})
			}
		}
	}
	usable, _ := resolve(good...)
	return usable
}

func resolve(layers ...Values) (settings.Settings, error) {
	encoded := make([]jsontext.Value, len(layers))
	for i, layer := range layers {
		encoded[i], _ = json.Marshal(layer, jsontext.AllowInvalidUTF8(true)) // Every value came from JSON, or from a flag.
	}
	return settings.Resolve(encoded...)
}
