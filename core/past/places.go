package past

import (
	"cmp"
	"iter"
	"slices"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

// place is where a passage is.
type place struct {
	*shard
	number int
}

func (p place) row() *row         { return &p.rows[p.number] }
func (p place) record() *record   { return &p.records[p.row().record] }
func (p place) name() passageName { return passageName{p.row().exchange, int(p.row().part)} }
func (p place) at() codec.Time    { return codec.Time(p.row().at) }

// isHidden is true of a row that only keeps the place of a hidden exchange.
func (p place) isHidden() bool { return p.size() == 0 }

func (p place) size() int { return int(p.row().end) - p.start(p.number) }

func inOrder(a, b place) int {
	return cmp.Or(cmp.Compare(a.row().at, b.row().at), cmp.Compare(a.row().serial, b.row().serial))
}

// isVisible applies scope. With a workspace root, all that is admitted is one project.
func (s *Session) isVisible(p place) bool {
	project := p.record().Project
	inScope := s.c.Project.Is(project) || project == "" && s.c.Settings.WorkspaceRoot == ""
	return !p.isHidden() && (s.c.AllScopes || inScope && !s.c.Project.Outside)
}

// isPast leaves out what the caller's own model still has before it.
func (s *Session) isPast(p place) bool {
	id := p.record().ID
	if id != s.c.Conversation {
		return true
	}
	from := s.conversations[id].InContextFrom
	return from == 0 || p.row().at < from
}

// everyPlace yields every passage, hidden ones included.
func (a *Archive) everyPlace(yield func(place) bool) {
	for _, sh := range a.shards {
		for number := range sh.rows {
			if !yield(place{sh, number}) {
				return
			}
		}
	}
}

// unordered yields a conversation's passages, hidden ones included.
func (a *Archive) unordered(id string) iter.Seq[place] {
	return func(yield func(place) bool) {
		if a.conversations[id] == nil {
			return
		}
		for _, sh := range a.conversations[id].shards {
			for number := range sh.rows {
				if p := (place{sh, number}); p.record().ID == id && !yield(p) {
					return
				}
			}
		}
	}
}

// places gives the same in their order.
func (a *Archive) places(id string) []place {
	return slices.SortedFunc(a.unordered(id), inOrder)
}

// locate finds those of some passages that are there and allowed.
func (a *Archive) locate(ids []string, allow func(place) bool) map[passageName]place {
	wanted, found := map[passageName]bool{}, map[passageName]place{}
	for _, id := range ids {
		name, _ := parseID(id)
		wanted[name] = true
	}
	for p := range a.everyPlace {
		if wanted[p.name()] && allow(p) {
			found[p.name()] = p
		}
	}
	return found
}

// byIDs finds passages that the caller may see.
func (s *Session) byIDs(ids []string) (found []place, err error) {
	byName := s.locate(ids, s.isVisible)
	for _, id := range ids {
		name, ok := parseID(id)
		if !ok || byName[name].shard == nil {
			return nil, fault.New(fault.NotFound, lang.T(
				"There is no passage %q. Search again for its id.", "没有 %q 这个片段，请重新搜索以获取 id。"), text.Clip(id, maxIDChars))
		}
		found = append(found, byName[name])
	}
	return found, nil
}
