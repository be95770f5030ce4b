package config

import (
	"maps"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
)

// Save checks and saves some settings; a null goes back to the default. Mistakes that the file has already are let
// through, so that they can be corrected one by one. Nobody else may save with the same tag at the same time.
func (s Sources) Save(files disk.Files, changes Values, tag string) error {
	if changes["localDir"] != nil {
		return fault.New(fault.InvalidSetting, lang.T(
			"localDir holds the settings, so it cannot be one of them. Use --local-dir, or DSH's row.",
			"设置就保存在 localDir 里，所以不能在这里修改它。请用 --local-dir，或在 DSH 的插件配置里设置。")).In("localDir")
	}
	saved := Patched(spelledOut(s.Saved.Values, changes), changes)
	checked := saved
	if _, err := resolve(s.Saved.Values); err != nil {
		checked = Patched(nil, changes)
	}
	if _, err := resolve(checked); err != nil {
		return err
	}
	if dir, moved := changes["dir"].(string); moved {
		if err := folder.CheckFolder(files, "dir", s.Host.DirOf(dir)); err != nil {
			return err
		}
	}
	if s.Saved.Err != nil {
		if err := files.Rename(s.Saved.Path, s.Saved.Path+".unreadable", nil); err != nil {
			return disk.WriteFailure(s.localDir, err)
		}
	}
	return write(files, s.Saved.Path, saved, tag)
}

// Publish leaves the program's own settings and its folders where the command line looks, so that it sees the same.
func (s Sources) Publish(files disk.Files, places folder.Places, tag string) error {
	published := Patched(s.Flags, Values{"dir": places.Dir, "localDir": places.LocalDir, environmentField: s.Environment})
	for _, localDir := range []string{places.LocalDir, s.Host.LocalDirOf("")} {
		if err := write(files, disk.Join(localDir, pluginName), published, tag); err != nil {
			return err
		}
	}
	return nil
}

func write(files disk.Files, path string, values Values, tag string) error {
	content, err := json.Marshal(values, json.Deterministic(true), jsontext.WithIndent("  "))
	if err == nil {
		err = files.Replace(path, append(content, '\n'), tag)
	}
	parent, _ := disk.Split(path)
	return disk.WriteFailure(parent, err)
}

// spelledOut names each member of a group, such as the half-lives, that was set by one value and now changes in part.
func spelledOut(saved, changes Values) Values {
	saved = maps.Clone(saved)
	for name, change := range changes {
		_, wasGroup := saved[name].(Values)
		if _, isGroup := change.(Values); !isGroup || wasGroup || saved[name] == nil {
			continue
		}
		var all Values
		if resolved, err := resolve(Values{name: saved[name]}); err == nil {
			encoded, _ := json.Marshal(resolved) // Settings are plain values.
			_ = json.Unmarshal(encoded, &all)
		}
		saved[name] = all[name]
	}
	return saved
}

// Patched gives a copy of values with some changed, group by group. It leaves out nulls, and groups that end up empty.
func Patched(values, changes Values) Values {
	result := Values{}
	maps.Copy(result, values)
	for name, value := range changes {
		if group, isGroup := value.(Values); isGroup {
			old, _ := values[name].(Values)
			if group, value = Patched(old, group), nil; len(group) > 0 {
				value = group
			}
		}
		if result[name] = value; value == nil {
			delete(result, name)
		}
	}
	return result
}
