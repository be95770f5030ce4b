package engine

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

type toolsInput struct {
	// Language is the one that the conversation opened in, if that is known.
	Language lang.Language `json:"language,omitempty"`
	// Guest says that the tools are for another agent than DSH's.
	Guest bool `json:"guest,omitzero"`
}

var toolOperations = group{
	"tools": op[toolsInput, []Tool]{
		description: "List the tools to offer a model.",
		run: func(e *Engine, c *call.Context, in toolsInput) (tools []Tool, _ error) {
			c.Language = e.fixedLanguage()
			e.follow(c, in.Language)
			for _, wording := range e.offered(in.Guest) {
				tool, err := wording.tool(c.Language, e.settings.ToolPrefix)
				if err != nil {
					return nil, err
				}
				tools = append(tools, tool)
			}
			return tools, nil
		},
	},
	"callTool": toolCall{},
}

// toolCall is a model's call of a tool. It has the needs of that tool's operation.
type toolCall struct {
	Operation string         `json:"operation"`
	Args      jsontext.Value `json:"args,omitzero"`
}

// toolResult is what a model gets. In code mode it gets the whole value and often returns it, so an item's figures,
// and passages that the message has already, would be paid for in tokens.
type toolResult struct {
	Message  string         `json:"message"`
	Item     jsonObject     `json:"item,omitzero"`
	Items    []jsonObject   `json:"items,omitzero"`
	Passages jsontext.Value `json:"passages,omitzero"`
	Rest     jsontext.Value `json:",embed"`
}

type jsonObject = map[string]jsontext.Value

// modelsFields are those that a model gets of a memory, or of an occasion on the agenda.
var modelsFields = []string{"id", "kind", "title", "text", "tags", "status", "faded", "scope", "dueAt", "similar", "at", "repeat"}

func (toolCall) signature() (description string, input, output reflect.Type) {
	return "Run a tool with a model's arguments.", reflect.TypeFor[toolCall](), reflect.TypeFor[struct {
		Message string `json:"message"`
	}]()
}

func (in toolCall) perform(e *Engine, c *call.Context, request Request) (Response, error) {
	if err := c.Codec.ReadStrict(request.Input, &in); err != nil {
		return Response{}, badInput(err)
	}
	offered := e.offered(false)
	at := slices.IndexFunc(offered, func(w toolWording) bool { return w.operation == in.Operation })
	if at < 0 {
		return Response{}, fault.New(fault.InvalidInput, lang.T("There is no tool %.64s.", "没有 %.64s 这个工具。"), in.Operation)
	}
	request.Input = in.Args
	response, err := cmp.Or(offered[at].variant, operations[in.Operation]).perform(e, c, request)
	if err == nil && response.Result != nil {
		response.Result, err = forModel(c, response.Result)
	}
	return response, err
}

func forModel(c *call.Context, whole any) (*toolResult, error) {
	var result toolResult
	encoded, err := c.Codec.Write(whole)
	if err == nil {
		err = c.Codec.ReadStrict(encoded, &result)
	}
	result.Passages = nil
	for _, item := range append(result.Items, result.Item) {
		maps.DeleteFunc(item, func(name string, _ jsontext.Value) bool { return !slices.Contains(modelsFields, name) })
	}
	return &result, err
}
