package when_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/when"
)

// firstThree gives up to three repeats, each without the parts that it shares with 2026 and 09:00.
func firstThree(t *testing.T, text string, now time.Time) string {
	moment, err := when.Due(text, now)
	require.NoError(t, err)
	require.NotNil(t, moment.Rule, text)
	var times []string
	for at, ok := moment.At, true; ok && len(times) < 3; at, ok = moment.Rule.Next(at) {
		times = append(times, strings.TrimSuffix(strings.TrimPrefix(at.Format(toTheMinute), "2026-"), " 09:00"))
	}
	return strings.Join(times, ", ")
}

func TestRepeatsAreReadInBothLanguages(t *testing.T) {
	for want, texts := range map[string]string{
		"11-19 08:00, 11-20 08:00, 11-21 08:00": "每天8点|每天早上八点|每日 8:00|天天早上8点|daily at 8am|Every day at 8|8am every day|every morning at 8|每早8点|每天早上8点一次",
		"11-18 22:00, 11-19 22:00, 11-20 22:00": "每晚10点|每天晚上十点|every night at 10|10pm daily",
		"11-18 20:00, 11-19 08:00, 11-19 20:00": "每天早上8点和晚上8点|每天8点、20点|daily at 8am and 8pm|每天早上8点晚上8点|每天 8:00, 20:00",
		"11-18 16:00, 11-19 14:00, 11-19 16:00": "每天下午2点和4点",
		"11-19, 11-20, 11-23":                   "工作日|每个工作日9点|工作日早上9点|每周一到周五|周一至五 9:00|every weekday|weekdays at 9am|Mon-Fri 9am|every working day|每周一到周五每天9点|every day from Monday to Friday|工作日每天9点",
		"11-20 17:00, 11-27 17:00, 12-04 17:00": "每周五下午5点|每星期五17:00|每个礼拜五下午五点|每周的周五下午5点|every Friday 5pm|Fridays at 17:00|weekly on Friday at 5pm|5pm every Friday|每逢周五下午5点",
		"11-20, 11-23, 11-25":                   "每周一三五|每周一、三、五9点|每周一、周三和周五|every Monday, Wednesday and Friday|every Mon/Wed/Fri at 9",
		"11-21, 11-22, 11-28":                   "每周末|每周六日|每个周末|weekends|every weekend",
		"11-20, 12-04, 12-18":                   "每两周的周五|隔周周五|隔周五|每隔一周的周五|every other Friday|every 2 weeks on Friday|biweekly on Friday|每两周周五9点",
		"11-23, 12-07, 12-21":                   "every other Monday|every other week on Monday",
		"12-02, 12-16, 12-30":                   "每两周|every other week|fortnightly",
		"11-25, 12-02, 12-09":                   "每周|weekly|once a week|每周一次",
		"11-19, 11-21, 11-23":                   "每隔一天9点|隔天早上9点|every other day at 9am|每2天9点",
		"12-10, 2027-01-10, 2027-02-10":         "每月10号|每个月10日|每月的十号上午9点|monthly on the 10th|the 10th of every month|every month on day 10|每月10",
		"12-01, 12-15, 2027-01-01":              "每月1号和15号|每月1、15号|on the 1st and 15th of each month",
		"11-30, 12-31, 2027-01-31":              "每月最后一天|每月月底|每个月底|每月31号|the last day of every month|monthly on the last day|at the end of each month",
		"11-27, 12-25, 2027-01-29":              "每月最后一个周五|the last Friday of every month|every last Friday of the month",
		"12-01, 2027-01-01, 2027-02-01":         "每月第一个工作日|the first working day of each month|每月初",
		"12-31, 2027-03-31, 2027-06-30":         "每季度末|每季度最后一天|quarterly on the last day",
		"12-05, 2027-06-05, 2027-12-05":         "每半年的5号|every 6 months on the 5th",
		"2027-11-18, 2028-11-18, 2029-11-18":    "每年11月18日|每年的十一月十八号|every year on November 18|every 18 November|annually on Nov 18th|每年11/18|每年|every November 18",
		"2027-02-28, 2028-02-29, 2029-02-28":    "每年2月29日|每年2月最后一天",
		"2027-05-09, 2028-05-14, 2029-05-13":    "每年5月第二个周日|every year on the second Sunday of May",
		"12-25, 2027-12-25, 2028-12-25":         "每年圣诞节|every Christmas",
		"2027-09-03, 2028-09-21, 2029-09-10":    "农历八月初三|每年农历八月初三|农历每年8月3日|八月初三|阴历八月初三早上9点|lunar August 3|every year on the 3rd day of the 8th lunar month|lunar 8/3",
		"2027-09-15, 2028-10-03, 2029-09-22":    "每年中秋|农历八月十五|every Mid-Autumn Festival",
		"2027-02-05, 2028-01-25, 2029-02-12":    "每年除夕|腊月三十",
		"2027-04-05, 2028-04-04, 2029-04-04":    "每年清明节",
		"2027-06-05, 2028-06-23, 2029-06-12":    "农历闰五月初一",
		"11-23, 12-09, 12-23":                   "农历每月初一、十五|每月初一和十五|每月农历初一十五|every lunar month on the 1st and 15th",
		"2027-11-15, 2028-11-15, 2029-11-15":    "每年11月18日提前三天|每年11月18日，提前3天提醒|three days before every November 18|every year on November 18, 3 days before|每年11月18日的前三天",
		"2027-08-31, 2028-09-18, 2029-09-07":    "农历八月初三提前三天",
		"11-20 16:30, 11-27 16:30, 12-04 16:30": "每周五下午5点提前半小时|every Friday 5pm, 30 minutes before",
		"11-19, 11-20":                          "每天9点，共2次|每天9点，连续两天|每天9点到11月20日为止|daily at 9am until Friday|every day at 9, 2 times|every day at 9am for 2 days|每天9点直到后天",
		"11-23, 11-24, 11-25":                   "从下周一开始每天9点|下周起每天9点|every day starting next Monday|daily from November 23",
		"11-18 17:00, 11-18 19:00, 11-18 21:00": "每两小时|每隔2个小时|every 2 hours|every other hour|every 120 minutes",
		"11-19 08:00, 11-20 08:00":              "连续两天早上8点|接下来两天每天早上8点|未来2天每天8点|8am for 2 days|every day at 8am, 2 times|每天早上8点，两次|every day at 8am for the next 2 days|11月19日到20日每天8点|11月19日至11月20日，每天8点|每天8点，11月20日前|每天8点，共2期",
		"11-23 07:00, 11-27 07:00":              "下周每周一和周五早上7点|every Monday and Friday at 7am next week",
		"11-19 07:00, 11-20 07:00":              "这周每个工作日早上7点|every weekday at 7am this week",
		"12-07, 12-14, 12-21":                   "12月每周一|12月的每个周一|every Monday in December",
		"11-19, 11-21, 11-22":                   "每天9点，除了周五|每天9点，周五除外|除周五外每天9点|every day except Friday|daily at 9am except on Fridays",
		"11-19, 11-23, 11-24":                   "工作日9点，周五除外|every day except Friday, Saturday and Sunday",
		"12-01, 12-02, 12-03":                   "每月1号到5号|每月1至5日|每月1-5号",
		"11-18 21:00, 11-19, 11-19 21:00":       "每天早晚9点|每天两次，早上9点和晚上9点|每天9点和21点两次",
		"11-19, 11-23, 11-26":                   "每周两次，周一和周四|每周一上午9点和周四上午9点",
		"11-21 01:00, 11-28 01:00, 12-05 01:00": "每周五晚上1点",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			assert.Equal(t, want, firstThree(t, text, wednesday), text)
		}
	}
}

func TestARuleIsStatedInWords(t *testing.T) {
	for text, want := range map[string][2]string{
		"每周五下午5点":          {"every Friday at 17:00", "每周五 17:00"},
		"工作日":              {"every working day (Monday to Friday, public holidays included) at 09:00", "每个工作日（周一至周五，不考虑法定节假日和调休） 09:00"},
		"隔周周五共3次":          {"every 2 weeks on Friday at 09:00, until 2026-12-18", "每 2 周的周五 09:00，到 2026-12-18 为止"},
		"每月最后一天":           {"every month on the last day at 09:00", "每月最后一天 09:00"},
		"每年5月第二个周日":        {"every year on the 2nd Sunday of May at 09:00", "每年5月第2个周日 09:00"},
		"农历八月廿三提前三天":       {"every year on day 23 of lunar month 8 at 09:00, 3 days before", "每年农历八月廿三 09:00，提前 3 天"},
		"every 90 minutes": {"every 90 minutes", "每 90 分钟"},
	} {
		moment, err := when.Due(text, wednesday)
		require.NoError(t, err)
		assert.Equal(t, want, [2]string{moment.Rule.Words().English, moment.Rule.Words().Chinese})
	}
}

func TestARepeatThatIsTooFrequentOrUnclearIsRefused(t *testing.T) {
	assertNoneIsDue(t, map[string]string{
		"once an hour at most":  "每分钟|every minute|每秒|every 30 minutes|每半小时|每隔5分钟|every 10s|每天8:00和8:30",
		"before or after noon":  "每周五3点|every day at 5",
		"no such date":          "每月32号|每年2月30日|农历十三月初一|农历八月三十一",
		"not one day":           "每年3月|每|每年10号|每月前三天|每年提前一周",
		"do not go together":    "每周10号|每月周五|每3天的周五|每月从1号到5号|每年3月1日到4月5日|每月10号除了周五",
		"name each":             "每天三次|每周两次|每月2次|每日3次，早上8点|daily 3 times|每周三次下午5点",
		"one reminder for each": "每周一上午9点和周五下午5点|每月1号上午10点和15号下午3点|工作日早上7点，周末早上9点",
		"ends before":           "每周五到明天为止",
		"1,000 at most":         "daily 5000 times",
	})
}

func TestASeriesKeepsItsWallClockTimeAcrossDaylightSaving(t *testing.T) {
	york := zone(t, "America/New_York")
	assert.Equal(t, "03-07 08:00, 03-08 08:00, 03-09 08:00", firstThree(t, "daily 8am", time.Date(2026, 3, 7, 0, 0, 0, 0, york)))
	assert.Equal(t, "03-07 02:30, 03-08 03:30, 03-09 02:30", firstThree(t, "daily 2:30", time.Date(2026, 3, 7, 0, 0, 0, 0, york)))
	assert.Equal(t, "10-31 01:30, 11-01 01:30, 11-02 01:30", firstThree(t, "daily 1:30", time.Date(2026, 10, 31, 0, 0, 0, 0, york)))
}

func FuzzRepeatsComeInOrder(f *testing.F) {
	for _, text := range []string{"每周一三五8点", "农历闰六月廿九提前三天", "every other Friday until March", "每月31号和1号", "每2小时共9次"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moment, err := when.Due(text, wednesday)
		if err != nil || moment.Rule == nil {
			return
		}
		require.True(t, moment.At.After(wednesday))
		require.NotContains(t, moment.Rule.Words().Chinese+moment.Rule.Words().English, "%!")
		if next, ok := moment.Rule.Next(moment.At); ok {
			require.True(t, next.After(moment.At))
		}
	})
}

func TestAPeriodMayBeWhatIsLeftOfOneOrTwoDaysInAWord(t *testing.T) {
	for want, texts := range map[string]string{
		"2026-11-19~2026-11-20": "明后天|明后两天",
		"2026-11-18~2026-11-19": "今明两天",
		"2026-11-18~2026-11-22": "the rest of the week|rest of this week|本周剩下的时间|这周剩余几天",
		"2026-11-18~2026-11-30": "rest of the month",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			period, err := when.Period(text, wednesday)
			require.NoError(t, err)
			assert.Equal(t, want, period.Days(), text)
		}
	}
	_, err := when.Due("明后天", wednesday)
	assertRefused(t, err, "明后天", "not one day")
}

func TestALeadThatHasPassedRingsAtOnceIfItsOccasionHasNot(t *testing.T) {
	for text, want := range map[string]string{
		"每年11月20日提前三天":                          "11-18 15:01, 2027-11-17, 2028-11-17",
		"every other Friday 9am, 3 days before": "11-18 15:01, 12-01, 12-15",
		"每周三下午4点提前两小时，共2次":                      "11-18 15:01, 11-25 14:00",
		"每周三下午2点提前两小时":                          "11-25 12:00, 12-02 12:00, 12-09 12:00",
	} {
		assert.Equal(t, want, firstThree(t, text, wednesday), text)
	}
	for text, want := range map[string]string{
		"11月20日提前三天":                   "2026-11-18 15:01",
		"today at 4pm, 2 hours before": "2026-11-18 15:01",
		"2026-11-17, 3 days before":    "2026-11-14 09:00",
	} {
		moment, err := when.Due(text, wednesday)
		require.NoError(t, err)
		assert.Equal(t, want, moment.At.Format(toTheMinute), text)
	}
}
