package folder_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
)

type (
	object = enginetest.Object
	host   = enginetest.Host
)

const memoryFile, agendaFile = "/store/memory.json", "/store/agenda.json"

func content(h *host) string { return h.Disk.Get(memoryFile) }

// receive lets a drive put files in place of a computer's own, and the computer notice.
func receive(h *host, files map[string]string) {
	for path, file := range files {
		if file != "" {
			h.Disk.Put(path, file)
		}
	}
	h.Items()
}

func filesOf(h *host) map[string]string {
	return map[string]string{memoryFile: content(h), agendaFile: h.Disk.Get(agendaFile)}
}

// cross swaps two computers' files, as a drive does when both have written, until they are at rest.
func cross(t *testing.T, a, b *host) {
	t.Helper()
	for range 2 {
		fromA, fromB := filesOf(a), filesOf(b)
		receive(a, fromB)
		receive(b, fromA)
	}
	receive(b, filesOf(a))
	require.Equal(t, filesOf(a), filesOf(b))
}

func texts(h *host, status entry.Status) (all []string) {
	for _, item := range h.Items() {
		if item.Status == status {
			all = append(all, item.Text)
		}
	}
	slices.Sort(all)
	return all
}

func edit(h *host, id, words string) {
	h.Act(object{"action": "update", "id": id, "fields": object{"text": words}})
}

func byHand(h *host, from, to string) {
	require.Contains(h.T, content(h), from)
	h.Disk.Put(memoryFile, strings.Replace(content(h), from, to, 1))
}

func withoutLine(file, words string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(file, "\n"), func(line string) bool { return strings.Contains(line, words) }), "\n")
}

func twoComputers(t *testing.T, words ...string) (a, b *host, ids []string) {
	a, b = enginetest.Computer(t, "a"), enginetest.Computer(t, "b")
	for _, w := range words {
		ids = append(ids, a.Remember(w))
	}
	receive(b, filesOf(a))
	return a, b, ids
}

func TestTwoEditsOfOneFieldAreBothKeptUntilReviewed(t *testing.T) {
	a, b, ids := twoComputers(t, "edited")
	edit(a, ids[0], "earlier edit")
	b.Days(1)
	edit(b, ids[0], "later edit")
	cross(t, a, b)
	assert.Equal(t, []string{"later edit"}, texts(a, entry.Active))
	require.Equal(t, []string{"earlier edit"}, texts(a, entry.Archived))

	loser := a.Act(object{"action": "list", "status": "archived"}).Items[0]
	assert.Equal(t, ids[0], loser.ConflictOf)
	a.Act(object{"action": "restore", "id": loser.ID})
	cross(t, a, b)
	assert.Equal(t, []string{"earlier edit", "later edit"}, texts(b, entry.Active), "a review syncs")
	assert.Len(t, b.Items(), 2)
}

func TestEditsOfDifferentFieldsBothSurviveWithBothHistories(t *testing.T) {
	a, b, ids := twoComputers(t, "住在杭州")
	edit(a, ids[0], "住在成都")
	b.Days(1)
	b.Act(object{"action": "update", "id": ids[0], "fields": object{"tags": []string{"家"}, "weight": 5}})
	byHand(b, `"kind"`, `"mood":"calm","kind"`)
	cross(t, a, b)

	require.Len(t, a.Items(), 1)
	item := a.Item(ids[0])
	assert.Equal(t, []any{"住在成都", []string{"家"}, 5.0}, []any{item.Text, item.Tags, item.Weight})
	assert.Contains(t, content(a), `"mood":"calm"`)
	assert.Len(t, a.Act(object{"action": "history", "id": ids[0]}).Writes, 3)
}

func TestDoingTheSameOnBothComputersIsNoConflict(t *testing.T) {
	a, b, ids := twoComputers(t, "draft")
	b.Days(1)
	for _, h := range []*host{a, b} {
		edit(h, ids[0], "final")
		h.Act(object{"action": "pin", "id": ids[0]})
		enginetest.Do[object](h, "forget", object{"id": ids[0]})
	}
	cross(t, a, b)
	assert.Len(t, a.Items(), 1)
}

func TestALaterEditWinsWhateverTheClocksSay(t *testing.T) {
	a, b, ids := twoComputers(t, "first")
	a.Days(365)
	edit(a, ids[0], "second")
	receive(b, filesOf(a))
	b.Days(-365)
	edit(b, ids[0], "third")
	cross(t, a, b)
	assert.Equal(t, []string{"third"}, texts(a, entry.Active))
	assert.Len(t, a.Items(), 1)
}

func TestDeletingAnEntryDeletesTheEditThatLostToItAndKeepsNoText(t *testing.T) {
	a, b, ids := twoComputers(t, "shared")
	edit(a, ids[0], "private a")
	edit(b, ids[0], "private b")
	receive(a, filesOf(b))
	a.Act(object{"action": "delete", "id": ids[0]})
	cross(t, a, b)
	assert.NotRegexp(t, "private|shared", content(b))
}

func TestAnEditOutlivesADeletionButUseFadingAndFirstPinsDoNot(t *testing.T) {
	a, b, ids := twoComputers(t, "edited", "faded", "对花生过敏")
	for _, id := range ids {
		a.Act(object{"action": "delete", "id": id})
	}
	enginetest.Do[object](b, "start", nil)
	require.True(t, b.Item(ids[2]).Pinned)
	b.Days(3000)
	require.NotEmpty(t, enginetest.Do[memory.Tidied](b, "tidy", nil).Faded)
	enginetest.Do[object](b, "recall", object{"query": "faded"})
	edit(b, ids[0], "still wanted")

	cross(t, a, b)
	require.Len(t, a.Items(), 1)
	assert.Equal(t, "still wanted", a.Items()[0].Text)
}

func TestADeletedTextThatATagKeptAliveGivesWayToAnotherEditWithNoConflict(t *testing.T) {
	a, b, ids := twoComputers(t, "first")
	c := enginetest.Computer(t, "c")
	receive(c, filesOf(a))
	edit(a, ids[0], "deleted")
	receive(b, filesOf(a))
	a.Act(object{"action": "delete", "id": ids[0]})
	b.Act(object{"action": "update", "id": ids[0], "fields": object{"tags": []string{"kept"}}})
	edit(c, ids[0], "edited apart")
	cross(t, a, b)
	cross(t, a, c)
	assert.NotContains(t, content(a), `"text":"deleted"`)
	assert.Equal(t, []string{"kept"}, a.Item(ids[0]).Tags)
}

func TestUseOnOneComputerKeepsAnEntryFromFadingOnTheOther(t *testing.T) {
	a, b, ids := twoComputers(t, "oolong")
	a.Days(800)
	enginetest.Do[object](a, "recall", object{"query": "oolong"})
	b.Days(900)
	require.Len(t, enginetest.Do[memory.Tidied](b, "tidy", nil).Faded, 1)

	cross(t, a, b)
	assert.Equal(t, []any{entry.Active, 1}, []any{b.Item(ids[0]).Status, b.Item(ids[0]).Hits})
}

func TestAnUndoIsNotUndoneByTheComputerThatHadTheChange(t *testing.T) {
	a, b, ids := twoComputers(t, "oolong")
	before := a.Item(ids[0])
	a.Days(20)
	a.Act(object{"action": "renew", "id": ids[0]})
	receive(b, filesOf(a))
	a.Act(object{"action": "undo", "id": ids[0]})
	cross(t, a, b)
	assert.Equal(t, []any{before.Weight, before.LastUsedAt}, []any{b.Item(ids[0]).Weight, b.Item(ids[0]).LastUsedAt})
}

func TestEditsByHandAreMadeOnceByWhoeverFindsThem(t *testing.T) {
	a, b, ids := twoComputers(t, "mistyped", "unwanted", "last")
	byHand(a, "mistyped", "corrected")
	byHand(a, "[\n", "[\n{\"text\":\"typed in\"},\n")
	saved := map[string]string{memoryFile: withoutLine(content(a), "unwanted")}
	b.Days(1)
	b.Remember("meanwhile")
	receive(a, saved)
	receive(b, saved)
	edit(a, ids[0], "corrected again")
	enginetest.Do[object](a, "forget", object{"text": "typed in", "mode": "delete"})

	cross(t, a, b)
	receive(a, saved)
	assert.Equal(t, []string{"corrected again", "last", "meanwhile"}, texts(a, entry.Active))
	assert.Len(t, a.Items(), 3)
}

func TestALineThatIsTypedOrPastedBackAfterItsDeletionLivesEverywhere(t *testing.T) {
	a, b, _ := twoComputers(t, "pasted", "last")
	lines := "[\n{\"text\":\"typed\"},\n" + strings.Split(content(a), "\n")[1] + "\n"
	byHand(a, "[\n", "[\n{\"text\":\"typed\"},\n")
	a.Items()
	receive(a, map[string]string{memoryFile: withoutLine(withoutLine(content(a), "typed"), "pasted")})
	cross(t, a, b)
	require.Equal(t, []string{"last"}, texts(b, entry.Active))

	byHand(a, "[\n", lines)
	a.Items()
	b.Remember("meanwhile")
	cross(t, a, b)
	assert.Equal(t, []string{"last", "meanwhile", "pasted", "typed"}, texts(b, entry.Active))
}

func TestTheLastSaveOfAnEditorThatNeverReloadsIsShown(t *testing.T) {
	a, _, _ := twoComputers(t, "5 mg")
	buffer := content(a)
	for dose := range 8 {
		words := fmt.Sprint(10+dose, " mg")
		receive(a, map[string]string{memoryFile: strings.Replace(buffer, "5 mg", words, 1)})
		assert.Equal(t, []string{words}, texts(a, entry.Active))
	}
}

func TestALineMissingFromAnyOtherFileIsNoDeletion(t *testing.T) {
	a, b, _ := twoComputers(t, "kept", "last")
	b.Remember("meanwhile")
	trimmed := withoutLine(content(b), "kept")
	receive(a, map[string]string{"/store/memory (1).json": trimmed})
	receive(a, map[string]string{memoryFile: trimmed})
	assert.Equal(t, []string{"kept", "last", "meanwhile"}, texts(a, entry.Active))
}

func TestAnotherStoreIsMergedOnlyUnderAConflictCopysName(t *testing.T) {
	for name, merged := range map[string]bool{
		"memory (1).json": true, "memory 2.json": true, "memory-DESKTOP-4F2K.json": true, "memory（林的冲突副本 2027-01-02）.json": true,
		"memory.sync-conflict-20270102-101500-ABCDEFG.json": true, "memory (Lin's conflicted copy).json": true, "memory.json.conflict1": true,
		"friend.json": false, "memory-work.json": false, "memory.json.bak": false, "lin-memory (1).json": false,
	} {
		ours, theirs := enginetest.Computer(t, "ours"), enginetest.Computer(t, "theirs")
		ours.Remember("ours")
		theirs.Remember("theirs")
		receive(ours, map[string]string{"/store/" + name: content(theirs)})
		assert.Equal(t, merged, slices.Contains(texts(ours, entry.Active), "theirs"), name)
	}
}

func TestStepsAddedAndFinishedOnTwoComputersAllSurvive(t *testing.T) {
	a, b, _ := twoComputers(t)
	plan := func(h *host, input object) string {
		return enginetest.Do[object](h, "plan", input)["agenda"].(string)
	}
	plan(a, object{"action": "create", "objective": "Move", "steps": []string{"Pack", "Label", "Load"}})
	receive(b, filesOf(a))
	plan(a, object{"action": "done", "step_id": 1})
	plan(a, object{"action": "add", "title": "Clean"})
	plan(b, object{"action": "done", "step_id": 2})
	plan(b, object{"action": "add", "title": "Hand in the keys"})
	cross(t, a, b)

	listed := plan(a, object{"action": "list", "all": true})
	assert.Regexp(t, `(?s)1\] \[x\] Pack.*2\] \[x\] Label.*3\] \[>\] Load.*4\] \[ \] (Clean|Hand).*5\] \[ \] (Clean|Hand)`, listed)
	assert.NotContains(t, a.Disk.Get(agendaFile), "conflictOf")

	plan(a, object{"action": "done", "step_id": 3, "evidence": "by van"})
	plan(b, object{"action": "block", "step_id": 3, "reason": "no van"})
	cross(t, a, b)
	assert.Contains(t, plan(a, object{"action": "list", "all": true}), "lost to another computer's")
	assert.Regexp(t, `(?s)by van.*no van|no van.*by van`, a.Disk.Get(agendaFile))
}
