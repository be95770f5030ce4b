// Package bridge calls core as the WebAssembly host does, with JSON, so that both get the very same answers.
package bridge

import (
	"crypto/rand"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/settings"
	"dsh-mindkeep/native/system"
)

// localZone is what time.LoadLocation calls this computer's zone.
const localZone = "Local"

// Object is a JSON object.
type Object = map[string]any

// Core is one engine with its clock. It is not safe for concurrent use.
type Core struct {
	Configuration
	Now    func() time.Time
	engine *engine.Engine
	codec  *codec.Codec
}

// Configuration is what core makes of the settings.
type Configuration struct {
	Settings settings.Settings `json:"settings"`
}

// Call is an operation with its input.
type Call struct {
	Op     string
	Input  any
	Blob   []byte
	Caller engine.Caller
	// Prepared is as in engine.Request. With a Disk, core meets every need but a vector by itself.
	Prepared bool
	Disk     disk.Disk
}

// Answer is an engine.Response that is no error.
type Answer struct {
	Result jsontext.Value
	Needs  engine.Needs
	// News comes with an error too.
	News engine.News
	// Blob is valid until the next call.
	Blob []byte
}

// Start makes a core with objects of settings, later ones winning.
func Start(layers []Object, now func() time.Time) (*Core, error) {
	c := &Core{Now: now, engine: engine.New(time.LoadLocation), codec: codec.New(time.Local)}
	input := Object{"layers": layers, "seed": rand.Text(), "locale": system.Locale(), "timeZone": localZone}
	var err error
	c.Configuration, err = Decode[Configuration](c.Do(Call{Op: "configure", Input: input}))
	return c, err
}

// Do makes one call. A refusal is a *fault.Error.
func (c *Core) Do(call Call) (answer Answer, err error) {
	request := engine.Request{Op: call.Op, Now: c.Now().UnixMilli(), Caller: call.Caller, Prepared: call.Prepared}
	if call.Input != nil {
		if request.Input, err = c.codec.Write(call.Input); err != nil {
			return answer, fault.New(fault.InvalidInput, lang.T("Bad input: %s.", "输入有误：%s。"), codec.Explain(err))
		}
	}
	encoded, err := c.codec.Write(request)
	if err != nil {
		return answer, err
	}
	encoded, answer.Blob = c.engine.Perform(call.Disk, encoded, call.Blob)
	response := engine.Response{Result: &answer.Result, News: &answer.News}
	if err := c.codec.ReadStrict(encoded, &response); err != nil {
		return answer, err
	}
	if failure := response.Error; failure != nil {
		return answer, ErrorOf(*failure)
	}
	answer.Needs = response.Needs
	return answer, nil
}

// ErrorOf makes an error of a failure, which is worded already.
func ErrorOf(failure engine.Failure) error {
	return &fault.Error{Code: failure.Code, Message: lang.Same(failure.Message), Field: failure.Field}
}

// Language is the one that core replies in.
func (c *Core) Language() lang.Language {
	spoken, _ := Decode[engine.Spoken](c.Do(Call{Op: "language"})) // It reads no file and takes no input.
	return spoken.Language
}

// Decode gives the result of a call as a T, which need not have all of its fields.
func Decode[T any](answer Answer, err error) (result T, _ error) {
	if err != nil {
		return result, err
	}
	decoded, err := codec.ReadTyped[T](reader, answer.Result)
	return *decoded, err
}

// reader needs no zone of its own: core writes every time with an offset.
var reader = codec.New(time.UTC)
