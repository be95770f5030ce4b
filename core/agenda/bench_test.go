package agenda_test

import (
	"fmt"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/engine/enginetest"
)

// BenchmarkReminders has 20 series of all kinds, and one memory in ten due.
func BenchmarkReminders(b *testing.B) {
	for _, size := range []int{100, 1000, 10_000} {
		h := newHost(b, object{"maxEntries": size})
		var memories []object
		for i := range size {
			memories = append(memories, object{"text": fmt.Sprint("note number ", i)})
			if i%10 == 0 {
				memories[i]["dueAt"] = fmt.Sprintf("2027-%02d-%02d 09:00", 1+i%12, 1+i%28)
			}
		}
		content, _ := json.Marshal(memories)
		_, failure := enginetest.Try[object](h, "import", nil, content)
		require.Nil(b, failure)
		for i := range 20 {
			timer(h, []string{"daily 8am", "每周一三五", "每月最后一天", "农历八月初三", "每年11月18日"}[i%5], fmt.Sprint("series ", i))
		}
		had := standing(h)
		for name, call := range map[string]func(){
			"nextWake": func() { enginetest.Do[object](h, "nextWake", nil) },
			"upcoming": func() { upcoming(h, "next month") },
			"turn": func() {
				enginetest.Do[object](h, "turn", object{"messages": []string{"明天呢"}, "texts": []string{had}})
			},
		} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					call()
				}
			})
		}
	}
}
