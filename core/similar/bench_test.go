package similar_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"dsh-mindkeep/core/similar"
)

// BenchmarkAWrite finds and judges the candidates for one new text among 10,000 entries that share many words.
func BenchmarkAWrite(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	words := strings.Fields(`用户 的 在 和 了 喜欢 计划 周末 上午 朋友 同事 妈妈 女儿 公司 医院 学校 咖啡 跑步 旅行 会议 项目 报告 部署 数据库
		房租 装修 体检 考试 电影 音乐 做饭 地铁 杭州 成都 预算 合同 客户 论文 疫苗 签证 Redis Python 3 15 200 ， ，`)
	sentence := func(length int) string {
		var s strings.Builder
		for range length {
			s.WriteString(words[random.IntN(len(words))])
		}
		return s.String()
	}
	texts := make([]string, 10_000)
	for i := range texts {
		texts[i] = sentence(8 + random.IntN(24))
	}
	index, all := indexOf(texts...), func(int) bool { return true }
	noteAt := func(slot int) similar.Note { return note(texts[slot]) }
	for name, text := range map[string]string{"sentence": sentence(16), "longest": sentence(9000)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				subject := similar.NewSubject(index, note(text), similar.NoSlot, nil, defaultThreshold)
				for _, slot := range subject.Candidates(noteAt, all) {
					subject.Compare(noteAt(slot), slot)
				}
			}
		})
	}
}
