package service

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"dsh-mindkeep/embedsvc/protocol"
)

const (
	maxWaiting    = 256
	cachedQueries = 512
	// entriesAtOnce gives the model enough texts to find some of like length.
	entriesAtOnce = 32
)

// scheduler runs several entries side by side, or one query. A long entry takes a larger model longer than a query can
// wait, so a query interrupts the entries, and they are run again afterwards.
type scheduler struct {
	send             func(protocol.Reply)
	queries, entries chan protocol.Request
	cache            *lru.Cache[[sha256.Size]byte, []float32]

	// calm guards the fields below, and is signalled when no query is left.
	calm       *sync.Cond
	unanswered int
	// untilQuery ends when the next query comes.
	untilQuery context.Context
	interrupt  context.CancelFunc
}

func newScheduler(send func(protocol.Reply)) *scheduler {
	cache, _ := lru.New[[sha256.Size]byte, []float32](cachedQueries) // Fails only for a size below 1.
	s := &scheduler{
		send: send, cache: cache, calm: sync.NewCond(new(sync.Mutex)),
		queries: make(chan protocol.Request, maxWaiting), entries: make(chan protocol.Request, maxWaiting),
	}
	s.untilQuery, s.interrupt = context.WithCancel(context.Background())
	return s
}

// add never waits for the model, so that the end of input is always noticed.
func (s *scheduler) add(request protocol.Request) error {
	switch request.Type {
	case protocol.Entry:
		if !request.Urgent {
			return enqueue(s.entries, request)
		}
	case protocol.Query:
		if vector, cached := s.cache.Get(sha256.Sum256([]byte(request.Text))); cached {
			s.send(protocol.Vector(request.ID, vector))
			return nil
		}
	default:
		return errors.New("start may be sent only once")
	}
	s.countQueries(+1)
	return enqueue(s.queries, request)
}

func enqueue(queue chan<- protocol.Request, request protocol.Request) error {
	select {
	case queue <- request:
		return nil
	default:
		return fmt.Errorf("more than %d requests of type %s are waiting", maxWaiting, request.Type)
	}
}

func (s *scheduler) countQueries(change int) {
	s.calm.L.Lock()
	defer s.calm.L.Unlock()
	s.interrupt()
	if s.unanswered += change; s.unanswered == 0 {
		s.untilQuery, s.interrupt = context.WithCancel(context.Background())
		s.calm.Broadcast()
	}
}

// run answers until something fails.
func (s *scheduler) run(ctx context.Context, embedder Embedder) error {
	ctx, fail := context.WithCancelCause(ctx)
	work := func(queue <-chan protocol.Request, answer func(Embedder, protocol.Request) error) {
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case request := <-queue:
				if err := answer(embedder, request); err != nil {
					fail(err)
				}
			}
		}
	}
	for range embedder.Parallel() {
		go work(s.entries, s.answerEntries)
	}
	work(s.queries, s.answerQuery)
	return context.Cause(ctx)
}

func (s *scheduler) answerQuery(embedder Embedder, query protocol.Request) error {
	defer s.countQueries(-1)
	if query.Type == protocol.Entry {
		_, err := s.tryEntries(context.Background(), embedder, []protocol.Request{query})
		return err
	}
	vector, err := embedder.Query(query.Text)
	if err != nil {
		return err
	}
	s.cache.Add(sha256.Sum256([]byte(query.Text)), vector)
	s.send(protocol.Vector(query.ID, vector))
	return nil
}

// answerEntries takes its share of the entries that wait, along with the first.
func (s *scheduler) answerEntries(embedder Embedder, first protocol.Request) (err error) {
	entries := []protocol.Request{first}
	for range min(len(s.entries)/embedder.Parallel(), entriesAtOnce-1) {
		select {
		case next := <-s.entries:
			entries = append(entries, next)
		default:
		}
	}
	for {
		attempt := s.awaitCalm()
		if entries, err = s.tryEntries(attempt, embedder, entries); err == nil || attempt.Err() == nil {
			return err
		}
	}
}

func (s *scheduler) tryEntries(ctx context.Context, embedder Embedder, entries []protocol.Request) (left []protocol.Request, err error) {
	texts, answered := make([]string, len(entries)), make([]bool, len(entries))
	for i, entry := range entries {
		texts[i] = entry.Text
	}
	err = embedder.Entries(ctx, texts, func(i int, vector []float32) {
		answered[i] = true
		s.send(protocol.Vector(entries[i].ID, vector))
	})
	for i, entry := range entries {
		if !answered[i] {
			left = append(left, entry)
		}
	}
	return left, err
}

// awaitCalm waits until no query is left, and gives a context that the next one cancels.
func (s *scheduler) awaitCalm() context.Context {
	s.calm.L.Lock()
	defer s.calm.L.Unlock()
	for s.unanswered > 0 {
		s.calm.Wait()
	}
	return s.untilQuery
}
