package cli

import (
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/keep"
	"dsh-mindkeep/native/store"
)

func (a *app) config() *cobra.Command {
	list := a.opened(func([]string) error { return a.listSettings() })
	command := &cobra.Command{
		Use: "config", Args: takes(0, 0), RunE: list,
		Short:   tr("Show or change the settings", "查看或修改设置"),
		Long:    tr("Show or change the settings that the plugin shares. A value in DSH's own row for Mindkeep overrides these.", "查看或修改与插件共用的设置。DSH 插件配置里给出的值优先于这里的设置。"),
		Example: examples(`mindkeep config`, `mindkeep config set injectLimit 8`, `mindkeep config unset injectLimit`),
	}
	command.AddCommand(
		&cobra.Command{
			Use: "list", Args: takes(0, 0), RunE: list,
			Short: tr("Show every setting, and where its value comes from", "列出每项设置及其来源"), Example: examples(`mindkeep config list`),
		},
		&cobra.Command{
			Use: "set NAME VALUE", Args: takes(2, 2), ValidArgsFunction: completeSetting,
			Short: tr("Save a setting", "保存一项设置"), Example: examples(`mindkeep config set quietHours 22:00-07:00`, `mindkeep config set embedding.enabled false`),
			RunE: func(_ *cobra.Command, args []string) error {
				return a.saveSetting(args[0], typedValue(args[0], args[1]))
			},
		},
		&cobra.Command{
			Use: "unset NAME", Args: takes(1, 1), ValidArgsFunction: completeSetting,
			Short: tr("Put a setting back to its default", "把一项设置恢复为默认值"), Example: examples(`mindkeep config unset quietHours`),
			RunE: func(_ *cobra.Command, args []string) error { return a.saveSetting(args[0], nil) },
		})
	return command
}

// byName gives each setting under its dotted name, such as embedding.model.
func byName(all settings.Settings) bridge.Object {
	var nested bridge.Object
	encoded, _ := json.Marshal(all) // Settings are plain values.
	_ = json.Unmarshal(encoded, &nested)
	flat := bridge.Object{}
	for name, value := range nested {
		group, isGroup := value.(bridge.Object)
		if !isGroup {
			flat[name] = value
		}
		for inner, value := range group {
			flat[name+"."+inner] = value
		}
	}
	return flat
}

func completeSetting(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return slices.Sorted(maps.Keys(byName(settings.Defaults()))), cobra.ShellCompDirectiveNoFileComp
}

// typedValue needs no quotes around text. A path starts at the working folder, as it does in any other command.
func typedValue(name, typed string) (value any) {
	if slices.Contains([]string{"dir", "workspaceRoot", "embedding.modelPath"}, name) && typed != "" {
		return pathOf(typed)
	}
	if _, isText := byName(settings.Defaults())[name].(string); isText || json.Unmarshal([]byte(typed), &value) != nil {
		return typed
	}
	return value
}

func (a *app) listSettings() error {
	inForce := a.keep.Core.Settings
	inForce.Dir, inForce.LocalDir = a.keep.Places.Dir, a.keep.Places.LocalDir
	sources, err := a.sources()
	if err != nil {
		return err
	}
	return a.presentValue(inForce, func() error {
		t := a.newTable(lang.T("NAME", "名称"), lang.T("FROM", "来源"), lang.T("VALUE", "值"))
		values := byName(inForce)
		for _, name := range slices.Sorted(maps.Keys(values)) {
			t.add(name, t.say(a.sourceOf(sources, name)), fmt.Sprint(values[name]))
		}
		return a.print(t.format(0))
	})
}

func (a *app) sourceOf(sources keep.Sources, name string) lang.Text {
	for _, source := range []struct {
		name   lang.Text
		values bridge.Object
	}{
		{lang.T("flag", "命令行选项"), a.overrides}, {lang.Same("DSH"), sources.Plugin.Values},
		{lang.T("saved", "已保存"), sources.Saved.Values}, {lang.T("environment", "环境变量"), sources.Environment},
	} {
		if lookUp(source.values, strings.Split(name, ".")) != nil {
			return source.name
		}
	}
	return lang.T("default", "默认")
}

// lookUp gives the value at a path of names, such as embedding and model.
func lookUp(values bridge.Object, path []string) any {
	if inner, ok := values[path[0]].(bridge.Object); ok && len(path) > 1 {
		return lookUp(inner, path[1:])
	}
	// A group, such as the half-lives, may be set by a single value.
	return values[path[0]]
}

func nested(path []string, value any) bridge.Object {
	if len(path) > 1 {
		value = nested(path[1:], value)
	}
	return bridge.Object{path[0]: value}
}

// saveSetting opens no store, so that it can correct a setting that keeps one from opening.
func (a *app) saveSetting(name string, value any) error {
	sources, err := a.sources()
	if err != nil {
		return err
	}
	path := strings.Split(name, ".")
	if value == nil && lookUp(sources.Saved.Values, path) == nil && byName(settings.Defaults())[name] == nil {
		return fault.New(fault.InvalidSetting, lang.T(`No setting is called %s. "mindkeep config" lists them.`, `没有 %s 这项设置。用 "mindkeep config" 查看全部设置。`), name)
	}
	if err := sources.Save(store.Files, nested(path, value), rand.Text()); err != nil {
		return fault.Of(err)
	}
	if name == "conversations" && value == false {
		if err := a.opened(a.removeIndex)(nil, nil); err != nil {
			return err
		}
	}
	overridden := lookUp(sources.Plugin.Values, path) != nil
	result := bridge.Object{"name": name, "value": value, "file": sources.Saved.Path, "overridden": overridden}
	message := lang.T("Saved in %s", "已保存到 %s").In(a.language(), sources.Saved.Path)
	if overridden {
		message = lang.T(
			"Saved in %s, but DSH's value for %s applies until it restarts without one.",
			"已保存到 %s，但 DSH 给出的 %s 仍然优先，直到它在不带该项的情况下重启。").In(a.language(), sources.Saved.Path, name)
	}
	if name == "dir" {
		setting, _ := value.(string)
		to := sources.Host.DirOf(setting)
		if left := dataFilesIn(sources.Dir()); len(left) > 0 && store.Files.Resolve(to) != store.Files.Resolve(sources.Dir()) {
			result["toCopy"] = left
			message += "\n" + lang.T(
				`Nothing was moved. To keep what is stored, move %s to %s. If a name is taken, keep both, with yours as "memory (2).json" or "agenda (2).json": they are merged.`,
				"没有移动任何文件。要保留已存的内容，请把 %s 移到 %s。如果已有同名文件，请两个都保留，把你的改名为“memory (2).json”或“agenda (2).json”，它们会被合并。",
			).In(a.language(), strings.Join(left, ", "), to)
		}
	}
	return a.presentValue(result, func() error { return a.print(message) })
}

func dataFilesIn(folder string) (paths []string) {
	for _, name := range []engine.File{engine.MemoryFile, engine.AgendaFile} {
		path := filepath.Join(folder, string(name))
		if _, err := os.Stat(path); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}
