package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/store"
)

// ownFile is memory.json, agenda.json or a JSON export.
type ownFile struct{}

func (ownFile) recognises(d *document) bool {
	return slices.Contains([]string{memory.Format, agenda.Format, export.Name}, d.statedFormat())
}

func (d *document) statedFormat() string {
	name, _ := strconv.Unquote(string(d.members["format"].value)) // Any other value names no format.
	return name
}

func (ownFile) read(d *document) error {
	if err := d.begin(Mindkeep, store.Version); err != nil {
		return err
	}
	if d.statedFormat() == agenda.Format {
		d.Format = Agenda
		return d.eachOf(d.members["entries"], d.addOwnItem)
	}
	if err := d.readMeta(); err != nil {
		return err
	}
	if err := d.eachOf(d.members["entries"], d.addOwnEntry); err != nil {
		return err
	}
	return d.eachOf(d.members["agenda"], d.addOwnItem)
}

func (d *document) addOwnEntry(s span) error {
	if s.value.Kind() == '"' {
		return d.addForeign(s)
	}
	e, err := codec.ReadTyped[entry.Entry](d.context.Codec, s.value)
	if err == nil && strings.TrimSpace(e.Text) == "" {
		err = invalid(noText)
	}
	r := &Record{Place: onLine(d.lineAt(s.at)), Entry: e, Undated: e.CreatedAt == 0 && e.UpdatedAt == 0, Scope: memory.Personal}
	e.Stamp = ""
	e.Complete(d.context)
	r.refuse(cmp.Or(err, codec.CheckDepth(s.value, recordDepth)))
	return d.add(r)
}

func (d *document) addOwnItem(s span) error {
	r := d.readItem(s)
	r.Format, r.Scope = Mindkeep, memory.Personal
	return d.add(r)
}
