package past

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	"github.com/go-json-experiment/json"
)

const (
	manifestName  = "manifest"
	formatVersion = 1
)

// manifest names the shards that make up the index. Replacing it commits a change, so readers need no lock.
type manifest struct {
	Version int `json:"version"`
	// Epoch changes when something is lost, which makes the readers of logs read them all again.
	Epoch  string      `json:"epoch"`
	Serial uint32      `json:"serial"`
	Shards []shardFile `json:"shards"`
	// Applied are the marks that the shards obey.
	Applied []string `json:"applied"`
	Counts  Counts   `json:"counts"`
}

// Counts says how much is indexed.
type Counts struct {
	Conversations int `json:"conversations"`
	Passages      int `json:"passages"`
	Bytes         int `json:"bytes"`
}

// readManifest gives an empty one if there is none that this version can read.
func (s *Session) readManifest() (m manifest, encoded []byte, err error) {
	encoded, err = s.folder.read(manifestName)
	if err != nil || s.conversations != nil && bytes.Equal(encoded, s.encoded) {
		return s.manifest, s.encoded, err
	}
	if encoded != nil && (!unseal(encoded, &m) || m.Version != formatVersion) {
		m = manifest{Epoch: s.c.RandomID(nameChars)}
	}
	return m, encoded, nil
}

// sealed ends a line of JSON with its checksum.
func sealed(content []byte) []byte { return fmt.Appendf(content, "\n%08x", checksum(content)) }

func unseal(encoded []byte, value any) bool {
	content, sum, _ := bytes.Cut(encoded, []byte("\n"))
	return string(sum) == fmt.Sprintf("%08x", checksum(content)) && json.Unmarshal(content, value, lenient) == nil
}

// repair replaces each shard that is damaged, or was made by another tokeniser, with what is left of it.
func (s *Session) repair() error {
	m, encoded, err := s.readManifest()
	if err != nil {
		return err
	}
	var readable, damaged []*shard
	lost := false
	for _, file := range m.Shards {
		sh := &shard{shardFile: file}
		badHead := sh.readHead(s.folder)
		if badHead != nil && !errors.Is(badHead, errDamaged) {
			return badHead
		} else if badHead != nil {
			lost = true
			continue
		}
		readable = append(readable, sh)
		_, badTexts := sh.readTexts(s.folder)
		if err := errors.Join(badTexts, sh.readWords(s.folder)); errors.Is(err, errDamaged) {
			damaged, lost = append(damaged, sh), lost || badTexts != nil
		} else if err != nil {
			return err
		}
	}
	if lost {
		m.Epoch = s.c.RandomID(nameChars)
	}
	s.adopt(m, encoded, readable)
	change := s.newChange()
	change.salvage = true
	for _, sh := range damaged {
		change.touched[sh] = true
	}
	return change.commit()
}

var tokeniserVersion = sync.OnceValue(func() uint32 {
	const probe = "The RetryPolicy's running in v2.1, c++ and café_au-lait; she bought PostgreSQL 護照和花生过敏，カタカナ 한국어 ３月９日"
	terms, _ := new(Session).termsOf(userMark + probe)
	return checksum(fmt.Append(nil, terms))
})
