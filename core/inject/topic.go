package inject

import (
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/similar"
	"dsh-mindkeep/core/text"
)

// matches is what a turn's messages or a tool call found, best first.
type matches struct {
	// needed are likely to be so, and spares come close to them. Repeats only reword one of either.
	needed, spares, repeats []int
	hits                    []rank.Hit
}

// match also finds pinned entries, which are not sent again, so that a poorer match does not take their place.
func (in *Injector) match(c *call.Context, p *pool, q rank.Query) (m matches) {
	if q.Limit <= 0 {
		return m
	}
	q.Unasked, q.InProject, q.Limit = true, p.inProject, q.Limit+len(p.inPinned)
	m.hits = in.bank.Search(c, q, p.projectsNamed(c, q.Messages)...)
	var kept []int
	for _, hit := range m.hits {
		switch e := in.bank.At(hit.Slot); {
		case hit.Likelihood == 0:
			if e.Live() && e.VisibleTo(c) {
				m.spares = append(m.spares, hit.Slot)
			}
		case p.rewords(hit.Slot, &kept):
			m.repeats = append(m.repeats, hit.Slot)
		default:
			m.needed = append(m.needed, hit.Slot)
		}
	}
	return m
}

// rewords says whether an entry says the same as one that is kept, and else keeps it. Events, dates and entries that
// no longer hold tell apart what their words do not.
func (p *pool) rewords(slot int, kept *[]int) bool {
	e := p.bank.At(slot)
	if !e.IsActive() || e.Kind == entry.Event || e.Due.At != 0 || e.ValidTo != 0 || len(e.Text) > longestRewordedBytes {
		return false
	}
	if slices.ContainsFunc(*kept, func(other int) bool { return p.statement(slot).Rewords(p.statement(other)) }) {
		return true
	}
	*kept = append(*kept, slot)
	return false
}

func (p *pool) statement(slot int) similar.Statement {
	const mostKept = 1024 // Each takes some 10 KB, and a module never gives memory back.
	if _, read := p.statements[slot]; !read {
		if len(p.statements) >= mostKept {
			clear(p.statements)
		}
		e := p.bank.At(slot)
		p.statements[slot] = similar.ReadStatement(p.bank.Index.Tokeniser(), render.Join(" ", e.Title, e.Text))
	}
	return p.statements[slot]
}

// longestRewordedBytes spares a turn the reading of texts that are too long to say just one thing.
const longestRewordedBytes = 150

// projectsNamed gives the keys of the other projects that the person's latest message names.
func (p *pool) projectsNamed(c *call.Context, messages []string) (keys []string) {
	if len(messages) == 0 || len(p.otherProjects) == 0 || c.Actor == call.Heartbeat {
		return nil
	}
	byName := map[string][]string{}
	for key := range p.otherProjects {
		name := text.Fold(render.ProjectName(key))
		byName[name] = append(byName[name], key)
	}
	// The name of the project at hand means that one, though a fork has it too.
	delete(byName, text.Fold(render.ProjectName(c.Project.Key)))
	for _, name := range p.bank.Index.ProjectsNamed(messages[len(messages)-1], slices.Collect(maps.Keys(byName))) {
		keys = append(keys, byName[name]...)
	}
	return keys
}

// noteUse counts as used the entries that plainly answer a person, whether sent now or before.
func (in *Injector) noteUse(c *call.Context, p *pool, m matches, sent *section) {
	for _, hit := range m.hits {
		e := in.bank.At(hit.Slot)
		if hit.Likelihood >= rank.StrongLikelihood && c.Actor != call.Heartbeat && (p.inPinned[hit.Slot] || sent.has(e.ID)) {
			in.bank.Answered(c, e)
		}
	}
}
