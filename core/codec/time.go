package codec

import (
	"errors"
	"math"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/when"
)

// Time is an instant in epoch milliseconds; zero means none. A Codec writes it as a readable time with an offset.
type Time int64

// Lengths of time, in the unit of Time.
const (
	Minute Time = 60_000
	Hour        = 60 * Minute
	Day         = 24 * Hour
)

const (
	timeLayout = "2006-01-02T15:04:05.999Z07:00"
	// A smaller number is in seconds: as milliseconds it would lie before 1974.
	smallestMilliseconds = 1e11
	// Fewer digits are a year or a date, such as 20261120.
	smallestSeconds = 1e8
	// The year 9999, the last that timeLayout can write in any zone.
	largestMilliseconds = 253_370_764_800_000
)

// TimeOf converts t.
func TimeOf(t time.Time) Time { return Time(t.UnixMilli()) }

// In gives the instant on the clocks of zone.
func (t Time) In(zone *time.Location) time.Time { return time.UnixMilli(int64(t)).In(zone) }

// DaysSince gives the fractional days from earlier to t.
func (t Time) DaysSince(earlier Time) float64 { return float64(t-earlier) / float64(Day) }

func writeTime(enc *jsontext.Encoder, t Time, zone *time.Location) error {
	return enc.WriteToken(jsontext.String(t.In(zone).Format(timeLayout)))
}

// UnmarshalJSONFrom reads a time that needs no zone. A Codec reads the others too.
func (t *Time) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	*t, err = readTime(dec, nil)
	return err
}

func readTime(dec *jsontext.Decoder, zone *time.Location) (Time, error) {
	if kind := dec.PeekKind(); kind != '"' && kind != '0' {
		return 0, errors.ErrUnsupported
	}
	token, err := dec.ReadToken()
	if err != nil {
		return 0, err
	}
	if token.Kind() == '0' {
		number, _ := token.Float() // Out of range gives an infinity, which is refused next.
		return epochTime(number)
	}
	if token.String() == "" {
		return 0, nil
	}
	if zone == nil {
		t, err := time.ParseInLocation(time.RFC3339, token.String(), time.UTC)
		return TimeOf(t), err
	}
	t, err := when.Timestamp(token.String(), zone)
	if err != nil {
		if number, notNumber := parseFinite(token.String()); notNumber == nil && number >= smallestSeconds {
			return epochTime(number)
		}
	}
	return TimeOf(t), err
}

func epochTime(number float64) (Time, error) {
	milliseconds := number
	if number < smallestMilliseconds {
		milliseconds *= 1000
	}
	if number != 0 && number < smallestSeconds || milliseconds > largestMilliseconds {
		return 0, fault.New(fault.InvalidInput, lang.T(
			"%v is not a time in seconds or milliseconds since 1970",
			"%v 不是自 1970 年起的秒数或毫秒数"), number)
	}
	return Time(math.Round(milliseconds)), nil
}
