package config_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/config"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/disk/disktest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
)

const savedFile = "/home/lin/.dsh/mindkeep-local/settings.json"

var home = config.Host{Home: "/home/lin"}

func TestAPathStartsAtTheUsersOrDSHsHomeOnEverySystem(t *testing.T) {
	windows := config.Host{Home: `C:\Users\Lin`}
	for _, c := range []struct {
		host          config.Host
		setting, path string
	}{
		{home, "notes/", "/home/lin/.dsh/notes"},
		{home, "~/Dropbox/../drive", "/home/lin/drive"},
		{config.Host{Home: "/home/lin", DSHHome: "~/dsh"}, ".", "/home/lin/dsh"},
		{windows, "notes", `C:\Users\Lin\.dsh\notes`},
		{windows, `~\OneDrive/记忆\`, `C:\Users\Lin\OneDrive\记忆`},
		{windows, "D:/", `D:\`},
		{windows, `\data`, `C:\data`},
		{windows, `\\nas\share\.\memory`, `\\nas\share\memory`},
	} {
		assert.Equal(t, c.path, c.host.Path(c.setting))
	}
}

func TestTheCommandLineGetsThePluginsWorkspaceUnlessAnotherIsSaved(t *testing.T) {
	files := disk.Files{Disk: disktest.New()}
	plugin := config.Find(files, config.Host{Home: "/home/lin", Workspace: "/work"}, nil, false)
	require.NoError(t, plugin.Publish(files, folder.Places{Dir: "/drive", LocalDir: plugin.LocalDir()}, "t"))
	assert.Equal(t, "/work", config.Find(files, home, nil, true).Usable().WorkspaceRoot)

	require.NoError(t, plugin.Save(files, config.Values{"workspaceRoot": "/other"}, "t"))
	assert.Equal(t, "/other", config.Find(files, home, nil, true).Usable().WorkspaceRoot)
}

func TestSavingOneHalfLifeKeepsTheNumberThatWasSetForAll(t *testing.T) {
	held := disktest.New()
	files := disk.Files{Disk: held}
	held.Put(savedFile, `{"decayHalfLifeDays": 77}`)
	require.NoError(t, config.Find(files, home, nil, false).Save(files, config.Values{"decayHalfLifeDays": config.Values{"fact": 100}}, "t"))
	assert.Regexp(t, `(?s)"event": 77.*"fact": 100`, held.Get(savedFile))
}

func TestABadFileIsNamedAndCanBeSavedOver(t *testing.T) {
	held := disktest.New()
	files := disk.Files{Disk: held}
	for _, bad := range []string{"", "\uFEFF\r\n", `{"injectLimit": `, "\uFEFF" + `{"injectLimit": 0, "language": "zh"}`} {
		held.Put(savedFile, bad)
		sources := config.Find(files, home, nil, false)
		_, err := sources.Resolve()
		require.ErrorContains(t, err, savedFile)
		assert.Positive(t, sources.Usable().InjectLimit)

		require.NoError(t, sources.Save(files, config.Values{"injectLimit": 3}, "t"))
		mended, err := config.Find(files, home, nil, false).Resolve()
		require.NoError(t, err)
		assert.Equal(t, 3, mended.InjectLimit)
	}
	assert.Equal(t, `{"injectLimit": `, held.Get(savedFile+".unreadable"))
}

func TestBrokenJSONIsNamedByItsLine(t *testing.T) {
	held := disktest.New()
	held.Put(savedFile, "{\n"+`"dir": "C:\Users"`+"\n}")
	_, err := config.Find(disk.Files{Disk: held}, home, nil, false).Resolve()
	assert.ErrorContains(t, err, "line 2, column 11")
}

func TestADirThatCannotBeAFolderIsRefusedWhenSaved(t *testing.T) {
	held := disktest.New()
	held.Before = func(call disk.Call) *disk.Failure {
		if call.Do == disk.Folder {
			return &disk.Failure{Reason: "file exists"}
		}
		return nil
	}
	files := disk.Files{Disk: held}
	err := config.Find(files, home, nil, false).Save(files, config.Values{"dir": "/notes.txt"}, "t")
	assert.Equal(t, "dir", fault.Of(err).Field)
	assert.Empty(t, held.Get(savedFile))
}
