package agenda

import (
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/when"
)

// maxMoved bounds what one rule records of single repeats.
const maxMoved = 200

// movable finds the reminder whose time the caller wants to change.
func (k Calendar) movable(c *call.Context, id string) (Reminder, error) {
	r, found := k.Reminder(c, strings.TrimSpace(id))
	switch {
	case strings.TrimSpace(id) == "":
		return r, blank("timer_id")
	case !found || !r.Reaches(c):
		return r, fault.New(fault.NotFound, lang.T(
			"There is no reminder %s. The action upcoming shows the ids.", "没有提醒 %s。用 upcoming 可以查看 id。"), quoted(id))
	case c.Actor == call.Heartbeat && r.Asked():
		return r, fault.New(fault.Refused, lang.T(
			"The user asked for this reminder, so moving it needs a turn that they started.",
			"这个提醒是用户要求的，只能在用户发起的对话轮次里改动。"))
	}
	return r, nil
}

// skip leaves out the next repeat, or the one at the time or on the day given.
func (k Calendar) skip(c *call.Context, in Input) (Outcome, error) {
	r, err := k.movable(c, in.TimerID)
	if err != nil {
		return Outcome{}, err
	}
	at := r.Due.After(c, c.Now)
	if strings.TrimSpace(in.At) != "" {
		moment, err := readTime(c, in.At)
		if err != nil {
			return Outcome{}, err
		}
		at = r.repeatAt(c, moment)
	}
	switch {
	case r.Due.Repeat == nil:
		return Outcome{}, fault.New(fault.InvalidInput, lang.T(
			"%s does not repeat. Cancel it, or snooze it to another time.", "%s 不重复。请取消它，或用 snooze 改到别的时间。"), r.ID)
	case at == 0:
		return Outcome{}, r.noSuchRepeat(c)
	}
	return k.move(c, r, Skip, at, 0, lang.T("Skipped %s.", "已跳过 %s。").With(inFull(c, at)))
}

func (r *Reminder) noSuchRepeat(c *call.Context) error {
	return fault.New(fault.NotFound, lang.T("%s has no such time to come. It repeats %s.", "%s 没有这一次。它的重复规则是：%s。"), r.ID, r.Due.RuleWords(c))
}

func (r *Reminder) repeatAt(c *call.Context, moment when.Moment) codec.Time {
	from, to := codec.TimeOf(moment.At), codec.TimeOf(moment.At)+codec.Minute
	if !moment.HasClock {
		day := when.DayOf(moment.At)
		from, to = codec.TimeOf(day.From), codec.TimeOf(day.To)
	}
	if at := r.Due.After(c, max(from-1, c.Now)); at < to {
		return at
	}
	return 0
}

func (k Calendar) snooze(c *call.Context, in Input) (Outcome, error) {
	r, err := k.movable(c, in.TimerID)
	if err != nil {
		return Outcome{}, err
	}
	to, err := readOneTime(c, in.At)
	if err != nil {
		return Outcome{}, err
	}
	// A time past the next repeat puts that one off. An earlier one puts off the last, which has rung.
	next := r.Due.After(c, c.Now)
	if strings.TrimSpace(in.From) != "" {
		from, err := readTime(c, in.From)
		if err != nil {
			return Outcome{}, err
		}
		if next = r.repeatAt(c, from); next == 0 && r.Due.Repeat != nil && when.DayOf(from.At).From.After(c.LocalNow()) {
			return Outcome{}, r.noSuchRepeat(c)
		}
	} else if to <= next {
		next = 0
	}
	if r.Due.Repeat == nil || next == 0 {
		return k.putOff(c, r, to)
	}
	return k.move(c, r, Snooze, next, to, lang.T("Put off from %s to %s.", "已从 %s 推迟到 %s。").With(inFull(c, next), inFull(c, to)))
}

func readOneTime(c *call.Context, words string) (codec.Time, error) {
	moment, err := readFuture(c, words)
	if moment.Rule != nil {
		err = fault.New(fault.InvalidInput, lang.T("snooze takes one time, not a repeat.", "snooze 只接受一个时间，不接受重复规则。")).In("at")
	}
	return codec.TimeOf(moment.At), err
}

// RemindAgain has a reminder that has rung come once more, at a time in words.
func (k Calendar) RemindAgain(c *call.Context, r Reminder, words string) error {
	to, err := readOneTime(c, words)
	if err == nil {
		_, err = k.putOff(c, r, to)
	}
	return err
}

// putOff has a reminder come, or come again, at a time. A series keeps all its other times.
func (k Calendar) putOff(c *call.Context, r Reminder, to codec.Time) (Outcome, error) {
	if pending := r.Pending(c); pending != 0 && pending <= c.Now {
		if err := k.Deliver(c, r, c.Now); err != nil {
			return Outcome{}, err
		}
		r, _ = k.Raised(c, r.ID)
	}
	to = max(to, c.Now+codec.Minute/60)
	return k.move(c, r, Snooze, 0, to, lang.T("Put off to %s.", "已推迟到 %s。").With(inFull(c, to)))
}

func (k Calendar) move(c *call.Context, r Reminder, action Action, from, to codec.Time, said lang.Text) (Outcome, error) {
	due := r.Due.Moved(c, from, to, r.Delivered)
	if due.Repeat != nil {
		if moved := len(due.Repeat.Skipped) + len(due.Repeat.Added); moved > maxMoved {
			return Outcome{}, tooMany(string(action), moved, maxMoved)
		}
		next := lang.T("none", "没有了")
		if at := due.After(c, c.Now); at != 0 {
			next = inFull(c, at)
		}
		said = lang.T("%s Next: %s.", "%s下一次：%s。").With(said, next)
	}
	if r.Entry != nil {
		_, _, err := k.Bank.Change(c, r.Entry, "update", func(e *entry.Entry) {
			if e.Due = due; e.Status == entry.Resolved {
				e.Restore(c.Now)
			}
		})
		return Outcome{said: said}, err
	}
	timer := *r.Timer
	timer.At, timer.Repeat = due.At, due.Repeat
	return Outcome{&timer, said}, k.Book.edit(c, r.Timer, &timer, change(c, action))
}
