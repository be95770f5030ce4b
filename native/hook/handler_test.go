package hook_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/hook"
	"dsh-mindkeep/native/keep"
)

const (
	pin      = "Allergic to peanuts"
	cat      = "The cat Tuanzi eats only chicken"
	question = "What does the cat Tuanzi eat?"
)

// talk is a conversation on a real store.
type talk struct {
	*testing.T
	live    *keep.Live
	keep    *keep.Keep
	handler hook.Handler
	now     time.Time
	// base has what every event of the conversation has.
	base hook.Event
}

func newTalk(t *testing.T, settings bridge.Object) *talk {
	root := t.TempDir()
	flags := bridge.Object{"dir": filepath.Join(root, "store"), "localDir": filepath.Join(root, "local"), "language": "en", "injectRotateSlots": 0, "injectRecentDays": 0}
	maps.Copy(flags, settings)
	c := &talk{T: t, now: time.Now(), base: hook.Event{Conversation: "claude-1", Cwd: root, Limit: render.Limit{Size: 10_000}}}
	c.live = &keep.Live{Flags: flags, Now: func() time.Time { return c.now }, Report: func(err error) { t.Error(err) }}
	t.Cleanup(c.live.Close)
	var err error
	c.keep, err = c.live.Current()
	require.NoError(t, err)
	c.do("remember", bridge.Object{"text": pin, "pin": true})
	c.do("remember", bridge.Object{"text": cat})
	return c
}

// do runs an operation as the owner, and gives its message.
func (c *talk) do(op string, input bridge.Object) string {
	c.keep.Caller = engine.Caller{}
	result, err := bridge.Decode[struct{ Message string }](c.keep.Do(op, input, nil))
	require.NoError(c, err)
	return result.Message
}

func (c *talk) reply(kind hook.Kind, text string) hook.Reply {
	event := c.base
	event.Kind, event.Text = kind, text
	reply, delivered, err := c.handler.Handle(c.keep, event)
	require.NoError(c, err)
	if delivered != nil {
		delivered()
	}
	return reply
}

func (c *talk) on(kind hook.Kind, text string) string { return c.reply(kind, text).Context }

func TestEachThingIsSentOnceUntilItChangesOrIsCompactedAway(t *testing.T) {
	c := newTalk(t, nil)
	assert.Contains(t, c.on(hook.Started, ""), pin)
	first := c.on(hook.Prompted, question)
	assert.Contains(t, first, cat)
	assert.NotContains(t, first, pin)

	compacted := c.on(hook.Compacted, "")
	assert.Contains(t, compacted, pin)
	assert.Contains(t, compacted, cat)
	c.handler = hook.Handler{}
	assert.Empty(t, c.on(hook.Resumed, "")+c.on(hook.Prompted, question))

	c.do("forget", bridge.Object{"text": cat, "mode": "delete"})
	assert.Contains(t, c.on(hook.Prompted, "Thanks"), "deleted")
	assert.Empty(t, c.on(hook.Prompted, "Thanks")+c.on(hook.Compacting, ""))
	assert.Contains(t, c.on(hook.Prompted, "Thanks"), pin)
}

func TestTheOpeningComesWithTheFirstPrompt(t *testing.T) {
	c := newTalk(t, bridge.Object{"injectRecentDays": 3})
	c.on(hook.Started, "")
	assert.Contains(t, c.on(hook.Prompted, "Good morning"), cat)
}

func TestAReplyThatWasNotDeliveredIsSentAgain(t *testing.T) {
	c := newTalk(t, nil)
	c.do("plan", bridge.Object{"action": "timer", "at": "in 5 minutes", "reason": "Take the pills"})
	c.now = c.now.Add(time.Hour)
	event := c.base
	event.Kind, event.Text = hook.Prompted, question
	lost, _, err := c.handler.Handle(c.keep, event)
	require.NoError(t, err)
	assert.Contains(t, lost.Notice, "Take the pills")
	assert.Equal(t, lost, c.reply(hook.Prompted, question))
}

func TestAReminderReachesAPersonOnce(t *testing.T) {
	c := newTalk(t, nil)
	c.do("remember", bridge.Object{"text": "Return the library books", "kind": "promise", "dueAt": "in 5 minutes"})
	c.now = c.now.Add(time.Hour)
	person := c.base
	c.base.Unattended = true
	assert.NotContains(t, c.on(hook.Prompted, "Hello"), "[Reminder]")
	c.base.Unattended, c.base.Subagent = false, "helper"
	assert.NotContains(t, c.on(hook.Prompted, "Hello"), "[Reminder]")

	c.base = person
	reply := c.reply(hook.Prompted, "Hello")
	assert.Contains(t, reply.Context, "[Reminder]")
	assert.Contains(t, reply.Notice, "library books")
	c.base.Conversation = "codex-2"
	assert.Empty(t, c.reply(hook.Prompted, "Hello").Notice)
}

func TestWhatOurToolsShowedIsNotSentAgain(t *testing.T) {
	c := newTalk(t, nil)
	c.on(hook.Started, "")
	c.on(hook.UsedOurTool, c.do("recall", bridge.Object{"query": "Tuanzi"}))
	assert.Empty(t, c.on(hook.Prompted, question))
}

func TestAToolCallBringsUpAFixOnceForEachContext(t *testing.T) {
	c := newTalk(t, nil)
	c.do("remember", bridge.Object{"text": "ECONNRESET from pgbouncer: raise max_client_conn", "kind": "skill"})
	const output = "Error: read ECONNRESET from pgbouncer"
	c.base.Tool = "Bash"
	assert.Contains(t, c.on(hook.UsedTool, output), "max_client_conn")
	assert.Empty(t, c.on(hook.UsedTool, output))
	c.base.Subagent = "helper"
	assert.Contains(t, c.on(hook.UsedTool, output), "max_client_conn")
}

func TestWhatIsPastTheClientsLimitComesWithTheNextPrompts(t *testing.T) {
	c := newTalk(t, nil)
	var wanted []string
	for n := range 4 {
		wanted = append(wanted, fmt.Sprintf("第%d条固定的记忆", n), fmt.Sprintf("第%d个长远的目标", n))
		c.do("remember", bridge.Object{"text": wanted[2*n], "pin": true})
		c.do("plan", bridge.Object{"action": "create", "objective": wanted[2*n+1]})
	}
	c.base.Limit = render.Limit{Size: 400, InBytes: true}
	var all strings.Builder
	for range 8 {
		sent := c.on(hook.Prompted, "OK")
		assert.LessOrEqual(t, len(sent), 400)
		all.WriteString(sent)
	}
	for _, text := range wanted {
		assert.Equal(t, 1, strings.Count(all.String(), text), text)
	}
	assert.Empty(t, c.on(hook.Prompted, "OK"))
}

func TestAPlainFolderStaysTheProjectInItsSubfolders(t *testing.T) {
	c := newTalk(t, nil)
	c.on(hook.Started, "")
	_, err := c.keep.Do("remember", bridge.Object{"text": "Built with make", "scope": "project", "pin": true}, nil)
	require.NoError(t, err)
	c.base.Root, c.base.Cwd = c.base.Cwd, filepath.Join(c.base.Cwd, "store")
	assert.Contains(t, c.on(hook.Prompted, "OK"), "Built with make")
}

func TestAConversationOutsideTheWorkspaceGetsNothing(t *testing.T) {
	c := newTalk(t, bridge.Object{"workspaceRoot": t.TempDir()})
	assert.Empty(t, c.on(hook.Started, "")+c.on(hook.Prompted, question))
}

func TestWithConversationsOffNoWordOfOneIsOnDisk(t *testing.T) {
	c := newTalk(t, bridge.Object{"conversations": false})
	c.on(hook.Prompted, question+" Zeppelin")
	c.on(hook.Answered, "Zeppelin")
	require.NoError(t, filepath.WalkDir(c.keep.Places.LocalDir, func(path string, _ os.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		assert.NotContains(t, strings.ToLower(string(content)), "zeppelin", path)
		if strings.Contains(path, "agents") {
			assert.NotContains(t, string(content), "Tuanzi", path)
		}
		return err
	}))
}

func TestPromptsAndAnswersBecomePastConversationsButToolCallsDoNot(t *testing.T) {
	c := newTalk(t, nil)
	c.on(hook.Prompted, "Which layout suits the zeppelin poster?")
	c.on(hook.UsedTool, "zeppelin.svg: 14 layers")
	c.on(hook.Answered, "Two columns suit the zeppelin poster.")
	c.on(hook.Prompted, "And the marmalade label?")
	found := c.do("recall", bridge.Object{"query": "zeppelin", "from": "conversations"})
	assert.Contains(t, found, "Which layout suits")
	assert.Contains(t, found, "Two columns")
	assert.NotContains(t, found, "14 layers")
}

func TestAPasswordSentAloneWhenTheAgentAskedForItIsNotRecorded(t *testing.T) {
	c := newTalk(t, nil)
	c.on(hook.Prompted, "Connect to the zeppelin database")
	c.on(hook.Answered, "What is the password?")
	c.on(hook.Prompted, "tr0ub4dor77")
	c.on(hook.Answered, "Connected to the zeppelin database.")
	assert.NotContains(t, c.do("recall", bridge.Object{"query": "tr0ub4dor77 zeppelin", "from": "conversations"}), "tr0ub4dor77")
}

func TestAConversationFindsOnlyThoseOfItsOwnWordsThatItNoLongerSees(t *testing.T) {
	for _, forgetting := range []hook.Kind{hook.Compacted, hook.Left} {
		c := newTalk(t, nil)
		recalled := func() string {
			result, err := bridge.Decode[struct{ Message string }](c.keep.Do("recall", bridge.Object{"from": "all", "query": "zeppelin"}, nil))
			require.NoError(t, err)
			return result.Message
		}
		c.on(hook.Prompted, "Which layout suits the zeppelin poster?")
		assert.NotContains(t, recalled(), "poster")
		c.now = c.now.Add(time.Minute)
		c.on(forgetting, "")
		assert.Contains(t, recalled(), "poster", forgetting)
	}
}

func TestAPromptGetsAHintToSaveOrWhereToLookOnce(t *testing.T) {
	c := newTalk(t, nil)
	c.on(hook.Prompted, "Which layout suits the zeppelin poster?")
	c.on(hook.Answered, "Two columns suit the zeppelin poster.")
	assert.Contains(t, c.on(hook.Prompted, "Remember this: I take my tea black"), "remember")

	c.base.Conversation, c.now = "codex-2", c.now.Add(24*time.Hour)
	const asking = "Which layout did we choose for the zeppelin poster last time?"
	assert.Contains(t, c.on(hook.Prompted, asking), "recall")
	assert.Empty(t, c.on(hook.Prompted, asking))
}

func TestAnsweringAPromptCountsAsUse(t *testing.T) {
	c := newTalk(t, nil)
	c.now = c.now.AddDate(0, 2, 0)
	c.on(hook.Prompted, question)
	c.live.Close()
	k, err := c.live.Current()
	require.NoError(t, err)
	found, err := bridge.Decode[memory.Listing](k.Do("list", bridge.Object{"search": "Tuanzi"}, nil))
	require.NoError(t, err)
	assert.WithinDuration(t, c.now, found.Items[0].LastUsedAt.In(time.UTC), time.Minute)
}

func TestWhatAClientMayDropWithAPromptComesAgainWithTheNextToolCall(t *testing.T) {
	c := newTalk(t, nil)
	c.do("plan", bridge.Object{"action": "timer", "at": "in 5 minutes", "reason": "Take the pills"})
	c.on(hook.Started, "")
	c.now, c.base.MayDrop = c.now.Add(time.Hour), true
	prompted := c.on(hook.Prompted, question)
	assert.Contains(t, prompted, cat)
	assert.NotContains(t, prompted, "[Reminder]")

	c.base.MayDrop = false
	afterCall := c.on(hook.UsedTool, "ok")
	assert.Contains(t, afterCall, cat)
	assert.Contains(t, afterCall, "[Reminder]")
	assert.Empty(t, c.on(hook.UsedTool, "ok"))
	assert.Empty(t, c.reply(hook.Prompted, question).Notice)
}
