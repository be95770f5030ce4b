package engine

import (
	"cmp"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

// Caller is who makes a request, and from where.
type Caller struct {
	// Actor is "person" unless given.
	Actor        call.Actor `json:"actor,omitempty"`
	Conversation string     `json:"conversation,omitempty"`
	OffRecord    bool       `json:"offRecord,omitzero"`
	// Cwd is the conversation's folder, and Project what the host found it to be in.
	Cwd     string       `json:"cwd,omitempty"`
	Project call.Project `json:"project,omitzero"`
	// Language is for a reply that a person reads, and wins over the setting.
	Language lang.Language `json:"language,omitempty"`
	// Speaks is the language of the conversation, which counts where the setting is auto.
	Speaks lang.Language `json:"speaks,omitempty"`
	// TimeZone is an IANA name. Without one that is known, the host's zone applies.
	TimeZone string `json:"timeZone,omitempty"`
}

// newContext gives a context that is good enough to report an error in, before the request has been read.
func (e *Engine) newContext(blob []byte) *call.Context {
	return &call.Context{
		Zone: e.zones.host.location, ZoneNamed: e.zones.location, Codec: e.zones.host.codec,
		Language: e.language(), Settings: e.settings, Blob: blob, Random: e.random, BeforePause: e.keepIndexReady,
	}
}

func (e *Engine) enter(c *call.Context, request Request) error {
	caller := request.Caller
	zone := e.zones.named(caller.TimeZone)
	c.Now, c.Zone, c.Codec = codec.Time(request.Now), zone.location, zone.codec
	c.Actor, c.Conversation, c.Project = cmp.Or(caller.Actor, call.Person), caller.Conversation, caller.Project
	c.OffRecord = caller.OffRecord
	c.AllScopes = c.Actor == call.Person && caller.Conversation == "" && caller.Cwd == ""
	e.follow(c, caller.Speaks)
	if slices.Contains(lang.All, caller.Language) {
		c.Language = caller.Language
	}
	return call.CheckChoice("actor", caller.Actor, call.Callers)
}

// follow answers in a conversation's language, unless one is set.
func (e *Engine) follow(c *call.Context, spoken lang.Language) {
	if e.settings.Language == settings.AutoLanguage && slices.Contains(lang.All, spoken) {
		c.Language = spoken
	}
}

// spokenIn knows only Chinese, as people who speak it also write whole messages in English.
func spokenIn(messages []string) lang.Language {
	if slices.ContainsFunc(messages, lang.SpeaksChinese) {
		return lang.Chinese
	}
	return ""
}

func seeded(seed string) *rand.Rand { return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))) }
