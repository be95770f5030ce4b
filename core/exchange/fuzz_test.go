package exchange_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/exchange"
	"dsh-mindkeep/core/fault"
)

// FuzzImport checks that any content is refused cleanly, or gives a store that loads and to which it adds nothing more.
func FuzzImport(f *testing.F) {
	for _, seed := range []string{
		`{"version":2,"meta":{"pinnedSeededAt":1},"buckets":{"shared":[{"id":"a","text":"猫","status":"superseded","supersededBy":"b","dueAt":{"when":"周六","date":"2026-10-17","ts":null}}]}}`,
		`{"schema_version":2,"entries":[{"id":"mem_1","content":"a","title":"b","keywords":["c"],"entities":{"d":["e"]},"supersedes":["f"],"validTo":"2026-11-05","constant":true}]}`,
		`{"format":"mindkeep-export","version":1,"entries":[{"id":"a","text":"b","history":[{"write":"w:1","before":{"text":"c"}}]},]}`,
		`{"goals":[{"objective":"a","steps":[{"id":1,"title":"b"},"c"]}],"timers":[{"at":"2026-11-21 08:30:00"},{"at":"周一"}]}`,
		"# a\n## Facts\n- b:\n  - c\n    d\n1. [x] e\n\n```\nf\n```\n<!-- g -->\nh\n===\n",
		"<!-- mindkeep-export -->\n| Text | Tags |\n|-|-|\n| a\\|<br>b | c |\n",
		"---\nname: a\ntype: user\ntags: [b]\n---\nc", "a\n§\nb", "## 2026-05-11\n**a**\nb：\n1、c\n> d\n\n| e | f |\n|-|-|\n| g |",
		`{"type":"entity","name":"a","entityType":"b","observations":["c"]}`,
		"text,kind\n\"a\",event\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		h := enginetest.New(t, nil)
		first, failure := enginetest.Try[exchange.Imported](h, "import", nil, []byte(content))
		if failure != nil {
			require.NotEqual(t, fault.Internal, failure.Code, failure.Message)
			require.Empty(t, h.Files())
			return
		}
		h = h.Restarted("reading what was written")
		require.Empty(t, enginetest.Do[engine.Status](h, "status", nil).Problems)
		h.Days(2)
		second := importInto(h, content)
		require.Equal(t, []int{0, first.Added + first.Skipped}, []int{second.Added, second.Skipped})
	})
}
