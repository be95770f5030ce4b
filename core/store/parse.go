package store

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

const (
	recordsField, deletionsField = "entries", "deleted"
	// bytesPerPause is how much is parsed in a few milliseconds.
	bytesPerPause = 96 << 10
	// recordDepth is how many levels of JSON lie around a record.
	recordDepth = 2
	maxIDBytes  = 128
)

// ValidID reports whether id can be shown in square brackets and typed back.
func ValidID(id string) bool {
	return id != "" && len(id) <= maxIDBytes && !strings.ContainsFunc(id, func(r rune) bool {
		return r == '[' || r == ']' || r == ' ' || !unicode.IsPrint(r)
	})
}

// parser reads one file. Its position after an error is where the failing value starts.
type parser[T any, P Record[T], M Meta[M]] struct {
	scanner
	context *call.Context
	format  string
	// known holds the rows already in memory, by the hash of their line.
	known map[uint64]row[T]
	sheet[T, M]
	firstFormat bool
	// recordsAt is where the list of records starts and ends.
	recordsAt   [2]int
	parsedBytes int
}

func (p *parser[T, P, M]) parseFile() error {
	// With one record a line, too many show before any is parsed.
	lines := bytes.Count(p.data, []byte(",\n{")) + 1
	if lines > MaxRecords {
		return tooManyRecords()
	}
	p.rows, p.at = make([]row[T], 0, lines), make(map[string]int, lines)
	members := map[string]jsontext.Value{}
	err := p.list('{', '}', func() error { return p.parseMember(members) })
	if err != nil {
		return err
	}
	if p.skipSpace(); p.offset < len(p.data) {
		return fault.New(fault.StoreUnreadable, lang.T("there is text after the end of the JSON", "JSON 结束后还有多余的内容"))
	}
	p.offset = 0
	return p.parseHeader(members)
}

func (p *parser[T, P, M]) parseMember(members map[string]jsontext.Value) error {
	quoted, err := p.peekValue(1)
	if err != nil {
		return err
	}
	var name string
	if err := json.Unmarshal(quoted, &name); err != nil {
		return err
	}
	if _, repeated := members[name]; repeated {
		return fault.New(fault.StoreUnreadable, lang.T("%q appears twice", "%q 出现了两次"), name)
	}
	p.offset += len(quoted)
	if err := p.expect(':'); err != nil {
		return err
	}
	if name == recordsField {
		members[name] = nil
		p.recordsAt[0] = p.offset
		err := p.list('[', ']', p.parseRecord)
		p.recordsAt[1] = p.offset
		return err
	}
	if members[name], err = p.peekValue(1); err != nil {
		return err
	}
	if name == "version" {
		// A newer file's records may not parse, and its version is the better explanation.
		if err := p.checkVersion(members[name]); err != nil {
			return err
		}
	}
	p.offset += len(members[name])
	return nil
}

func (p *parser[T, P, M]) checkVersion(value jsontext.Value) error {
	version, err := codec.ReadTyped[float64](p.context.Codec, value)
	if p.firstFormat = *version < Version; err != nil || *version <= Version {
		return err
	}
	return fault.New(fault.StoreUnreadable, lang.T(
		"it has format version %v and this Mindkeep reads up to %d, so %v",
		"它的格式版本是 %v，而当前 Mindkeep 只支持到 %d，请升级 Mindkeep%.0v"), *version, Version, ErrNewer)
}

func (p *parser[T, P, M]) parseDeletions(value jsontext.Value) error {
	if len(value) > 0 && bytes.Equal(value, p.deleted.encoded) {
		return nil
	}
	if p.deleted = (&deletions{}); len(value) == 0 {
		return nil
	}
	if json.Unmarshal(value, &p.deleted.byID) != nil {
		return fault.New(fault.StoreUnreadable, lang.T("%q must be an object of strings", "%q 必须是值为字符串的对象"), deletionsField)
	}
	return nil
}

func (p *parser[T, P, M]) parseHeader(members map[string]jsontext.Value) error {
	_, hasRecords := members[recordsField]
	if err := p.parseDeletions(members[deletionsField]); err != nil {
		return err
	}
	delete(members, recordsField)
	delete(members, deletionsField)
	var format string
	if !hasRecords || json.Unmarshal(members["format"], &format) != nil || format != p.format {
		return fault.New(fault.StoreUnreadable, lang.T(
			`it lacks "format": %q or "entries"; if it comes from another tool, move it away and import it`,
			`它缺少 "format": %q 或 "entries"；如果它来自其他工具，请移走后再导入`), p.format)
	}
	object, err := p.context.Codec.Write(members)
	if err != nil {
		return err
	}
	read, err := codec.ReadTyped[header[M]](p.context.Codec, object)
	if err != nil {
		// The error's offset is into object, not into the file.
		return &fault.Error{Code: fault.StoreUnreadable, Message: codec.Explain(err)}
	}
	p.header = *read
	p.header.Version = Version
	return nil
}

func (p *parser[T, P, M]) parseRecord() error {
	if len(p.rows) == MaxRecords {
		return tooManyRecords()
	}
	// Only at a line's start: in a file of one long line, each look would cost the whole file.
	if p.atLineStart() {
		if line := p.peekLine(); p.reuse(line) || p.parseLine(line) {
			return nil
		}
	}
	value, err := p.peekValue(recordDepth)
	if err != nil {
		return err
	}
	record, err := codec.ReadTyped[T](p.context.Codec, value)
	if err != nil {
		return err
	}
	p.offset += len(value)
	if value.Kind() == 'n' {
		return nil
	}
	line := value.Clone()
	if err := line.Compact(); err != nil {
		return err
	}
	p.complete(record, line)
	return nil
}

// parseLine reads a line that is one whole record, as ours are, in a single pass.
func (p *parser[T, P, M]) parseLine(line []byte) bool {
	if !bytes.HasPrefix(line, []byte("{")) || !utf8.Valid(line) || codec.CheckDepth(line, recordDepth) != nil {
		return false
	}
	record, err := codec.ReadTyped[T](p.context.Codec, line)
	if err != nil {
		return false
	}
	p.offset += len(line)
	if len(p.known) > 0 {
		// A few new lines must not keep a whole second file in memory.
		line = bytes.Clone(line)
	}
	p.complete(record, line)
	return true
}

func (p *parser[T, P, M]) complete(record *T, line []byte) {
	madeUp := P(record).Complete(p.context)
	renamed := p.ensureID(record, line)
	p.add(row[T]{record: record, line: line, byHand: madeUp || renamed})
	if p.parsedBytes += len(line); p.parsedBytes > bytesPerPause {
		p.parsedBytes = 0
		p.context.Disk.Pause()
	}
}

func (p *parser[T, P, M]) reuse(line []byte) bool {
	known, found := p.known[xxhash.Sum64(line)]
	if !found || !bytes.Equal(known.line, line) || p.has(idOf[T, P](known.record)) {
		return false
	}
	p.offset += len(line)
	p.add(known)
	return true
}

func (p *parser[T, P, M]) add(parsed row[T]) {
	p.at[idOf[T, P](parsed.record)] = len(p.rows)
	p.rows = append(p.rows, parsed)
}

// ensureID replaces a missing, unusable or repeated id with one that every reader of the file arrives at.
func (p *parser[T, P, M]) ensureID(record P, line []byte) (replaced bool) {
	id, stamp := record.Identity()
	if ValidID(*id) && !p.has(*id) {
		return false
	}
	*id, *stamp = derivedID(line), ""
	for p.has(*id) {
		*id = fmt.Sprintf("%s-%d", *id, len(p.rows))
	}
	return true
}

func (p *parser[T, P, M]) has(id string) bool { return p.get(id).record != nil }

func derivedID(line []byte) string { return fmt.Sprintf("h%010x", xxhash.Sum64(line)>>24) }
