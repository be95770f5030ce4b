package similar

import (
	"slices"
	"strings"
	"sync"

	"dsh-mindkeep/core/text"
)

// claim is whom a note's first clause is about, and whether it adds one more of something. Two notes that are worded
// alike can both be true if these differ.
type claim struct {
	// relative has the words for the relative or friend that it is about, if any.
	relative []string
	// name is the person that it is about by name, and ofUser is set if it says that it is about the user.
	name   string
	ofUser bool
	// list names the list that it adds to, such as the user's allergies, and items what it adds.
	list  string
	items []topic
	// attributes names those that its text gives a value, and taggedAttributes those that its tags name.
	attributes, taggedAttributes []string
}

// relatives has a line for each person, with the words for them.
var relatives = byLine(`妈妈 母亲 我妈 老妈 妈 mother mom mum
爸爸 父亲 我爸 老爸 爸 father dad
父母 爸妈 parents
哥哥 弟弟 哥 弟 brother
姐姐 妹妹 姐 妹 sister
儿子 孩子 son child kid
女儿 孩子 daughter child kid
爷爷 外公 姥爷 grandfather grandpa
奶奶 外婆 姥姥 grandmother grandma
岳母 婆婆 岳父 公公 叔叔 舅舅 姑姑 小姨 表哥 表姐 表弟 表妹 uncle aunt cousin nephew niece
朋友 好友 闺蜜 同学 同事 邻居 friend colleague coworker neighbour neighbor`)

// Partners and roles can pass to someone else, so a note that only says who has one is about the user.
var roles = byLine(`老婆 妻子 太太 老公 丈夫 女朋友 男朋友 女友 男友 对象 wife husband girlfriend boyfriend partner
领导 老板 经理 上司 boss manager`)

// lists has a line for each thing that a person has many of, with the words that add to it.
var lists = byLine(`过敏 不耐受 allergic allergy allergies intolerant
喜欢 爱 最爱 喜爱 偏爱 钟爱 爱吃 爱喝 爱看 like likes love loves enjoy enjoys favourite favorite fond
讨厌 不吃 不喝 忌口 害怕 hates dislikes avoids
会 擅长 speaks plays knows
养 owns
去过 看过 读过 visited`)

// attributes has a line for each thing that a person has one of, with the words that give it a value.
// A new value seldom shares a word with the old one.
var attributes = byLine(`住 住在 搬 搬到 搬家 搬去 搬进 定居 住址 lives living moved relocated resides rents address
工作 上班 入职 离职 跳槽 辞职 就职 任职 供职 退休 升任 职业 works joined employer job resigned retired promoted hired
单身 女朋友 男朋友 女友 男友 分手 结婚 离婚 订婚 恋爱 在一起 single dating girlfriend boyfriend partner engaged married divorced broke
领导 老板 上司 主管 leader manager boss supervisor reports
手机 iphone phone pixel
电脑 笔记本 macbook thinkpad laptop computer
车 一辆 座驾 drives car
工资 月薪 年薪 薪水 涨薪 salary earns pay
房租 租金 rent
体重 公斤 weighs weight
上学 就读 升入 转学 幼儿园 小学 初中 高中 school attends
称呼 改名 名字 nickname name`)

var (
	isNaming     = listed(`叫 是 名叫 is are called named`)
	isPersonVerb = listed(`lives works likes loves enjoys hates dislikes prefers drives takes eats drinks studies speaks owns allergic`)
	isNoItem     = listed(`吃 喝 看 听 玩 弹 打 严重 轻微 轻度 重度 一只 eating drinking severe severely mild mildly badly seriously`)
)

// byLine gives, for each word of a table, the words on the first line that has it.
func byLine(table string) func() map[string][]string {
	return sync.OnceValue(func() map[string][]string {
		lines := map[string][]string{}
		for line := range strings.Lines(table) {
			words := strings.Fields(line)
			for _, word := range words {
				if lines[word] == nil {
					lines[word] = words
				}
			}
		}
		return lines
	})
}

// readClaim takes a folded text and its words.
func readClaim(t *text.Tokeniser, folded string, words []text.Word) (c claim) {
	c.attributes = attributesIn(words)
	if end := strings.IndexAny(folded, ",;。"); end >= 0 {
		words = slices.DeleteFunc(slices.Clone(words), func(w text.Word) bool { return w.Start > end })
	}
	c.readSubject(words)
	for i, word := range words {
		line := lists()[word.Text]
		if line == nil && i > 0 {
			line = lists()[words[i-1].Text+word.Text]
		}
		// 会 and 养 are also parts of many other words.
		if line != nil && (!word.IsChar() || word.Text != line[0] || i > 0 && (isOwner(words[i-1].Text) || words[i-1].Stop || words[i-1].Text == "新")) {
			c.list = line[0]
		} else if !isNoItem(word.Text) && !namesUser(word.Text) {
			c.items = withTopic(c.items, t, word.Text, topicWeight(t, word))
		}
	}
	return c
}

func attributesIn(words []text.Word) (names []string) {
	for i, word := range words {
		// "Moved to Friday" gives no address.
		timed := word.Text == "moved" && slices.ContainsFunc(words[i:min(len(words), i+3)], func(w text.Word) bool { return isFigure(w.Text) })
		if line := attributes()[word.Text]; line != nil && !timed {
			names = append(names, line[0])
		}
	}
	return names
}

// readSubject reads openings such as 用户的哥哥, "Ren's mother", 小王 and "Alice lives".
func (c *claim) readSubject(words []text.Word) {
	const reach = 4
	at := func(i int) string {
		if i < len(words) {
			return words[i].Text
		}
		return ""
	}
	for i := range min(len(words), reach) {
		word, owns := strings.CutSuffix(strings.ReplaceAll(at(i), "’", "'"), "'s")
		switch role := roles()[word]; {
		case relatives()[word] != nil:
			c.relative = relatives()[word]
		case role != nil && !isNaming(at(i+1)):
			c.relative = role
		case isOwner(word):
			c.ofUser = true
			continue
		case owns || word == "的" || word == "the":
			continue
		case i == 0 && isNickname(word):
			c.name = word
		case i == 0 && isNickname(word+at(1)):
			c.name = word + at(1)
		case i == 0 && !words[0].Stop && !words[0].Unspaced && !tellsOfChange(word) && (isPersonVerb(at(1)) || isPersonVerb(at(2)) && words[1].Stop):
			c.name = word
		}
		return
	}
}

// isNickname reports 小, 老 or 阿 before a common surname.
func isNickname(word string) bool {
	const surnames = "王李张刘陈杨黄赵吴徐孙胡朱何郭罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜林周"
	chars := []rune(word)
	return len(chars) == 2 && strings.ContainsRune("小老阿", chars[0]) && strings.ContainsRune(surnames, chars[1])
}

// compatible reports whether two notes can both be true however alike they are: they are about different people, or
// add different things to one list.
func (s *Subject) compatible(a, b *reading) bool {
	if s.aboutAnother(a, b) || s.aboutAnother(b, a) {
		return true
	}
	// A new liking may take an old one's place, if it says so. A new allergy never does.
	if a.list == "" || a.list != b.list || (a.list == "喜欢" || a.list == "讨厌") && max(a.change, b.change) == changeTold {
		return false
	}
	return !slices.ContainsFunc(a.items, func(item topic) bool {
		return s.weight(item) >= leastItemWeight && slices.ContainsFunc(b.items, item.overlaps)
	})
}

const leastItemWeight = 0.2

// aboutAnother reports whether a is about someone whom b does not speak of.
func (s *Subject) aboutAnother(a, b *reading) bool {
	names := func(r *reading, word string) bool { return mentions(r.said, s.topicOf(word)) }
	switch {
	case a.relative != nil:
		// The other may open with the name of the relative whom this one introduces.
		byName := !b.ofUser && b.relative == nil && len(b.topics) > 0 && s.weight(b.topics[0]) == b.topics[0].weight && mentions(a.said, b.topics[0])
		return !byName && !slices.ContainsFunc(a.relative, func(word string) bool { return names(b, word) })
	case a.name != "":
		// A name that fills the store is the user's own.
		return !names(b, a.name) && (b.ofUser || b.name != "") && s.weight(s.topicOf(a.name)) >= 1
	}
	return false
}

// sharesAttribute reports whether one note's text gives a value to an attribute that the other has, by its text or tags.
func sharesAttribute(a, b *reading) bool {
	gives := func(a, b *reading) bool {
		return slices.ContainsFunc(a.attributes, func(name string) bool {
			return slices.Contains(b.attributes, name) || slices.Contains(b.taggedAttributes, name)
		})
	}
	return gives(a, b) || gives(b, a)
}
