package text

import (
	"strings"
	"sync"
)

// Stop words name no subject: grammar, and the greetings and fillers of conversation.
const (
	englishStopWords = `a about above after again against all almost also although always am among an and another any
anybody anyone anything anyway are around as at be because been before being below between both but by can cannot
could did do does doing done down during each either else even ever every everyone everything few for from further
had has have having he her here hers herself him himself his how however i if in into is it its itself just let may
maybe me might mine more most much must my myself neither no nor not now of off on once one ones only onto or other
others our ours ourselves out over own per perhaps quite rather really same shall she should since so some somebody
someone something still such than that the their theirs them themselves then there these they this those though
through to too toward towards under until up upon us very via was we were what whatever when where whether which
while who whom whose why will with within without would yet you your yours yourself
ah alright bye goodbye haha hello hey hi hm hmm lol nope oh ok okay please pls sorry sure thank thanks thx um well
wow yeah yep yes continue proceed dont im ive`

	chineseStopWords = `的 地 得 了 着 过 是 在 有 和 与 及 或 而 但 也 都 就 还 又 再 才 很 太 更 最 挺 不 没 别 把 被 给 让 对 向 从 到
为 以 于 之 其 所 等 这 那 哪 谁 啥 几 么 个 些 一 我 你 您 他 她 它 咱 们 吗 呢 吧 啊 呀 哦 噢 喔 嗯 哈 嘿 嗨 哎 唉 啦 嘛 呗 哇 呵 喂
会 能 要 想 该 请 帮 来 去 说 做 好 行 下 上 里 中 时 后 前 跟 并 且 则 即 将 已 曾 只 真 多 怎 咋 何 此 每 各 某 用
我们 你们 他们 她们 它们 咱们 自己 大家 这个 那个 哪个 这些 那些 哪些 这里 那里 哪里 这儿 那儿 哪儿 这样 那样 这么 那么 这种 那种 哪种
什么 怎么 怎样 怎么样 怎么办 如何 为什么 为何 多少 是否 是不是 有没有 能不能 可不可以 会不会 要不要 什么样 干什么 干嘛
一个 一些 一下 一点 一种 一样 一直 有点 有些 有的 其他 其它 其中 别的 任何 所有 可以 可能 应该 能够 需要 已经 正在 曾经 还是 还有 还要
或者 以及 并且 而且 但是 可是 不过 然而 因为 所以 因此 如果 要是 虽然 即使 然后 接着 于是 就是 不是 没有 不要 不会 不能 不用 只是 只有
关于 对于 为了 通过 除了 之后 之前 以后 以前 时候 的话 非常 特别 比较 真的 真是 其实 当然 到底 究竟 总是 好像 似乎 觉得 知道
你好 您好 哈喽 早安 午安 晚安 早上好 晚上好 再见 拜拜 谢谢 谢谢你 多谢 好的 好吧 好啊 哈哈 哈哈哈 呵呵 嘿嘿 嗯嗯 请问 麻烦 帮忙 没事 没关系
不客气 对不起 不好意思 继续 著 妳`
)

var stopWords = sync.OnceValue(func() map[string]bool { return WordSet(englishStopWords, chineseStopWords) })

// IsStopWord says whether a folded word names no subject.
func IsStopWord(word string) bool { return stopWords()[withoutContraction(word)] }

// WordSet gives the words of some lists, in which spaces separate them.
func WordSet(lists ...string) map[string]bool {
	set := map[string]bool{}
	for _, list := range lists {
		for word := range strings.FieldsSeq(list) {
			set[word] = true
		}
	}
	return set
}
