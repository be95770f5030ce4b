// Package lang holds wording in the two languages that the product speaks.
package lang

import "fmt"

// Language is a language that the product speaks.
type Language string

// The languages, by their ISO 639-1 codes.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// All lists every language.
var All = []Language{English, Chinese}

// Text is one phrase in both languages. It may be a fmt format.
type Text struct{ English, Chinese string }

// Worded is a Text, or something that has one, such as an error.
type Worded interface{ Words() Text }

// Words makes a Text Worded.
func (t Text) Words() Text { return t }

// T pairs an English phrase with its Chinese twin.
func T(english, chinese string) Text { return Text{english, chinese} }

// In gives the phrase in l, formatted with args. An argument that is Worded is given in l too.
func (t Text) In(l Language, args ...any) string {
	format := t.English
	if l == Chinese {
		format = t.Chinese
	}
	if len(args) == 0 {
		return format
	}
	localised := make([]any, len(args))
	for i, arg := range args {
		if worded, ok := arg.(Worded); ok {
			arg = worded.Words().In(l)
		}
		localised[i] = arg
	}
	return fmt.Sprintf(format, localised...)
}

// With formats the phrase with args in both languages.
func (t Text) With(args ...any) Text {
	return Text{t.In(English, args...), t.In(Chinese, args...)}
}

// Same gives words that are alike in both languages, such as a name or a message that is worded already.
func Same(words string) Text { return Text{words, words} }

// AndMore ends a list that leaves some out. It is a format for their number.
var AndMore = T("and %d more", "另有 %d 条")
