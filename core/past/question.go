package past

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/core/when"
)

var (
	// talkWords say that there was a conversation, and nothing of its subject.
	talkWords = strings.Fields("discuss discussed discussion chat chats chatted speak spoke said told conversation conversations topic topics s " +
		"讨论 聊天 聊过 聊到 谈 谈到 谈过 谈论 提 提到 提过 说过 问过 对话 话题 内容 记录 上次 上回")
	latestPhrases = []string{"上次", "上回", "上一次", "最近", "last time", "recently", "last conversation", "last chat"}
)

// readQuestion is queryOf that takes "what did we talk about yesterday" for a day, and not for a search for "talk".
// With "last time" for a day, it is that of the latest passage.
func (s *Session) readQuestion(words string, request query.Request) rank.CorpusQuery {
	q, folded := s.queryOf(words, request), text.Fold(words)
	s.addPhrases(&q, words)
	if len(words) > maxQuestionChars || slices.ContainsFunc(text.Split(folded), func(w text.Word) bool {
		inDate := slices.ContainsFunc(q.Dates, func(d query.Date) bool { return d.Start < w.Start+len(w.Text) && w.Start < d.End })
		return !inDate && !w.Stop && s.tokeniser.Register(w.Text) != text.Light && !slices.Contains(talkWords, w.Text)
	}) {
		return q
	}
	if _, asksForLatest := without(folded, latestPhrases); asksForLatest && len(q.Dates) == 0 {
		if latest, found := s.latestPlace(); found {
			q.Dates = []query.Date{{Span: when.DayOf(latest.at().In(s.c.Zone)), Weight: 1}}
		}
	}
	if slices.ContainsFunc(q.Dates, func(d query.Date) bool { return !d.Idle }) {
		q.Subject = 0
	}
	return q
}

func (s *Session) latestPlace() (latest place, found bool) {
	for p := range s.everyPlace {
		if (!found || p.at() > latest.at()) && s.isVisible(p) && s.isPast(p) {
			latest, found = p, true
		}
	}
	return latest, found
}
