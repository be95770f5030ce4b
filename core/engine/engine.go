// Package engine is core's one entrance: a table of operations, called with JSON.
// The DSH tools, the API and every other interface are thin views of it. docs/architecture.md has the protocol.
package engine

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/agenda"
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/folder"
	"dsh-mindkeep/core/inject"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/overview"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/settings"
)

// Request is one call.
type Request struct {
	Op     string         `json:"op"`
	Input  jsontext.Value `json:"input,omitzero"`
	Now    int64          `json:"now"`
	Caller Caller         `json:"caller,omitzero"`
	// Prepared says that the host has already done what it could about the operation's Needs.
	Prepared bool `json:"prepared,omitzero"`
}

// Response has an Error, or Needs, or a Result.
type Response struct {
	Result any      `json:"result,omitzero"`
	Error  *Failure `json:"error,omitzero"`
	Needs  Needs    `json:"needs,omitzero"`
	News   *News    `json:"news,omitzero"`
}

// Failure is an error in the caller's language.
type Failure struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
	Field   string     `json:"field,omitempty"`
}

func failureOf(c *call.Context, err error) Failure {
	cause := fault.Of(err)
	return Failure{cause.Code, c.Say(cause.Message), cause.Field}
}

// Engine holds one store. It is not safe for concurrent use.
type Engine struct {
	settings   *settings.Settings
	hostLocale lang.Language
	// storeLanguage is the one that the embedding model was last chosen for.
	storeLanguage lang.Language
	random        *rand.Rand
	zones         *zones
	bank          *memory.Bank
	injector      *inject.Injector
	view          *overview.View
	book          *agenda.Book
	past          past.Archive
	files         map[File]folder.Table
	// blob is the binary part of the response in the making.
	blob []byte
	storage
}

// New makes an engine with default settings and empty files. LoadZone resolves an IANA zone name.
func New(loadZone func(name string) (*time.Location, error)) *Engine {
	bank, book := memory.NewBank(), agenda.NewBook()
	return &Engine{
		settings: new(settings.Defaults()), hostLocale: lang.English, random: seeded(""), zones: newZones(loadZone),
		bank: bank, injector: inject.New(bank), view: overview.New(bank), book: book,
		files: map[File]folder.Table{MemoryFile: bank, AgendaFile: book},
	}
}

// Call answers a JSON Request with a JSON Response. The blobs are binary parts: core may keep the one given, and the
// one returned is valid until the next call. An operation that fails changes nothing.
func (e *Engine) Call(request, blob []byte) (response, responseBlob []byte) {
	return e.Perform(nil, request, blob)
}

// Perform is Call with a disk: the operation sees the files as they are now, and what it changes is saved.
func (e *Engine) Perform(files disk.Disk, request, blob []byte) (response, responseBlob []byte) {
	e.blob = nil
	c := e.newContext(blob)
	c.Disk.Disk = files
	response, err := e.answer(c, request)
	if err == nil {
		return response, e.blob
	}
	response, _ = c.Codec.Write(Response{Error: new(failureOf(c, err)), News: e.news(c)}) // Strings always encode.
	return response, nil
}

func (e *Engine) answer(c *call.Context, encoded []byte) (response []byte, err error) {
	// In WebAssembly a panic would end the instance, and the store in it.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	var request Request
	if err := c.Codec.ReadStrict(encoded, &request); err != nil {
		return nil, badInput(err)
	}
	if err := e.enter(c, request); err != nil {
		return nil, err
	}
	op, known := operations[request.Op]
	if !known {
		return nil, fault.New(fault.InvalidInput, lang.T("There is no operation %q.", "没有 %q 这个操作。"), request.Op)
	}
	answer, err := e.run(c, op, request)
	if err != nil {
		return nil, err
	}
	answer.News = e.news(c)
	return c.Codec.Write(&answer)
}

// language is that of blocks and replies: the one set, else that of what is stored, else the host's.
func (e *Engine) language() lang.Language {
	stored, known := e.bank.Language()
	if !known {
		stored, known = e.book.Language()
	}
	if known && e.settings.Language == settings.AutoLanguage {
		return stored
	}
	return e.fixedLanguage()
}

// fixedLanguage does not follow what is stored. Tool definitions use it, as a change to them voids the prefix cache.
func (e *Engine) fixedLanguage() lang.Language {
	if e.settings.Language == settings.AutoLanguage {
		return e.hostLocale
	}
	return lang.Language(e.settings.Language)
}

func badInput(err error) error {
	return fault.New(fault.InvalidInput, lang.T("Bad input: %s.", "输入有误：%s。"), codec.Explain(err))
}
