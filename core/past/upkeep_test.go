package past_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/past"
)

func TestAddingAgainReplacesAndAppendingKeeps(t *testing.T) {
	h := newHost(t)
	h.chat("c", 1, "walrus", "narwhal")
	require.NotEmpty(t, h.found("walrus"))
	h.chat("c", 1, "penguin")
	assert.Empty(t, h.found("walrus"))
	assert.NotContains(t, h.onDisk(), "narwhal")
	h.add(object{"id": "c", "append": true, "messages": h.messages(0, "albatross")})
	assert.Equal(t, "About c", h.recall("albatross").Passages[0].Title)
	assert.NotEmpty(t, h.found("penguin"))
}

func TestAddingReadsNothingOfTheIndex(t *testing.T) {
	h := lived(t)
	h.found("过敏")
	h = h.another()
	h.Disk.Before = func(call disk.Call) *disk.Failure {
		assert.False(t, call.Do == disk.Read && isOfIndex(call.Path), call.Path)
		return nil
	}
	h.chat("more", 0, "walrus")
}

func TestSecretsNeverReachTheDisk(t *testing.T) {
	const key = "sk-Zx81kQp0Lm3VbT7yHc5RwN2a"
	h := newHost(t)
	h.add(object{"id": "c", "title": "key " + key, "messages": h.messages(1, "the staging key is "+key, strings.Repeat("x ", 590)+key)})
	assert.NotContains(t, h.onDisk(), key[:12])
	assert.Contains(t, h.recall("staging").Message, "the staging key is [***]")
}

func TestNothingIsAddedOffTheRecord(t *testing.T) {
	h := newHost(t)
	h.Caller.OffRecord = true
	h.chat("c", 1, "walrus")
	assert.Empty(t, h.indexFiles())
}

func TestABadConversationIsRefusedWhole(t *testing.T) {
	h := newHost(t)
	for cause, conversation := range map[string]object{
		"id":   {"id": " ", "messages": h.messages(1, "walrus")},
		"role": {"id": "c", "messages": append(h.messages(1, "walrus"), object{"role": "tool", "text": "x"})},
		"text": {"id": "c", "messages": []object{{"role": "user", "text": 3}}},
	} {
		failure := h.Refuse("addConversation", conversation)
		assert.Equal(t, fault.InvalidInput, failure.Code)
		assert.Contains(t, failure.Message, cause)
	}
	assert.Empty(t, h.indexFiles())
}

func TestTurningItOffRemovesTheIndex(t *testing.T) {
	h := lived(t)
	h.found("过敏")
	enginetest.Do[object](h.Host, "configure", object{"layers": []object{{"conversations": false}}, "seed": "2", "locale": "en", "timeZone": "UTC"})
	enginetest.Do[object](h.Host, "tendConversations", nil)
	h.chat("more", 0, "walrus")
	assert.Empty(t, h.indexFiles())
	assert.Contains(t, h.recall("过敏").Message, "is off")
}

func TestADamagedIndexIsMendedAndWhatIsLostIsAskedForAgain(t *testing.T) {
	for eighth := range 16 {
		h := newHost(t)
		conversation := object{"id": "c", "source": "logs", "revision": "7", "messages": h.messages(1, strings.Repeat("walrus ", 60))}
		h.add(conversation)
		h.found("walrus")
		path := h.indexFiles()[eighth/8]
		content := []byte(h.Disk.Get(path))
		content[len(content)*(eighth%8)/8] ^= 0x55
		h.Disk.Put(path, string(content))

		h = h.another()
		if len(h.found("walrus")) == 0 {
			require.NotEmpty(t, enginetest.Do[past.Revisions](h.Host, "conversationRevisions", object{"source": "logs"}).Epoch)
			require.NotContains(t, h.onDisk(), "walrus")
			h.add(conversation)
		}
		assert.Equal(t, []string{"c"}, h.found("walrus"))
	}
}

func TestMemoriesAreStillRecalledWhenTheIndexCannotBeUsed(t *testing.T) {
	h := lived(t)
	h.Remember("用户对青霉素过敏")
	h.Disk.Before = func(call disk.Call) *disk.Failure {
		if call.Do == disk.Create && isOfIndex(call.Path) {
			return &disk.Failure{Reason: "no space left"}
		}
		return nil
	}
	found := enginetest.Do[engine.Recalled](h.Host, "recall", object{"from": "all", "query": "过敏"})
	assert.Len(t, found.Items, 1)
	assert.Contains(t, found.Message, "no space left")
	h.Disk.Before = nil
	assert.NotEmpty(t, h.found("过敏"))
}

func TestTwoProcessesFindExactlyWhatWasAddedAndNotRemoved(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	first := newHost(t)
	first.chat("seed", 1, "seed")
	hosts, held := []host{first, first.another()}, map[string][]object{}
	var everSaid []string
	for step := range 120 {
		h, id := hosts[random.IntN(2)], fmt.Sprint("c", random.IntN(8))
		var fresh []object
		for range random.IntN(12) {
			everSaid = append(everSaid, fmt.Sprint(1_000_000+len(everSaid)))
			fresh = append(fresh, h.messages(200-step, everSaid[len(everSaid)-1], strings.Repeat("pad. ", random.IntN(3000)))...)
		}
		switch random.IntN(8) {
		case 0:
			enginetest.Do[object](h.Host, "removeConversations", object{"ids": []string{id}})
			delete(held, id)
		case 1:
			held[id] = slices.Concat(held[id][:len(held[id])/4*2], fresh)
			h.add(object{"id": id, "messages": held[id][:len(held[id])/2], "more": true})
			h.add(object{"id": id, "messages": held[id][len(held[id])/2:], "batch": 1})
		case 2:
			enginetest.Do[object](h.Host, "tendConversations", nil)
		default:
			held[id] = append(held[id], fresh...)
			h.add(object{"id": id, "messages": fresh, "append": true})
		}
	}
	expected := map[string][]string{}
	for id, messages := range held {
		for _, m := range messages {
			expected[m["text"].(string)] = []string{id}
		}
	}
	for i, words := range everSaid {
		require.Equal(t, expected[words], hosts[i%2].found(words), words)
	}
	status := enginetest.Do[past.Status](first.Host, "conversationStatus", nil)
	assert.Greater(t, status.Bytes, 1<<20, "it should span several shards")
	assert.Less(t, len(first.indexFiles()), 4+status.Bytes>>17)
}

func FuzzAnyMessageIsKeptWithinTheSizeOfAPassage(f *testing.F) {
	f.Add("你好。", "a\x01b\x02", uint16(900))
	f.Add("", "no-breaks", uint16(9000))
	f.Fuzz(func(t *testing.T, asked, answered string, repeats uint16) {
		h := newHost(t)
		h.chat("c", 1, "walrus "+asked, strings.Repeat(answered[:min(len(answered), 50)], int(repeats)))
		for _, p := range h.recall(h.recall("昨天").Passages[0].ID).Passages {
			assert.LessOrEqual(t, len(p.Text), 1200+len("user: \nassistant: "))
		}
	})
}
