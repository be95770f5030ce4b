package engine

import (
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

// Tool is an operation as it is offered to a model.
type Tool struct {
	Name        string             `json:"name"`
	Operation   string             `json:"operation"`
	Description string             `json:"description"`
	Parameters  *jsonschema.Schema `json:"parameters"`
	Traits
}

// Traits tell a host how to treat a tool, so that it need know none by name.
type Traits struct {
	// Searches marks a tool that only finds things, and Deletes one that can remove them for good.
	Searches bool `json:"searches,omitzero"`
	Deletes  bool `json:"deletes,omitzero"`
	// Essential marks a tool that the model must see without looking for it.
	Essential bool `json:"essential,omitzero"`
}

// toolWording words one tool. Every request carries it, so it lists only the parameters that a model needs;
// the operation's others still work.
type toolWording struct {
	operation string
	// variant serves a model in place of the table's row, if its defaults differ.
	variant     operation
	traits      Traits
	description lang.Text
	parameters  []parameter
}

type parameter struct {
	name        string
	description lang.Text
}

// IsToolName reports whether a name is that of a tool for other agents, under any prefix.
func IsToolName(name string) bool {
	endsIn := func(w toolWording) bool { return strings.HasSuffix(name, w.operation) }
	return slices.ContainsFunc(memoryTools, endsIn) || endsIn(planTool)
}

// offered gives the tools that the settings allow. Another agent's conversation cannot be woken.
func (e *Engine) offered(guest bool) (offered []toolWording) {
	if e.settings.Memory {
		offered = append(offered, memoryTools...)
	}
	if e.settings.Agenda {
		offered = append(offered, planTool)
	}
	if e.settings.Wake != settings.WakeOff && !guest {
		offered = append(offered, heartbeatTool)
	}
	return offered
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
	return Tool{Name: prefix + w.operation, Operation: w.operation, Description: w.description.In(language), Parameters: schema, Traits: w.traits}, nil
}
