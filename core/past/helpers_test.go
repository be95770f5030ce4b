package past_test

import (
	"strings"
	"testing"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/past"
)

type object = enginetest.Object

var folder = enginetest.Places.StateDir + "/conversations"

type host struct{ *enginetest.Host }

func newHost(t testing.TB) host { return host{enginetest.New(t, nil)} }

// messages takes what the person and the assistant say in turn, a minute apart, starting some days ago.
func (h host) messages(daysAgo int, said ...string) (messages []object) {
	for i, words := range said {
		at := h.Now.AddDate(0, 0, -daysAgo).Add(time.Duration(i-len(said)) * time.Minute)
		messages = append(messages, object{"role": past.Roles[i%2], "text": words, "at": at.UnixMilli()})
	}
	return messages
}

func (h host) add(conversation object) {
	h.T.Helper()
	enginetest.Do[past.Added](h.Host, "addConversation", conversation)
}

func (h host) chat(id string, daysAgo int, said ...string) object {
	h.T.Helper()
	conversation := object{"id": id, "title": "About " + id, "messages": h.messages(daysAgo, said...)}
	h.add(conversation)
	return conversation
}

func (h host) recall(query string) engine.Recalled {
	h.T.Helper()
	return enginetest.Do[engine.Recalled](h.Host, "recall", object{"query": query, "from": "conversations", "limit": 20})
}

// found gives the conversation of each passage that a query finds.
func (h host) found(query string) (conversations []string) {
	h.T.Helper()
	for _, p := range h.recall(query).Passages {
		conversations = append(conversations, p.Conversation)
	}
	return conversations
}

func (h host) in(project string) host {
	h.Caller = engine.Caller{Actor: call.Agent, Conversation: "now", Cwd: "/" + project, Project: call.Project{Key: project}}
	return h
}

// onDisk gives the content of every local file, and of memory.json.
func (h host) onDisk() string {
	var all strings.Builder
	for _, path := range h.Disk.Under(enginetest.Places.StateDir) {
		all.WriteString(h.Disk.Get(path))
	}
	return all.String() + string(h.Files[engine.MemoryFile])
}

// another gives a second process on the same files.
func (h host) another() host {
	other := enginetest.New(h.T, nil)
	enginetest.Do[object](other, "configure", object{"layers": []object{}, "seed": h.onDisk(), "locale": "en-US", "timeZone": "Asia/Shanghai"})
	other.Disk, other.Now = h.Disk, h.Now
	if content := h.Files[engine.MemoryFile]; content != nil {
		other.Load(engine.MemoryFile, string(content))
	}
	return host{other}
}

// rebuilt gives a process that has lost the index, and has been given some conversations again.
func (h host) rebuilt(conversations ...object) host {
	h.Disk.Delete(folder)
	other := h.another()
	for _, conversation := range conversations {
		other.add(conversation)
	}
	return other
}
