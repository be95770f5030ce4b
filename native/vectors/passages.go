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
		for computed := 0; ; {
			// Each batch rewrites a file, so they grow as the work goes on.
			count, err := v.embedPassages(min(passagesAtOnce+computed/4, 4*batchSize))
			if computed += count; count == 0 {
				return err
			}
			if more = !goOn(computed); more {
				return nil
			}
		}
	})
	return more
}

// embedPassages counts those that got a vector. A failure of the index is not the model's, and the search tells of it.
func (v *Vectors) embedPassages(limit int) (count int, err error) {
	var wanted past.Unembedded
	if _ = v.cached("unembeddedPassages", bridge.Object{"limit": limit}, nil, &wanted); len(wanted.Texts) == 0 {
		return 0, nil
	}
	vectors, err := v.service.embed(protocol.Entry, wanted.Texts...)
	if err != nil {
		return 0, err
	}
	stored := struct{ Refused int }{len(vectors)}
	_ = v.cached("setPassageVectors", past.Embedded{Shard: wanted.Shard, Rows: wanted.Rows}, slices.Concat(vectors...), &stored)
	return len(vectors) - stored.Refused, nil
}
