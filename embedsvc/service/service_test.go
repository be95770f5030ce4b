package service

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/protocol"
)

// model reports each text that it is given. The entry "slow" at first runs until it is interrupted.
type model struct {
	given   chan string
	entries atomic.Int32
}

func (*model) Describe() protocol.Model { return protocol.Model{Name: "scripted"} }

func (*model) Parallel() int { return 1 }

func (m *model) Query(text string) ([]float32, error) {
	m.given <- text
	return []float32{1}, nil
}

func (m *model) Entries(ctx context.Context, texts []string, done func(int, []float32)) error {
	for i, text := range texts {
		first := text == "slow" && m.entries.Add(1) == 1
		if m.given <- text; first {
			<-ctx.Done()
			return ctx.Err()
		}
		done(i, []float32{1})
	}
	return nil
}

type client struct {
	t        *testing.T
	requests io.WriteCloser
	replies  *json.Decoder
	result   chan error
}

func start(t *testing.T, load Loader) client {
	input, requests := io.Pipe()
	replies, output := io.Pipe()
	t.Cleanup(func() { requests.Close() })
	c := client{t, requests, json.NewDecoder(replies), make(chan error, 1)}
	go func() { c.result <- Serve(input, output, load) }()
	require.Equal(t, protocol.Hello(), c.receive())
	require.NoError(t, json.NewEncoder(requests).Encode(protocol.Request{Type: protocol.Start, Protocol: protocol.Version}))
	return c
}

func startModel(t *testing.T) (client, *model) {
	m := &model{given: make(chan string, 2*cachedQueries)}
	c := start(t, func(context.Context, modelfiles.Choice, func(modelfiles.Progress)) (Embedder, error) { return m, nil })
	require.Equal(t, "ready", c.receive().Type)
	return c, m
}

func (c client) send(kind string, id uint64, text string) {
	require.NoError(c.t, json.NewEncoder(c.requests).Encode(protocol.Request{Type: kind, ID: id, Text: text}))
}

func (c client) receive() (reply protocol.Reply) {
	require.NoError(c.t, c.replies.Decode(&reply))
	return reply
}

func (c client) ask(text string) {
	c.send(protocol.Query, 1, text)
	require.Equal(c.t, protocol.Vector(1, []float32{1}), c.receive())
}

func TestAQueryInterruptsAnEntryWhichIsStillAnswered(t *testing.T) {
	c, m := startModel(t)
	c.send(protocol.Entry, 1, "slow")
	c.send(protocol.Entry, 2, "next")
	require.Equal(t, "slow", <-m.given)
	c.send(protocol.Query, 3, "urgent")
	assert.Equal(t, []uint64{3, 1, 2}, []uint64{c.receive().ID, c.receive().ID, c.receive().ID})
}

func TestAnUrgentEntryGoesBeforeThoseThatWait(t *testing.T) {
	c, m := startModel(t)
	c.send(protocol.Entry, 1, "slow")
	c.send(protocol.Entry, 2, "next")
	require.Equal(t, "slow", <-m.given)
	require.NoError(t, json.NewEncoder(c.requests).Encode(protocol.Request{Type: protocol.Entry, ID: 3, Urgent: true}))
	assert.Equal(t, []uint64{3, 1, 2}, []uint64{c.receive().ID, c.receive().ID, c.receive().ID})
}

func TestARepeatedQueryIsCachedUntilNewerOnesPushItOut(t *testing.T) {
	c, m := startModel(t)
	c.ask("again")
	c.ask("again")
	assert.Len(t, m.given, 1)
	for i := range cachedQueries {
		c.ask(strconv.Itoa(i))
	}
	c.ask("again")
	assert.Len(t, m.given, cachedQueries+2)
}

func TestTheEndOfInputEndsTheServiceEvenWhileItDownloads(t *testing.T) {
	c := start(t, func(ctx context.Context, _ modelfiles.Choice, report func(modelfiles.Progress)) (Embedder, error) {
		report(modelfiles.Progress{Total: 9})
		<-ctx.Done()
		return nil, ctx.Err()
	})
	assert.Equal(t, protocol.Downloading(modelfiles.Progress{Total: 9}), c.receive())
	require.NoError(t, c.requests.Close())
	assert.NoError(t, <-c.result)
}

func TestAFailureIsExplainedInBothLanguages(t *testing.T) {
	c := start(t, func(context.Context, modelfiles.Choice, func(modelfiles.Progress)) (Embedder, error) {
		return nil, errors.New("100% broken")
	})
	explanation := c.receive().Problem
	for _, language := range lang.All {
		assert.Contains(t, explanation.Cause[language], "100% broken")
		assert.NotEmpty(t, explanation.Remedy[language])
	}
	assert.Error(t, <-c.result)
}

func TestWorkBeforeStartIsRefused(t *testing.T) {
	err := Serve(strings.NewReader(`{"type":"query","id":1}`+"\n"), io.Discard, nil)
	assert.ErrorContains(t, err, "must be start")
}

func TestAFloodOfRequestsIsRefusedRatherThanHeld(t *testing.T) {
	work := newScheduler(nil)
	for range maxWaiting {
		require.NoError(t, work.add(protocol.Request{Type: protocol.Entry}))
	}
	assert.ErrorContains(t, work.add(protocol.Request{Type: protocol.Entry}), "are waiting")
}
