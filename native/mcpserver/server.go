// Package mcpserver offers core's tools over the Model Context Protocol.
package mcpserver

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/clients"
	"dsh-mindkeep/native/keep"
)

const (
	conversationIDChars = 8
	// followEvery is how soon an idle client hears that the settings have changed its tools.
	followEvery = 2 * time.Second
)

// Options describe a server.
type Options struct {
	Version string
	// Folder is where the agent works, unless the client has roots and the folder is not Fixed.
	Folder string
	Fixed  bool
	// Hooked says that the client's hooks send the standing block and what is recalled.
	Hooked bool
}

type server struct {
	Options
	served       *mcp.Server
	live         *keep.Live
	conversation string
	// turn guards what follows, and the store. The SDK makes calls concurrently.
	turn      sync.Mutex
	keep      *keep.Keep
	toolNames []string
}

// Serve answers one client until it goes.
func Serve(ctx context.Context, live *keep.Live, options Options, transport mcp.Transport) error {
	s := &server{Options: options, live: live, conversation: "mcp-" + strings.ToLower(rand.Text()[:conversationIDChars])}
	instructions, err := s.instructions()
	if err != nil {
		return err
	}
	s.served = mcp.NewServer(&mcp.Implementation{Name: "mindkeep", Version: s.Version}, &mcp.ServerOptions{
		Instructions: instructions, Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{ListChanged: true}},
	})
	if err := s.follow(); err != nil {
		return err
	}
	s.served.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			s.followQuietly()
			return next(ctx, method, request)
		}
	})
	ticker := time.NewTicker(followEvery)
	defer ticker.Stop()
	done := make(chan error)
	go func() { done <- s.served.Run(ctx, transport) }()
	for {
		select {
		case <-ticker.C:
			s.followQuietly()
		case err := <-done:
			// A call whose client has gone may still be writing.
			s.turn.Lock()
			defer s.turn.Unlock()
			return err
		}
	}
}

// instructions are those of the working folder, as no client says its roots before it has them.
func (s *server) instructions() (string, error) {
	k, err := s.live.Current()
	if err == nil {
		err = enter(k, s.conversation, s.Folder)
	}
	if err != nil && s.Hooked && fault.Of(err).Code == fault.Refused {
		return "", nil // Set up for every folder, the server must not fail in some.
	}
	if err != nil {
		return "", err
	}
	briefing, err := bridge.Decode[struct{ Text string }](k.Do("briefing", bridge.Object{"hooked": s.Hooked}, nil))
	return briefing.Text, err
}

// followQuietly leaves it to the next call of a tool to say what is wrong with the settings.
func (s *server) followQuietly() {
	s.turn.Lock()
	defer s.turn.Unlock()
	_ = s.follow()
}

// follow opens the store anew, and offers its tools, if the settings have changed.
func (s *server) follow() error {
	k, err := s.live.Current()
	if err != nil || k == s.keep {
		return err
	}
	k.Caller = engine.Caller{Actor: call.Agent, Conversation: s.conversation}
	if _, err := k.Do("start", nil, nil); err != nil {
		return err
	}
	s.keep = k
	return s.offerTools()
}

// enter is done for every call, as a repository may get its origin while the server runs.
func enter(k *keep.Keep, conversation, folder string) error {
	admitted, err := k.EnterAsGuest(conversation, folder)
	if err == nil && !admitted {
		err = fault.New(fault.Refused, lang.T(
			"%s is outside workspaceRoot (%s), so agents there get no memory. Give --cwd a folder below it.",
			"%s 不在 workspaceRoot（%s）之内，那里的智能体无法使用记忆。请用 --cwd 指定其下的文件夹。"), folder, k.Core.Settings.WorkspaceRoot)
	}
	return err
}

func (s *server) offerTools() error {
	type tool struct {
		engine.Traits
		Name, Operation, Description string
		Parameters                   jsontext.Value
	}
	tools, err := bridge.Decode[[]tool](s.keep.Do("tools", bridge.Object{"guest": true}, nil))
	s.served.RemoveTools(s.toolNames...)
	s.toolNames = nil
	for _, t := range tools {
		// These tell a client which calls deserve a question to the user. A search only counts its hits.
		hints := &mcp.ToolAnnotations{ReadOnlyHint: t.Searches, DestructiveHint: &t.Deletes, OpenWorldHint: new(false)}
		offered := &mcp.Tool{Name: t.Name, Description: t.Description, InputSchema: t.Parameters, Annotations: hints}
		if t.Essential {
			// Claude Code hides other tools until the model searches for them, and then nothing would be remembered.
			offered.Meta = mcp.Meta{"anthropic/alwaysLoad": true}
		}
		s.toolNames = append(s.toolNames, t.Name)
		s.served.AddTool(offered, func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			folder, question := s.folderOf(ctx, request)
			if question != nil {
				return question, nil
			}
			return s.call(folder, t.Operation, request.Params), nil
		})
	}
	return err
}

// call gives a refusal as a result, where the model can read it. There is no structured content, which some clients
// would show the model in place of the much shorter text.
func (s *server) call(folder, operation string, params *mcp.CallToolParamsRaw) *mcp.CallToolResult {
	s.turn.Lock()
	defer s.turn.Unlock()
	var reply struct{ Message string }
	err := s.follow()
	if err == nil {
		err = enter(s.keep, cmp.Or(clients.ConversationOfCall(params.Meta), s.conversation), folder)
	}
	if err == nil {
		input := bridge.Object{"operation": operation}
		if len(params.Arguments) > 0 {
			input["args"] = jsontext.Value(params.Arguments)
		}
		reply, err = bridge.Decode[struct{ Message string }](s.keep.Do("callTool", input, nil))
	}
	if err != nil {
		reply.Message = fault.Of(err).Message.In(s.keep.Core.Language())
	}
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: reply.Message}}, IsError: err != nil}
}
