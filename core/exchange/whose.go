package exchange

import (
	"maps"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/exchange/formats"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// chooseUser keeps one person's records, and those that name nobody. It lists the people if there are several.
func chooseUser(c *call.Context, f *formats.Contents, chosen string) (users []string, err error) {
	counts := map[string]int{}
	for _, r := range f.Entries() {
		counts[r.User]++
	}
	delete(counts, "")
	if chosen == "" && len(counts) <= 1 {
		return nil, nil
	}
	users = slices.Sorted(maps.Keys(counts))
	users = users[:min(len(users), report.MaxListed)]
	if counts[chosen] == 0 {
		return users, fault.New(fault.UserNeeded, lang.T(
			"Nothing was imported: choose the user whose memories to import. The file has %d: %s",
			"未导入：请用 user 指明要导入谁的记忆。文件里有 %d 位用户：%s"), len(counts), render.Excerpt(c, strings.Join(users, ", "))).In("user")
	}
	all := len(f.Records)
	if f.Records = slices.DeleteFunc(f.Records, func(r *formats.Record) bool { return r.User != "" && r.User != chosen }); len(f.Records) < all {
		f.Notes = append(f.Notes, lang.T("Other users' entries, left out: %d.", "有 %d 条属于其他用户，未导入。").With(all-len(f.Records)))
	}
	return users, nil
}

func checkScope(c *call.Context, scope memory.Scope) error {
	if scope == memory.Project && c.Project.Key == "" {
		return fault.New(fault.InvalidInput, lang.T(
			`Nothing was imported: scope is "project", and the import is made in no project. Import again from the project's folder.`,
			`未导入：scope 是 "project"，而这次导入不在任何项目里。请从该项目的文件夹重新导入。`)).In("scope")
	}
	return call.CheckChoice("scope", scope, memory.Scopes)
}

// assignProjects sends to the caller's project the records that were asked to go there, or that are about a codebase.
func assignProjects(c *call.Context, bank *memory.Bank, f *formats.Contents, asked memory.Scope) {
	moved, homeless := 0, 0
	for _, r := range f.Records {
		if r.Entry != nil {
			c.Pace(len(r.Entry.Text))
		}
		if asked != "" {
			r.Scope = asked
		} else if r.Scope == "" && r.Entry != nil && c.Project.Key != "" && bank.AboutCodebase(c, r.Entry) {
			r.Scope = memory.Project
		}
		switch {
		case r.Scope != memory.Project || r.Flaw != nil:
		case c.Project.Key == "":
			homeless++
		case r.Entry != nil && r.Entry.Project == "":
			r.Entry.Project = c.Project.Key
			moved++
		}
	}
	if homeless > 0 {
		f.Notes = append(f.Notes, lang.T(
			"The import is made outside any project, so entries that were a project's are personal: %d. To keep them to one, undo it and import from that project's folder.",
			"这次导入不在任何项目里，因此 %d 条原属某个项目的记录成了个人的。如需限定在项目内，请撤销后从该项目的文件夹重新导入。").With(homeless))
	}
	if moved > 0 && asked == "" {
		f.Notes = append(f.Notes, lang.T("For this project only: %d.", "其中 %d 条只属于本项目。").With(moved))
	}
	if at, curated := f.Meta.LastCurationAt[string(memory.Personal)]; curated && moved > 0 {
		delete(f.Meta.LastCurationAt, string(memory.Personal))
		f.Meta.LastCurationAt[c.Project.Key] = at
	}
}
