// Package disk is how core reaches files with no I/O of its own: it says which calls to make, and the host makes them.
package disk

import (
	"errors"

	"dsh-mindkeep/core/codec"
)

// Disk is the host's side. It makes calls side by side, and gives a reply for each.
type Disk interface {
	Do(calls ...Call) []Reply
}

// Verb says what a call does. Every verb that makes a file makes its folders too, all for their owner only.
type Verb string

// The verbs.
const (
	Stat    Verb = "stat"    // follows links
	Resolve Verb = "resolve" // gives the path that links lead to, whether or not anything is there
	List    Verb = "list"
	Read    Verb = "read"   // up to Size bytes, from At
	Create  Verb = "create" // a file with Content, in place of any other, and syncs it. It replies as Stat does
	Append  Verb = "append"
	Rename  Verb = "rename"  // to To, and syncs the folder
	Remove  Verb = "remove"  // a file, or a folder with all in it
	Folder  Verb = "folder"  // makes one
	Lock    Verb = "lock"    // replies with the Path of its claim. docs/storage.md has the protocol
	Unlock  Verb = "unlock"  // takes that path
	Running Verb = "running" // fails with Missing unless a process has the id in At
	Pause   Verb = "pause"   // lets the host get on with other work, for WaitMs at least
)

// Call is one request to the host. Calls that are made together share one Content.
type Call struct {
	Do   Verb   `json:"do"`
	Path string `json:"path,omitempty"`
	To   string `json:"to,omitempty"`
	At   int    `json:"at,omitzero"`
	Size int    `json:"size,omitzero"`
	// WaitMs is how long the call may take before it fails with Late. Zero is for ever.
	WaitMs  int    `json:"waitMs,omitzero"`
	Content []byte `json:"-"`
}

// Kind is what stands at a path.
type Kind string

// The kinds.
const (
	IsFile   Kind = "file"
	IsFolder Kind = "folder"
	IsOther  Kind = "other"
)

// Reply has a Failure, or what its verb gives.
type Reply struct {
	Failure *Failure `json:"failure,omitzero"`
	Kind    Kind     `json:"kind,omitempty"`
	// Identity changes when the file does, and is the same in every host.
	Identity  string     `json:"identity,omitempty"`
	ChangedAt codec.Time `json:"changedAt,omitzero"`
	Size      int        `json:"size,omitzero"`
	Path      string     `json:"path,omitempty"`
	Names     []string   `json:"names,omitempty"`
	Content   []byte     `json:"-"`
}

// Err gives the failure as an error.
func (r Reply) Err() error {
	if r.Failure == nil {
		return nil
	}
	return r.Failure
}

// Cause is the part of a failure that core acts on.
type Cause string

// The causes. Any other failure has none.
const (
	Missing Cause = "missing"
	Busy    Cause = "busy" // as on Windows while a virus scanner has the file open
	Late    Cause = "late"
)

// Failure is a call that failed, with the system's reason.
type Failure struct {
	Cause  Cause  `json:"cause,omitempty"`
	Reason string `json:"reason"`
}

func (f *Failure) Error() string { return f.Reason }

// Is reports whether a call failed for a cause.
func Is(err error, cause Cause) bool {
	failure, failed := errors.AsType[*Failure](err)
	return failed && failure.Cause == cause
}
