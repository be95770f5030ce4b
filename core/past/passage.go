// Package past keeps and searches what the person and the assistant said in earlier conversations.
// docs/conversations.md describes it.
package past

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
)

// Role is who speaks.
type Role string

// The roles.
const (
	User      Role = "user"
	Assistant Role = "assistant"
)

// Roles lists every role.
var Roles = []Role{User, Assistant}

// Message is what one speaker said at once.
type Message struct {
	Role Role       `json:"role"`
	Text string     `json:"text"`
	At   codec.Time `json:"at,omitzero"`
}

const (
	// maxPassageBytes is about 300 tokens, in Chinese or English.
	maxPassageBytes = 1200
	// Of a longer message, which is mostly pasted, the start and the end are kept.
	maxMessageBytes = 64 << 10
)

// In a passage's text, each speaker's words follow one of these.
const (
	userMark, assistantMark = "\x01", "\x02"
	speakerMarks            = userMark + assistantMark
)

// exchangeKey names a person's message and what followed it up to their next. It is worked out from that message
// alone, so it is the same in every rebuild and however much of the reply is known.
type exchangeKey uint64

func shortHash(s string) uint64 { return xxhash.Sum64String(s) >> 16 }

// passage is an exchange, or one part of a long one.
type passage struct {
	Exchange exchangeKey `json:"exchange"`
	Part     int         `json:"part,omitzero"`
	// At is when the exchange began.
	At   int64  `json:"at"`
	Text string `json:"text"`
	// Personal is set if it is not of its conversation's project.
	Personal bool `json:"personal,omitzero"`
}

func (p passage) project(of record) string {
	if p.Personal {
		return ""
	}
	return of.Project
}

const idPrefix = "past-"

// passageName is a passage's id.
type passageName struct {
	exchange exchangeKey
	part     int
}

func (p passage) name() passageName { return passageName{p.Exchange, p.Part} }

func (n passageName) String() string {
	return fmt.Sprintf("%s%012x-%d", idPrefix, uint64(n.exchange), n.part)
}

func parseID(id string) (name passageName, ok bool) {
	rest, prefixed := strings.CutPrefix(strings.Trim(id, " []"), idPrefix)
	key, number, _ := strings.Cut(rest, "-")
	exchange, badKey := strconv.ParseUint(key, 16, 48)
	part, badPart := strconv.Atoi(number)
	return passageName{exchangeKey(exchange), part}, prefixed && badKey == nil && badPart == nil
}

// IsID says whether a text has the form of a passage's id.
func IsID(id string) bool {
	_, ok := parseID(id)
	return ok
}

// cutter turns a conversation's messages, given in order, into passages with their secrets masked.
type cutter struct {
	conversation string
	now          codec.Time
	passages     []passage
	last         Role
	// alike counts the messages with the same words and time, each of which needs a key of its own.
	alike map[exchangeKey]int
	// reply is what the assistant said last, and secrets are the exchanges that answer it with a password.
	reply   string
	secrets []exchangeKey
}

var withoutMarks = strings.NewReplacer(userMark, " ", assistantMark, " ", "\r\n", "\n")

func (cut *cutter) add(m Message) error {
	if err := call.CheckChoice("role", cmp.Or(m.Role, "(none)"), Roles); err != nil {
		return err
	}
	words := strings.TrimSpace(withoutMarks.Replace(secret.Mask(edges(m.Text))))
	if words == "" {
		return nil
	}
	if m.Role == User || cut.last == "" {
		cut.passages = append(cut.passages, passage{Exchange: cut.nextKey(m), At: int64(cmp.Or(m.At, cut.now))})
	}
	mark := assistantMark
	if m.Role == User {
		mark = userMark
		if cut.last != User && couldBePassword(words) && asksForPassword(cut.reply) {
			cut.secrets = append(cut.secrets, cut.passages[len(cut.passages)-1].Exchange)
		}
	} else {
		cut.reply = words
	}
	cut.last = m.Role
	for words != "" {
		open := &cut.passages[len(cut.passages)-1]
		piece := fitting(words, maxPassageBytes-len(open.Text)-len(mark))
		if piece != "" {
			open.Text += mark + strings.TrimSpace(piece)
		}
		if words = strings.TrimSpace(words[len(piece):]); words != "" {
			cut.passages = append(cut.passages, passage{Exchange: open.Exchange, Part: open.Part + 1, At: open.At})
		}
	}
	return nil
}

func keyOf(conversation string, m Message) exchangeKey {
	return exchangeKey(shortHash(fmt.Sprint(conversation, "\n", int64(m.At), "\n", m.Text)))
}

func (cut *cutter) nextKey(m Message) exchangeKey {
	key := keyOf(cut.conversation, m)
	if cut.alike[key]++; cut.alike[key] > 1 {
		return exchangeKey(shortHash(fmt.Sprint(key, cut.alike[key])))
	}
	return key
}

// take gives the passages so far. Unless they are the last, it keeps the latest exchange, which may go on.
func (cut *cutter) take(last bool) (whole []passage) {
	end := len(cut.passages)
	if !last && end > 0 {
		end -= cut.passages[end-1].Part + 1
	}
	whole, cut.passages = cut.passages[:end:end], cut.passages[end:]
	return whole
}

func edges(words string) string {
	if len(words) <= maxMessageBytes {
		return words
	}
	end := words[len(text.ClipBytes(words, len(words)-maxMessageBytes/2)):]
	return text.ClipBytes(words, maxMessageBytes/2) + "\n…\n" + end
}

// breaks are the places to cut a text, the best first.
var breaks = [][]string{{"\n", "。", "！", "？", ". ", "! ", "? "}, {"；", "，", "、", "; ", ", "}, {" "}}

// fitting gives as much of a text as fits, up to a break. It gives none rather than a scrap.
func fitting(words string, room int) string {
	const leastRoom = maxPassageBytes / 4
	switch {
	case len(words) <= room:
		return words
	case room < leastRoom:
		return ""
	}
	fits := text.ClipBytes(words, room)
	for _, marks := range breaks {
		end := 0
		for _, mark := range marks {
			if at := strings.LastIndex(fits, mark); at >= 0 {
				end = max(end, at+len(mark))
			}
		}
		if end > room/2 {
			return fits[:end]
		}
	}
	return fits
}

// Line is one speaker's words in a passage.
type Line struct {
	Role Role   `json:"role"`
	Text string `json:"text"`
}

func linesOf(passageText string) (lines []Line) {
	for rest := passageText; rest != ""; {
		line := Line{Role: User, Text: rest[1:]}
		if rest[:1] == assistantMark {
			line.Role = Assistant
		}
		if end := strings.IndexAny(line.Text, speakerMarks); end >= 0 {
			line.Text = line.Text[:end]
		}
		lines, rest = append(lines, line), rest[1+len(line.Text):]
	}
	return lines
}
