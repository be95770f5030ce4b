package cli

import (
	"cmp"
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"dsh-mindkeep/native/mcpserver"
)

func (a *app) mcp() *cobra.Command {
	command := &cobra.Command{
		Use: "mcp", Args: takes(0, 0),
		Short: tr("Serve the memory and plan tools to another agent", "向其他智能体提供记忆和计划工具"),
		Long: tr("Serve the memory and plan tools over the Model Context Protocol, on standard input and output.\n"+
			"The agent sees what is personal, and the project of --cwd, or else of the client's first root, or else of the working folder.",
			"通过标准输入输出，以 MCP 协议提供记忆和计划工具。\n智能体能看到个人记忆和一个项目的记忆：项目依次取自 --cwd、客户端的第一个根目录、当前工作目录。"),
		Example: examples(`mindkeep mcp`, `mindkeep mcp --cwd .`),
	}
	hooked := command.Flags().Bool("hooked", false, tr("leave out of the instructions what \"mindkeep hook\" sends", "说明里不再重复 \"mindkeep hook\" 发送的内容"))
	command.RunE = a.opened(func([]string) error {
		live, err := a.live(a.warn)
		if err != nil {
			return err
		}
		defer live.Close()
		options := mcpserver.Options{Version: Version, Folder: pathOf(cmp.Or(a.cwd, ".")), Fixed: a.cwd != "", Hooked: *hooked}
		return mcpserver.Serve(context.Background(), live, options, &mcp.StdioTransport{})
	})
	return command
}
