package when_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/when"
)

const toTheMinute = "2006-01-02 15:04"

// dueTimes maps a moment, without its time if none was named, to the texts that name it.
var dueTimes = map[string]string{
	"2027-03-02 18:00": "2027-03-02 18:00|2027-3-2T18:00:00|2027-03-02T10:00:00Z|2027-03-02T05:00-05:00|2027-03-02 18:00 +0800|" +
		"2027年3月2日下午6点|3月2日（周二）18：00|Tue, March 2 at 6 p.m.|6pm on 2 March|2027-03-02 10:00 UTC|北京时间3月2日18点",
	"2027-03-02":       "2027/3/2|2027.3.2|3月2日|明年3月2号|March 2nd|20270302",
	"2026-11-18 18:00": "18:00|今天 18:00|１８：００|6PM|下午六点|傍晚|3小时后|in three hours|today at 6pm",
	"2026-11-18 20:00": "今晚|tonight|今晚8点|tonight at 8|tonight at 8pm|晚上八点整",
	"2026-11-18 09:00": "今天 9:00",
	"2026-11-19 09:00": "明天 9 点|9:00|明早|tomorrow morning|tomorrow at 9|9am tomorrow|明天上午9点前|明天早上九点钟",
	"2026-11-19 08:30": "明早八点半|明天8点30分|tomorrow 8.30am|tomorrow at 8:30 in the morning",
	"2026-11-19 15:00": "下午3点|明天下午",
	"2026-11-19 12:00": "tomorrow at noon|明天中午12点|noon|tomorrow 12pm",
	"2026-11-19 13:15": "明天中午1点一刻",
	"2026-11-19 00:00": "今晚12点|midnight|tonight at midnight|12am|今天24:00",
	"2026-11-19 01:00": "今晚1点|凌晨1点",
	"2026-11-18":       "今天|11月18日",
	"2026-11-20":       "周五|by Friday|周五前|周五之前|this Friday|本周五|后天|20号|the 20th|fri.|this coming Friday|11/20",
	"2026-11-20 10:00": "周五十点",
	"2026-11-21":       "3天后|in 3 days|三天内|周末|this weekend",
	"2026-11-21 15:00": "3天后下午3点|in 3 days at 3pm",
	"2026-11-23":       "下周一|周一|next Monday|Monday next week|this Monday",
	"2026-11-25":       "周三|一周后|in a week",
	"2026-11-27 15:00": "next Friday 3pm|下周五下午三点",
	"2026-11-30":       "月底|本月底|月底前|end of the month|by the end of November",
	"2026-12-01":       "下个月初|月初|1号|下月1号",
	"2027-04-30":       "四月月底|4月底|4月月末|明年四月的月底",
	"2027-12-31":       "明年年底",
	"2026-11-18 15:25": "in 25m|25m|25分钟|+25m|after 25 minutes|25M",
	"2026-11-18 15:01": "90s|in 90s|90秒后",
	"2026-11-28":       "in 10d|10d",
	"2027-09-03":       "2027年农历八月初三|农历2027年8月3日|明年农历八月初三",
	"2027-02-20":       "明年正月十五|元宵节",
	"2027-03-06":       "3月9日提前三天|2027-03-09, three days before|3月9日的前三天",
	"2026-12-31":       "年底|end of year",
	"2027-02-06":       "春节前|two days before 2027-02-08",
	"2028-02-29":       "2月29日",
	"2026-11-18 15:30": "半小时后|in half an hour|30分钟以后|过半个小时|两刻钟后",
	"2026-11-18 15:20": "in 20 minutes|20 min later|in twenty minutes",
	"2026-11-18 16:30": "一个半小时后|in 1.5 hours|in an hour and a half|1小时30分钟后|in 1h30min|in 1h30m|1h 30m",
}

func TestDueReadsOneMomentLookingForward(t *testing.T) {
	for want, texts := range dueTimes {
		hasClock := len(want) > len(time.DateOnly)
		if !hasClock {
			want += " 09:00"
		}
		for text := range strings.SplitSeq(texts, "|") {
			if moment, err := when.Due(text, wednesday); assert.NoError(t, err) {
				assert.Equal(t, want, moment.At.Format(toTheMinute), text)
				assert.Equal(t, hasClock, moment.HasClock, text)
			}
		}
	}
}

func assertRefused(t *testing.T, err error, text, cause string) {
	t.Helper()
	require.Error(t, err, text)
	refusal := fault.Of(err)
	assert.Equal(t, fault.InvalidInput, refusal.Code)
	assert.Contains(t, refusal.Message.English, cause)
	for _, message := range []string{refusal.Message.English, refusal.Message.Chinese} {
		assert.Contains(t, message, text)
		assert.Regexp(t, `\d{4}-\d\d-\d\d \d\d:\d\d`, message, "shows a form that works")
		assert.NotContains(t, message, "%!")
	}
}

func TestDueRefusesRatherThanGuesses(t *testing.T) {
	assertNoneIsDue(t, map[string]string{
		"empty":                "| ",
		"not understood":       "soon|明天开会|每周五下班前|3pm 4pm|明天 后天|9:00-10:00|at|18|下午 morning|in 3|明天9",
		"no such date":         "2027-02-29|2月30日|2027-13-01|April 31|32号",
		"no such time":         "25:00|18:60|13am|上午15点",
		"could be the month":   "01/02/2027|3/5",
		"four digits":          "27/03/02",
		"before or after noon": "明天3点|tomorrow at 3|8点|今天8点",
		"not one day":          "下周|next month|2027|3月|几天后",
		"day of the week":      "2027-03-02 周五|3月2日 周五|tomorrow Friday",
		"several time zones":   "tomorrow 9am CST",
		"1900 and 2200":        "in 100000 years|0000-01-01",
		"needs a time":         "今天早上",
	})
}

func TestAnUnclearTimeIsRefusedWithItsReadings(t *testing.T) {
	for text, readings := range map[string]string{
		"明天3点": "03:00 or 15:00", "每天5点半": "05:30 or 17:30", "01/02/2027": "2027-01-02 or 2027-02-01",
	} {
		_, err := when.Due(text, wednesday)
		assertRefused(t, err, text, readings)
		assert.False(t, when.Vague(text, wednesday), text)
	}
	assert.True(t, when.Vague("after the exams", wednesday))
}

func TestAfterMidnightTonightIsTheNightThatIsRunning(t *testing.T) {
	now := time.Date(2026, 11, 20, 0, 20, 0, 0, shanghai)
	for texts, want := range map[string]string{
		"今晚1点半|今天晚上1点半|今夜一点半|tonight at 1:30|tonight at 1:30am|半夜1点半": "2026-11-20 01:30",
		"今晚8点|tonight": "2026-11-20 20:00", "今晚12点": "2026-11-21 00:00", "明晚1点半": "2026-11-22 01:30",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			moment, err := when.Due(text, now)
			require.NoError(t, err)
			assert.Equal(t, want, moment.At.Format(toTheMinute), text)
		}
	}
}

func TestAnOversizedTextIsRefusedInAShortMessage(t *testing.T) {
	_, err := when.Due(strings.Repeat("明天", 1<<20), wednesday)
	require.ErrorContains(t, err, "too long")
	assert.Less(t, len(err.Error()), 400)
}

func TestTodayIsTheUsersDayNotUTCs(t *testing.T) {
	moment, err := when.Due("今天 18:00", time.Date(2026, 11, 20, 0, 30, 0, 0, shanghai))
	require.NoError(t, err)
	assert.Equal(t, "2026-11-20T18:00:00+08:00", moment.At.Format(time.RFC3339))
}

func TestDueFollowsTheWallClockAcrossDaylightSaving(t *testing.T) {
	eve := time.Date(2026, 3, 7, 12, 0, 0, 0, zone(t, "America/New_York"))
	for text, want := range map[string]string{
		"tomorrow 9am":  "2026-03-08T09:00:00-04:00",
		"in 24 hours":   "2026-03-08T13:00:00-04:00",
		"tomorrow 2:30": "2026-03-08T03:30:00-04:00",
	} {
		moment, err := when.Due(text, eve)
		require.NoError(t, err)
		assert.Equal(t, want, moment.At.Format(time.RFC3339), text)
	}
}

func TestTimestampReadsWhatPeopleAndProgramsWrite(t *testing.T) {
	for want, texts := range map[string]string{
		"2026-11-20T09:30:00+08:00": "2026-11-20T09:30:00+08:00|2026-11-20T01:30:00Z|2026-11-20t01:30:00z|2026-11-20 09:30:00|2026-11-20T09:30|" +
			" 2026/11/20 9:30 |2026.11.20 09:30|2026年11月20日 9:30|2026年11月20日 星期五 上午9:30|2026年11月20日9时30分|Nov 20, 2026 9:30 AM|" +
			"November 20, 2026 at 9:30 am|11/20/2026, 9:30:00 AM|Fri, 20 Nov 2026 01:30:00 GMT|Thu, 19 Nov 2026 20:30:00 -0500|" +
			"Fri Nov 20 09:30:00 2026|Fri Nov 20 01:30:00 UTC 2026|Fri Nov 20 2026 09:30:00 GMT+0800|2026-11-20 09:30:00 +0800 CST|" +
			"20261120T013000Z|2026-11-20 09:30:00+08|2026/11/20 上午9:30:00|\uFEFF2026-11-20 09:30",
		"2026-11-20T09:30:05.25+08:00": "2026-11-20 09:30:05.250|2026-11-20 09:30:05,25|2026-11-19 20:30:05.25-05:00",
		"2026-11-20T00:00:00+08:00":    "2026-11-20|20 Nov 2026|20-NOV-2026|20261120|20.11.2026|11/20/2026 12:00 AM",
		"2026-12-25T00:00:00+08:00":    "25/12/2026|12/25/2026",
		"2026-05-05T00:00:00+08:00":    "05/05/2026",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if at, err := when.Timestamp(text, shanghai); assert.NoError(t, err) {
				assert.Equal(t, want, at.In(shanghai).Format(time.RFC3339Nano), text)
			}
		}
	}
}

func TestTimestampRefusesWhatIsNotOneAbsoluteTime(t *testing.T) {
	for text, cause := range map[string]string{
		"": "empty", "yesterday": "with the year", "3月5日": "with the year", "09:30": "with the year", "去年3月5日": "with the year",
		"2026-11": "not one day", "2026年11月底": "not one day", "01/02/2027": "could be the month", "2026-02-30T00:00:00Z": "no such date",
		"11/20/26": "four digits", "2026-11-20 25:00": "no such time", "Mon, 20 Nov 2026": "day of the week", "1795138200": "not understood",
	} {
		_, err := when.Timestamp(text, shanghai)
		assertRefused(t, err, text, cause)
	}
}

// assertNoneIsDue takes, for each cause, the texts that are refused with it, parted by "|".
func assertNoneIsDue(t *testing.T, refusals map[string]string) {
	t.Helper()
	for cause, texts := range refusals {
		for text := range strings.SplitSeq(texts, "|") {
			_, err := when.Due(text, wednesday)
			assertRefused(t, err, text, cause)
		}
	}
}
