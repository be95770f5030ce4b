package past

import (
	"slices"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// StatusInput asks for the state of the index.
type StatusInput struct {
	// Settle first takes in what waits. Otherwise only the manifest is read.
	Settle bool `json:"settle,omitzero"`
	// Logs is how far the host has come with its logs.
	Logs *Progress `json:"logs,omitzero"`
}

// Progress counts a host's logs. Read includes those that were skipped, as unreadable.
type Progress struct {
	Read    int `json:"read"`
	Total   int `json:"total"`
	Skipped int `json:"skipped"`
}

// Status is the state of the index.
type Status struct {
	Counts
	// Waiting counts the additions that the next search or upkeep takes in.
	Waiting int       `json:"waiting"`
	Logs    *Progress `json:"logs,omitzero"`
	Message string    `json:"message"`
}

// Status counts what is indexed, in every scope.
func (s *Session) Status(in StatusInput) (status Status, err error) {
	if !s.c.Settings.Conversations {
		return Status{Message: s.c.Say(lang.T("Past conversations: off", "过往对话：已关闭"))}, nil
	}
	if in.Settle {
		if err := s.upkeep(); err != nil {
			return status, err
		}
	}
	s.names = s.folder.list()
	m, _, err := s.readManifest()
	if err != nil {
		return Status{Message: s.c.Say(fault.Of(s.folder.explain(err)).Message)}, nil
	}
	status = Status{m.Counts, len(s.notes()), in.Logs, s.c.Say(
		lang.T("Past conversations: %d (%d passages)", "过往对话：%d 个（%d 段）"), m.Counts.Conversations, m.Counts.Passages)}
	if logs := in.Logs; logs != nil && logs.Read < logs.Total {
		status.Message += s.c.Say(lang.T("; reading, %d of %d", "；正在读取，%d / %d"), logs.Read, logs.Total)
	}
	if logs := in.Logs; logs != nil && logs.Skipped > 0 {
		status.Message += s.c.Say(lang.T("; logs that cannot be read: %d", "；%d 份日志无法读取"), logs.Skipped)
	}
	return status, nil
}

// RevisionsInput asks about the conversations from a source, or one of them.
type RevisionsInput struct {
	Source string `json:"source"`
	ID     string `json:"id,omitempty"`
}

// Revisions tells a reader of logs what is indexed.
type Revisions struct {
	// Epoch changes when the index loses something. What was read in another epoch must be read again.
	Epoch string            `json:"epoch"`
	ByID  map[string]string `json:"byId"`
}

// Revisions gives the revision that each conversation was last added with.
func (s *Session) Revisions(in RevisionsInput) (Revisions, error) {
	err := s.upkeep()
	revisions := Revisions{s.manifest.Epoch, map[string]string{}}
	for id, known := range s.conversations {
		if known.Source == in.Source && (in.ID == "" || in.ID == id) {
			revisions.ByID[id] = known.Revision
		}
	}
	return revisions, err
}

// Titles gives the titles of those conversations that the caller may see.
func (s *Session) Titles(ids []string) (titles map[string]string, err error) {
	titles = map[string]string{}
	err = s.upToDate(func() error {
		for _, id := range ids {
			if slices.ContainsFunc(slices.Collect(s.unordered(id)), s.isVisible) {
				titles[id] = s.conversations[id].Title
			}
		}
		return nil
	})
	return titles, err
}
