package folder_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
)

// inUTF16 saves ASCII text as Windows PowerShell does.
func inUTF16(file string) string {
	return "\xff\xfe" + strings.Join(strings.Split(file, ""), "\x00") + "\x00"
}

func unreached(h *host, input object) string {
	return strings.Join(enginetest.Do[engine.Erased](h, "erase", input).Unreachable, "\n")
}

func TestErasingReachesWhatTheStoreLeftBehindWhenItsFolderMoved(t *testing.T) {
	a, _, ids := twoComputers(t, "private", "public")
	stranger := enginetest.Computer(t, "stranger")
	stranger.Remember("unrelated")
	const last, backup, vectors = "/local/stores/old/last/memory.json", "/local/backups/old/2026-01-02T03-04-05/memory.json", "/local/stores/old/vectors/v.bin"
	receive(a, map[string]string{last: content(a), backup: content(a), vectors: "private", "/local/stores/other/last/memory.json": content(stranger)})

	assert.NotContains(t, unreached(a, object{"ids": ids[:1]}), "/local/")
	assert.Empty(t, holding(a, "private"))

	named := unreached(a, object{"all": true})
	assert.ElementsMatch(t, []string{last, backup}, holding(a, "public"), "a copy of the store may still be in use there")
	assert.Contains(t, named, "/local/stores/old")
	assert.Contains(t, named, "/local/backups/old")
	assert.NotContains(t, named, "/local/stores/other")
}

func TestWipingReachesAnEarlierFolderOnceItsFilesAreGoneAndNamesThemUntilThen(t *testing.T) {
	a, _, ids := twoComputers(t, "private", "public")
	const copied, state = "/home/old/memory.json", "/local/stores/old/"
	receive(a, map[string]string{
		copied: content(a), "/home/notes.txt": "notes", state + "dir": "/home/old", state + "last/memory.json": content(a), state + "conversations/1.shard": "public",
		"/local/backups/old/2026-01-02T03-04-05/memory.json": content(a),
	})
	assert.Contains(t, unreached(a, object{"ids": ids[:1]}), copied)
	assert.Contains(t, unreached(a, object{"all": true}), copied)
	assert.Len(t, holding(a, "public"), 4)

	require.NoError(t, disk.Files{Disk: a.Disk}.Remove(copied))
	assert.NotContains(t, unreached(a, object{"all": true}), "/old")
	assert.Empty(t, holding(a, "public"))
}

func TestErasingAnEditThatLostReachesTheBackupsFromBeforeItLost(t *testing.T) {
	a, b, ids := twoComputers(t, "first")
	edit(a, ids[0], "private")
	enginetest.Do[object](a, "backup", nil)
	b.Days(0.01)
	edit(b, ids[0], "public")
	cross(t, a, b)
	later := enginetest.Do[object](a, "backup", nil)["folder"].(string)
	require.Equal(t, []string{"private"}, texts(a, entry.Archived))

	enginetest.Do[object](a, "erase", object{"ids": []string{idOf(a, "private")}})
	assert.Empty(t, holding(a, "private"))
	assert.Contains(t, a.Disk.Get(later+"/memory.json"), "public")
}

func TestACopyInUTF16IsMergedAndErasedFrom(t *testing.T) {
	a, b, ids := twoComputers(t, "private")
	b.Remember("from b")
	receive(a, map[string]string{"/store/memory (1).json": inUTF16(content(b))})
	assert.Equal(t, []string{"from b", "private"}, texts(a, entry.Active))

	enginetest.Do[object](a, "erase", object{"ids": ids})
	assert.NotContains(t, strings.ReplaceAll(a.Disk.Get("/store/memory (1).json"), "\x00", ""), "private")
}

func TestErasingNamesTheCopiesThatItCannotRewrite(t *testing.T) {
	a, _, ids := twoComputers(t, "private")
	line := `{"id":"` + ids[0] + `","text":"private"}`
	copies := map[string]string{
		"/store/.memory.json.swp":   "b0VIM\x00" + content(a),
		"/store/memory.sorted.json": `{"entries":[` + line + `],"format":"mindkeep-memory"}`,
		"/store/memory (2).json":    inUTF16(strings.TrimSuffix(content(a), "]}\n")),
	}
	receive(a, copies)
	a.Disk.Put("/store/memory-lane.txt", "a poem")
	for _, input := range []object{{"ids": ids}, {"all": true}} {
		named := unreached(a, input)
		for path := range copies {
			assert.Equal(t, a.Disk.Get(path) != "", strings.Contains(named, path), path)
		}
		assert.NotContains(t, named, "memory-lane")
	}
}

func TestWhatAnEarlierFolderLeftAgesOutUnlessItsFilesAreStillThere(t *testing.T) {
	a, _, _ := twoComputers(t, "private")
	stranger := enginetest.Computer(t, "stranger")
	stranger.Remember("unrelated")
	backup := "/" + a.Now.Format("2006-01-02T15-04-05") + "/memory.json"
	for key, file := range map[string]string{"moved": content(a), "copied": content(a), "other": content(stranger)} {
		state := "/local/stores/" + key
		receive(a, map[string]string{state + "/dir": "/home/" + key, state + "/last/memory.json": file, state + "/vectors/v.bin": "v", "/local/backups/" + key + backup: file})
	}
	a.Disk.Put("/home/copied/memory.json", content(a))
	left := func(key string) int {
		return len(a.Disk.Under("/local/stores/"+key)) + len(a.Disk.Under("/local/backups/"+key))
	}
	a.Days(6)
	a.Remember("six days on")
	assert.Equal(t, []int{4, 4, 4}, []int{left("moved"), left("copied"), left("other")})
	a.Days(2)
	a.Remember("eight days on")
	assert.Equal(t, []int{1, 3, 4}, []int{left("moved"), left("copied"), left("other")})
}
