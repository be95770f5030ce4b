// Package warm keeps a store and its model loaded in a background process, so that a hook or a search need not load
// them. The first command that wants the process starts it, and it ends when it has been idle for a while.
//
// One connection makes one exchange, in JSON: the process says that it is ready, and the command sends a Request.
// The process sends a Response, the command says that it has passed that on, and the process records that and hangs up.
package warm

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gofrs/flock"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/hook"
	"dsh-mindkeep/native/store"
	"dsh-mindkeep/native/system"
)

const (
	keyDigits     = 12
	stopPatience  = 5 * time.Second
	lockSuffix    = ".lock"
	addressSuffix = ".address"
)

// Request is a hook's event, or else an operation.
type Request struct {
	Event  hook.Event     `json:"event,omitzero"`
	Op     string         `json:"op,omitempty"`
	Input  jsontext.Value `json:"input,omitzero"`
	Caller engine.Caller  `json:"caller,omitzero"`
}

// Response has a Failure, or else what answers the Request.
type Response struct {
	Reply    hook.Reply     `json:"reply,omitzero"`
	Result   jsontext.Value `json:"result,omitzero"`
	Failure  *fault.Error   `json:"failure,omitzero"`
	Warnings []*fault.Error `json:"warnings,omitempty"`
	Language lang.Language  `json:"language,omitempty"`
}

// Place is where one process is found. While it runs it holds a lock there, and a file beside that has its address.
type Place struct{ path string }

// PlaceOf gives each build of the program its own process, and so too whatever else a process cannot change for one
// request. After an upgrade, the old process is asked nothing more.
func PlaceOf(localDir string, flags bridge.Object) Place {
	self, _ := os.Executable()
	var build string
	if info, err := os.Stat(self); err == nil {
		build = system.FileIdentity(self, info)
	}
	chinese := strings.HasPrefix(system.Locale(), string(lang.Chinese))
	fixed := fmt.Sprintln(build, flags, store.SettingPath(""), chinese, os.Getenv("TZ"), os.Getenv("SINECAUSE_WORKSPACE"))
	return Place{filepath.Join(folderIn(localDir), system.Digest(fixed)[:keyDigits])}
}

func folderIn(localDir string) string { return filepath.Join(localDir, "warm") }

// Running lists the processes that serve a localDir.
func Running(localDir string) (running []Place) {
	entries, _ := os.ReadDir(folderIn(localDir)) // With no folder there are none.
	for _, entry := range entries {
		key, isAddress := strings.CutSuffix(entry.Name(), addressSuffix)
		if place := (Place{filepath.Join(folderIn(localDir), key)}); isAddress && place.isTaken() {
			running = append(running, place)
		}
	}
	return running
}

// StopAll ends the processes that serve a localDir, and counts those that did end.
func StopAll(localDir string) (ended int) {
	running := Running(localDir)
	for _, place := range running {
		place.dropAddress()
	}
	ctx, cancel := context.WithTimeout(context.Background(), stopPatience)
	defer cancel()
	for _, place := range running {
		lock := place.lock()
		if free, _ := lock.TryRLockContext(ctx, lookEvery); free {
			ended++
		}
		_ = lock.Close()
	}
	return ended
}

// dropAddress has the process end, which it does once it sees that it cannot be found.
func (p Place) dropAddress() { _ = os.Remove(p.path + addressSuffix) }

func (p Place) lock() *flock.Flock { return flock.New(p.path + lockSuffix) }

func (p Place) address() string { return store.ReadText(p.path + addressSuffix) }

// isTaken goes by the lock, which ends with its process. An address may outlive it, and then be anybody's.
func (p Place) isTaken() bool {
	lock := p.lock()
	defer lock.Close()
	free, err := lock.TryRLock()
	return !free && err == nil
}

// line is a connection that carries JSON values.
type line struct {
	net.Conn
	decoder *jsontext.Decoder
}

func newLine(conn net.Conn) line {
	return line{conn, jsontext.NewDecoder(conn, jsontext.AllowInvalidUTF8(true))}
}

func (l line) send(value any) error {
	return json.MarshalWrite(l.Conn, value, jsontext.AllowInvalidUTF8(true))
}

func (l line) receive(value any) error { return json.UnmarshalDecode(l.decoder, value) }

// signal is a message that says only that it was sent.
type signal struct{}
