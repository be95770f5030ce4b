package past

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dsh-mindkeep/core/vector"
)

// A shard's vectors are in a file beside it, named SHARD.MODEL.COUNT.vectors. It has a checksum, and then a byte for
// each dimension of each row; a row with no vector has zeros.
const vectorsSuffix = ".vectors"

// model is the embedding model in use, if any.
type model struct {
	name       string
	dimensions int
}

// UseModel names the model that vectors come from. Without a fingerprint, passages get none.
func (a *Archive) UseModel(fingerprint string, dimensions int) {
	a.latestModel = model{}
	if fingerprint != "" {
		a.latestModel = model{fmt.Sprintf("%x", shortHash(fmt.Sprint(fingerprint, dimensions))), dimensions}
	}
}

// vectorsOf finds a shard's vectors among the files. Without a model of our own, any model's are worth keeping.
func (s *Session) vectorsOf(sh *shard, model string) (name, itsModel string, count int) {
	from, _ := slices.BinarySearch(s.names, sh.Name+"."+model)
	for _, other := range s.names[from:] {
		rest, found := strings.CutPrefix(other, sh.Name+".")
		if !found || !strings.HasPrefix(rest, model) {
			break
		}
		if fields := strings.Split(rest, "."); len(fields) == 3 && strings.HasSuffix(rest, vectorsSuffix) {
			if n, _ := strconv.Atoi(fields[1]); n > count {
				name, itsModel, count = other, fields[0], n
			}
		}
	}
	return name, itsModel, count
}

// readVectors gives a shard's vectors by row, with nil for none. Those that are damaged are only made again.
func (s *Session) readVectors(sh *shard, model string) (vectors [][]byte, itsModel string, err error) {
	vectors = make([][]byte, sh.Rows)
	name, itsModel, _ := s.vectorsOf(sh, model)
	if name == "" {
		return vectors, model, nil
	}
	content, err := s.folder.read(name)
	if err != nil {
		return vectors, model, err
	}
	const sumBytes = 4
	if len(content) < sumBytes+sh.Rows || little.Uint32(content) != checksum(content[sumBytes:]) {
		if s.claim == "" {
			return vectors, model, errDamaged // Or another process is writing it.
		}
		s.names = slices.DeleteFunc(s.names, func(other string) bool { return other == name })
		return vectors, model, s.folder.remove(name)
	}
	content = content[sumBytes:]
	dimensions := len(content) / sh.Rows
	none := make([]byte, dimensions)
	for number := range vectors {
		if v := content[number*dimensions:][:dimensions]; !bytes.Equal(v, none) {
			vectors[number] = v
		}
	}
	return vectors, itsModel, nil
}

func (s *Session) writeVectors(sh *shard, model string, vectors [][]byte) error {
	count, dimensions := 0, 0
	for _, v := range vectors {
		if v != nil {
			count, dimensions = count+1, len(v)
		}
	}
	if count == 0 {
		return nil
	}
	content := make([]byte, len(vectors)*dimensions)
	for number, v := range vectors {
		copy(content[number*dimensions:], v)
	}
	name := fmt.Sprintf("%s.%s.%d%s", sh.Name, model, count, vectorsSuffix)
	return s.folder.create(name, append(little.AppendUint32(nil, checksum(content)), content...))
}

// loadVectors readies a shard's vectors for a search.
func (s *Session) loadVectors(sh *shard) error {
	name, _, _ := s.vectorsOf(sh, s.model.name)
	if name == sh.vectorsFile {
		return nil
	}
	vectors, _, err := s.readVectors(sh, s.model.name)
	if err != nil {
		return err
	}
	sh.part.Vectors, sh.vectorsFile = vector.NewSet(s.model.dimensions), name
	for number, v := range vectors {
		if len(v) == s.model.dimensions {
			sh.part.Vectors.Put(number, vector.FromBytes(v))
		}
	}
	return nil
}

// Unembedded is some passages of one shard that have no vector.
type Unembedded struct {
	Shard string   `json:"shard"`
	Rows  []int    `json:"rows"`
	Texts []string `json:"texts"`
}

// Unembedded gives up to limit passages, from the shard with the latest. It gives none while there is no model.
func (s *Session) Unembedded(limit int) (wanted Unembedded, err error) {
	err = s.upToDate(func() error {
		lacking := slices.DeleteFunc(slices.Clone(s.shards), func(sh *shard) bool {
			_, _, count := s.vectorsOf(sh, s.model.name)
			return count >= sh.shown()
		})
		if s.model.name == "" || len(lacking) == 0 {
			return nil
		}
		sh := slices.MaxFunc(lacking, func(a, b *shard) int { return cmp.Compare(a.rows[a.Rows-1].at, b.rows[b.Rows-1].at) })
		vectors, _, badVectors := s.readVectors(sh, s.model.name)
		texts, err := sh.readTexts(s.folder)
		wanted = Unembedded{Shard: sh.Name}
		for number, words := range slices.Backward(texts) {
			if words != "" && vectors[number] == nil && len(wanted.Rows) < limit {
				wanted.Rows, wanted.Texts = append(wanted.Rows, number), append(wanted.Texts, plain(words))
			}
		}
		return cmp.Or(err, badVectors)
	})
	return wanted, err
}

var speakersToLines = strings.NewReplacer(userMark, "\n", assistantMark, "\n")

func plain(passageText string) string { return strings.TrimSpace(speakersToLines.Replace(passageText)) }

// Embedded names the rows that some vectors are for.
type Embedded struct {
	Shard string `json:"shard"`
	Rows  []int  `json:"rows"`
}

// SetVectors keeps a vector for each row, unless the shard has been replaced meanwhile. It counts those it refused.
func (s *Session) SetVectors(in Embedded, values []float32) (refused int, err error) {
	if len(values) != len(in.Rows)*s.model.dimensions || len(values) == 0 {
		return len(in.Rows), nil
	}
	err = s.upToDate(func() error {
		err := s.lock()
		at := slices.IndexFunc(s.shards, func(sh *shard) bool { return sh.Name == in.Shard })
		if err != nil || at < 0 {
			return err
		}
		vectors, _, err := s.readVectors(s.shards[at], s.model.name)
		if err != nil {
			return err
		}
		for i, number := range in.Rows {
			if v, ok := vector.Quantise(values[i*s.model.dimensions:][:s.model.dimensions]); ok && uint(number) < uint(len(vectors)) {
				vectors[number] = v.Bytes()
			} else {
				refused++
			}
		}
		return cmp.Or(s.writeVectors(s.shards[at], s.model.name, vectors), s.sweep())
	})
	return refused, err
}
