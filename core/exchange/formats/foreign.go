package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

var (
	// textNames are the names under which an entry's text is looked for.
	textNames = []string{"text", "content", "memory", "内容"}
	// vectorNames hold another model's vectors, which can never be compared with ours.
	vectorNames = []string{"embedding", "embeddingModel", "embeddingVersion", "embeddingHash"}
	// shownNames are worked out for a listing, by lens or by us, and are not part of an entry.
	shownNames = []string{"strength", "falloutInDays", "rev", "scope", "faded", "expired", "held"}

	noText = lang.T("it has no text", "没有 text")
)

// statusNames has the names of statuses in both plugins' files and on their pages.
var statusNames = map[string]entry.Status{
	"": entry.Active, "active": entry.Active, "生效": entry.Active, "生效中": entry.Active,
	"resolved": entry.Resolved, "done": entry.Resolved, "已结案": entry.Resolved, "已完成": entry.Resolved,
	"archived": entry.Archived, "deleted": entry.Archived, export.Faded: entry.Archived, "已归档": entry.Archived,
	"superseded": entry.Superseded, "已取代": entry.Superseded,
}

// addForeign adds an entry that another tool wrote, or a person typed, as a JSON object or string.
func (d *document) addForeign(s span) error { return d.add(d.foreign(d.lineAt(s.at), s.value)) }

// fromFields reads a row or a note as JSON, so that its values are understood as those of any other file.
func (d *document) fromFields(line int, fields map[string]any) *Record {
	raw, _ := d.context.Codec.Write(fields) // Strings, and lists and maps of them, always encode.
	return d.foreign(line, raw)
}

func (d *document) foreign(line int, raw jsontext.Value) *Record {
	r := &Record{Place: onLine(line), Format: d.Format}
	if r.refuse(r.decode(d.context, raw)); r.Entry != nil {
		r.translate(d.context)
	}
	return r
}

func (r *Record) decode(c *call.Context, raw jsontext.Value) (err error) {
	if raw.Kind() == '"' {
		raw = slices.Concat([]byte(`{"text":`), raw, []byte("}"))
	}
	r.Entry, err = codec.ReadTyped[entry.Entry](c.Codec, raw)
	if err != nil || len(r.Entry.History) > 0 {
		raw, err = r.reread(c, raw)
	}
	if err = cmp.Or(err, codec.CheckDepth(raw, recordDepth)); err != nil {
		return err
	}
	r.readLensDue(c, raw)
	if len(r.Entry.Unknown) > 0 {
		if r.extras, err = extrasOf(c, r.Entry.Unknown); err != nil {
			return err
		}
		r.readOtherNames()
		r.readSinecauseFields()
		r.readMem0Fields(c)
		err = r.extras.err
	}
	r.Entry.Text = cmp.Or(r.Entry.Text, r.Entry.Summary, r.Entry.Title)
	if err == nil && strings.TrimSpace(r.Entry.Text) == "" {
		return invalid(noText)
	}
	return err
}

// readOtherNames takes in what many tools call by other names.
func (r *Record) readOtherNames() {
	e, x := r.Entry, r.extras
	if e.Text == "" {
		e.Text = take[string](x, textNames...)
	}
	if e.Kind == "" {
		e.Kind = entry.Kind(take[string](x, "type"))
	}
	if e.CreatedAt == 0 {
		e.CreatedAt = take[codec.Time](x, "timestamp", "date", "created")
	}
	if e.UpdatedAt == 0 {
		e.UpdatedAt = cmp.Or(takeSide[codec.Time](r, "updated"), takeSide[codec.Time](r, "modified"))
	}
	if take[bool](x, "deleted") && e.Status != entry.Superseded {
		e.Status, e.ArchiveReason = entry.Archived, entry.Manual
	}
	if kind, _ := entry.ParseKind(string(e.Kind)); take[bool](x, "constant", "pin") && !kind.Resident() {
		e.Pinned = true
	}
	e.Tags = slices.Concat(takeSide[[]string](r, "keywords"), e.Tags)
	e.Due.When = cmp.Or(take[string](x, "dueWhen"), e.Due.When)
	x.drop(vectorNames...)
	if x.has("strength") && (x.has("falloutInDays") || x.has("rev")) {
		x.drop(shownNames...)
	}
}

// translate gives the entry the meaning that it had where it came from, and our defaults.
func (r *Record) translate(c *call.Context) {
	e := r.Entry
	r.Kindless, r.Undated = e.Kind == "", e.CreatedAt == 0 && e.UpdatedAt == 0
	// Where no use is recorded nothing faded, so the countdown starts now.
	if r.Format == Sinecause || r.Format != Lens && e.LastUsedAt == 0 {
		e.LastUsedAt = c.Now
	}
	e.Trim()
	r.translateNames(c)
	e.Complete(c)
	e.UpdatedAt, e.Stamp = max(e.UpdatedAt, e.CreatedAt), ""
	if r.Format == Sinecause {
		r.translateSinecause(c)
	}
	if e.Title == e.Text {
		e.Title = ""
	}
	// The opening of the text is what stands for it anyway.
	if e.Summary != "" && strings.HasPrefix(strings.Join(strings.Fields(e.Text), " "), strings.TrimSuffix(e.Summary, "…")) {
		e.Summary = ""
	}
	if e.Due != (entry.Due{}) {
		e.Due.SetBy = call.Import
	}
	dateStatus(e)
	r.fitSideFields(c)
	if r.extras != nil {
		e.Unknown, r.extras = r.extras.encode(), nil
	}
}

// translateNames reads the kind, the status and the project. One that means nothing here is kept in a field of its own.
func (r *Record) translateNames(c *call.Context) {
	e := r.Entry
	kind, known := entry.ParseKind(string(e.Kind))
	if !known && e.Kind != "" {
		r.setAside(c, "kind", string(e.Kind))
	}
	name := text.Keyword(string(e.Status))
	status, known := statusNames[name]
	if !known {
		r.setAside(c, "status", string(e.Status))
		// Lens shows an entry of an unknown status, and sinecause hides it.
		if status = entry.Active; r.Format == Sinecause {
			status = entry.Archived
		}
	}
	e.Kind, e.Status = kind, status
	if name == export.Faded || name == string(entry.Archived) && r.Format == Lens {
		e.ArchiveReason = cmp.Or(e.ArchiveReason, entry.Decay)
	}
	// No conversation could see an entry whose project is not a key of ours.
	if e.Project != "" && !strings.HasPrefix(e.Project, "git:") && !strings.HasPrefix(e.Project, "dir:") {
		r.setAside(c, "project", e.Project)
		e.Project = ""
	}
}

// dateStatus dates a status or a pin that has no time by the entry's last change.
func dateStatus(e *entry.Entry) {
	switch e.Status {
	case entry.Archived:
		e.Archive(cmp.Or(e.ArchivedAt, e.UpdatedAt), cmp.Or(e.ArchiveReason, entry.Manual))
	case entry.Resolved:
		e.ResolvedAt = cmp.Or(e.ResolvedAt, e.UpdatedAt)
	case entry.Superseded:
		e.SupersededAt = cmp.Or(e.SupersededAt, e.UpdatedAt)
	}
	if e.Pinned {
		e.PinnedAt = cmp.Or(e.PinnedAt, e.UpdatedAt)
	}
}

// throughDay moves a date with no time to the end of its day, for tools whose end date is the last day that held.
func throughDay(c *call.Context, end codec.Time) codec.Time {
	if day := end.In(c.Zone); end != 0 && day.Hour() == 0 && day.Minute() == 0 {
		return codec.TimeOf(day.AddDate(0, 0, 1)) - 1
	}
	return end
}
