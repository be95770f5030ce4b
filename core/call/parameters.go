package call

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

// maxQuotedChars is how much of a wrong value an error repeats.
const maxQuotedChars = 64

// CheckChoice refuses a value that is given and is not one of choices.
func CheckChoice[S ~string](name string, value S, choices []S) error {
	if slices.Contains(choices, cmp.Or(value, choices[0])) {
		return nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return fault.New(fault.InvalidInput, lang.T("%s cannot be %q: use one of %s.", "%s 不能是 %q：只能是 %s 之一。"),
		name, text.Clip(string(value), maxQuotedChars), strings.Join(names, ", ")).In(name)
}

// Ignored names the parameters that are given and not among those read, as a sorted list for a message.
func Ignored(given map[string]bool, read []string) string {
	var ignored []string
	for name, isGiven := range given {
		if isGiven && !slices.Contains(read, name) {
			ignored = append(ignored, name)
		}
	}
	slices.Sort(ignored)
	return strings.Join(ignored, ", ")
}
