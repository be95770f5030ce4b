package when_test

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // The zones must not depend on the machine.

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/when"
)

var (
	shanghai = time.FixedZone("", 8*60*60)
	// wednesday is the "now" of every table.
	wednesday = time.Date(2026, 11, 18, 15, 0, 0, 0, shanghai)
)

func zone(t testing.TB, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	require.NoError(t, err)
	return location
}

// daysOf writes spans as "first..last" days, with "?" after a yearless one.
func daysOf(spans []when.Span) string {
	var parts []string
	for _, s := range spans {
		part := s.From.Format(time.DateOnly)
		if last := s.To.Add(-time.Second).Format(time.DateOnly); last != part {
			part += ".." + last
		}
		if s.Yearless {
			part += "?"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// namedPeriods maps days to the texts, separated by "|", that name them.
var namedPeriods = map[string]string{
	"2026-03-20": "2026年3月20日|二〇二六年三月二十日|２０２６年３月２０日|2026 年 3 月 20 号去哪了|26年3月20日|今年3月20日|2026-03-20|2026/3/20|" +
		"2026.3.20|at 2026-03-20T10:00:00Z|20 March 2026|March 20, 2026|MARCH 20TH 2026|the 20th of March, 2026|20/03/2026|20-Mar-2026",
	"2026-03-20?":                                     "3月20号|三月二十日晚上|3月20|March 20th|Mar. 20|20 March|on march 20|on 3/20",
	"2025-12-25?":                                     "12月25日|圣诞节|at Christmas",
	"2024-02-29?":                                     "2月29日",
	"2026-03-01..2026-03-31?":                         "三月|3月份|in March|in march we moved",
	"2026-03-01..2026-03-10?":                         "3月初|三月上旬|early March|the beginning of March",
	"2026-03-11..2026-03-20?":                         "3月中旬|mid-March",
	"2026-03-21..2026-03-31?":                         "3月底|3月下旬|late March|the end of March",
	"2026-03-20..2026-03-25?":                         "3月20日到25日|3月20日-25日|3月20到25号|March 20-25|from March 20 to March 25|between March 20 and 25",
	"2023-03-20..2023-03-25":                          "2023年3月20日至25日|March 20-25, 2023|between March 20 and March 25, 2023|2023-03-20~2023-03-25|2023-03-20 - 2023-03-25",
	"2026-03-01..2026-05-31?":                         "3月至5月|3到5月|3-5月|between March and May|春天|in the spring",
	"2025-12-01..2026-02-28?":                         "12月到2月|冬天",
	"2026-01-01..2026-06-30":                          "今年上半年|the first half of 2026|the first half of this year",
	"2026-04-01..2026-06-30?":                         "第二季度|二季度|in Q2|in the second quarter",
	"2025-04-01..2025-06-30":                          "去年第二季度|Q2 2025|the second quarter of 2025|2025年Q2",
	"2025-06-01..2025-08-31":                          "去年夏天|去年的夏天|summer 2025|the summer of 2025",
	"2026-06-01..2026-08-31":                          "last summer|this summer|this past summer",
	"2026-11-17":                                      "昨天|昨晚|Yesterday|last night|last Tuesday|这周二",
	"2026-11-16":                                      "前天晚上|the day before yesterday|周一|on Monday|16号那天|本月16日|16号我去哪了|16 号要交的|am I free on the 16th?|the morning of the 16th",
	"2026-11-15":                                      "三天前|3 天之前|three days ago|上周日",
	"2026-11-13":                                      "last Friday|上周五|上个星期五|周五|Friday last week|this past Friday",
	"2026-11-11":                                      "上周三|上礼拜三|last Wednesday",
	"2026-11-09..2026-11-15":                          "上周|上个星期|last week|上周一直在加班|上周三次迟到|上周日志",
	"2026-11-02..2026-11-08":                          "上上周",
	"2026-11-14..2026-11-15":                          "上个周末|上周末|last weekend",
	"2026-10-01..2026-10-31":                          "上个月|上月|last month|a month ago|一个月前|last October",
	"2026-11-04..2026-11-18":                          "最近两周|过去14天|the past two weeks|in the last 2 weeks",
	"2026-11-15..2026-11-18":                          "the past 3 days|近三天|这三天",
	"2026-11-11..2026-11-18":                          "前几天|最近几天|the past week|the other day",
	"2026-11-11..2026-11-16":                          "几天前|a few days ago",
	"2026-11-01..2026-11-07":                          "two weeks ago|两周前|a couple of weeks ago",
	"2026-05-01..2026-05-31":                          "last May|this May|半年前|2026-05",
	"2023-05-01..2023-05-31":                          "May 2023|may 2023|May, 2023|2023年5月",
	"2022-01-01..2022-12-31":                          "in 2022|2022年|4 years ago",
	"2020-01-01..2022-12-31":                          "from 2020 to 2022|2020年到2022年|2020-2022年",
	"2026-05-01..2026-05-07?":                         "the first week of May|五月第一周|5月的第1个星期",
	"2026-05-25..2026-05-31?":                         "the last week of May|5月最后一周",
	"2023-06-30":                                      "the last Friday of June 2023",
	"2025-10-01":                                      "去年国庆|2025年国庆节",
	"2026-03-01..2026-11-18":                          "since March|3月以来",
	"2026-02-17?":                                     "春节|过年|Chinese New Year",
	"2025-01-28":                                      "去年除夕",
	"2025-01-28..2025-02-04":                          "2025年春节假期",
	"2026-10-01..2026-10-07?":                         "国庆假期|十一期间|10月1日到7日",
	"2026-09-25? 2026-04-05? 2026-06-19? 2026-03-03?": "中秋、清明节、端午和元宵节",
	"2022-10-23..2022-10-25":                          "the Sunday before October 25, 2022|two days before 25 Oct 2022|2 days after 2022-10-23",
	"2023-06-02..2023-06-09":                          "the week before 9 June 2023",
	"2025-03-01..2025-03-31":                          "last year in March|March last year",
	"2026-03-10? 2026-03-12? 2026-03-14?":             "3月10日、12日和14日",
	"2023-03-01..2023-03-31 2023-05-01..2023-05-31":   "2023年3月和5月",
	"2026-11-23..2026-11-29":                          "下周|next week",
	"2026-11-17 2026-11-18":                           "昨天和今天|yesterday or today",
}

func TestSpansReadsThePeriodsThatAQueryNames(t *testing.T) {
	for want, texts := range namedPeriods {
		for text := range strings.SplitSeq(texts, "|") {
			assert.Equal(t, want, daysOf(when.Spans(text, wednesday)), text)
		}
	}
}

func TestSpansFindsNoDateInOrdinaryTalk(t *testing.T) {
	for _, text := range []string{
		"", "may I ask", "May I ask", "march on", "this may help", "version 2 may break", "the end may come", "we march 5 miles",
		"v1.2.3", "3.5", "in 3.5", "port 2024", "1/2 cup", "stir in 1/2 cup", "十分好", "一点点", "3号线", "5号电池", "一周三次", "3个月",
		"192.168.1.10", "10.2026.3.20", "v2026.3.20", "2026.3.20.1", "CVE-2021-11-22x", "gpt-4o-2024-05-13", "in 2048 bytes", "in 2000 ms",
		"April said hi", "in Spring Boot", "leaves fall", "when we last sat down", "the sun is out", "每周三开会", "every Friday",
		"马上周转", "线上周会", "版本周期", "三年级", "十周年", "前三天", "上三天班", "2月30日", "13月", "第3天",
		"the last day of term", "the next day", "finish in 3 days", "time.May", "last_week", "3天前端培训", "Q1 is about loops",
		"a second ago", "on the 16th floor", "take the 2nd", "16th", "买5号", "幸福路5号的房子", "第5号是谁", "的确如此", "一五一十", "三五天", "每年3月20日", "十几天前", "聪明年轻", "这年头", "超过年薪",
	} {
		assert.Empty(t, daysOf(when.Spans(text, wednesday)), text)
	}
}

func TestSpansPointAtTheirWords(t *testing.T) {
	text := "我３月２０号和前天晚上 ate what in early June?"
	var words []string
	for _, s := range when.Spans(text, wednesday) {
		words = append(words, text[s.Start:s.End])
	}
	assert.Equal(t, []string{"３月２０号", "前天晚上", "early June"}, words)
}

func TestADayKeepsItsRealLengthWhenClocksChange(t *testing.T) {
	for _, c := range []struct {
		zone, text string
		length     time.Duration
	}{
		{"America/New_York", "2026-03-08", 23 * time.Hour},
		{"America/New_York", "2026-11-01", 25 * time.Hour},
		{"America/Sao_Paulo", "2017-10-15", 23 * time.Hour}, // Midnight itself was skipped.
	} {
		spans := when.Spans(c.text, wednesday.In(zone(t, c.zone)))
		require.Len(t, spans, 1)
		assert.Equal(t, c.text, daysOf(spans))
		assert.Equal(t, c.length, spans[0].To.Sub(spans[0].From), c.text)
	}
}

func listed(spans []when.Span) string {
	var all []string
	for _, span := range spans {
		all = append(all, span.Days())
	}
	return strings.Join(all, " ")
}

func TestANotesDatesAreReadInAnySpellingAsOfItsWriting(t *testing.T) {
	for want, texts := range map[string]string{
		"2027-03-09": "2027年3月9日要去换驾照|换驾照 2027-03-09|renew on March 9, 2027|三月九号换驾照|2027/3/9 换驾照|农历二月初二理发",
		"2026-11-19": "Plumber comes tomorrow|明天水管工来|周四水管工来",
		"2026-11-21": "三天后复查|check-up in 3 days",
		"2026-10-01": "10月1日去了杭州",
		"":           "每周五开例会|rendered in 3D|跑了 25m|当初一直没说",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			assert.Equal(t, want, listed(when.Mentions(text, wednesday)), text)
		}
	}
}

func TestAMessageLooksAheadToTheDaysThatItNames(t *testing.T) {
	for text, want := range map[string]string{
		"1月16号有空吗": "2027-01-16", "周一要干什么": "2026-11-23", "下个月我有什么安排": "2026-12-01~2026-12-31",
		"what is coming up?": "2026-11-18~2026-11-25", "昨天做了什么": "",
	} {
		assert.Equal(t, want, listed(when.Ahead(text, wednesday)), text)
	}
}
