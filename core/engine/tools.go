package engine

import (
	"cmp"

	"github.com/google/jsonschema-go/jsonschema"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

// Tool is an operation as it is offered to a model.
type Tool struct {
	Name      string `json:"name"`
	Operation string `json:"operation"`
	// Runs is the row of the table that a call of the tool performs.
	Runs        string             `json:"runs"`
	Description string             `json:"description"`
	Parameters  *jsonschema.Schema `json:"parameters"`
}

// toolWording words one tool. Every request carries it, so it lists only the parameters that a model needs;
// the operation's others still work.
type toolWording struct {
	operation string
	// runs names the operation that serves a model, if that is another.
	runs        string
	description lang.Text
	parameters  []parameter
}

type parameter struct {
	name        string
	description lang.Text
}

func (e *Engine) tools() ([]Tool, error) { return e.toolsIn(e.fixedLanguage()) }

func (e *Engine) toolsIn(language lang.Language) (tools []Tool, err error) {
	var offered []toolWording
	if e.settings.Memory {
		offered = append(offered, memoryTools...)
	}
	if e.settings.Agenda {
		offered = append(offered, planTool)
	}
	if e.settings.Wake != settings.WakeOff {
		offered = append(offered, heartbeatTool)
	}
	for _, wording := range offered {
		tool, err := wording.tool(language, e.settings.ToolPrefix)
		if err != nil {
			return nil, err
		}
		tools = append(tools, tool)
	}
	return tools, nil
}

func (w toolWording) tool(language lang.Language, prefix string) (Tool, error) {
	_, input, _ := operations[w.operation].signature()
	schema, err := inputSchema(input)
	if err != nil {
		return Tool{}, err
	}
	all := schema.Properties
	schema.Properties, schema.PropertyOrder = map[string]*jsonschema.Schema{}, nil
	for _, p := range w.parameters {
		property := all[p.name]
		property.Description = p.description.In(language)
		if property.Type == "object" {
			// Its description names the fields in far fewer tokens than a schema would.
			property = &jsonschema.Schema{Type: "object", Description: property.Description, AdditionalProperties: &jsonschema.Schema{}}
		}
		schema.Properties[p.name], schema.PropertyOrder = property, append(schema.PropertyOrder, p.name)
	}
	return Tool{Name: prefix + w.operation, Operation: w.operation, Runs: cmp.Or(w.runs, w.operation), Description: w.description.In(language), Parameters: schema}, nil
}
