package store

import (
	"maps"
	"slices"
)

// takeEdits makes ordinary changes of what a person did to the very file that this computer last saw.
func (m merger[T, P, M]) takeEdits(ours, edited sheet[T, M]) (_ sheet[T, M], err error) {
	deleted, rows := ours.deleted.clone(), slices.Clone(edited.rows)
	heirs := map[string]int{}
	for i, r := range rows {
		origin := originOf[T, P](r.record)
		if _, found := heirs[origin]; !found || !isLoser[T, P](r.record) {
			heirs[origin] = i
		}
		if before := ours.get(idOf[T, P](r.record)); !r.equals(before) {
			if rows[i], err = m.takeEdit(before, r, deleted); err != nil {
				return ours, err
			}
			m.pace()
		}
	}
	for _, r := range ours.rows {
		origin := originOf[T, P](r.record)
		if kept := edited.get(idOf[T, P](r.record)).record; kept != nil && originOf[T, P](kept) == origin {
			continue
		}
		gone := versionOf[T, P](r)
		if heir, found := heirs[origin]; !found {
			deleted.add(origin, gone.stamp.values())
		} else if rows[heir], err = dismissing(m.c, rows[heir], gone); err != nil {
			return ours, err
		}
		m.pace()
	}
	return sheetOf[T, P](edited.header, deleted, rows), nil
}

// takeEdit goes by the line as it was, whatever has become of its stamp.
func (m merger[T, P, M]) takeEdit(before, after row[T], deleted *deletions) (row[T], error) {
	record, parts := *after.record, partsOf[T, P](after.record)
	if before.record == nil {
		typed, origin := versionOf[T, P](after).stamp, originOf[T, P](after.record)
		if past := deleted.of(origin); len(past) > 0 {
			typed = stamp{past: past}.revised(parts, handSalt)
			deleted.drop(origin)
		}
		return restamped[T, P](m.c, &record, typed)
	}
	was := versionOf[T, P](before)
	if !maps.Equal(parts, was.parts) && P(&record).ChangedAt() <= P(before.record).ChangedAt() {
		P(&record).MarkChanged(m.c.Now)
	}
	return restamped[T, P](m.c, &record, was.succeededBy(&record, parts, handSalt))
}

// dateEdits dates an edit by hand that is found in a file from elsewhere, unless it has been found before.
func (m merger[T, P, M]) dateEdits(g *group[T, P]) {
	for side, versions := range g.sides {
		var known tokens
		now := m.c.Now
		for _, other := range g.sides[1-side] {
			known, now = tokensOf(known, other.stamp.values()), max(now, P(other.record).ChangedAt()+1)
		}
		for i, v := range versions {
			if v.edited && len(v.stamp.values().without(known)) > 0 {
				versions[i].record = new(*v.record)
				P(versions[i].record).MarkChanged(now)
			}
		}
	}
}

// withoutEdits leaves out the lines of a copy that are not as Mindkeep wrote them.
func (m merger[T, P, M]) withoutEdits(ours, theirs sheet[T, M]) sheet[T, M] {
	rows := slices.Clone(theirs.rows)
	for i, r := range rows {
		held := ours.get(idOf[T, P](r.record))
		if r.record == held.record {
			continue
		}
		if m.pace(); r.byHand || storedStamp[T, P](r.record) == "" || versionOf[T, P](r).edited {
			rows[i] = held
		}
	}
	return sheetOf[T, P](theirs.header, theirs.deleted, slices.DeleteFunc(rows, func(r row[T]) bool { return r.record == nil }))
}
