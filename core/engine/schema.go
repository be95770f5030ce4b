package engine

import (
	"maps"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/jsonschema-go/jsonschema"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
)

// Description is one row of the table of operations.
type Description struct {
	Name        string             `json:"name"`
	Description string             `json:"description"`
	Input       *jsonschema.Schema `json:"input"`
	Output      *jsonschema.Schema `json:"output"`
}

func describe() (rows []Description, err error) {
	for _, name := range slices.Sorted(maps.Keys(operations)) {
		description, input, output := operations[name].signature()
		row := Description{Name: name, Description: description}
		if row.Input, err = inputSchema(input); err != nil {
			return nil, err
		}
		if row.Output, err = schemaOf(output, &jsonschema.Schema{Type: "string"}); err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func inputSchema(input reflect.Type) (*jsonschema.Schema, error) {
	return schemaOf(input, &jsonschema.Schema{OneOf: []*jsonschema.Schema{{Type: "number"}, {Type: "string"}}})
}

func schemaOf(t reflect.Type, time *jsonschema.Schema) (*jsonschema.Schema, error) {
	known := map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[codec.Time]():        time,
		reflect.TypeFor[entry.Due]():         {Type: "string"},
		reflect.TypeFor[jsontext.Value]():    {},
		reflect.TypeFor[jsonschema.Schema](): {Type: "object"},
	}
	addEnum(known, agenda.Actions)
	addEnum(known, agenda.Kinds)
	addEnum(known, agenda.Statuses)
	addEnum(known, agenda.StepStatuses)
	addEnum(known, entry.Kinds)
	addEnum(known, entry.Statuses)
	addEnum(known, heartbeat.Kinds)
	addEnum(known, heartbeat.Reasons)
	addEnum(known, heartbeat.Delays)
	addEnum(known, inject.Verdicts)
	addEnum(known, lang.All)
	addEnum(known, memory.Scopes)
	addEnum(known, past.Roles)
	addEnum(known, past.Froms)
	addEnum(known, memory.Actions)
	addEnum(known, memory.ForgetModes)
	addEnum(known, memory.StatusFilters)
	addEnum(known, append([]call.Actor{call.Import}, call.Callers...))
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: known})
	dropNull(schema)
	return schema, err
}

func addEnum[S ~string](known map[reflect.Type]*jsonschema.Schema, values []S) {
	schema := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	known[reflect.TypeFor[S]()] = schema
}

// dropNull leaves each value one type. The codec never writes null, and DSH does not accept a list of types.
func dropNull(schema *jsonschema.Schema) {
	if schema == nil {
		return
	}
	if len(schema.Types) > 0 {
		schema.Type, schema.Types = schema.Types[len(schema.Types)-1], nil
	}
	dropNull(schema.Items)
	dropNull(schema.AdditionalProperties)
	for _, property := range schema.Properties {
		dropNull(property)
	}
}
