package query

import (
	"iter"
	"strings"

	"dsh-mindkeep/core/text"
)

// Work is a tool call or a paste, in which to look for the errors, paths and symbols that notes are about.
type Work struct {
	tokeniser *text.Tokeniser
	// subject holds what the work is on: the call's arguments, and the lines that report an error.
	subject, trouble string
	// rest holds the other lines; nearEdges those of them at the start and the end, where a program says how it went.
	rest, nearEdges string
	brief           bool
}

// ReadWork takes a call's arguments, which a paste has none of, and its output.
func (r *Reader) ReadWork(args string, output Output) Work {
	var trouble, rest strings.Builder
	for _, line := range output {
		lines := &rest
		if line.Trouble && trouble.Len() < maxTroubleBytes {
			lines = &trouble
		}
		lines.WriteString(line.Text)
		lines.WriteByte('\n')
	}
	head, tail := edges(rest.String(), outputEdgeChars)
	// In JSON a Windows path has its backslashes doubled.
	args = strings.NewReplacer(`\\`, "/", `\n`, "\n").Replace(text.ClipBytes(args, maxArgsBytes))
	return Work{
		tokeniser: &r.Tokeniser, subject: strings.ReplaceAll(args+"\n"+trouble.String(), `\`, "/"), trouble: trouble.String(),
		rest: rest.String(), nearEdges: head + "\n" + tail, brief: len(output) <= briefOutputLines,
	}
}

// Clues gives the terms by which to find the notes that the work may bear on.
func (w Work) Clues(clues *Clues) {
	add := func(name string, weight float32) {
		for word := range strings.SplitSeq(strings.ToLower(name), "_") {
			if word == "" || len(clues.List) >= maxWorkClues {
				continue
			}
			// Stop words have no opening, but neither has a code such as 5433.
			if spelling := w.tokeniser.Spell(word); spelling.ShortOpening != 0 || word[0] <= '9' && len(word) > 2 {
				clue := clues.At(spelling.Stem)
				clue.Weight = max(clue.Weight, weight)
			}
		}
	}
	for name := range runs(w.subject, isNameByte) {
		add(name, 1)
	}
	for name := range runs(w.nearEdges, isNameByte) {
		add(name, ordinaryWordWeight)
	}
	for name := range runs(w.rest, isNameByte) {
		if len(name) >= leastSymbolBytes && isUnmistakable(name) {
			add(name, 1)
		}
	}
}

// Shows says whether the work has a path, a symbol or an error's wording that is in a note. Any document may share
// some words in a row with a note, so without an error those count only for a note about code.
func (w Work) Shows(note string, aboutCode bool) bool {
	for path := range runs(strings.ReplaceAll(note, `\`, "/"), isPathByte) {
		if path = strings.Trim(path, "./-"); w.showsPath(path) {
			return true
		}
	}
	for name := range runs(note, isNameByte) {
		if w.isSymbol(name) && (containsWhole(w.subject, name) || isUnmistakable(name) && containsWhole(w.rest, name)) {
			return true
		}
		if aboutCode && isErrorNumber(name) && containsWhole(w.trouble, name) {
			return true
		}
	}
	return w.quotes(note, w.trouble, leastErrorWords) || aboutCode && w.quotes(note, w.nearEdges, leastQuotedWords)
}

// showsPath passes over a name that is only listed, unless it is a whole path among few.
func (w Work) showsPath(path string) bool {
	name := path[strings.LastIndexByte(path, '/')+1:]
	dot := strings.LastIndexByte(name, '.')
	hasFolder, isFile := name != path, dot > 0 && isLetter(name[dot+1])
	if len(path) < leastPathBytes || !hasFolder && !isFile {
		return false
	}
	return containsWhole(w.subject, path) || w.brief && hasFolder && isFile && containsWhole(w.rest, path)
}

// isSymbol is true of handleNotify, out_trade_no, EADDRINUSE and P1001, and false of TypeError and JavaScript.
func (w Work) isSymbol(name string) bool {
	parts, shouted := countParts(name), name == strings.ToUpper(name) && isLetter(name[0])
	switch {
	case shouted && strings.ContainsAny(name, "0123456789"):
		return len(name) >= leastCodeBytes
	case len(name) < leastSymbolBytes || parts == 2 && isErrorClass(name):
		return false
	}
	return (parts > 1 || shouted) && w.tokeniser.Register(strings.ToLower(name)) == text.Plain
}

// isErrorNumber is true of 40001, and false of a year or a round amount.
func isErrorNumber(name string) bool {
	return len(name) >= leastCodeBytes && strings.Trim(name, "0123456789") == "" && !strings.HasSuffix(name, "00")
}

// isUnmistakable is true of a symbol that says enough even in output that reports no error.
func isUnmistakable(name string) bool {
	parts := countParts(name)
	return parts > 2 || parts == 2 && len(name) >= leastLoneSymbolBytes && name != strings.ToLower(name)
}

func isErrorClass(name string) bool {
	return strings.HasSuffix(name, "Error") || strings.HasSuffix(name, "Exception") || strings.HasSuffix(name, "Warning")
}

func countParts(name string) int {
	parts := 1
	for at := 1; at < len(name); at++ {
		if name[at] != '_' && name[at-1] == '_' && at > 2 || text.StartsPart(name, at) {
			parts++
		}
	}
	return parts
}

// quotes says whether some lines have a run of a note's words, of which at least two are more than grammar.
func (w Work) quotes(note, lines string, length int) bool {
	if lines == "" {
		return false
	}
	lines = strings.ToLower(lines)
	for stretch := range runs(strings.ToLower(note), func(b byte) bool { return b == ' ' || b == '\'' || b == '-' || isNameByte(b) }) {
		words := strings.Fields(stretch)
		for start := range words {
			for end, telling := start, 0; end < len(words); end++ {
				if !text.IsStopWord(strings.Trim(words[end], "'")) {
					telling++
				}
				if telling < 2 || end+1-start < length {
					continue
				}
				if containsWhole(lines, strings.Trim(strings.Join(words[start:end+1], " "), "'")) {
					return true
				}
				break
			}
		}
	}
	return false
}

func containsWhole(s, part string) bool {
	for from := 0; ; {
		at := strings.Index(s[from:], part)
		if at < 0 {
			return false
		}
		start, end := from+at, from+at+len(part)
		if (start == 0 || !isNameByte(s[start-1])) && (end == len(s) || !isNameByte(s[end])) {
			return true
		}
		from = end
	}
}

func isLetter(b byte) bool   { return b|0x20-'a' <= 'z'-'a' }
func isNameByte(b byte) bool { return isLetter(b) || b-'0' <= 9 || b == '_' }
func isPathByte(b byte) bool { return isNameByte(b) || b == '/' || b == '.' || b == '-' }

// runs yields the longest stretches of s whose bytes all pass a test.
func runs(s string, within func(byte) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start := 0; start < len(s); start++ {
			end := start
			for end < len(s) && within(s[end]) {
				end++
			}
			if end > start && !yield(s[start:end]) {
				return
			}
			start = end
		}
	}
}
