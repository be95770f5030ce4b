package memory

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

const maxSupersedes = 100

// RememberInput is something to remember.
type RememberInput struct {
	Text string `json:"text"`
	Details
	// Supersedes names, by id or text, the entries that this one replaces.
	Supersedes []string `json:"supersedes,omitempty"`
	// LearnedFrom names the conversation in which it was said, if that is not the caller's.
	LearnedFrom string `json:"learnedFrom,omitempty"`
}

// Remember stores a new entry, or refreshes the one that has the same text. Vector is the text's, or nil.
func (b *Bank) Remember(c *call.Context, in RememberInput, vector []float32) (Outcome, error) {
	said, err := draft(c, in)
	if err != nil {
		return Outcome{}, err
	}
	replaced, err := b.resolveReplaced(c, in.Supersedes)
	if err != nil {
		return Outcome{}, err
	}
	stored, action, err := b.store(c, in, said, replaced)
	if err != nil {
		return Outcome{}, err
	}
	replaced = slices.DeleteFunc(replaced, func(old *entry.Entry) bool { return old.ID == stored.ID })
	for i, old := range replaced {
		if err := checkReplaces(stored, old); err != nil {
			return Outcome{}, err
		}
		if replaced[i], _, err = b.Change(c, old, "supersede", func(e *entry.Entry) { e.Supersede(c.Now, stored.ID) }); err != nil {
			return Outcome{}, err
		}
	}
	if err := b.upkeep(c, stored.ID); err != nil {
		return Outcome{}, err
	}
	var near []Neighbour
	if action == Created {
		near = b.neighbours(c, stored, vector)
	}
	// The model may not act on the offer. The old entry must not then outlast its correction.
	if len(near) > 0 && near[0].corrected {
		err = b.Note(c, stored, func(e *entry.Entry) { decay.Outlast(e, b.Get(near[0].ID), c.Settings) })
	}
	return b.describeRemembered(c, action, stored, replaced, near), err
}

// draft checks the input, and gives an entry that has only what the caller said.
func draft(c *call.Context, in RememberInput) (*entry.Entry, error) {
	set, err := in.setter(c)
	said := &entry.Entry{Text: in.Text, LearnedFrom: in.LearnedFrom, CreatedAt: c.Now}
	set(said)
	return said, cmp.Or(said.Check(nil), err)
}

func (b *Bank) resolveReplaced(c *call.Context, references []string) (replaced []*entry.Entry, err error) {
	if len(references) > maxSupersedes {
		return nil, fault.New(fault.TooLarge, lang.T("supersedes can name %d memories at most.", "supersedes 最多只能列 %d 条。"), maxSupersedes)
	}
	for _, reference := range references {
		old, err := b.byReference(c, reference, false)
		if err != nil {
			return nil, err
		}
		if old.Status != entry.Superseded && !slices.Contains(replaced, old) {
			replaced = append(replaced, old)
		}
	}
	return replaced, nil
}

func (b *Bank) store(c *call.Context, in RememberInput, said *entry.Entry, replaced []*entry.Entry) (*entry.Entry, string, error) {
	if known := b.repeatOf(c, said, in.Scope); known != nil {
		b.quoted(c, known)
		repeated, changed, err := b.Change(c, known, "remember", func(e *entry.Entry) { repeat(c, e, said) })
		switch {
		case known.Faded() || known.Expired(c.Now):
			return repeated, Revived, err
		case changed:
			return repeated, Updated, err
		}
		return repeated, Unchanged, err
	}
	// A replacement takes the place of what it replaces, unless the caller says otherwise.
	pinned := slices.ContainsFunc(replaced, (*entry.Entry).PinnedOnPurpose)
	if in.Pin != nil {
		pinned = *in.Pin
	}
	if len(replaced) > 0 {
		said.Kind = cmp.Or(said.Kind, replaced[0].Kind.Known())
		for _, old := range replaced {
			decay.Outlast(said, old, c.Settings)
		}
		if len(said.Cues) == 0 {
			for _, old := range replaced {
				said.AddCues(old.Cues)
			}
		}
		said.Weight = cmp.Or(said.Weight, slices.MaxFunc(replaced, func(x, y *entry.Entry) int { return cmp.Compare(x.Weight, y.Weight) }).Weight)
	}
	if in.Scope == "" {
		said.Project = b.defaultProject(c, said, replaced)
	}
	said.ID = b.NewID(c)
	said.SetPinned(c.Now, pinned)
	said.Complete(c)
	return said, Created, b.Add(c, said, "remember")
}

func (b *Bank) defaultProject(c *call.Context, e *entry.Entry, replaced []*entry.Entry) string {
	switch {
	case slices.ContainsFunc(replaced, func(old *entry.Entry) bool { return old.Project == "" }):
		return ""
	case len(replaced) > 0:
		return replaced[0].Project
	case b.AboutCodebase(c, e):
		return c.Project.Key
	}
	return ""
}

// repeatOf finds the entry that said repeats, preferring an active one. With no scope named, any that the
// conversation sees will do: a model that saves a recalled line again does not know the line's scope.
func (b *Bank) repeatOf(c *call.Context, said *entry.Entry, scope Scope) (known *entry.Entry) {
	for _, e := range b.WithText(said.Text) {
		inScope := e.Project == "" && scope != Project || e.Project != "" && scope != Personal && c.Project.Is(e.Project)
		// A title may say whom the text is about.
		sameTitle := e.Title == "" || said.Title == "" || entry.Canonical(e.Title) == entry.Canonical(said.Title)
		if inScope && sameTitle && e.Searchable() && entry.SameOccasion(e, said, c.Zone) && (known == nil || !known.IsActive()) {
			known = e
		}
	}
	return known
}

// repeat adds what was said this time to a known entry. A default never replaces what the entry has, and nothing takes
// away a pin or a resident kind: models and forms fill in such values as kind: fact without meaning them.
func repeat(c *call.Context, e, said *entry.Entry) {
	hasDue := said.Due != entry.Due{}
	if e.Faded() || e.Expired(c.Now) {
		e.Restore(c.Now)
	}
	e.LastUsedAt = max(e.LastUsedAt, c.Now)
	e.Title, e.Summary = cmp.Or(said.Title, e.Title), cmp.Or(said.Summary, e.Summary)
	if said.Weight != entry.DefaultWeight {
		e.Weight = max(e.Weight, said.Weight)
	}
	if said.Kind != entry.Fact && (!e.Kind.Resident() || said.Kind.Resident()) {
		e.Kind = cmp.Or(said.Kind, e.Kind)
	}
	if len(said.Tags) > 0 {
		e.Tags = entry.MergeTags(e.Tags, said.Tags)
	}
	e.AddCues(said.Cues)
	if hasDue {
		e.SetDue(said.Due, c.Now)
	}
	if said.Pinned {
		e.SetPinned(c.Now, true)
	}
}
