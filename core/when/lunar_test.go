package when_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/when"
)

// publishedYears has each year's first day, its leap month, and whether each month in turn is long or short. The dates
// are those of the table in .NET's ChineseLunisolarCalendar, which owes nothing to the library that we compute them with.
var publishedYears = []struct {
	newYear string
	leap    int
	months  string
}{
	{"2025-01-29", 6, "LsLssLsLsLLLs"},
	{"2026-02-17", 0, "LsLssLssLLLs"},
	{"2027-02-06", 0, "LLsLssLssLLs"},
	{"2028-01-26", 5, "LLLsLssLssLLs"},
	{"2029-02-13", 0, "LLsLsLsLssLL"},
	{"2030-02-03", 0, "sLsLLsLsLsLs"},
	{"2031-01-23", 3, "sLLsLsLLsLsLs"},
	{"2032-02-11", 0, "LssLsLLsLLsL"},
	{"2033-01-31", 11, "sLssLsLsLLLsL"},
	{"2034-02-19", 0, "sLssLsLsLLsL"},
	{"2035-02-08", 0, "LsLssLssLLsL"},
}

func TestEveryLunarDayFrom2025To2035AgreesWithAPublishedTable(t *testing.T) {
	for _, published := range publishedYears {
		date, err := time.ParseInLocation(toTheMinute, published.newYear+" 09:00", shanghai)
		require.NoError(t, err)
		year := date.Year()
		for i, length := range published.months {
			month := fmt.Sprint(i + 1)
			if i == published.leap && i > 0 {
				month = fmt.Sprint("闰", i)
			} else if i > published.leap && published.leap > 0 {
				month = fmt.Sprint(i)
			}
			for day := 1; day <= map[rune]int{'s': 29, 'L': 30}[length]; day++ {
				once, err := when.Due(fmt.Sprintf("农历%d年%s月%d日", year, month, day), wednesday)
				require.NoError(t, err)
				require.Equal(t, date, once.At, "%d %s %d", year, month, day)
				yearly, err := when.Due(fmt.Sprintf("农历%s月%d日", month, day), date.AddDate(0, 0, -20))
				require.NoError(t, err)
				require.Equal(t, date, yearly.At, "%d %s %d, repeating", year, month, day)
				date = date.AddDate(0, 0, 1)
			}
		}
	}
}
