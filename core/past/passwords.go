package past

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A password that is sent alone has no label by which it could be masked. Only the question before it gives it away.

func couldBePassword(message string) bool {
	const leastBytes, mostBytes = 6, 128
	return leastBytes <= len(message) && len(message) <= mostBytes && strings.ContainsAny(message, "0123456789") &&
		!strings.ContainsFunc(message, func(r rune) bool { return r <= ' ' || r > '~' })
}

var namesSecret = regexp.MustCompile(`(?i)密码|口令|密钥|验证码|pass(word|phrase|code)|api.?key|\b(token|pin)\b`)

func asksForPassword(reply string) bool {
	const questionBytes = 200
	return namesSecret.MatchString(reply[max(0, len(reply)-questionBytes):])
}

// readPasswordQuestion reads the question that an addition's first message answers, if that could be a password.
// A hidden exchange may have asked for one.
func (s *Session) readPasswordQuestion(cut *cutter, messages []Message) error {
	if len(messages) == 0 || messages[0].Role != User || !couldBePassword(strings.TrimSpace(messages[0].Text)) {
		return nil
	}
	key, at := keyOf(cut.conversation, messages[0]), cmp.Or(messages[0].At, cut.now)
	return s.upToDate(func() error {
		before := slices.DeleteFunc(s.places(cut.conversation), func(p place) bool { return p.at() > at })
		if own := slices.IndexFunc(before, func(p place) bool { return p.row().exchange == key }); own >= 0 {
			before = before[:own]
		}
		if len(before) == 0 {
			return nil
		}
		last := before[len(before)-1:]
		if last[0].isHidden() {
			cut.secrets = append(cut.secrets, key)
			return nil
		}
		texts, err := s.folder.textsAt(last)
		if err == nil {
			cut.reply = texts[0]
		}
		return err
	})
}
