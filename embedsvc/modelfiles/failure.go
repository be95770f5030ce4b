package modelfiles

import (
	"errors"
	"time"

	"dsh-mindkeep/core/lang"
)

// failure is why an endpoint did not deliver a file, in both languages.
type failure struct {
	words lang.Text
	cause error
}

func (f *failure) Error() string { return f.words.English }
func (f *failure) Unwrap() error { return f.cause }

var (
	errNoChecksum = &failure{words: lang.T("the server gives no checksum to verify the file against", "服务器没有提供用于核对文件的校验和")}
	errTooLarge   = &failure{words: lang.T("the file is above 2 GiB", "文件超过 2 GiB")}
	errMismatch   = &failure{words: lang.T("the bytes received do not match the checksum", "收到的内容与校验和不符")}
	errGivenUp    = &failure{words: lang.T(
		"the bytes received do not match the checksum, for the second time, so they are not fetched again",
		"收到的内容两次都与校验和不符，已停止从这里下载")}
)

// statusError is an HTTP status that refuses a request.
type statusError struct {
	code int
	line string
	// retryAt is when the server said to come back, if it did.
	retryAt time.Time
}

func (s statusError) Error() string { return "HTTP " + s.line }

// wordsOf gives a Chinese lead-in to what the server and the system say only in English.
func wordsOf(err error) lang.Text {
	if known, ok := errors.AsType[*failure](err); ok {
		return known.words
	}
	if status, ok := errors.AsType[statusError](err); ok {
		return lang.T("%v", "服务器返回 %v").With(status)
	}
	return lang.T("%v", "连接失败（%v）").With(err)
}
