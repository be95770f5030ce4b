// Package store keeps the content of one data file in memory, and changes it in transactions.
// docs/file-format.md describes the file.
package store

import (
	"bytes"
	"iter"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
)

const (
	// Version is the format version that this build writes, and the newest that it reads.
	Version = 2
	// MaxRecords is the most that a file may hold.
	MaxRecords = 200_000
)

// Record is a pointer to one line of a file. A record in a Table is never changed: Put replaces it with a copy.
type Record[T any] interface {
	*T
	// Identity points at the record's id and stamp.
	Identity() (id, stamp *string)
	// Content gives a copy without the fields that mere use changes, which never stamp a record.
	Content() T
	// Compared is Content without what merely dates a change, so that two computers that did the same agree.
	Compared() T
	Layout() Layout
	// Combine completes a record that was put together from parts of the sources, and has all else from the first.
	Combine(sources []*T)
	// Complete fills in defaults after reading. It reports whether it made up a value that must be written back.
	Complete(c *call.Context) bool
	// TakeUse merges into the record the fields that Content leaves out.
	TakeUse(other *T)
	// ChangedAt is when the content last changed. Of two edits of one part made apart, the later is shown.
	ChangedAt() codec.Time
	MarkChanged(now codec.Time)
	// Conflict points at the field that, in the losing edit, holds the winner's id.
	Conflict() *string
}

// Meta is a file's values that belong to no record.
type Meta[M any] interface {
	// Merge combines the values of two copies of a file, with the same result in either order.
	Merge(other M) M
}

type row[T any] struct {
	record *T
	// line is the record as stored. It is written back as it is until the record changes.
	line []byte
	// byHand marks a line that lacks its id or date. The next write puts down those that it was given.
	byHand bool
}

// Table holds records of type T and file-wide values of type M.
// Each record has a slot: a small number that stays the same while the record exists.
type Table[T any, P Record[T], M Meta[M]] struct {
	header   header[M]
	rows     []row[T]
	order    []int // slots in file order; one whose row is empty was deleted in the open transaction
	free     []int
	slots    map[string]int
	changed  func(slot int, before, after *T)
	revision int
	damage   error
	deleted  *deletions
	// losers has the slots of the edits that lost to a record, by its id.
	losers    map[string][]int
	removed   []string
	struckOut []*T
	nextWrite string
	loaded    bool
	undo      *undoLog[T, M]
	encoded   bytes.Buffer
}

// New makes an empty table for files of the named format. It calls changed, with nil for no record, after every change.
func New[T any, P Record[T], M Meta[M]](format string, changed func(slot int, before, after *T)) *Table[T, P, M] {
	return &Table[T, P, M]{
		header: header[M]{Format: format, Version: Version},
		slots:  map[string]int{}, changed: changed, deleted: &deletions{}, losers: map[string][]int{},
	}
}

// Len counts the records.
func (t *Table[T, P, M]) Len() int { return len(t.slots) }

// Revision changes whenever the table does, so that what is derived from it can be cached.
func (t *Table[T, P, M]) Revision() int { return t.revision }

// StoreID is the file's random id, or empty before its first write.
func (t *Table[T, P, M]) StoreID() string { return t.header.StoreID }

// Meta gives the file-wide values.
func (t *Table[T, P, M]) Meta() M { return t.header.Meta }

// Damage tells why the file could not be read, if so. The table then holds the last state that could.
func (t *Table[T, P, M]) Damage() error { return t.damage }

// Blank reports whether the table has been neither read from a file nor written to.
func (t *Table[T, P, M]) Blank() bool { return !t.loaded && t.header.StoreID == "" }

// Head gives what the start of the table's file would say.
func (t *Table[T, P, M]) Head() Head { return Head{t.header.Format, t.header.StoreID, t.header.Write} }

// Includes reports whether the table is, or has been merged with, the store that has an id.
func (t *Table[T, P, M]) Includes(storeID string) bool {
	return storeID != "" && (storeID == t.header.StoreID || slices.Contains(t.header.Joined, storeID))
}

// IDs gives the ids of all records, in file order.
func (t *Table[T, P, M]) IDs() (ids []string) {
	for _, record := range t.All() {
		ids = append(ids, idOf[T, P](record))
	}
	return ids
}

// WasDeleted reports whether there is a record of the deletion of an id.
func (t *Table[T, P, M]) WasDeleted(id string) bool { return t.deleted.byID[id] != "" }

// TakeRemoved gives the ids of the records that have gone since it was last called, by a write or by a merge.
func (t *Table[T, P, M]) TakeRemoved() (ids []string) {
	ids, t.removed = t.removed, nil
	return ids
}

// At gives the record in a slot.
func (t *Table[T, P, M]) At(slot int) *T { return t.rows[slot].record }

// Stored gives a slot's record as the file has it, before defaults.
func (t *Table[T, P, M]) Stored(slot int) jsontext.Value { return t.rows[slot].line }

// Slot finds the slot of an id.
func (t *Table[T, P, M]) Slot(id string) (slot int, found bool) {
	slot, found = t.slots[id]
	return slot, found
}

// Get gives the record with an id, or nil.
func (t *Table[T, P, M]) Get(id string) *T {
	if slot, found := t.slots[id]; found {
		return t.At(slot)
	}
	return nil
}

// All yields the slots and records in file order.
func (t *Table[T, P, M]) All() iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		for _, slot := range t.order {
			if record := t.At(slot); record != nil && !yield(slot, record) {
				return
			}
		}
	}
}

func (t *Table[T, P, M]) takeSlot() int {
	if last := len(t.free) - 1; last >= 0 {
		slot := t.free[last]
		t.free = t.free[:last]
		return slot
	}
	t.rows = append(t.rows, row[T]{})
	return len(t.rows) - 1
}

// setRow is the one place where a row changes.
func (t *Table[T, P, M]) setRow(slot int, next row[T]) {
	before := t.At(slot)
	if before != nil {
		delete(t.slots, idOf[T, P](before))
		if winner := *P(before).Conflict(); winner != "" {
			t.losers[winner] = slices.DeleteFunc(t.losers[winner], func(loser int) bool { return loser == slot })
		}
	}
	if next.record != nil {
		t.slots[idOf[T, P](next.record)] = slot
		if winner := *P(next.record).Conflict(); winner != "" {
			t.losers[winner] = append(t.losers[winner], slot)
		}
	}
	t.rows[slot] = next
	t.revision++
	t.changed(slot, before, next.record)
}
