package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/fault"
)

func TestEveryShapeOfFileIsRead(t *testing.T) {
	const list = `[{"text":"喜欢猫"},{"text":"住在杭州"}]`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(list)
	require.NoError(t, err)
	for _, content := range []string{
		list, "\uFEFF" + list + "\r\n", utf16, "```json\n" + list + "\n```\n",
		`["喜欢猫","住在杭州"]`,
		`[{"Text":"喜欢猫"},{"CONTENT":"住在杭州",},]`,
		"{\"text\":\"喜欢猫\"}\n{\"memory\":\"住在杭州\"}\n",
		`{"items":` + list + `}`, `{"source":` + list + `}`, `{"source":{"items":` + list + `}}`,
		`{"text":"a caption","items":` + list + `}`,
		`{"source":{"buckets":{"shared":` + list + `}}}`,
		`{"version":1,"buckets":{"chat-1":[{"text":"喜欢猫"}],"shared":[{"text":"住在杭州"}]}}`,
		`{"version":3,"buckets":{"shared":` + list + `},"meta":null}`,
		`{"schema_version":1,"entries":[{"content":"喜欢猫"},{"title":"住在杭州","content":""}]}`,
		`{"format":"mindkeep-memory","version":1,"entries":` + list + `}`,
	} {
		h := enginetest.New(t, nil)
		assert.Zero(t, importInto(h, content).Skipped, content)
		assert.Equal(t, []string{"喜欢猫", "住在杭州"}, texts(h), content)
	}
}

func TestSinecausesBareArrayIsKnownByItsEntries(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller = inLibrary
	result := importInto(h, `[{"id":"mem_1","kind":"episode","content":"旧事","timestamp":1700000000.5},{"content":"藏起来的","status":"paused"}]`)
	assert.Equal(t, formats.Sinecause, result.Format)
	assert.Equal(t, []any{library, 3.0}, []any{h.Item("mem_1").Project, h.Item("mem_1").Strength})
	assert.Equal(t, "archived", result.Preview[1].Status)
}

func TestAFileThatCannotBeReadChangesNothingAndNamesThePlace(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	h.Remember("已有的一条")
	for content, cause := range map[string]string{
		"[\n{\"text\":\"a\"},\n{\"text\":\"b\"":                "line 3, column 12: the JSON ends too early",
		"[\n{\"text\":\"a\"}\n{\"text\":\"b\"}]":               "line 3, column 1",
		"[{\"text\":\"a\"}]\nthanks":                           "line 2",
		"{\"goals\":[\n{\"objective\":}]}":                     "line 2",
		"// backup\n{\n\"items\": [\"a\"]}":                    "line 3 is JSON",
		"- a\n- \xcf\xb2\xbb\xb6":                              "line 2, column 4: it is not UTF-8",
		`{"version":4,"buckets":{"shared":[]}}`:                "version 4 of the lens format",
		`{"format":"mindkeep-export","version":3}`:             "version 3",
		`{"format":"mindkeep-agenda","version":3}`:             "version 3",
		`[{"name":"a"}]`:                                       "line 1: it has no text",
		sample(t, "sinecause-heartbeat"):                       "no list of memories",
		"PK\x03\x04\x14\x00":                                   "save a sheet as CSV",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1":                     "save a sheet as CSV",
		"%PDF-1.7\n1 0 obj":                                    "save a sheet as CSV",
		"null":                                                 "no list of memories",
		"# Only a title":                                       "no list of memories",
		" \r\n":                                                "it is empty",
		strings.Repeat("[", 65) + strings.Repeat("]", 65):      "deeper than 64",
		"[" + strings.Repeat(`"a",`, 200_000) + `"b"]`:         "200000",
		strings.Repeat("- a\n", 200_001):                       "200000",
		"text,kind\n\"a,fact\nb,fact":                          "line 2 has a stray quotation mark",
		`{"buckets":{"shared":[{"text":"a"}],"old":"broken"}}`: "must be an array",
	} {
		assert.Contains(t, refusal(h, content).Message, cause)
	}
	_, failure := enginetest.Try[any](h, "import", nil, make([]byte, codec.MaxFileBytes+1))
	assert.Equal(t, fault.TooLarge, failure.Code)
}

func TestEachSkipHasItsReasonAndPlaceAndRepeatsNoSecret(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	result := importInto(h, "[\n"+strings.Join([]string{
		`{"text":"喜欢猫"}`,
		`{"text":"key ` + apiKey + `"}`,
		`{"text":"a","extra":{"notes":["first\n` + apiKey + `"]}}`,
		`{"text":"b","password":"hunter2!xY"}`,
		`{"text":"` + strings.Repeat("长", entry.MaxTextChars+1) + `"}`,
		`{"text":"c","createdAt":"01/02/2024"}`,
		`{"text":"d","createdAt":"` + apiKey + `"}`,
		`{"kind":"fact"}`,
		`{"text":"喜欢猫。"}`,
	}, ",\n")+"]")
	var skips []string
	for _, skip := range result.Skips {
		skips = append(skips, fmt.Sprint(skip.Line, " ", skip.Number, " ", skip.Reason))
	}
	assert.Equal(t, []string{
		"3 2 secret", "4 3 secret", "5 4 secret", "6 5 too_large", "7 6 unreadable", "8 7 unreadable", "9 8 unreadable", "10 9 duplicate",
	}, skips)
	assert.Equal(t, []string{"喜欢猫"}, texts(h))
	assert.Contains(t, result.Message, "Line 7, entry 6: createdAt")
	assert.NotContains(t, fmt.Sprint(result), apiKey[:12])
	assert.NotContains(t, fmt.Sprint(compare(h, `["key `+apiKey+`"]`)), apiKey[:12])
}

func TestRepeatsCannotCrowdALossOutOfTheReport(t *testing.T) {
	result := importInto(enginetest.New(t, nil), "["+strings.Repeat(`"a",`, 500)+`"`+apiKey+`"]`)
	assert.Equal(t, 500, result.Skipped)
	assert.Len(t, result.Skips, 101)
	assert.Equal(t, fault.Secret, result.Skips[0].Reason)
}

func TestADryRunTellsWhatTheImportWillDoAndChangesNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	content := sample(t, "lens-memory")
	rehearsed := run[exchange.Imported](h, "import", object{"dryRun": true}, content)
	assert.Empty(t, h.Files())
	assert.Empty(t, h.Items())
	assert.Contains(t, rehearsed.Message, "用户对花生过敏")
	done := importInto(h, content)
	assert.Equal(t, []any{done.Preview, done.Total, len(done.Notes)}, []any{rehearsed.Preview, rehearsed.Total, len(rehearsed.Notes)})
}

func TestLinksFollowAnEntryWhoseIdIsTaken(t *testing.T) {
	h := enginetest.New(t, nil)
	importInto(h, `[{"id":"2","text":"喜欢猫"},{"id":"known","text":"在读研"}]`)
	importInto(h, `[
		{"id":"1","text":"住在杭州","status":"superseded","supersededBy":"2"}, {"id":"2","text":"住在成都"},
		{"id":"3","text":"在考研","status":"superseded","supersededBy":"4"}, {"id":"4","text":"在读研"}]`)
	assert.Equal(t, "喜欢猫", h.Item("2").Text)
	assert.Equal(t, "住在成都", h.Item(h.Item("1").SupersededBy).Text)
	assert.Equal(t, "known", h.Item("3").SupersededBy)
}

func TestOneTextIsKeptAsOftenAsItMeansSomethingElse(t *testing.T) {
	h := enginetest.New(t, nil)
	content := `[
		{"text":"住在杭州","status":"superseded"}, {"text":"住在杭州"},
		{"text":"跑了五公里","kind":"event","createdAt":"2026-11-01"}, {"text":"跑了五公里","kind":"event","createdAt":"2026-11-02"},
		{"text":"8080","title":"网关的端口"}, {"text":"8080","title":"后台的端口"},
		{"text":"交房租","dueAt":"2026-12-01"}, {"text":"交房租","dueAt":"2027-01-01"}]`
	assert.Equal(t, 8, importInto(h, content).Added)
	assert.Zero(t, importInto(h, content).Added)
}

func TestWhatWasEditedSinceDoesNotComeBack(t *testing.T) {
	for _, content := range []string{`[{"id":"a","text":"猫4岁"}]`, "- 猫4岁"} {
		h := enginetest.New(t, nil)
		id := importInto(h, content).Preview[0].ID
		h.Act(object{"action": "update", "id": id, "fields": object{"text": "猫5岁", "kind": "pref"}})
		assert.Zero(t, importInto(h, content).Added, content)
	}
}

func TestAnUndoneImportComesBackWhenImportedAgain(t *testing.T) {
	h := enginetest.New(t, nil)
	content := sample(t, "lens-memory")
	write := importInto(h, content).Write
	whole := withoutRecordOfWrites(stored(h))
	for range 2 {
		h.Act(object{"action": "undo", "write": write})
		for _, item := range h.Items() {
			require.Equal(t, entry.Undone, item.ArchiveReason)
		}
		again := importInto(h, content)
		assert.Equal(t, []int{20, 20}, []int{again.Added, again.Total})
		assert.Equal(t, whole, withoutRecordOfWrites(stored(h)))
		write = again.Write
	}
}

func TestWhatHasNoMeaningHereIsKeptInFieldsOfItsOwn(t *testing.T) {
	h := enginetest.New(t, nil)
	result := importInto(h, `{"version":2,"owner":"me","meta":{"theme":1},"buckets":{"shared":[
		{"text":"a","kind":"idea","status":"paused","project":"blog","mood":{"x":[1]},"history":[{"event":"ADD"}]}]}}`)
	assert.Contains(t, result.Message, "the first on line 2")
	e := stored(h)[0]
	assert.Equal(t, []any{"fact", "active", nil}, []any{e["kind"], e["status"], e["project"]})
	assert.Equal(t, []any{"idea", "paused", "blog", object{"x": []any{1.0}}, []any{object{"event": "ADD"}}},
		[]any{e["importedKind"], e["importedStatus"], e["importedProject"], e["mood"], e["importedHistory"]})
	assert.Contains(t, h.File(engine.MemoryFile), `"meta":{"owner":"me","theme":1}`)
}

func TestScopeSaysWhereEntriesGo(t *testing.T) {
	h := enginetest.New(t, nil)
	assert.Equal(t, fault.InvalidInput, h.Refuse("import", object{"scope": "project"}).Code)
	h.Caller = inLibrary
	assert.Equal(t, "project", string(run[exchange.Imported](h, "import", object{"scope": "project"}, "- 用 pnpm").Preview[0].Scope))
	personal := run[exchange.Imported](h, "import", object{"scope": "personal"}, sample(t, "sinecause-memory"))
	assert.Equal(t, "personal", string(personal.Preview[0].Scope))
}

func TestTheReportSaysWhenEntriesFadeOrPinsDoNotFit(t *testing.T) {
	h := enginetest.New(t, object{"maxEntries": 10, "injectLimit": 1, "language": "en"})
	result := importInto(h, sample(t, "lens-memory"))
	assert.Contains(t, result.Message, "15 active entries and maxEntries is 10")
	assert.Contains(t, result.Message, "do not fit in the budget: 1")
	assert.Len(t, h.Items(), 20)
}

func TestASideFieldThatDoesNotFitIsSetAsideAndItsEntryKept(t *testing.T) {
	h := enginetest.New(t, nil)
	title, keyword := strings.Repeat("标", 230), strings.Repeat("k", 70)
	content := `{"schema_version":2,"entries":[
		{"content":"a","title":"` + title + `"}, {"content":"b","keywords":["` + keyword + `","猫"]},
		{"content":"c","important":"高"}, {"content":"d","validTo":"长期","important":1000},
		{"content":"e","validTo":"` + apiKey + `"}]}`
	result := importInto(h, content)
	require.Equal(t, []string{"a", "b", "c", "d"}, texts(h))
	assert.Equal(t, fault.Secret, result.Skips[0].Reason)
	assert.Contains(t, result.Message, "imported")
	e := stored(h)
	assert.Equal(t, []any{title, []any{keyword}, []any{"猫"}, "高", "长期", nil, 5.0},
		[]any{e[0]["importedTitle"], e[1]["importedTags"], e[1]["tags"], e[2]["importedImportant"], e[3]["importedValidTo"], e[3]["validTo"], e[3]["weight"]})
	assert.Zero(t, importInto(h, content).Added)
}

func TestMemoriesBesideGoalsAreImportedAndTheGoalsMentioned(t *testing.T) {
	for _, content := range []string{`{"memories":["a","b"],"goals":["学英语"]}`, `{"goals":["学英语"],"memories":["a","b"]}`} {
		h := enginetest.New(t, nil)
		assert.Contains(t, importInto(h, content).Message, "goals")
		assert.Equal(t, []string{"a", "b"}, texts(h))
	}
}

func TestImportingAgainInAnotherScopeDoublesNothing(t *testing.T) {
	for _, name := range []string{"sinecause-memory", "sinecause-agenda"} {
		for _, before := range []string{"", "dir:/library"} {
			h, content := enginetest.New(t, object{"language": "en"}), sample(t, name)
			h.Caller.Project.Key = before
			first := importInto(h, content)
			assert.Equal(t, before == "", strings.Contains(first.Message, "outside any project"))
			assert.NotContains(t, importInto(h, content).Message, "left there")
			h.Caller = inLibrary
			again := importInto(h, content)
			assert.Equal(t, []int{0, first.Added}, []int{again.Added, again.Duplicates})
			assert.Contains(t, again.Message, fmt.Sprint("left there: ", first.Added))
		}
	}
}

func TestAnUndoneImportComesBackInTheNewScope(t *testing.T) {
	h, content := enginetest.New(t, nil), sample(t, "sinecause-memory")
	first := importInto(h, content)
	h.Act(object{"action": "undo", "write": first.Write})
	h.Caller = inLibrary
	assert.Equal(t, first.Total, importInto(h, content).Total)
	for _, e := range stored(h) {
		assert.Equal(t, library, e["project"])
	}
}

func TestTwoWorkspacesThatNotedTheSameThingEachKeepIt(t *testing.T) {
	h := enginetest.New(t, nil)
	for i, project := range []string{library, "dir:/shop"} {
		h.Caller.Project.Key = project
		assert.Equal(t, 1, importInto(h, fmt.Sprintf(`[{"id":"mem_1","content":"用 pnpm","timestamp":%d}]`, 1700000000+i)).Added)
	}
}

func TestChineseReasonsAreSpacedAsChineseIs(t *testing.T) {
	message := importInto(enginetest.New(t, object{"language": "zh"}), `["猫", 1, "`+apiKey+`"]`).Message
	assert.Regexp(t, "(?s)该值必须是对象.*含有一个 API 密钥", message)
}
