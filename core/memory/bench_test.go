package memory_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/settings"
)

// BenchmarkWrites times the rules alone, with no file, on notes that share many words.
func BenchmarkWrites(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	words := strings.Fields(`用户 的 在 和 了 喜欢 计划 周末 上午 朋友 同事 妈妈 女儿 公司 医院 学校 咖啡 跑步 旅行 会议 项目 报告 部署 数据库
		房租 装修 体检 考试 电影 音乐 做饭 地铁 杭州 成都 预算 合同 客户 论文 疫苗 签证 Redis Python 3 15 200 ， ，`)
	phrase := func(length int) (s string) {
		for range length {
			s += words[random.IntN(len(words))]
		}
		return s
	}
	cues := func() []string { return []string{phrase(2), phrase(2), phrase(2), phrase(2)} }
	for _, size := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			c := &call.Context{
				Now: codec.TimeOf(time.Date(2026, 11, 20, 0, 0, 0, 0, time.UTC)), Zone: time.UTC, Codec: codec.New(time.UTC),
				Settings: new(settings.Defaults()), Actor: call.Person, Writer: "bench", Random: random,
			}
			c.Settings.MaxEntries = 2 * size
			bank := memory.NewBank()
			for range size {
				e := &entry.Entry{ID: bank.NewID(c), Text: phrase(8 + random.IntN(16)), Cues: cues()}
				e.Complete(c)
				require.NoError(b, bank.Put(c, e))
			}
			bank.Commit()
			for name, input := range map[string]func() memory.ActionInput{
				"remember": func() memory.ActionInput {
					return memory.ActionInput{Action: memory.Add, Text: phrase(16), Details: memory.Details{Cues: cues()}}
				},
				"curate": func() memory.ActionInput { return memory.ActionInput{Action: memory.Curate} },
			} {
				write := func() {
					_, err := bank.Act(c, input(), nil)
					require.NoError(b, err)
					bank.Rollback()
				}
				write()
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						write()
					}
				})
			}
		})
	}
}
