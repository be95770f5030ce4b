// Package export writes a store out: as JSON, which loses nothing, or as Markdown to read.
package export

import (
	"bytes"
	"cmp"
	"fmt"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
)

// Name stands at the start of an export, so that a copy beside memory.json is never merged into it.
const Name = "mindkeep-export"

// Is reports whether a file begins as an export does, of either format.
func Is(content []byte) bool {
	const markBytes = 64
	return bytes.Contains(content[:min(len(content), markBytes)], []byte(Name))
}

// Format is a format that can be written.
type Format string

// The formats.
const (
	JSON     Format = "json"
	Markdown Format = "markdown"
)

// Input asks for an export.
type Input struct {
	Format Format `json:"format,omitempty"`
}

// Exported describes an export, whose content is the response's blob.
type Exported struct {
	Format Format `json:"format"`
	// Count is that of the memories, and Agenda that of the goals and timers, which only JSON holds.
	Count     int    `json:"count"`
	Agenda    int    `json:"agenda"`
	FileName  string `json:"fileName"`
	MediaType string `json:"mediaType"`
}

// Write writes out all that the caller sees.
func Write(c *call.Context, bank *memory.Bank, book *agenda.Book, in Input) (Exported, []byte, error) {
	if err := call.CheckChoice("format", in.Format, []Format{JSON, Markdown}); err != nil {
		return Exported{}, nil, err
	}
	entries := Entries(c, bank)
	result := Exported{Format: cmp.Or(in.Format, JSON), Count: len(entries), FileName: "mindkeep-" + render.Day(c, c.Now)}
	if result.Format == Markdown {
		result.FileName, result.MediaType = result.FileName+".md", "text/markdown"
		return result, writeMarkdown(c, entries), nil
	}
	if err := book.Damage(); err != nil {
		return Exported{}, nil, err
	}
	items := Items(c, book)
	result.Agenda, result.FileName, result.MediaType = len(items), result.FileName+".json", "application/json"
	content, err := writeJSON(c, bank.Meta(), entries, items)
	return result, content, err
}

// Entries gives the entries in the caller's scopes. One that holds a secret is only for a person.
func Entries(c *call.Context, bank *memory.Bank) (entries []*entry.Entry) {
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

// Items gives the goals and timers in the caller's scopes.
func Items(c *call.Context, book *agenda.Book) []*agenda.Item {
	return book.Select(func(item *agenda.Item) bool { return item.VisibleTo(c) })
}

func writeJSON(c *call.Context, meta memory.Meta, entries []*entry.Entry, items []*agenda.Item) ([]byte, error) {
	head, err := c.Codec.Write(struct {
		Format     string      `json:"format"`
		Version    int         `json:"version"`
		ExportedAt codec.Time  `json:"exportedAt"`
		Meta       memory.Meta `json:"meta"`
	}{Name, store.Version, c.Now, meta})
	if err != nil {
		return nil, err
	}
	content, err := appendList(c, head[:len(head)-1], "entries", entries, func(e *entry.Entry) { e.Stamp = "" })
	if err == nil && len(items) > 0 {
		content, err = appendList(c, content, "agenda", items, func(item *agenda.Item) { item.Stamp = "" })
	}
	return append(content, "}\n"...), err
}

// appendList adds a member with a record a line, each without the stamp that only its own store can read.
func appendList[T any](c *call.Context, content []byte, name string, records []*T, unstamp func(*T)) ([]byte, error) {
	content = fmt.Appendf(content, ",%q:[", name)
	separator := "\n"
	for _, record := range records {
		copied := *record
		unstamp(&copied)
		line, err := c.Codec.Write(&copied)
		if err != nil {
			return nil, err
		}
		c.Pace(len(line))
		content, separator = append(append(content, separator...), line...), ",\n"
	}
	return append(content, "\n]"...), nil
}
