package past

import (
	"maps"
	"slices"
)

// Opening is the first passage of an exchange, which has the person's message and the start of the reply.
type Opening struct {
	ID                    passageName
	Conversation, Project string
	// Number counts the exchanges of its conversation from 1.
	Number int
	Bytes  int
}

// Unread gives the openings that the caller may see and has not read: the latest conversation first, and each in order.
func (s *Session) Unread(isRead func(conversation, project string, number int) bool) (unread []Opening, err error) {
	err = s.upToDate(func() error {
		all := map[string][]place{}
		for p := range s.everyPlace {
			if id := p.record().ID; p.row().part == 0 {
				all[id] = append(all[id], p)
			}
		}
		s.c.Disk.Pause()
		conversations := slices.Collect(maps.Values(all))
		for _, places := range conversations {
			slices.SortFunc(places, inOrder)
		}
		s.c.Disk.Pause()
		slices.SortFunc(conversations, func(a, b []place) int { return inOrder(b[len(b)-1], a[len(a)-1]) })
		s.c.Disk.Pause()
		unread = make([]Opening, 0, s.manifest.Counts.Passages)
		for _, places := range conversations {
			for i, p := range places {
				if r := p.record(); s.isVisible(p) && !isRead(r.ID, r.Project, i+1) {
					unread = append(unread, Opening{p.name(), r.ID, r.Project, i + 1, p.size()})
				}
			}
		}
		s.c.Disk.Pause()
		return nil
	})
	return unread, err
}

// Read gives the passages of some openings.
func (s *Session) Read(openings []Opening) (passages []Passage, err error) {
	ids := make([]string, len(openings))
	for i, o := range openings {
		ids[i] = o.ID.String()
	}
	err = s.upToDate(func() error {
		found, err := s.byIDs(ids)
		if err == nil {
			passages, err = s.present(found)
		}
		return err
	})
	return passages, err
}

// Remaining says which of some passages are still in the index, in any scope.
func (s *Session) Remaining(ids []string) (remaining map[string]bool, err error) {
	remaining = map[string]bool{}
	err = s.upToDate(func() error {
		for name := range s.locate(ids, func(p place) bool { return !p.isHidden() }) {
			remaining[name.String()] = true
		}
		return nil
	})
	return remaining, err
}
