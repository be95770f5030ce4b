package vectors

import (
	"slices"
	"time"

	"dsh-mindkeep/core/past"
	"dsh-mindkeep/embedsvc/protocol"
	"dsh-mindkeep/native/bridge"
)

const (
	// passagesAtOnce takes so little time that a hook which comes meanwhile is not held up.
	passagesAtOnce = 4
	// PassagesPerQuery is how long a search may spend on passages that have no vector yet. There may be hours' worth.
	PassagesPerQuery = 500 * time.Millisecond
)

// FillPassages gives passages of past conversations their vectors, the latest first, if the model is loaded. It asks
// goOn after each batch, with the number computed so far, and says whether there may be more to do.
func (v *Vectors) FillPassages(goOn func(computed int) bool) (more bool) {
	if v.service == nil {
		return false
	}
	_ = v.withModel(moment, func() error {
		for computed := 0; !more; more = !goOn(computed) {
			// A failure of the index is not the model's, and the search will tell of it.
			var wanted past.Unembedded
			// Each batch rewrites a file, so they grow as the work goes on.
			limit := min(passagesAtOnce+computed/4, 4*batchSize)
			if v.cached("unembeddedPassages", bridge.Object{"limit": limit}, nil, &wanted) != nil || len(wanted.Texts) == 0 {
				break
			}
			vectors, err := v.service.embed(protocol.Entry, wanted.Texts...)
			if err != nil {
				return err
			}
			var stored struct{ Refused int }
			rows := past.Embedded{Shard: wanted.Shard, Rows: wanted.Rows}
			if v.cached("setPassageVectors", rows, slices.Concat(vectors...), &stored) != nil || stored.Refused > 0 {
				break
			}
			computed += len(wanted.Rows)
		}
		return nil
	})
	return more
}
