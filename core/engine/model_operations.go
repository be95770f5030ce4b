package engine

import (
	"cmp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/models"
)

type runningModel struct {
	// Running names the model that is loaded, if one is.
	Running string `json:"running,omitempty"`
}

type chosenModel struct {
	Model string `json:"model"`
	// Unsuited says so if the running model does not read the store's language.
	Unsuited string `json:"unsuited,omitempty"`
}

var modelOperations = group{
	"chooseModel": op[runningModel, chosenModel]{
		description: "Name the embedding model to run: the one set, or the one for the store's language.",
		run: func(e *Engine, c *call.Context, in runningModel) (chosenModel, error) {
			e.storeLanguage = e.bank.SettledLanguage(e.storeLanguage)
			return chosenModel{e.wantedModel(), e.unsuited(c, in.Running)}, nil
		},
	},
}

func (e *Engine) wantedModel() string {
	set := e.settings.Embedding
	// A folder holds the model that the user put there.
	if cmp.Or(strings.TrimSpace(set.Model), models.Auto) != models.Auto || set.ModelPath != "" {
		return set.Model
	}
	return models.For(string(cmp.Or(e.storeLanguage, e.fixedLanguage()))).Name
}

func (e *Engine) unsuited(c *call.Context, running string) string {
	model, listed := models.Find(running)
	if !listed || e.storeLanguage == "" || slices.Contains(model.Languages, string(e.storeLanguage)) {
		return ""
	}
	return c.Say(lang.T(
		"%s does not suit the language of most of these memories, so they are found mostly by words. %s does.",
		"%s 不适合这些记忆的主要语言，所以基本只能按字词查找。建议改用 %s。"), model.Name, models.For(string(e.storeLanguage)).Name)
}
