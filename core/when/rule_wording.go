package when

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/lang"
)

var (
	workingDays = []int{1, 2, 3, 4, 5}
)

// Weekday names a day of the week.
func Weekday(d time.Weekday) lang.Text {
	return lang.T(d.String(), "周"+string([]rune("日一二三四五六")[d]))
}

// Words says the rule as a person would: "every Friday at 17:00".
func (r *Rule) Words() lang.Text {
	if !r.sound() {
		return lang.T("a rule that cannot be read", "无法读取的重复规则")
	}
	said := r.dayWords()
	if r.Every != Minutely {
		said = lang.T("%s at %s", "%s %s").With(said, listOf(r.clocks(), clockWords))
	}
	if r.LeadMinutes > 0 {
		said = lang.T("%s, %s before", "%s，提前 %s").With(said, minutesWords(r.LeadMinutes))
	}
	if lastDay, _, _ := strings.Cut(r.Until, " "); lastDay != "" {
		if _, err := time.Parse(time.DateOnly, lastDay); err == nil {
			said = lang.T("%s, until %s", "%s，到 %s 为止").With(said, lastDay)
		}
	}
	return said
}

func (r *Rule) dayWords() lang.Text {
	weekdays := listOf(r.Weekdays, func(n int) lang.Text { return Weekday(time.Weekday(n % daysPerWeek)) })
	working := slices.Equal(r.Weekdays, workingDays)
	if working {
		weekdays = lang.T("working day (Monday to Friday, public holidays included)", "工作日（周一至周五，不考虑法定节假日和调休）")
	}
	every := r.everyWords()
	switch {
	case r.Qingming:
		return lang.T("every year at Qingming", "每年清明")
	case r.Lunar && len(r.Months) == 0:
		return lang.T("every lunar month on day %s", "农历每月%s").With(listOf(r.Days, lunarDayWords))
	case r.Lunar:
		return lang.T("every year on day %[2]s of %[1]s", "每年农历%s%s").With(listOf(r.Months, lunarMonthWords), listOf(r.Days, lunarDayWords))
	case r.Every == Weekly && r.Interval <= 1 && working:
		return lang.T("every %s", "每个%s").With(weekdays)
	case r.Every == Weekly && r.Interval <= 1:
		return lang.T("every %s", "每%s").With(weekdays)
	case r.Every == Weekly:
		return lang.T("%s on %s", "%s的%s").With(every, weekdays)
	case r.Every != Monthly && r.Every != Yearly:
		return every
	}
	within := listOf(r.Days, monthDayWords)
	if r.Nth == last {
		within = lang.T("the last %s", "最后一个%s").With(weekdays)
	} else if r.Nth > 0 {
		within = lang.T("the %[1]s %[3]s", "第%[2]d个%[3]s").With(ordinalWords(r.Nth), r.Nth, weekdays)
	}
	if len(r.Months) == 0 {
		return lang.T("%s on %s", "%s%s").With(every, within)
	}
	if r.Every == Monthly {
		every = lang.T("every year", "每年")
	}
	return lang.T("%[1]s on %[3]s of %[2]s", "%s%s%s").With(every, listOf(r.Months, func(n int) lang.Text {
		return lang.T(time.Month(n).String(), strconv.Itoa(n)+"月")
	}), within)
}

func (r *Rule) everyWords() lang.Text {
	name := map[Frequency]lang.Text{
		Daily: lang.T("day", "天"), Weekly: lang.T("week", "周"), Monthly: lang.T("month", "个月"), Yearly: lang.T("year", "年"),
	}[r.Every]
	switch {
	case r.Every == Minutely:
		return lang.T("every %s", "每 %s").With(minutesWords(r.Interval))
	case r.Interval > 1:
		return lang.T("every %d %ss", "每 %d %s").With(r.Interval, name)
	}
	return lang.T("every %s", "每%s").With(lang.T(name.English, strings.TrimPrefix(name.Chinese, "个")))
}

func minutesWords(count int) lang.Text {
	name := lang.T("minute", "分钟")
	switch {
	case count%minutesPerDay == 0:
		count, name = count/minutesPerDay, lang.T("day", "天")
	case count%60 == 0:
		count, name = count/60, lang.T("hour", "小时")
	}
	if count != 1 {
		name.English += "s"
	}
	return lang.T("%d %s", "%d %s").With(count, name)
}

func clockText(clock time.Duration) string {
	return fmt.Sprintf("%02d:%02d", int(clock/time.Hour), int(clock%time.Hour/time.Minute))
}

func clockWords(clock time.Duration) lang.Text {
	if clock >= 24*time.Hour {
		return lang.T("%s that night", "当夜 %s").With(clockText(clock - 24*time.Hour))
	}
	return lang.Same(clockText(clock))
}

func ordinalWords(n int) string {
	if n/10 == 1 {
		return strconv.Itoa(n) + "th"
	}
	return strconv.Itoa(n) + cmp.Or(map[int]string{1: "st", 2: "nd", 3: "rd"}[n%10], "th")
}

func monthDayWords(n int) lang.Text {
	if n == last {
		return lang.T("the last day", "最后一天")
	}
	return lang.T("the "+ordinalWords(n), strconv.Itoa(n)+"日")
}

func lunarMonthWords(n int) lang.Text {
	name := lang.T("lunar month "+strconv.Itoa(max(n, -n)), string([]rune("正二三四五六七八九十冬腊")[max(n, -n)-1])+"月")
	if n < 0 {
		return lang.T("leap %[1]s (the plain one in other years)", "闰%[1]s（无闰时按%[1]s）").With(name)
	}
	return name
}

func lunarDayWords(n int) lang.Text {
	if n == last {
		n = longestLunarMonth
	}
	name := string([]rune("初十廿三")[(n-1)/10]) + string(numerals[(n-1)%10+1])
	return lang.T(strconv.Itoa(n), cmp.Or(map[int]string{20: "二十", 30: "三十"}[n], name))
}

func listOf[T any](items []T, words func(T) lang.Text) (list lang.Text) {
	for i, item := range items {
		if i == 0 {
			list = words(item)
		} else {
			list = lang.T("%s, %s", "%s、%s").With(list, words(item))
		}
	}
	return list
}
