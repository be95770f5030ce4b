package entry

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/secret"
)

// MaxHistory is how many changes an entry keeps.
const MaxHistory = 10

// Change is one step of an entry's history. History lives in the entry, so it syncs and is deleted with it.
type Change struct {
	// Write is shared by the changes that one operation made.
	Write        string     `json:"write"`
	At           codec.Time `json:"at"`
	By           call.Actor `json:"by"`
	Conversation string     `json:"conversation,omitempty"`
	Action       string     `json:"action"`
	// New marks the change that made the entry.
	New bool `json:"new,omitzero"`
	// Undoes names the write that this change took back.
	Undoes string `json:"undoes,omitempty"`
	// Before holds the earlier values of the fields that changed, with null for none.
	Before map[string]jsontext.Value `json:"before,omitempty"`
}

// renewal is the one action that is recorded although it may change nothing but the record of use.
const renewal = "renew"

// isUse reports whether a field in a change's Before is part of the record of use, which also changes without history.
func isUse(field string) bool {
	return field == "hits" || field == "lastUsedAt" || field == "remindedAt"
}

// Fields names what the change altered, apart from the record of use.
func (c Change) Fields() (fields []string) {
	for name := range c.Before {
		if !isUse(name) {
			fields = append(fields, name)
		}
	}
	return fields
}

// RecordChange completes change with who made it and how e differs from before, which is nil for a new entry,
// and adds it to e's history. It reports whether there was anything to record.
func (e *Entry) RecordChange(c *call.Context, before *Entry, change Change) (recorded bool, err error) {
	change.At, change.By, change.Conversation, change.New = c.Now, c.Actor, c.Conversation, before == nil
	if before != nil {
		differs, err := change.Compare(c, before.followed(), e.followed())
		if err != nil || !differs && change.Undoes == "" && change.Action != renewal {
			return false, err
		}
	}
	e.History = Shortened(append(slices.Clip(e.History), change))
	return true, nil
}

// Shortened keeps a history's latest changes, and the one that made the entry, which says where it came from.
func Shortened(history []Change) []Change {
	excess := len(history) - MaxHistory
	switch {
	case excess <= 0:
		return history
	case history[0].New:
		return slices.Concat(history[:1], history[1+excess:])
	}
	return history[excess:]
}

// Origin gives the conversation that the entry came from, if any.
func (e *Entry) Origin() string {
	if e.LearnedFrom == "" && len(e.History) > 0 && e.History[0].New {
		return e.History[0].Conversation
	}
	return e.LearnedFrom
}

// Reverted gives a copy of e with the fields that change altered put back. Use that came after the change stays.
func (e *Entry) Reverted(c *call.Context, change Change) (*Entry, error) {
	if e.LastUsedAt > change.At {
		change.Before = maps.Clone(change.Before)
		maps.DeleteFunc(change.Before, func(name string, _ jsontext.Value) bool { return isUse(name) })
	}
	reverted, err := PutBack(c, e.followed(), change)
	if err != nil {
		return nil, err
	}
	reverted.ID, reverted.History, reverted.CuratedAt = e.ID, e.History, e.CuratedAt
	reverted.Complete(c)
	return reverted, nil
}

// followed gives a copy with only the fields that history follows.
func (e *Entry) followed() *Entry {
	followed := *e
	followed.History, followed.Stamp, followed.CuratedAt = nil, "", 0
	return &followed
}

// Compare fills Before from two versions of a record, and reports whether more than the record of use differs.
func (c *Change) Compare(ctx *call.Context, before, after any) (differs bool, err error) {
	was, wasErr := fieldsOf(ctx, before)
	is, isErr := fieldsOf(ctx, after)
	if err := cmp.Or(wasErr, isErr); err != nil {
		return false, err
	}
	for name, value := range is {
		if old, had := was[name]; !had {
			was[name] = jsontext.Value("null")
		} else if bytes.Equal(old, value) {
			delete(was, name)
		}
	}
	c.Before = was
	differs = len(c.Fields()) > 0
	// Editing a secret out of a record must take it out of the file.
	maps.DeleteFunc(c.Before, func(_ string, value jsontext.Value) bool {
		_, found := secret.Find(string(value))
		return found
	})
	return differs, nil
}

// PutBack gives a copy of a record with the values that it had before a change.
func PutBack[T any](c *call.Context, record *T, change Change) (*T, error) {
	fields, err := fieldsOf(c, record)
	if err != nil {
		return nil, err
	}
	for name, value := range change.Before {
		if fields[name] = value; value.Kind() == 'n' {
			delete(fields, name)
		}
	}
	encoded, err := c.Codec.Write(fields)
	if err != nil {
		return nil, err
	}
	return codec.ReadTyped[T](c.Codec, encoded)
}

func fieldsOf(c *call.Context, record any) (fields map[string]jsontext.Value, err error) {
	encoded, err := c.Codec.Write(record)
	if err != nil {
		return nil, err
	}
	return fields, json.Unmarshal(encoded, &fields)
}
