package exchange

import (
	"cmp"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/store"
)

// plan is what an import will do. Making it changes nothing, so a dry run and the real one cannot disagree.
type plan struct {
	stored
	*tallies
	// additions have their final ids. One whose id is in the store takes the place of an entry that was undone.
	additions []*formats.Record
	// elsewhere counts the repeats that are stored in another scope than the one asked for.
	elsewhere int
	// ids maps the file's ids to the store's, and to "" for an entry that was refused.
	ids     map[string]string
	taken   map[string]bool
	inBatch map[batchKey]*formats.Record
}

// batchKey is equal for entries that a file merely repeats. It may well hold a text both as replaced and as true again.
type batchKey struct {
	identity
	status entry.Status
	due    codec.Time
	// id keeps all the entries of our own files apart.
	id string
}

func newPlan(c *call.Context, bank *memory.Bank, records []*formats.Record, counts *tallies) *plan {
	p := &plan{
		stored:  stored{context: c, bank: bank, byIdentity: map[identity]*entry.Entry{}, indexed: map[string]bool{}},
		tallies: counts, ids: make(map[string]string, len(records)), taken: make(map[string]bool, len(records)),
		inBatch: make(map[batchKey]*formats.Record, len(records)),
	}
	for _, r := range records {
		c.Pace(len(r.Entry.Text))
		given := r.Entry.ID
		id := p.place(r)
		if _, mapped := p.ids[given]; !mapped && given != "" {
			p.ids[given] = id
		}
	}
	for _, r := range p.additions {
		r.Entry.SupersededBy, r.Entry.ConflictOf = p.relink(r.Entry.SupersededBy), p.relink(r.Entry.ConflictOf)
	}
	return p
}

// place adds or skips a record, and gives the id that stands for it in the store.
func (p *plan) place(r *formats.Record) (storeID string) {
	e := r.Entry
	if flaw := check(e); flaw != nil {
		p.skip(p.context, r, flaw)
		return ""
	}
	id := statedIdentity(p.context, r)
	known := p.find(r, id)
	if known != nil && (!isUndone(known) || isUndone(e)) {
		if identityOf(p.context, known).project != id.project {
			p.elsewhere++
		}
		p.skip(p.context, r, fault.New(report.Duplicate, lang.T("Already stored, as %s (%s).", "已存在，即 %s（%s）。"), known.ID, glossary.Statuses.Of(known.ShownStatus())))
		return known.ID
	}
	key := batchKey{identity: id, status: e.Status, due: e.Due.At}
	if key.kind = e.Kind; r.Format == formats.Mindkeep {
		key.id = e.ID
	} else if r.Format == formats.Markdown && !r.Undated {
		key.day = render.Day(p.context, e.CreatedAt) // A log may say the same on two days.
	}
	if first := p.inBatch[key]; first != nil {
		if e.Pinned && !first.Entry.Pinned {
			first.Entry.SetPinned(e.PinnedAt, true)
		}
		p.skip(p.context, r, fault.New(report.Duplicate, lang.T("It repeats entry %d.", "与第 %d 条重复。"), first.Number))
		return first.Entry.ID
	}
	e.ID = p.chooseID(id, e, known)
	p.inBatch[key], p.taken[e.ID], p.additions = r, true, append(p.additions, r)
	return e.ID
}

func (p *plan) find(r *formats.Record, id identity) *entry.Entry {
	if p.bank.Len() == 0 {
		return nil
	}
	known := p.withOwnID(r)
	if known == nil {
		known = p.bank.Get(derivedID(id, r.Entry))
	}
	if known != nil && !isUndone(known) {
		return known
	}
	// What was undone may have been said again since.
	same := p.with(id, r.Entry.Text)
	if same != nil && r.Format == formats.Markdown && same.Title != id.title {
		return known // In notes the heading may say whom a line is about, so under another it is another memory.
	}
	if same != nil && !isUndone(same) {
		return same
	}
	return cmp.Or(known, same)
}

func (p *plan) chooseID(id identity, e, undone *entry.Entry) string {
	if undone != nil && !p.taken[undone.ID] {
		return undone.ID
	}
	free := func(id string) bool { return !p.taken[id] && p.bank.Get(id) == nil }
	if store.ValidID(e.ID) && free(e.ID) {
		return e.ID
	}
	chosen := derivedID(id, e)
	for !free(chosen) {
		chosen = p.bank.NewID(p.context)
	}
	return chosen
}

// relink follows a link to where its target went. A target that is not in the file keeps its id.
func (p *plan) relink(target string) string {
	if id, inFile := p.ids[target]; inFile {
		return id
	}
	return target
}

// check refuses an entry as a write would, and also looks at the fields that no write sets.
func check(e *entry.Entry) *fault.Error {
	if err := e.Check(nil); err != nil {
		return fault.Of(err)
	}
	kind, found := e.HiddenSecret()
	for _, name := range []string{e.ID, e.SupersededBy, e.Project} {
		// Ids are often long numbers, some of which pass a card's checksum by chance.
		if !found && strings.Trim(name, "0123456789") != "" {
			kind, found = secret.Find(name)
		}
	}
	if found {
		return formats.SecretElsewhere(kind)
	}
	return nil
}

// apply carries out the plan as one write, which one undo takes back.
func (p *plan) apply(importer *call.Context) error {
	change := entry.Change{Write: p.bank.WriteID(importer), Action: string(call.Import)}
	for _, r := range p.additions {
		importer.PaceChange(len(r.Entry.Text))
		e, undone := r.Entry, p.bank.Get(r.Entry.ID)
		setWritesApart(e.History, importer.Writer)
		if undone != nil {
			e.History, e.LastUsedAt = undone.History, max(e.LastUsedAt, undone.LastUsedAt)
		}
		// As new even where it comes back, so that undoing this import archives it again.
		if _, err := e.RecordChange(importer, nil, change); err != nil {
			return err
		}
		if err := p.bank.Put(importer, e); err != nil {
			return err
		}
	}
	return nil
}

// setWritesApart renames the writes of an imported history that bear this computer's id. A store that was lost and
// is now filled from its export counts its writes anew, and undo must not take an old one for a new one.
func setWritesApart(history []entry.Change, writer string) {
	for i := range history {
		for _, write := range []*string{&history[i].Write, &history[i].Undoes} {
			if strings.HasPrefix(*write, writer+":") {
				*write = "imported-" + *write
			}
		}
	}
}
