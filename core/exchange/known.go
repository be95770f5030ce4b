package exchange

import (
	"fmt"

	"github.com/cespare/xxhash/v2"
	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// identity is what makes two entries the same memory. An empty kind, title or day stands for any.
type identity struct {
	text, project, title, day string
	kind                      entry.Kind
}

func identityOf(c *call.Context, e *entry.Entry) identity {
	id := identity{text: entry.Canonical(e.Text), project: e.Project, title: e.Title, kind: e.Kind.Known()}
	if e.Project != "" && c.Project.Is(e.Project) {
		id.project = c.Project.Key
	}
	if e.Kind == entry.Event {
		id.day = render.Day(c, e.CreatedAt)
	}
	return id
}

// statedIdentity leaves out what the file did not say: a made-up date would differ on each day of importing.
func statedIdentity(c *call.Context, r *formats.Record) identity {
	id := identityOf(c, r.Entry)
	if r.Kindless {
		id.kind = ""
	}
	if r.Undated {
		id.day = ""
	}
	return id
}

// derivedID is the id of an entry whose own is missing or taken. Every import of it arrives at the same one, so it
// is found again however it was edited, and two computers that import one file do not end up with it twice.
func derivedID(id identity, e *entry.Entry) string {
	parts := fmt.Appendf(nil, "%q %q %q %q %d", e.ID, id, e.Status, e.Due.When, e.Due.At)
	return fmt.Sprintf("i%012x", xxhash.Sum64(parts)>>16)
}

// stored finds what the store has already.
type stored struct {
	context    *call.Context
	bank       *memory.Bank
	byIdentity map[identity]*entry.Entry
	// indexed has the texts whose entries are in byIdentity.
	indexed map[string]bool
}

// withOwnID gives the entry that has the record's id, if it is the record or was before it was edited, in any scope.
func (s *stored) withOwnID(r *formats.Record) *entry.Entry {
	e := r.Entry
	known := s.bank.Get(e.ID)
	if known == nil || !everHad(known, "text", known.Text, e.Text) || !everHad(known, "kind", string(known.Kind), string(e.Kind)) ||
		!everHad(known, "title", known.Title, e.Title) || e.Kind == entry.Event && !entry.SameOccasion(known, e, s.context.Zone) {
		return nil
	}
	// Sinecause makes an id from the text, so two workspaces that each noted the same thing differ only in when.
	if known.Project != "" && !everHad(known, "project", known.Project, e.Project) && !r.Undated && known.CreatedAt != e.CreatedAt {
		return nil
	}
	return known
}

func everHad(e *entry.Entry, field, now, value string) bool {
	for _, change := range e.History {
		var earlier string
		if json.Unmarshal(change.Before[field], &earlier) == nil && earlier == value {
			return true
		}
	}
	return now == value
}

// with gives an entry of the same identity, in any status. One whose creation was undone comes last.
func (s *stored) with(id identity, words string) *entry.Entry {
	if !s.indexed[id.text] {
		for _, e := range s.bank.WithText(words) {
			s.indexed[id.text] = true
			s.index(e)
		}
	}
	return s.byIdentity[id]
}

func (s *stored) index(e *entry.Entry) {
	whole := identityOf(s.context, e)
	for _, kind := range []entry.Kind{whole.kind, ""} {
		for _, title := range []string{whole.title, ""} {
			for _, day := range []string{whole.day, ""} {
				id := identity{whole.text, whole.project, title, day, kind}
				if other := s.byIdentity[id]; other == nil || isUndone(other) || other.Title != title && !isUndone(e) {
					s.byIdentity[id] = e
				}
			}
		}
	}
}

func isUndone(e *entry.Entry) bool {
	return e.Status == entry.Archived && e.ArchiveReason == entry.Undone
}
