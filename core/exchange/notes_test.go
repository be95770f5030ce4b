package exchange_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/fault"
)

func note(t *testing.T, name string) string {
	content, err := os.ReadFile("../../testdata/samples/notes/" + name)
	require.NoError(t, err)
	return string(content)
}

// shown gives each stored entry as "day kind title: text [tags]", with today as "-".
func shown(h *enginetest.Host) (lines []string) {
	for _, e := range stored(h) {
		title, _ := e["title"].(string)
		day := strings.Replace(e["createdAt"].(string)[:10], h.Now.Format("2006-01-02"), "-", 1)
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s %s %s: %s %v", day, e["kind"], title, e["text"], e["tags"]), " <nil>"))
	}
	return lines
}

// expectNotes imports content as it is, and as Windows editors save it. A second import must add nothing.
func expectNotes(t *testing.T, content string, expected ...string) exchange.Imported {
	t.Helper()
	crlf := strings.ReplaceAll(content, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	require.NoError(t, err)
	var result exchange.Imported
	for _, saved := range []string{"\uFEFF" + crlf, utf16, strings.ReplaceAll(content, " ", spaceIn(content)), content} {
		h := enginetest.New(t, object{"language": "en"})
		result = importInto(h, saved)
		require.Equal(t, expected, shown(h))
		h.Days(3)
		require.Zero(t, importInto(h, content).Added)
	}
	return result
}

// spaceIn gives the space of text copied from a web page, which JSON never is.
func spaceIn(content string) string {
	if strings.Contains(content, `":`) {
		return " "
	}
	return "\u00a0"
}

func reasons(result exchange.Imported) (all []string) {
	for _, skip := range result.Skips {
		all = append(all, fmt.Sprint(skip.File, ":", skip.Line, " ", skip.Reason))
	}
	return all
}

func TestNotesBetweenSectionSignsStayWhole(t *testing.T) {
	expectNotes(t, note(t, "separated.md"),
		"- fact : The greenhouse fan runs on a timer.", "- fact : Backup steps:\nstop the service\ncopy the data folder", "- fact : Prefers metric units.")
}

func TestAFileWhoseFrontMatterNamesItIsOneEntry(t *testing.T) {
	expectNotes(t, note(t, "one-note.md"),
		"- skill Migration rule: Never edit a migration that has shipped.\n\n**Why:** A rewritten one broke staging.\n\n**How to apply:** Add a new file instead.")
	expectNotes(t, note(t, "front-matter.md"), "2026-04-08 fact 打印机卡纸的处理: 先断电，再从后盖抽纸。 [打印机 办公]")
	expectNotes(t, "---\nname: role\ndescription: Who: a nurse, #2 ward\nmetadata:\n  type: user\nTags: [\"#work\"]\n---\n# role\n- Works nights\n- Reads Go\n",
		"- fact role: - Works nights\n- Reads Go [work]")
}

func TestOtherFrontMatterAppliesToEveryNoteAndTheRestIsReported(t *testing.T) {
	result := expectNotes(t, "---\ndate: 2026/4/8\ntags:\n  - 家\nlayout: post\n---\n- 换了灯泡\n- 修了门", "2026-04-08 fact : 换了灯泡 [家]", "2026-04-08 fact : 修了门 [家]")
	assert.Contains(t, result.Message, "not used: layout")
	assert.Contains(t, refusal(enginetest.New(t, nil), "---\ntitle: a\ndate: 01/02/2024\n---\nb").Message, "01/02/2024")
}

func TestAProfileKeepsItsProseAndLeavesOutBlankFields(t *testing.T) {
	result := expectNotes(t, note(t, "profile.md"),
		"- fact User: Name: Sam", "- fact User: Timezone: UTC", "- fact User / Context: Runs a small bakery and likes short replies. [Context]")
	assert.Equal(t, []string{":4 blank", ":5 blank"}, reasons(result))
}

func TestInstructionsKeepProseCommandsStepsAndTables(t *testing.T) {
	result := expectNotes(t, strings.ReplaceAll(`# CLAUDE.md

This file provides guidance to an agent that works here.

## Layout
The server lives in api/ and talks to the queue through one client that
retries on its own. Do not add a second.

## Commands
'''sh
# all tests
make test
'''

| Task | Command |
|---|---|
| Lint | make lint \| less |

## Release
1. Tag
2. Push

## Style
Before you send a change for review, always:
- format it
- run the tests

- Errors are wrapped
`, "'''", "```"),
		"- skill Layout: The server lives in api/ and talks to the queue through one client that retries on its own. Do not add a second. [Layout]",
		"- skill Commands: ```sh\n# all tests\nmake test\n``` [Commands]",
		"- skill Commands: Task: Lint; Command: make lint | less [Commands]",
		"- skill Release: 1. Tag\n2. Push [Release]",
		"- skill Style: Before you send a change for review, always:\n- format it\n- run the tests\n\n- Errors are wrapped [Style]")
	assert.Equal(t, []string{":3 blank"}, reasons(result))
}

func TestASentenceThatRunsOverLinesIsOneNoteAndAListOfSentencesIsNot(t *testing.T) {
	expectNotes(t, note(t, "wrapped.md"), "- fact 打印机: 只能用 A4 纸，双面打印会卡。 [打印机]", "- fact 路由器: 每月重启一次。 [路由器]")
	expectNotes(t, "Likes tea.\nHas a dog.\n\nLives by the sea.\n**Why:** Work.", "- fact : Likes tea.", "- fact : Has a dog.", "- fact : Lives by the sea.\n**Why:** Work.")
	expectNotes(t, "## Printer\nA4 only.\n\nIt jams.\n\n## Notes\nOne.\n\nTwo.", "- fact Printer: A4 only.\n\nIt jams. [Printer]", "- fact Notes: One. [Notes]", "- fact Notes: Two. [Notes]")
	expectNotes(t, "## Printer\nA4 only.\nIt jams.", "- fact Printer: A4 only. It jams. [Printer]")
	expectNotes(t, "- Backup\n  1. stop\n  2. copy\n     ```\n     cp a b\n     ```\n- Tea", "- fact : Backup\n1. stop\n2. copy\n   ```\n   cp a b\n   ```", "- fact : Tea")
}

func TestNoLineIsDroppedWithoutAWord(t *testing.T) {
	result := expectNotes(t, "## Fixed the bike\n## Rules\n**Never force-push**\n## More\n[ref]: somewhere\n\n| Text | Weight |\n|-|-|\n| a | 3 | extra |\n",
		"- fact Rules: Never force-push [Rules]", "- fact More: [ref]: somewhere [More]")
	assert.Equal(t, []string{":9 unreadable", ":1 blank"}, reasons(result))
}

func TestANoteHasTheDateThatItWasWrittenUnder(t *testing.T) {
	expectNotes(t, note(t, "daily.md"), "2026-05-11 event : Replaced the bike chain", "2026-05-11 event : Booked the hall")
	expectNotes(t, note(t, "dated-lines.txt"), "2025-03-14 fact : User is learning the cello.", "2025-08-02 fact : User prefers trains to planes.")
	expectNotes(t, "## 2026年5月11日 周一\n- 跑步\n## May 12, 2026 - Garden\n- Ran\n## 2026/5/13\n- 跑步\n- [ ] 买鞋",
		"2026-05-11 event : 跑步", "2026-05-12 event Garden: Ran [Garden]", "2026-05-13 event : 跑步", "2026-05-13 promise : 买鞋")
	expectNotes(t, "[2025-03-14] - Plays chess\n[unknown] - Has a dog\n2026.3.2：搬家\n2026-03-05 跑步\n2026-03-06 跑步",
		"2025-03-14 fact : Plays chess", "- fact : Has a dog", "2026-03-02 fact : 搬家", "2026-03-05 fact : 跑步", "2026-03-06 fact : 跑步")
}

func TestAKnowledgeGraphGivesObservationsUnderTheirEntityAndRelationsAsSentences(t *testing.T) {
	expectNotes(t, note(t, "graph.jsonl"), "- fact Allotment: Has clay soil [Allotment place]",
		"- fact Allotment: Water is off in winter [Allotment place]", "- fact : Allotment belongs to Garden club [Allotment Garden club]")
	expectNotes(t, `{"entities":[{"name":"Wu_Fang","entityType":"person","observations":[]}],"relations":[{"from":"小王","to":"图书馆","relationType":"就职于"}]}`,
		"- fact : Wu Fang: person [Wu Fang]", "- fact : 小王就职于图书馆 [小王 图书馆]")
}

func TestMem0sCategoriesAndExpiryAreUsedAndItsCountdownStartsAtTheImport(t *testing.T) {
	expectNotes(t, note(t, "categories.json"), "2025-11-01 fact : Likes window seats [travel]", "2025-11-01 fact : Visiting the coast this week [travel]")
	h := enginetest.New(t, nil)
	importInto(h, note(t, "categories.json"))
	assert.Equal(t, "2025-11-08T23:59:59.999+08:00", stored(h)[1]["validTo"])
	id := importInto(h, `{"results":[{"memory":"Likes tea","hash":"9b2f6c1e0d4a7b8c5e3f2a1d0c9b8a7f","metadata":{"category":"preference"},"created_at":"2024-01-05"}]}`).Preview[0].ID
	h.Remember("Something else")
	assert.Equal(t, []any{"pref", "active", 3.0}, []any{string(h.Item(id).Kind), string(h.Item(id).Status), h.Item(id).Strength})
}

func TestAFileWithSeveralUsersAsksWhichOne(t *testing.T) {
	h, content := enginetest.New(t, object{"language": "en"}), `[{"memory":"a","user_id":"ann"},{"memory":"b","user_id":"bo"},{"memory":"c","user_id":"bo"}]`
	failure := refusal(h, content)
	assert.Equal(t, fault.UserNeeded, failure.Code)
	assert.Contains(t, failure.Message, "ann, bo")
	assert.Equal(t, []string{"ann", "bo"}, run[exchange.Imported](h, "import", object{"dryRun": true}, content).Users)
	assert.Contains(t, run[exchange.Imported](h, "import", object{"user": "bo"}, content).Message, "left out: 1")
	assert.Equal(t, []string{"b", "c"}, texts(h))
}

func TestASheetReadsAsASpreadsheetSavesIt(t *testing.T) {
	result := expectNotes(t, "sep=;\n内容;日期;分类\n喜欢猫;46120;偏好\n搬家;46121,5;生活\n内容;日期;分类\n合计;;\nTotal: 2;;", "2026-04-08 pref : 喜欢猫", "2026-04-09 fact : 搬家 [生活]")
	assert.Equal(t, []string{":6 blank", ":7 blank"}, reasons(result))
}

func TestAFileInAnotherEncodingIsReadOnceThatIsNamed(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	content, err := simplifiedchinese.GBK.NewEncoder().String("内容,标签\r\n喜欢猫,宠物\r\n")
	require.NoError(t, err)
	assert.Equal(t, fault.EncodingNeeded, refusal(h, content).Code)
	_, failure := enginetest.Try[any](h, "import", object{"encoding": "klingon"}, []byte(content))
	assert.Contains(t, failure.Message, "klingon")
	run[exchange.Imported](h, "import", object{"encoding": "GBK"}, content)
	assert.Equal(t, []string{"- fact : 喜欢猫 [宠物]"}, shown(h))
}

func TestInstructionsGoToTheCallersProjectAndWhatIsAboutTheUserStaysPersonal(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Caller = inLibrary
	scopeOf := func(input object, content string) string {
		return string(run[exchange.Imported](h, "import", input, content).Preview[0].Scope)
	}
	assert.Equal(t, "project", scopeOf(object{"name": `C:\code\library\AGENTS.md`}, "Keep it short."))
	assert.Equal(t, "project", scopeOf(nil, note(t, "one-note.md")))
	assert.Equal(t, "personal", scopeOf(nil, note(t, "profile.md")))
	assert.Equal(t, "personal", scopeOf(nil, "---\nname: role\ntype: user\n---\nWrites Go and reviews the tests."))
	assert.Equal(t, "personal", scopeOf(object{"name": "CLAUDE.md", "scope": "personal"}, "Answer in Chinese."))
}

func TestAFolderGivesAnEntryANoteAndReportsWhatItLeaves(t *testing.T) {
	h, content := enginetest.New(t, object{"language": "en"}), ""
	var files []object
	for _, file := range [][2]string{
		{"MEMORY.md", "# Memory Index\n\n- [Migration rule](migration%20rule.md) — never edit\n- Prefers tabs\n"},
		{"migration rule.md", "---\nname: Migration rule\ntype: feedback\n---\nAdd a new file."},
		{"memory/2026-05-11.md", "- Booked the hall"}, {"Printer.txt", "A4 only.\n\nIt jams."}, {"broken.json", "{"},
	} {
		files, content = append(files, object{"name": file[0], "size": len(file[1]), "modifiedAt": "2026-06-01"}), content+file[1]
	}
	result := run[exchange.Imported](h, "import", object{"files": files, "left": []string{"photo.png"}}, content)
	assert.Equal(t, []string{
		"2026-06-01 fact : Prefers tabs", "2026-06-01 skill Migration rule: Add a new file.", "2026-05-11 event : Booked the hall", "2026-06-01 fact Printer: A4 only.\n\nIt jams.",
	}, shown(h))
	assert.Equal(t, []string{"broken.json:0 unreadable", "MEMORY.md:3 pointer"}, reasons(result))
	assert.Contains(t, result.Message, "photo.png")
	assert.Contains(t, refusal(h, "# Session: 2026-05-11 09:00:00 UTC\n\n- **Session Key**: a\n\nuser: hi").Message, "transcript")
	assert.Contains(t, refusal(h, "- [Migration rule](rule.md) — never edit").Message, "import the folder")
}

func TestAListThatWasSavedFromATerminalReadsAsAPlainOne(t *testing.T) {
	coloured, plain := enginetest.New(t, nil), enginetest.New(t, nil)
	importInto(coloured, "\x1b[32m- 2026-03-02: Moved to Chengdu\x1b[0m\n\x1b[1;33m- Likes tea\x1b[m\n")
	importInto(plain, "- 2026-03-02: Moved to Chengdu\n- Likes tea\n")
	assert.Equal(t, []string{"Likes tea", "Moved to Chengdu"}, slices.Sorted(slices.Values(texts(coloured))))
	assert.Equal(t, shown(plain), shown(coloured))
}
