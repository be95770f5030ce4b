// Package learn has the user's own model propose memories from past conversations, and cues for memories that have none.
// Nothing is stored until the person approves it. docs/conversations.md describes it.
package learn

import (
	"slices"

	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/past"
)

// Proposal is a memory that waits for approval, or cues for one that is stored.
type Proposal struct {
	Key     int        `json:"key"`
	Text    string     `json:"text"`
	Kind    entry.Kind `json:"kind"`
	Tags    []string   `json:"tags,omitempty"`
	Cues    []string   `json:"cues"`
	Weight  *float64   `json:"weight,omitzero"`
	Project string     `json:"project,omitempty"`
	// Memory is the id of the stored memory that the cues are for.
	Memory string  `json:"memory,omitempty"`
	Source *Source `json:"source,omitzero"`
}

// Source is where a proposal was found.
type Source struct {
	Conversation string     `json:"conversation"`
	Title        string     `json:"title"`
	At           codec.Time `json:"at"`
	Passage      string     `json:"passage"`
}

// notebook is what is kept between requests, so that learning can be stopped and resumed.
type notebook struct {
	// Read counts the exchanges that have been read, by project and then by conversation.
	Read map[string]map[string]int `json:"read"`
	// Cued holds the memories for which cues have been asked.
	Cued       map[string]bool `json:"cued"`
	Proposals  []Proposal      `json:"proposals"`
	LastKey    int             `json:"lastKey"`
	TokensUsed int             `json:"tokensUsed"`
	// LastWrite is the latest approval, for undo.
	LastWrite string `json:"lastWrite"`
}

// Learner is one operation's use of the notebook.
type Learner struct {
	notebook
	c     *call.Context
	bank  *memory.Bank
	index *past.Session
	path  string
}

// Open reads the notebook in a store's local folder, and drops the proposals that are stored or whose source has gone.
func Open(c *call.Context, bank *memory.Bank, index *past.Session, stateDir string) (*Learner, error) {
	l := &Learner{c: c, bank: bank, index: index, path: disk.Join(stateDir, "learning", "notebook.json")}
	content, err := c.Disk.Read(l.path)
	if err != nil && !disk.Is(err, disk.Missing) {
		return nil, err
	}
	if json.Unmarshal(content, &l.notebook) != nil || l.Read == nil || l.Cued == nil {
		l.notebook = notebook{Read: map[string]map[string]int{}, Cued: map[string]bool{}}
	}
	return l, l.prune()
}

func (l *Learner) prune() error {
	if l.bank.Damage() != nil || len(l.Proposals) == 0 {
		return nil //nolint:nilerr // With the memories unreadable, nothing shows which proposals are stored.
	}
	var sources []string
	for _, p := range l.Proposals {
		if p.Source != nil {
			sources = append(sources, p.Source.Passage)
		}
	}
	remaining, err := l.index.Remaining(sources)
	if err != nil {
		return err
	}
	return l.drop(func(p Proposal) bool {
		if p.Source != nil {
			return !remaining[p.Source.Passage] || l.isStored(p)
		}
		stored := l.bank.Get(p.Memory)
		return stored == nil || stored.Text != p.Text || len(stored.Cues) > 0
	})
}

func (l *Learner) isStored(p Proposal) bool {
	return slices.ContainsFunc(l.bank.WithText(p.Text), func(e *entry.Entry) bool {
		return e.Searchable() && (e.Project == "" || e.Project == p.Project)
	})
}

func (l *Learner) drop(goes func(Proposal) bool) error {
	before := len(l.Proposals)
	if l.Proposals = slices.DeleteFunc(l.Proposals, goes); len(l.Proposals) == before {
		return nil
	}
	return l.save()
}

func (l *Learner) save() error {
	content, err := json.Marshal(l.notebook)
	if err == nil {
		err = l.c.Disk.Replace(l.path, content, l.c.RandomID(8))
	}
	return disk.WriteFailure(l.path, err)
}

func (l *Learner) sees(p Proposal) bool {
	return p.Project == "" || l.c.AllScopes || l.c.Project.Is(p.Project)
}

// inProject gives the context of a conversation in a project, which sees nothing of any other.
func (l *Learner) inProject(key string) *call.Context {
	c := *l.c
	c.AllScopes, c.Conversation, c.Project = false, "", call.Project{Key: key}
	return &c
}
