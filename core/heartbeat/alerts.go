package heartbeat

import (
	"cmp"
	"slices"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// keepUnseen is how long a reminder that was delivered to a conversation waits for the person to see it.
const keepUnseen = 30 * codec.Day

// Unseen is a person's reminder that a woken turn has dealt with, while nothing shows that they were there.
type Unseen struct {
	Occasion
	Conversation string `json:"conversation"`
	// Astray says that they were not using that conversation, so the one that they use next hears of it too.
	Astray bool `json:"astray,omitzero"`
}

func (s *State) awaitSight(c *call.Context, o Occasion) {
	s.see(o.ID)
	s.Unseen = append(s.Unseen[max(0, len(s.Unseen)-maxRaised+1):], Unseen{o, c.Conversation, s.latest(inUse) != c.Conversation})
}

func (s *State) see(id string) {
	s.Unseen = slices.DeleteFunc(s.Unseen, func(u Unseen) bool { return u.ID == id })
}

// stillDue gives the reminder, unless it has since been closed, moved, or is due again.
func (u Unseen) stillDue(c *call.Context, calendar agenda.Calendar) (pending, bool) {
	r, found := calendar.Raised(c, u.ID)
	next := r.Pending(c)
	return pending{r, u.At}, found && u.At <= c.Now && (r.Due.Repeat != nil || r.Due.At == u.At) && (next == 0 || next > c.Now)
}

// passedOn gives the reminders that went astray, for another conversation that the person is using.
func (s *State) passedOn(c *call.Context, calendar agenda.Calendar, due []pending) (all []pending) {
	for _, u := range s.Unseen {
		if !u.Astray || u.Conversation == c.Conversation || c.Conversation == "" || len(due)+len(all) == maxRaised {
			continue
		}
		if p, stands := u.stillDue(c, calendar); stands && !s.carried(u.ID) {
			all = append(all, p)
		}
	}
	return all
}

// Alerts is what to show a person who is at the screen. It needs no model.
type Alerts struct {
	Items []agenda.Occurrence `json:"items"`
	// NextInMs is how long it is until the next one, if there is one.
	NextInMs int64 `json:"nextInMs,omitzero"`
}

// Alerts gives the reminders that the person asked for, that have come due, and that they have not seen.
func (s *State) Alerts(c *call.Context, calendar agenda.Calendar) (alerts Alerts) {
	for _, r := range calendar.Reminders(c) {
		switch p := (pending{r, r.Pending(c)}); {
		case p.at == 0 || !r.Asked() || p.late():
		case p.at <= c.Now:
			alerts.Items = append(alerts.Items, r.Occurrence(c, p.at))
		default:
			alerts.NextInMs = min(int64(p.at-c.Now), cmp.Or(alerts.NextInMs, int64(p.at-c.Now)))
		}
	}
	for _, u := range s.Unseen {
		if p, stands := u.stillDue(c, calendar); stands {
			alerts.Items = append(alerts.Items, p.Occurrence(c, p.at))
		}
	}
	slices.SortStableFunc(alerts.Items, func(a, b agenda.Occurrence) int { return cmp.Compare(b.At, a.At) })
	alerts.Items = alerts.Items[:min(len(alerts.Items), maxRaised)]
	return alerts
}

// Answer is what a person did about an alert. With neither Done nor Snooze, they have only seen it.
type Answer struct {
	ID   string `json:"id"`
	Done bool   `json:"done,omitzero"`
	// Snooze is a time in words at which to remind them again.
	Snooze string `json:"snooze,omitempty"`
}

// Answer carries one out. An alert whose reminder has gone meanwhile is simply over.
func (s *State) Answer(c *call.Context, calendar agenda.Calendar, in Answer) error {
	if in.Done && in.Snooze != "" {
		return fault.New(fault.InvalidInput, lang.T("Give done or snooze, not both.", "done 和 snooze 只能给一个。"))
	}
	if err := s.Delivered(c, calendar, []Occasion{{ID: in.ID, At: c.Now}}, false); err != nil {
		return err
	}
	r, found := calendar.Raised(c, in.ID)
	switch {
	case found && in.Snooze != "":
		return calendar.RemindAgain(c, r, in.Snooze)
	case found && in.Done:
		return calendar.Close(c, r)
	}
	return nil
}
