// Package secret finds credentials and identity numbers in text, so that they are not stored or shown to a model.
package secret

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"dsh-mindkeep/core/lang"
)

// The kinds of secret. Detectors give nil for none.
var (
	apiKey     = &lang.Text{English: "an API key", Chinese: "一个 API 密钥"}
	secretKey  = &lang.Text{English: "a secret key", Chinese: "密钥"}
	privateKey = &lang.Text{English: "a private key", Chinese: "私钥"}
	token      = &lang.Text{English: "an access token", Chinese: "访问令牌"}
	password   = &lang.Text{English: "a password", Chinese: "密码"}
	passphrase = &lang.Text{English: "a password", Chinese: "密码"} // One that may well be several words.
	code       = &lang.Text{English: "a verification code or PIN", Chinese: "验证码或 PIN 码"}
	seed       = &lang.Text{English: "a wallet's seed phrase", Chinese: "钱包助记词"}
	recovery   = &lang.Text{English: "recovery codes", Chinese: "恢复码"}
	card       = &lang.Text{English: "a bank card number", Chinese: "银行卡号"}
	identity   = &lang.Text{English: "an ID card number", Chinese: "身份证号"}
	mobile     = &lang.Text{English: "a mobile phone number", Chinese: "手机号"}
)

// lookahead bounds what a detector reads around its word, which keeps Find linear.
const lookahead = 256

// hit is a secret and its place in the narrowed text. The zero value is none.
type hit struct {
	kind     *lang.Text
	from, to int
}

// Find names the kind of a secret in text. It never gives the value.
func Find(text string) (kind lang.Text, found bool) {
	if text == "" {
		return lang.Text{}, false
	}
	for h := range find(narrow(text)) {
		return *h.kind, true
	}
	return lang.Text{}, false
}

func find(narrowed string) iter.Seq[hit] {
	return func(yield func(hit) bool) {
		text := strings.ReplaceAll(narrowed, "\t", " ")
		for i := 0; i < len(text); {
			h, end := next(text, i)
			if h.kind != nil && !yield(h) || isWordByte(text[i]) && !inCommand(text, i, end, yield) {
				return
			}
			i = max(end, h.to)
		}
		for _, separator := range [...]string{"|", "\t", ","} {
			isTable := strings.Contains(narrowed, separator) && (separator == "|" || strings.Contains(narrowed, "\n"))
			if isTable && !inTables(narrowed, separator, yield) {
				return
			}
		}
	}
}

// next runs the detectors on the word or character at i, and gives its end.
func next(text string, i int) (h hit, end int) {
	switch {
	case isWordByte(text[i]):
		end = i + span(text[i:], isWordByte)
		return inWord(text, i, end), end
	case text[i] >= utf8.RuneSelf:
		if end = skipPlainChinese(text, i); end > i {
			return hit{}, end
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		return afterChineseLabel(text, i), i + size
	case text[i] == ':':
		if kind := inURL(window(text, i)); kind != nil {
			return valueAt(kind, text, i+len("://")), i + 1
		}
	}
	return hit{}, i + 1
}

// inWord runs the detectors on the run of letters, digits, "_" and "-" at text[start:end].
func inWord(text string, start, end int) hit {
	word := text[start:end]
	switch kind := byShape(word, window(text, end)); {
	case kind == nil:
	case strings.HasSuffix(word, "-BEGIN"):
		return hit{kind, start, start + keyBlockLength(text[start:])}
	case strings.EqualFold(word, "bearer") || word == "Basic":
		return valueAt(kind, text, end+span(text[end:], func(b byte) bool { return b == ' ' }))
	default:
		return valueAt(kind, text, start)
	}
	if h := afterEnglishLabel(text, start, end); h.kind != nil {
		return h
	}
	if length := seedLength(text[start:]); length > 0 {
		return hit{seed, start, start + length}
	}
	if h := afterAccount(text, start, end); h.kind != nil {
		return h
	}
	return inNumbers(text, start, end)
}

func window(text string, from int) string { return text[from:min(len(text), from+lookahead)] }

// narrow turns full-width forms and unusual spaces into ASCII, and drops characters of no width.
func narrow(text string) string {
	var narrowed []byte
	kept := 0
	// A call for each character would be most of the cost of a check, and only these bytes start one that changes.
	for i := range len(text) {
		if b := text[i]; b == 0xEF || b&^1 == 0xE2 || b == 0xC2 {
			char, size := utf8.DecodeRuneInString(text[i:])
			if to := narrowRune(char); to != char {
				if narrowed = append(slices.Grow(narrowed, len(text)-kept), text[kept:i]...); to >= 0 {
					narrowed = append(narrowed, byte(to))
				}
				kept = i + size
			}
		}
	}
	if kept == 0 {
		return text
	}
	return string(narrowed) + text[kept:]
}

func narrowRune(char rune) rune {
	switch {
	case char >= '！' && char <= '～':
		return char - ('！' - '!')
	case char == '\u3000' || char == '\u00A0':
		return ' '
	case char == '\u2013' || char == '\u2011':
		return '-'
	case char >= '\u200B' && char <= '\u200D' || char == '\uFEFF':
		return -1
	}
	return char
}
