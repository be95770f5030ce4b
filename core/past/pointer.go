package past

import (
	"regexp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/query"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/text"
)

// These phrases say nothing of a subject. The first kind looks back to an earlier conversation, and the second does so
// only in a question.
var (
	recallingPhrases = strings.Split("还记得,记不记得,记得吗,上次,上回,那次,之前说,之前聊,之前提,说过,聊过,提过,讲过,问过,讨论过,告诉过,来着,"+
		"do you remember,remember when,remember what,do you recall,remind me what,last time,the other day,"+
		"we discussed,we talked,we decided,i told you,you told me,i mentioned,you said,i said", ",")
	earlierPhrases = strings.Split("之前,以前,提到,earlier,previously,we discuss,we talk,we decide,i tell you,i mention,i say,you say", ",")
)

// maxQuestionChars tells a question from a paste that happens to hold such words.
const maxQuestionChars = 300

// Subject gives what a message asks about the past or about its author, without the words that only say that it does.
// It gives nothing for any other message, and reads no file.
func Subject(c *call.Context, message string) string {
	if !c.Settings.Conversations || text.Len(message) > maxQuestionChars {
		return ""
	}
	subject, recalls := without(text.Fold(message), recallingPhrases)
	subject, earlier := without(subject, earlierPhrases)
	q := new(query.Reader).Read(query.Request{Messages: []string{message}, Now: c.LocalNow(), Unasked: true})
	pastDate := slices.ContainsFunc(q.Dates, func(d query.Date) bool { return !d.Idle && !d.To.After(c.LocalNow()) })
	asks := q.Question || strings.ContainsAny(subject, "?吗呢怎")
	if recalls || asks && (earlier || pastDate || q.AsksAboutUser && !q.Coding || q.Personal && q.AsksAboutPast) {
		return subject
	}
	return ""
}

func without(folded string, phrases []string) (rest string, found bool) {
	rest = folded
	for _, phrase := range phrases {
		rest = strings.ReplaceAll(rest, phrase, " ")
	}
	return rest, rest != folded
}

const (
	// pointerCoverage is the share of a subject that a passage must have. A wrong pointer costs a whole request.
	pointerCoverage = 0.5
	// pointerCandidates leaves room for the times that the same was asked before.
	pointerCandidates = 8
)

// Pointer gives the line that tells the model of a passage about a subject, or nothing. It quotes none of it.
func (s *Session) Pointer(subject string) (line string, err error) {
	err = s.upToDate(func() error {
		q := s.readQuestion(subject, query.Request{})
		q.Limit, q.Coverage = pointerCandidates, pointerCoverage
		if q.Subject == 0 && len(q.Dates) == 0 {
			return nil
		}
		found, err := s.search(q)
		if len(found) == 0 {
			return err
		}
		texts, err := s.folder.textsAt(found)
		signs := make([]int, len(found))
		for i, words := range texts {
			signs[i] = s.signsOfLookingBack(words)
		}
		best := found[slices.Index(signs, slices.Min(signs))]
		line = s.c.Say(lang.T(
			"A past conversation (%s) may answer this. To read it, call %srecall with the query %s.",
			"以前的一段对话（%s）可能有答案。调用 %srecall，query 填 %s 即可读到。"),
			render.Day(s.c, best.at()), s.c.Settings.ToolPrefix, best.name())
		return err
	})
	return line, err
}

var endsAsQuestion = regexp.MustCompile(`([?？吗呢]|来着)$`)

// signsOfLookingBack is above zero for a passage in which the person may be asking about the past. Such a one matches
// the same question better than its answer does, and may have none. A first question about oneself has one sign too.
func (s *Session) signsOfLookingBack(passageText string) int {
	first := linesOf(passageText)[0]
	if first.Role != User || !endsAsQuestion.MatchString(first.Text) || Subject(s.c, first.Text) == "" {
		return 0
	}
	if _, saysSo := without(text.Fold(first.Text), slices.Concat(recallingPhrases, earlierPhrases)); saysSo {
		return 2
	}
	return 1
}
