package exchange_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/audit"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/exchange/diff"
	"dsh-mindkeep/core/exchange/formats"
)

func TestEveryLensEntryArrivesWithItsMeaning(t *testing.T) {
	h := enginetest.New(t, nil)
	content := sample(t, "lens-memory")
	result := importInto(h, content)
	assert.Equal(t, []any{formats.Lens, 20, 0, 20}, []any{result.Format, result.Added, result.Skipped, result.Total})

	var file struct {
		Buckets struct {
			Shared []struct {
				ID, Kind, Text, Status, SupersededBy, ArchiveReason, ResolveNote string
				Tags                                                             []string
				Weight                                                           float64
				Hits                                                             int
				Pinned, PinnedAuto                                               bool
				CreatedAt, UpdatedAt, LastUsedAt                                 codec.Time
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(content), &file, json.MatchCaseInsensitiveNames(true)))
	require.Len(t, file.Buckets.Shared, 20)
	items := byID(h)
	for _, was := range file.Buckets.Shared {
		is := items[was.ID]
		assert.Equal(t,
			[]any{was.Kind, was.Text, was.Status, was.SupersededBy, was.ArchiveReason, was.ResolveNote, was.Tags, was.Weight, was.Hits},
			[]any{string(is.Kind), is.Text, string(is.Status), is.SupersededBy, is.ArchiveReason, is.ResolveNote, is.Tags, is.Weight, is.Hits})
		assert.Equal(t,
			[]any{was.Pinned, was.PinnedAuto, was.CreatedAt, was.UpdatedAt, was.LastUsedAt, was.ArchiveReason == "decay", ""},
			[]any{is.Pinned, is.PinnedAuto, is.CreatedAt, is.UpdatedAt, is.LastUsedAt, is.Faded, is.Project})
	}

	overdue, ahead, vague := items["lm-mw7b0rpsvr9s"], items["lm-mwhb3rc5hzq5"], items["lm-mwiqjmyi486i"]
	assert.Equal(t, []codec.Time{at(h, "2026-11-18 09:00"), codec.TimeOf(h.Now)}, []codec.Time{overdue.DueAt, overdue.RemindedAt})
	assert.Equal(t, []codec.Time{at(h, "2026-12-20 09:00"), 0}, []codec.Time{ahead.DueAt, ahead.RemindedAt})
	assert.Equal(t, []any{"明年春天", codec.Time(0)}, []any{vague.DueWhen, vague.DueAt})
	assert.Equal(t, "这周六", items["lm-mvafw2kcetgc"].DueWhen)
	assert.True(t, compare(h, content).Clean)
	assert.True(t, enginetest.Do[audit.Report](h, "audit", nil).Clean)
}

func TestEverySinecauseEntryArrivesWithItsMeaning(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller = inLibrary
	content := sample(t, "sinecause-memory")
	result := importInto(h, content)
	assert.Equal(t, []any{formats.Sinecause, 18, 0}, []any{result.Format, result.Added, result.Skipped})

	items, originals := byID(h), storedIn(t, content)
	require.Len(t, originals, 18)
	var residents []string
	standing := enginetest.Do[object](h, "standing", nil)["text"].(string)
	for _, was := range originals {
		is := items[was["id"].(string)]
		important, _ := was["important"].(float64)
		assert.Equal(t, was["content"], is.Text)
		assert.Equal(t, strings.Replace(was["kind"].(string), "episode", "event", 1), string(is.Kind))
		assert.Equal(t, strings.Replace(was["title"].(string), "11-17", "", 1), is.Title)
		assert.Subset(t, is.Tags, append(was["keywords"].([]any), was["tags"].([]any)...))
		assert.InDelta(t, 3+important/500, is.Weight, 1e-9)
		assert.Equal(t, codec.Time(math.Round(was["timestamp"].(float64)*1000)), is.CreatedAt)
		assert.Equal(t, codec.TimeOf(h.Now), is.LastUsedAt, "it starts fresh")
		assert.Equal(t, was["deleted"], is.Status == entry.Archived)
		assert.Equal(t, was["validTo"] != nil, is.Expired)
		assert.False(t, is.Faded)
		assert.Equal(t, library, is.Project)
		if was["constant"] == true && was["deleted"] == false {
			residents = append(residents, is.ID)
		}
		assert.Equal(t, slices.Contains(residents, is.ID), strings.Contains(standing, is.ID))
	}
	assert.Len(t, residents, 4)
	replaced := items["mem_3a89811579503f09"]
	assert.Equal(t, []any{entry.Superseded, "mem_719246b86518345b"}, []any{replaced.Status, replaced.SupersededBy})
	assert.Equal(t, at(h, "2026-11-06 00:00")-1, items["mem_d323b51fa5e4d61a"].ValidTo)

	staging := stored(h)[5]
	assert.Equal(t, []any{0.9, object{"systems": []any{"staging", "PostgreSQL"}}}, []any{staging["confidence"], staging["entities"]})
	assert.NotContains(t, h.File(engine.MemoryFile), "embedding")
	assert.True(t, compare(h, content).Clean)
	assert.True(t, enginetest.Do[audit.Report](h, "audit", nil).Clean)
}

func TestSinecausesCurationIsNotAskedForAgain(t *testing.T) {
	for _, own := range []string{"", "用户住在杭州"} {
		h := enginetest.New(t, nil)
		h.Caller = inLibrary
		var waiting []string
		if own != "" {
			h.Days(-30)
			waiting = append(waiting, h.Remember(own))
			h.Days(30)
		}
		// With cues, as curation also lists the entries that lack them.
		importInto(h, strings.ReplaceAll(sample(t, "sinecause-memory"), `"content":`, `"cues":["a"],"content":`))
		var listed []string
		for _, item := range h.Act(object{"action": "curate"}).Items {
			listed = append(listed, item.ID)
		}
		assert.Equal(t, append(waiting, "mem_6dc229e95402066b", "mem_252c100f6fef98b9", "mem_c68ddbc6d216a373"), listed)
	}
}

func TestPinsThatLensChoseAndTheUserUndidAreNotChosenAgain(t *testing.T) {
	for meta, pinned := range map[string]bool{`{"pinnedSeededAt":1791691200000}`: false, `{}`: true} {
		h := enginetest.New(t, nil)
		importInto(h, `{"version":2,"meta":`+meta+`,"buckets":{"shared":[{"text":"叫用户队长","tags":["称呼"],"weight":5}]}}`)
		enginetest.Do[object](h, "start", nil)
		assert.Equal(t, pinned, h.Items()[0].Pinned, meta)
	}
}

func TestEveryGoalAndTimerArrivesWithItsMeaning(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller = inLibrary
	content := sample(t, "sinecause-agenda")
	rehearsed := run[exchange.Imported](h, "import", object{"dryRun": true}, content)
	assert.Empty(t, h.Files())
	result := importInto(h, content)
	assert.Equal(t, []any{formats.Agenda, 9, 0, 9}, []any{result.Format, result.Added, result.Skipped, result.Total})
	assert.Equal(t, rehearsed.Preview, result.Preview)
	assert.Contains(t, result.Message, "2")

	file, err := codec.ReadTyped[struct{ Entries []agenda.Item }](codec.New(h.Now.Location()), []byte(h.File(engine.AgendaFile)))
	require.NoError(t, err)
	original, err := codec.ReadTyped[struct{ Goals []agenda.Item }](codec.New(h.Now.Location()), []byte(content))
	require.NoError(t, err)
	require.Len(t, original.Goals, 6)
	for i, was := range original.Goals {
		is := file.Entries[i]
		assert.Equal(t,
			[]any{was.ID, was.Objective, was.Status, was.Note, was.CreatedAt, was.FinishedAt, library},
			[]any{is.ID, is.Objective, is.Status, is.Note, is.CreatedAt, is.FinishedAt, is.Project})
		assert.ElementsMatch(t, was.Steps, is.Steps)
	}
	overdue, ahead, vague := file.Entries[6], file.Entries[7], file.Entries[8]
	assert.Equal(t, []any{agenda.Missed, "问物业"}, []any{overdue.Status, overdue.Reason})
	assert.Equal(t, []any{true, at(h, "2026-11-21 08:30")}, []any{ahead.Armed(), ahead.At})
	assert.Equal(t, []any{false, "下周一早上"}, []any{vague.Armed(), vague.When})

	assert.True(t, compare(h, content).Clean)
	changed := compare(h, strings.Replace(content, `"blocked"`, `"done"`, 1))
	assert.Equal(t, []diff.Field{{Field: "steps.1", Left: "blocked · 确认摆放位置", Right: "done · 确认摆放位置"}}, changed.Differing[0].Fields)

	moved := enginetest.New(t, nil)
	assert.Equal(t, 9, importInto(moved, h.File(engine.AgendaFile)).Added)
	assert.Equal(t, withoutRecordOfWrites(storedIn(t, h.File(engine.AgendaFile))), withoutRecordOfWrites(storedIn(t, moved.File(engine.AgendaFile))))
}

func TestASecondImportAddsNothingEvenDaysLater(t *testing.T) {
	for name, content := range map[string]string{
		"lens":      sample(t, "lens-memory"),
		"sinecause": sample(t, "sinecause-memory"),
		"agenda":    sample(t, "sinecause-agenda"),
		"undated":   `[{"text":"去了植物园","kind":"event"},{"id":"1","text":"a"},{"id":"1","text":"b"},"喜欢猫"]`,
		"list":      "## Events\n- 去了植物园\n\n## 家人\n- 妹妹住在杭州\n",
	} {
		t.Run(name, func(t *testing.T) {
			h := enginetest.New(t, nil)
			first := importInto(h, content)
			before := h.Files()
			h.Days(3)
			second := importInto(h, content)
			assert.Equal(t, []int{0, first.Added, first.Added, first.Total}, []int{second.Added, second.Skipped, second.Duplicates, second.Total})
			assert.Len(t, second.Skips, first.Added)
			assert.Equal(t, before, h.Files())
		})
	}
}
