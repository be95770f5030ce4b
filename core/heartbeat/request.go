package heartbeat

import (
	"math"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/core/text"
)

const (
	maxIdleMinutes = 1440
	echoedChars    = 500
)

// Input is one call of the heartbeat tool.
type Input struct {
	IdleMinutes *float64 `json:"idleMinutes"`
	// Reason is echoed, and not stored.
	Reason string `json:"reason,omitempty"`
}

// Reply is what the heartbeat tool returns. Note and Message are the same.
type Reply struct {
	Note    string `json:"note"`
	Message string `json:"message"`
}

// Ask sets or clears the silence after which the caller's conversation is next woken.
func (s *State) Ask(c *call.Context, in Input) (Reply, error) {
	if err := checkRequest(c, in); err != nil {
		return Reply{}, err
	}
	v, idle := s.Conversations[c.Conversation], codec.Time(math.Ceil(*in.IdleMinutes*float64(codec.Minute)))
	v.Request = Request{}
	note := c.Say(lang.T("The heartbeat is back to its usual rules.", "心跳已恢复默认。"))
	if idle > 0 {
		v.Request = Request{IdleMs: int64(idle), At: c.Now, By: c.Actor}
		note = s.describeRequest(c, *in.IdleMinutes, idle)
	}
	s.Conversations[c.Conversation] = v
	s.prune(c.Now)
	if in.Reason != "" {
		note += c.Say(lang.T("\nReason: %s", "\n原因：%s"), render.Inline(text.Clip(in.Reason, echoedChars)))
	}
	return Reply{note, note}, nil
}

func checkRequest(c *call.Context, in Input) error {
	switch {
	case in.IdleMinutes == nil || *in.IdleMinutes < 0 || *in.IdleMinutes > maxIdleMinutes:
		return fault.New(fault.InvalidInput, lang.T(
			"idleMinutes must be a number from 0 to %d. For a later time, set a timer.",
			"idleMinutes 必须是 0 到 %d 之间的数。更晚的时间请用定时器。"), maxIdleMinutes)
	case c.Conversation == "":
		return fault.New(fault.InvalidInput, lang.T("Name the conversation to wake.", "请指明要唤醒的对话（conversation）。"))
	case c.OffRecord:
		return fault.New(fault.Refused, lang.T("This conversation is off the record, so it is never woken.", "这个对话不留记录，因此不会被唤醒。"))
	case c.Settings.Wake == settings.WakeOff:
		return fault.New(fault.Refused, reasonTexts[Off])
	}
	return nil
}

func (s *State) describeRequest(c *call.Context, minutes float64, idle codec.Time) string {
	note := lang.T(
		"You will be woken once, after %v min with no activity here, but only while this is the user's latest conversation; a timer has no such condition.",
		"这里安静 %v 分钟后会唤醒你一次，前提是这仍是用户最近使用的对话；定时器没有这个限制。").With(minutes)
	if wake := s.permitted(c, Decision{At: c.Now + idle}, c.Zone, everyLimit); wake.DelayedBy != "" {
		return c.Say(lang.T(
			"%s It is put off to %s by %s.",
			"%s这次唤醒会因%[3]s推迟到 %[2]s。"), note, render.Minute(c, wake.At), delayTexts[wake.DelayedBy])
	}
	if c.Actor == call.Heartbeat && c.Settings.Wake == settings.WakeAgenda {
		return c.Say(lang.T("%s Without progress or a person, it comes later or not at all.", "%s若没有进展或一直没人说话，会推迟或暂停。"), note)
	}
	return c.Say(note)
}
