package secret

import (
	"slices"
	"strings"
)

// These bound what is read of a command line, which keeps Find linear.
const maxCommand, maxArguments = 1024, 40

// none is the index of no argument.
const none = -1

// argument is a word of a command line, with its quotes, and its place in the text.
type argument struct {
	text string
	at   int
}

func (a argument) from(offset int) argument { return argument{a.text[offset:], a.at + offset} }

func (a argument) hit() hit {
	length := len(strings.TrimRight(a.text[:span(a.text, isVisible)], ",."))
	if v := readValue(a.text); v.quoted || !all(v.text, isVisible) {
		length = max(length, len(a.text)-len(v.after))
	}
	return hit{password, a.at, a.at + length}
}

// command is what follows a program's name.
type command struct {
	arguments []argument
	pipedTo   string
}

// readCommand splits text[from:] as a shell would, up to the end of the command or the name of one with a -p of its own.
func readCommand(text string, from int) (c command) {
	const others wordList = "& && ssh scp sftp run mkdir"
	text = text[:min(len(text), from+maxCommand)]
	for {
		from += span(text[from:], func(b byte) bool { return b == ' ' })
		rest := text[from:]
		if continued := strings.TrimPrefix(strings.TrimPrefix(rest, `\`), "\r"); byteAt(rest, 0) == '\\' && byteAt(continued, 0) == '\n' {
			from = len(text) - len(continued) + 1
			continue
		}
		word := rest[:argumentLength(rest)]
		if word == "" || others.has(word) || len(c.arguments) == maxArguments {
			if piped, ok := strings.CutPrefix(rest, "|"); ok {
				c.pipedTo, _, _ = strings.Cut(piped, "\n")
			}
			return c
		}
		c.arguments = append(c.arguments, argument{word, from})
		from += len(word)
	}
}

func argumentLength(s string) int {
	for i := 0; i < len(s); i++ {
		switch {
		case strings.IndexByte(" \r\n;|`", s[i]) >= 0 || strings.HasPrefix(s[i:], "。"):
			return i
		case s[i] == '"' || s[i] == '\'':
			line, _, _ := strings.Cut(s[i+1:], "\n")
			i += strings.IndexByte(line, s[i]) + 1
		}
	}
	return len(s)
}

// operand gives the index of the nth argument that is no flag, counted from 0 at the argument first.
func (c command) operand(first, n int) int {
	for i := first; i < len(c.arguments); i++ {
		if isFlag(c.arguments[i].text) {
			continue
		}
		if n--; n < 0 {
			return i
		}
	}
	return none
}

// isFlag also knows Windows' flags, such as /add and /user:bob.
func isFlag(word string) bool {
	name, _, _ := strings.Cut(word[1:], ":")
	return word[0] == '-' || word[0] == '/' && all(name, isLetter)
}

// isLongFlag reports a flag that is a word behind one dash, as in -keyout and -path=secrets.
func isLongFlag(word string) bool {
	name, _, _ := strings.Cut(word, "=")
	return all(name, func(b byte) bool { return isLower(b) || b == '-' || b == '_' })
}

// isBundle reports one-letter flags that share a dash.
func isBundle(word string) bool {
	return word[0] == '-' && len(word) <= len("-nbBc") && all(word[1:], isLetter)
}

// isPasswordArgument judges what stands where a command takes a password. rest is the arguments after it.
func isPasswordArgument(text string, rest []argument) bool {
	isPorts := strings.Contains(text, ":") && strings.Trim(text, "0123456789.:,") == ""
	return text != "" && !isFlag(text) && !isPorts && !readsAsProse(text, rest) && isSecretValue(password, set, text)
}

// readsAsProse tells "redis-cli -a exposes it" and "the --password option" from a command with a word for a password.
func readsAsProse(word string, rest []argument) bool {
	const words wordList = "option argument parameter switch should would could cannot might works fails instead which where when " +
		"without because unless after before"
	isPlain := func(a argument) bool { return all(strings.TrimRight(a.text, ",.:"), isLower) }
	word = strings.TrimRight(word, ",.:")
	if !all(word, isLower) {
		return false
	}
	isVerb := len(rest) > 0 && isPlain(rest[0]) && strings.HasSuffix(word, "s")
	inSentence := slices.ContainsFunc(rest, func(a argument) bool { return sentenceWords.has(a.text) })
	return words.has(word) || sentenceWords.has(word) || isVerb || inSentence && isDescription(word, stated)
}
