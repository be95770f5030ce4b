package store

import (
	"slices"

	"dsh-mindkeep/core/call"
)

// Restored counts the records that a restore adds, changes and removes.
type Restored struct {
	Added   int `json:"added"`
	Changed int `json:"changed"`
	Removed int `json:"removed"`
}

// Restore makes the table hold the records of a backup. What differs is a new write, so other computers take it over.
func (t *Table[T, P, M]) Restore(c *call.Context, data []byte, dryRun bool) (result Restored, err error) {
	backup, err := t.parse(c, data)
	if err != nil {
		return result, err
	}
	var removed []int
	for slot, record := range t.All() {
		if backup.get(idOf[T, P](record)).record == nil {
			removed = append(removed, slot)
		}
	}
	differing := slices.DeleteFunc(backup.rows, func(r row[T]) bool {
		switch current := t.Get(idOf[T, P](r.record)); {
		case current == nil:
			result.Added++
		case current == r.record || sameContent[T, P](current, r.record):
			return true
		default:
			result.Changed++
		}
		return false
	})
	if result.Removed = len(removed); dryRun {
		return result, nil
	}
	if t.Blank() {
		// With nothing known of what came later, the backup can only be an old copy, and is merged as one.
		_, err = t.Merge(c, data, LastState, nil)
		return result, err
	}
	return result, t.rewrite(c, removed, differing)
}

func (t *Table[T, P, M]) rewrite(c *call.Context, removed []int, rows []row[T]) error {
	for _, slot := range removed {
		if err := t.Delete(c, slot); err != nil {
			return err
		}
	}
	for _, r := range rows {
		if err := t.Put(c, new(*r.record)); err != nil {
			return err
		}
	}
	return nil
}
