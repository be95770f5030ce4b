package past

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// pool is the conversations, with some of their passages, that are on their way into new shards.
type pool struct {
	passages map[string][]loose
	weight   int
}

// recordWeight is about the size of a record.
const recordWeight = 200

func (p *pool) add(id string, passages ...loose) {
	if _, known := p.passages[id]; !known {
		p.weight += recordWeight
	}
	p.passages[id] = append(p.passages[id], passages...)
	for _, added := range passages {
		p.weight += len(added.Text) + rowBytes
	}
}

// commit writes the new shards and the manifest, and then removes what they replace.
func (ch *change) commit() error {
	untouched := slices.DeleteFunc(slices.Clone(ch.shards), func(sh *shard) bool { return ch.touched[sh] })
	var written []*shard
	waiting := &pool{passages: map[string][]loose{}}
	write := func(all bool) error {
		for waiting.weight > maxShardBytes || all && len(waiting.passages) > 0 {
			sh, err := ch.writeShard(waiting)
			if err != nil {
				return err
			}
			written = append(written, sh)
		}
		return nil
	}
	for _, sh := range ch.shards {
		if ch.touched[sh] {
			if err := cmp.Or(ch.empty(sh, waiting), write(false)); err != nil {
				return err
			}
		}
	}
	for id, r := range ch.records {
		if r != nil {
			waiting.add(id, ch.fresh[id]...)
		}
	}
	if err := write(false); err != nil {
		return err
	}
	// Taking in only shards of like size keeps them few, and rewrites each passage only a few times.
	slices.SortStableFunc(untouched, func(a, b *shard) int { return a.weight() - b.weight() })
	for len(untouched) > 0 && untouched[0].weight() <= min(2*waiting.weight, maxShardBytes-waiting.weight) {
		if err := ch.empty(untouched[0], waiting); err != nil {
			return err
		}
		untouched = untouched[1:]
	}
	if err := write(true); err != nil {
		return err
	}
	return ch.writeManifest(append(untouched, written...))
}

// empty moves what stays of a shard into a pool.
func (ch *change) empty(sh *shard, into *pool) error {
	texts, err := sh.readTexts(ch.folder)
	if err != nil && (!ch.salvage || !errors.Is(err, errDamaged)) {
		return err
	}
	var vectors [][]byte
	vectors, ch.vectorsModel, err = ch.readVectors(sh, ch.vectorsModel)
	for number, r := range sh.rows {
		p := place{sh, number}
		if !ch.dropped[p] && (texts[number] != "" || p.isHidden()) {
			into.add(p.record().ID, loose{r.passage(texts[number]), p.record().Project, r.serial, vectors[number]})
		}
	}
	for i, r := range sh.records {
		if ch.latest(r.ID) == &sh.records[i] {
			into.add(r.ID)
		}
	}
	return err
}

// takeShard takes up to a shard's worth out of a pool, and splits no conversation that would fit in the next.
func (p *pool) takeShard() (ids []string, passages [][]loose) {
	room := maxShardBytes
	for _, id := range slices.Sorted(maps.Keys(p.passages)) {
		all := p.passages[id]
		slices.SortFunc(all, func(a, b loose) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.serial, b.serial)) })
		count, weight := 0, recordWeight
		for ; count < len(all) && weight+len(all[count].Text)+rowBytes <= room; count++ {
			weight += len(all[count].Text) + rowBytes
		}
		if len(ids) > 0 && (count < len(all) || weight > room) {
			continue
		}
		ids, passages, room = append(ids, id), append(passages, all[:count]), room-weight
		if p.weight -= weight; count == len(all) {
			delete(p.passages, id)
		} else {
			p.passages[id], p.weight = all[count:], p.weight+recordWeight
		}
	}
	return ids, passages
}

// pauseBytes of text are tokenised in a few milliseconds.
const pauseBytes = 32 << 10

func (ch *change) writeShard(from *pool) (*shard, error) {
	sh := &shard{shardFile: shardFile{Name: ch.c.RandomID(nameChars) + shardSuffix, Tokeniser: tokeniserVersion()}}
	var texts []byte
	var vectors [][]byte
	ids, passages := from.takeShard()
	for i, id := range ids {
		sh.records = append(sh.records, *ch.latest(id))
		for number, p := range passages[i] {
			if number > 0 && p.project != passages[i][number-1].project {
				sh.records = append(sh.records, *ch.latest(id))
			}
			sh.records[len(sh.records)-1].Project = p.project
			start := len(texts)
			texts, vectors = append(texts, p.Text...), append(vectors, p.vector)
			sh.rows = append(sh.rows, row{p.Exchange, p.At, p.serial, checksum(texts[start:]), uint32(len(texts)), uint32(p.Part), uint32(len(sh.records) - 1)})
			if ch.freezer.Add(ch.termsOf(p.Text)); start/pauseBytes != len(texts)/pauseBytes {
				ch.folder.files.Pause()
			}
		}
	}
	words := ch.freezer.Freeze(ch.folder.files.Pause)
	head, err := json.Marshal(sh.records, lenient)
	if err != nil {
		return nil, err
	}
	sh.Records, sh.Rows, sh.Words, sh.Texts = len(head), len(sh.rows), len(words), len(texts)
	for _, r := range sh.rows {
		head = r.appendTo(head)
	}
	sh.HeadSum, sh.WordsSum = checksum(head), checksum(words)
	if err := ch.folder.create(sh.Name, slices.Concat(head, words, texts)); err != nil {
		return nil, err
	}
	return sh, ch.writeVectors(sh, ch.vectorsModel, vectors)
}

func (ch *change) writeManifest(shards []*shard) error {
	m := manifest{Version: formatVersion, Epoch: ch.epoch, Serial: ch.serial, Applied: ch.applied}
	// If the manifest cannot be written, the next look finds that it differs.
	ch.adopt(m, []byte("unwritten"), shards)
	spokenIn := map[string]bool{}
	for _, sh := range shards {
		for number, r := range sh.rows {
			if number == 0 || r.record != sh.rows[number-1].record {
				spokenIn[sh.records[r.record].ID] = true
			}
		}
		m.Shards, m.Counts.Bytes = append(m.Shards, sh.shardFile), m.Counts.Bytes+sh.Texts
		m.Counts.Passages += sh.shown()
	}
	m.Counts.Conversations = len(spokenIn)
	content, err := json.Marshal(m)
	if err != nil {
		return err
	}
	content = sealed(content)
	if err := ch.folder.files.Replace(ch.folder.at(manifestName), content, "new"); err != nil {
		return err
	}
	ch.manifest, ch.encoded = m, content
	return ch.sweep()
}

// sweep removes the files that the manifest has no use for.
func (s *Session) sweep() error {
	s.names = s.folder.list()
	used := map[string]bool{manifestName: true}
	for _, sh := range s.shards {
		ours, _, _ := s.vectorsOf(sh, s.model.name)
		anyModels, _, _ := s.vectorsOf(sh, "")
		used[sh.Name], used[cmp.Or(ours, anyModels)] = true, true
	}
	return s.folder.remove(slices.DeleteFunc(slices.Clone(s.names), func(name string) bool {
		return used[name] || strings.HasSuffix(name, noteSuffix)
	})...)
}
