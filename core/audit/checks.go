package audit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/decay"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/store"
	"dsh-mindkeep/core/text"
)

const (
	// clockSlack allows for clocks and zones that disagree.
	clockSlack = codec.Day
	// minUnfaded is how many spent entries show that fading is behind.
	minUnfaded = 3
)

// asStored has the fields that reading a file repairs, as they were before.
type asStored struct {
	ID         string         `json:"id"`
	Weight     *float64       `json:"weight"`
	CreatedAt  jsontext.Value `json:"createdAt"`
	UpdatedAt  jsontext.Value `json:"updatedAt"`
	LastUsedAt jsontext.Value `json:"lastUsedAt"`
	// TextLength is where lens notes the length of a text that it cut.
	TextLength jsontext.Value `json:"textLength"`
}

func (a *auditor) checkEntry(slot int, e *entry.Entry) error {
	stored, err := codec.ReadTyped[asStored](a.context.Codec, a.bank.Stored(slot))
	if err != nil {
		return err
	}
	a.checkNames(e, stored)
	a.checkWords(e, stored)
	a.checkTimes(e, stored)
	a.checkStatus(e)
	kind, found := a.bank.Secret(slot)
	if !found {
		kind, found = e.HiddenSecret()
	}
	if found {
		a.report(holdsSecret, e, kind)
	}
	return nil
}

func (a *auditor) checkNames(e *entry.Entry, stored *asStored) {
	if !store.ValidID(stored.ID) {
		a.report(missingID, e)
	} else if stored.ID != e.ID {
		a.report(duplicateID, e, stored.ID)
	}
	if e.Kind != e.Kind.Known() {
		a.report(unknownKind, e)
	}
	if !slices.Contains(entry.Statuses, e.Status) {
		a.report(unknownStatus, e)
	}
	if field := e.Due.Mistyped(); field != "" && e.IsActive() {
		a.report(unreadableRepeat, e, field)
	}
	if stored.Weight != nil && *stored.Weight != e.Weight {
		a.report(weightOutOfRange, e, *stored.Weight, e.Weight)
	}
}

func (a *auditor) checkWords(e *entry.Entry, stored *asStored) {
	length := text.Len(e.Text)
	uncut, _ := strconv.Atoi(string(stored.TextLength)) // Zero for none.
	switch {
	case strings.TrimSpace(e.Text) == "":
		a.report(emptyText, e)
	case length > entry.MaxTextChars:
		a.report(textTooLong, e, length, entry.MaxTextChars)
	case uncut > length && !changed(e, "text"):
		a.report(textCut, e, uncut)
	}
	if len(e.Tags) > entry.MaxTags {
		a.report(tooManyTags, e, len(e.Tags), entry.MaxTags)
	}
	if slices.ContainsFunc(e.Tags, func(tag string) bool { return text.Len(tag) > entry.MaxTagChars }) {
		a.report(tagTooLong, e, entry.MaxTagChars)
	}
}

// changed reports whether an operation, and not an editor, is known to have changed a field.
func changed(e *entry.Entry, field string) bool {
	return slices.ContainsFunc(e.History, func(change entry.Change) bool { return change.Before[field] != nil })
}

func (a *auditor) checkTimes(e *entry.Entry, stored *asStored) {
	if slices.Contains([]string{"", "null", `""`, "0"}, string(stored.CreatedAt)) {
		a.report(missingCreatedAt, e)
		return
	}
	if e.CreatedAt > a.context.Now+clockSlack {
		a.report(futureCreatedAt, e, render.Day(a.context, e.CreatedAt))
	}
	if e.UpdatedAt < e.CreatedAt-clockSlack {
		a.report(updatedBeforeCreated, e)
	}
	if e.LastUsedAt < e.CreatedAt-clockSlack {
		a.report(usedBeforeCreated, e)
	}
	names := render.Join(", ",
		ifInSeconds("createdAt", stored.CreatedAt, e.CreatedAt),
		ifInSeconds("updatedAt", stored.UpdatedAt, e.UpdatedAt),
		ifInSeconds("lastUsedAt", stored.LastUsedAt, e.LastUsedAt))
	if names != "" {
		a.report(secondsTimestamp, e, names)
	}
}

// ifInSeconds gives name if the stored number had to be scaled up to be read as milliseconds.
func ifInSeconds(name string, stored jsontext.Value, read codec.Time) string {
	if stored.Kind() != '0' {
		return ""
	}
	if number, err := strconv.ParseFloat(string(stored), 64); err != nil || number == 0 || float64(read) < 2*number {
		return ""
	}
	return name
}

func (a *auditor) checkStatus(e *entry.Entry) {
	if e.ConflictOf != "" {
		a.add(syncConflict, nil, func(f *Finding) {
			f.ID, f.IDs, f.Text = e.ID, []string{e.ID, e.ConflictOf}, render.Excerpt(a.context, e.Text)
		})
		return
	}
	switch {
	case e.Status == entry.Archived && e.ArchivedAt == 0:
		a.report(archivedWithoutTime, e)
	case e.Status == entry.Resolved && e.ResolvedAt == 0:
		a.report(resolvedWithoutTime, e)
	case e.Status != entry.Superseded:
	case e.SupersededBy != "" && a.bank.Get(e.SupersededBy) == nil:
		a.report(danglingLink, e)
	// The operation may be given no successor, and it always leaves a time and a history.
	case e.SupersededBy == "" && (e.SupersededAt == 0 || len(e.History) == 0):
		a.report(supersededWithoutTarget, e)
	}
}

func (a *auditor) checkDuplicates() {
	type key struct {
		entry.Key
		title, project, day string
	}
	groups, order := make(map[key][]*entry.Entry, len(a.entries)), []key{}
	for _, e := range a.entries {
		if !e.Live() || strings.TrimSpace(e.Text) == "" {
			continue
		}
		a.context.Pace(len(e.Text))
		k := key{Key: e.Key(), title: e.Title, project: e.Project}
		if e.Kind == entry.Event {
			k.day = render.Day(a.context, e.CreatedAt)
		}
		if groups[k] = append(groups[k], e); len(groups[k]) == 2 {
			order = append(order, k)
		}
	}
	for _, k := range order {
		a.reportAlike(duplicateText, groups[k])
	}
}

func (a *auditor) checkUpkeep() {
	now := a.context.Now
	if spent := a.activeWith(func(e *entry.Entry) bool { return decay.Of(e, now, a.context.Settings).MayArchive() }); len(spent) >= minUnfaded {
		a.reportAll(neverOrganized, spent)
	}
	overdue := func(e *entry.Entry) bool {
		at := e.NextReminder(a.context)
		return at != 0 && at <= now
	}
	if due := a.activeWith(overdue); len(due) > 0 {
		a.reportAll(dueNotReminded, due)
	}
}

func (a *auditor) activeWith(test func(*entry.Entry) bool) (ids []string) {
	a.context.Disk.Pause()
	for _, e := range a.entries {
		if e.IsActive() && test(e) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}
