package past

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/text"
)

// wordingsOf gives an entry's text, and those that it had before.
func wordingsOf(e *entry.Entry) []string {
	wordings := []string{e.Text}
	for _, change := range e.History {
		var earlier string
		if json.Unmarshal(change.Before["text"], &earlier) == nil && earlier != "" {
			wordings = append(wordings, earlier)
		}
	}
	return wordings
}

// firstPersons turn how a memory speaks of the user into how they speak of themselves. The first that fits applies.
var firstPersons = []struct{ written, said string }{
	{"用户的", "我的|我"}, {"用户", "我"}, {"user's ", "my "}, {"user is ", "i am |i'm "}, {"user has ", "i have |i've "}, {"user ", "i "},
}

func inFirstPerson(wording string) (said []string) {
	wording = strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(wording), "’", "'"), "the ")
	for _, form := range firstPersons {
		rest, fits := strings.CutPrefix(wording, form.written)
		if !fits {
			continue
		}
		if form.written == "user " {
			rest = strings.Replace(rest, "s ", " ", 1) // The user lives, and I live.
		}
		for opening := range strings.SplitSeq(form.said, "|") {
			said = append(said, opening+rest)
		}
		break
	}
	return said
}

// HideRetellings hides the exchanges that say, in other words, what some entries did. Entries that were not deleted on
// purpose, as when an import is undone, have no mark and are passed over.
func (s *Session) HideRetellings(gone []*entry.Entry) error {
	var found []place
	err := s.upToDate(func() error {
		found = nil
		for _, e := range gone {
			until, deleted := s.hidden.quotes[quoteOf(e.Text)]
			if !deleted || len(s.shards) == 0 || until <= s.hidden.until {
				continue
			}
			for _, wording := range wordingsOf(e) {
				retellings, err := s.retelling(wording, func(p place) bool {
					return p.row().at <= until && (e.Project == "" || p.record().Project == "" || p.record().Project == e.Project)
				})
				if err != nil {
					return err
				}
				found = append(found, retellings...)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.hide(found)
}

const retoldShare = 0.7

var speaksOfSelf = regexp.MustCompile(`(?i)我|\b(i|my)\b`)

// retelling finds the passages that say most of a wording. Deleting "the user likes tea" should not hide every mention
// of tea, so one that names a single thing must be said whole, and in the first person.
func (s *Session) retelling(wording string, allow func(place) bool) ([]place, error) {
	// People do not call themselves 用户, which a query joins to the next word.
	wording = strings.ReplaceAll(wording, "用户", " ")
	words := slices.DeleteFunc(text.Split(text.Fold(wording)), func(w text.Word) bool {
		return w.Stop || s.tokeniser.Register(w.Text) == text.Framing
	})
	var needed []text.Term
	things := 0
	for _, w := range words {
		if register := s.tokeniser.Register(w.Text); register != text.Light && (register != text.Common || !w.Unspaced) {
			things++
		}
		needed = s.tokeniser.AppendTerms(needed, w.Text)
	}
	if things == 0 {
		return nil, nil
	}
	return s.saying(wording, retoldShare, allow, func(sentence string) bool {
		if things > 1 {
			return true
		}
		terms := s.tokeniser.AppendTerms(nil, sentence)
		return speaksOfSelf.MatchString(sentence) && !slices.ContainsFunc(needed, func(term text.Term) bool { return !slices.Contains(terms, term) })
	})
}
