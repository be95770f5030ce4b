package text

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// Register says what part a word plays in conversation.
type Register uint8

// The registers. Most words are Plain.
const (
	Plain    Register = iota
	Light             // frames a request, or keeps a conversation going
	Framing           // what notes call their owner: 用户住在杭州 is not about 用户
	Common            // an everyday word
	Borrowed          // an everyday word that software has taken over
	Coding            // about software
)

// Register gives the register of a folded word.
func (t *Tokeniser) Register(word string) Register {
	if first, _ := utf8.DecodeRuneInString(word); classOf(first) == unspaced {
		return chineseRegisters()[word]
	}
	return englishRegisters()[t.Spell(word).Stem]
}

// SpeaksOfCode says whether terms, which are those of one text, are often those of coding words.
func SpeaksOfCode(terms []Term) bool {
	const termsPerSign = 20
	signs, marked := 0, signMarks()
	for _, term := range terms {
		if !marked[term.Hash()>>(64-markBits)] {
			continue
		}
		switch register := englishRegisters()[term]; {
		case register == Coding || codingPairs()[term]:
			signs += 2
		case register == Borrowed:
			signs++
		}
	}
	return signs >= 2 && signs*termsPerSign >= len(terms)
}

const markBits = 14

var (
	// signMarks has a mark for the hash of each sign of code, which spares nearly all other terms two look-ups.
	signMarks = sync.OnceValue(func() *[1 << markBits]bool {
		var marks [1 << markBits]bool
		for term := range codingPairs() {
			marks[term.Hash()>>(64-markBits)] = true
		}
		for term := range englishRegisters() {
			marks[term.Hash()>>(64-markBits)] = true
		}
		return &marks
	})
	codingPairs = sync.OnceValue(func() map[Term]bool {
		pairs := map[Term]bool{}
		for word := range strings.FieldsSeq(chineseCodingWords) {
			chars := []rune(word)
			pairs[Pair(chars[0], chars[1])] = true
		}
		return pairs
	})
	chineseRegisters = sync.OnceValue(func() map[string]Register {
		lists := map[Register]string{
			Light: chineseLightWords, Framing: "用户", Common: chineseCommonWords,
			Borrowed: chineseBorrowedWords, Coding: chineseCodingWords,
		}
		return registersBy(lists, func(word string) string { return word })
	})
	englishRegisters = sync.OnceValue(func() map[Term]Register {
		lists := map[Register]string{
			Light: englishLightWords, Framing: "user", Common: englishCommonWords,
			Borrowed: englishBorrowedWords, Coding: englishCodingWords,
		}
		return registersBy(lists, func(word string) Term { return stemTerm(stem(word)) })
	})
)

func registersBy[K comparable](lists map[Register]string, key func(string) K) map[K]Register {
	registers := map[K]Register{}
	// Of two words with one stem, the more everyday one decides.
	for _, register := range []Register{Coding, Borrowed, Common, Framing, Light} {
		for word := range strings.FieldsSeq(lists[register]) {
			registers[key(word)] = register
		}
	}
	return registers
}

// These lists say how much a word tells about the subject of a message, where the dictionary cannot: it has no
// English, and its counts come from print, not from chat with a coding agent. Inflections are found by stem.
const (
	englishLightWords = `able actually add afternoon amazing appreciate ask available awesome back bad best better big bit call
certain change check cheers come consider cool correct current currently day different easy end enough evening
exactly explain fine find first get give go good great happen help hold idea interested keep kind know last
later like likely little long look lot love make many mean mention mind minute moment morning need never new next nice
night old option part people perfect place point possible pretty problem put question ready recent recently recommend
remember right say second see seem sense set show small soon sort sound specific start stuff suggest take talk tell
thing think three time today top try turn two type understand use usually wait want way welcome wonderful worry wrong
write tomorrow tonight yesterday`

	chineseLightWords = `早 早上 上午 中午 下午 晚上 今天 明天 昨天 今晚 现在 最近 刚才 马上 好久 好久不见 不见 一会 一会儿 稍 稍等 等等 收到 明白 了解 清楚 懂 感谢 辛苦 不错
厉害 棒 太棒了 没错 没问题 算了 原来 原来如此 开心 愉快 回来 先 走 看 看看 试试 想想 说说 讲 讲讲 聊 聊聊 告诉 解释 介绍 推荐 建议 问 问题
事 事情 东西 意思 原因 区别 不同 具体 情况 办法 方式 记得 写 改 改成 加 加上 弄 搞 成 叫 找 点 次 条 段 项 件 位 种 人 谢 见 回头 有人 两 两个 几个`

	// Many notes say what the user likes, hopes or plans, so these tell less than their counts in print suggest.
	chineseCommonWords = `喜欢 希望 习惯 打算`

	englishCommonWords = `account act action age air allow amount answer app appear apply area arm art base begin believe
black block blue board body book bottom box break bring business button buy card care carry case catch cause center
chance character child choose city clean clear close collection color common company compare complete condition connect
contain content control copy cost count country course cover create cut data date deal decide deep describe design
detail develop difference direct double draw drive drop early effect else empty enter environment event example exist
exit expect experience eye face fact fall family fast faster feel figure fill final finish fit follow force forget form
free friend front full game general green ground group grow half hand handle hang hard head hear high history home hope
hour house image immediately improve include increase information inside instead issue item job join key language large
late layout lead learn leave left less letter level life light limit line live local lose low main man manage map mark
market match matter meet member memory message miss money month move name near network note number offer open order
owner paper pass past pay period person pick piece plan play position post power present produce product program provide
public quick random range rate reach read real reason receive record red reduce remove repeat replace reply report
require rest result reverse review role room root round route rule save school screen search select send service share
short side sign simple single size slow smaller source space speak special speed spend split stand state status stay
step stop store story structure study style support switch system task team term text title total track true twice view
walk watch water week white whole window word work world year`

	englishBorrowedWords = `build class click column container default delete document edit element fail feature field
fix format generate import index input library link list load lock log merge method migrate model object output package
page path print process project pull push release remote request return row run stream table test tree unit update
value version warn`

	englishCodingWords = `algorithm api argument array async await backend bash binary boolean branch bug cache callback ci cli
closure code commit compile compiler config cpp css csv database debug dependency deploy diff div docker dockerfile
endpoint enum error exception file framework frontend function git github golang gradle html http https implement
integer interface java javascript json kotlin kubernetes lint linux loop makefile maven module mutex mysql nginx node
npm null parameter parse php pip plugin pnpm pointer port postgres postgresql proxy python query react rebase
recursion recursive redis refactor regex render repo repository runtime rust schema script sdk server shell socket sql
ssh stack string struct syntax tcp terminal thread timeout typescript url variable vue webpack xml yaml yarn c++ c#`

	chineseBorrowedWords = `实现 类型 错误 布局 合并 表 类 方法 对象 测试 执行 运行 优化 输出 输入 数据 点击 登录 请求 响应 返回 调用 提交
删除 安装 升级 格式 转换 匹配 查找 动态 静态 继承 封装 节点 元素 属性 样式 修复 排查 解析`

	chineseCodingWords = `代码 源码 编程 程序 函数 变量 常量 参数 数组 字符串 指针 链表 队列 堆栈 二叉树 哈希 算法 排序 递归 遍历 循环 异步 线程 进程 并发 回调 接口
模块 组件 插件 框架 脚本 编译 编译器 调试 报错 异常 日志 部署 重构 注释 单元 依赖 版本 分支 仓库 配置 缓存 数据库 索引 查询 字段 端口 服务器
前端 后端 页面 渲染 按钮 容器 镜像 内存 正则 表达式 语法 命令 终端 文件 目录 路径 权限 爬虫 性能 协程 拷贝 命名 重启 死锁`
)
