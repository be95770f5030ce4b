package store

import (
	"bytes"
	"maps"
	"slices"

	"dsh-mindkeep/core/call"
)

// Source says where a copy of a file was found.
type Source int

// The sources.
const (
	// LastState is this computer's own copy.
	LastState Source = iota
	// DataFile is the one that people edit. Only here can a missing line be a deletion.
	DataFile
	// ConflictCopy was a computer's data file, so what was typed in it counts.
	ConflictCopy
	// OtherCopy may be an editor's backup, so only what Mindkeep wrote in it counts.
	OtherCopy
)

// Merged tells what came of taking in a copy.
type Merged struct {
	// Ahead is true if the table holds what the copy does not.
	Ahead bool
	// Changed is true if the table holds what it did not.
	Changed bool
	// FirstFormat is true for a copy in format version 1.
	FirstFormat bool
}

// sheet is the content of one copy of a file.
type sheet[T, M any] struct {
	header  header[M]
	deleted *deletions
	rows    []row[T]
	// at finds a row by its id.
	at map[string]int
}

func (s sheet[T, M]) get(id string) row[T] {
	if at, found := s.at[id]; found {
		return s.rows[at]
	}
	return row[T]{}
}

// Merge takes in a copy of the file, with no transaction. Merging the same copies in any order gives the same.
// BeforeShrinking is called, while the table is still as it was, if it is about to lose a record.
func (t *Table[T, P, M]) Merge(c *call.Context, data []byte, source Source, beforeShrinking func()) (Merged, error) {
	p, err := t.parse(c, data)
	if err != nil {
		return Merged{}, err
	}
	theirs, result := p.sheet, Merged{FirstFormat: p.firstFormat}
	if t.Blank() && source <= DataFile {
		t.replace(c, theirs)
		result.Changed = true
		return result, nil
	}
	ours := t.sheet()
	c.Disk.Pause()
	merged, err := merger[T, P, M]{c, new(int)}.merge(ours, theirs, source)
	if err != nil {
		return Merged{}, err
	}
	if len(merged.rows) > MaxRecords {
		return Merged{}, tooManyRecords()
	}
	c.Disk.Pause()
	asGood := row[T].equals
	if source == LastState {
		// Another process of this computer wrote it, knowing all that we know. Less use there is an undo, and not old news.
		asGood = equalButForUse[T, P]
	}
	result.Ahead, result.Changed = !alike[T, P](merged, theirs, asGood), !alike[T, P](merged, ours, row[T].equals)
	switch {
	case source <= DataFile && !result.Ahead:
		merged = theirs
	case source > DataFile && !result.Changed:
		return result, nil
	default:
		merged.header.Write = writeAfter(c, ours.header.Write, theirs.header.Write)
	}
	if slices.ContainsFunc(ours.rows, func(r row[T]) bool { return merged.get(originOf[T, P](r.record)).record == nil }) {
		beforeShrinking()
		for _, r := range ours.rows {
			if id := idOf[T, P](r.record); merged.deleted.byID[id] != "" && theirs.deleted.byID[id] == "" && merged.get(id).record == nil {
				t.struckOut = append(t.struckOut, r.record)
			}
		}
	}
	t.replace(c, merged)
	return result, nil
}

// TakeStruckOut gives the records that have gone since it was last called because a copy lacked their lines: a person
// removed them, or format version 1 did.
func (t *Table[T, P, M]) TakeStruckOut() (records []*T) {
	records, t.struckOut = t.struckOut, nil
	return records
}

func (t *Table[T, P, M]) sheet() sheet[T, M] {
	rows := make([]row[T], 0, t.Len())
	for slot := range t.All() {
		rows = append(rows, t.rows[slot])
	}
	return sheetOf[T, P](t.header, t.deleted, rows)
}

func sheetOf[T any, P Record[T], M any](head header[M], deleted *deletions, rows []row[T]) sheet[T, M] {
	at := make(map[string]int, len(rows))
	for i, r := range rows {
		at[idOf[T, P](r.record)] = i
	}
	return sheet[T, M]{head, deleted, rows, at}
}

// alike ignores the order of the rows, and the zone that their times are written in.
func alike[T any, P Record[T], M any](a, b sheet[T, M], equal func(a, b row[T]) bool) bool {
	return len(a.rows) == len(b.rows) && a.header.equals(b.header) && maps.Equal(a.deleted.byID, b.deleted.byID) &&
		!slices.ContainsFunc(a.rows, func(r row[T]) bool { return !equal(r, b.get(idOf[T, P](r.record))) })
}

type merger[T any, P Record[T], M Meta[M]] struct {
	c        *call.Context
	compared *int
}

func (m merger[T, P, M]) merge(ours, theirs sheet[T, M], source Source) (sheet[T, M], error) {
	switch {
	case source == DataFile && ours.header.edition() == theirs.header.edition():
		return m.takeEdits(ours, theirs)
	case source <= DataFile:
		return m.join([2]sheet[T, M]{theirs, ours})
	case source == OtherCopy:
		theirs = m.withoutEdits(ours, theirs)
	}
	return m.join([2]sheet[T, M]{ours, theirs})
}

// join merges two sheets, in the order of the first one's rows. A row that one lacks stays, unless its deletion is recorded.
func (m merger[T, P, M]) join(sides [2]sheet[T, M]) (sheet[T, M], error) {
	head, deleted := mergeHeaders(sides[0].header, sides[1].header), sides[0].deleted.clone()
	for id, values := range sides[1].deleted.byID {
		if deleted.byID[id] != values {
			deleted.add(id, parseTokens(values))
		}
	}
	groups := m.differing(sides, deleted)
	rows := make([]row[T], 0, len(sides[0].rows))
	for side, s := range sides {
		for _, r := range s.rows {
			origin := originOf[T, P](r.record)
			g, differs := groups[origin]
			if !differs && side == 0 {
				rows = append(rows, r)
			}
			if g == nil {
				continue
			}
			groups[origin] = nil
			resolved, err := m.resolve(g, sides, head.StoreID, deleted)
			if err != nil {
				return sheet[T, M]{}, err
			}
			rows = append(rows, resolved...)
			m.pace()
		}
	}
	return sheetOf[T, P](head, deleted, withoutReviewed[T, P](rows)), nil
}

// rowsPerSlice is how many records are compared in a few milliseconds.
const rowsPerSlice = 16

// pace is called for each record that is compared, and pauses now and then.
func (m merger[T, P, M]) pace() {
	if *m.compared++; *m.compared%rowsPerSlice == 0 {
		m.c.Disk.Pause()
	}
}

// differing groups the rows of each origin on which the sides do not simply agree.
func (m merger[T, P, M]) differing(sides [2]sheet[T, M], deleted *deletions) map[string]*group[T, P] {
	groups := map[string]*group[T, P]{}
	for side, s := range sides {
		for _, r := range s.rows {
			origin, other := originOf[T, P](r.record), sides[1-side].get(idOf[T, P](r.record))
			if groups[origin] == nil && (r.record != other.record && !bytes.Equal(r.line, other.line) || deleted.byID[origin] != "") {
				groups[origin] = &group[T, P]{origin: origin}
			}
		}
	}
	for side, s := range sides {
		for _, r := range s.rows {
			if g := groups[originOf[T, P](r.record)]; g != nil {
				g.sides[side] = append(g.sides[side], version[T, P]{row: r})
			}
		}
	}
	return groups
}

func (m merger[T, P, M]) resolve(g *group[T, P], sides [2]sheet[T, M], storeID string, deleted *deletions) ([]row[T], error) {
	for _, versions := range g.sides {
		for i, v := range versions {
			versions[i] = versionOf[T, P](v.row)
		}
	}
	m.followFirstFormat(g, [2]header[M]{sides[0].header, sides[1].header}, storeID, deleted)
	m.dateEdits(g)
	g.deleted = deleted.of(g.origin)
	rows, err := g.resolve(m.c)
	if len(rows) > 0 && len(g.deleted) > 0 && len(g.deleted.without(g.past)) == 0 {
		// An edit kept the record alive, and has replaced every value that the deletion names, so that can go.
		deleted.drop(g.origin)
	}
	return rows, err
}

// withoutReviewed drops a losing edit whose id is taken: it has been reviewed, and lives on as a record of its own.
func withoutReviewed[T any, P Record[T]](rows []row[T]) []row[T] {
	reviewed := map[string]bool{}
	for _, r := range rows {
		if isLoser[T, P](r.record) {
			reviewed[idOf[T, P](r.record)] = false
		}
	}
	for _, r := range rows {
		if _, shared := reviewed[idOf[T, P](r.record)]; shared && !isLoser[T, P](r.record) {
			reviewed[idOf[T, P](r.record)] = true
		}
	}
	return slices.DeleteFunc(rows, func(r row[T]) bool {
		id := idOf[T, P](r.record)
		taken := isLoser[T, P](r.record) && reviewed[id]
		if isLoser[T, P](r.record) {
			reviewed[id] = true
		}
		return taken
	})
}
