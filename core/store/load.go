package store

import (
	"bytes"
	"errors"
	"slices"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// ErrNewer is the cause of a file's being unreadable only because a later Mindkeep wrote it.
var ErrNewer = errors.New("upgrade Mindkeep")

// Unreadable words why a data file could not be read, if so.
func Unreadable(path string, cause error) error {
	if cause == nil {
		return nil
	}
	remedy := lang.T(
		`nothing can be saved until it is repaired. "/memory restore" or "mindkeep restore" sets it aside and brings back the last good copy.`,
		`修复之前无法保存任何内容。用 "/memory restore" 或 "mindkeep restore" 可以把它移开，并恢复最近完好的副本。`)
	if errors.Is(cause, ErrNewer) {
		remedy = lang.T("nothing can be saved until then.", "升级之前无法保存任何内容。")
	}
	unreadable := fault.New(fault.StoreUnreadable, lang.T("%v", "%v"), cause)
	unreadable.Message = lang.T("Cannot read %s (%s). It was left as it is, and %s", "无法读取 %s（%s）。文件保持原样；%s").With(path, Explain(cause), remedy)
	return unreadable
}

// Explain gives the reason for a failure to read a file.
func Explain(err error) lang.Text {
	if known, worded := errors.AsType[*fault.Error](err); worded {
		return known.Message
	}
	return lang.T("%v", "%v").With(err)
}

// SetDamage makes the table refuse writes for a cause, so that the file is never overwritten. Nil lifts that.
func (t *Table[T, P, M]) SetDamage(cause error) {
	if t.damage != nil || cause != nil {
		t.damage = cause
		t.revision++
	}
}

// parse reads a file of the table's format, and may keep its bytes. Only lines that the table does not hold already
// are parsed. Its error names the place.
func (t *Table[T, P, M]) parse(c *call.Context, data []byte) (_ *parser[T, P, M], err error) {
	// A large file that is as we wrote it is not copied.
	if !bytes.HasPrefix(data, []byte(`{"`)) {
		if data, err = codec.Text(data, ""); err != nil {
			return nil, err
		}
	}
	p := &parser[T, P, M]{scanner: scanner{data: data}, context: c, format: t.header.Format, known: t.rowsByLine()}
	p.deleted = t.deleted
	if err := p.parseFile(); err != nil {
		placed := fault.New(fault.StoreUnreadable, lang.T("%v", "%v"), err)
		placed.Message = lang.T("%s: %s", "%s：%s").With(codec.Place(p.data, p.offset+codec.Offset(err)), codec.Explain(err))
		return nil, placed
	}
	return p, nil
}

func (t *Table[T, P, M]) rowsByLine() map[uint64]row[T] {
	known := make(map[uint64]row[T], t.Len())
	for _, held := range t.rows {
		if held.record != nil && !held.byHand {
			known[xxhash.Sum64(held.line)] = held
		}
	}
	return known
}

// rowsPerPause is how many rows are put in place in a few milliseconds.
const rowsPerPause = 500

func (t *Table[T, P, M]) replace(c *call.Context, next sheet[T, M]) {
	t.rows = slices.Grow(t.rows, max(0, len(next.rows)-len(t.rows)))
	order, placed := make([]int, 0, len(next.rows)), 0
	for _, r := range next.rows {
		slot, exists := t.slots[idOf[T, P](r.record)]
		if !exists {
			slot = t.takeSlot()
			t.order = append(t.order, slot)
		}
		if order = append(order, slot); t.At(slot) != r.record {
			t.setRow(slot, r)
			if placed++; placed%rowsPerPause == 0 {
				c.Disk.Pause()
			}
		}
	}
	for slot, record := range t.All() {
		if id := idOf[T, P](record); len(t.slots) > len(next.rows) && next.get(id).record == nil {
			t.setRow(slot, row[T]{})
			t.free, t.removed = append(t.free, slot), append(t.removed, id)
		}
	}
	t.header, t.deleted, t.order, t.loaded = next.header, next.deleted, order, true
	t.revision++
}
