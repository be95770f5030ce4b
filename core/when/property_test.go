package when_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/when"
)

// eachInstant tries seeded instants of three decades, in zones with unusual offsets and clock changes.
func eachInstant(t *testing.T, try func(now time.Time)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"Asia/Shanghai", "America/New_York", "America/Santiago", "Australia/Lord_Howe", "Europe/London"} {
		location := zone(t, name)
		for range 300 {
			try(time.Unix(1e9+random.Int64N(1e9), 0).In(location).Truncate(time.Minute))
		}
	}
}

func TestAWrittenTimeReadsBackAsItself(t *testing.T) {
	eachInstant(t, func(now time.Time) {
		for _, layout := range []string{time.RFC3339, time.RFC1123Z, time.DateTime, time.ANSIC, "2006年1月2日 15:04", "Jan 2, 2006 3:04 PM"} {
			text := now.Format(layout)
			at, err := when.Timestamp(text, now.Location())
			require.NoError(t, err)
			require.Equal(t, text, at.In(now.Location()).Format(layout))
			moment, err := when.Due(text, wednesday.In(now.Location()))
			require.NoError(t, err)
			require.True(t, at.Equal(moment.At), text)
		}
	})
}

func TestARecurringTimeIsDueWithinOneCycle(t *testing.T) {
	const day = 24 * time.Hour
	eachInstant(t, func(now time.Time) {
		for text, cycle := range map[string]time.Duration{"18:00": day, "0:30": day, "晚上1点": day, "周五": 7 * day, "Sunday 11pm": 7 * day} {
			moment, err := when.Due(text, now)
			require.NoError(t, err)
			require.True(t, moment.At.After(now), "%s at %s", text, now)
			require.LessOrEqual(t, moment.At.Sub(now), cycle+time.Hour, "%s at %s", text, now)
		}
	})
}

func TestThisPeriodHoldsNowAndTheLastEndsWhereItBegins(t *testing.T) {
	eachInstant(t, func(now time.Time) {
		for _, text := range []string{"昨天和今天", "上周和本周", "last month or this month", "上季度和本季度", "去年和今年"} {
			spans := when.Spans(text, now)
			require.Len(t, spans, 2, text)
			require.True(t, spans[0].To.Equal(spans[1].From), "%s at %s", text, now)
			require.True(t, !now.Before(spans[1].From) && now.Before(spans[1].To), "%s at %s", text, now)
		}
	})
}

func TestAYearlessPeriodIsTheLatestThatHasBegun(t *testing.T) {
	eachInstant(t, func(now time.Time) {
		for _, text := range []string{"3月20日", "in May", "冬天", "第四季度", "late December"} {
			spans := when.Spans(text, now)
			require.Len(t, spans, 1, text)
			require.True(t, !spans[0].From.After(now) && spans[0].From.AddDate(1, 0, 0).After(now), "%s at %s", text, now)
		}
	})
}

func phrases() (all []string) {
	for _, table := range []map[string]string{namedPeriods, dueTimes} {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			all = append(all, strings.Split(table[key], "|")...)
		}
	}
	return all
}

// requireWellFormed holds for any text at all.
func requireWellFormed(t *testing.T, text string) {
	t.Helper()
	end := 0
	for _, s := range when.Spans(text, wednesday) {
		require.True(t, end <= s.Start && s.Start < s.End && s.End <= len(text) && s.From.Before(s.To), "%q gave %v", text, s)
		end = s.End
	}
	_, dueErr := when.Due(text, wednesday)
	_, timestampErr := when.Timestamp(text, shanghai)
	for _, err := range []error{dueErr, timestampErr} {
		if err != nil {
			require.Equal(t, fault.InvalidInput, fault.Of(err).Code, text)
		}
	}
}

func TestSplicedPhrasesGiveWellFormedResults(t *testing.T) {
	random, all := rand.New(rand.NewPCG(3, 4)), phrases()
	for range 20_000 {
		a, b := all[random.IntN(len(all))], all[random.IntN(len(all))]
		requireWellFormed(t, a[:random.IntN(len(a)+1)]+[]string{"", " ", "到", " of "}[random.IntN(4)]+b[random.IntN(len(b)):])
	}
}

func TestAPhraseReadsTheSameAmidProse(t *testing.T) {
	const before, after = "猫猫狗狗，花了15分钟喂猫猫", "猫猫狗狗"
	for _, phrase := range phrases() {
		alone, amid := when.Mentions("猫"+phrase+"猫", wednesday), when.Mentions(before+phrase+after, wednesday)
		for i := range amid {
			amid[i].Start, amid[i].End = amid[i].Start-len(before)+len("猫"), amid[i].End-len(before)+len("猫")
		}
		require.Equal(t, alone, amid, phrase)
	}
}

func FuzzAnyTextGivesWellFormedResults(f *testing.F) {
	for _, text := range phrases() {
		f.Add(text)
	}
	f.Fuzz(requireWellFormed)
}
