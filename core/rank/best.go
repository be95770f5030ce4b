package rank

import (
	"cmp"
	"math"
	"slices"
)

// bandEdges are shares of the highest value. Looking at an entry costs far more than comparing its value, so values
// are taken in falling bands, and the list is mostly settled before the low ones come up.
var bandEdges = [...]float32{0.85, 0.7, 0.55, 0.4, 0.25, 0}

// best gives the allowed slots with the highest positive values, best first.
func (s *search) best(values []float32, count int) []int {
	return s.bestScaled(values, count, 0, 1, func(int) float32 { return 1 })
}

// bestScaled is best for the values from least up, each multiplied by a factor of at most ceiling. The factor is only worked out
// for a value that might make the list.
func (s *search) bestScaled(values []float32, count int, least, ceiling float32, factor func(slot int) float32) []int {
	picks := make([]pick, 0, 2*count)
	bar := float32(math.SmallestNonzeroFloat32)
	settle := func() {
		slices.SortFunc(picks, s.compare)
		if len(picks) >= count {
			picks, bar = picks[:count], picks[count-1].value
		}
	}
	highest, above := s.findPeaks(values), float32(math.Inf(1))
	for _, edge := range bandEdges {
		from := max(edge*highest, bar/ceiling, least, math.SmallestNonzeroFloat32)
		for _, slot := range s.slotsInBand(values, from, above) {
			if value := values[slot] * factor(slot); value >= bar && s.Allow(slot) {
				if picks = append(picks, pick{slot, value}); len(picks) == 2*count {
					settle()
				}
			}
		}
		settle()
		if above = from; above <= max(bar/ceiling, least) {
			break
		}
	}
	slots := make([]int, len(picks))
	for i := range slots {
		slots[i] = picks[i].slot
	}
	return slots
}

// findPeaks notes the highest value in each block of slots, and gives the highest of all.
func (s *search) findPeaks(values []float32) (highest float32) {
	s.peaks = s.peaks[:0]
	for block := range slices.Chunk(values, blockSlots) {
		peak := peakOf(block)
		if s.peaks = append(s.peaks, peak); peak > highest {
			highest = peak
		}
	}
	return highest
}

// peakOf gives the highest value, or zero. Positive floats order as their bits do, and whole numbers are compared
// without a branch. Branches and turns of a loop are both slow in Go's WebAssembly.
func peakOf(values []float32) float32 {
	bitsOf := func(value float32) int32 { return int32(math.Float32bits(value)) }
	var peak int32
	for ; len(values) >= 8; values = values[8:] {
		v := (*[8]float32)(values)
		peak = max(peak, bitsOf(v[0]), bitsOf(v[1]), bitsOf(v[2]), bitsOf(v[3]), bitsOf(v[4]), bitsOf(v[5]), bitsOf(v[6]), bitsOf(v[7]))
	}
	for _, value := range values {
		peak = max(peak, bitsOf(value))
	}
	return math.Float32frombits(uint32(peak))
}

// slotsInBand gives the slots whose value is in a half-open range. The result is valid until the next call.
func (s *search) slotsInBand(values []float32, from, above float32) []int {
	slots := s.band[:0]
	for block, peak := range s.peaks {
		if peak < from {
			continue
		}
		start := block * blockSlots
		for offset, value := range values[start:min(start+blockSlots, len(values))] {
			if value >= from && value < above {
				slots = append(slots, start+offset)
			}
		}
	}
	s.band = slots
	return slots
}

type pick struct {
	slot  int
	value float32
}

// compare puts the better first. Ties go by the entries, not by their slots, which differ from one run to the next.
func (s *search) compare(a, b pick) int {
	switch {
	case a.value > b.value:
		return -1
	case a.value < b.value:
		return 1
	}
	return cmp.Or(cmp.Compare(s.times[b.slot], s.times[a.slot]), cmp.Compare(s.entries[a.slot].keys[textView], s.entries[b.slot].keys[textView]), a.slot-b.slot)
}
