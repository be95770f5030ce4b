package past

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

// gist is what one sentence must have to say some words.
type gist struct {
	// clues has the most telling first.
	clues []query.Clue
	// need is the evidence that it takes, and spare what the clues have beyond that.
	need, spare float32
	// own, if set, must all be there too, in the first person.
	own []text.Term
}

// gistOf asks for a share of what some words are about, and more than any one word of several.
func (s *Session) gistOf(words string, share float32) (g gist) {
	g.clues = slices.DeleteFunc(slices.Clone(s.queryOf(words, query.Request{}).List), func(clue query.Clue) bool { return clue.Evidence == 0 })
	slices.SortStableFunc(g.clues, func(a, b query.Clue) int { return cmp.Compare(b.Evidence, a.Evidence) })
	var whole float32
	for _, clue := range g.clues {
		whole += clue.Evidence
	}
	const oneWord, rounding = 1, 0.001
	g.need = min(max(share*whole, oneWord+2*rounding), whole-rounding)
	g.spare = whole - g.need
	return g
}

var speaksOfSelf = regexp.MustCompile(`(?i)我|\b(i|my)\b`)

func (g *gist) isSaidBy(sentence string, terms []text.Term) bool {
	spare := g.spare
	for _, clue := range g.clues {
		if slices.Contains(terms, clue.Term) {
			continue
		}
		if spare -= clue.Evidence; spare < 0 {
			return false
		}
	}
	if slices.ContainsFunc(g.own, func(term text.Term) bool { return !slices.Contains(terms, term) }) {
		return false
	}
	return g.own == nil || speaksOfSelf.MatchString(sentence)
}

// anySentence says whether a sentence of a passage passes a test.
func (s *Session) anySentence(passageText string, test func(sentence string, terms []text.Term) bool) bool {
	sentences := strings.FieldsFunc(strings.ReplaceAll(passageText, ". ", "\n"), func(r rune) bool {
		return strings.ContainsRune(speakerMarks+"\n。！？!?", r)
	})
	return slices.ContainsFunc(sentences, func(sentence string) bool {
		s.terms = s.tokeniser.AppendTerms(s.terms[:0], sentence)
		return test(sentence, s.terms)
	})
}

// saying gives the allowed passages that say a gist.
func (s *Session) saying(g gist, allow func(place) bool) (found []place, err error) {
	if len(g.clues) == 0 || len(s.shards) == 0 {
		return nil, nil
	}
	if err := s.load(false); err != nil {
		return nil, err
	}
	s.c.Disk.Pause()
	var having []place
	for _, at := range s.corpus.Having(rank.CorpusQuery{
		Query: &query.Query{Clues: query.Clues{List: g.clues}}, Pause: s.c.Disk.Pause,
		Allow: func(at rank.Row) bool { return allow(s.place(at)) },
	}, g.need) {
		having = append(having, s.place(at))
	}
	const readAtOnce = 64
	for some := range slices.Chunk(having, readAtOnce) {
		texts, err := s.folder.textsAt(some)
		if err != nil {
			return nil, err
		}
		for i, words := range texts {
			if s.anySentence(words, g.isSaidBy) {
				found = append(found, some[i])
			}
		}
	}
	return found, nil
}
