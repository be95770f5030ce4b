package entry

import (
	"slices"

	"dsh-mindkeep/core/codec"
)

// skew is how far another computer's clock may be ahead of ours with neither being wrong.
const skew = 5 * codec.Minute

// Delivered is the record of when a reminder last reached someone. All that was due by then is dealt with.
type Delivered struct {
	At     codec.Time
	Before Earlier
}

// Earlier is what a record falls back on when its time turns out to lie in the future.
type Earlier struct {
	At codec.Time `json:"at,omitzero"`
	// Rewinds counts the times that this happened, so that the corrected record wins a merge although it is earlier.
	Rewinds int `json:"rewinds,omitzero"`
}

// AsOf disregards a delivery that lies in the future: the clock was wrong then, and the real day is still to come.
func (d Delivered) AsOf(now codec.Time) codec.Time {
	for _, at := range [...]codec.Time{d.At, d.Before.At} {
		if at <= now+skew {
			return at
		}
	}
	return 0
}

// Again gives the record after another delivery.
func (d Delivered) Again(at, now codec.Time) Delivered {
	trusted := d.AsOf(now)
	if trusted != d.At {
		d.Before.Rewinds++
	}
	return Delivered{max(at, trusted), Earlier{trusted, d.Before.Rewinds}}
}

// Merged gives the one of two computers' records that knows more.
func (d Delivered) Merged(other Delivered) Delivered {
	if slices.Compare(other.rank(), d.rank()) > 0 {
		return other
	}
	return d
}

func (d Delivered) rank() []codec.Time {
	return []codec.Time{codec.Time(d.Before.Rewinds), d.At, d.Before.At}
}
