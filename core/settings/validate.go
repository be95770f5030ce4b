package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/models"
)

const (
	maxToolPrefixChars = 32
	centuryInDays      = 36_500
)

func (s *Settings) validate() error {
	lives := s.DecayHalfLifeDays
	return cmp.Or(
		oneOf("language", s.Language, AutoLanguage, string(lang.Chinese), string(lang.English)),
		checkToolPrefix(s.ToolPrefix),
		checkWorkspaceRoot(s.WorkspaceRoot),
		between("injectLimit", s.InjectLimit, 1, 200),
		between("injectMaxChars", s.InjectMaxChars, 100, 100_000),
		between("injectRecentDays", s.InjectRecentDays, 0, centuryInDays),
		between("injectRotateSlots", s.InjectRotateSlots, 0, 200),
		between("decayHalfLifeDays.fact", lives.Fact, 1, centuryInDays),
		between("decayHalfLifeDays.skill", lives.Skill, 1, centuryInDays),
		between("decayHalfLifeDays.pref", lives.Pref, 1, centuryInDays),
		between("decayHalfLifeDays.promise", lives.Promise, 1, centuryInDays),
		between("decayHalfLifeDays.event", lives.Event, 1, centuryInDays),
		positiveUpTo("decayArchiveBelow", s.DecayArchiveBelow, 5),
		between("maxEntries", s.MaxEntries, 1, 200_000),
		between("curationEvery", s.CurationEvery, 1, 200_000),
		positiveUpTo("vectorThreshold", s.VectorThreshold, 1),
		checkModel(s.Embedding),
		checkEndpoint(s.Embedding.Endpoint),
		oneOf("embedding.dtype", s.Embedding.Dtype, "int8", "fp32"),
		oneOf("embedding.pooling", s.Embedding.Pooling, "", "cls", "mean"),
		between("embedding.deadlineMs", s.Embedding.DeadlineMs, 0, 60_000),
		between("maxGoalsShown", s.MaxGoalsShown, 1, 100),
		between("maxActive", s.MaxActive, 1, 100),
		oneOf("wake", s.Wake, WakeAgenda, WakeAlways, WakeOff),
		positiveUpTo("intervalMinutes", s.IntervalMinutes, 366*24*60),
		checkQuietHours(s.QuietHours),
		between("maxWakesPerDay", s.MaxWakesPerDay, 0, 100_000),
	)
}

func between[N int | float64](name string, value, low, high N) error {
	if value < low || value > high {
		return invalid(name, value, lang.T("it must be from %v to %v", "必须在 %v 到 %v 之间").With(low, high))
	}
	return nil
}

func positiveUpTo(name string, value, high float64) error {
	if value <= 0 || value > high {
		return invalid(name, value, lang.T("it must be above 0 and at most %v", "必须大于 0 且不超过 %v").With(high))
	}
	return nil
}

func oneOf(name, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	for i, choice := range allowed {
		allowed[i] = strconv.Quote(choice)
	}
	return invalid(name, value, lang.T("it must be one of %s", "只能是 %s 之一").With(strings.Join(allowed, ", ")))
}

// checkToolPrefix keeps tool names callable as tools.name() in code mode.
func checkToolPrefix(prefix string) error {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	if prefix == "" || len(prefix) <= maxToolPrefixChars &&
		strings.Contains(letters, prefix[:1]) && strings.Trim(prefix, letters+"0123456789") == "" {
		return nil
	}
	return invalid("toolPrefix", prefix, lang.T(
		"it must be up to %d letters, digits and _, and not start with a digit",
		"只能由最多 %d 个字母、数字和 _ 组成，且不以数字开头").With(maxToolPrefixChars))
}

func checkWorkspaceRoot(root string) error {
	if root == "" || strings.ContainsAny(root[:1], `/\~`) || strings.HasPrefix(root[1:], `:\`) || strings.HasPrefix(root[1:], ":/") {
		return nil
	}
	return invalid("workspaceRoot", root, lang.T("it must be an absolute path", "必须是绝对路径"))
}

func checkModel(set Embedding) error {
	name := strings.TrimSpace(set.Model)
	if _, listed := models.Find(name); listed || !set.Enabled || name == "" || name == models.Auto || models.CanBeFound(name, set.ModelPath != "") {
		return nil
	}
	return invalid("embedding.model", set.Model, lang.T("it must be one of %s", "只能是 %s 之一").With(models.Choices()))
}

func checkEndpoint(typed string) error {
	if _, shown, valid := models.ParseEndpoint(typed); !valid && strings.TrimSpace(typed) != "" {
		return invalid("embedding.endpoint", shown, lang.T("it must be an address that starts with https:// or http://", "必须是以 https:// 或 http:// 开头的地址"))
	}
	return nil
}

func checkQuietHours(hours string) error {
	if _, _, ok := QuietSpan(hours); ok || hours == "" {
		return nil
	}
	return invalid("quietHours", hours, lang.T(`write it like "23:00-08:00", or "" for none`, `请写成 "23:00-08:00"，不需要则写 ""`))
}

// QuietSpan reads a quietHours setting as minutes after midnight. The span may cross midnight.
func QuietSpan(hours string) (from, to int, ok bool) {
	ends := strings.FieldsFunc(text.Fold(hours), func(r rune) bool { return strings.ContainsRune("-–—~ ", r) })
	if len(ends) != 2 {
		return 0, 0, false
	}
	var minutes [2]int
	for i, end := range ends {
		if end == "24:00" {
			continue
		}
		clock, err := time.Parse("15:04", end)
		if err != nil {
			return 0, 0, false
		}
		minutes[i] = clock.Hour()*60 + clock.Minute()
	}
	return minutes[0], minutes[1], minutes[0] != minutes[1]
}
