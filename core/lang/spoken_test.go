package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/lang"
)

func TestAMessageIsChineseByItsOwnWordsAndNotByWhatItQuotes(t *testing.T) {
	for message, chinese := range map[string]bool{
		"你好":     true,
		"CI 又挂了": true,
		"TypeError: cannot read properties of undefined at main 这是怎么回事": true,
		"What does 团子 mean?": false,
		"東京都内の天気を教えて":        false,
		"ok":                 false,
		"":                   false,
	} {
		assert.Equal(t, chinese, lang.SpeaksChinese(message), message)
	}
}
