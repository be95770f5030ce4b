// Package fault defines the errors that reach people and models: a stable code, and what to do about it.
package fault

import (
	"errors"

	"dsh-mindkeep/core/lang"
)

// Code names a kind of failure. Codes are part of the public API.
type Code string

// Every code that core can return.
const (
	InvalidInput    Code = "invalid_input"
	InvalidSetting  Code = "invalid_setting"
	NotFound        Code = "not_found"
	Ambiguous       Code = "ambiguous"
	TooLarge        Code = "too_large"
	Secret          Code = "secret"
	Stale           Code = "stale"
	Refused         Code = "refused"
	StoreUnreadable Code = "store_unreadable"
	EncodingNeeded  Code = "encoding_needed"
	UserNeeded      Code = "user_needed"
	Internal        Code = "internal"
)

// Error is a failure with its explanation in both languages.
type Error struct {
	Code    Code
	Message lang.Text
	// Field names the input or setting that is at fault, if it is one.
	Field string
	cause error
}

// New makes an Error. The message is a format for args, and the errors among those are its cause.
func New(code Code, message lang.Text, args ...any) *Error {
	var causes []error
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return &Error{Code: code, Message: message.With(args...), cause: errors.Join(causes...)}
}

// In gives a copy of the error that names its field, so that a form can show it there.
func (e *Error) In(field string) *Error {
	named := *e
	named.Field = field
	return &named
}

// Words lets the error stand inside another message, in that one's language.
func (e *Error) Words() lang.Text { return e.Message }

func (e *Error) Unwrap() error { return e.cause }

func (e *Error) Error() string { return e.Message.English }

// Of gives err as an Error. One that is not already is a fault of ours.
func Of(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return New(Internal, lang.T("Mindkeep failed, and nothing was changed: %v", "Mindkeep 内部出错，未做任何改动：%v"), err)
}
