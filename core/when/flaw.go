package when

import (
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// flaw is why a text names no one moment.
type flaw uint8

const (
	sound flaw = iota
	blank
	tooLong
	unread
	noSuchDate
	noSuchTime
	unclearOrder
	shortYear
	unclearHalf
	unclearZoneName
	wrongWeekday
	noDay
	noTime
	noYear
	tooFar
	tooOften
	tooManyRepeats
	mixedRule
	endsTooSoon
	timesByDay
	unnamedTimes
)

// maxMomentBytes is far more than any one moment needs.
const maxMomentBytes = 200

var causes = [...]lang.Text{
	blank:           {English: "it is empty", Chinese: "内容为空"},
	tooLong:         {English: "it is too long to be one time", Chinese: "内容太长，不是一个时间"},
	unread:          {English: "%q is not understood", Chinese: "无法识别“%s”"},
	noSuchDate:      {English: "there is no such date", Chinese: "没有这个日期"},
	noSuchTime:      {English: "there is no such time of day", Chinese: "没有这个时刻"},
	unclearOrder:    {English: "either number could be the month", Chinese: "分不清哪个是月、哪个是日"},
	shortYear:       {English: "the year needs four digits", Chinese: "年份需要写四位"},
	unclearHalf:     {English: "it could be before or after noon", Chinese: "分不清是上午还是下午"},
	unclearZoneName: {English: "several time zones have that name, so give an offset such as +08:00", Chinese: "多个时区都用这个缩写，请改用 +08:00 这样的时差"},
	wrongWeekday:    {English: "the date does not fall on that day of the week", Chinese: "日期和星期对不上"},
	noDay:           {English: "it names a period, not one day", Chinese: "这是一段时间，没有指明哪一天"},
	noTime:          {English: "it needs a time of day", Chinese: "需要写明几点"},
	tooOften:        {English: "a reminder repeats once an hour at most", Chinese: "提醒最多每小时重复一次"},
	tooManyRepeats:  {English: "a count of repeats is 1,000 at most", Chinese: "重复次数最多 1000 次"},
	mixedRule:       {English: "its days and its interval do not go together", Chinese: "日期和重复间隔对不上"},
	endsTooSoon:     {English: "it ends before its first time", Chinese: "还没到第一次就已结束"},
	timesByDay:      {English: "its days have different times, so set one reminder for each", Chinese: "各天的时间不同，请分别设置提醒"},
	unnamedTimes:    {English: "it says how often but not when, so name each day and time", Chinese: "只说了几次，请写明每一次的日子和时间"},
	tooFar:          {English: "it is not between the years 1900 and 2200", Chinese: "不在 1900 至 2200 年之间"},
	noYear:          {English: "it needs a full date, with the year", Chinese: "需要带年份的完整日期"},
}

// refusal explains a reading's flaw. examples are forms that work.
func refusal(text string, r reading, examples lang.Text) error {
	cause := causes[r.flaw]
	switch date, hour, minute := r.date.from, r.clock.hour, r.clock.minute; r.flaw {
	case unread:
		cause = cause.With(shortened(r.rest))
	case unclearHalf:
		cause = lang.T("%s, so say which: %02d:%02d or %d:%02d", "%s，请说明是 %02d:%02d 还是 %d:%02d").With(cause, hour, minute, hour+12, minute)
	case unclearOrder:
		cause = lang.T("%s, so say which: %s or %s", "%s，请说明是 %s 还是 %s").With(cause, date, dateOf(date.year(), date.utc().Day(), date.month()))
	default:
	}
	message := lang.T("Cannot read the time %q: %s. Write it like %s.", "无法读取时间“%s”：%s。请写成 %s 这样的格式。")
	return fault.New(fault.InvalidInput, message, shortened(text), cause, examples)
}

func shortened(text string) string {
	const maxChars = 60
	chars := 0
	for i := range text {
		if chars++; chars > maxChars {
			return text[:i] + "…"
		}
	}
	return text
}
