package query

import (
	"strings"
	"sync"
)

// role is a set of the parts that a word can play in talk.
type role uint8

const (
	firstPerson role = 1 << iota
	requesting
	tasking
	questioning
	lookingBack
	pointing // at something said before
	linking  // it carries a sentence on
)

var roles = sync.OnceValue(func() map[string]role {
	byWord := map[string]role{}
	for played, list := range map[role]string{
		firstPerson: `我 我们 咱 咱们 i i'm im i've me my we our`,
		requesting:  `帮 给 替 告诉 do help tell give show let`,
		tasking: `写 改 改成 讲 讲讲 翻译 解释 总结 润色 生成 计算 write rewrite translate explain summarise summarize
			generate calculate`,
		questioning: `什么 啥 哪 哪里 哪儿 哪个 哪些 谁 几 多少 干什么 干嘛 what what's whats where which who when`,
		lookingBack: `before previous previously former formerly original originally earlier old was were did`,
		pointing: `它 他 她 它们 他们 她们 那 这 那个 这个 那些 这些 那样 这样 那么 这么 那里 那儿 那种 这种 呢 继续
			it it's its that that's those they them their he him his she her one ones instead else continue`,
		linking: `但 但是 可是 不过 还 还有 还是 然后 而且 所以 因为 就是 如果 要是 也 嗯 是 不是 没有
			and but also so then because or yes yeah no`,
	} {
		for word := range strings.FieldsSeq(list) {
			byWord[word] |= played
		}
	}
	return byWord
})

func (w word) is(r role) bool { return w.roles&r != 0 }

func (m message) has(r role) bool { return m.roles&r != 0 }
