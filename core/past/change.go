package past

import (
	"cmp"
	"slices"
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
		r.Serial = ch.nextSerial()
		if r.Untitled {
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

// takeRecord leaves a conversation in its project if the note names none.
func (ch *change) takeRecord(n *note) {
	r := &n.Conversation
	if known := ch.latest(r.ID); known != nil {
		r.Project = cmp.Or(r.Project, known.Project)
	}
	if n.Removed {
		ch.setRecord(r.ID, nil)
	} else {
		ch.setRecord(r.ID, r)
	}
}

// take works a note in. A passage that is there already stays where it is, and a hidden exchange stays hidden.
func (ch *change) take(n note) {
	id := n.Conversation.ID
	ch.takeRecord(&n)
	wanted, given, kept := map[passageName]loose{}, map[exchangeKey]bool{}, setOf(n.Kept)
	for _, p := range n.Passages {
		wanted[p.name()], given[p.Exchange] = loose{passage: p, project: p.project(n.Conversation)}, true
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
	fresh := slices.DeleteFunc(ch.fresh[id], func(p loose) bool {
		if p.Text == "" && given[p.Exchange] {
			hidden[p.Exchange] = true
			return false
		}
		return goes(p.Exchange)
	})
	for _, p := range n.Passages {
		if added, lacking := wanted[p.name()]; lacking && !hidden[p.Exchange] {
			added.serial = ch.nextSerial()
			fresh = append(fresh, added)
			delete(wanted, p.name())
		}
	}
	ch.fresh[id] = fresh
}
