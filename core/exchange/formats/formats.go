// Package formats reads the files that can be imported. Each format has a file; docs/moving-in.md describes them.
package formats

import (
	"bytes"
	"cmp"
	"slices"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/store"
)

// Format names a kind of file.
type Format string

// The formats.
const (
	Mindkeep  Format = "mindkeep"
	Lens      Format = "lens"
	Sinecause Format = "sinecause"
	Agenda    Format = "agenda"
	Graph     Format = "graph"
	JSON      Format = "json"
	Markdown  Format = "markdown" // also plain text and sheets
	Folder    Format = "folder"
)

// reader knows one format.
type reader interface {
	recognises(d *document) bool
	// read gives the document its format and its records.
	read(d *document) error
}

// The first reader that recognises a document reads it. The last of each list takes any.
var (
	jsonReaders = []reader{ownFile{}, lensFile{}, sinecauseFile{}, sinecauseAgenda{}, knowledgeGraph{}, jsonList{}}
	textReaders = []reader{separatedNotes{}, sheet{}, markdownNotes{}}
)

// Options say how to read the request's blob.
type Options struct {
	// Name is the file's name or path, which may tell its date, or that it is an agent's instructions.
	Name string `json:"name,omitempty"`
	// Encoding is that of a file that is not UTF-8 and has no byte-order mark, such as gbk.
	Encoding string `json:"encoding,omitempty"`
	// Files says that the blob is these files of a folder, one after another, and Left names its others.
	Files []Member `json:"files,omitempty"`
	Left  []string `json:"left,omitempty"`
}

// Contents is what a file or a folder holds.
type Contents struct {
	Format Format
	// Records has the memories, the goals and timers, and what could not be read, in the order of the file.
	Records []*Record
	Meta    memory.Meta
	Notes   []lang.Text
}

// Entries gives the memories that could be read.
func (contents *Contents) Entries() []*Record {
	return slices.DeleteFunc(slices.Clone(contents.Records), func(r *Record) bool { return r.Entry == nil })
}

// Items gives the goals and timers that could be read.
func (contents *Contents) Items() []*Record {
	return slices.DeleteFunc(slices.Clone(contents.Records), func(r *Record) bool { return r.Item == nil })
}

// document is one file while it is read.
type document struct {
	Contents
	Member
	context *call.Context
	text    []byte
	// values are those at the top of a JSON file, and members those of the only one, inside any wrappers.
	values  []span
	members map[string]span
	// line is the number of the line that the offset counted is on.
	line, counted int
}

// Read reads the request's blob. A record that cannot be read has a flaw; a file with nothing else is refused.
func Read(c *call.Context, in Options) (contents *Contents, err error) {
	if in.Files != nil || in.Left != nil {
		contents, err = readFolder(c, in)
	} else {
		contents, err = readFile(c, Member{Name: in.Name}, c.Blob, in.Encoding)
	}
	if err == nil {
		err = contents.checkReadable()
	}
	if err != nil {
		return nil, codec.CannotRead(err)
	}
	contents.noteValuesAside()
	return contents, nil
}

// documentMarks start a zip file (xlsx, docx), an older Office or WPS file, and a PDF. No encoding makes text of those.
var documentMarks = []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-"}

func readFile(c *call.Context, file Member, content []byte, encoding string) (*Contents, error) {
	if slices.ContainsFunc(documentMarks, func(mark string) bool { return bytes.HasPrefix(content, []byte(mark)) }) {
		return nil, invalid(lang.T(
			"it is an Office, PDF or zip file, so save a sheet as CSV and a document as text, or unpack it",
			"它是 Office、PDF 或 zip 文件，请把表格另存为 CSV、文档另存为纯文本，或者先解压"))
	}
	text, err := codec.Text(content, encoding)
	switch {
	case err != nil && encoding == "" && fault.Of(err).Code == fault.EncodingNeeded:
		return nil, fault.New(fault.EncodingNeeded, lang.T(
			"%s, or name its encoding (Excel on a Chinese Windows saves gbk)",
			"%s，或指明它的编码（中文 Windows 上的 Excel 存的是 gbk）"), codec.Explain(err))
	case err != nil:
		return nil, err
	case len(bytes.TrimSpace(text)) == 0:
		return nil, invalid(lang.T("it is empty", "内容为空"))
	}
	blankFence(text)
	d, readers := &document{Member: file, context: c, text: text, line: 1}, textReaders
	if isJSON(text) {
		readers, err = jsonReaders, d.openJSON()
	} else {
		err = d.openText()
	}
	if err != nil {
		return nil, err
	}
	if err := readers[slices.IndexFunc(readers, func(r reader) bool { return r.recognises(d) })].read(d); err != nil {
		return nil, err
	}
	contents := d.Contents // A copy, so that the text can be freed.
	return &contents, nil
}

// maxTextBytes is below the limit on JSON, as a tree of Markdown takes many times the room of its text.
const maxTextBytes = 16 << 20

// colourCode is in what was saved from a terminal.
var colourCode = lazyPattern(`\x1b\[[0-9;]*m`)

// openText gives every line one ending and one kind of space, and no colour codes.
func (d *document) openText() error {
	if len(d.text) > maxTextBytes {
		return fault.New(fault.TooLarge, lang.T("a file of notes or a sheet can have %d MiB at most", "笔记或表格文件最大 %d MiB"), maxTextBytes>>20)
	}
	d.Format, d.text = Markdown, colourCode().ReplaceAll(d.text, nil)
	d.text = bytes.ReplaceAll(bytes.ReplaceAll(d.text, []byte("\r\n"), newline), []byte("\r"), newline)
	if !export.Is(d.text) { // What is copied from a web page has no-break spaces, which Markdown does not take for spaces.
		d.text = bytes.ReplaceAll(d.text, []byte("\u00a0"), []byte(" "))
	}
	return nil
}

var newline = []byte{'\n'}

// blankFence takes away a code fence around the whole content, as when it was copied from a chat.
func blankFence(data []byte) {
	fence := []byte("```")
	trimmed := bytes.TrimSpace(data)
	opening, rest, _ := bytes.Cut(trimmed, newline)
	if bytes.HasPrefix(opening, fence) && bytes.HasSuffix(rest, fence) && bytes.Count(rest, fence) == 1 {
		copy(opening, bytes.Repeat([]byte{' '}, len(opening)))
		copy(rest[len(rest)-len(fence):], "   ")
	}
}

func (contents *Contents) checkReadable() error {
	if len(contents.Records) == 0 || slices.ContainsFunc(contents.Records, func(r *Record) bool { return r.Flaw == nil || r.Flaw.Code == fault.Secret }) {
		return nil
	}
	first := contents.Records[0]
	code := fault.InvalidInput
	if first.Flaw.Code == fault.EncodingNeeded {
		code = fault.EncodingNeeded
	}
	return fault.New(code, lang.T("none of its entries can be read (%s: %s)", "其中没有可读取的记录（%s：%s）"), first.Where(), first.Flaw.Message)
}

// lineAt gives the number of the line that an offset is on. It is quickest for offsets that lie close together.
func (d *document) lineAt(offset int) int {
	if offset < d.counted {
		d.line -= bytes.Count(d.text[offset:d.counted], newline)
	} else {
		d.line += bytes.Count(d.text[d.counted:offset], newline)
	}
	d.counted = offset
	return d.line
}

func (d *document) add(r *Record) error {
	if len(d.Records) == store.MaxRecords {
		return TooMany()
	}
	r.Number, r.Format = len(d.Records)+1, cmp.Or(r.Format, d.Format)
	d.Records = append(d.Records, r)
	if r.Entry != nil {
		d.context.Pace(len(r.Entry.Text))
	}
	return nil
}

// TooMany is the error for more records than a store can hold.
func TooMany() error {
	return fault.New(fault.TooLarge, lang.T("there would be more than %d entries, which is the limit", "记录将超过 %d 条的上限"), store.MaxRecords)
}

func invalid(cause lang.Text, args ...any) *fault.Error {
	return fault.New(fault.InvalidInput, cause, args...)
}

func (d *document) failureAt(offset int, err error) error {
	return invalid(lang.T("%s: %s", "%s：%s"), codec.Place(d.text, offset), codec.Explain(err))
}
