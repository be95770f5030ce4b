package secret

import (
	"strings"
	"time"

	"dsh-mindkeep/core/lang"
)

const (
	mobileDigits      = 11
	oldIdentityDigits = 15
	identityDigits    = 18
	maxCardDigits     = 19
	// contextBytes is how far before a number its label is looked for.
	contextBytes = 32
)

// Words before a number that say what it is. One number in ten passes a checksum by chance, and mobile numbers have none.
const (
	serialLabels wordList = "order run runs job jobs build trace request invoice tracking id ids offset seed timestamp " +
		"qq uid group meeting ticket ref reference serial sku isbn barcode " +
		"订单 订单号 单号 流水号 编号 序列号 时间戳 qq号 qq号码 群 群号 群号码 会议号 房间号 工号 学号 票号 型号 批号 货号 条码 条形码 快递 快递号"
	phoneLabels wordList = "tel phone mobile cell wx vx"
	// amountUnits come after the number.
	amountUnits wordList = "字节 毫秒 纳秒 bytes ms ns rows"
)

// inNumbers checks each run of digits that starts in text[start:end] and is not part of a longer code.
func inNumbers(text string, start, end int) hit {
	for i := start; i < end; i++ {
		if !isDigit(text[i]) || isDigit(byteAt(text, i-1)) {
			continue
		}
		before := text[max(0, i-contextBytes):i]
		previous := byteAt(text, i-1)
		if isLetter(previous) && !phoneLabels.ends(before) || previous == '.' && isDigit(byteAt(text, i-2)) {
			continue
		}
		if i == start && isSocialSecurity(text[start:end]) && !isSerial(before) {
			return hit{identity, start, end}
		}
		if kind := numberAt(window(text, i), before); kind != nil {
			return hit{kind, i, i + numberLength(window(text, i))}
		}
	}
	return hit{}
}

// isSocialSecurity checks the form of a US number, 123-45-6789, and that its parts are ones that are issued.
func isSocialSecurity(word string) bool {
	if len(word) != len("123-45-6789") || word[3] != '-' || word[6] != '-' {
		return false
	}
	area, group, serial := word[:3], word[4:6], word[7:]
	return all(area+group+serial, isDigit) && area != "000" && area != "666" && area < "900" && group != "00" && serial != "0000"
}

// isNationalNumber judges what follows a label such as SSN: nine characters, whole or in groups, most of them digits.
func isNationalNumber(rest string) bool {
	const length, leastDigits = 9, 6
	rest = rest[:span(rest, func(b byte) bool { return isDigit(b) || isUpper(b) || b == ' ' || b == '-' })]
	digits, all := 0, 0
	for i := 0; i < len(rest) && all < length; i++ {
		if isDigit(rest[i]) {
			digits++
		}
		if isAlphanumeric(rest[i]) {
			all++
		}
	}
	return all == length && digits >= leastDigits
}

// numberAt tries the digits at the start of s: first alone, then with each further group that a space or dash joins.
func numberAt(s, before string) *lang.Text {
	const minGroup = 2
	var buffer [maxCardDigits]byte
	digits := buffer[:0]
	for grouped := false; ; grouped = true {
		n := span(s, isDigit)
		if len(digits)+n == identityDigits-1 && byteAt(s, n)|caseBit == 'x' {
			n++
		}
		if len(digits)+n > maxCardDigits {
			return nil
		}
		digits, s = append(digits, s[:n]...), s[n:]
		whole := !isLetter(byteAt(s, 0)) && (byteAt(s, 0) != '.' || !isDigit(byteAt(s, 1)))
		if len(digits) >= mobileDigits && whole && !amountUnits.starts(strings.TrimLeft(s, " ")) && (!grouped || isGrouping(len(digits), n, before, s)) {
			if kind := classify(string(digits), before); kind != nil {
				return kind
			}
		}
		if separator := byteAt(s, 0); separator != ' ' && separator != '-' || !isDigit(byteAt(s, 1)) || n <= minGroup {
			return nil
		}
		s = s[1:]
	}
}

// isGrouping tells a number written in groups from a list of numbers or the inside of a UUID.
func isGrouping(total, lastGroup int, before, after string) bool {
	const group = 4
	if byteAt(after, 0) == '-' && isAlphanumeric(byteAt(after, 1)) {
		return false
	}
	if total == mobileDigits {
		return lastGroup%group == 0
	}
	n := len(before)
	continued := n >= 2 && (before[n-1] == ' ' || before[n-1] == '-') && n > group && all(before[n-1-group:n-1], isDigit)
	return !continued
}

func classify(digits, before string) *lang.Text {
	switch {
	case isIdentity(digits):
		return identity
	case len(digits) == oldIdentityDigits && strings.Contains(before, "身份证") && isBirthDate("19"+digits[6:12]):
		return identity
	case isCard(digits) && !isSerial(before):
		return card
	case isMobile(digits) && !isSerial(before):
		return mobile
	}
	return nil
}

// isSerial reports whether the text before a number calls it an order, a build or the like.
func isSerial(before string) bool {
	const signs = ` :=#/_-."'`
	before = strings.TrimRight(before, signs)
	for _, glue := range [...]string{" is", " was", " number", " no", "是", "为"} {
		if hasSuffixFold(before, glue) {
			before = strings.TrimRight(before[:len(before)-len(glue)], signs)
		}
	}
	return serialLabels.ends(before) && !hasSuffixFold(before, "apple id")
}

func isMobile(digits string) bool {
	digits = strings.TrimPrefix(strings.TrimPrefix(digits, "00"), "86")
	// A round number is an amount.
	return len(digits) == mobileDigits && digits[0] == '1' && digits[1] >= '3' && !strings.HasSuffix(digits, "00000000")
}

// issuers are the ranges of the first four digits that card networks use, with their lengths.
var issuers = [...]struct {
	from, to       string
	least, longest int
}{
	{"4000", "4999", 16, 16}, {"4367", "4367", 19, 19}, {"4563", "4563", 19, 19}, // Visa, and Chinese debit cards in its range.
	{"5100", "5599", 16, 16}, {"2221", "2720", 16, 16}, // Mastercard.
	{"3400", "3499", 15, 15}, {"3700", "3799", 15, 15}, // American Express.
	{"3528", "3589", 16, 16}, {"3600", "3699", 14, 14}, // JCB, Diners Club.
	{"6011", "6011", 16, 16}, {"6440", "6599", 16, 16}, // Discover.
	{"6200", "6299", 16, 19}, {"6013", "6014", 17, 19}, {"9555", "9559", 16, 19}, // UnionPay, and Chinese cards before it.
}

func isCard(digits string) bool {
	for _, issuer := range &issuers {
		if digits[:4] >= issuer.from && digits[:4] <= issuer.to && len(digits) >= issuer.least && len(digits) <= issuer.longest {
			return all(digits, isDigit) && passesLuhn(digits)
		}
	}
	return false
}

func passesLuhn(digits string) bool {
	sum := 0
	for i := range len(digits) {
		n := int(digits[len(digits)-1-i] - '0')
		if i%2 == 1 {
			n = 2*n%10 + 2*n/10
		}
		sum += n
	}
	return sum%10 == 0
}

// isIdentity checks a mainland ID number: province, birth date and the ISO 7064 MOD 11-2 check character.
func isIdentity(digits string) bool {
	const provinces wordList = "11 12 13 14 15 21 22 23 31 32 33 34 35 36 37 41 42 43 44 45 46 50 51 52 53 54 61 62 63 64 65 71 81 82 83"
	if len(digits) != identityDigits || !provinces.has(digits[:2]) || !isBirthDate(digits[6:14]) {
		return false
	}
	sum := 0
	for i := range identityDigits - 1 {
		sum = (sum + int(digits[i]-'0')) * 2 % 11
	}
	return "10x98765432"[sum] == digits[identityDigits-1]|caseBit
}

func isBirthDate(yyyymmdd string) bool {
	date, err := time.Parse("20060102", yyyymmdd)
	return err == nil && date.Year() >= 1900 && date.Year() < 2100
}
