// Package service answers a client's requests with a model, until the client goes.
package service

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/protocol"
)

// Embedder is a loaded model. It is safe for concurrent use.
type Embedder interface {
	Describe() protocol.Model
	// Parallel is how many calls of Entries are made at once.
	Parallel() int
	Query(text string) ([]float32, error)
	// Entries reports the vectors in any order. It gives up promptly, with an error, when ctx is cancelled.
	Entries(ctx context.Context, texts []string, done func(index int, vector []float32)) error
}

// Loader gets the chosen model, reporting on any download.
type Loader func(context.Context, modelfiles.Choice, func(modelfiles.Progress)) (Embedder, error)

// Serve returns nil as soon as input ends, even in the middle of a download: the parent has gone.
// Any other failure is sent to the client and returned.
func Serve(input io.Reader, output io.Writer, load Loader) error {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	var writing sync.Mutex
	send := func(reply protocol.Reply) {
		writing.Lock()
		defer writing.Unlock()
		if err := json.NewEncoder(output).Encode(reply); err != nil {
			stop(err)
		}
	}

	send(protocol.Hello())
	requests := protocol.NewReader(input)
	work := newScheduler(send)
	go func() {
		choice, err := readStart(requests)
		if err != nil {
			stop(err)
			return
		}
		go func() { stop(readWork(requests, work)) }()
		embedder, err := load(ctx, choice, func(progress modelfiles.Progress) { send(protocol.Downloading(progress)) })
		if err != nil {
			stop(err)
			return
		}
		send(protocol.Ready(embedder.Describe()))
		stop(work.run(ctx, embedder))
	}()

	<-ctx.Done()
	err := context.Cause(ctx)
	if errors.Is(err, protocol.ErrClosed) {
		return nil
	}
	send(protocol.Failed(err))
	return err
}

func readStart(requests *protocol.Reader) (modelfiles.Choice, error) {
	request, err := requests.Next()
	if err == nil && request.Type != protocol.Start {
		err = errors.New("the first request must be start")
	}
	return request.Choice, err
}

func readWork(requests *protocol.Reader, work *scheduler) error {
	for {
		request, err := requests.Next()
		if err != nil {
			return err
		}
		if err := work.add(request); err != nil {
			return err
		}
	}
}
