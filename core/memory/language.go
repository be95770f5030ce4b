package memory

import (
	"strings"
	"unicode"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
)

// SettledLanguage is Language with no wavering: a store that a third is Chinese stays so until under a tenth is.
// Earlier is the last answer, if there was one. It gives "" for an empty store that had none.
func (b *Bank) SettledLanguage(earlier lang.Language) lang.Language {
	if settled := settle(earlier, b.chinese, b.Len()); settled != "" {
		return settled
	}
	// The answer is found again from the order in which the entries came, so it is the same on every computer.
	chinese, all := 0, 0
	for _, e := range b.All() {
		if all++; isChinese(e) {
			chinese++
		}
		earlier = settle(earlier, chinese, all)
	}
	if earlier == "" && all > 0 {
		return lang.English
	}
	return earlier
}

func settle(earlier lang.Language, chinese, all int) lang.Language {
	switch {
	case all == 0:
		return earlier
	case 3*chinese >= all:
		return lang.Chinese
	case 10*chinese < all:
		return lang.English
	}
	return earlier
}

func isChinese(e *entry.Entry) bool {
	return strings.ContainsFunc(e.Text, func(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) })
}
