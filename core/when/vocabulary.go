package when

import (
	"strings"
	"sync"
)

// symbol is what a token means to the grammar. Chinese and English words share symbols where they share syntax.
type symbol uint8

const (
	other symbol = iota // Nothing that the grammar knows.
	finish
	number
	ordinal // 20th, first
	nth     // 第
	few
	half
	article
	counter // 个
	span    // A unit of time; the value is a unit.
	dayMark // 日, 号
	oClock
	quarterHour
	namedDay  // The value is days from today.
	namedYear // The value is years from this one.
	weekday   // The value is days from Monday.
	weekend
	monthName
	season   // The value is its first month.
	halfYear // The value is its first month.
	quarterName
	holiday // The value is month*100 + day.
	movable // The value is a lunar month*100 + day, or 0 for Qingming.
	lunar
	leapMonth
	lunarMonthName
	lunarDayName
	vacation
	step // last, this, next; the value is the direction.
	recent
	coming
	lately
	ago
	later
	within
	stage   // The value is a third.
	dayPart // The value is a part.
	thatDay
	every
	measure // A word that makes the number before it a quantity.
	cue     // A preposition that announces a time.
	in
	on
	at
	by
	since
	onwards
	between
	the
	of
	and
	to
	about
	zoneName // The value is minutes east of UTC.
	unclearZone
	timeMark // The T of ISO 8601.
	dash
	slash
	dot
	colon
	plus
	comma
	bracket
)

// meaning is one sense of a word.
type meaning struct {
	symbol symbol
	part   part // For words such as 今晚, which name a day and a part of it.
	common bool // Also an everyday word or a name, so it needs support from its neighbours.
	value  int
	more   int // The further days of a word such as 明后天.
}

// vocabulary is a trie of words, by folded character. Node 0 stands for no word.
type vocabulary struct {
	// first has the node of each character that starts a word or a number.
	first [lastHan + 1]uint16
	nodes []node
	// known marks the characters that any word has.
	known [lastHan + 1]bool
}

type node struct {
	meaning
	edges []edge
	// towardsCalendar says that a word of the calendar starts so.
	towardsCalendar bool
}

type edge struct {
	char rune
	to   uint16
}

// words is built on first use, because the WebAssembly module pays for package initialisation at every start.
var words = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{nodes: make([]node, 1, 2048)}
	v.add(other, 0, strings.Join(strings.Split(string(numerals)+"两兩百", ""), "|"))
	v.addCalendar()
	v.addLunar()
	v.addRelations()
	v.addClock()
	v.addGlue()
	return v
})

// after gives the node that a character leads to from another, or from the start of a word if that is 0.
func (v *vocabulary) after(from uint16, char rune) uint16 {
	if from == 0 && char <= lastHan {
		return v.first[char]
	}
	for _, e := range v.nodes[from].edges {
		if e.char == char {
			return e.to
		}
	}
	return 0
}

// define gives one meaning to each of the alternatives, which are separated by "|".
func (v *vocabulary) define(m meaning, alternatives string) {
	for word := range strings.SplitSeq(alternatives, "|") {
		var at uint16
		for _, char := range word {
			next := v.after(at, char)
			if next == 0 {
				next, v.nodes = uint16(len(v.nodes)), append(v.nodes, node{})
				if at == 0 {
					v.first[char] = next
				} else {
					v.nodes[at].edges = append(v.nodes[at].edges, edge{char, next})
				}
			}
			at, v.known[char] = next, true
			v.nodes[at].towardsCalendar = v.nodes[at].towardsCalendar || m.isOfCalendar()
		}
		v.nodes[at].meaning = m
	}
}

func (v *vocabulary) add(s symbol, value int, alternatives string) {
	v.define(meaning{symbol: s, value: value}, alternatives)
}

// series defines words whose values count up from first. A word that ends in "?" is common.
func (v *vocabulary) series(s symbol, first int, entries ...string) {
	for i, entry := range entries {
		for word := range strings.SplitSeq(entry, "|") {
			word, common := strings.CutSuffix(word, "?")
			v.define(meaning{symbol: s, value: first + i, common: common}, word)
		}
	}
}

func (v *vocabulary) addCalendar() {
	v.series(monthName, 1, "january|jan?", "february|feb?", "march?|mar?", "april?|apr?", "may?", "june?|jun?",
		"july|jul?", "august?|aug?", "september|sept?|sep?", "october|oct?", "november|nov?", "december|dec?")
	v.series(weekday, 0, "monday|mon?", "tuesday|tue?|tues?", "wednesday|wed?", "thursday|thu?|thur?|thurs?",
		"friday|fri?", "saturday|sat?", "sunday|sun?")
	for _, week := range []string{"周", "週", "星期", "礼拜", "禮拜"} {
		v.add(span, int(weeks), week)
		v.series(weekday, 0, week+"一", week+"二", week+"三", week+"四", week+"五", week+"六", week+"日|"+week+"天")
	}
	v.add(weekend, 0, "周末|週末|weekend")
	v.series(span, int(seconds), "秒|秒钟|second|seconds|sec|secs|s", "分|分钟|分鐘|minute|minutes|min|mins",
		"小时|小時|钟头|hour|hours|hr|hrs|h", "天|day|days", "week|weeks", "月|月份|month|months",
		"季度|quarter|quarters", "年|年度|year|years")
	v.add(dayMark, 0, "日|号|號")
	for i, names := range []string{"春天|春季|spring", "夏天|夏季|summer", "秋天|秋季|autumn|fall", "冬天|冬季|winter"} {
		v.add(season, 3+3*i, names)
	}
	v.add(halfYear, 1, "上半年")
	v.add(halfYear, 7, "下半年")
	v.series(quarterName, 1, "q1", "q2", "q3", "q4")
	v.add(holiday, 101, "元旦|元旦节|new year's day|new years day")
	v.add(holiday, 214, "情人节|valentine's day|valentines day")
	v.add(holiday, 308, "妇女节|三八节|women's day")
	v.add(holiday, 401, "愚人节|april fools' day|april fool's day|april fools day")
	v.add(holiday, 501, "劳动节|五一|五一节|五一劳动节")
	v.add(holiday, 601, "儿童节|六一|六一儿童节")
	v.add(holiday, 910, "教师节")
	v.add(holiday, 1001, "国庆|国庆节")
	v.add(holiday, 1031, "万圣节|万圣夜|halloween")
	v.add(holiday, 1111, "双十一|双11|光棍节")
	v.add(holiday, 1224, "平安夜|christmas eve")
	v.add(holiday, 1225, "圣诞|圣诞节|christmas|christmas day|xmas")
	v.add(holiday, 1231, "跨年夜|new year's eve|new years eve")
	v.add(vacation, 0, "假期|长假|小长假|期间|黄金周")
	v.series(stage, int(opening), "初|上旬|early|beginning|start", "中|中旬|mid|middle", "底|末|下旬|late|end")
}

func (v *vocabulary) addLunar() {
	for date, names := range map[int]string{
		101: "春节|过年|chinese new year|lunar new year|spring festival", 115: "元宵节", 505: "端午|端午节|dragon boat festival",
		707: "七夕|七夕节", 715: "中元节", 815: "中秋|中秋节|mid-autumn festival", 909: "重阳|重阳节", 1208: "腊八节",
		1230: "除夕|大年三十", 0: "清明|清明节|qingming",
	} {
		v.add(movable, date, names)
	}
	v.add(lunar, 0, "农历|農曆|阴历|陰曆|旧历|lunar")
	v.add(leapMonth, 0, "闰|閏|leap")
	v.add(lunarMonthName, 1, "正月")
	v.series(lunarMonthName, 11, "冬月", "腊月|臘月")
	v.add(lunarDayName, 20, "廿")
	for n := 1; n <= 10; n++ {
		v.add(lunarDayName, n, "初"+string(numerals[n]))
		v.add(movable, 100+n, "大年初"+string(numerals[n]))
		v.add(lunarDayName, 20+n, "廿"+string(numerals[n]))
	}
}

func (v *vocabulary) addRelations() {
	v.series(namedDay, -3, "大前天", "前天|day before yesterday", "昨天|昨日|yesterday", "今天|今日|today",
		"明天|明日|tomorrow|tmr", "后天|後天|day after tomorrow", "大后天")
	v.define(meaning{symbol: namedDay, more: 1}, "今明两天|今明天")
	v.define(meaning{symbol: namedDay, value: 1, more: 1}, "明后天|明后两天")
	v.series(namedYear, -3, "大前年", "前年", "去年", "今年", "明年", "后年")
	v.series(step, -2, "上上", "上|上一|last|previous", "这|這|这一|本|this", "下|下一|next", "下下")
	v.add(recent, 0, "最近|近|过去|past")
	v.add(coming, 0, "未来|今后|coming")
	v.add(coming, 1, "接下来|近期|upcoming|coming up") // These also stand alone, for the days ahead.
	v.add(lately, 0, "the other day|前些天|前些日子|近日")
	v.add(ago, 0, "前|之前|以前|ago")
	v.add(later, 0, "后|後|之后|以后|later|from now")
	v.add(within, 0, "内|之内|以内|within")
	v.series(number, 1, "one", "two|couple|couple of", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty")
	v.add(number, 30, "thirty")
	v.add(number, 40, "forty")
	v.add(number, 45, "forty five")
	v.series(ordinal, 1, "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
	v.add(few, 0, "几|幾|few|several")
	v.add(half, 0, "半|half")
	v.add(by, backward, "before")
	v.add(cue, forward, "after")
	v.add(nth, 0, "第")
	v.add(step, -1, "最后一|final")
}

func (v *vocabulary) addClock() {
	v.series(dayPart, int(smallHours), "凌晨|am|a.m.|a.m", "早上|早晨|清晨|上午|早|morning", "中午|正午|noon|midday",
		"下午|午后|afternoon", "pm|p.m.|p.m", "傍晚", "晚上|晚间|夜里|夜间|深夜|晚|evening|night", "半夜|午夜|midnight")
	v.define(meaning{symbol: namedDay, value: -1, part: evening}, "昨晚|昨夜|last night")
	v.define(meaning{symbol: namedDay, part: morning}, "今早|今晨|今早上|this morning")
	v.define(meaning{symbol: namedDay, part: afternoon}, "this afternoon")
	v.define(meaning{symbol: namedDay, part: evening}, "今晚|今晚上|今夜|tonight|this evening")
	v.define(meaning{symbol: namedDay, value: 1, part: morning}, "明早|明早上|明晨")
	v.define(meaning{symbol: namedDay, value: 1, part: evening}, "明晚|明晚上")
	v.add(oClock, 0, "点|點|点钟|点整|时|時|o'clock|oclock")
	v.add(quarterHour, 0, "刻|刻钟")
	v.add(timeMark, 0, "t")
	v.add(zoneName, 0, "z|utc|gmt|ut")
	v.add(zoneName, 8*60, "北京时间")
	for i, names := range []string{"edt", "est|cdt", "mdt", "mst|pdt", "pst"} {
		v.add(zoneName, -(4+i)*60, names)
	}
	v.add(unclearZone, 0, "cst|ist|bst")
}

func (v *vocabulary) addGlue() {
	for s, alternatives := range map[symbol]string{
		article: "a|an", counter: "个|個", the: "the", of: "of|的", and: "and|和|与|及|或", in: "in|过|再过", at: "at|@|在|于",
		on: "on", cue: "during|around|throughout|as of|month of|year of", by: "by|due|截止|截至|最晚|最迟",
		since: "since", onwards: "以来|至今", between: "between|from|从", to: "到|至|~|to|until|till|through|thru",
		about: "左右|整|sharp", thatDay: "那天|当天|那晚", every: "每|每个|every|each|每逢|每一个",
		dash: "-|–|—", slash: "/", dot: ".|。", colon: ":", plus: "+", comma: ",|、", bracket: "(|)",
		measure: "ms|px|kb|mb|gb|bytes|bits|chars|characters|tokens|words|lines|rows|items|files|steps|users|people|" +
			"times|miles|km|requests|records|entries|iterations|retries|attempts|epochs|" +
			// Longer words that hide a false date at their start or end.
			"周围|周期|周年|周边|年级|年薪|月薪|月饼|月亮|月光|号线|号楼|号电池|初中|初始|末尾|底层|中心|中间件|马上|加上|线上|线下|以上|以下|" +
			"一下|剩下|版本|成本|基本|日本|脚本|文本|目前|当前|提前|然后|最后|如今|附近|将近|接近|后天性|前端|后端|后台|圣诞树|" +
			"年头|年轻|聪明|超过|通过|不过|经过|做过|写过|看过|清明上河图",
	} {
		v.add(s, 0, alternatives)
	}
}
