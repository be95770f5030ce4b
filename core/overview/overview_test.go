package overview_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/overview"
)

type object = enginetest.Object

func browse(h *enginetest.Host, filter object) overview.Listing {
	return enginetest.Do[overview.Listing](h, "browse", filter)
}

func texts(listing overview.Listing) (all []string) {
	for _, card := range listing.Cards {
		all = append(all, card.Text)
	}
	return all
}

func load(h *enginetest.Host, entries []object) {
	content, err := json.Marshal(entries)
	require.NoError(h.T, err)
	_, failure := enginetest.Try[object](h, "import", object{}, content)
	require.Nil(h.T, failure)
}

func TestTheListIsOrderedByStatusAndThenByUpdate(t *testing.T) {
	h := enginetest.New(t, nil)
	ids := map[string]string{}
	for _, words := range []string{"older", "newer", "closed", "hidden"} {
		ids[words] = h.Remember(words)
		h.Days(1)
	}
	h.Act(object{"action": "archive", "id": ids["hidden"]})
	enginetest.Do[object](h, "forget", object{"id": ids["closed"]})
	assert.Equal(t, []string{"newer", "older", "closed", "hidden"}, texts(browse(h, nil)))

	h.Act(object{"action": "update", "id": ids["older"], "fields": object{"text": "edited"}})
	assert.Equal(t, []string{"edited", "newer", "closed", "hidden"}, texts(browse(h, nil)))
	assert.Equal(t, []string{"hidden"}, texts(browse(h, object{"status": "archived"})))
}

func TestASearchIgnoresCaseAndWidthAndFollowsEdits(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("生产库是 PostgreSQL 16", object{"title": "Storage", "tags": []string{"运维"}})
	h.Remember("喜欢乌龙茶")
	for _, query := range []string{"postgresql", "ＰＯＳＴ", "运维", "storage", " 16  生产 ", strings.ToUpper(id)} {
		assert.Equal(t, []string{"生产库是 PostgreSQL 16"}, texts(browse(h, object{"query": query})), query)
	}
	assert.Zero(t, browse(h, object{"query": "生产 茶"}).Total)

	h.Act(object{"action": "update", "id": id, "fields": object{"text": "生产库是 MySQL"}})
	assert.Zero(t, browse(h, object{"query": "postgres"}).Total)
	assert.Equal(t, 1, browse(h, object{"query": "mysql"}).Total)
}

func TestABadFilterIsRefused(t *testing.T) {
	h := enginetest.New(t, nil)
	assert.Equal(t, fault.InvalidInput, h.Refuse("browse", object{"status": "gone"}).Code)
	assert.Equal(t, fault.InvalidInput, h.Refuse("browse", object{"kind": "dream"}).Code)
	assert.Equal(t, fault.TooLarge, h.Refuse("browse", object{"query": strings.Repeat("长", 501)}).Code)
}

func TestThePagesOfAnyFilterHoldEachMatchOnce(t *testing.T) {
	h, random := enginetest.New(t, nil), rand.New(rand.NewPCG(6, 6))
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	var entries []object
	for i := range 150 {
		entries = append(entries, object{
			"text": fmt.Sprint(pick("tea", "cat"), i), "kind": pick("fact", "event"), "project": pick("", "dir:/a"),
			"status": pick("active", "active", "archived"), "createdAt": h.Now.UnixMilli() - random.Int64N(3),
		})
	}
	load(h, entries)
	for range 12 {
		query, kind, status, project := pick("", "tea"), pick("", "event"), pick("", "active"), pick("", "dir:/a")
		var wanted, got []string
		for _, item := range h.Items() {
			if strings.HasPrefix(item.Text, query) && strings.HasPrefix(string(item.Kind), kind) &&
				strings.HasPrefix(string(item.Status), status) && item.Project == project {
				wanted = append(wanted, item.Text)
			}
		}
		filter := object{"query": query, "kind": kind, "status": status, "project": project, "page": 99}
		last := browse(h, filter)
		for page := range last.Pages {
			filter["page"] = page + 1
			got = append(got, texts(browse(h, filter))...)
		}
		assert.ElementsMatch(t, wanted, got)
		assert.Equal(t, []int{len(wanted), last.Pages}, []int{last.Total, last.Page})
	}
}

func TestACountdownChangesBandAtThirtyAndAtSevenDays(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("went to the fair", object{"kind": "event"}) // It has 32.5 days.
	for _, step := range []struct {
		wait float64
		want overview.Countdown
	}{
		{2, overview.Countdown{Days: 31, Band: overview.Distant}},
		{1, overview.Countdown{Days: 30, Band: overview.Soon}},
		{22, overview.Countdown{Days: 8, Band: overview.Soon}},
		{1, overview.Countdown{Days: 7, Band: overview.Urgent}},
		{9, overview.Countdown{Days: 0, Band: overview.Urgent}},
	} {
		h.Days(step.wait)
		assert.Equal(t, &step.want, browse(h, nil).Cards[0].Countdown)
		fading := enginetest.Do[overview.Fading](h, "fading", nil)
		assert.Equal(t, &step.want, fading.Nearest)
		assert.Equal(t, step.want.Band != overview.Distant, fading.Total == 1)
	}
}

func TestFadingListsTheSoonestFirstAndNoResident(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("always", object{"kind": "anchor"})
	assert.Nil(t, enginetest.Do[overview.Fading](h, "fading", nil).Nearest)
	h.Remember("light", object{"kind": "event", "weight": 1})
	h.Remember("heavier", object{"kind": "event", "weight": 2})
	h.Remember("lasting")
	assert.Equal(t, []string{"light", "heavier"}, texts(enginetest.Do[overview.Fading](h, "fading", nil).Listing))
}

func TestDetailHasTheEarlierTextAndTheClosestByTags(t *testing.T) {
	h := enginetest.New(t, nil)
	load(h, []object{
		{"id": "a", "text": "first", "tags": []string{"x", "y"}},
		{"id": "b", "text": "both", "tags": []string{"y", "x"}},
		{"id": "c", "text": "one", "tags": []string{"x"}},
		{"id": "d", "text": "hidden", "tags": []string{"x"}, "status": "archived"},
	})
	h.Act(object{"action": "update", "id": "a", "fields": object{"text": "second"}})
	h.Act(object{"action": "undo", "id": "a"})

	detail := enginetest.Do[overview.Detail](h, "inspect", object{"id": "a"})
	assert.Equal(t, []overview.Brief{{ID: "b", Text: "both"}, {ID: "c", Text: "one"}}, detail.Related)
	require.Len(t, detail.History, 3)
	edit, made := detail.History[1], detail.History[2]
	assert.Equal(t, []any{"first", true, 0}, []any{edit.Was, edit.Undone, edit.Others})
	assert.Equal(t, []any{call.Import, true, 3}, []any{made.By, made.New, made.Others})
	assert.Equal(t, fault.NotFound, h.Refuse("inspect", object{"id": "z"}).Code)
}

func TestTheMapKeepsTheStrongestAndCountsWhatItLeavesOut(t *testing.T) {
	h := enginetest.New(t, nil)
	entries := []object{{"text": "weak", "weight": 1}, {"text": "hidden", "status": "archived"}}
	for i := range 2000 {
		entries = append(entries, object{"text": fmt.Sprint("note ", i), "tags": []string{"all", fmt.Sprint(i % 160)}})
	}
	load(h, entries)

	sky := enginetest.Do[overview.StarMap](h, "starMap", nil)
	assert.Equal(t, []int{2000, 1, 150, 11}, []int{len(sky.Stars), sky.OmittedStars, len(sky.Tags), sky.OmittedTags})
	assert.Equal(t, overview.Tag{Name: "all", Count: 2000}, sky.Tags[0])
	assert.False(t, slices.ContainsFunc(sky.Stars, func(s overview.Star) bool { return s.Text == "weak" || s.Tags[0] != 0 }))
}

func TestPinsOfDifferentProjectsDoNotCrowdEachOtherOut(t *testing.T) {
	h := enginetest.New(t, object{"injectLimit": 2})
	load(h, []object{
		{"text": "mine", "kind": "anchor"},
		{"text": "of a", "kind": "anchor", "project": "dir:/a"},
		{"text": "of b", "kind": "anchor", "project": "dir:/b"},
		{"id": "late", "text": "also of b", "kind": "anchor", "weight": 1, "project": "dir:/b"},
	})
	summary := enginetest.Do[struct {
		overview.Summary
		Revision     int  `json:"revision"`
		MaxFileBytes int  `json:"maxFileBytes"`
		Unreadable   bool `json:"unreadable"`
	}](h, "summary", nil)
	assert.Equal(t, []string{"dir:/a", "dir:/b"}, summary.Projects)
	assert.Equal(t, []overview.Brief{{ID: "late", Text: "also of b"}}, summary.PinnedDropped)
}

func TestAConversationSeesNoOtherProject(t *testing.T) {
	h := enginetest.New(t, nil)
	load(h, []object{{"text": "mine"}, {"id": "theirs", "text": "of a", "project": "dir:/a"}})
	h.Caller = engine.Caller{Conversation: "c1"}
	assert.Equal(t, []string{"mine"}, texts(browse(h, nil)))
	assert.Empty(t, enginetest.Do[[]overview.Brief](h, "briefs", object{"ids": []string{"theirs", "gone"}}))
}

func TestTheScheduleHasTheNextTimerFirstAndSetsClosedItemsApart(t *testing.T) {
	h := enginetest.New(t, nil)
	plan := func(input object) string { return enginetest.Do[agenda.Result](h, "plan", input).ID }
	goal := plan(object{"action": "create", "objective": "move house", "steps": []string{"pack", "drive"}})
	plan(object{"action": "done", "plan_id": goal, "step_id": 1, "evidence": "boxed"})
	later := plan(object{"action": "timer", "at": "2026-12-02 09:00", "reason": "later"})
	sooner := plan(object{"action": "timer", "at": "2026-12-01 09:00", "reason": "sooner"})
	dropped := plan(object{"action": "timer", "at": "2026-12-03 09:00", "reason": "dropped"})
	plan(object{"action": "cancel", "timer_id": dropped})

	s := enginetest.Do[agenda.Schedule](h, "schedule", nil)
	assert.Equal(t, []any{goal, true, 1}, []any{s.Goals[0].Item.ID, s.Goals[0].Focus, s.Goals[0].StepsDone})
	assert.Equal(t, []string{sooner, later, dropped}, []string{s.Timers[0].ID, s.Timers[1].ID, s.Past[0].ID})
}

func TestASearchFindsCuesAndWholeTags(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("每天一杯手冲", object{"tags": []string{"咖啡", "Daily Habits"}, "cues": []string{"点饮料"}})
	h.Remember("楼下的咖啡馆关门了", object{"tags": []string{"咖啡馆"}})
	for _, query := range []string{"#咖啡", "＃咖啡 手冲", "#daily habits", "饮料"} {
		assert.Equal(t, []string{"每天一杯手冲"}, texts(browse(h, object{"query": query})), query)
	}
}

func TestTheRankingAddsToASearchWithinItsFilterAndCountsNoUse(t *testing.T) {
	h := enginetest.New(t, nil)
	ranked := h.Remember("Allergic to peanuts")
	literal := h.Remember("Peanut allergies run in the family")
	h.Remember("Ate peanuts at the fair", object{"kind": "event"})
	filter := object{"query": "peanut allergies", "kind": "fact"}
	assert.Equal(t, []string{literal}, enginetest.Do[overview.Matches](h, "matches", filter).IDs)
	filter["related"] = true
	assert.Equal(t, []string{literal, ranked}, enginetest.Do[overview.Matches](h, "matches", filter).IDs)
	assert.Zero(t, browse(h, filter).Cards[1].Hits)
}

func TestWhatAPinOrADueDateKeepsIsNotShownAsFading(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("pinned", object{"kind": "event", "weight": 1, "pin": true})
	h.Remember("due", object{"kind": "event", "weight": 1, "dueAt": "2090-03-01 15:00"})
	for _, card := range browse(h, nil).Cards {
		assert.True(t, card.Kept && card.Countdown == nil, card.Text)
	}
	for _, star := range enginetest.Do[overview.StarMap](h, "starMap", nil).Stars {
		assert.InDelta(t, 1, star.Freshness, 0, star.Text)
	}
	assert.Zero(t, enginetest.Do[overview.Fading](h, "fading", nil).Total)
	assert.Zero(t, browse(h, object{"fading": true}).Total)
}

func TestDetailLeadsToTheLatestSuccessorEvenInACircle(t *testing.T) {
	h := enginetest.New(t, nil)
	replaced := func(id, by string) object {
		return object{"id": id, "text": "text " + id, "status": "superseded", "supersededBy": by}
	}
	load(h, []object{replaced("a", "b"), replaced("b", "c"), {"id": "c", "text": "text c"}, replaced("x", "y"), replaced("y", "x")})
	detail := func(id string) overview.Detail { return enginetest.Do[overview.Detail](h, "inspect", object{"id": id}) }
	assert.Equal(t, "c", detail("a").ReplacedBy.ID)
	assert.Equal(t, []overview.Brief{{ID: "b", Text: "text b"}}, detail("c").Replaced)
	assert.Equal(t, "y", detail("x").ReplacedBy.ID)
}

func TestATagIsFoundByItsNameHoweverManyCommonerOnesHoldIt(t *testing.T) {
	h := enginetest.New(t, nil)
	var common []string
	for i := range 20 {
		common = append(common, fmt.Sprint("go", i))
	}
	load(h, []object{{"text": "one", "tags": common}, {"text": "two", "tags": append(common, "Go")}})
	assert.Equal(t, overview.Tag{Name: "Go", Count: 1}, enginetest.Do[[]overview.Tag](h, "findTags", object{"query": "#go"})[0])
	assert.Equal(t, 1, enginetest.Do[overview.Tagged](h, "tagged", object{"tag": "Go"}).Total)
}

func TestAnImportIsListedUntilItIsUndone(t *testing.T) {
	h := enginetest.New(t, nil)
	h.Remember("typed")
	load(h, []object{{"id": "a", "text": "first"}, {"text": "second"}})
	h.Act(object{"action": "pin", "id": "a"})
	imports := enginetest.Do[[]overview.Import](h, "imports", nil)
	require.Len(t, imports, 1)
	assert.Equal(t, []any{2, "first"}, []any{imports[0].Count, imports[0].First})
	h.Act(object{"action": "undo", "write": imports[0].Write})
	assert.Empty(t, enginetest.Do[[]overview.Import](h, "imports", nil))
}

func TestAnImportOfGoalsAloneIsListedToo(t *testing.T) {
	h := enginetest.New(t, nil)
	file := `{"goals": [{"id": "g1", "objective": "move house", "status": "active", "steps": [{"id": 1, "title": "pack"}]}]}`
	_, failure := enginetest.Try[object](h, "import", object{}, []byte(file))
	require.Nil(t, failure)
	assert.Equal(t, "move house", enginetest.Do[[]overview.Import](h, "imports", nil)[0].First)
}

func TestARepositoryThatWasGivenAnOriginIsShownOnce(t *testing.T) {
	const folder, origin = "dir:/code/app", "git:example.com/team/app"
	h := enginetest.New(t, nil)
	load(h, []object{{"text": "early", "project": folder}, {"text": "late", "project": origin}})
	for identity, record := range map[string]string{"1-1": "is:ab\n" + folder + "\n" + origin + "\n", "2-2": "dir:/code/new\n"} {
		require.NoError(t, disk.Files{Disk: h.Disk}.Append(disk.Join(enginetest.Places.LocalDir, "projects", identity), []byte(record)))
	}
	enginetest.Do[object](h, "findProjects", nil)

	assert.Equal(t, []any{"dir:/code/new", origin}, enginetest.Do[object](h, "summary", nil)["projects"])
	listing := browse(h, object{"project": origin})
	assert.Equal(t, []string{origin, origin}, []string{listing.Cards[0].Project, listing.Cards[1].Project})
	assert.Equal(t, []string{folder}, enginetest.Do[call.Project](h, "project", object{"key": origin}).Aliases)
}
