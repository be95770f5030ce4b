package inject

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// OffRecordNotice takes the place of the standing block in a conversation that is off the record.
var OffRecordNotice = lang.T(
	"The user has taken this conversation off the record: nothing is stored or recalled here, so do not promise to remember. They can end that with /memory on.",
	"用户已让本对话不留记忆：这里不会记下或想起任何事，所以不要答应记住。用户输入 /memory on 即可恢复。")

var (
	changesHeading  = lang.T("## Updates", "## 变动")
	onRecordNotice  = lang.T("Memory is on again in this conversation.", "本对话已恢复记忆。")
	oldAgendaNotice = lang.T("Goals and timers that were listed without a [key] no longer apply.", "此前不带 [编号] 的目标和定时器列表不再适用。")
	unpinned        = lang.T("(no longer pinned here)", "（在这里不再固定）")
	reference       = lang.T(
		"Lasting memory and plans are as sent in other messages, with the changes since.",
		"长期记忆与计划以其他消息里给出的内容及其后的变动为准。")
)

// Conversation is what a conversation has been sent, and what the person says in it now.
type Conversation struct {
	// Messages are the person's, the latest last. Without any, only changes are sent.
	Messages []string `json:"messages,omitempty"`
	// Seen is what the last turn gave, for a host that has no log to read. Texts are read after it.
	Seen []Seen `json:"seen,omitempty"`
	History
}

// Delivery is what to send a conversation now. An empty text means nothing.
type Delivery struct {
	// Text is Standing and then Recall.
	Text string `json:"text"`
	// Standing is the standing block if Whole, and otherwise what has changed in it.
	Standing string `json:"standing"`
	Whole    bool   `json:"whole"`
	// Reference stands for a block that the model has, in a message that the host would repeat it in.
	Reference string    `json:"reference"`
	Recall    Injection `json:"recall"`
	// Seen is all that the model has after this.
	Seen     []Seen        `json:"seen"`
	Language lang.Language `json:"language"`
}

// Deliver gives what a conversation lacks of the standing block and of the memories for its messages.
func (in *Injector) Deliver(c *call.Context, agenda Agenda, block string, to Conversation, vector []float32) Delivery {
	had := in.newLedger(c, agenda, to.Seen)
	had.read(to.Texts...)
	d := Delivery{Reference: c.Say(reference), Language: c.Language}
	if !c.OffRecord {
		d.Standing, d.Whole = had.changes(block)
		had.read(d.Standing)
		opening := len(to.Messages) > 0 && to.opens(c)
		d.Recall = in.Inject(c, Turn{Messages: to.Messages, Seen: had.list(), Opening: &opening, Standing: new(false)}, vector)
		had.read(d.Recall.Text)
		had.guardWrites()
	} else if !had.has(offRecordKey) {
		d.Standing, d.Whole = c.Say(OffRecordNotice), true
		had.read(d.Standing)
	}
	d.Text, d.Seen = render.Join("\n\n", d.Standing, d.Recall.Text), had.list()
	return d
}

// changes gives the block itself to a model that has none of it, and otherwise only the lines that it lacks.
func (l *ledger) changes(block string) (text string, whole bool) {
	c := l.context
	var lacking []string
	listed, hasSome := map[string]bool{}, false
	for current := range linesIn(block) {
		if current.text == "" || strings.HasPrefix(current.text, "## ") {
			continue
		}
		listed[current.id] = true
		if l.knows(current) {
			hasSome = true
		} else {
			lacking = append(lacking, current.text)
		}
	}
	withdrawals := l.withdrawals(listed)
	if !hasSome && len(withdrawals) == 0 {
		return block, true
	}
	if len(withdrawals)+len(lacking) == 0 {
		return "", false
	}
	return strings.Join(slices.Concat([]string{c.Say(changesHeading)}, withdrawals, lacking), "\n"), false
}

// knows reports whether the model can do without a line of the block. A line without a key is sent only once, so it is noted here.
func (l *ledger) knows(current sentLine) bool {
	switch {
	case current.id == "":
		key := noteKey + fingerprint(current.text)
		known := l.has(key) || l.notes[current.text]
		l.set(key, "1")
		return known
	case current.layer == PinnedLayer:
		rev := l.injector.revOf(l.context, current.id)
		// Anywhere else, a long entry was only summarised.
		return l.revs[current.id] == rev && (l.revs[pinKey+current.id] == rev || !isLong(l.injector.bank.Get(current.id)))
	}
	// A later step that has only come into view has not changed. One that was added changes its goal's line.
	if goal, waits := l.agenda.WaitsIn(current.id); waits && !l.has(agendaKey+current.id) {
		return l.knowsAgendaLine(goal)
	}
	return l.revs[agendaKey+current.id] == fingerprint(current.text) || l.knowsAgendaLine(current.id)
}

func (l *ledger) knowsAgendaLine(key string) bool {
	return inAnyLanguage(l.context, func(c *call.Context) bool {
		line, _ := l.agenda.LineOf(c, key)
		return line == "" || l.revs[agendaKey+key] == fingerprint(strings.TrimLeft(line, " "))
	})
}

// withdrawals puts right what the model has of the block that is no longer listed in it.
func (l *ledger) withdrawals(listed map[string]bool) (lines []string) {
	c := l.context
	for _, had := range l.list() {
		pin, isPin := strings.CutPrefix(had.ID, pinKey)
		item, isItem := strings.CutPrefix(had.ID, agendaKey)
		switch {
		case had.ID == offRecordKey:
			lines = append(lines, c.Say(onRecordNotice))
		case had.ID == oldAgendaKey:
			lines = append(lines, c.Say(oldAgendaNotice))
		case isPin && !listed[pin]:
			// One that was closed or deleted gets a correction, like any other entry.
			if e := l.injector.visible(c, pin); e != nil && e.IsActive() {
				lines = append(lines, remark(pin, c.Say(unpinned)))
			}
		case isItem && !listed[item] && !l.knowsAgendaLine(item):
			line, _ := l.agenda.LineOf(c, item)
			lines = append(lines, line)
		}
	}
	return lines
}

func isUnpinning(l sentLine) bool {
	return l.text == remark(l.id, unpinned.English) || l.text == remark(l.id, unpinned.Chinese)
}
