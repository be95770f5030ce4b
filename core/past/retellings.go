package past

import (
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

// deletion is one wording of a deleted entry. It is never written down, since its words could be read from it.
type deletion struct {
	gist
	project string
	at      int64
}

// covers says whether the entry could have been learnt from a passage of some time and project.
func (d *deletion) covers(at int64, project string) bool {
	return at <= d.at && (d.project == "" || project == "" || project == d.project)
}

// deletions are those that this process has seen, for the earlier conversations that are yet to be added.
type deletions struct {
	// byTerm lists each under enough of its terms that a retelling has one of them.
	byTerm map[text.Term][]*deletion
	latest int64
}

func (all *deletions) add(d *deletion) {
	if all.byTerm == nil {
		all.byTerm = map[text.Term][]*deletion{}
	}
	all.latest = max(all.latest, d.at)
	spare := d.spare
	for _, clue := range d.clues {
		all.byTerm[clue.Term] = append(all.byTerm[clue.Term], d)
		if spare -= clue.Evidence; spare < 0 {
			break
		}
	}
}

func (s *Session) retellsDeleted(p passage, project string) bool {
	return p.At <= s.deleted.latest && s.anySentence(p.Text, func(sentence string, terms []text.Term) bool {
		tried := map[*deletion]bool{}
		for _, term := range terms {
			for _, d := range s.deleted.byTerm[term] {
				if tried[d] || !d.covers(p.At, project) {
					continue
				}
				if s.c.Pace(len(sentence)); d.isSaidBy(sentence, terms) {
					return true
				}
				tried[d] = true
			}
		}
		return false
	})
}

// HideRetellings hides the exchanges that say, in other words, what some entries did. Entries that were not deleted on
// purpose, as when an import is undone, have no mark and are passed over.
func (s *Session) HideRetellings(gone []*entry.Entry) error {
	var fresh []*deletion
	for _, e := range gone {
		at, deleted := s.hidden.quotes[quoteOf(e.Text)]
		if !deleted {
			continue
		}
		for _, wording := range wordingsOf(e) {
			d := &deletion{s.retold(wording), e.Project, at}
			s.c.PaceChange(len(wording))
			s.deleted.add(d)
			fresh = append(fresh, d)
		}
	}
	var found []place
	err := s.upToDate(func() error {
		found = nil
		for _, d := range fresh {
			retellings, err := s.saying(d.gist, func(p place) bool { return d.covers(p.row().at, p.record().Project) })
			if err != nil {
				return err
			}
			found = append(found, retellings...)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.hide(found)
}

const retoldShare = 0.7

// retold gives the gist of a sentence that says most of a wording. Deleting "the user likes tea" should not hide every
// mention of tea, so a wording that names a single thing must be said whole, and in the first person.
func (s *Session) retold(wording string) gist {
	// People do not call themselves 用户, which a query joins to the next word.
	wording = strings.ReplaceAll(wording, "用户", " ")
	var terms []text.Term
	things := 0
	for _, w := range text.Split(text.Fold(wording)) {
		register := s.tokeniser.Register(w.Text)
		if w.Stop || register == text.Framing {
			continue
		}
		if register != text.Light && (register != text.Common || !w.Unspaced) {
			things++
		}
		terms = s.tokeniser.AppendTerms(terms, w.Text)
	}
	if things == 0 {
		return gist{}
	}
	g := s.gistOf(wording, retoldShare)
	if things == 1 {
		g.own = terms
	}
	return g
}
