package secret

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dsh-mindkeep/core/lang"
)

const (
	minValue  = 5
	minPIN    = 3
	minDigits = 4
	// appPassword is the number of letters in those that mail providers issue.
	appPassword = 16
	// minPhrase is the fewest words in a passphrase.
	minPhrase = 3
)

// value is what follows a label.
type value struct {
	text   string
	after  string
	quoted bool
}

var quotes = [...][2]string{{`"`, `"`}, {`\"`, `\"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"「", "」"}, {"**", "**"}}

func readValue(rest string) value {
	for _, pair := range &quotes {
		if inside, ok := strings.CutPrefix(rest, pair[0]); ok {
			if text, after, closed := strings.Cut(inside, pair[1]); closed {
				// Backticks mark code as often as a literal.
				return value{text, after, pair[0] != "`"}
			}
			rest = inside
		}
	}
	end := span(rest, func(b byte) bool { return isVisible(b) && strings.IndexByte(",;\"'`", b) < 0 })
	if parameter := strings.IndexByte(rest[:end], '&'); parameter > 0 && strings.Contains(rest[parameter:end], "=") {
		end = parameter
	}
	if tag := strings.Index(rest[:end], "</"); tag >= 0 {
		end = tag
	}
	text := strings.TrimRight(rest[:end], ".?:)]}#")
	if strings.HasSuffix(rest[:end], "...") {
		text = rest[:end]
	}
	return value{text: text, after: rest[len(text):]}
}

// isSecretValue judges the text after a label of some kind and its link.
func isSecretValue(kind *lang.Text, joined link, rest string) bool {
	v := readValue(rest)
	switch {
	case kind == someKey:
		const minLength = 24
		return joined != adjacent && all(v.text, isWordByte) && isOpaque(v.text, minLength)
	case kind == seed:
		return isSeed(rest)
	case kind == recovery:
		return isRecoveryCode(rest)
	case kind == identity:
		return isNationalNumber(rest)
	case kind == passphrase:
		return joined != adjacent && isPassphrase(rest, minPhrase, joined != stated) || isSecretValue(password, joined, rest)
	case kind == password && joined == assigned && isPassphrase(rest, minPhrase+1, false):
		return true
	case v.text == "":
		return (kind == password || kind == code) && joined != adjacent && isChineseValue(rest)
	case all(v.text, isDigit):
		return isSecretNumber(kind, joined, v)
	case len(v.text) < minValue || isPlaceholder(v.text) || isReference(v) || isTerm(v.text):
		return false
	case kind != password && isStyle(v.text), isPackage(v.text):
		return false
	case !all(v.text, isVisible):
		return kind == password && v.quoted && joined != adjacent && !isMessage(v.text)
	case isMadeOfWords(v.text) && !some(v.text, isDigit):
		return isSecretWord(kind, joined, v)
	case len(v.text) == appPassword && all(v.text, isLower):
		return true
	case joined == adjacent:
		return isAlphanumeric(v.text[0]) && some(v.text, isDigit) && some(v.text, isLetter) && (kind == password || isOpaque(v.text, minKeyBody))
	case kind == password || kind == code:
		return true
	}
	// A key is not a name with a number in it, such as tls-cert-2026.
	return !isMadeOfWords(v.text) || !strings.ContainsAny(v.text, "-_") || joined == set || v.quoted
}

// units follow a number that measures a secret instead of being one.
const units wordList = "位 个 次 秒 分 小时 天 字 条 万 年 月 左右 以内 以上 bit bits byte bytes char chars characters digits " +
	"seconds minutes hours days ms tokens times rounds iterations per"

func isSecretNumber(kind *lang.Text, joined link, v value) bool {
	const minAdjacent, maxCount = 6, 7
	n := len(v.text)
	switch {
	case units.starts(strings.TrimLeft(v.after, " ")):
		return false
	case kind == code:
		return n >= minDigits || n == minPIN && joined != adjacent
	case kind == password:
		return n >= minAdjacent || n >= minDigits && (joined != adjacent || endsClause(v.after))
	case kind == token && n <= maxCount && isRound(v.text):
		return false // A model's token budget.
	}
	return n >= minValue && joined != adjacent
}

func isRound(digits string) bool {
	n, _ := strconv.Atoi(digits)
	return n%100 == 0 || n%1024 == 0
}

// isSecretWord judges a value of words alone, which may as well be a type, a variable or the rest of a sentence.
func isSecretWord(kind *lang.Text, joined link, v value) bool {
	single := all(v.text, isLetter) && all(v.text[1:], isLower)
	switch {
	case joined == adjacent || kind == code || isLabelItself(v.text) || single && isDescription(v.text, joined):
		return false
	case v.quoted:
		return kind != token || joined == set
	case joined == set:
		return single || !namesSecret(v.text)
	case namesSecret(v.text) && !single || !endsClause(v.after):
		return false
	case kind == password:
		// Three words or more are a passphrase; two are more often a name such as user_input or write-only.
		return single || strings.Count(v.text, "-") >= 2 && !isDescription(v.text, stated)
	}
	return single && joined == assigned && kind != token && isLower(v.text[0])
}

func endsClause(after string) bool {
	const conjunctions wordList = "and but so for on"
	after = strings.TrimLeft(after, " ")
	next, _ := utf8.DecodeRuneInString(after)
	return after == "" || !unicode.IsLetter(next) && !unicode.IsDigit(next) && next != '|' && next != '=' || conjunctions.starts(after)
}

// isChineseValue catches 密码是一二三四五六 and 密码是默认的123456, but not a description such as 密码是必填项.
func isChineseValue(rest string) bool {
	const maxLeadBytes, minTail = 4 * len("字"), 6
	if numerals := len(rest) - len(strings.TrimLeft(rest, "零〇一幺二三四五六七八九")); numerals >= minDigits*len("字") {
		return true
	}
	lead := span(rest, func(b byte) bool { return b >= utf8.RuneSelf })
	tail := readValue(strings.TrimLeft(rest[lead:], " "))
	return lead > 0 && lead <= maxLeadBytes && !strings.ContainsAny(rest[:lead], "。、") && len(tail.text) >= minTail &&
		all(tail.text, isAlphanumeric) && isSecretValue(password, adjacent, strings.TrimLeft(rest[lead:], " "))
}

// isMessage tells interface text, as in password: "Enter your password", from a passphrase.
func isMessage(text string) bool {
	const hints wordList = "请 必 不 错误 至少 密码 must required enter invalid least please"
	lower := strings.ToLower(text)
	return namesSecret(text) || hints.any(func(hint string) bool { return strings.Contains(lower, hint) })
}
