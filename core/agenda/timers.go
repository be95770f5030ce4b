package agenda

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/core/when"
)

// MaxTimers is how many timers may be waiting in one agenda.
const MaxTimers = 200

// waiting gives the timers that pass a test and have yet to fire, the soonest first.
func (b *Book) waiting(c *call.Context, wanted func(*Item) bool) []*Item {
	next := map[*Item]codec.Time{}
	timers := b.Select(func(it *Item) bool {
		if it.KnownKind() == Timer && wanted(it) {
			next[it] = it.Next(c)
		}
		return next[it] != 0
	})
	slices.SortStableFunc(timers, func(x, y *Item) int { return cmp.Compare(next[x], next[y]) })
	return timers
}

func (b *Book) setTimer(c *call.Context, in Input) (Outcome, error) {
	moment, err := readFuture(c, in.At)
	if err := cmp.Or(err, call.CheckChoice("scope", in.Scope, memory.Scopes)); err != nil {
		return Outcome{}, err
	}
	timer := &Item{
		Kind: Timer, At: codec.TimeOf(moment.At), Repeat: moment.Rule, Reason: in.Reason, SetBy: c.Actor, ProjectOnly: in.Scope == memory.Project,
	}
	if in.Scope == memory.Personal {
		personal := *c
		personal.Project, c = call.Project{}, &personal
	}
	waiting := b.waiting(c, func(t *Item) bool { return c.Project.Is(t.Project) })
	if same := slices.IndexFunc(waiting, func(t *Item) bool { return t.Reason == timer.Reason && t.isAt(c, moment) }); same >= 0 {
		return b.setAgain(c, waiting[same], in)
	}
	if len(waiting) >= MaxTimers {
		return Outcome{}, fault.New(fault.Refused, lang.T(
			"%d timers are waiting, which is the limit. Cancel one first.", "已有 %d 个定时器在等待，达到了上限。请先 cancel 一个。"), len(waiting))
	}
	err = b.add(c, timer, change(c, in.Action))
	return Outcome{timer, describeTimer(c, timer)}, err
}

// isAt reports whether a timer has this rule or, to the second, this time and no rule.
func (it *Item) isAt(c *call.Context, moment when.Moment) bool {
	if it.Repeat == nil || moment.Rule == nil {
		return it.Repeat == moment.Rule && it.At == codec.TimeOf(moment.At)
	}
	return it.Repeat.Words() == moment.Rule.Words() && (moment.Rule.Interval == 0 || it.due().Coming(c) == codec.TimeOf(moment.At))
}

// setAgain sets no second timer. One that the agent set itself becomes a person's when a person asks for it too.
func (b *Book) setAgain(c *call.Context, before *Item, in Input) (Outcome, error) {
	timer := *before
	if timer.SetBy == call.Heartbeat {
		timer.SetBy = c.Actor
	}
	return Outcome{&timer, describeTimer(c, &timer)}, b.edit(c, before, &timer, change(c, in.Action))
}

func readTime(c *call.Context, words string) (when.Moment, error) {
	if strings.TrimSpace(words) == "" {
		return when.Moment{}, fault.Of(blank("at")).In("at")
	}
	moment, err := when.Due(words, c.LocalNow())
	if err != nil {
		return moment, fault.Of(err).In("at")
	}
	return moment, nil
}

func readFuture(c *call.Context, words string) (when.Moment, error) {
	moment, err := readTime(c, words)
	if at := codec.TimeOf(moment.At); err == nil && at <= c.Now-codec.Minute {
		return moment, fault.New(fault.InvalidInput, lang.T(
			"%s has passed: it is now %s. Give a time that is still to come.",
			"%s 已经过去了：现在是 %s。请给出一个将来的时间。"), render.Minute(c, at), render.Minute(c, c.Now)).In("at")
	}
	return moment, err
}

// inFull gives a time with its offset and weekday, by which a reader can check it.
func inFull(c *call.Context, t codec.Time) lang.Text {
	at := t.In(c.Zone)
	return lang.T("%s %s (%s)", "%s %s（%s）").With(render.Minute(c, t), at.Format("-07:00"), when.Weekday(at.Weekday()))
}

func describeTimer(c *call.Context, timer *Item) lang.Text {
	said := lang.T("Timer %s is set for %s.", "定时器 %s 已定在 %s。").With(timer.ID, inFull(c, timer.due().Coming(c)))
	if timer.Repeat != nil {
		said = lang.T("%s It repeats %s.", "%s重复：%s。").With(said, timer.due().RuleWords(c))
	}
	switch {
	case c.Settings.Wake == settings.WakeOff:
		return lang.T("%s Waking is off, so it comes up with the first message after that.", "%s唤醒已关闭，它会随此后的第一条消息提起。").With(said)
	case timer.SetBy == call.Heartbeat:
		return lang.T(
			"%s Quiet hours, the daily cap or the user's absence may delay it.",
			"%s免打扰时段、每日上限或用户长时间不在都可能使它推迟。").With(said)
	case keepsQuiet(timer.due()) && c.Settings.QuietHours != "":
		return lang.T("%s It rests in the quiet hours (%s).", "%s免打扰时段（%s）内暂停。").With(said, c.Settings.QuietHours)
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
			lines[i] = keyed(matches[i].ID, timerText(c, matches[i], roomyClip))
		}
		return Outcome{}, fault.New(fault.Ambiguous, lang.T(
			"%d timers match. Give timer_id:\n%s", "有 %d 个定时器符合，请给出 timer_id：\n%s"), len(matches), strings.Join(lines, "\n"))
	}
	timer := *matches[0]
	timer.Status, timer.FinishedAt = Cancelled, c.Now
	return Outcome{&timer, lang.T("Cancelled the timer:", "已取消定时器：")}, b.edit(c, matches[0], &timer, change(c, in.Action))
}

// timersNamed finds timers by id, time and words of the reason. All that is given must match.
func (b *Book) timersNamed(c *call.Context, in Input) ([]*Item, error) {
	id, words, reason := strings.TrimSpace(in.TimerID), strings.TrimSpace(in.At), strings.TrimSpace(in.Reason)
	if id+words+reason == "" {
		return nil, blank("timer_id")
	}
	moment, unread := readTime(c, words)
	matches := b.Select(func(t *Item) bool {
		if t.KnownKind() != Timer || !t.withinReach(c) || id != t.ID && (id != "" || !t.listedFor(c)) || !strings.Contains(t.Reason, reason) {
			return false
		}
		next := t.Next(c)
		onTime := unread == nil && (t.isAt(c, moment) || cmp.Or(next, t.At)/codec.Minute == codec.TimeOf(moment.At)/codec.Minute)
		return (next != 0 || t.inert()) && (words == "" || t.When == words || onTime)
	})
	if len(matches) == 0 && words != "" {
		return nil, unread
	}
	return matches, nil
}
