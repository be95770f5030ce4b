package exchange_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/audit"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/exchange/diff"
)

func withoutRecordOfWrites(entries []object) []object {
	for _, e := range entries {
		delete(e, "stamp")
		delete(e, "history")
	}
	return entries
}

// livedIn gives a store with both samples, after random operations on texts that are full of markup.
func livedIn(t *testing.T, seed uint64) *enginetest.Host {
	random := rand.New(rand.NewPCG(seed, 1))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	words := func() string {
		return fmt.Sprint(pick("猫", "|", `\`, "<br>", "# a", "a, b", "[x](y)", "`", "-", "&amp;"), random.IntN(1e6), pick("", "\n- b", `\|`, "**", "📋"))
	}
	h := enginetest.New(t, object{"language": pick("zh", "en"), "injectLimit": 100, "injectMaxChars": 20000})
	importInto(h, sample(t, "lens-memory"))
	h.Caller = inLibrary
	importInto(h, sample(t, "sinecause-memory"))
	for range 40 {
		h.Days(0.1)
		items := h.Items()
		id := h.Remember(words(), object{
			"kind": pick("fact", "event", "skill", "promise"), "title": pick("", words()), "tags": strings.Split(words()+"\n"+words(), "\n"),
			"dueAt": pick("", "2027-03-02 18:00", "考完试以后"), "supersedes": []string{items[random.IntN(len(items))].ID}[:random.IntN(2)],
		})
		if action := pick("expire", "archive", "supersede", "pin", "resolve", "delete", "", ""); action == "resolve" {
			enginetest.Do[object](h, "forget", object{"id": id, "note": words()})
		} else if action != "" {
			h.Act(object{"action": action, "id": id})
		}
	}
	h.Caller = engine.Caller{}
	return h
}

func TestAJSONExportLosesNothing(t *testing.T) {
	for seed := range uint64(3) {
		h, moved := livedIn(t, seed), enginetest.New(t, nil)
		moved.Now = h.Now
		content := export(h, "json")
		assert.NotContains(t, content, "storeId")
		assert.Zero(t, importInto(moved, content).Skipped)
		for i, e := range stored(moved) {
			history := e["history"].([]any)
			assert.Equal(t, stored(h)[i]["history"], history[:len(history)-1])
		}
		assert.Equal(t, withoutRecordOfWrites(stored(h)), withoutRecordOfWrites(stored(moved)))
		assert.True(t, compare(moved, content).Clean)
		assert.True(t, compare(moved, h.File(engine.MemoryFile)).Clean)
		assert.Equal(t, strings.Split(content, "\n")[0], strings.Split(export(moved, "json"), "\n")[0])
		assert.Zero(t, importInto(h, content).Added)
	}
}

func TestAnExportGoesBackIntoTheStoreThatItCameFrom(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller.Conversation = "c1"
	first, second := h.Remember("住在杭州"), h.Remember("养了一只猫")
	h.Act(object{"action": "delete", "id": first})
	content := export(h, "json")
	h.Act(object{"action": "delete", "id": second})
	assert.Equal(t, 1, importInto(h, content).Added)
}

func TestUndoDoesNotTakeAWriteOfALostStoreForOneOfTheNew(t *testing.T) {
	lost, h := enginetest.New(t, nil), enginetest.New(t, nil)
	old := lost.Remember("猫4岁")
	lost.Act(object{"action": "update", "id": old, "fields": object{"text": "猫5岁"}})
	importInto(h, export(lost, "json"))
	h.Days(1)
	h.Remember("住在杭州")
	h.Act(object{"action": "undo"})
	assert.Equal(t, "猫5岁", h.Item(old).Text)
}

func TestAMarkdownExportReadsBackAsTheSameMemories(t *testing.T) {
	for seed := range uint64(3) {
		h, moved := livedIn(t, seed), enginetest.New(t, nil)
		content := export(h, "markdown")
		assert.Zero(t, importInto(moved, content).Skipped)
		assert.True(t, compare(h, content).Clean, compare(h, content).Message)
		arrived := byID(moved)
		for id, was := range byID(h) {
			is := arrived[id]
			assert.Equal(t,
				[]any{was.Text, was.Title, was.Tags, was.Kind, was.Status, was.Faded, was.Pinned, was.Project, was.DueAt, was.SupersededBy},
				[]any{is.Text, is.Title, is.Tags, is.Kind, is.Status, is.Faded, is.Pinned, is.Project, is.DueAt, is.SupersededBy})
		}
		assert.Zero(t, importInto(h, content).Added)
	}
}

func TestAStoreThatOnlyOperationsWroteAuditsClean(t *testing.T) {
	for seed := range uint64(3) {
		assert.Empty(t, enginetest.Do[audit.Report](livedIn(t, seed), "audit", nil).Findings)
	}
}

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("<img src=x> | ![a](https://example.org)\n# title *b*")
	assert.Contains(t, export(h, "markdown"), `| \<img src=x\> \| !\[a\](https\://example.org)<br># title \*b\* |`)
}

func TestAnEmptyStoreExportsAndImports(t *testing.T) {
	h := enginetest.New(t, nil)
	for _, format := range []string{"json", "markdown"} {
		assert.Zero(t, importInto(h, export(h, format)).Total)
	}
	assert.Contains(t, h.Refuse("export", object{"format": "pdf"}).Message, "json, markdown")
}

func TestAnExportHoldsOnlyWhatTheCallerSees(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Put(engine.MemoryFile, `{"format":"mindkeep-memory","entries":[{"text":"个人的"},{"text":"别处的","project":"git:other"},{"text":"`+apiKey+`"}]}`)
	assert.Len(t, storedIn(t, export(h, "json")), 3)
	h.Caller = engine.Caller{Actor: "agent", Project: inLibrary.Project}
	assert.Len(t, storedIn(t, export(h, "json")), 1)
}

func TestDiffPairsByTextAndKindAndNeverByID(t *testing.T) {
	h := enginetest.New(t, nil)
	importInto(h, `[
		{"id":"1","text":"喜欢乌龙茶（饮食、茶）","tags":["饮食","茶"],"createdAt":"2026-11-01 08:00"},
		{"id":"2","text":"住在杭州","tags":["住处"],"createdAt":"2026-11-01"},
		{"id":"3","text":"跑步","kind":"pref"}]`)
	before := h.File(engine.MemoryFile)
	d := compare(h, `[
		{"id":"3","kind":"fact","text":"喜欢乌龙茶","tags":["茶","饮食"],"createdAt":"2026-11-02 07:00"},
		{"id":"1","kind":"fact","text":"住在杭州","status":"resolved","weight":4,"createdAt":"2026-11-03"},
		{"id":"2","kind":"event","text":"跑步"}, {"kind":"fact","text":"住在杭州"}, {"id":"5"}]`)
	require.Equal(t, diff.Counts{Identical: 1, OnlyLeft: 1, OnlyRight: 2, Differing: 1, Unreadable: 1}, d.Counts)
	assert.False(t, d.Clean)
	assert.Equal(t, diff.Pair{Text: "住在杭州", Kind: "fact", ID: "2", OtherID: "1", Fields: []diff.Field{
		{Field: "status", Left: "active", Right: "resolved"},
		{Field: "weight", Left: "3", Right: "4"},
		{Field: "tags", Left: "住处"},
		{Field: "createdAt", Left: "2026-11-01 00:00", Right: "2026-11-03 00:00"},
	}}, d.Differing[0])
	assert.Equal(t, before, h.File(engine.MemoryFile))
	assert.Equal(t, 1, compare(h, "- 跑步").Identical, "a list names no kind")
	_, failure := enginetest.Try[any](h, "diff", nil, []byte("[]"))
	assert.NotNil(t, failure)
}
