package agenda

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

const (
	// MaxOccurrences is the most that one list holds. It has the soonest.
	MaxOccurrences      = 1000
	occurrencesInResult = 40
	// searchedChars keeps a pasted file from being read for dates.
	searchedChars = 2000
)

// Occurrence is one time at which a timer or a memory is due.
type Occurrence struct {
	ID      string     `json:"id"`
	At      codec.Time `json:"at"`
	Text    string     `json:"text"`
	Timer   bool       `json:"timer,omitzero"`
	Project string     `json:"project,omitempty"`
	// Repeat states the rule of a series.
	Repeat string `json:"repeat,omitempty"`
}

// Occurrence describes one of the reminder's times.
func (r *Reminder) Occurrence(c *call.Context, at codec.Time) Occurrence {
	o := Occurrence{ID: r.ID, At: at, Text: r.Words(), Timer: r.Timer != nil}
	if c.Actor != call.Person {
		if _, found := secret.Find(o.Text); found {
			o.Text = r.Shown(c)
		}
	}
	if r.AtHome(c) {
		o.Project = r.Project
	}
	if r.Due.Repeat != nil {
		o.Repeat = c.Say(r.Due.RuleWords(c))
	}
	return o
}

func (k Calendar) listed(c *call.Context) []Reminder {
	return slices.DeleteFunc(k.Reminders(c), func(r Reminder) bool { return !r.listedFor(c) })
}

// within gives each time that the reminders have in a period, the soonest first. What has rung is left out, but not
// a memory of today, which may well be about a later hour.
func within(c *call.Context, reminders []Reminder, period when.Span, limit int) []Occurrence {
	from, to := codec.TimeOf(period.From), codec.TimeOf(period.To)
	if to > c.Now {
		from = max(from, codec.TimeOf(when.DayOf(c.LocalNow()).From))
	}
	type cursor struct {
		*Reminder
		Occurrence
	}
	var cursors []*cursor
	for i := range reminders {
		r, after := &reminders[i], from-1
		if r.Timer != nil && to > c.Now {
			after = max(after, r.Delivered.AsOf(c.Now))
		}
		if at := r.Due.After(c, after); at != 0 && at < to {
			cursors = append(cursors, &cursor{r, Occurrence{At: at}})
		}
	}
	order := func(a, b *cursor) int { return cmp.Compare(a.At, b.At) }
	slices.SortStableFunc(cursors, order)
	all := []Occurrence{}
	for len(cursors) > 0 && len(all) < limit {
		first := cursors[0]
		if first.Occurrence.ID == "" {
			first.Occurrence = first.Reminder.Occurrence(c, first.At)
		}
		all, cursors = append(all, first.Occurrence), cursors[1:]
		if first.At = first.Due.After(c, first.At); first.At != 0 && first.At < to {
			place, _ := slices.BinarySearchFunc(cursors, first, order)
			cursors = slices.Insert(cursors, place, first)
		}
	}
	return all
}

// overdue gives what was due before today and has reached nobody.
func overdue(c *call.Context, reminders []Reminder) (all []Occurrence) {
	today := codec.TimeOf(when.DayOf(c.LocalNow()).From)
	for _, r := range reminders {
		if at := r.Pending(c); at != 0 && at < today && len(all) < MaxOccurrences {
			all = append(all, r.Occurrence(c, at))
		}
	}
	slices.SortStableFunc(all, func(a, b Occurrence) int { return cmp.Compare(a.At, b.At) })
	return all
}

func (k Calendar) upcoming(c *call.Context, words string) (Result, error) {
	period, err := when.Period(words, c.LocalNow())
	if err != nil {
		return Result{}, fault.Of(err).In("at")
	}
	if c.Settings.Memory && k.Bank.Damage() != nil {
		return Result{}, k.Bank.Damage()
	}
	reminders := k.listed(c)
	result := Result{Action: Upcoming, Items: within(c, reminders, period, MaxOccurrences)}
	heading := lang.T("Due in %s:", "%s 的安排：")
	if len(result.Items) == 0 {
		heading = lang.T("Nothing is due in %s.", "%s 没有安排。")
	}
	result.Agenda = render.Join("\n", c.Say(heading, period.Days()), occurrenceLines(c, result.Items, occurrencesInResult))
	if !period.From.After(c.LocalNow()) {
		if result.Overdue = overdue(c, reminders); len(result.Overdue) > 0 {
			result.Agenda += c.Say(lang.T("\nOverdue:\n", "\n已过期：\n")) + occurrenceLines(c, result.Overdue, timersInResult)
		}
	}
	result.Message = result.Agenda
	return result, nil
}

// occurrenceLines gives a series one line, as a month of daily pills would crowd out the rest.
func occurrenceLines(c *call.Context, all []Occurrence, limit int) string {
	times := map[string][]codec.Time{}
	var firsts []Occurrence
	for _, o := range all {
		if times[o.ID] = append(times[o.ID], o.At); len(times[o.ID]) == 1 {
			firsts = append(firsts, o)
		}
	}
	var lines []string
	for _, o := range firsts[:min(len(firsts), limit)] {
		labels := render.Join(" · ", o.ID, o.Repeat, laterTimes(c, times[o.ID][1:]))
		lines = append(lines, fmt.Sprintf("- %s %s %s%s",
			render.Minute(c, o.At), c.Say(when.Weekday(o.At.In(c.Zone).Weekday())), shown(c, o.Text, roomyClip), c.Say(aside, labels)))
	}
	if len(firsts) > limit || len(all) == MaxOccurrences {
		lines = append(lines, c.Say(lang.T("There are more: ask for a shorter period.", "还有更多：请缩短时间范围。")))
	}
	return strings.Join(lines, "\n")
}

func laterTimes(c *call.Context, times []codec.Time) string {
	const spelledOut = 4
	if len(times) == 0 {
		return ""
	}
	var written []string
	for _, at := range times[:min(len(times), spelledOut)] {
		written = append(written, at.In(c.Zone).Format("01-02 15:04"))
	}
	if len(times) > spelledOut {
		written = append(written, c.Say(lang.T("%d more", "另有 %d 次"), len(times)-spelledOut))
	}
	return c.Say(lang.T("then %s", "之后 %s"), strings.Join(written, c.Say(comma)))
}

// TimersNamedBy shows the timers of the days ahead that the last of a person's messages asks about or plans for.
// It leaves out those that the model has in another text.
func (b *Book) TimersNamedBy(c *call.Context, messages []string, shownAlready string) string {
	if !c.Settings.Agenda || c.OffRecord || len(messages) == 0 || b.Len() == 0 {
		return ""
	}
	periods := when.Ahead(text.Clip(messages[len(messages)-1], searchedChars), c.LocalNow())
	if len(periods) == 0 {
		return ""
	}
	named := b.waiting(c, func(timer *Item) bool {
		return timer.inForce(Timer) && timer.listedFor(c) && !strings.Contains(shownAlready, keyed(timer.ID, "")) &&
			slices.ContainsFunc(periods[:min(len(periods), timersInBlock)], func(p when.Span) bool { return timer.due().Within(p.From, p.To) })
	})
	if len(named) == 0 {
		return ""
	}
	heading := c.Say(lang.T("## Timers on the days named", "## 所提日期的定时器"))
	return strings.Join(append([]string{heading}, b.standingView(c).timerLines(named)...), "\n")
}
