package store_test

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
)

type object = enginetest.Object

const head = `{"format":"mindkeep-memory","version":1,"storeId":"s1","entries":[`

func fileOf(lines ...string) string     { return head + "\n" + strings.Join(lines, ",\n") + "\n]}\n" }
func content(h *enginetest.Host) string { return h.File(engine.MemoryFile) }

func loaded(t testing.TB, file string) *enginetest.Host {
	h := enginetest.New(t, object{"language": "en"})
	h.Put(engine.MemoryFile, file)
	return h
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	clean := fileOf(`{"id":"7","kind":"pref","text":"喜欢茶","tags":["a","b"],"weight":4,"pinned":true,"createdAt":"2026-03-05T09:30:00+08:00"}`)
	indented := jsontext.Value(clean)
	require.NoError(t, indented.Indent())
	swap := func(from, to string) string {
		require.Contains(t, clean, from)
		return strings.Replace(clean, from, to, 1)
	}
	want := loaded(t, clean).Items()
	for name, file := range map[string]string{
		"byte-order mark and CRLF":    "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"indented":                    string(indented),
		"one line":                    strings.ReplaceAll(clean, "\n", ""),
		"empty lines":                 strings.ReplaceAll(clean, "\n", "\n\n \n"),
		"a last comma":                swap("}\n]", "},\n]"),
		"letter case":                 swap(`"kind":"pref"`, `"Kind":"PREF"`),
		"a Chinese kind":              swap(`"pref"`, `"偏好"`),
		"quoted values":               swap(`"weight":4,"pinned":true`, `"weight":"4","pinned":"true"`),
		"a number as id":              swap(`"7"`, `7`),
		"tags in one string":          swap(`["a","b"]`, `"a， b"`),
		"a local date":                swap(`2026-03-05T09:30:00+08:00`, `2026/3/5 9:30`),
		"seconds":                     swap(`"2026-03-05T09:30:00+08:00"`, `1772674200`),
		"quoted seconds":              swap(`"2026-03-05T09:30:00+08:00"`, `"1772674200"`),
		"a whole number with a point": swap(`"weight"`, `"hits":0.0,"weight"`),
		"a quoted version":            swap(`"version":1`, `"version":"1"`),
		"nulls":                       swap(`"weight"`, `"dueAt":null,"updatedAt":null,"weight"`),
	} {
		assert.Equal(t, want, loaded(t, file).Items(), name)
	}
}

func TestAnUnreadableFileIsNamedWithThePlaceAndRefusesWrites(t *testing.T) {
	good := `{"id":"a","text":"fine"}`
	for file, says := range map[string]string{
		"":                                       "line 1, column 1: the JSON ends too early",
		head + "\n" + good + ",\n{\"id\":\"b":    "line 3, column 9: the JSON ends too early",
		fileOf(good + "\n" + good):               "line 3, column 1: ',' is missing",
		fileOf(good, `{"text":"x","weight":[]}`): "line 3, column 22: weight must be a number",
		fileOf(`{"createdAt":"01/02/2026"}`):     "line 2, column 14: createdAt",
		fileOf("{\"text\":\"\xb2\xe8\"}"):        "invalid UTF-8",
		fileOf(good) + "more":                    "text after the end",
		fileOf(`{"x":` + strings.Repeat("[", 70) + strings.Repeat("]", 70) + `}`): "deeper than 64",
		strings.Replace(fileOf(`7`), `"version":1`, `"version":3`, 1):             "format version 3",
		`{"version":1,"buckets":{"shared":[]}}`:                                   "move it away and import it",
	} {
		failure := loaded(t, file).Refuse("remember", object{"text": "new"})
		assert.Equal(t, fault.StoreUnreadable, failure.Code)
		assert.Contains(t, failure.Message, "/store/memory.json")
		assert.Contains(t, failure.Message, says)
	}
}

func TestMoreEntriesThanTheLimitAreRefused(t *testing.T) {
	for _, record := range []string{"{},", "{},\n"} {
		h := loaded(t, head+strings.Repeat(record, 200_000)+"{}]}")
		assert.Contains(t, h.Refuse("list", nil).Message, "200000 entries at most")
	}
}

func TestUnknownFieldsAndUntouchedLinesSurviveAWrite(t *testing.T) {
	untouched := `{"text":"as typed", "id":"a","createdAt":"2026-01-01"}`
	file := fileOf(untouched, `{"id":"b","text":"old","kind":"rumour","mood":{"x":[1]},"createdAt":"2026-01-01"}`)
	h := loaded(t, strings.Replace(file, `"version":1`, `"version":1,"owner":"me","meta":{"colour":"red"}`, 1))
	assert.Equal(t, entry.Fact, h.Item("b").Kind)

	h.Act(object{"action": "update", "id": "b", "fields": object{"text": "new"}})
	for _, kept := range []string{untouched, `"mood":{"x":[1]}`, `"kind":"rumour"`, `"owner":"me"`, `"colour":"red"`} {
		assert.Contains(t, content(h), kept)
	}
}

func TestLinesTypedWithoutAnIDOrWithTheSameOneAreAllKept(t *testing.T) {
	h := loaded(t, fileOf(`{"text":"one"}`, `{"text":"one"}`, `{"id":"a","text":"two"}`, `{"id":"a","text":"three"}`, `{"id":"x]\n#","text":"four"}`))
	before := h.Items()
	require.Len(t, before, 5)

	h.Remember("five")
	h.Days(1)
	after := loaded(t, content(h)).Items()
	assert.Subset(t, after, before, "the ids and dates that they were given are written down")
}

func TestAnOutsideEditReachesTheIndex(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("likes oolong")
	h.Remember("plays badminton")
	lines := strings.Split(content(h), "\n")
	h.Put(engine.MemoryFile, lines[0]+"\n"+strings.Replace(lines[1], "oolong", "jasmine", 1)+"\n]}")

	for query, count := range map[string]int{"oolong": 0, "badminton": 0, "jasmine": 1} {
		assert.Equal(t, count, enginetest.Do[memory.Found](h, "recall", object{"query": query, "touch": false}).Count, query)
	}
}

func FuzzLoadedFilesSurviveAWrite(f *testing.F) {
	f.Add(fileOf(`{"id":"a","text":"x","dueAt":{"when":"soon","ts":5},"more":[1,{}]}`, `{"text":"y","tags":"a,b","history":[{"write":"w:1"}]}`))
	f.Add("\uFEFF" + head + `null,{"createdAt":1e11,"conflictOf":"a"},]}`)
	f.Fuzz(func(t *testing.T, file string) {
		h := loaded(t, file)
		before, failure := enginetest.Try[memory.Listing](h, "list", nil, nil)
		if failure != nil {
			require.Equal(t, fault.StoreUnreadable, failure.Code, failure.Message)
			return
		}
		h.Remember("a text that no seed has: 9f3a")
		require.Len(t, loaded(t, content(h)).Items(), len(before.Items)+1)
	})
}
