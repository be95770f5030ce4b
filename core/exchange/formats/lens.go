package formats

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/when"
)

const newestLensVersion = 3

// lensFile is the store of dsh-memory-lens.
type lensFile struct{}

func (lensFile) recognises(d *document) bool { return d.members["buckets"].value.Kind() == '{' }

// read folds the buckets that early versions kept for each chat into the shared one.
func (lensFile) read(d *document) error {
	if err := d.begin(Lens, newestLensVersion); err != nil {
		return err
	}
	buckets, err := d.membersOf(d.members["buckets"])
	if err = cmp.Or(err, d.readMeta()); err != nil {
		return err
	}
	if err := each(inFileOrder(slices.Collect(maps.Values(buckets))), func(bucket span) error { return d.eachOf(bucket, d.addForeign) }); err != nil {
		return err
	}
	if delete(buckets, "shared"); len(buckets) > 0 {
		d.Notes = append(d.Notes, lang.T(
			"Buckets of single chats, now shared by all conversations: %d.",
			"有 %d 个原属单个聊天的 bucket，导入后所有对话共用。").With(len(buckets)))
	}
	d.assignScope(memory.Personal)
	return nil
}

func inFileOrder(values []span) []span {
	slices.SortFunc(values, func(a, b span) int { return cmp.Compare(a.at, b.at) })
	return values
}

func (d *document) assignScope(scope memory.Scope) {
	for _, r := range d.Records {
		r.Scope = cmp.Or(r.Scope, scope)
	}
}

// readLensDue reads the date of lens's {when, date, ts}. For a day with no time its ts is midnight, and ours is the morning.
func (r *Record) readLensDue(c *call.Context, raw jsontext.Value) {
	due := &r.Entry.Due
	if *due == (entry.Due{}) {
		return
	}
	given, err := codec.ReadTyped[struct{ DueAt struct{ Date string } }](c.Codec, raw)
	if err != nil {
		return
	}
	written, err := when.Timestamp(given.DueAt.Date, c.Zone)
	if err == nil && (due.At == 0 || due.At == codec.TimeOf(written)) {
		due.At = cmp.Or((&entry.Due{When: given.DueAt.Date}).Understood(c).At, due.At)
	}
}
