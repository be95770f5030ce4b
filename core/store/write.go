package store

import (
	"errors"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

var errUnlocked = errors.New("a write was made without the store's lock")

// undoLog takes a table back to where it was when the transaction began.
type undoLog[T, M any] struct {
	header  header[M]
	deleted *deletions
	length  int
	steps   []undoStep[T]
}

type undoStep[T any] struct {
	slot   int
	before row[T]
}

// begin opens the transaction, which the first change of an operation does.
func (t *Table[T, P, M]) begin(c *call.Context) error {
	switch {
	case t.damage != nil:
		return t.damage
	case c.Writer == "":
		return errUnlocked
	case t.undo != nil:
		return nil
	}
	write := t.WriteID(c)
	t.undo = &undoLog[T, M]{header: t.header, deleted: t.deleted, length: len(t.order)}
	t.header.Write, t.nextWrite = write, ""
	if t.header.StoreID == "" {
		t.header.StoreID = c.RandomID(storeIDChars)
	}
	return nil
}

// WriteID names the write that the caller is making. Ids sort by length and then by text, the latest last.
func (t *Table[T, P, M]) WriteID(c *call.Context) string {
	if t.undo != nil {
		return t.header.Write
	}
	if countOf(t.nextWrite) <= countOf(t.header.Write) {
		t.nextWrite = writeAfter(c, t.header.Write)
	}
	return t.nextWrite
}

// Put adds a record, or replaces the one with its id, and stamps it. One that was deleted comes back everywhere.
func (t *Table[T, P, M]) Put(c *call.Context, record *T) error {
	if err := t.begin(c); err != nil {
		return err
	}
	slot, exists := t.slots[idOf[T, P](record)]
	_, stored := P(record).Identity()
	salt := digest(t.header.Write, saltChars)
	switch {
	case !exists && t.Len() >= MaxRecords:
		return tooManyRecords()
	case !exists:
		*stored = t.firstStamp(record, salt).String()
	case isLoser[T, P](t.At(slot)) == isLoser[T, P](record) && followsByUse[T, P](record, t.At(slot)):
		*stored = storedStamp[T, P](t.At(slot))
	default:
		was := versionOf[T, P](t.rows[slot])
		*stored = was.succeededBy(record, partsOf[T, P](record), salt).String()
		if originOf[T, P](record) != originOf[T, P](was.record) {
			if err := t.withdraw(c, was); err != nil {
				return err
			}
		}
	}
	next, err := rowOf(c, record)
	if err != nil {
		return err
	}
	if !exists {
		slot = t.takeSlot()
		t.order = append(t.order, slot)
	}
	t.change(slot, next)
	return nil
}

func (t *Table[T, P, M]) firstStamp(record P, salt string) stamp {
	origin, parts := originOf[T](record), partsOf[T](record)
	past := t.deleted.of(origin)
	if len(past) > 0 {
		t.editDeletions().drop(origin)
	}
	if len(past) > 0 || isLoser[T](record) {
		return stamp{past: past}.revised(parts, salt)
	}
	// Salting one token keeps the stamp short, and still tells this record from an equal one that was deleted elsewhere.
	first := stamp{}.revised(parts, "")
	first.live[0] += salt
	return first
}

// Delete removes the record in a slot, with any edits that lost to it, and keeps a record of that.
func (t *Table[T, P, M]) Delete(c *call.Context, slot int) error {
	if err := t.begin(c); err != nil || t.At(slot) == nil {
		return err
	}
	for _, doomed := range append([]int{slot}, t.losers[idOf[T, P](t.At(slot))]...) {
		gone := versionOf[T, P](t.rows[doomed])
		t.change(doomed, row[T]{})
		if err := t.withdraw(c, gone); err != nil {
			return err
		}
	}
	return nil
}

// withdraw records that a version is gone: in the record that it lost to, or else as a deletion.
func (t *Table[T, P, M]) withdraw(c *call.Context, gone version[T, P]) error {
	origin := originOf[T, P](gone.record)
	slot, found := t.slots[origin]
	if !found || !isLoser[T, P](gone.record) {
		t.editDeletions().add(origin, gone.stamp.values())
		return nil
	}
	winner, err := dismissing(c, t.rows[slot], gone)
	if err == nil {
		t.change(slot, winner)
	}
	return err
}

// dismissing restamps a row as having replaced the values of another version of its record, which a merge then drops.
func dismissing[T any, P Record[T]](c *call.Context, kept row[T], gone version[T, P]) (row[T], error) {
	v := versionOf[T, P](kept)
	dismissed := tokensOf(gone.stamp.live, gone.stamp.past).without(v.stamp.live)
	return restamped[T, P](c, renamed[T, P](kept.record, originOf[T, P](kept.record), ""), v.stamp.replacing(dismissed))
}

func (t *Table[T, P, M]) editDeletions() *deletions {
	if t.deleted == t.undo.deleted {
		t.deleted = t.deleted.clone()
	}
	return t.deleted
}

// SetMeta replaces the file-wide values.
func (t *Table[T, P, M]) SetMeta(c *call.Context, meta M) error {
	if err := t.begin(c); err != nil {
		return err
	}
	t.header.Meta = meta
	t.revision++
	return nil
}

// Dirty reports whether a transaction is open. Encode's bytes are then written, and it is committed or rolled back.
func (t *Table[T, P, M]) Dirty() bool { return t.undo != nil }

// Commit keeps the open transaction's changes.
func (t *Table[T, P, M]) Commit() {
	if t.undo == nil {
		return
	}
	for _, step := range t.undo.steps {
		if step.before.record != nil && t.At(step.slot) == nil {
			t.removed = append(t.removed, idOf[T, P](step.before.record))
		}
	}
	t.undo = nil
	t.order = slices.DeleteFunc(t.order, func(slot int) bool {
		if t.At(slot) != nil {
			return false
		}
		t.free = append(t.free, slot)
		return true
	})
}

// Rollback takes back the open transaction's changes, if there is one.
func (t *Table[T, P, M]) Rollback() {
	if t.undo == nil {
		return
	}
	for _, step := range slices.Backward(t.undo.steps) {
		t.setRow(step.slot, step.before)
	}
	t.free = append(t.free, t.order[t.undo.length:]...)
	t.header, t.deleted, t.order, t.undo = t.undo.header, t.undo.deleted, t.order[:t.undo.length], nil
	t.revision++
}

func (t *Table[T, P, M]) change(slot int, next row[T]) {
	t.undo.steps = append(t.undo.steps, undoStep[T]{slot, t.rows[slot]})
	t.setRow(slot, next)
}

func tooManyRecords() error {
	return fault.New(fault.TooLarge, lang.T(
		"a file can hold %d entries at most; delete some first",
		"一个文件最多保存 %d 条记录，请先删除一些"), MaxRecords)
}
