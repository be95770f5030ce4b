package audit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/audit"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
)

type object = enginetest.Object

const (
	dated  = `"createdAt":"2026-11-10"`
	apiKey = "sk-Zx81kQp0Lm3VbT7yHc5RwN2a"
)

func storeOf(t *testing.T, language string, lines ...string) *enginetest.Host {
	h := enginetest.New(t, object{"language": language})
	h.Put(engine.MemoryFile, `{"format":"mindkeep-memory","entries":[`+strings.Join(lines, ",\n")+`]}`)
	return h
}

// with gives a healthy entry that has some fields more.
func with(id, fields string) string {
	return fmt.Sprintf(`{"id":%q,"text":"note %s",%s,%s}`, id, id, dated, fields)
}

func codesOf(findings []audit.Finding) (codes []string) {
	for _, f := range findings {
		codes = append(codes, f.Code)
	}
	return codes
}

func TestEveryFindingFiresByItselfWithItsRemedyInBothLanguages(t *testing.T) {
	spent := func(id string) string {
		return fmt.Sprintf(`{"id":%q,"text":%q,"kind":"event","createdAt":"2026-01-01"}`, id, id)
	}
	var manyTags []string
	for i := range 33 {
		manyTags = append(manyTags, fmt.Sprint(i))
	}
	for _, c := range []struct {
		code     string
		severity audit.Severity
		lines    []string
	}{
		{"missing-id", audit.High, []string{`{"text":"a",` + dated + `}`}},
		{"duplicate-id", audit.High, []string{with("a", `"hits":0`), `{"id":"a","text":"b",` + dated + `}`}},
		{"duplicate-text", audit.High, []string{with("a", `"hits":0`), `{"id":"b","text":"note a（x、y）","tags":["x","y"],` + dated + `}`}},
		{"future-createdAt", audit.High, []string{`{"id":"a","text":"a","createdAt":"2026-11-22"}`}},
		{"empty-text", audit.High, []string{`{"id":"a","text":" ",` + dated + `}`}},
		{"unknown-status", audit.High, []string{with("a", `"status":"paused"`)}},
		{"timestamp-in-seconds", audit.High, []string{`{"id":"a","text":"a","createdAt":1795000000}`}},
		{"secret", audit.High, []string{`{"id":"a","text":"` + apiKey + `",` + dated + `}`}},
		{"secret", audit.High, []string{with("a", `"extra":"`+apiKey+`"`)}},
		{"dangling-supersededBy", audit.Medium, []string{with("a", `"status":"superseded","supersededBy":"b"`)}},
		{"missing-createdAt", audit.Medium, []string{`{"id":"a","text":"a"}`}},
		{"updated-before-created", audit.Medium, []string{with("a", `"updatedAt":"2026-11-08"`)}},
		{"used-before-created", audit.Medium, []string{with("a", `"lastUsedAt":"2026-11-08"`)}},
		{"text-truncated", audit.Medium, []string{with("a", `"textLength":150`)}},
		{"text-truncated", audit.Medium, []string{`{"id":"a","text":"` + strings.Repeat("长", 20_001) + `",` + dated + `}`}},
		{"unreadable-repeat", audit.High, []string{with("a", `"dueAt":{"at":"2030-01-01","repeat":{"every":"wek","times":["8:30"],"from":"2030-01-01"}}`)}},
		{"unknown-kind", audit.Medium, []string{with("a", `"kind":"idea"`)}},
		{"never-organized", audit.Medium, []string{spent("a"), spent("b"), spent("c")}},
		{"pins-do-not-fit", audit.Medium, []string{`{"id":"a","pinned":true,"text":"` + strings.Repeat("长", 5000) + `",` + dated + `}`}},
		{"sync-conflict", audit.Medium, []string{with("a", `"hits":0`), `{"id":"b","text":"note a","conflictOf":"a",` + dated + `}`}},
		{"superseded-without-target", audit.Low, []string{with("a", `"status":"superseded"`)}},
		{"archived-without-time", audit.Low, []string{with("a", `"status":"archived"`)}},
		{"resolved-without-time", audit.Low, []string{with("a", `"status":"resolved"`)}},
		{"too-many-tags", audit.Low, []string{with("a", `"tags":"`+strings.Join(manyTags, ",")+`"`)}},
		{"tag-too-long", audit.Low, []string{with("a", `"tags":["`+strings.Repeat("长", 65)+`"]`)}},
		{"weight-out-of-range", audit.Low, []string{with("a", `"weight":9`)}},
		{"due-not-reminded", audit.Low, []string{with("a", `"dueAt":"2026-11-19"`)}},
	} {
		t.Run(c.code, func(t *testing.T) {
			fixes := map[string]bool{}
			for _, language := range []string{"en", "zh"} {
				report := enginetest.Do[audit.Report](storeOf(t, language, c.lines...), "audit", nil)
				require.Equal(t, []string{c.code}, codesOf(report.Findings))
				f := report.Findings[0]
				assert.Equal(t, []any{c.severity, false, len(c.lines)}, []any{f.Severity, report.Clean, report.Checked})
				assert.True(t, f.ID != "" || len(f.IDs) > 0)
				assert.Contains(t, report.Message, f.Fix)
				assert.NotContains(t, report.Message, "%!")
				assert.NotContains(t, fmt.Sprint(report), apiKey[:12])
				fixes[f.Fix] = true
			}
			assert.Len(t, fixes, 2)
		})
	}
}

func TestTheSameTextIsNoDuplicateInAnotherScopeOrOnAnotherDay(t *testing.T) {
	h := storeOf(t, "en",
		`{"id":"a","text":"用 pnpm",`+dated+`}`, `{"id":"b","text":"用 pnpm","project":"git:b",`+dated+`}`,
		`{"id":"c","text":"跑步","kind":"event",`+dated+`}`, `{"id":"d","text":"跑步","kind":"event","createdAt":1795000000000}`)
	assert.True(t, enginetest.Do[audit.Report](h, "audit", nil).Clean)
}

func TestOnlyAReminderThatIsStillToComeIsReported(t *testing.T) {
	h := storeOf(t, "en",
		with("moved", `"dueAt":"2026-11-19","remindedAt":"2026-11-12"`),
		with("raised", `"dueAt":"2026-11-12","remindedAt":"2026-11-13"`),
		with("expired", `"dueAt":"2026-11-12","validTo":"2026-11-13"`),
		with("ahead", `"dueAt":"2026-11-30"`))
	_, failure := enginetest.Try[any](h, "import", nil, []byte(`{"entries":[`+with("overdue-on-arrival", `"dueAt":"2026-11-12"`)+`]}`))
	require.Nil(t, failure)
	require.Len(t, h.Items(), 5)

	findings := enginetest.Do[audit.Report](h, "audit", nil).Findings
	require.Equal(t, []string{"due-not-reminded"}, codesOf(findings))
	assert.Equal(t, []string{"moved"}, findings[0].IDs)
}

func TestAPinThatDoesNotFitIsFoundAmongManyProjects(t *testing.T) {
	var lines []string
	for i := range 150 {
		lines = append(lines, with(fmt.Sprint(i), fmt.Sprintf(`"pinned":true,"project":"git:%d"`, i)))
	}
	lines = append(lines, `{"id":"long","pinned":true,"project":"git:last","text":"`+strings.Repeat("长", 5000)+`",`+dated+`}`)
	findings := enginetest.Do[audit.Report](storeOf(t, "en", lines...), "audit", nil).Findings
	require.Equal(t, []string{"pins-do-not-fit"}, codesOf(findings))
	assert.Equal(t, []string{"long"}, findings[0].IDs)
}

func TestPinsOfDifferentProjectsDoNotCompete(t *testing.T) {
	var lines []string
	for i := range 30 {
		lines = append(lines, with(fmt.Sprint(i), fmt.Sprintf(`"pinned":true,"project":"git:%d"`, i%3)))
	}
	assert.True(t, enginetest.Do[audit.Report](storeOf(t, "en", lines...), "audit", nil).Clean)
}

func TestDeletingASuccessorLeavesTheStoreClean(t *testing.T) {
	h := enginetest.New(t, nil)
	successor := h.Remember("住在成都", object{"supersedes": []string{h.Remember("住在杭州")}})
	h.Act(object{"action": "delete", "id": successor})
	assert.Empty(t, enginetest.Do[audit.Report](h, "audit", nil).Findings)
}

func TestTheListIsBoundedAndTheCountsAreNot(t *testing.T) {
	var lines []string
	for i := range 70 {
		lines = append(lines, with(fmt.Sprint(i), `"kind":"idea","dueAt":"2026-11-19"`))
	}
	report := enginetest.Do[audit.Report](storeOf(t, "en", lines...), "audit", nil)
	assert.Equal(t, audit.Counts{Medium: 70, Low: 1}, report.Counts)
	assert.Equal(t, map[string]int{"unknown-kind": 20}, report.Omitted)
	require.Len(t, report.Findings, 51)
	assert.Len(t, report.Findings[50].IDs, 10)
}

func TestTheDoctorAdvisesOnlyWhenAskedAndLeavesTheStoreClean(t *testing.T) {
	sound := `"tags":["t"],"hits":1,` + dated
	h := storeOf(t, "zh",
		`{"id":"long","text":"`+strings.Repeat("长", 61)+`",`+sound+`}`,
		`{"id":"several","text":"用户养猫，另外下周去成都",`+sound+`}`,
		`{"id":"untagged","text":"不吃香菜","hits":1,`+dated+`}`,
		`{"id":"weak","text":"看了菊花展","kind":"event","weight":1,`+sound+`}`,
		`{"id":"unused","text":"会弹吉他","tags":["t"],`+dated+`}`,
		`{"id":"one","text":"用户每周三晚上都去体育馆打羽毛球",`+sound+`}`,
		`{"id":"two","text":"用户每周三晚上去体育馆打羽毛球",`+sound+`}`,
		`{"id":"three","text":"用户每周三晚上去体育馆打羽毛球","kind":"pref",`+sound+`}`)
	assert.Empty(t, enginetest.Do[audit.Report](h, "audit", nil).Advice)
	report := enginetest.Do[audit.Report](h, "audit", object{"doctor": true})
	advised := map[string]string{}
	for _, f := range report.Advice {
		advised[f.Code] += f.ID + strings.Join(f.IDs, " ")
	}
	assert.Equal(t, map[string]string{
		"long-text": "long", "several-matters": "several", "no-cues": "long several untagged weak unused one two three", "no-tags": "untagged", "weak": "weak", "never-recalled": "unused", "near-duplicate": "one two",
	}, advised)
	assert.True(t, report.Clean)
}

func TestEachRemedyThatAnOperationCanMakeEndsItsFinding(t *testing.T) {
	for _, lines := range [][]string{
		{with("a", `"hits":0`), `{"id":"b","text":"note a",` + dated + `}`},
		{with("a", `"hits":0`), with("b", `"conflictOf":"a"`)},
		{with("a", `"status":"superseded","supersededBy":"gone"`)},
		{with("a", `"status":"archived"`)},
		{with("a", `"status":"paused"`)},
		{with("a", `"lastUsedAt":"2026-11-08"`)},
	} {
		findings := func(h *enginetest.Host) []audit.Finding { return enginetest.Do[audit.Report](h, "audit", nil).Findings }
		remedies := findings(storeOf(t, "en", lines...))[0].Remedies
		require.NotEmpty(t, remedies, lines)
		for _, remedy := range remedies {
			h := storeOf(t, "en", lines...)
			h.Act(object{"action": remedy.Action, "id": remedy.ID, "by": remedy.By})
			assert.Empty(t, findings(h), "%v %v", remedy, lines)
			assert.NotEmpty(t, h.Items())
		}
	}
}
