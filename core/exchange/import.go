package exchange

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
)

// ImportInput has the options of an import. The file's content is the request's blob.
type ImportInput struct {
	DryRun bool `json:"dryRun,omitzero"`
	// Scope is where entries go that name no project. Sinecause's default to the caller's project, and others to personal.
	Scope memory.Scope `json:"scope,omitempty"`
}

// Imported tells what an import did, or would do.
type Imported struct {
	Format  Format `json:"format"`
	DryRun  bool   `json:"dryRun"`
	Added   int    `json:"added"`
	Skipped int    `json:"skipped"`
	// Duplicates is how many of those skipped were known already.
	Duplicates int `json:"duplicates"`
	// Total is the size of the store afterwards.
	Total int `json:"total"`
	// Write names the import for undo.
	Write string `json:"write,omitempty"`
	// Preview has the first of what was added, and Skips the first of what was not.
	Preview []Row    `json:"preview"`
	Skips   []Skip   `json:"skips"`
	Notes   []string `json:"notes"`
	Message string   `json:"message"`
}

// Import adds the entries of a file that the bank lacks.
func Import(c *call.Context, bank *memory.Bank, in ImportInput) (Imported, error) {
	if err := checkScope(c, in.Scope); err != nil {
		return Imported{}, err
	}
	f, err := readFile(c)
	if err != nil {
		return Imported{}, err
	}
	f.assignProject(c, in.Scope)
	p := newPlan(c, bank, f)
	result := p.report(in)
	if result.Total > store.MaxRecords {
		return Imported{}, CannotRead(tooMany())
	}
	for _, note := range slices.Concat(f.notes, p.scopeNote(), p.silenceOverdue(), p.capacityNote()) {
		result.Notes = append(result.Notes, c.Say(note))
	}
	if in.DryRun || result.Added == 0 {
		return result, nil
	}
	importer := *c
	importer.Actor = call.Import
	result.Write = bank.WriteID(c)
	if bank.Len() > 0 {
		p.markCurated(f.meta)
	}
	if err := adoptMeta(c, bank, f.meta); err != nil {
		return Imported{}, err
	}
	if err := p.apply(&importer); err != nil {
		return Imported{}, err
	}
	return result, bank.MakeRoom(c, "")
}

func checkScope(c *call.Context, scope memory.Scope) error {
	if scope == memory.Project && c.Project.Key == "" {
		return invalid(lang.T(
			`Nothing was imported: scope is "project", and the folder is in no project. Set workspaceRoot to that folder, or make it a git repository, and import again.`,
			`未导入：scope 是 "project"，而该文件夹不在任何项目里。请把 workspaceRoot 设为该文件夹，或把它初始化为 git 仓库，然后重新导入。`))
	}
	return call.CheckChoice("scope", scope, memory.Scopes)
}

func (f *file) assignProject(c *call.Context, scope memory.Scope) {
	switch {
	case scope == memory.Personal, scope == "" && f.format != Sinecause:
		return
	case c.Project.Key == "":
		f.notes = append(f.notes, lang.T(
			"The import is made outside any project, so its entries are personal and every conversation sees them.",
			"这次导入不在任何项目里，因此这些记忆属于个人，所有对话都能看到。"))
		return
	}
	for _, r := range f.records {
		if r.readable() {
			r.entry.Project = cmp.Or(r.entry.Project, c.Project.Key)
		}
	}
	if at, curated := f.meta.LastCurationAt[string(memory.Personal)]; curated {
		delete(f.meta.LastCurationAt, string(memory.Personal))
		f.meta.LastCurationAt[c.Project.Key] = at
	}
}

// markCurated records the file's last curation in the entries that it covered. As a date for the whole store, it
// would also cover entries that it never saw.
func (p *plan) markCurated(meta memory.Meta) {
	for _, r := range p.additions {
		if at := meta.LastCurationAt[cmp.Or(r.entry.Project, string(memory.Personal))]; r.entry.UpdatedAt <= at {
			r.entry.CuratedAt = max(r.entry.CuratedAt, at)
		}
	}
}

// silenceOverdue keeps moving in from setting off every old reminder at once.
func (p *plan) silenceOverdue() []lang.Text {
	now, overdue := p.context.Now, 0
	for _, r := range p.additions {
		if e := r.entry; e.IsActive() && e.Due.At != 0 && e.Due.At <= now && e.RemindedAt == 0 {
			e.RemindedAt = now
			overdue++
		}
	}
	if overdue == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"Already overdue, and so listed but never raised as reminders: %d.",
		"有 %d 条已经过期，只会列出，不会提醒。").With(overdue)}
}

func (p *plan) scopeNote() []lang.Text {
	if p.elsewhere == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"Already stored in another scope, and left there: %d. To move them, undo the import that added them and import again.",
		"有 %d 条已存在于其他范围，未做改动。如需移过来，请撤销当初的导入，再重新导入。").With(p.elsewhere)}
}

func (p *plan) capacityNote() []lang.Text {
	limit := p.context.Settings.MaxEntries
	active := 0
	for _, e := range p.bank.All() {
		if e.IsActive() {
			active++
		}
	}
	for _, r := range p.additions {
		if r.entry.IsActive() {
			active++
		}
	}
	if active <= limit || len(p.additions) == 0 {
		return nil
	}
	return []lang.Text{lang.T(
		"That makes %d active entries and maxEntries is %d, so the weakest fade. A search still finds them.",
		"生效的记忆将有 %d 条，而 maxEntries 是 %d，最弱的会被淡忘，但仍可搜索到。").With(active, limit)}
}

func (p *plan) report(in ImportInput) Imported {
	result := Imported{
		Format: p.format, DryRun: in.DryRun, Added: len(p.additions), Total: p.bank.Len(),
		Skipped: p.refused.count + p.repeated.count, Duplicates: p.repeated.count, Skips: slices.Concat(p.refused.first, p.repeated.first),
	}
	for i, r := range p.additions {
		if p.bank.Get(r.entry.ID) == nil {
			result.Total++
		}
		if i < maxListed {
			result.Preview = append(result.Preview, rowOf(p.context, r.entry))
		}
	}
	return result
}

// Describe gives the report in words. Repeats are only counted, as nothing is lost with them.
func (r *Imported) Describe(c *call.Context) string {
	summary, preview := lang.T("Added %d, skipped %d; %d in all.", "新增 %d 条，跳过 %d 条，现共 %d 条。"), ""
	if r.DryRun {
		summary = lang.T(
			"Dry run: would add %d and skip %d; %d in all. Nothing was changed.",
			"试运行：将新增 %d 条，跳过 %d 条，届时共 %d 条。未做任何改动。")
		preview = section(c, lang.T("To add:", "将新增："), r.Added, r.Preview, Row.describe)
	}
	refused := slices.DeleteFunc(slices.Clone(r.Skips), func(s Skip) bool { return s.Reason == Duplicate })
	repeats := ""
	if r.Duplicates > 0 {
		repeats = c.Say(lang.T("Skipped as repeats of what is known: %d.", "其中 %d 条因重复而跳过。"), r.Duplicates)
	}
	return render.Join("\n", slices.Concat(
		[]string{c.Say(summary, r.Added, r.Skipped, r.Total), repeats}, r.Notes,
		[]string{preview, section(c, lang.T(
			"Not imported:",
			"未导入："), r.Skipped-r.Duplicates, refused, func(s Skip) string { return s.describe(c) })},
	)...)
}
