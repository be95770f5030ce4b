package clients

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

const serversTable = "mcp_servers"

var ourTable = []string{serversTable, serverName}

func tomlServer(text []byte) (process, error) {
	var settings struct {
		Servers struct {
			Ours process `toml:"mindkeep"`
		} `toml:"mcp_servers"`
	}
	err := toml.Unmarshal(text, &settings)
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := wrong.Position()
		err = fault.New(fault.InvalidInput, lang.T("line %d: %v", "第 %d 行：%v"), line, err)
	}
	return settings.Servers.Ours, err
}

// editTOMLServer changes whole lines, as no TOML encoder keeps comments and order. It keeps what else the user gave
// our server, such as env.
func editTOMLServer(text []byte, launch *Launch) ([]byte, error) {
	old, err := tomlServer(text)
	if err != nil {
		return nil, err
	}
	var wanted process
	var ours []byte
	if launch != nil {
		wanted = launch.server()
		ours, _ = toml.Marshal(wanted) // Strings always encode.
	}
	if reflect.DeepEqual(old, wanted) {
		return text, nil
	}
	var edited []byte
	for _, s := range statementsOf(text) {
		isOurs := len(s.key) >= len(ourTable) && slices.Equal(s.key[:len(ourTable)], ourTable)
		switch {
		case isOurs && launch == nil:
			// The blank line that was put before the table goes with it.
			if s.isHeader && bytes.HasSuffix(edited, []byte("\n\n")) {
				edited = edited[:len(edited)-1]
			}
			edited = append(edited, s.blankLines...)
		case isOurs && s.isHeader && len(s.key) == len(ourTable):
			edited, ours = slices.Concat(edited, s.lines, []byte("\n"), ours, s.blankLines), nil
		case isOurs && len(s.key) == len(ourTable)+1 && slices.Contains([]string{"command", "args"}, s.key[len(ourTable)]):
			edited = append(edited, s.blankLines...)
		default:
			edited = append(edited, s.whole...)
		}
	}
	if ours != nil {
		if len(edited) > 0 {
			edited = append(bytes.TrimSuffix(edited, []byte("\n")), "\n\n"...)
		}
		edited = fmt.Appendf(edited, "[%s.%s]\n%s", serversTable, serverName, ours)
	}
	if now, err := tomlServer(edited); err != nil || !reflect.DeepEqual(now, wanted) {
		return nil, fault.New(fault.InvalidInput, lang.T("write each server of %s as a [%[1]s.NAME] table", "请把 %s 里的每个服务器写成 [%[1]s.名称] 这样的表"), serversTable)
	}
	return edited, nil
}

// statement is a table's header, a key with its value, or a comment.
type statement struct {
	// key is the full one, from the top of the file. A comment has none.
	key      []string
	isHeader bool
	// whole runs up to the next statement: it is the lines, a line end, and the blank lines.
	whole, lines, blankLines []byte
}

// statementsOf splits a valid file.
func statementsOf(text []byte) []statement {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(text)
	all, starts := []statement{{}}, []int{0}
	var table []string
	for parser.NextExpression() {
		expression := parser.Expression()
		s, at := statement{isHeader: expression.Kind == unstable.Table || expression.Kind == unstable.ArrayTable}, expression.Raw.Offset
		if expression.Kind != unstable.Comment {
			if !s.isHeader {
				s.key = slices.Clone(table)
			}
			for part := expression.Key(); part.Next(); {
				s.key, at = append(s.key, string(part.Node().Data)), part.Node().Raw.Offset
			}
		}
		if s.isHeader {
			table = s.key
		}
		all, starts = append(all, s), append(starts, bytes.LastIndexByte(text[:at], '\n')+1)
	}
	starts = append(starts, len(text))
	for i := range all {
		s := &all[i]
		s.whole = text[starts[i]:starts[i+1]]
		s.lines = bytes.TrimRight(s.whole, " \t\n")
		_, s.blankLines, _ = bytes.Cut(s.whole[len(s.lines):], []byte("\n"))
	}
	return all
}
