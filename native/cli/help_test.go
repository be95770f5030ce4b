package cli

import (
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/lang"
)

func TestAllHelpIsInBothLanguages(t *testing.T) {
	for _, command := range everyCommand(new(app).rootCommand()) {
		texts := []string{command.Short}
		if command.Long != "" {
			texts = append(texts, command.Long)
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) { texts = append(texts, flag.Usage) })
		for _, text := range texts {
			assert.Regexp(t, `\p{Han}`, pick(text, lang.Chinese), command.CommandPath())
		}
	}
}
