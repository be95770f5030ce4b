package secret

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/lang"
)

// FindInJSON checks each value in some JSON together with its name, which may be what shows it to be a password.
func FindInJSON(name string, value jsontext.Value) (kind lang.Text, found bool) {
	if len(value) == 0 {
		return kind, false
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(value), jsontext.AllowInvalidUTF8(true))
	for !found {
		token, err := decoder.ReadToken()
		if err != nil {
			break
		}
		switch within, count := decoder.StackIndex(decoder.StackDepth()); {
		case token.Kind() != '"' && token.Kind() != '0':
		case within == '{' && count%2 == 1:
			name = token.String()
		default:
			kind, found = Find(name + ": " + token.String())
		}
	}
	return kind, found
}
