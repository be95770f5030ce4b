package agenda

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/core/when"
)

// MaxTimers is how many timers may be waiting in one agenda.
const MaxTimers = 200

var chineseWeekdays = [...]string{"周日", "周一", "周二", "周三", "周四", "周五", "周六"}

func (b *Book) setTimer(c *call.Context, in Input) (Outcome, error) {
	at, err := readTime(c, in.At)
	if err != nil {
		return Outcome{}, cmp.Or(checkOnce(in.At), err)
	}
	if at <= c.Now-codec.Minute {
		return Outcome{}, fault.New(fault.InvalidInput, lang.T(
			"%s has passed: it is now %s. Give a time that is still to come.",
			"%s 已经过去了：现在是 %s。请给出一个将来的时间。"), render.Minute(c, at), render.Minute(c, c.Now))
	}
	c = b.renewing(c, at, in.Reason)
	timer := &Item{Kind: Timer, At: at, Reason: in.Reason, SetBy: c.Actor}
	armed := b.of(c.Project, (*Item).Armed)
	if same := slices.IndexFunc(armed, func(t *Item) bool { return t.At == at && t.Reason == timer.Reason }); same >= 0 {
		return b.repeatTimer(c, armed[same])
	}
	if len(armed) >= MaxTimers {
		return Outcome{}, fault.New(fault.Refused, lang.T(
			"%d timers are waiting, which is the limit. Cancel one first.", "已有 %d 个定时器在等待，达到了上限。请先 cancel 一个。"), len(armed))
	}
	err = b.insert(c, timer)
	return Outcome{timer, describeTimer(c, timer)}, err
}

// repeatTimer sets no second timer. One that the agent set itself becomes a person's when a person asks for it too.
func (b *Book) repeatTimer(c *call.Context, before *Item) (Outcome, error) {
	timer := *before
	if timer.SetBy == call.Heartbeat {
		timer.SetBy = c.Actor
	}
	return Outcome{&timer, describeTimer(c, &timer)}, b.replace(c, before, &timer)
}

func readTime(c *call.Context, words string) (codec.Time, error) {
	if strings.TrimSpace(words) == "" {
		return 0, blank("at")
	}
	moment, err := when.Due(words, c.LocalNow())
	return codec.TimeOf(moment.At), err
}

func describeTimer(c *call.Context, timer *Item) lang.Text {
	at := timer.At.In(c.Zone)
	weekday := lang.T(at.Weekday().String(), chineseWeekdays[at.Weekday()])
	said := lang.T("Timer %s is set for %s %s (%s).", "定时器 %s 已定在 %s %s（%s）。").
		With(timer.ID, render.Minute(c, timer.At), at.Format("-07:00"), weekday)
	switch {
	case c.Settings.Wake == settings.WakeOff:
		return lang.T("%s Waking is off, so it comes up with the first message after that.", "%s唤醒已关闭，它会随此后的第一条消息提起。").With(said)
	case timer.SetBy == call.Heartbeat:
		return lang.T(
			"%s Quiet hours, the daily cap or the user's absence may delay it.",
			"%s免打扰时段、每日上限或用户长时间不在都可能使它推迟。").With(said)
	}
	return said
}

func (b *Book) cancelTimer(c *call.Context, in Input) (Outcome, error) {
	matches, err := b.timersNamed(c, in)
	if err != nil {
		return Outcome{}, err
	}
	if len(matches) == 0 {
		return Outcome{}, fault.New(fault.NotFound, lang.T(
			"No waiting timer matches all that was given; reason means words of the timer's own. The action list shows those there are.",
			"没有同时符合所给各项的待触发定时器（reason 指定时器原有的文字）。用 list 可以查看现有的。"))
	}
	if len(matches) > 1 {
		lines := make([]string, min(len(matches), timersInResult))
		for i := range lines {
			lines[i] = TimerLine(c, matches[i])
		}
		return Outcome{}, fault.New(fault.Ambiguous, lang.T(
			"%d timers match. Give timer_id:\n%s", "有 %d 个定时器符合，请给出 timer_id：\n%s"), len(matches), strings.Join(lines, "\n"))
	}
	timer := *matches[0]
	timer.Status, timer.FinishedAt = Cancelled, c.Now
	said := lang.T("Cancelled the timer: %s", "已取消定时器：%s").With(timerText(c, &timer, roomyClip))
	return Outcome{&timer, said}, b.replace(c, matches[0], &timer)
}

// timersNamed finds timers by id and, as the agenda shows no ids, by time and words of the reason. All that is given must match.
func (b *Book) timersNamed(c *call.Context, in Input) ([]*Item, error) {
	id, words, reason := strings.TrimSpace(in.TimerID), strings.TrimSpace(in.At), strings.TrimSpace(in.Reason)
	if id+words+reason == "" {
		return nil, blank("timer_id")
	}
	at, unread := readTime(c, words)
	matches := b.Select(func(t *Item) bool {
		onTime := words == "" || t.When == words || unread == nil && t.At/codec.Minute == at/codec.Minute
		return (t.Armed() || t.inert()) && t.VisibleTo(c) && onTime && (id == "" || t.ID == id) && strings.Contains(t.Reason, reason)
	})
	if len(matches) == 0 && words != "" {
		return nil, unread
	}
	return matches, nil
}

// MarkFired records that a timer has been raised. One that is gone, or was moved on meanwhile, is left alone.
func (b *Book) MarkFired(c *call.Context, id string, dueAt codec.Time) error {
	timer := b.Get(id)
	if timer == nil || !timer.Armed() || timer.At != dueAt {
		return nil
	}
	fired := *timer
	fired.FiredAt = max(c.Now, timer.At)
	return b.Put(c, &fired)
}
