package when

import (
	"time"

	"dsh-mindkeep/core/lang"
)

// Timestamp reads an absolute time with a year, as people and programs write it in a file. One that names no zone
// is in zone, and a date alone means 00:00. The error is a *fault.Error.
func Timestamp(text string, zone *time.Location) (time.Time, error) {
	if at, err := time.ParseInLocation(time.RFC3339, text, zone); err == nil {
		return at, nil
	}
	_, r := readMoment(text, time.Unix(0, 0).UTC())
	if r.flaw == sound && r.date.flaw == sound && !r.date.dated {
		r.flaw = noYear
	}
	if r.flaw == sound && r.date.flaw == sound && r.date.grain != days {
		r.flaw = noDay
	}
	if r.zone != nil {
		zone = r.zone
	}
	// A file's hours are on the 24-hour clock unless it says otherwise.
	r.clock.spoken = false
	r.clock.written = r.clock.written || r.part == noPart
	var at time.Time
	if r.flaw == sound {
		at, r.flaw = r.on(r.date, zone)
	}
	if r.flaw != sound {
		examples := lang.T(`"2026-11-20 09:30" or "2026-11-20T09:30:00+08:00"`, "“2026-11-20 09:30”或“2026-11-20T09:30:00+08:00”")
		return time.Time{}, refusal(text, r, examples)
	}
	return at, nil
}
