package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/overview"
	"dsh-mindkeep/native/bridge"
)

func (a *app) upcoming() *cobra.Command {
	command := &cobra.Command{
		Use: "upcoming [PERIOD]", Args: takes(0, many),
		Short: tr("List what is coming up", "列出接下来的安排"),
		Long: tr(
			"List the timers and due memories of a period, each repeat by itself. Without a period, it is today and the next seven days.",
			"列出一段时间内的定时器和到期的记忆，重复的逐次列出。不给时间时，列出今天和之后七天。"),
		Example: examples(`mindkeep upcoming`, tr(`mindkeep upcoming next month`, `mindkeep upcoming 下个月`)),
	}
	command.RunE = a.opened(func(args []string) error {
		return present(a, a.printUpcoming)(a.keep.Do("plan", bridge.Object{"action": agenda.Upcoming, "at": strings.Join(args, " ")}, nil))
	})
	return command
}

func (a *app) printUpcoming(result agenda.Result) error {
	if len(result.Overdue)+len(result.Items) == 0 {
		return a.print(result.Message)
	}
	t := a.newTable(idHeading, lang.T("DUE", "到期"), textHeading)
	for i, o := range slices.Concat(result.Overdue, result.Items) {
		if i < len(result.Overdue) {
			o.Text = t.say(lang.T("(overdue) ", "（已过期）")) + o.Text
		}
		if o.Repeat != "" {
			o.Text += " · " + o.Repeat
		}
		t.add(o.ID, minute(o.At), o.Text)
	}
	return a.printCut(t)
}

func (a *app) due() *cobra.Command {
	command := &cobra.Command{
		Use: "due", Args: takes(0, 0),
		Short: tr("List promises and timers by their time", "按时间列出约定和定时器"),
		Long: tr("List the open promises and the timers, earliest first. Nothing is changed.\n"+
			"With --raise, print only the reminder for those that have just come due, and record it: the agent will then not raise them.",
			"列出未结案的约定和定时器，早的在前，不做任何改动。\n加 --raise 只输出刚到期的提醒并记录下来，之后助手就不再提起。"),
		Example: examples(`mindkeep due`, `mindkeep due --raise`),
	}
	raise := command.Flags().Bool("raise", false, tr("print the reminder that is due, once", "输出已到期的提醒，只此一次"))
	command.RunE = a.opened(func([]string) error {
		// This fails for an unreadable file, which raising would pass over in silence.
		answer, err := a.keep.Do("appointments", nil, nil)
		if err == nil && *raise {
			return a.raise()
		}
		return present(a, a.printSchedule)(answer, err)
	})
	return command
}

func (a *app) printSchedule(schedule []overview.Appointment) error {
	if len(schedule) == 0 {
		return a.say(lang.T("Nothing has a date.", "没有带日期的事项。"))
	}
	t := a.newTable(idHeading, lang.T("DUE", "到期"), lang.T("STATE", "状态"), textHeading)
	for _, next := range schedule {
		state, at := lang.T("ahead", "未到期"), minute(next.At)
		switch {
		case next.At == 0:
			state, at = lang.T("no time", "无具体时间"), next.When
		case next.Reminded:
			state = lang.T("reminded", "已提醒")
		case next.Overdue:
			state = lang.T("overdue", "已到期")
		}
		t.add(next.ID, at, t.say(state), next.Text)
	}
	return a.printCut(t)
}

// raise prints before it records: a reminder that comes twice is better than one that is lost.
func (a *app) raise() error {
	answer, err := a.keep.Do("due", nil, nil)
	notice, err := bridge.Decode[heartbeat.Notice](answer, err)
	if err != nil || notice.Text == "" && !a.json {
		return err
	}
	if err := a.presentValue(answer.Result, func() error { return a.print(notice.Text) }); err != nil {
		return err
	}
	return a.keep.Delivered(notice)
}
