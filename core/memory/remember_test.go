package memory_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/memory"
)

type object = enginetest.Object

func remember(h *enginetest.Host, input object) memory.Outcome {
	h.T.Helper()
	return enginetest.Do[memory.Outcome](h, "remember", input)
}

func recallIDs(h *enginetest.Host, query string) (ids []string) {
	h.T.Helper()
	for _, item := range enginetest.Do[memory.Found](h, "recall", object{"query": query, "touch": false}).Items {
		ids = append(ids, item.ID)
	}
	return ids
}

func TestBadInputIsRefusedByNameAndChangesNothing(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	id := h.Remember("The user lives in Hangzhou")
	key := "sk-" + strings.Repeat("a1B2", 8)
	for _, c := range []struct {
		op    string
		input any
		code  fault.Code
		says  string
	}{
		{"remember", object{}, fault.InvalidInput, "text is empty"},
		{"remember", object{"text": " \n"}, fault.InvalidInput, "text is empty"},
		{"remember", object{"text": 7}, fault.InvalidInput, "text must be a string"},
		{"remember", "{not json", fault.InvalidInput, "must be an object"},
		{"remember", object{"text": "a", "due": "soon"}, fault.InvalidInput, "due is not known"},
		{"remember", object{"text": "a", "tags": "x"}, fault.InvalidInput, "tags must be an array"},
		{"remember", object{"text": "a", "kind": "rumour"}, fault.InvalidInput, `kind cannot be "rumour"`},
		{"remember", object{"text": "a", "weight": 9}, fault.InvalidInput, "weight is 9"},
		{"remember", object{"text": "a", "scope": "project"}, fault.InvalidInput, "in no project"},
		{"remember", object{"text": strings.Repeat("长", 20_001)}, fault.TooLarge, "20001 characters"},
		{"remember", object{"text": "the key is " + key}, fault.Secret, "text seems to hold"},
		{"remember", object{"text": "a", "tags": []string{key}}, fault.Secret, "tags seems to hold"},
		{"remember", object{"text": "a", "dueAt": key}, fault.Secret, "dueAt seems to hold"},
		{"remember", object{"text": "a", "supersedes": []string{id, "nope"}}, fault.NotFound, `"nope"`},
		{"recall", object{"query": ""}, fault.InvalidInput, "query is empty"},
		{"recall", object{"query": "a", "limit": 0}, fault.InvalidInput, "limit is 0"},
		{"forget", object{}, fault.InvalidInput, "Give the id or the text"},
		{"forget", object{"id": "nope"}, fault.NotFound, `"nope"`},
		{"forget", object{"id": id, "mode": "burn"}, fault.InvalidInput, `mode cannot be "burn"`},
		{"forget", object{"id": id, "note": key}, fault.Secret, "note seems to hold"},
		{"memory", object{}, fault.InvalidInput, "action is missing"},
		{"memory", object{"action": "update", "id": id}, fault.InvalidInput, "fields is missing"},
		{"memory", object{"action": "update", "id": id, "fields": object{"status": "x"}}, fault.InvalidInput, "fields.status is not known"},
		{"memory", object{"action": "update", "id": id, "fields": object{"text": key}}, fault.Secret, "text seems to hold"},
		{"memory", object{"action": "update", "id": id, "fields": object{}}, fault.InvalidInput, "fields is missing"},
		{"memory", object{"action": "supersede", "id": id, "content": "lost"}, fault.InvalidInput, "supersede does not take content"},
		{"memory", object{"action": "add", "title": "WiFi 密码", "content": "Zx9kq2Lm88"}, fault.Secret, "text seems to hold"},
		{"remember", object{"text": "a", "dueAt": 20270902}, fault.InvalidInput, "not a time in seconds"},
		{"memory", object{"action": "supersede", "id": id, "by": id}, fault.InvalidInput, "cannot replace itself"},
		{"memory", object{"action": "pin", "id": id, "stamp": "00000000"}, fault.Stale, "has changed since"},
	} {
		failure := h.Refuse(c.op, c.input)
		assert.Equal(t, c.code, failure.Code, failure.Message)
		assert.Contains(t, failure.Message, c.says)
		assert.NotContains(t, failure.Message, key)
	}
}

func TestTheLongestTextIsStoredWholeAndReadInPages(t *testing.T) {
	h := enginetest.New(t, nil)
	long := strings.Repeat("一行😀\n", 3999) + "最后五个字"
	id := h.Remember(long)

	var read strings.Builder
	for page := 1; page <= 3; page++ {
		result := h.Act(object{"action": "get", "id": id, "page": page})
		assert.Equal(t, 3, result.Pages)
		assert.Less(t, len(result.Message), 50_000)
		read.WriteString(result.Text)
	}
	assert.Equal(t, long, read.String())
}

func TestARepeatIsTheSameEntryAndResetsNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("周五交 报告ＡＢ", object{"kind": "promise", "weight": 4, "tags": []string{"工作"}, "dueAt": "2026-11-27 18:00", "pin": true})
	before := h.Item(id)
	h.Days(3)

	again := remember(h, object{"text": " 周五交  报告AB。"})
	assert.Equal(t, []string{memory.Unchanged, id}, []string{again.Action, again.ID})
	after := h.Item(id)
	assert.Greater(t, after.LastUsedAt, before.LastUsedAt)
	after.LastUsedAt = before.LastUsedAt
	assert.Equal(t, before, after)

	assert.Equal(t, memory.Updated, remember(h, object{"text": "周五交 报告AB", "tags": []string{"周报"}, "weight": 2}).Action)
	assert.Equal(t, []string{"工作", "周报"}, h.Item(id).Tags)
	assert.Equal(t, 4.0, h.Item(id).Weight)
}

func TestDefaultsThatAModelFillsInUndoNothing(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("对花生过敏", object{"pin": true, "kind": "anchor"})
	assert.Equal(t, memory.Unchanged, remember(h, object{"text": "对花生过敏", "pin": false, "kind": "fact", "weight": 3}).Action)

	h.Act(object{"action": "expire", "id": id})
	assert.Equal(t, memory.Revived, remember(h, object{"text": "对花生过敏"}).Action)
	assert.Contains(t, standing(h), "对花生过敏")
}

func TestUpdateTakesItsFieldsBesideTheActionToo(t *testing.T) {
	h := enginetest.New(t, nil)
	change := object{"action": "update", "id": h.Remember("车是白色"), "content": "车是黑色", "fields": object{"tags": []string{"汽车"}}}
	updated := h.Act(change).Item
	assert.Equal(t, []any{"车是黑色", []string{"汽车"}}, []any{updated.Text, updated.Tags})
	assert.Equal(t, memory.Unchanged, h.Act(change).Action)
	assert.Empty(t, h.Act(object{"action": "search", "query": "黑色", "kind": "event"}).Items)
}

func TestAReplacementKeepsTheWeightAndSaysThatAReminderIsGone(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	old := h.Remember("renew the passport", object{"weight": 5, "dueAt": "2027-06-01"})
	replacement := remember(h, object{"text": "the passport must be renewed", "supersedes": []string{old}})
	assert.Equal(t, 5.0, h.Item(replacement.ID).Weight)
	assert.Contains(t, replacement.Message, "cancels a reminder")
	assert.Contains(t, remember(h, object{"text": "a wrong year", "dueAt": "2025-03-02"}).Message, "has passed")
}

func TestTextsThatDifferAtAllAreKeptApart(t *testing.T) {
	h := enginetest.New(t, nil)
	texts := []string{"喜欢猫", "不喜欢猫", "每周三晚上七点去体育馆和同事一起打羽毛球", "每周四晚上七点去体育馆和同事一起打羽毛球", "use Foo", "use foo"}
	for _, words := range texts {
		assert.Equal(t, memory.Created, remember(h, object{"text": words}).Action, words)
	}
}

func TestTheSameTextUnderAnotherTitleIsAnotherEntry(t *testing.T) {
	h := enginetest.New(t, nil)
	assert.NotEqual(t, h.Remember("对花生过敏", object{"title": "妹妹"}), h.Remember("对花生过敏", object{"title": "用户"}))
}

func TestAnEventRepeatsOnlyWithinItsDay(t *testing.T) {
	h := enginetest.New(t, nil)
	first := h.Remember("去跑步了", object{"kind": "episode"})
	h.Days(0.4)
	assert.Equal(t, first, h.Remember("去跑步了", object{"kind": "event"}))
	h.Days(0.2)
	assert.NotEqual(t, first, h.Remember("去跑步了", object{"kind": "event"}))
}

func TestSupersedesReplacesOnlyTheEntryNamedAndItCanBeRestored(t *testing.T) {
	h := enginetest.New(t, nil)
	mine, sisters := h.Remember("我住在杭州", object{"pin": true}), h.Remember("妹妹住在杭州")
	assert.Equal(t, fault.Ambiguous, h.Refuse("remember", object{"text": "我搬到成都了", "supersedes": []string{"住在杭州"}}).Code)

	moved := remember(h, object{"text": "我搬到成都了", "supersedes": []string{"我住在杭州"}})
	assert.Equal(t, []string{mine}, moved.Superseded)
	assert.True(t, moved.Pinned, "the replacement takes over the pin")
	assert.Equal(t, moved.ID, h.Item(mine).SupersededBy)
	assert.Equal(t, []string{sisters}, recallIDs(h, "杭州"))
	assert.ElementsMatch(t, []string{mine, moved.ID}, h.Act(object{"action": "history"}).Writes[0].IDs)

	restored := h.Act(object{"action": "restore", "id": mine}).Item
	assert.Equal(t, entry.Active, restored.Status)
	assert.Empty(t, restored.SupersededBy)
}

func TestDueDatesAreReadInTheCallersZone(t *testing.T) {
	h := enginetest.New(t, object{"language": "en"})
	assert.Contains(t, remember(h, object{"text": "a", "dueAt": "明天 9 点"}).Message, "due 2026-11-21 09:00")
	assert.Contains(t, remember(h, object{"text": "b", "dueAt": "2026-12-01T10:00:00Z"}).Message, "due 2026-12-01 18:00")
	assert.Contains(t, remember(h, object{"text": "c", "dueAt": 1796119200}).Message, "due 2026-12-01 18:00")
	assert.Contains(t, remember(h, object{"text": "d", "dueAt": "2026-12-01"}).Message, "due 2026-12-01 09:00")

	vague := remember(h, object{"text": "e", "dueAt": "考完试以后"})
	assert.Contains(t, vague.Message, "there will be no reminder")
	assert.Equal(t, "考完试以后", h.Item(vague.ID).DueWhen)
}

func TestTheRightEntryComesFirstOnWordsAlone(t *testing.T) {
	h := enginetest.New(t, nil)
	cat, job := h.Remember("我家猫叫团子"), h.Remember("重跑sync-job后恢复")
	for query, want := range map[string]string{"猫": cat, "团子": cat, "猫叫什么": cat, "sync-job": job, "ＳＹＮＣ": job} {
		ids := recallIDs(h, query)
		require.NotEmpty(t, ids, query)
		assert.Equal(t, want, ids[0], query)
	}
	assert.Empty(t, recallIDs(h, "量子色动力学"))
}

func TestRecallCountsAsUseUnlessToldNotTo(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("我家猫叫团子")
	recallIDs(h, "团子")
	assert.Zero(t, h.Item(id).Hits)
	enginetest.Do[memory.Found](h, "recall", object{"query": "团子"})
	assert.Equal(t, 1, h.Item(id).Hits)
}

func TestDeleteNeedsTheExactEntryAndAPersonsTurn(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("旧地址是文三路十八号")

	near := h.Refuse("forget", object{"text": "我的旧地址", "mode": "delete"})
	assert.Contains(t, near.Message, "["+id+"]", "the model gets the entry and its id")
	assert.Contains(t, near.Message, "旧地址是文三路十八号")
	h.Refuse("forget", object{"text": "文三路十八号", "mode": "delete"})

	h.Caller.Actor = call.Heartbeat
	assert.Equal(t, fault.Refused, h.Refuse("forget", object{"id": id, "mode": "delete"}).Code)

	h.Caller.Actor = call.Agent
	gone := enginetest.Do[memory.Outcome](h, "forget", object{"text": "旧地址是文三路十八号。", "mode": "delete"})
	assert.Equal(t, memory.Deleted, gone.Action)
	assert.NotContains(t, gone.Message+h.File("memory.json"), "文三路")
}

func TestAClosedMatterStaysRecallable(t *testing.T) {
	h := enginetest.New(t, nil)
	id := h.Remember("答应帮小林改简历", object{"kind": "promise"})
	enginetest.Do[memory.Outcome](h, "forget", object{"text": "帮小林改简历", "note": "已改完"})
	assert.Equal(t, []any{entry.Resolved, "已改完"}, []any{h.Item(id).Status, h.Item(id).ResolveNote})
	assert.Equal(t, []string{id}, recallIDs(h, "简历"))
}
