package similar

import (
	"strings"
	"sync"
	"unicode"

	"dsh-mindkeep/core/text"
)

const (
	// Agents write in the third person, so nearly every entry has one of these.
	userWords = `用户 user user's user’s`

	changeWords = `已 已经 现在 目前 如今 不再 取消 推迟 提前 延期 延长 缩短 升级 降级 调整 调到 上调 下调 暂停 停止 恢复 更换 更新 更正 变成
变为 变更 转为 放弃 重新
now anymore longer instead moved switched changed replaced renamed rescheduled postponed cancelled canceled extended
upgraded downgraded migrated updated increased decreased raised lowered quit stopped dropped`
	// turningPoints also tell of a change, and name its subject too.
	turningPoints = `新 开始 入职 离职 辞职 跳槽 升任 晋升 退休 毕业 升入 转学 转向 转到 分手 离婚 结婚 去世 出生 戒 戒烟 戒酒 戒掉 卖 卖掉 涨 涨到 降到 推到 以后 今后
new started began joined left resigned retired graduated promoted married divorced broke split died born sold bought ended gave`
	changeOpenings = "改换搬迁"

	negationWords    = `no not never none nor neither without cannot`
	negationOpenings = "不没无未别非勿"

	calendarWords = `今天 明天 昨天 今年 明年 去年 后年 早上 上午 中午 下午 晚上 凌晨 星期 礼拜 小时 分钟
monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
october november december today tomorrow yesterday pm`
	figureChars = "零〇一二两三四五六七八九十百千万亿半第每个年月日号周天点岁元块"
)

var (
	namesUser      = listed(userWords)
	isChangeWord   = listed(changeWords)
	isTurningPoint = listed(turningPoints)
	isComparing    = listed(`比 胜过 不如 than over`)
	isCount        = listed(`one two three four five six seven eight nine ten once twice half`)
	isWordOfHabit  = listed(`吃 喝 看 听 玩 平时 一向 eat eating drink drinking usually`)
	isNegationWord = listed(negationWords)
	isCalendarWord = listed(calendarWords)
)

func listed(list string) func(word string) bool {
	set := sync.OnceValue(func() map[string]bool { return text.WordSet(list) })
	return func(word string) bool { return set()[word] }
}

func tellsOfChange(word string) bool {
	return isChangeWord(word) || strings.ContainsRune(changeOpenings, firstRune(word))
}

func negates(word string) bool {
	return isNegationWord(word) || strings.ContainsRune(negationOpenings, firstRune(word)) ||
		strings.HasSuffix(word, "n't") || strings.HasSuffix(word, "n’t")
}

// isFigure says whether a word gives an amount or a time.
func isFigure(word string) bool {
	return unicode.IsDigit(firstRune(word)) || isCalendarWord(word) || strings.Trim(word, figureChars) == ""
}
