package agenda

import (
	"fmt"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/store"
)

// Adopted tells what Adopt did.
type Adopted struct {
	Added int
	// Known counts the items that the agenda had already, in any status.
	Known   int
	Refused []Refusal
}

// Refusal is an item that was left out, by its index among those given.
type Refusal struct {
	Index int
	Cause error
}

// Adopt adds ready-made goals and timers, each to the agenda that its Project names, whatever maxActive is.
// Doing it twice adds nothing. Free ids are kept. A timer that is overdue, or has When and no At, is only listed.
func (b *Book) Adopt(c *call.Context, items []Item) (adopted Adopted, err error) {
	// Times with no zone read differently in each, so an id also tells a copy. Not within one file, where ids may clash.
	known, knownByID := map[string]bool{}, map[[2]string]bool{}
	for _, it := range b.All() {
		known[it.likeness(c)], knownByID[[2]string{it.ID, it.gist(c)}] = true, true
	}
	for i, it := range items {
		it.Steps, it.ConflictOf = slices.Clone(it.Steps), ""
		it.Complete(c)
		if known[it.likeness(c)] || knownByID[[2]string{it.ID, it.gist(c)}] {
			adopted.Known++
			continue
		}
		if cause := it.checkAdopted(); cause != nil {
			adopted.Refused = append(adopted.Refused, Refusal{i, cause})
			continue
		}
		if !store.ValidID(it.ID) || b.Get(it.ID) != nil {
			it.ID = b.newID(c, it.KnownKind())
		}
		if it.Armed() && it.At <= c.Now {
			it.Status = Missed
		}
		if err := b.Put(c, &it); err != nil {
			return Adopted{}, err
		}
		known[it.likeness(c)] = true
		adopted.Added++
	}
	return adopted, nil
}

// likeness is equal for two copies of an item, however far either has advanced since.
func (it *Item) likeness(c *call.Context) string {
	return fmt.Sprintf("%s %d %d", it.gist(c), it.CreatedAt, it.At)
}

// gist is an item's kind, project and words.
func (it *Item) gist(c *call.Context) string {
	project := it.Project
	if c.Project.Is(project) {
		project = c.Project.Key
	}
	return fmt.Sprintf("%q", []string{string(it.Kind), project, it.Objective, it.When, it.Reason})
}

func (it *Item) checkAdopted() error {
	switch {
	case it.KnownKind() == Timer && it.At == 0 && it.When+it.Reason == "":
		return blank("at")
	case it.KnownKind() != Timer && strings.TrimSpace(it.Objective) == "":
		return blank("objective")
	}
	return it.Check(nil)
}
