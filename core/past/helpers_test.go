package past_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/past"
)

type object = enginetest.Object

func isOfIndex(path string) bool { return strings.Contains(path, "/conversations/") }

type host struct{ *enginetest.Host }

func newHost(t testing.TB) host { return host{enginetest.Computer(t, "first")} }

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

// onDisk gives the content of every file but the backups.
func (h host) onDisk() string {
	var all strings.Builder
	for _, path := range slices.Concat(h.Disk.Under("/store"), h.Disk.Under("/local/stores")) {
		all.WriteString(h.Disk.Get(path))
	}
	return all.String()
}

func (h host) indexFiles() []string {
	return slices.DeleteFunc(h.Disk.Under("/local"), func(path string) bool { return !isOfIndex(path) })
}

// another gives a second process on the same files.
func (h host) another() host { return host{h.Restarted(h.onDisk())} }

// rebuilt gives a process that has lost its local folder, and has been given some conversations again.
func (h host) rebuilt(conversations ...object) host {
	h.Disk.Delete("/local")
	other := h.another()
	for _, conversation := range conversations {
		other.add(conversation)
	}
	return other
}
