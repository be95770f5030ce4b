package query

import (
	"regexp"
	"strings"

	"dsh-mindkeep/core/text"
)

// Output is what a program printed or a person pasted, line by line.
type Output []Line

// Line is one line of an Output.
type Line struct {
	Text string
	// Trouble says that the line seems to report an error.
	Trouble bool
}

var colours = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Scan reads up to MaxScannedBytes of a text, in linear time.
func Scan(s string) (output Output) {
	if len(s) > MaxScannedBytes {
		s = s[:MaxScannedBytes/2] + "\n" + s[len(s)-MaxScannedBytes/2:]
	}
	if strings.Contains(s, "\x1b[") {
		s = colours.ReplaceAllString(s, "")
	}
	for line := range strings.Lines(strings.ToValidUTF8(s, " ")) {
		if line = strings.TrimSpace(line); line != "" {
			output = append(output, Line{line, showsTrouble(line)})
		}
	}
	return output
}

// Pasted scans a message, unless it is one short line that reports no error.
func Pasted(message string) Output {
	if len(message) > latestEdgeChars*2 || strings.Contains(message, "\n") || showsTrouble(message) {
		return Scan(message)
	}
	return nil
}

// Trouble gives the first few different lines that report an error.
func (o Output) Trouble() (lines string) {
	for _, line := range o {
		if room := troubleChars - text.Len(lines); line.Trouble && room > 0 && !strings.Contains(lines, line.Text) {
			lines += text.Clip(line.Text, min(room, troubleChars/2)) + "\n"
		}
	}
	return strings.TrimSpace(lines)
}

// Failure gives what tells of a call that failed, or "" if it did not. A brief output is about its failure throughout,
// and the arguments say what was tried.
func (o Output) Failure(args string) string {
	trouble := o.Trouble()
	if trouble == "" || len(o) > briefOutputLines {
		return trouble
	}
	lines := text.Clip(args, troubleChars/4)
	for _, line := range o {
		if !line.Trouble {
			trouble += "\n" + line.Text
		}
	}
	return lines + "\n" + text.Clip(trouble, troubleChars)
}

// troubleMarks are looked for inside words too, as in TypeError and OOMKilled.
var troubleMarks = strings.Split("error,err!,err_,errcode,errno,exception,fail,fatal,panic,denied,refused,killed,invalid,unable,cannot,can't,"+
	"could not,not found,no such,timed out,exceeded,too many,warning,错误,失败,异常,报错", ",")

func showsTrouble(line string) bool {
	line = strings.ToLower(line)
	for _, mark := range troubleMarks {
		// "0 errors" is good news.
		if at := strings.Index(line, mark); at >= 0 && !strings.HasSuffix(" "+line[:at], " 0 ") {
			return true
		}
	}
	return false
}
