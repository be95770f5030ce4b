package engine

import (
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/vectorcache"
)

// File is the name of a data file in the store's folder.
type File string

// The data files.
const (
	MemoryFile File = "memory.json"
	AgendaFile File = "agenda.json" // goals and timers
)

// Places says where a store's files are.
type Places = folder.Places

// storage is the engine's side of the disk.
type storage struct {
	places Places
	// folder is nil until a store is opened.
	folder   *folder.Folder
	followed *followed
	cache    *vectorcache.Cache
	jobs     map[int]*job
	// lastJob is the number of the latest job, and toldRevision that of the tables when the host last had news.
	lastJob, toldRevision int
	// refreshes is 1 once the files have been read, which is news even if there are none.
	refreshes int
	// erased is true from an erasure until the vector cache has been purged.
	erased bool
}

// News is what the host must know after an operation that used the disk, whatever its result.
type News struct {
	// Changed says that entries may lack vectors.
	Changed bool `json:"changed,omitzero"`
	// Faults are failures that stopped no operation.
	Faults []Failure `json:"faults,omitempty"`
}

// run performs an operation and, given a disk, meets every need of it but a vector.
func (e *Engine) run(c *call.Context, op operation, request Request) (Response, error) {
	if c.Disk.Disk != nil && e.folder == nil {
		request.Prepared = true
	}
	if c.Disk.Disk == nil || e.folder == nil {
		return op.perform(e, c, request)
	}
	asked := request
	asked.Prepared = false
	response, err := op.perform(e, c, asked)
	needs := response.Needs
	if err != nil || needs == (Needs{}) || needs.Vector != "" && !request.Prepared {
		return response, err
	}
	if request.Prepared = true; needs.Lock == "" {
		return op.perform(e, c, request)
	}
	err = e.folder.Write(c, needs.manner(), func() (err error) {
		response, err = op.perform(e, c, request)
		return err
	})
	e.afterRemoval(c)
	if err != nil && needs.LockOptional && slices.Contains([]fault.Code{disk.Locked, disk.WriteFailed}, fault.Of(err).Code) {
		e.folder.Report(err)
		return op.perform(e, c, request)
	}
	return response, err
}

// afterRemoval takes the vectors of entries that have gone, in whatever way, off the disk.
func (e *Engine) afterRemoval(c *call.Context) {
	e.book.TakeRemoved()
	if len(e.bank.TakeRemoved()) > 0 || e.erased {
		e.erased = false
		e.purgeVectors(c)
	}
}

func (e *Engine) news(c *call.Context) *News {
	if c.Disk.Disk == nil || e.folder == nil {
		return nil
	}
	revision := e.bank.Revision() + e.refreshes
	news := News{Changed: revision != e.toldRevision}
	e.toldRevision = revision
	for _, failure := range e.folder.TakeFaults() {
		news.Faults = append(news.Faults, failureOf(c, failure))
	}
	return &news
}
