package rank

import (
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/vector"
)

// An entry has a vector of what it says, and one of its cues if it has any. One vector of both finds less.
const (
	textView = iota
	cueView
	views
)

// maxEmbeddedChars is past what models read.
const maxEmbeddedChars = 2000

func (d *Doc) embedded(view int) string {
	switch {
	case view == cueView:
		return text.Clip(strings.Join(d.Cues, ", "), maxEmbeddedChars)
	case len(d.Tags) > 0:
		return text.Clip(d.Text+"\n"+strings.Join(d.Tags, ", "), maxEmbeddedChars)
	}
	return text.Clip(d.Text, maxEmbeddedChars)
}

// keys gives zero for a view that the entry lacks.
func (d *Doc) keys() (keys [views]uint64) {
	keys[textView] = keyOf(d.embedded(textView))
	if len(d.Cues) > 0 {
		keys[cueView] = keyOf(d.embedded(cueView))
	}
	return keys
}

func keyOf(embedded string) uint64 { return xxhash.Sum64String(embedded) }

// Pending is a text that has no vector yet.
type Pending struct {
	Key  uint64 // the hash of Text
	Text string
}

// model holds the vectors of one embedding model.
type model struct {
	vectors [views]*vector.Set
	places  map[uint64][]place // where the vector with each key belongs
	// missing counts the places with no vector, none of which is in a slot above unfilledFrom.
	missing, unfilledFrom int
	calibration           Calibration
	// A model that came with no calibration is asked for the vectors of ProbeTexts, and calibrated from those.
	probes       []Pending
	probeVectors []vector.Vector
}

type place struct{ slot, view int32 }

func (m *model) at(p place) vector.Vector { return m.vectors[p.view].At(int(p.slot)) }

// UseModel drops all vectors and expects new ones of the given length. With the zero Calibration, Unembedded also
// asks for some texts that are no entries, from whose vectors the index calibrates itself.
func (x *Index) UseModel(dimensions int, c Calibration) {
	x.model = &model{places: map[uint64][]place{}, calibration: c}
	for view := range views {
		x.model.vectors[view] = vector.NewSet(dimensions)
	}
	if c == (Calibration{}) {
		for _, probe := range ProbeTexts() {
			x.model.probes = append(x.model.probes, Pending{keyOf(probe), probe})
		}
		x.model.probeVectors = make([]vector.Vector, len(x.model.probes))
	}
	for slot := range x.entries {
		x.model.add(slot, x.entries[slot].keys)
	}
}

func (m *model) add(slot int, keys [views]uint64) {
	for view, key := range keys {
		if m == nil || key == 0 {
			continue
		}
		if twins := m.places[key]; len(twins) > 0 && m.at(twins[0]).Present() {
			m.vectors[view].Put(slot, m.at(twins[0]))
		} else {
			m.missing, m.unfilledFrom = m.missing+1, max(m.unfilledFrom, slot)
		}
		m.places[key] = append(m.places[key], place{int32(slot), int32(view)})
	}
}

func (m *model) remove(slot int, keys [views]uint64) {
	for view, key := range keys {
		if m == nil || key == 0 {
			continue
		}
		gone := place{int32(slot), int32(view)}
		if !m.at(gone).Present() {
			m.missing--
		}
		m.vectors[view].Remove(slot)
		if m.places[key] = slices.DeleteFunc(m.places[key], func(p place) bool { return p == gone }); len(m.places[key]) == 0 {
			delete(m.places, key)
		}
	}
}

// Unembedded gives up to limit distinct texts that need a vector.
func (x *Index) Unembedded(limit int) (pending []Pending) {
	m := x.model
	if m == nil || x.count == 0 {
		return nil
	}
	for i, probe := range m.probes {
		if len(pending) < limit && !m.probeVectors[i].Present() && m.places[probe.Key] == nil {
			pending = append(pending, probe)
		}
	}
	// High slots first: they tend to be the newest entries.
	filled := true
	for slot := m.unfilledFrom; m.missing > 0 && slot >= 0 && len(pending) < limit; slot-- {
		e := &x.entries[slot]
		for view, key := range e.keys {
			if key == 0 || m.vectors[view].At(slot).Present() {
				continue
			}
			filled = false
			if len(pending) < limit && !slices.ContainsFunc(pending, func(p Pending) bool { return p.Key == key }) {
				pending = append(pending, Pending{key, e.embedded(view)})
			}
		}
		if filled {
			m.unfilledFrom = max(0, slot-1)
		}
	}
	return pending
}

// SetVector takes the vector of the text with a key, and says whether it was of use. One of the wrong length is not.
func (x *Index) SetVector(key uint64, v []float32) (used bool) {
	m := x.model
	if m == nil {
		return false
	}
	probe := slices.IndexFunc(m.probes, func(p Pending) bool { return p.Key == key })
	if probe < 0 && m.places[key] == nil {
		return false
	}
	packed, ok := m.vectors[textView].Quantise(v)
	if !ok {
		return false
	}
	for _, p := range m.places[key] {
		if !m.at(p).Present() {
			m.missing--
		}
		m.vectors[p.view].Put(int(p.slot), packed)
	}
	if probe >= 0 {
		m.probeVectors[probe] = packed
		if !slices.ContainsFunc(m.probeVectors, func(v vector.Vector) bool { return !v.Present() }) {
			m.calibration = calibrate(m.probeVectors)
		}
	}
	return true
}

// Keys gives the keys of all texts that have a use for a vector, whether or not there is a model.
func (x *Index) Keys() map[uint64]bool {
	keys := make(map[uint64]bool, x.count)
	for slot := range x.entries {
		for _, key := range x.entries[slot].keys {
			keys[key] = true
		}
	}
	for _, probe := range ProbeTexts() {
		keys[keyOf(probe)] = true
	}
	delete(keys, 0)
	return keys
}

// VectorCount counts the entries that still hold and have a vector.
func (x *Index) VectorCount() int {
	if x.model == nil {
		return 0
	}
	vectors := x.model.vectors[textView]
	count := vectors.Len()
	for slot := range x.former {
		if vectors.At(slot).Present() {
			count--
		}
	}
	return count
}
