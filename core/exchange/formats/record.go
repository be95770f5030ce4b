package formats

import (
	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/secret"
)

// recordDepth is how many levels of JSON lie around a record in a data file.
const recordDepth = 2

// Record is one entry of a file. It has an Entry, an Item or a Flaw.
type Record struct {
	report.Place
	Format Format

	Entry *entry.Entry
	Item  *agenda.Item
	Flaw  *fault.Error

	// Kindless and Undated say what the file left out, and so must not count when entries are compared.
	Kindless, Undated bool
	// Scope is whom the file says that the record is for, if it does.
	Scope memory.Scope
	// User tells apart the people in another tool's store.
	User string

	// extras is nil for an entry that has only our fields.
	extras        *extras
	hasValueAside bool
	// supersedes has the ids, as in the file, of the entries that this one replaced.
	supersedes []string
	// target is the file that a pointer leads to.
	target string
}

// refuse gives the record a flaw, if err is one. The explanation may quote a date that could not be read, so it is guarded.
func (r *Record) refuse(err error) {
	if err == nil {
		return
	}
	explanation := codec.Explain(err)
	if kind, found := secret.Find(explanation.English); found {
		explanation = lang.T("a field that cannot be read seems to hold %s", "某个无法读取的字段中似乎含有%s").With(kind)
	}
	r.Entry, r.Item, r.extras, r.Flaw = nil, nil, nil, invalid(explanation)
}

// SecretElsewhere refuses a record for a secret outside its words.
func SecretElsewhere(kind lang.Text) *fault.Error {
	return fault.New(fault.Secret, lang.T(
		"Not saved: one of its other fields seems to hold %s. Take that field out, and import again.",
		"未保存：它的其他字段中似乎含有%s。请删掉该字段后重新导入。"), kind)
}

func onLine(line int) report.Place { return report.Place{Line: line} }
