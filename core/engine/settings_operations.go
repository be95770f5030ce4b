package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/config"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

const tagChars = 12

type followInput struct {
	Host config.Host `json:"host"`
	// Config and then Folders override what is saved.
	Config  any           `json:"config,omitzero"`
	Folders config.Values `json:"folders,omitempty"`
	// Lenient puts the default in place of a bad setting, so that it can be shown and mended.
	Lenient bool `json:"lenient,omitzero"`
}

// InForce is the settings, with where they come from and the paths that they name.
type InForce struct {
	Settings settings.Settings `json:"settings"`
	Saved    config.Values     `json:"saved"`
	Fixed    config.Values     `json:"fixed"`
	Paths    settingPaths      `json:"paths"`
}

type settingPaths struct {
	DSHHome       string `json:"dshHome"`
	Dir           string `json:"dir"`
	LocalDir      string `json:"localDir"`
	WorkspaceRoot string `json:"workspaceRoot"`
	ModelPath     string `json:"modelPath"`
}

// followed is the saved settings that an engine keeps up with.
type followed struct {
	followInput
	// sources are the last that were applied.
	sources config.Sources
	seen    folder.Watched
}

type changesInput struct {
	Changes config.Values `json:"changes"`
}

var settingsOperations = group{
	"followSettings": op[followInput, InForce]{
		description: "Apply the saved settings under the host's own, now and at each refresh.",
		needs:       onDisk[followInput],
		run: func(e *Engine, c *call.Context, in followInput) (InForce, error) {
			e.followed = &followed{followInput: in}
			return e.readSettings(c)
		},
	},
	"saveSettings": onSettings("Check and save some settings. A null goes back to the default.", func(e *Engine, c *call.Context, in changesInput) error {
		current := config.Find(c.Disk, e.followed.Host, e.followed.sources.Flags, false)
		if current.Saved.Err != nil {
			current.Saved.Values = e.followed.sources.Saved.Values
		}
		if err := current.Save(c.Disk, in.Changes, c.RandomID(tagChars)); err != nil {
			return err
		}
		e.followed.seen.Identity = "replaced"
		return nil
	}),
	"publishSettings": onSettings("Make the command line and MCP use this store with these settings.", func(e *Engine, c *call.Context, _ none) error {
		return e.followed.sources.Publish(c.Disk, e.places, c.RandomID(tagChars))
	}),
}

func onSettings[In any](description string, run func(*Engine, *call.Context, In) error) operation {
	return op[In, none]{description: description, needs: onDisk[In], run: func(e *Engine, c *call.Context, in In) (none, error) {
		if e.followed == nil {
			return none{}, fault.New(fault.InvalidInput, lang.T("No saved settings are followed.", "没有在使用已保存的设置。"))
		}
		return none{}, run(e, c, in)
	}}
}

// readSettings applies the settings as they are saved now. Bad ones leave the old in force.
func (e *Engine) readSettings(c *call.Context) (InForce, error) {
	f := e.followed
	flags, isObject := f.Config.(config.Values)
	if !isObject && f.Config != nil && !f.Lenient {
		encoded, _ := c.Codec.Write(f.Config) // It came from JSON.
		_, err := settings.Resolve(encoded)
		return InForce{}, err
	}
	flags = config.Patched(flags, f.Folders)
	localDir, _ := flags["localDir"].(string)
	path := config.SavedPath(f.Host.LocalDirOf(localDir))
	f.seen = folder.Watched{Path: path, Identity: c.Disk.Stat(path)[0].Identity}
	sources := config.Find(c.Disk, f.Host, flags, false)
	resolved, err := sources.Resolve()
	if err != nil && !f.Lenient {
		return InForce{}, err
	} else if err != nil {
		resolved = sources.Usable()
	}
	f.sources, e.settings, c.Settings = sources, &resolved, &resolved
	optional := func(setting string) string {
		if setting == "" {
			return ""
		}
		return f.Host.Path(setting)
	}
	return InForce{resolved, f.sources.Saved.Values, f.sources.Flags, settingPaths{
		f.Host.Path(""), f.sources.Dir(), f.sources.LocalDir(), optional(resolved.WorkspaceRoot), optional(resolved.Embedding.ModelPath),
	}}, nil
}

// refreshSettings gives the settings if their file has changed.
func (e *Engine) refreshSettings(c *call.Context) *InForce {
	if e.followed == nil || c.Disk.Stat(e.followed.seen.Path)[0].Identity == e.followed.seen.Identity {
		return nil
	}
	before := e.settings
	inForce, err := e.readSettings(c)
	if e.folder.Report(err); err != nil {
		return nil
	}
	milder := before.MaxEntries < e.settings.MaxEntries || before.DecayArchiveBelow > e.settings.DecayArchiveBelow ||
		before.DecayHalfLifeDays != e.settings.DecayHalfLifeDays
	if milder && e.bank.Damage() == nil {
		// What faded under the old settings may come back.
		e.folder.Report(e.folder.Write(c, folder.Optional, func() error { return e.bank.Start(c) }))
	}
	return &inForce
}
