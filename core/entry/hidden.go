package entry

import (
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/secret"
)

// HiddenSecret looks for a secret where only a file can put one: in the fields of an entry that hold no words of ours.
func (e *Entry) HiddenSecret() (kind lang.Text, found bool) {
	if kind, found = secret.FindInJSON("", e.Unknown); found {
		return kind, true
	}
	for _, change := range e.History {
		for name, value := range change.Before {
			if kind, found = secret.FindInJSON(name, value); found {
				return kind, true
			}
		}
	}
	return kind, false
}
