package engine

import (
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

// Needs is what the host must get before it repeats the request as prepared.
type Needs struct {
	// Lock names the file that the operation writes. The lock covers both files, and each that changes is saved.
	Lock File `json:"lock,omitempty"`
	// Disk asks for call.Context.Disk without the lock.
	Disk bool `json:"disk,omitzero"`
	// Past asks a host that has logs of conversations to bring the index of them up to date.
	Past bool `json:"past,omitzero"`
	// Steady asks that this host neither writes nor refreshes until the operation ends, so that a long read can pause.
	Steady bool `json:"steady,omitzero"`
	// LockOptional says that the operation still answers if the file cannot be locked or written.
	LockOptional bool `json:"lockOptional,omitzero"`
	// Backup asks for a copy of the files before they are written.
	Backup bool `json:"backup,omitzero"`
	// Vector is a text whose vector, passed as the blob, would give a better answer.
	Vector string `json:"vector,omitempty"`
	// AsEntry asks for that text to be embedded as stored ones are. A query is cut shorter.
	AsEntry bool `json:"asEntry,omitzero"`
}

func (n Needs) manner() folder.Manner {
	switch {
	case n.Backup:
		return folder.Risky
	case n.LockOptional:
		return folder.Optional
	}
	return folder.Ordinary
}

func locking[In any](file File) func(In) Needs {
	return func(In) Needs { return Needs{Lock: file} }
}

func steady[In any](In) Needs { return Needs{Steady: true} }

// unlessDryRun gives what a write needs. A dry run needs nothing.
func unlessDryRun(dryRun bool, needs Needs) Needs {
	if dryRun {
		return Needs{}
	}
	return needs
}

func needsVector(q inject.Question) Needs { return Needs{Vector: rank.EmbedText(q.Messages)} }

func embedText(words string) string { return rank.EmbedText([]string{words}) }

// maxComparedChars is past what models read. Unlike a query, a text that names no subject still needs its vector.
const maxComparedChars = 2000

func needsEntryVector(lock File, words string) Needs {
	return Needs{Lock: lock, Vector: text.Clip(words, maxComparedChars), AsEntry: words != ""}
}
