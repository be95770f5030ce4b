package when

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/teambition/rrule-go"
)

// Frequency is the unit by which a rule repeats.
type Frequency string

// The frequencies.
const (
	Minutely Frequency = "minute"
	Daily    Frequency = "day"
	Weekly   Frequency = "week"
	Monthly  Frequency = "month"
	Yearly   Frequency = "year"
)

// Limits of a rule.
const (
	// minGap is the least time between two repeats. Each may be a paid call of the model.
	minGap      = time.Hour
	maxInterval = 10_000
	maxRepeats  = 1000
	maxNth      = 5
)

// Rule says when something repeats, as it is stored. Its times are those on the wall, so daylight saving does not
// move them. A rule is never changed in place.
type Rule struct {
	Every Frequency `json:"every"`
	// Interval counts in Every from the day From. It is 1 unless given.
	Interval int `json:"interval,omitzero"`
	// Lunar says that Months and Days are of the Chinese calendar, where -6 is the leap sixth month.
	Lunar    bool  `json:"lunar,omitzero"`
	Qingming bool  `json:"qingming,omitzero"`
	Months   []int `json:"months,omitempty"`
	// Days are of the month. -1 is the last, which also stands in for one that a month lacks.
	Days []int `json:"days,omitempty"`
	// Weekdays count from 1 for Monday. Nth picks one of a month's such days, with -1 for the last.
	Weekdays []int `json:"weekdays,omitempty"`
	Nth      int   `json:"nth,omitzero"`
	// Times are like "17:00", earliest first. "25:00" is in the night that follows the day.
	Times []string `json:"times"`
	// LeadMinutes moves each repeat that much earlier.
	LeadMinutes int    `json:"leadMinutes,omitzero"`
	From        string `json:"from"`
	// Until is the latest repeat. Skipped and Added are single ones that were left out or put in.
	Until   string   `json:"until,omitempty"`
	Skipped []string `json:"skipped,omitempty"`
	Added   []string `json:"added,omitempty"`
	// Zone is the IANA name of the zone whose clocks are meant. Without one, the user's is.
	Zone string `json:"zone,omitempty"`
}

const (
	wallLayout    = "2006-01-02 15:04"
	minutesPerDay = 24 * 60
)

// Next gives the first repeat later than after, whose zone must be the rule's.
func (r *Rule) Next(after time.Time) (next time.Time, ok bool) {
	for next, ok = r.regular(after); ok && slices.Contains(r.Skipped, next.Format(wallLayout)); {
		next, ok = r.regular(next)
	}
	ok = ok && (r.Until == "" || next.Format(wallLayout) <= r.Until)
	for _, added := range r.Added {
		at, err := time.ParseInLocation(time.RFC3339, added, after.Location())
		if err == nil && at.After(after) && (!ok || at.Before(next)) {
			next, ok = at.In(after.Location()), true
		}
	}
	return next, ok
}

// Lead is how long before its occasion a repeat comes.
func (r *Rule) Lead() time.Duration { return time.Duration(r.LeadMinutes) * time.Minute }

// Without gives the rule less one repeat.
func (r Rule) Without(at time.Time) *Rule {
	r.Added = slices.DeleteFunc(slices.Clone(r.Added), func(added string) bool { return added == at.Format(time.RFC3339) })
	if regular, ok := r.regular(at.Add(-time.Nanosecond)); ok && regular.Equal(at) {
		r.Skipped = append(slices.Clip(r.Skipped), at.Format(wallLayout))
	}
	return &r
}

// With gives the rule and one more repeat.
func (r Rule) With(at time.Time) *Rule {
	r.Added = append(slices.Clip(r.Added), at.Format(time.RFC3339))
	return &r
}

// Since gives the rule without its record of what was skipped or added before a day.
func (r Rule) Since(first time.Time) *Rule {
	old := func(at string) bool { return at < first.Format(time.DateOnly) }
	r.Skipped, r.Added = slices.DeleteFunc(slices.Clone(r.Skipped), old), slices.DeleteFunc(slices.Clone(r.Added), old)
	return &r
}

// regular is Next with no regard for the end or for single repeats. A rule that was mistyped in a file has none.
func (r *Rule) regular(after time.Time) (time.Time, bool) {
	start, err := time.Parse(time.DateOnly, r.From)
	clocks := r.clocks()
	if err != nil || len(clocks) == 0 || !r.sound() {
		return time.Time{}, false
	}
	from, zone := dayOf(start), after.Location()
	if r.Every == Minutely {
		first, gap := from.at(clocks[0], zone), time.Duration(r.Interval)*time.Minute
		if first.After(after) {
			return first, true
		}
		return after.Add(gap - after.Sub(first)%gap), true
	}
	// The night of the day before may still run.
	for d := max(from, dayOf(after)+day(r.LeadMinutes/minutesPerDay)-1); ; d++ {
		var ok bool
		if d, ok = r.dayFrom(from, d); !ok || d.year() > maxYear {
			return time.Time{}, false
		}
		for _, clock := range clocks {
			if at := d.at(clock-r.Lead(), zone); at.After(after) {
				return at, true
			}
		}
	}
}

func (r *Rule) clocks() (clocks []time.Duration) {
	for _, written := range r.Times {
		hour, minute, _ := strings.Cut(written, ":")
		if clock, err := time.ParseDuration(hour + "h" + minute + "m"); err == nil && clock >= 0 && clock < 48*time.Hour {
			clocks = append(clocks, clock)
		}
	}
	slices.Sort(clocks)
	return clocks
}

func (r *Rule) sound() bool {
	within := func(values []int, least, most int) bool {
		return !slices.ContainsFunc(values, func(v int) bool { return v == 0 || v < least || v > most })
	}
	leastMonth := 1
	if r.Lunar {
		leastMonth = -12
	}
	return r.Interval >= 0 && r.Interval <= maxInterval && (r.Every != Minutely || time.Duration(r.Interval)*time.Minute >= minGap) &&
		within(r.Months, leastMonth, 12) && within(r.Days, last, 31) && within(r.Weekdays, 1, daysPerWeek) &&
		r.Nth >= last && r.Nth <= maxNth && r.LeadMinutes >= 0 && r.LeadMinutes <= 366*minutesPerDay
}

// dayFrom gives the rule's first day that is not before d.
func (r *Rule) dayFrom(start, d day) (found day, ok bool) {
	if r.Lunar || r.Qingming {
		return r.lunarDayFrom(d)
	}
	frequency, known := map[Frequency]rrule.Frequency{Daily: rrule.DAILY, Weekly: rrule.WEEKLY, Monthly: rrule.MONTHLY, Yearly: rrule.YEARLY}[r.Every]
	option := rrule.ROption{Freq: frequency, Interval: r.Interval, Dtstart: r.startNear(start, d).utc(), Bymonth: r.Months}
	for _, weekday := range r.Weekdays {
		option.Byweekday = append(option.Byweekday, [...]rrule.Weekday{rrule.MO, rrule.TU, rrule.WE, rrule.TH, rrule.FR, rrule.SA, rrule.SU}[weekday-1])
	}
	if r.Nth != 0 {
		option.Bysetpos = []int{r.Nth}
	}
	for i := range max(1, len(r.Days)) {
		if len(r.Days) > 0 {
			// RFC 5545 passes over a month that lacks the day. The earlier of it and the last day never does.
			option.Bymonthday, option.Bysetpos = []int{r.Days[i], last}, []int{1}
		}
		if rule, err := rrule.NewRRule(option); known && err == nil {
			if next := rule.After(d.utc(), true); !next.IsZero() && (!ok || dayOf(next) < found) {
				found, ok = dayOf(next), true
			}
		}
	}
	return found, ok
}

// startNear moves the start of a frequent rule on by whole intervals, as the library walks from it.
func (r *Rule) startNear(start, d day) day {
	cycle := day(cmp.Or(r.Interval, 1))
	if r.Every == Weekly {
		cycle *= daysPerWeek
	} else if r.Every != Daily {
		return start
	}
	return d - (d-start)%cycle
}

// lunarDayFrom keeps a leap month's date in the plain month of a year that has no such leap month.
func (r *Rule) lunarDayFrom(d day) (day, bool) {
	for number := max(d.year()-1, minYear); number <= min(d.year()+1, maxYear); number++ {
		year := lunarYearOf(number)
		if r.Qingming && year.qingming >= d {
			return year.qingming, true
		}
		for _, m := range year.months {
			_, hasLeap := year.month(-m.number)
			if len(r.Months) > 0 && !slices.Contains(r.Months, m.number) && (hasLeap || !slices.Contains(r.Months, -m.number)) {
				continue
			}
			for _, n := range r.Days {
				if m.day(n) >= d {
					return m.day(n), true
				}
			}
		}
	}
	return 0, false
}
