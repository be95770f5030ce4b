package past

import (
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"
	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/rank"
)

// record is what is known of a conversation. Of several with one ID the highest Serial holds, except that each passage
// keeps the Project of its own record: a conversation can change folder.
type record struct {
	ID      string `json:"id"`
	Title   string `json:"title,omitempty"`
	Project string `json:"project,omitempty"`
	// Untitled is set once an exchange is hidden, because a title may quote it.
	Untitled bool `json:"untitled,omitzero"`
	// Source and Revision tell a reader of logs what it has read.
	Source   string `json:"source,omitempty"`
	Revision string `json:"revision,omitempty"`
	// InContextFrom is when the part begins that the conversation's own model still sees.
	InContextFrom int64  `json:"inContextFrom,omitzero"`
	Serial        uint32 `json:"serial,omitzero"`
}

// row is a passage without its text, which stays on disk.
type row struct {
	exchange exchangeKey
	at       int64
	serial   uint32 // orders the passages of one moment
	sum      uint32 // of the text
	end      uint32 // where the text ends among the shard's
	part     uint32
	record   uint32
}

const rowBytes = 36

// shardFile describes a shard's file, which holds its records as JSON, its rows, its words and its texts.
type shardFile struct {
	Name     string `json:"name"`
	Records  int    `json:"records"` // bytes
	Rows     int    `json:"rows"`
	Words    int    `json:"words"` // bytes
	Texts    int    `json:"texts"` // bytes
	HeadSum  uint32 `json:"headSum"`
	WordsSum uint32 `json:"wordsSum"`
	// Tokeniser changes when the same text would give other terms.
	Tokeniser uint32 `json:"tokeniser"`
}

func (f shardFile) headBytes() int { return f.Records + f.Rows*rowBytes }

// weight is what rewriting the shard costs.
func (f shardFile) weight() int { return f.Records + f.Texts }

// shard is up to maxShardBytes of passages, in order within each conversation. It is replaced and never changed.
type shard struct {
	shardFile
	records []record
	rows    []row
	// Its words and vectors are read when a search first needs them.
	part        rank.Part
	vectorsFile string
}

const (
	shardSuffix = ".shard"
	// maxShardBytes is rewritten in some 30 ms, and is large enough that few terms are listed twice.
	maxShardBytes = 512 << 10
)

var little = binary.LittleEndian

func checksum(content []byte) uint32 { return uint32(xxhash.Sum64(content)) }

func (s *shard) section(f folder, from, size int) ([]byte, error) {
	if size == 0 {
		return nil, nil
	}
	content, err := f.files.ReadAt(f.at(s.Name), from, size)
	if disk.Is(err, disk.Missing) || err == nil && len(content) != size {
		return nil, errDamaged
	}
	return content, err
}

func (s *shard) readHead(f folder) error {
	head, err := s.section(f, 0, s.headBytes())
	if err != nil {
		return err
	}
	if checksum(head) != s.HeadSum || json.Unmarshal(head[:s.Records], &s.records, lenient) != nil {
		return errDamaged
	}
	s.rows = make([]row, 0, s.Rows)
	for b := range slices.Chunk(head[s.Records:], rowBytes) {
		s.rows = append(s.rows, row{
			exchangeKey(little.Uint64(b)), int64(little.Uint64(b[8:])),
			little.Uint32(b[16:]), little.Uint32(b[20:]), little.Uint32(b[24:]), little.Uint32(b[28:]), little.Uint32(b[32:]),
		})
	}
	return nil
}

func (r row) appendTo(b []byte) []byte {
	b = little.AppendUint64(little.AppendUint64(b, uint64(r.exchange)), uint64(r.at))
	for _, number := range [...]uint32{r.serial, r.sum, r.end, r.part, r.record} {
		b = little.AppendUint32(b, number)
	}
	return b
}

func (s *shard) readWords(f folder) error {
	words, err := s.section(f, s.headBytes(), s.Words)
	if err != nil {
		return err
	}
	if checksum(words) != s.WordsSum || s.Tokeniser != tokeniserVersion() {
		return errDamaged
	}
	s.part.Words, s.part.Describe = words, func(number int) (at int64, continues bool) {
		return s.rows[number].at, number > 0 && s.records[s.rows[number].record].ID == s.records[s.rows[number-1].record].ID
	}
	return nil
}

func (s *shard) start(number int) int {
	if number == 0 {
		return 0
	}
	return int(s.rows[number-1].end)
}

// readTexts gives the text of every row. One that is damaged is empty, and the error then says so.
func (s *shard) readTexts(f folder) ([]string, error) {
	texts := make([]string, s.Rows)
	content, err := s.section(f, s.headBytes()+s.Words, s.Texts)
	if err != nil {
		return texts, err
	}
	for number := range texts {
		if words := content[s.start(number):s.start(number+1)]; checksum(words) == s.rows[number].sum {
			texts[number] = string(words)
		} else {
			err = errDamaged
		}
	}
	return texts, err
}

// textsAt reads some passages side by side.
func (f folder) textsAt(places []place) (texts []string, err error) {
	const openAtOnce = 32
	for some := range slices.Chunk(places, openAtOnce) {
		calls := make([]disk.Call, len(some))
		for i, p := range some {
			calls[i] = disk.Call{Do: disk.Read, Path: f.at(p.Name), At: p.headBytes() + p.Words + p.start(p.number), Size: p.size()}
		}
		for i, reply := range f.files.Do(calls...) {
			if err := reply.Err(); err != nil && !disk.Is(err, disk.Missing) {
				return nil, err
			}
			if checksum(reply.Content) != some[i].row().sum {
				return nil, errDamaged
			}
			texts = append(texts, string(reply.Content))
		}
	}
	return texts, nil
}

// shown counts the rows that are not hidden.
func (s *shard) shown() (count int) {
	for number := range s.rows {
		if !(place{s, number}).isHidden() {
			count++
		}
	}
	return count
}

func (r row) passage(words string) passage {
	return passage{Exchange: r.exchange, Part: int(r.part), At: r.at, Text: words}
}
