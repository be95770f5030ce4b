//nolint:staticcheck // The protocol deprecates roots, but has no other way for a client to name its project.
package mcpserver

import (
	"context"
	"net/url"
	"os"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"dsh-mindkeep/native/clients"
)

const (
	rootsPatience = 5 * time.Second
	rootsQuestion = "roots"
	// From this version of the protocol on, a server asks by answering a call with a question.
	questionsSince = "2026-07-28"
)

// folderOf gives the folder that a call is made in, or a question to answer the call with first. It asks for the roots
// each time, so it does not depend on being told of a change.
func (s *server) folderOf(ctx context.Context, request *mcp.CallToolRequest) (folder string, question *mcp.CallToolResult) {
	if able := request.ClientCapabilities(); s.Fixed || able == nil || able.RootsV2 == nil {
		return s.Folder, nil
	}
	listed, _ := request.Params.InputResponses[rootsQuestion].(*mcp.ListRootsResult)
	if opening := request.Session.InitializeParams(); opening != nil && opening.ProtocolVersion < questionsSince {
		ctx, cancel := context.WithTimeout(ctx, rootsPatience)
		defer cancel()
		listed, _ = request.Session.ListRoots(ctx, nil) // A client that cannot say has none.
	} else if request.Params.RequestState == "" {
		return "", &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{rootsQuestion: &mcp.ListRootsParams{}}, RequestState: rootsQuestion}
	}
	if listed != nil {
		for _, root := range listed.Roots {
			if folder, exists := folderAt(root.URI); exists {
				return folder, nil
			}
		}
	}
	return s.Folder, nil
}

func folderAt(uri string) (folder string, exists bool) {
	address, err := url.Parse(uri)
	if err != nil || address.Scheme != "file" {
		return "", false
	}
	path := address.Path
	if address.Host != "" && address.Host != "localhost" {
		path = "//" + address.Host + path
	}
	folder = clients.LocalPath(path)
	info, err := os.Stat(folder)
	return folder, err == nil && info.IsDir()
}
