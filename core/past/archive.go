package past

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/index"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

// Archive is what one process knows of the index. The zero value has read nothing.
type Archive struct {
	// WordBytes is the size of the shards' words, which the latest search left in memory.
	WordBytes int
	// Behind is true while the host has logs left to read.
	Behind   bool
	manifest manifest
	// encoded is the manifest's file as it was when the shards were last brought in step with it.
	encoded []byte
	// identity and surveyed are the manifest's identity and the folder's names at the last look.
	identity      string
	surveyed      []string
	shards        []*shard
	conversations map[string]*conversation
	corpus        *rank.Corpus
	marks         []string
	hidden        *hidden
	deleted       deletions
	latestModel   model
	reader        query.Reader
	// adding holds the conversations that are coming in batches.
	adding map[string]*addition
	// Sessions are served in the order in which they arrive.
	arrived, served int
}

// conversation is the latest record with an id, and the shards that have any.
type conversation struct {
	*record
	shards []*shard
}

// Session is one operation's use of the index.
type Session struct {
	*Archive
	c      *call.Context
	folder folder
	bank   Bank
	model  model
	// claim is set while the folder is locked.
	claim string
	names []string
	// A brief session folds a shard's worth of notes at most.
	brief, unfinished bool
	freezer           index.Freezer
	// A tokeniser keeps every word that it meets, so this one does not last.
	tokeniser text.Tokeniser
	terms     []text.Term
}

// Bank is the memories. It keeps the marks that say what is hidden, and knows what belongs to a project.
type Bank interface {
	Hidden() []string
	Hide(c *call.Context, marks ...string) error
	AboutCodebase(c *call.Context, e *entry.Entry) bool
}

// Use runs some work on the index in a store's local folder. Operations interleave at the disk, so here they queue.
func Use[Out any](a *Archive, c *call.Context, stateDir string, bank Bank, work func(*Session) (Out, error)) (Out, error) {
	ticket := a.arrived
	a.arrived++
	for a.served != ticket {
		c.Disk.Do(disk.Call{Do: disk.Pause, WaitMs: 1})
	}
	if a.adding == nil {
		a.adding = map[string]*addition{}
	}
	s := &Session{Archive: a, c: c, folder: folder{c.Disk, disk.Join(stateDir, "conversations")}, bank: bank, model: a.latestModel}
	defer func() {
		if s.claim != "" {
			c.Disk.Unlock(s.claim)
		}
		a.served++
	}()
	a.setMarks(bank.Hidden())
	out, err := work(s)
	return out, s.folder.explain(err)
}

func (a *Archive) setMarks(marks []string) {
	if a.hidden == nil || !slices.Equal(a.marks, marks) {
		a.marks, a.hidden = marks, readMarks(marks)
	}
}

// upToDate runs some work on an index that has taken in every note and mark. If a file turns out to be damaged,
// it mends the index and runs the work again.
func (s *Session) upToDate(work func() error) (err error) {
	// Without the lock, a shard may only be missing because another process has just replaced it.
	for _, first := range []func() error{s.look, s.lock, s.repair} {
		if err = first(); err == nil {
			err = s.catchUp()
		}
		if err == nil {
			err = work()
		}
		if !errors.Is(err, errDamaged) {
			break
		}
	}
	return err
}

// upkeep takes in every note and mark, or removes the index if it is turned off.
func (s *Session) upkeep() error { return s.upToDate(func() error { return nil }) }

// Tend is a short spell of upkeep, which keeps no other operation waiting. It says whether there is more to do.
func (s *Session) Tend() (more bool, err error) {
	s.brief = true
	err = s.upkeep()
	return s.unfinished, err
}

func (s *Session) catchUp() error {
	if len(s.notes()) == 0 && !s.hasOrphans() && (len(s.shards) == 0 || slices.Equal(s.manifest.Applied, s.marks)) {
		return nil
	}
	if err := s.lock(); err != nil {
		return err
	}
	if err := s.foldNotes(); err != nil || s.unfinished {
		return err
	}
	if err := s.applyMarks(); err != nil || !s.hasOrphans() {
		return err
	}
	return s.sweep()
}

// hasOrphans is true after a crash, or the loss of the manifest. No mark would ever reach their texts.
func (s *Session) hasOrphans() bool {
	count := 0
	for _, name := range s.names {
		if strings.HasSuffix(name, shardSuffix) {
			count++
		}
	}
	return count > len(s.shards)
}

func (s *Session) lock() (err error) {
	if s.claim == "" {
		if s.claim, err = s.c.Disk.Lock(s.folder.path+"-lock", lockWaitMs); err != nil {
			return err
		}
	}
	return s.look()
}

// look lists the folder, and reads the heads of the shards that are new.
func (s *Session) look() error {
	if !s.c.Settings.Conversations {
		s.adopt(manifest{}, nil, nil)
		return s.c.Disk.Remove(s.folder.path)
	}
	names, identity := s.folder.survey()
	// A change that keeps the manifest's identity, as a quick one on a coarse clock can, shows among the names.
	if s.claim == "" && identity != "" && identity == s.identity && slices.Equal(names, s.surveyed) {
		s.names = names
		return nil
	}
	s.names = slices.Clone(names)
	if err := s.readShards(); err != nil {
		return err
	}
	s.surveyed, s.identity = names, identity
	return nil
}

func (s *Session) readShards() error {
	m, encoded, err := s.readManifest()
	if err != nil || s.conversations != nil && bytes.Equal(encoded, s.encoded) {
		return err
	}
	shards := make([]*shard, len(m.Shards))
	for i, file := range m.Shards {
		if at := slices.IndexFunc(s.shards, func(known *shard) bool { return known.shardFile == file }); at >= 0 {
			shards[i] = s.shards[at]
			continue
		}
		shards[i] = &shard{shardFile: file}
		if err := shards[i].readHead(s.folder); err != nil {
			return err
		}
	}
	s.adopt(m, encoded, shards)
	return nil
}

func (a *Archive) adopt(m manifest, encoded []byte, shards []*shard) {
	a.manifest, a.encoded, a.shards, a.corpus, a.identity = m, encoded, shards, nil, ""
	a.conversations = make(map[string]*conversation, len(a.conversations))
	for _, sh := range shards {
		for i := range sh.records {
			r := &sh.records[i]
			known := a.conversations[r.ID]
			if known == nil {
				known = &conversation{record: r}
				a.conversations[r.ID] = known
			}
			if r.Serial > known.Serial {
				known.record = r
			}
			if len(known.shards) == 0 || known.shards[len(known.shards)-1] != sh {
				known.shards = append(known.shards, sh)
			}
		}
	}
}
