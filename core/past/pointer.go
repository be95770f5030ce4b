package past

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// recallingPhrases look back to an earlier conversation, and say nothing of its subject.
var recallingPhrases = []string{
	"还记得", "记不记得", "记得吗", "上次", "上回", "那次", "之前", "以前", "说过", "聊过", "提过", "讲过", "问过", "讨论过", "提到", "告诉过", "来着",
	"do you remember", "remember when", "remember what", "do you recall", "remind me what", "last time", "the other day", "earlier", "previously",
	"we discussed", "we discuss", "we talked", "we talk", "we decided", "we decide", "told you", "tell you", "mentioned", "i mention", "you said", "i said",
}

// maxQuestionChars tells a question from a paste that happens to hold such words.
const maxQuestionChars = 300

// Subject gives what a message asks about the past or about its author, without the words that only say that it does.
// It gives nothing for any other message, and reads no file.
func (a *Archive) Subject(c *call.Context, message string) string {
	if !c.Settings.Conversations || text.Len(message) > maxQuestionChars {
		return ""
	}
	subject, recalls := text.Fold(message), false
	asks := strings.ContainsAny(subject, "?吗呢") || strings.Contains(subject, "来着")
	for _, phrase := range recallingPhrases {
		if strings.Contains(subject, phrase) {
			subject, recalls = strings.ReplaceAll(subject, phrase, " "), true
		}
	}
	q := a.reader.Read(query.Request{Messages: []string{message}, Now: c.LocalNow(), Unasked: true})
	pastDate := slices.ContainsFunc(q.Dates, func(d query.Date) bool { return !d.Idle && !d.To.After(c.LocalNow()) })
	if recalls || (asks || q.Question) && (pastDate || q.AsksAboutUser && !q.Coding || q.Personal && q.AsksAboutPast) {
		return subject
	}
	return ""
}

// pointerCoverage is the share of a subject that a passage must have. A wrong pointer costs a whole request.
const pointerCoverage = 0.5

// Pointer gives the line that tells the model of a passage about a subject, or nothing. It quotes none of it.
func (s *Session) Pointer(subject string) (line string, err error) {
	err = s.upToDate(func() error {
		scored, err := s.score(Search{Query: subject})
		if err != nil || scored.Subject == 0 && !scored.dated {
			return err
		}
		scored.need = max(scored.need, pointerCoverage*scored.Subject)
		if best, _ := s.leader(scored); best.shard != nil {
			line = s.c.Say(lang.T(
				"A past conversation (%s) may answer this. To read it, call %srecall with the query %s.",
				"以前的一段对话（%s）可能有答案。调用 %srecall，query 填 %s 即可读到。"),
				render.Day(s.c, best.at()), s.c.Settings.ToolPrefix, best.name())
		}
		return nil
	})
	return line, err
}
