package secret

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/lang"
)

// label is a word that announces a secret.
type label struct {
	word string
	kind *lang.Text
}

// englishLabels match the end of a name, so DB_PASSWORD and accessToken count, and password_length does not.
var englishLabels = [...]label{
	{"password", password}, {"passwd", password}, {"passphrase", passphrase}, {"passcode", password}, {"pwd", password},
	{"_pass", password}, {"requirepass", password}, {"token", token}, {"secret", secretKey}, {"secret_key_base", secretKey},
	{"mnemonic", seed}, {"ssn", identity}, {"rediscli_auth", password},
}

var chineseLabels = [...]label{
	{"密码", password}, {"密碼", password}, {"口令", password}, {"验证码", code}, {"驗證碼", code}, {"校验码", code}, {"安全码", code},
	{"私钥", privateKey}, {"密钥", secretKey}, {"秘钥", secretKey}, {"令牌", token}, {"授权码", token},
	{"密码短语", passphrase}, {"助记词", seed}, {"助記詞", seed}, {"恢复码", recovery}, {"恢復碼", recovery}, {"恢复代码", recovery},
	{"备用码", recovery}, {"备份码", recovery}, {"救援码", recovery}, {"社会安全号", identity}, {"社安号", identity},
}

// Words that are a label only after certain others.
const (
	keyQualifiers      wordList = "secret access app account encryption signing master license auth client"
	codeQualifiers     wordList = "verification security sms otp 2fa auth login pin door"
	recoveryQualifiers wordList = "recovery backup scratch emergency"
	seedQualifiers     wordList = "seed recovery mnemonic backup wallet secret"
	identityQualifiers wordList = "security insurance"
	codeNames          wordList = "pin otp cvv cvc"
)

// someKey marks a name such as OPENAI_KEY or a bare "key", which may as well be CACHE_KEY or SORT_KEY.
var someKey = &lang.Text{}

func afterEnglishLabel(text string, start, end int) hit {
	word := text[start:end]
	// "pass" is a label only before a sign, and only for more than a word: "first pass: parsing".
	if strings.EqualFold(word, "pass") && byteAt(text, end) == ':' {
		return announced(password, text, end+1)
	}
	// SQL's PASSWORD '…' has no sign.
	if word == "PASSWORD" && strings.HasPrefix(text[end:], " '") && isSecretValue(password, set, window(text, end+1)) {
		return valueAt(password, text, end+1)
	}
	if strings.EqualFold(word, "passwords") {
		return firstListed(text, end)
	}
	// A card's code has three digits, which after any other label would need a sign.
	if wordList("cvv cvc").has(word) && byteAt(text, end) == ' ' && span(text[end+1:], isDigit) == minPIN {
		return valueAt(code, text, end+1)
	}
	kind := englishLabel(word, text[max(0, start-contextBytes):end])
	if kind == nil {
		return hit{}
	}
	if strings.HasPrefix(text[end:], "码") {
		end += len("码")
	}
	h := announced(kind, text, end)
	switch {
	case h.kind == nil && kind == password:
		return beforeLabel(text, start)
	// A bare "pin" is also a chip's, or a version's. Only digits make it a PIN.
	case h.kind == code && (strings.EqualFold(word, "pin") && !isDigit(byteAt(readValue(text[h.from:h.to]).text, 0)) || isPostalCode(text, start, h)):
		return hit{}
	}
	return h
}

// beforeLabel finds a password that comes before its label at text[label], as in "use … as the password".
func beforeLabel(text string, label int) hit {
	const links wordList = "as is 作为 当作 当 做 是"
	const determiners wordList = "the my our her his their new admin wifi wi-fi root 新 新的 我的"
	before := text[max(0, label-2*contextBytes):label]
	cutLast := func(words wordList) bool {
		before = strings.TrimRight(before, " ")
		return words.any(func(word string) bool {
			found := wordList(word).ends(before)
			if found {
				before = before[:len(before)-len(word)]
			}
			return found
		})
	}
	for more := true; more; {
		more = cutLast(determiners)
	}
	if !cutLast(links) {
		// In "… 是我的邮箱密码", any short name may stand between.
		const maxName = 8 * len("字")
		link := strings.LastIndex(before, "是")
		if link < 0 || len(before)-link > maxName || !strings.HasPrefix(text[label:], "密码") || !endsClause(text[label+len("密码"):]) {
			return hit{}
		}
		before = before[:link]
	}
	end := max(0, label-2*contextBytes) + len(strings.TrimRight(before, " "))
	start := end
	for start > 0 && end-start < lookahead && isVisible(text[start-1]) {
		start--
	}
	if !isSecretValue(password, adjacent, text[start:end]) {
		return hit{}
	}
	return hit{password, start, end}
}

// afterAccount finds the password of a well-known account, written as "admin / Pa55word". With no spaces that may as
// well be a path, so the value must then end in a long number or hold a sign.
func afterAccount(text string, start, end int) hit {
	const accounts wordList = "admin administrator root sa"
	after := window(text, end)
	rest, joined := strings.CutPrefix(strings.TrimLeft(after, " "), "/")
	if !joined || !accounts.has(text[start:end]) || byteAt(text, start-1) == '/' {
		return hit{}
	}
	rest = strings.TrimLeft(rest, " ")
	value, spaced := readValue(rest).text, len(after)-len(rest) > len("/")
	numbered := len(value)-len(strings.TrimRight(value, "0123456789")) >= minPIN
	if strings.ContainsAny(value, "/.?") || !spaced && !numbered && !strings.ContainsAny(value, "!@#") || !isSecretValue(password, adjacent, rest) {
		return hit{}
	}
	return valueAt(password, text, end+len(after)-len(rest))
}

// isPostalCode tells India's six-digit PIN code by the address around it.
func isPostalCode(text string, label int, h hit) bool {
	const (
		digits, around          = 6, 120
		places         wordList = "post zip address deliver ship courier parcel road street lane nagar colony sector area india " +
			"lives office delhi mumbai bengaluru bangalore chennai kolkata hyderabad pune 邮编 邮政 地址 印度"
		locks wordList = "card bank atm lock sim login door phone"
	)
	if !hasPrefixFold(text[label:], "pin") && !hasSuffixFold(text[:label], "pin ") || span(text[h.from:], isDigit) != digits {
		return false
	}
	before := strings.ToLower(text[max(0, label-around):label])
	nearby := before + strings.ToLower(text[label:min(len(text), h.to+around)])
	// A place's name may follow, as in "the PIN code for Koramangala".
	after, _, _ := strings.Cut(text[label:min(len(text), h.to+contextBytes)], ". ")
	named := hasPrefixFold(after, "pincode") || slices.ContainsFunc(strings.Fields(after)[1:], func(word string) bool {
		word = strings.TrimLeft(word, "(")
		return isUpper(byteAt(word, 0)) && isLower(byteAt(word, 1)) && !hasPrefixFold(word, "code")
	})
	return (named || places.any(func(word string) bool { return strings.Contains(nearby, word) })) &&
		!locks.any(func(word string) bool { return strings.Contains(before[max(0, len(before)-contextBytes):], word) })
}

// englishLabel gives the kind that a word announces. phrase is the word with the text before it.
func englishLabel(word, phrase string) *lang.Text {
	for _, l := range &englishLabels {
		if hasSuffixFold(word, l.word) {
			return l.kind
		}
	}
	qualifier := func(noun string) string { return strings.TrimRight(phrase[:len(phrase)-len(noun)], " _-.") }
	qualified := func(noun string, by wordList) bool { return hasSuffixFold(word, noun) && by.ends(qualifier(noun)) }
	switch {
	case hasSuffixFold(word, "key"):
		switch before := qualifier("key"); {
		case hasSuffixFold(before, "api"):
			return apiKey
		case hasSuffixFold(before, "private"):
			return privateKey
		case recoveryQualifiers.ends(before):
			return recovery
		case keyQualifiers.ends(before):
			return secretKey
		case strings.HasSuffix(word, "_KEY"), len(word) == len("key") && !isLetter(byteAt(before, len(before)-1)):
			return someKey
		}
	case word == "SSHPASS", strings.EqualFold(word, "pw"), strings.EqualFold(word, "by") && wordList("identified _password").ends(qualifier("by")):
		return password
	case qualified("code", recoveryQualifiers), qualified("codes", recoveryQualifiers), qualified("codes", "2fa mfa"):
		return recovery
	case qualified("phrase", seedQualifiers), qualified("words", seedQualifiers):
		return seed
	case qualified("phrase", "pass"):
		return passphrase
	case qualified("number", identityQualifiers), qualified("security", "social"):
		return identity
	case qualified("code", codeQualifiers), len(word) == len("pin") && codeNames.has(word):
		return code
	}
	return nil
}

// labelOpenings has a bit for the second and third bytes of each Chinese label, which few other characters share.
var labelOpenings = func() (bits [64]uint64) {
	for _, l := range &chineseLabels {
		bits[l.word[1]%64] |= 1 << (l.word[2] % 64)
	}
	return bits
}()

// skipPlainChinese passes the three-byte characters at i that cannot open a label.
func skipPlainChinese(text string, i int) int {
	for i+2 < len(text) && text[i]>>4 == 0xE && labelOpenings[text[i+1]%64]>>(text[i+2]%64)&1 == 0 {
		i += 3
	}
	return i
}

func afterChineseLabel(text string, i int) hit {
	for _, l := range &chineseLabels {
		if strings.HasPrefix(text[i:], l.word) {
			if h := announced(l.kind, text, i+len(l.word)); h.kind != nil {
				return h
			}
			if l.kind == password {
				if h := beforeLabel(text, i); h.kind != nil {
					return h
				}
			}
		}
	}
	return hit{}
}

// link is how a label is joined to what follows it. The firmer the link, the less a value has to look like a secret.
type link uint8

const (
	adjacent link = iota // password hunter2
	stated               // password is hunter2
	assigned             // password: hunter2
	set                  // PASSWORD=hunter2
)

const (
	adverbs wordList = "我们 我 刚 给 已经 已 现在 目前 统一 默认 暂时 一直 都 就 也 还 被 将 会 要 应该 打算 就会 has have had been now still just always currently " +
		"will would shall should 'll going gonna to then"
	verbs wordList = "是 为 為 改成了 改成 改为 修改为 设为 设成 设置为 设置成 重置为 重置成 换成了 换成 更新为 定为 改回 变成 如下 用 " +
		"is was are be become becomes remains stays changed change reset set updated"
	// afterVerb may stand between the verb and the value.
	afterVerb wordList = "going to be now still just set changed reset as follows 了 :"
)

// announced gives the secret after a label of some kind, which ends at text[at], if its value is one.
func announced(kind *lang.Text, text string, at int) hit {
	after := window(text, at)
	rest, joined := cutLink(after)
	if !isSecretValue(kind, joined, rest) {
		if kind == password {
			return firstListed(text, at)
		}
		return hit{}
	}
	if kind == someKey {
		kind = apiKey
	}
	return valueAt(kind, text, at+len(after)-len(rest))
}

// firstListed finds the password under a heading that ends at text[at], as in "Passwords: mail: Xk29mq7".
func firstListed(text string, at int) hit {
	const maxName = 24
	after := window(text, at)
	list, isHeading := strings.CutPrefix(after, ":")
	name, rest, named := strings.Cut(list, ":")
	rest = strings.TrimLeft(rest, " ")
	if !isHeading || !named || len(name) > maxName || strings.Contains(name, ",") || !some(readValue(rest).text, isLetter) || !isSecretValue(password, adjacent, rest) {
		return hit{}
	}
	return valueAt(password, text, at+len(after)-len(rest))
}

func cutLink(rest string) (string, link) {
	note, after, closed := strings.Cut(rest, ")")
	if closed && (strings.HasPrefix(note, "(") && !all(note, isVisible) || strings.HasPrefix(note, " (") && strings.HasPrefix(after, ":")) {
		rest = after // 密码(生产): or password (staging):
	}
	// The label may be quoted, bold or a subscript.
	if closed := strings.TrimLeft(rest, "\"'`*]\\"); strings.IndexAny(strings.TrimLeft(closed, " "), ":=") == 0 {
		rest = closed
	}
	if len(rest) > 1 && rest[0] == '=' && !strings.ContainsRune("=> ", rune(rest[1])) {
		return rest[1:], set
	}
	if value, ok := strings.CutPrefix(rest, ">"); ok && strings.Contains(value, "</") { // <password>…</password>
		return value, assigned
	}
	const signs wordList = ":= => === == :** : ="
	if value, ok := signs.cut(strings.TrimLeft(rest, " ")); ok {
		return strings.TrimLeft(value, " "), assigned
	}
	if value, ok := verbs.cut(adverbs.cutAll(skipOwner(rest))); ok {
		return afterVerb.cutAll(value), stated
	}
	if value, ok := strings.CutPrefix(skipOwner(rest), ":"); ok {
		return strings.TrimLeft(value, " "), stated
	}
	const fillers wordList = "to - 's now"
	return fillers.cutAll(rest), adjacent
}

// skipOwner passes the middle of "the password for the office wifi is".
func skipOwner(rest string) string {
	const prepositions wordList = "for of to on"
	const maxWords = 5
	owner, ok := prepositions.cut(strings.TrimLeft(rest, " "))
	for n := 0; ok && n < maxWords; n++ {
		owner = strings.TrimLeft(owner, " ")
		if verbs.starts(owner) || strings.HasPrefix(owner, ":") {
			return owner
		}
		owner = owner[span(owner, func(b byte) bool { return isVisible(b) && b != ':' && b != ',' }):]
	}
	return rest
}
