package past

import (
	"strings"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

// Search asks for passages. A passage's id as the query opens that passage.
type Search struct {
	Query string
	Limit *int
	// Vector is the query's, or nil.
	Vector      []float32
	Calibration rank.Calibration
}

const (
	defaultLimit = 4
	// maxLimit keeps a search from reading the whole index.
	maxLimit = 200
)

// Find gives the passages that bear on a query, best first.
func (s *Session) Find(in Search) (passages []Passage, err error) {
	limit := defaultLimit
	if in.Limit != nil {
		limit = min(*in.Limit, maxLimit)
	}
	switch {
	case strings.TrimSpace(in.Query) == "":
		return nil, fault.New(fault.InvalidInput, lang.T("query is empty: say what to look for.", "query 为空：请写明要找什么。"))
	case limit < 1:
		return nil, fault.New(fault.InvalidInput, lang.T("limit is %d: it must be 1 or more.", "limit 是 %d：必须不小于 1。"), limit)
	case IsID(in.Query):
		return s.open(in.Query)
	}
	err = s.upToDate(func() error {
		if err := s.load(false); err != nil {
			return err
		}
		q := s.readQuestion(in.Query, s.mendingSlips())
		q.Limit, q.Calibration = limit, in.Calibration
		if len(in.Vector) == s.model.dimensions {
			q.Vector = in.Vector
		}
		found, err := s.search(q)
		if err == nil {
			passages, err = s.present(found)
		}
		return err
	})
	return passages, err
}

// queryOf takes the words as they are, unless the request says how to mend them.
func (s *Session) queryOf(words string, request query.Request) rank.CorpusQuery {
	request.Messages, request.Now, request.DateWords = []string{words}, s.c.LocalNow(), true
	return rank.CorpusQuery{Query: s.reader.Read(request), Now: request.Now, Pause: s.c.Disk.Pause}
}

// mendingSlips is only for a search that was asked for: a word takes a millisecond or more.
func (s *Session) mendingSlips() query.Request {
	const mostWords = 4
	tried := 0
	return query.Request{Holds: s.corpus.Holds, Resembling: func(word string) []string {
		if tried++; tried > mostWords {
			return nil
		}
		return text.ResemblingAmong(word, s.corpus.Holds)
	}}
}

func (s *Session) search(q rank.CorpusQuery) (found []place, err error) {
	if err := s.load(len(q.Vector) > 0); err != nil {
		return nil, err
	}
	q.Allow = func(at rank.Row) bool { return s.isVisible(s.place(at)) && s.isPast(s.place(at)) }
	for _, at := range s.corpus.Search(q) {
		found = append(found, s.place(at))
	}
	return found, nil
}

func (a *Archive) place(at rank.Row) place { return place{a.shards[at.Part], at.Row} }

// load reads what a search needs of the shards that are new.
func (s *Session) load(withVectors bool) (err error) {
	parts := make([]*rank.Part, len(s.shards))
	s.WordBytes = 0
	for i, sh := range s.shards {
		s.WordBytes += sh.Words
		if parts[i] = &sh.part; sh.part.Words == nil {
			err = sh.readWords(s.folder)
		}
		if err == nil && withVectors {
			err = s.loadVectors(sh)
		}
		if err != nil {
			return err
		}
	}
	if s.corpus == nil {
		s.corpus = rank.NewCorpus(parts)
	}
	return nil
}

// From is where recall looks.
type From string

// The places to look.
const (
	FromMemories      From = "memories"
	FromConversations From = "conversations"
	FromAll           From = "all"
)

// Froms lists every place to look.
var Froms = []From{FromMemories, FromConversations, FromAll}
