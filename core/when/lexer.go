package when

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a word, number or sign of the text.
type token struct {
	meaning
	start, end int
	digits     int  // How many digits a number was written with; 0 for one in words.
	glued      bool // No space comes before it.
	latin      bool // It starts with an ASCII letter or digit, or a full-width one.
	capital    bool
}

const (
	fullWidthShift    = '！' - '!'
	maxDigits         = 9
	firstHan, lastHan = 0x4E00, 0x9FFF
	hanBytes          = 3
)

// hanAt gives the character at i if it is Han, and else 0.
func hanAt(text string, i int) rune {
	if i+hanBytes <= len(text) && text[i]>>4 == 0xE && text[i+1]>>6 == 2 && text[i+2]>>6 == 2 {
		if char := rune(text[i]&0xF)<<12 | rune(text[i+1]&0x3F)<<6 | rune(text[i+2]&0x3F); char >= firstHan && char <= lastHan {
			return char
		}
	}
	return 0
}

// charAt gives the character at i in lower case and half width, and its size. At the end the size is 0.
func charAt(text string, i int) (rune, int) {
	if han := hanAt(text, i); han != 0 {
		return han, hanBytes
	}
	char, size := utf8.DecodeRuneInString(text[i:])
	switch {
	case char >= '！' && char <= '～':
		char -= fullWidthShift
	case char == '’':
		char = '\''
	case char == '\uFEFF' || unicode.IsSpace(char):
		char = ' '
	}
	if char >= 'A' && char <= 'Z' {
		char += 'a' - 'A'
	}
	return char, size
}

func isDigit(char rune) bool  { return char >= '0' && char <= '9' }
func isLetter(char rune) bool { return char >= 'a' && char <= 'z' || char == '_' }

// lex appends the tokens of text, the last of which is finish.
func lex(tokens []token, text string) []token {
	glued, first := false, &words().first
	for i := 0; i < len(text); {
		// Most characters of Chinese prose start nothing, and a call for each is slow in WebAssembly.
		if han := hanAt(text, i); han != 0 && first[han] == 0 {
			tokens = append(tokens, token{start: i, end: i + hanBytes, glued: glued})
			i, glued = i+hanBytes, true
			continue
		}
		char, size := charAt(text, i)
		if char == ' ' {
			i, glued = i+size, false
			continue
		}
		t := tokenAt(text, i)
		t.start, t.glued, t.latin = i, glued, isLetter(char) || isDigit(char)
		t.capital = text[i] >= 'A' && text[i] <= 'Z'
		tokens = append(tokens, t)
		i, glued = t.end, true
	}
	return append(tokens, token{meaning: meaning{symbol: finish}, start: len(text), end: len(text)})
}

func tokenAt(text string, i int) token {
	char, size := charAt(text, i)
	if isDigit(char) {
		return digitsAt(text, i)
	}
	if word := wordAt(text, i); word.symbol != other {
		return word
	}
	if numeralValue(char) >= 0 {
		return numeralAt(text, i)
	}
	if isLetter(char) {
		return token{end: endOfLetters(text, i)}
	}
	return token{end: i + size}
}

func endOfLetters(text string, i int) int {
	for {
		char, size := charAt(text, i)
		if !isLetter(char) {
			return i
		}
		i += size
	}
}

// wordAt finds the longest word of the vocabulary that starts at i.
func wordAt(text string, i int) (longest token) {
	v := words()
	char, size := charAt(text, i)
	for at := uint16(0); size > 0; {
		if at = v.after(at, char); at == 0 {
			break
		}
		i += size
		last := char
		char, size = charAt(text, i)
		m := v.nodes[at].meaning
		if m.symbol == other || isLetter(last) && isLetter(char) {
			continue
		}
		counts := m.symbol == lunarDayName && strings.ContainsRune("点點周月年", char) // 月初一周, 月初三点.
		if m.symbol != weekday && m.symbol != lunarDayName || !counts && !startsAnotherWord(last, text[i:]) {
			longest = token{meaning: m, end: i}
		}
	}
	return longest
}

// startsAnotherWord reports whether the last character of 周三 or 周日 belongs to what follows: 一周三次, 上周一直, 上周日志.
func startsAnotherWord(last rune, rest string) bool {
	next, _ := charAt(rest, 0)
	switch {
	case isLetter(last):
		return false
	case last == '日':
		return strings.ContainsRune("志程报记常", next)
	case last == '天':
		return strings.ContainsRune("气天", next)
	case last == '一' && strings.ContainsRune("共直起些般切", next):
		return true
	}
	return strings.ContainsRune("次个遍趟天", next) && !strings.HasPrefix(rest, "天气")
}

func digitsAt(text string, i int) token {
	t := token{meaning: meaning{symbol: number}, end: i}
	for char, size := charAt(text, i); isDigit(char); char, size = charAt(text, t.end) {
		if t.digits++; t.digits <= maxDigits {
			t.value = t.value*10 + int(char-'0')
		} else {
			t.symbol = other
		}
		t.end += size
	}
	end := endOfLetters(text, t.end)
	switch strings.ToLower(text[t.end:end]) {
	case "st", "nd", "rd", "th":
		if t.symbol == number {
			t.symbol, t.end = ordinal, end
		}
	}
	return t
}

// numeralValue gives the value of one Chinese numeral, or -1.
func numeralValue(char rune) int {
	switch char {
	case '〇':
		return 0
	case '两', '兩':
		return 2
	case '百':
		return 100
	}
	return slices.Index(numerals, char)
}

var numerals = []rune("零一二三四五六七八九十")

// numeralAt reads 二十五 and 一百零五 by their multipliers, and 二〇二六 and 零五 digit by digit.
// A guess such as 两三 or 十五六 is no number.
func numeralAt(text string, i int) token {
	var total, pending, positional, count int
	multiplied, adjacent := false, false
	for char, size := charAt(text, i); numeralValue(char) >= 0; char, size = charAt(text, i) {
		if value := numeralValue(char); value >= 10 {
			total, pending, multiplied = total+max(pending, 1)*value, 0, true
		} else {
			adjacent = adjacent || pending != 0
			pending, positional = value, positional*10+value
		}
		i, count = i+size, count+1
	}
	switch {
	case !multiplied && count == yearDigits:
		return token{meaning: meaning{symbol: number, value: positional}, digits: count, end: i}
	case adjacent || count > maxDigits:
		return token{end: i}
	}
	return token{meaning: meaning{symbol: number, value: total + pending}, end: i}
}
