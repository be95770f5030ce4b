package past

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// change is one step from a set of shards to the next. It needs the lock.
type change struct {
	*Session
	epoch   string
	serial  uint32
	applied []string
	// records holds the conversations that change, with nil for one that is removed.
	records map[string]*record
	fresh   map[string][]loose
	dropped map[place]bool
	// touched shards are rewritten.
	touched map[*shard]bool
	// salvage leaves out what cannot be read, which otherwise stops the change.
	salvage bool
	// vectorsModel is the one model whose vectors move with their passages.
	vectorsModel string
}

// loose is a passage between shards.
type loose struct {
	passage
	project string
	serial  uint32
	vector  []byte
}

func (s *Session) newChange() *change {
	return &change{
		Session: s, epoch: s.manifest.Epoch, serial: s.manifest.Serial, applied: s.manifest.Applied, vectorsModel: s.model.name,
		records: map[string]*record{}, fresh: map[string][]loose{}, dropped: map[place]bool{}, touched: map[*shard]bool{},
	}
}

func (ch *change) nextSerial() uint32 {
	ch.serial++
	return ch.serial
}

// latest gives a conversation's record as it will be, or nil.
func (ch *change) latest(id string) *record {
	if r, changed := ch.records[id]; changed || ch.conversations[id] == nil {
		return r
	}
	return ch.conversations[id].record
}

// setRecord also rewrites the shards that hold what must leave the disk: a conversation, or its title.
func (ch *change) setRecord(id string, r *record) {
	before := ch.latest(id)
	if r != nil && before != nil {
		r.Untitled, r.Title = r.Untitled || before.Untitled, cmp.Or(r.Title, before.Title)
	}
	if r != nil {
		if r.Serial = ch.nextSerial(); r.Untitled {
			r.Title = ""
		}
	}
	if known := ch.conversations[id]; known != nil && (r == nil || r.Untitled && !known.Untitled) {
		for _, sh := range known.shards {
			ch.touched[sh] = true
		}
	}
	ch.records[id] = r
}

func (ch *change) drop(p place) { ch.dropped[p], ch.touched[p.shard] = true, true }

// take works a note in. A passage that is there already stays where it is, and a hidden exchange stays hidden.
func (ch *change) take(n note) {
	id := n.Conversation.ID
	if n.Removed {
		ch.setRecord(id, nil)
	} else {
		ch.setRecord(id, &n.Conversation)
	}
	wanted, given, kept := map[passageName]loose{}, map[exchangeKey]bool{}, setOf(n.Kept)
	for _, p := range n.Passages {
		project := n.Conversation.Project
		if p.Personal {
			project = ""
		}
		wanted[p.name()], given[p.Exchange] = loose{passage: p, project: project}, true
	}
	goes := func(exchange exchangeKey) bool { return n.Removed || given[exchange] || n.Whole && !kept[exchange] }
	hidden := map[exchangeKey]bool{}
	for p := range ch.unordered(id) {
		r := p.row()
		if !goes(r.exchange) || ch.dropped[p] {
			continue
		}
		if again, found := wanted[p.name()]; found && (p.isHidden() || checksum([]byte(again.Text)) == r.sum && again.project == p.record().Project) {
			hidden[r.exchange] = p.isHidden()
			delete(wanted, p.name())
		} else {
			ch.drop(p)
		}
	}
	fresh := slices.DeleteFunc(ch.fresh[id], func(p loose) bool { return goes(p.Exchange) })
	for _, p := range n.Passages {
		if added, lacking := wanted[p.name()]; lacking && !hidden[p.Exchange] {
			added.serial = ch.nextSerial()
			fresh = append(fresh, added)
			delete(wanted, p.name())
		}
	}
	ch.fresh[id] = fresh
}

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
	texts, err := sh.readTexts(ch.folder, 0, sh.Rows)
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
			ch.terms = ch.tokeniser.AppendTerms(ch.terms[:0], p.Text)
			if ch.freezer.Add(ch.terms); start/pauseBytes != len(texts)/pauseBytes {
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
