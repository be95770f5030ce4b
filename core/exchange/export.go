package exchange

import (
	"cmp"
	"fmt"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
)

// exportFormat names an export. It has no store id, so a copy beside memory.json is never merged into it.
const exportFormat = "mindkeep-export"

// ExportFormat is a format that can be written.
type ExportFormat string

// exportFormats lists them, the default first.
var exportFormats = []ExportFormat{ExportFormat(JSON), ExportFormat(Markdown)}

// ExportInput asks for an export.
type ExportInput struct {
	Format ExportFormat `json:"format,omitempty"`
}

// Exported describes an export, whose content is the response's blob.
type Exported struct {
	Format    ExportFormat `json:"format"`
	Count     int          `json:"count"`
	FileName  string       `json:"fileName"`
	MediaType string       `json:"mediaType"`
}

// Export writes out every entry that the caller sees.
func Export(c *call.Context, bank *memory.Bank, in ExportInput) (Exported, []byte, error) {
	if err := call.CheckChoice("format", in.Format, exportFormats); err != nil {
		return Exported{}, nil, err
	}
	entries := visibleEntries(c, bank)
	result := Exported{Format: cmp.Or(in.Format, exportFormats[0]), Count: len(entries), FileName: "mindkeep-" + render.Day(c, c.Now)}
	if result.Format == ExportFormat(Markdown) {
		result.FileName, result.MediaType = result.FileName+".md", "text/markdown"
		return result, writeMarkdown(c, entries), nil
	}
	result.FileName, result.MediaType = result.FileName+".json", "application/json"
	content, err := writeJSON(c, bank.Meta(), entries)
	return result, content, err
}

// visibleEntries gives the entries in the caller's scopes. One that holds a secret is only for a person.
func visibleEntries(c *call.Context, bank *memory.Bank) (entries []*entry.Entry) {
	for slot, e := range bank.All() {
		if c.Actor != call.Person {
			if _, found := bank.Secret(slot); found {
				continue
			}
		}
		if e.VisibleTo(c) {
			entries = append(entries, e)
		}
	}
	return entries
}

func writeJSON(c *call.Context, meta memory.Meta, entries []*entry.Entry) ([]byte, error) {
	head, err := c.Codec.Write(struct {
		Format     string      `json:"format"`
		Version    int         `json:"version"`
		ExportedAt codec.Time  `json:"exportedAt"`
		Meta       memory.Meta `json:"meta"`
	}{exportFormat, store.Version, c.Now, meta})
	if err != nil {
		return nil, err
	}
	content := fmt.Appendf(nil, `%s,"entries":[`, head[:len(head)-1])
	separator := "\n"
	for _, e := range entries {
		unstamped := *e
		unstamped.Stamp = ""
		line, err := c.Codec.Write(&unstamped)
		if err != nil {
			return nil, err
		}
		content, separator = append(append(content, separator...), line...), ",\n"
	}
	return append(content, "\n]}\n"...), nil
}
