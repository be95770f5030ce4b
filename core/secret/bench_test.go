package secret_test

import (
	"strings"
	"testing"

	"dsh-mindkeep/core/secret"
)

func BenchmarkFind(b *testing.B) {
	const english = "The team deploys from main on Fridays, and release 2.4 needs Node 24 and a clean pnpm lockfile."
	for _, c := range []struct{ name, text string }{
		{"english", english},
		{"chinese", "用户每周三晚上去游泳，不吃香菜，喜欢乌龙茶；最近在准备 11 月的考试，希望回答简短一些，代码示例用 TypeScript。"},
		{"about secrets", "The password is hashed with bcrypt, and token = lexer.next()"},
		{"english x1000", strings.Repeat(english, 1000)},
		{"commands x1000", strings.Repeat("zip -r ", 1000)},
		{"labels x1000", strings.Repeat("token=$A ", 1000)},
		{"labels x10000", strings.Repeat("token=$A ", 10000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.text)))
			for b.Loop() {
				secret.Find(c.text)
			}
		})
	}
}
