package formats

import (
	"bytes"
	"cmp"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/when"
)

// sinecauseAgenda is the agenda.json of dsh-sinecause.
type sinecauseAgenda struct{}

func (sinecauseAgenda) recognises(d *document) bool { return hasOnlyAgenda(d) }

func hasOnlyAgenda(d *document) bool {
	return (d.members["goals"].value.Kind() == '[' || d.members["timers"].value.Kind() == '[') && !isFilledArray(d.listMember())
}

func isFilledArray(s span) bool {
	return s.value.Kind() == '[' && len(bytes.Trim(s.value, "[] \t\r\n")) > 0
}

func (sinecauseAgenda) read(d *document) error {
	d.Format = Agenda
	err := each(inFileOrder([]span{d.members["goals"], d.members["timers"]}), func(list span) error {
		return d.eachOf(list, d.addSinecauseItem)
	})
	d.assignScope(memory.Project)
	return err
}

// addSinecauseItem reads a timer's time, which sinecause keeps as it was given, in any words.
func (d *document) addSinecauseItem(s span) error {
	var at string
	if x, err := extrasOf(d.context, s.value); err == nil && x.members["at"].value.Kind() == '"' {
		at = take[string](x, "at")
		x.keepWords("kind", string(agenda.Timer))
		s.value = x.encode()
	}
	r := d.readItem(s)
	if item := r.Item; item != nil && item.KnownKind() == agenda.Timer {
		item.SetBy = call.Import
		if _, err := when.Timestamp(at, d.context.Zone); err == nil {
			item.At = (&entry.Due{When: at}).Understood(d.context).At
		} else if at != "" {
			item.When = at
		}
	}
	return d.add(r)
}

func (d *document) readItem(s span) *Record {
	item, err := codec.ReadTyped[agenda.Item](d.context.Codec, s.value)
	r := &Record{Place: onLine(d.lineAt(s.at)), Item: item}
	if r.refuse(cmp.Or(err, codec.CheckDepth(s.value, recordDepth))); r.Item == nil {
		return r
	}
	item.Stamp = ""
	item.Complete(d.context)
	kind, found := secret.FindInJSON("", item.Unknown)
	for _, step := range item.Steps {
		if !found {
			kind, found = secret.FindInJSON("", step.Unknown)
		}
	}
	if found {
		r.Item, r.Flaw = nil, SecretElsewhere(kind)
	}
	return r
}

// ItemKey is equal for copies of a goal or a timer, however far either has advanced.
type ItemKey struct {
	kind                    agenda.Kind
	objective, reason, when string
	at                      codec.Time
}

// KeyOf gives an item's key.
func KeyOf(item *agenda.Item) ItemKey {
	return ItemKey{item.Kind, item.Objective, item.Reason, item.When, item.At}
}
