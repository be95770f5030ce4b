// Package call carries what an operation knows of the outside world. Core has no clock, zone or randomness of its own.
package call

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
)

// Actor is who makes a change.
type Actor string

// The actors.
const (
	Person    Actor = "person"
	Agent     Actor = "agent"     // the model, in a turn that a person started
	Heartbeat Actor = "heartbeat" // the model, in any other turn
	Import    Actor = "import"
)

// Callers lists the actors that may call an operation.
var Callers = []Actor{Person, Agent, Heartbeat}

// Project identifies the codebase that a conversation is in. The zero value is no project.
type Project struct {
	Key string `json:"key"`
	// Aliases are keys that the project had earlier, such as its folder before it had an origin.
	Aliases []string `json:"aliases,omitempty"`
	// Plain marks a folder with no repository, which may or may not hold code.
	Plain bool `json:"plain,omitzero"`
	// Outside marks a folder that is not below the workspace root, if there is one.
	Outside bool `json:"outside,omitzero"`
}

// Is reports whether key names this project. Plain folders also share the agenda of no project.
func (p Project) Is(key string) bool {
	return key == p.Key || key == "" && p.Plain || slices.Contains(p.Aliases, key)
}

// Context is the outside world during one operation.
type Context struct {
	Now  codec.Time
	Zone *time.Location
	// ZoneNamed gives the zone with an IANA name, or the host's if there is none such.
	ZoneNamed    func(name string) *time.Location
	Codec        *codec.Codec
	Language     lang.Language
	Settings     *settings.Settings
	Actor        Actor
	Conversation string
	Project      Project
	// OffRecord is true in a conversation where nothing may be stored or recalled.
	OffRecord bool
	// AllScopes is true for the owner's own view, outside any conversation or folder.
	AllScopes bool
	// Writer is set while the store's lock is held.
	Writer string
	// Blob is the binary part of the request: a file's content, or vectors.
	Blob   []byte
	Random *rand.Rand
	// Disk is there for an operation that needs it, or the lock.
	Disk disk.Files
	// BeforePause, if set, does the work that Pace would otherwise leave to a call that comes during the pause.
	BeforePause func()
	worked      int
}

// Sight is equal for callers that see the same entries, so it can key a cache.
type Sight struct {
	key, aliases string
	allScopes    bool
}

// Sight gives what decides which entries the caller sees.
func (c *Context) Sight() Sight {
	return Sight{c.Project.Key, strings.Join(c.Project.Aliases, "\n"), c.AllScopes}
}

// LocalNow gives the current time on the user's clock.
func (c *Context) LocalNow() time.Time { return c.Now.In(c.Zone) }

// Say gives a phrase in the caller's language.
func (c *Context) Say(phrase lang.Text, args ...any) string { return phrase.In(c.Language, args...) }

// RandomID gives random characters that are hard to misread.
func (c *Context) RandomID(length int) string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	id := make([]byte, length)
	for i := range id {
		id[i] = alphabet[c.Random.Uint64()%uint64(len(alphabet))]
	}
	return string(id)
}
